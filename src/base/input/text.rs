//! Lines of text as any editor saves them. Every parser splits its input here.

use crate::InputError;

/// One line without its ending.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    /// The byte offset of the line in the whole text.
    pub(crate) start: usize,
    pub(crate) text: &'a str,
}

impl Line<'_> {
    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Makes `error` point at `part`, which must be a slice of this line.
    pub(crate) fn blame(&self, part: &str, error: InputError) -> InputError {
        let offset = part
            .as_ptr()
            .addr()
            .saturating_sub(self.text.as_ptr().addr());
        error.on_line(self.number, self.text, offset)
    }
}

impl InputError {
    /// Points at byte `offset` of a whole file's text.
    pub(crate) fn at(self, text: &str, offset: usize) -> Self {
        match lines(text).take_while(|line| line.start <= offset).last() {
            Some(line) => self.on_line(line.number, line.text, offset - line.start),
            None => self.on_line(1, "", 0),
        }
    }
}

/// The text without a byte order mark before it or a DOS end-of-file mark after it.
pub(crate) fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}')
}

/// Splits at LF, CRLF, a lone CR, and the CR CR LF that a doubled Windows conversion leaves.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let body = unmarked(text);
    let mut start = body.as_ptr().addr() - text.as_ptr().addr();
    let mut rest = Some(body);
    let mut number = 0;
    std::iter::from_fn(move || {
        let current = rest?;
        let length = current
            .bytes()
            .position(|byte| byte == b'\n' || byte == b'\r')
            .unwrap_or(current.len());
        let (text, after) = current.split_at(length);
        let ending = ["\r\r\n", "\r\n", "\n", "\r"]
            .into_iter()
            .find(|ending| after.starts_with(ending));
        rest = ending.map(|ending| &after[ending.len()..]);
        number += 1;
        let line = Line {
            number,
            start,
            text,
        };
        start += length + ending.map_or(0, str::len);
        Some(line)
    })
}
