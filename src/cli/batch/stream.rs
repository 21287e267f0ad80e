//! The loop of a batch: find the layout, then answer rows as they arrive.

use super::cells::Cells;
use super::fast;
use super::layout::{COORDINATES, Layout};
use super::lines::{Lines, Next, Span};
use super::rows::{Reply, Style, write_row};
use super::solvers::Solvers;
use crate::cli::Failure;
use crate::cli::io::{Input, decode, terminal};
use crate::text::Line;
use crate::{Die, InputError, SolveError};
use indicatif::HumanCount;
use std::{io::Write, time::Instant};

/// The most lines, and bytes, before the header or the first query.
const MAX_TITLE_LINES: usize = 100;
const MAX_TITLE_BYTES: usize = 64 * 1024;

/// The most lines that one quoted cell may span.
const MAX_QUOTED_LINES: usize = 100;

const FLUSH_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    Terminal,
    Pipe,
    /// It is likely to be opened by whatever saved the input, so it keeps that file's line ends and byte order mark.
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
    Line { number, start: 0, text }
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
        let (lines, pending, tally, started) = (Lines::new(input), Vec::new(), Tally::default(), Instant::now());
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
                }
            }
        }
        self.flush()?;
        Ok(self.tally)
    }

    fn flush(&mut self) -> Result<(), Failure> {
        self.sink.write_all(&self.pending).and_then(|()| self.sink.flush())?;
        self.pending.clear();
        if self.destination != Destination::Terminal {
            let share = self
                .lines
                .input
                .size
                .map(|size| format!(" ({}%)", (self.lines.bytes_read * 100 / size.max(1)).min(100)));
            terminal::progress(self.started.elapsed(), || {
                format!("{} rows{}", HumanCount(self.tally.rows), share.unwrap_or_default())
            });
        }
        Ok(())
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

    /// Reads up to the first query, and passes on what is above it. `None` means that the file is empty.
    fn opening(&mut self) -> Result<Option<Layout>, Failure> {
        let name = self.lines.input.name.clone();
        let mut titles: Vec<(usize, String)> = Vec::new();
        let unrecognised = |titles: &[(usize, String)]| {
            let error = InputError::new("neither a header nor a row of four numbers was found").with_fix(format!(
                "write four numbers on each line, or a header that names {}",
                COORDINATES.join(", ")
            ));
            Failure::from(error.on_line(titles[0].0, &titles[0].1, 0).in_file(&name))
        };
        let (layout, span) = loop {
            let span = match self.line_at(0)? {
                Next::Line(span) => span,
                Next::TooLong => return Err(too_long(self.line).in_file(&name).into()),
                _ => return if titles.is_empty() { Ok(None) } else { Err(unrecognised(&titles)) },
            };
            let text = decode(&self.lines.unread()[..span.end]).into_owned();
            if let Some(layout) = Layout::detect(numbered(self.line, &text)).map_err(|error| error.in_file(&name))? {
                break (layout, span);
            }
            if !text
                .trim_matches(|character: char| character.is_whitespace() || ",;\u{1a}".contains(character))
                .is_empty()
            {
                titles.push((self.line, text));
            }
            if titles.len() > MAX_TITLE_LINES
                || titles.iter().map(|(_, title)| title.len()).sum::<usize>() > MAX_TITLE_BYTES
            {
                return Err(unrecognised(&titles));
            }
            self.advance(span, 1);
        };
        if let (None, Err(error)) = (layout.die, &self.solvers.usual) {
            return Err(error.clone().into());
        }
        if self.destination == Destination::File && !self.style.json {
            self.line_end = if span.next - span.end > 1 { b"\r\n" } else { b"\n" };
            self.pending.extend("\u{feff}".bytes().filter(|_| self.lines.input.wants_mark));
        }
        self.pass_on_top(&layout, &titles, span)?;
        Ok(Some(layout))
    }

    /// Above a header, lines are titles. With no header, they are bad rows.
    fn pass_on_top(&mut self, layout: &Layout, titles: &[(usize, String)], first: Span) -> Result<(), Failure> {
        let text = decode(&self.lines.unread()[..first.end]).into_owned();
        let cells = layout.separator.split(&text);
        if layout.names.is_none() {
            if cells.cells.get(4).is_some_and(|cell| cell.text().parse::<Die>().is_ok()) {
                terminal::warn(
                    "the fifth column looks like a die, but is only passed through; a header with a die column makes it count",
                );
            }
            return titles.iter().try_for_each(|(number, title)| self.answer_row(layout, numbered(*number, title)));
        }
        if !self.style.json {
            titles.iter().for_each(|(_, title)| self.write(&layout.separator.split(title), &[], layout));
            self.write(&cells, &["sum".into(), "route".into()], layout);
        }
        self.advance(first, 1);
        Ok(())
    }

    fn advance(&mut self, span: Span, lines: usize) {
        self.lines.take(span.next);
        self.line += lines;
    }

    fn write(&mut self, row: &Cells<'_>, added: &[String], layout: &Layout) {
        write_row(row, &added[..added.len().min(1 + usize::from(self.style.route))], layout, &mut self.pending);
        self.pending.extend_from_slice(self.line_end);
    }

    /// Answers at least one row, or returns `false` at the end of the input.
    fn answer_some(&mut self, layout: &Layout) -> Result<bool, Failure> {
        if let Some(solver) = self.solvers.usual.as_ref().ok().filter(|_| self.use_fast_path) {
            let answered = fast::answer(self.lines.unread(), layout, solver, self.line_end, &mut self.pending);
            self.lines.take(answered.bytes);
            (self.line, self.tally.rows) = (self.line + answered.rows as usize, self.tally.rows + answered.rows);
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

    /// The end of a row with a quoted cell that spans lines, and their number. A stray quote must not swallow the rows
    /// after it, so the cell may not run through a line that is a query by itself.
    fn whole_row(&mut self, layout: &Layout, mut span: Span) -> Result<Option<(Span, usize)>, Failure> {
        if !self.lines.unread()[..span.end].contains(&b'"') {
            return Ok(None);
        }
        for lines in 1..=MAX_QUOTED_LINES {
            let text = decode(&self.lines.unread()[..span.end]);
            let row = layout.separator.split(&text);
            if !row.unclosed || layout.is_input(row.cells.len() - 1) {
                return Ok((!row.unclosed).then_some((span, lines)));
            }
            let start = span.next;
            let Next::Line(next) = self.line_at(start)? else { break };
            let text = decode(&self.lines.unread()[start..next.end]);
            let alone = Cells { unclosed: false, ..layout.separator.split(&text) };
            if layout.ends(numbered(0, &text), &alone).is_ok() {
                break;
            }
            span = next;
        }
        Ok(None)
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

    /// A line too long to hold is a bad row. Its text streams through as one quoted cell, so that nothing is lost.
    fn pass_on_long_line(&mut self, layout: &Layout) -> Result<(), Failure> {
        let reply = Reply { ends: None, result: Err(too_long(self.line).into()) };
        self.count(self.line, &reply);
        let kept = !self.style.json;
        self.pending.extend(b"\"'".iter().filter(|_| kept));
        loop {
            let last = if let Next::Line(span) = self.lines.line_at(0) { Some(span) } else { None };
            let unread = self.lines.unread();
            let length = memchr::memchr2(b'\n', b'\r', unread).unwrap_or(unread.len());
            let quoted =
                unread[..length].iter().flat_map(|&byte| std::iter::repeat_n(byte, 1 + usize::from(byte == b'"')));
            self.pending.extend(quoted.filter(|_| kept));
            if let Some(span) = last {
                self.lines.take(span.next);
                break;
            }
            self.lines.take(length);
            if matches!(self.line_at(0)?, Next::End) {
                break;
            }
        }
        self.line += 1;
        if kept {
            self.pending.push(b'"');
            self.write(&layout.separator.split(""), &reply.cells(), layout);
            return Ok(());
        }
        reply.write_json(
            self.line - 1,
            &Cells { cells: Vec::new(), unclosed: false },
            layout,
            self.style,
            &mut self.pending,
        )
    }
}
