//! The loop of a batch: find the layout, then answer rows as they arrive.

mod long_rows;
mod opening;

use super::cells::Cells;
use super::fast;
use super::layout::Layout;
use super::lines::{Lines, Next, Span};
use super::rows::{Reply, Style, write_row};
use super::solvers::Solvers;
use crate::cli::Failure;
use crate::cli::io::{Input, decode, terminal};
use crate::text::Line;
use crate::{InputError, SolveError};
use indicatif::HumanCount;
use std::{io::Write, time::Instant};

const FLUSH_BYTES: usize = 256 * 1024;

/// A row may need a form or a search of its own, so progress cannot wait for a flush.
const ROWS_EACH_REPORT: u64 = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    Terminal,
    Pipe,
    /// It is likely to be opened by whatever saved the input, so it keeps that file's line ends and
    /// byte order mark.
    File,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub(super) rows: u64,
    pub(super) bad: u64,
    pub(super) unfinished: u64,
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
    /// Told what is wrong with each row that gets no answer.
    pub(super) complain: Box<dyn FnMut(String) + 'a>,
    solvers: Solvers,
    tally: Tally,
    started: Instant,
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
        let (lines, pending, tally, started) = (
            Lines::new(input),
            Vec::new(),
            Tally::default(),
            Instant::now(),
        );
        let use_fast_path = !style.json && !style.route;
        Stream {
            lines,
            line: 1,
            sink,
            pending,
            destination,
            line_end: b"\n",
            style,
            use_fast_path,
            complain: Box::new(terminal::error),
            solvers,
            tally,
            started,
        }
    }

    pub(super) fn run(mut self) -> Result<Tally, Failure> {
        if let Some(layout) = self.opening()? {
            while self.answer_some(&layout)? {
                if self.pending.len() >= FLUSH_BYTES {
                    self.flush()?;
                } else if self.tally.rows.is_multiple_of(ROWS_EACH_REPORT) {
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
        terminal::progress(self.started.elapsed(), || {
            let taken = self.lines.bytes_read - self.lines.unread().len() as u64;
            let share = self
                .lines
                .input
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

    fn write(&mut self, row: &Cells<'_>, added: &[String], layout: &Layout) {
        write_row(
            row,
            &added[..added.len().min(1 + usize::from(self.style.route))],
            layout,
            &mut self.pending,
        );
        self.pending.extend_from_slice(self.line_end);
    }

    /// Answers at least one row, or returns `false` at the end of the input.
    fn answer_some(&mut self, layout: &Layout) -> Result<bool, Failure> {
        if let Some(solver) = self
            .solvers
            .usual
            .as_ref()
            .ok()
            .filter(|_| self.use_fast_path)
        {
            let answered = fast::answer(
                self.lines.unread(),
                layout,
                solver,
                self.line_end,
                &mut self.pending,
            );
            self.lines.take(answered.bytes);
            (self.line, self.tally.rows) = (
                self.line + answered.rows as usize,
                self.tally.rows + answered.rows,
            );
        }
        let span = match self.line_at(0)? {
            Next::Line(span) => span,
            Next::TooLong => return self.pass_on_long_line(layout).map(|()| true),
            _ => return Ok(false),
        };
        let (span, lines) = self.whole_row(layout, span)?.unwrap_or((span, 1));
        let text = decode(&self.lines.unread()[..span.end]).into_owned();
        self.answer_row(layout, numbered(self.line, &text))?;
        self.advance(span, lines);
        Ok(true)
    }

    fn answer_row(&mut self, layout: &Layout, line: Line<'_>) -> Result<(), Failure> {
        let row = layout.separator.split(line.text);
        if row.is_blank() {
            return Ok(());
        }
        let reply = Reply::to(line, &row, layout, &mut self.solvers, self.style);
        self.count(line.number, &reply);
        if self.style.json {
            return reply.write_json(line.number, &row, layout, self.style, &mut self.pending);
        }
        self.write(&row, &reply.cells(), layout);
        Ok(())
    }

    fn count(&mut self, line: usize, reply: &Reply) {
        let name = &self.lines.input.name;
        self.tally.rows += 1;
        match &reply.result {
            Err(SolveError::Input(error)) => {
                self.tally.bad += 1;
                (self.complain)(error.clone().in_file(name).to_string());
            }
            Err(error @ SolveError::Unfinished(_)) => {
                self.tally.unfinished += 1;
                if let Failure::Limit(message) = error.clone().into() {
                    (self.complain)(format!("{name}, line {line}: {message}"));
                }
            }
            _ => {}
        }
    }
}
