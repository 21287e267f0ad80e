//! The fast path: ordinary rows, answered straight from the read buffer.
//!
//! A row is ordinary if it is one line, has every cell, passes through unchanged, and is answered
//! with no search and no message. The fast path stops at the first other row, and leaves it to the
//! general one.

use super::cells::Field;
use super::layout::{Layout, Query};
use super::rows::{Reply, Style, write_sum};
use super::scanner::{Scanner, Text};
use super::solvers::Solvers;
use crate::cli::io::formulas::guarded;
use crate::{Cell, SolveError, Solver};

/// Some of the input: the rows that begin in the first `length` bytes of `rest`.
#[derive(Clone, Copy)]
pub(super) struct Share<'a> {
    pub(super) rest: &'a [u8],
    pub(super) length: usize,
    pub(super) first_line: usize,
    /// It stops once it has written this much.
    pub(super) max_output: usize,
}

/// How much of the input was answered.
#[derive(Clone, Copy, Default)]
pub(super) struct Answered {
    pub(super) bytes: usize,
    pub(super) rows: usize,
}

/// The fast path, with all that it needs that is the same for every row.
#[derive(Clone, Copy)]
pub(super) struct FastPath<'a> {
    pub(super) layout: &'a Layout,
    pub(super) style: Style,
    pub(super) line_end: &'a [u8],
    /// Whether text that is not UTF-8 passes through as it is, once that is decided.
    pub(super) keeps_bytes: Option<bool>,
}

/// A row that has been scanned.
struct Row<'a> {
    bytes: &'a [u8],
    /// With its line end.
    length: usize,
    coordinates: [i64; 4],
    /// By column, with `None` for the coordinates.
    texts: &'a [Option<Text>],
}

impl<'a> Row<'a> {
    fn field(&self, column: usize) -> Option<Field<'a>> {
        std::str::from_utf8(&self.bytes[self.texts[column].as_ref()?.span.clone()])
            .ok()
            .map(Field)
    }
}

/// How a row's own cells reach the output.
#[derive(Clone, Copy)]
enum Passage {
    AsItIs,
    /// From Windows-1252.
    Decoded,
}

impl Passage {
    #[inline(always)]
    fn write(self, row: &[u8], out: &mut Vec<u8>) {
        match self {
            Passage::AsItIs => out.extend_from_slice(row),
            Passage::Decoded => super::input::append_decoded(row, out),
        }
    }
}

