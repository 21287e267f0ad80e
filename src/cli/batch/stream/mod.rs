//! The loop of a batch: find the layout, then answer rows as they arrive.

mod long_rows;
mod top;

use super::cells::Cells;
use super::fast::FastPath;
use super::input::Input;
use super::layout::TableLayout;
use super::lines::{Lines, NextLine, Span};
use super::rows::{OutputStyle, Reply, write_row};
use super::solvers::Solvers;
use super::workers::Workers;
use crate::base::input::separator::Separator;
use crate::base::input::text::Line;
use crate::cli::Failure;
use crate::cli::failure::advised;
use crate::cli::io::terminal;
use crate::{InputError, SolveError};
use encoding_rs::mem::{decode_latin1, encode_latin1_lossy};
use indicatif::HumanCount;
use std::io::Write;

/// Old DOS programs end a file with it.
const END_OF_FILE_MARK: u8 = 0x1a;

const FLUSH_BYTES: usize = 256 * 1024;

/// A row may need a form or a search of its own, so progress cannot wait for a flush.
const ROWS_EACH_REPORT: u64 = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    Terminal,
    Pipe,
    /// It is likely to be opened by whatever saved the input, so it keeps that file's encoding,
    /// line ends and byte order mark.
    File,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct RowCounts {
    pub(super) rows: u64,
    pub(super) bad: u64,
    pub(super) unfinished: u64,
    /// The cells that were marked as text.
    pub(super) guarded: u64,
}

pub(super) enum Message {
    /// What is wrong with a row that gets no answer.
    Error(String),
    Warning(String),
}

impl Message {
    fn print(self) {
        match self {
            Message::Error(text) => terminal::error(text),
            Message::Warning(text) => terminal::warn(text),
        }
    }
}

pub(super) struct Stream<'a> {
    lines: Lines,
    /// The number of the first unread line.
    line: usize,
    sink: &'a mut dyn Write,
    pending: Vec<u8>,
    destination: Destination,
    line_end: &'static [u8],
    style: OutputStyle,
    pub(super) use_fast_path: bool,
    pub(super) tell: Box<dyn FnMut(Message) + 'a>,
    /// A doubt about numbers is raised once, not for each row.
    has_doubted: bool,
    workers: Workers,
    tally: RowCounts,
}

fn numbered(number: usize, text: &str) -> Line<'_> {
    Line {
        number,
        start: 0,
        text,
    }
}

fn too_long(number: usize) -> InputError {
    InputError::new("this line is longer than the limit of 1 MiB").on_line(number, "", 0)
}

impl<'a> Stream<'a> {
    pub(super) fn new(
        input: Input,
        sink: &'a mut dyn Write,
        destination: Destination,
        style: OutputStyle,
        solvers: Solvers,
    ) -> Self {
        Stream {
            lines: Lines::new(input),
            line: 1,
            sink,
            pending: Vec::new(),
            destination,
            line_end: b"\n",
            style,
            use_fast_path: true,
            tell: Box::new(Message::print),
            has_doubted: false,
            workers: Workers::new(solvers),
            tally: RowCounts::default(),
        }
    }

