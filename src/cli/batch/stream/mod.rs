//! The loop of a batch: find the layout, then answer rows as they arrive.

mod header;
mod long_rows;
mod top;

use super::cells::Cells;
use super::fast::FastPath;
use super::input::{Input, is_western, restore};
use super::layout::Layout;
use super::lines::{Lines, Next, Span};
use super::rows::{Reply, Style, write_row};
use super::solvers::Solvers;
use super::workers::Workers;
use crate::cli::Failure;
use crate::cli::batch::input::narrow_text;
use crate::cli::io::terminal;
use crate::files::encoding::HEAD_BYTES;
use crate::input::text::Line;
use crate::{InputError, SolveError};
use indicatif::HumanCount;
use std::io::Write;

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
    style: Style,
    pub(super) use_fast_path: bool,
    pub(super) tell: Box<dyn FnMut(Message) + 'a>,
    /// Whether text that is not UTF-8 passes through as it is. A pipe decides when it first meets
    /// some.
    keeps_bytes: Option<bool>,
    /// A doubt about numbers is raised once, not for each row.
    has_doubted: bool,
    workers: Workers,
    tally: RowCounts,
}

/// A row of one or more lines.
struct RowText {
    /// Of its first line.
    number: usize,
    text: String,
    restores_bytes: bool,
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
        style: Style,
        solvers: Solvers,
    ) -> Self {
        let keeps_bytes = match destination {
            _ if style.json => Some(false),
            Destination::Terminal => Some(false),
            Destination::Pipe => None,
            Destination::File => Some(!input.is_surely_latin),
        };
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
            keeps_bytes,
            has_doubted: false,
            workers: Workers::new(solvers),
            tally: RowCounts::default(),
        }
    }

    pub(super) fn run(mut self) -> Result<RowCounts, Failure> {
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
        self.flush()?;
        Ok(self.tally)
    }

    fn flush(&mut self) -> Result<(), Failure> {
        self.sink
            .write_all(&self.pending)
            .and_then(|()| self.sink.flush())?;
        self.pending.clear();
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
    fn line_at(&mut self, start: usize) -> Result<Next, Failure> {
        loop {
            match self.lines.line_at(start) {
                Next::Incomplete => self.flush().and_then(|()| Ok(self.lines.refill()?))?,
                next => return Ok(next),
            }
        }
    }

    fn advance(&mut self, span: Span, lines: usize) {
        self.lines.take(span.next);
        self.line += lines;
    }

    fn write(&mut self, row: &Cells<'_>, added: Option<&[u8]>, layout: &Layout) {
        write_row(row, added, layout, &mut self.pending);
        self.pending.extend_from_slice(self.line_end);
    }

    fn write_answered(&mut self, row: &Cells<'_>, reply: &Reply, layout: &Layout) {
        let mut added: Vec<u8> = Vec::new();
        reply.write_cells(layout.separator, self.style, &mut added);
        self.write(row, Some(&added), layout);
    }

    /// Returns whether there were any.
    fn answer_ordinary_rows(&mut self, layout: &Layout) -> bool {
        if !self.use_fast_path {
            return false;
        }
        let path = FastPath {
            layout,
            style: self.style,
            line_end: self.line_end,
            keeps_bytes: self.keeps_bytes,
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
    fn answer_one(&mut self, layout: &Layout) -> Result<bool, Failure> {
        let span = match self.line_at(0)? {
            Next::Line(span) => span,
            Next::TooLong => return self.pass_on_long_line(layout).map(|()| true),
            _ => return Ok(false),
        };
        let (span, lines) = self.whole_row(layout, span)?.unwrap_or((span, 1));
        let row = self.text_up_to(span);
        self.pass_through(&row, |stream, line| stream.answer_row(layout, line))?;
        self.advance(span, lines);
        Ok(true)
    }

    fn warn(&mut self, warning: impl std::fmt::Display) {
        (self.tell)(Message::Warning(format!(
            "{}: {warning}",
            self.lines.input.source.name
        )));
    }

    /// The unread text up to the end of `span`.
    fn text_up_to(&mut self, span: Span) -> RowText {
        let unread = self.lines.unread();
        let text = narrow_text(&unread[..span.end]);
        let is_utf8 = matches!(text, std::borrow::Cow::Borrowed(_));
        // More of a file makes for a better judgement, but more of a pipe may not have arrived.
        let judged = self
            .lines
            .input
            .source
            .size
            .map_or(span.end, |_| unread.len().min(HEAD_BYTES).max(span.end));
        let restores_bytes = !is_utf8
            && *self
                .keeps_bytes
                .get_or_insert_with(|| !is_western(&unread[..judged]));
        RowText {
            number: self.line,
            text: text.into_owned(),
            restores_bytes,
        }
    }

    /// Lets `write` add a row's output, and puts that back in the row's own encoding.
    fn pass_through(
        &mut self,
        row: &RowText,
        write: impl FnOnce(&mut Self, Line<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let start = self.pending.len();
        write(self, numbered(row.number, &row.text))?;
        if row.restores_bytes {
            let written = self.pending.split_off(start);
            self.pending.extend(restore(&written));
        }
        Ok(())
    }

    fn answer_row(&mut self, layout: &Layout, line: Line<'_>) -> Result<(), Failure> {
        let row = layout.separator.split(line.text);
        if row.is_blank() {
            return Ok(());
        }
        let reply = Reply::to(line, &row, layout, &mut self.workers.solvers, self.style);
        self.count(line.number, &reply);
        if self.style.json {
            let cells = row.cells.iter().copied().enumerate();
            return reply.write_json(line.number, cells, layout, self.style, &mut self.pending);
        }
        self.write_answered(&row, &reply, layout);
        Ok(())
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
                (self.tell)(Message::Error(error.clone().in_file(name).to_string()));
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
