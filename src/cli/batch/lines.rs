//! A stream of lines in bounded memory, which never waits for input while it holds a whole line.

use super::input::Input;
use crate::InputError;
use crate::cli::io::MIB;
use std::ops::Range;

pub(super) const MAX_LINE_BYTES: usize = MIB;

/// Enough for a round to be worth sharing among threads.
const READ_BYTES: usize = MIB;

pub(super) struct Lines {
    pub(super) input: Input,
    buffer: Vec<u8>,
    /// The bytes that have been read but not yet taken.
    unread: Range<usize>,
    ended: bool,
    pub(super) bytes_read: u64,
}

/// A line among the unread bytes, or a row of several.
#[derive(Clone, Copy)]
pub(super) struct Span {
    /// Where its text ends, and where the next line starts.
    pub(super) end: usize,
    pub(super) next: usize,
    pub(super) lines: usize,
}

pub(super) enum NextLine {
    Line(Span),
    /// It runs past [`MAX_LINE_BYTES`] of the unread bytes.
    TooLong,
    /// More input is needed.
    Incomplete,
    End,
}

impl Lines {
    pub(super) fn new(input: Input) -> Lines {
        Lines {
            input,
            buffer: vec![0; MAX_LINE_BYTES + 2 * READ_BYTES],
            unread: 0..0,
            ended: false,
            bytes_read: 0,
        }
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    pub(super) fn take(&mut self, bytes: usize) {
        self.unread.start += bytes;
    }

    /// The line that starts `start` bytes into the unread ones. Lines end as in
    /// [`crate::input::text::lines`].
    pub(super) fn line_at(&self, start: usize) -> NextLine {
        let unread = self.unread();
        let end = memchr::memchr2(b'\n', b'\r', &unread[start..]).map(|length| start + length);
        let Some(end) = end
            .or(self.ended.then_some(unread.len()))
            .filter(|&end| end <= MAX_LINE_BYTES)
        else {
            return if unread.len() > MAX_LINE_BYTES {
                NextLine::TooLong
            } else {
                NextLine::Incomplete
            };
        };
        let ending = match &unread[end..] {
            [] if end == start => return NextLine::End,
            [] => 0,
            [b'\r'] | [b'\r', b'\r'] if !self.ended => return NextLine::Incomplete,
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        NextLine::Line(Span {
            end,
            next: end + ending,
            lines: 1,
        })
    }

    /// Waits for more input.
    pub(super) fn refill(&mut self) -> Result<(), InputError> {
        self.buffer.copy_within(self.unread.clone(), 0);
        let kept = self.unread.len();
        let more = self
            .input
            .read_some(&mut self.buffer[kept..kept + READ_BYTES])?;
        (self.unread, self.ended) = (0..kept + more, more == 0);
        self.bytes_read += more as u64;
        self.input.check_decoded(self.unread())
    }
}