    /// If the reader of the output goes, the counts are of the rows until then.
    pub(super) fn run(mut self) -> Result<RowCounts, Failure> {
        match self.answer_all() {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self.tally),
            Err(failure) => Err(failure),
        }
    }

    fn answer_all(&mut self) -> Result<(), Failure> {
        if let Some(layout) = self.opening()? {
            let mut reported_rows = 0;
            while self.answer_ordinary_rows(&layout) || self.answer_one(&layout)? {
                if self.pending.len() >= FLUSH_BYTES {
                    self.flush()?;
                } else if self.tally.rows >= reported_rows + ROWS_EACH_REPORT {
                    reported_rows = self.tally.rows;
                    self.show_progress();
                }
            }
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<(), Failure> {
        if self.destination == Destination::File
            && !self.style.json
            && self.lines.input.encoding.is_utf16()
        {
            self.sink
                .write_all(&self.lines.input.take_as_utf16(&mut self.pending))?;
        } else {
            self.sink.write_all(&self.pending)?;
            self.pending.clear();
        }
        self.sink.flush()?;
        self.show_progress();
        Ok(())
    }

    fn show_progress(&self) {
        if self.destination == Destination::Terminal {
            return;
        }
        terminal::progress(|| {
            let taken = self.lines.bytes_read - self.lines.unread().len() as u64;
            let share = self
                .lines
                .input
                .source
                .size
                .map(|size| format!(" ({}%)", (taken * 100 / size.max(1)).min(100)));
            format!(
                "{} rows{}",
                HumanCount(self.tally.rows),
                share.unwrap_or_default()
            )
        });
    }

    /// Waits for a line. Answers go out before any wait, since the writer may be waiting for them.
    fn line_at(&mut self, start: usize) -> Result<NextLine, Failure> {
        loop {
            match self.lines.line_at(start) {
                NextLine::Incomplete => self.flush().and_then(|()| Ok(self.lines.refill()?))?,
                next => return Ok(next),
            }
        }
    }

    fn advance(&mut self, span: Span) {
        self.lines.take(span.next);
        self.line += span.lines;
    }

    /// Writes a row's own cells byte for byte, but for the guard, and then any that are `added`.
    fn copy_row(&mut self, row: &[u8], added: Option<&[u8]>, layout: &TableLayout) {
        let mut write = |text: &str, out: &mut Vec<u8>| {
            self.tally.guarded += write_row(
                &Cells::of(text, layout.separator),
                added,
                layout,
                self.style,
                out,
            );
        };
        match std::str::from_utf8(row) {
            Ok(text) => write(text, &mut self.pending),
            // Each byte travels as the character that has its number, and so comes back as it was.
            Err(_) => {
                let mut written: Vec<u8> = Vec::new();
                write(&decode_latin1(row), &mut written);
                self.pending
                    .extend_from_slice(&encode_latin1_lossy(&String::from_utf8_lossy(&written)));
            }
        }
        self.pending.extend_from_slice(self.line_end);
    }

    fn copy_answered(&mut self, row: &[u8], reply: &Reply, layout: &TableLayout) {
        let mut added: Vec<u8> = Vec::new();
        reply.write_cells(layout.separator, self.style, &mut added);
        self.copy_row(row, Some(&added), layout);
    }

    /// An empty row gets empty cells, and a blank line stays blank.
    fn copy_empty(&mut self, row: &[u8], layout: &TableLayout) {
        let separator = layout.separator.byte();
        let has_cells = row.contains(&separator) && layout.separator != Separator::Blanks;
        let added = [separator; 2];
        self.copy_row(
            row,
            has_cells.then(|| &added[..1 + usize::from(self.style.route)]),
            layout,
        );
    }

    /// Returns whether there were any.
    fn answer_ordinary_rows(&mut self, layout: &TableLayout) -> bool {
        if !self.use_fast_path {
            return false;
        }
        let path = FastPath {
            layout,
            style: self.style,
            line_end: self.line_end,
            is_utf8: self.lines.input.reads_as_utf8(),
        };
        let answered = self
            .workers
            .answer(path, self.lines.unread(), self.line, &mut self.pending);
        self.lines.take(answered.bytes);
        self.line += answered.rows;
        self.tally.rows += answered.rows as u64;
        answered.rows > 0
    }

    /// Answers a row of any kind, or returns `false` at the end of the input.
    fn answer_one(&mut self, layout: &TableLayout) -> Result<bool, Failure> {
        let span = match self.line_at(0)? {
            NextLine::Line(span) => span,
            NextLine::TooLong => return self.pass_on_long_line(layout).map(|()| true),
            _ => return Ok(false),
        };
        let span = self.whole_row(layout.separator, |column| layout.is_input(column), span)?;
        self.check_is_text(span)?;
        let (bytes, text) = (self.lines.unread()[..span.end].to_vec(), self.text_of(span));
        let (line, row) = (
            numbered(self.line, &text),
            Cells::of(&text, layout.separator),
        );
        self.advance(span);
        if row.is_blank() {
            if !self.style.json && bytes != [END_OF_FILE_MARK] {
                self.copy_empty(&bytes, layout);
            }
            return Ok(true);
        }
        let reply = Reply::to(line, &row, layout, &mut self.workers.solvers, self.style);
        self.count(line.number, &reply);
        if self.style.json {
            let cells = row.cells.iter().copied().enumerate();
            reply.write_json(line.number, cells, layout, self.style, &mut self.pending)?;
        } else {
            self.copy_answered(&bytes, &reply, layout);
        }
        Ok(true)
    }

    fn warn(&mut self, warning: impl std::fmt::Display) {
        (self.tell)(Message::Warning(format!(
            "{}: {warning}",
            self.lines.input.source.name
        )));
    }

    fn refusal(&self, error: InputError) -> Failure {
        error.in_file(&self.lines.input.source.name).into()
    }

    /// What the unread bytes say, up to the end of `span`. It is for reading, and is never copied.
    fn text_of(&self, span: Span) -> String {
        self.lines
            .input
            .text(&self.lines.unread()[..span.end])
            .0
            .into()
    }

    /// JSON needs each cell as text, so there a row that does not decode ends the run.
    fn check_is_text(&mut self, span: Span) -> Result<(), Failure> {
        let (input, bytes) = (&self.lines.input, &self.lines.unread()[..span.end]);
        match self.style.json.then(|| input.text(bytes)) {
            Some((text, true)) => {
                let first = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
                let error = input
                    .encoding
                    .does_not_fit()
                    .on_line(self.line, &text, first);
                self.flush().and(Err(self.refusal(error)))
            }
            _ => Ok(()),
        }
    }

    fn count(&mut self, line: usize, reply: &Reply) {
        if let Some(doubt) = reply.doubt.as_ref().filter(|_| !self.has_doubted) {
            self.has_doubted = true;
            self.warn(format!("line {line}: {doubt}"));
        }
        let name = &self.lines.input.source.name;
        self.tally.rows += 1;
        match &reply.result {
            Err(SolveError::Input(error)) => {
                self.tally.bad += 1;
                (self.tell)(Message::Error(advised(&error.clone().in_file(name))));
            }
            Err(error @ SolveError::Unfinished(_)) => {
                self.tally.unfinished += 1;
                if let Failure::Limit(message) = error.clone().into() {
                    (self.tell)(Message::Error(format!("{name}, line {line}: {message}")));
                }
            }
            _ => {}
        }
    }
}