impl FastPath<'_> {
    pub(super) fn answer(
        &self,
        share: Share<'_>,
        solvers: &mut Solvers,
        out: &mut Vec<u8>,
    ) -> Answered {
        let coordinate_in = |column: usize| match self.layout.query {
            Query::Coordinates(columns) => columns.iter().position(|&own| own == column),
            Query::Ends(_) => None,
        };
        let coordinates: Vec<Option<usize>> = (0..self.layout.width).map(coordinate_in).collect();
        let mut texts: Vec<Option<Text>> = vec![None; self.layout.width];
        let (mut done, full) = (Answered::default(), out.len() + share.max_output);
        while done.bytes < share.length && out.len() < full {
            let Some(row) = self.scan(&share.rest[done.bytes..], &coordinates, &mut texts) else {
                break;
            };
            if self
                .answer_row(&row, share.first_line + done.rows, solvers, out)
                .is_none()
            {
                break;
            }
            (done.bytes, done.rows) = (done.bytes + row.length, done.rows + 1);
        }
        done
    }

    /// `columns` says which coordinate each column holds, if any.
    #[inline(always)]
    fn scan<'a>(
        &self,
        input: &'a [u8],
        columns: &[Option<usize>],
        texts: &'a mut [Option<Text>],
    ) -> Option<Row<'a>> {
        let separator = self.layout.separator.byte();
        let (mut scanner, mut coordinates) = (Scanner::new(input, separator), [0; 4]);
        for (column, coordinate) in columns.iter().enumerate() {
            if column > 0 {
                scanner.separator()?;
            }
            match coordinate {
                Some(index) => coordinates[index % 4] = scanner.number()?,
                None => texts[column] = Some(scanner.text()?),
            }
        }
        let [own, length] = scanner.line_end()?;
        Some(Row {
            bytes: &input[..own],
            length,
            coordinates,
            texts,
        })
    }

    /// It writes nothing if it gives `None`.
    #[inline(always)]
    fn answer_row(
        &self,
        row: &Row<'_>,
        line: usize,
        solvers: &mut Solvers,
        out: &mut Vec<u8>,
    ) -> Option<()> {
        let (layout, style) = (self.layout, self.style);
        let is_bare =
            layout.width == row.coordinates.len() && matches!(layout.query, Query::Coordinates(_));
        let passage = if is_bare {
            Passage::AsItIs
        } else {
            self.passage(row)?
        };
        let ends @ [from, to] = self.ends(row)?;
        let table = solvers.usual.as_ref().ok().and_then(Solver::plane_table);
        // The commonest row needs no reply to be made.
        if let Some(table) =
            table.filter(|_| layout.rules.is_empty() && !style.json && !style.route)
        {
            passage.write(row.bytes, out);
            write_sum(table.sum(from, to), layout.separator, out);
        } else {
            let reply = self.reply(row, ends, solvers)?;
            if style.json {
                let fields =
                    (0..layout.width).filter_map(|column| Some((column, row.field(column)?)));
                return reply.write_json(line, fields, layout, style, out).ok();
            }
            passage.write(row.bytes, out);
            reply.write_cells(layout.separator, style, out);
        }
        for &byte in self.line_end {
            out.push(byte);
        }
        Some(())
    }

    #[inline(always)]
    fn reply(&self, row: &Row<'_>, ends: [Cell; 2], solvers: &mut Solvers) -> Option<Reply> {
        let ask = |solver: &Solver| {
            solver
                .never_searches()
                .then(|| self.style.ask(solver, ends[0], ends[1]))
        };
        let rules = &self.layout.rules;
        let result = if rules.is_empty() {
            ask(solvers.usual.as_ref().ok()?)?
        } else {
            let stated = rules
                .iter()
                .map(|rule| Some((rule.setting, row.field(rule.column)?)));
            stated.clone().all(|cell| cell.is_some()).then_some(())?;
            solvers.with(stated.flatten(), ask).ok()??
        };
        matches!(result, Ok(_) | Err(SolveError::NoRoute(_))).then_some(Reply {
            ends: Some(ends),
            doubt: None,
            result,
        })
    }

    /// `None` means that a cell needs a guard, or that the row's encoding needs the general path.
    #[inline]
    fn passage(&self, row: &Row<'_>) -> Option<Passage> {
        let (mut is_utf8, mut is_harmless) = (true, true);
        for text in row.texts.iter().flatten() {
            is_harmless &= text.is_harmless;
            match std::str::from_utf8(&row.bytes[text.span.clone()]) {
                Ok(cell) if !text.is_harmless => {
                    let separator = self.layout.separator.byte().into();
                    guarded(&Field(cell).text(), separator)
                        .is_none()
                        .then_some(())?;
                }
                Ok(_) => {}
                Err(_) => is_utf8 = false,
            }
        }
        match self.keeps_bytes {
            _ if is_utf8 => Some(Passage::AsItIs),
            _ if !is_harmless || self.style.json => None,
            Some(true) => Some(Passage::AsItIs),
            Some(false) => Some(Passage::Decoded),
            None => None,
        }
    }

    #[inline(always)]
    fn ends(&self, row: &Row<'_>) -> Option<[Cell; 2]> {
        let [from_row, from_col, to_row, to_col] = row.coordinates;
        Some(match self.layout.query {
            Query::Coordinates(_) => [
                Cell::in_range(from_row, from_col)?,
                Cell::in_range(to_row, to_col)?,
            ],
            Query::Ends([from, to]) => [
                row.field(from)?.text().parse().ok()?,
                row.field(to)?.text().parse().ok()?,
            ],
        })
    }
}
