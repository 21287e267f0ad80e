//! The fast path: ordinary rows, answered straight from the read buffer.
//!
//! A row is ordinary if it is one line, has every cell, passes through unchanged, and is answered
//! with no search and no message. The fast path stops at the first other row, and leaves it to the
//! general one.

use super::cells::Field;
use super::layout::TableLayout;
use super::rows::{OutputStyle, Reply, write_sum};
use super::scanner::{Scanner, Text};
use super::solvers::Solvers;
use crate::cli::io::formulas::guarded;
use crate::{Cell, Die, SolveError, Solver};

/// Some of the input: the rows that begin in the first `length` bytes of `rest`.
#[derive(Clone, Copy)]
pub(super) struct InputShare<'a> {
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
    pub(super) layout: &'a TableLayout,
    pub(super) style: OutputStyle,
    pub(super) line_end: &'a [u8],
    /// If not, only ASCII can be read here, though any bytes can be copied.
    pub(super) is_utf8: bool,
}

/// A row that has been scanned.
struct ScannedRow<'a> {
    bytes: &'a [u8],
    /// With its line end.
    length: usize,
    coordinates: [i64; 4],
    /// By column, with `None` for the coordinates.
    texts: &'a [Option<Text>],
}

impl<'a> ScannedRow<'a> {
    fn field(&self, column: usize) -> Option<Field<'a>> {
        std::str::from_utf8(&self.bytes[self.texts[column].as_ref()?.span.clone()])
            .ok()
            .map(Field)
    }

    /// Six labels in bare digits, which are in one column or in six.
    #[inline]
    fn die(&self, columns: &[usize]) -> Option<Die> {
        let (mut labels, mut count) = ([0; 6], 0);
        for &column in columns {
            let text = self.field(column)?.text();
            for digits in text.split([',', ' ']) {
                *labels.get_mut(count)? = digits.parse().ok()?;
                count += 1;
            }
        }
        Die::new(labels).ok().filter(|_| count == labels.len())
    }
}

impl FastPath<'_> {
    pub(super) fn answer(
        &self,
        share: InputShare<'_>,
        solvers: &mut Solvers,
        out: &mut Vec<u8>,
    ) -> Answered {
        let query = Some(self.layout.columns.query()).filter(|query| query.len() == 4);
        let coordinate_in = |column: usize| query?.iter().position(|&own| own == column);
        let coordinates: Vec<Option<usize>> = (0..self.layout.width).map(coordinate_in).collect();
        let mut texts: Vec<Option<Text>> = vec![None; self.layout.width];
        let die_columns = self.layout.columns.only_die().filter(|_| !self.style.route);
        let (mut done, full) = (Answered::default(), out.len() + share.max_output);
        while done.bytes < share.length && out.len() < full {
            let Some(row) = self.scan(&share.rest[done.bytes..], &coordinates, &mut texts) else {
                break;
            };
            if self
                .answer_row(
                    &row,
                    share.first_line + done.rows,
                    die_columns.as_deref(),
                    solvers,
                    out,
                )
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
    ) -> Option<ScannedRow<'a>> {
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
        Some(ScannedRow {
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
        row: &ScannedRow<'_>,
        line: usize,
        die_columns: Option<&[usize]>,
        solvers: &mut Solvers,
        out: &mut Vec<u8>,
    ) -> Option<()> {
        let (layout, style) = (self.layout, self.style);
        let is_bare = layout.width == 4 && layout.columns.query().len() == 4;
        if !is_bare && !self.passes_as_it_is(row) {
            return None;
        }
        let ends @ [from, to] = self.ends(row)?;
        let table = solvers.usual.as_ref().ok().and_then(Solver::plane_table);
        // The commonest row needs no reply to be made.
        if let Some(table) =
            table.filter(|_| layout.columns.rules().len() == 0 && !style.json && !style.route)
        {
            out.extend_from_slice(row.bytes);
            write_sum(table.sum(from, to), layout.separator, out);
        } else {
            // The table for every die needs no solver to be made for a row's own.
            let plain = solvers.usual.as_ref().ok().filter(|solver| solver.is_plain);
            let reply = match die_columns.and_then(|columns| Some((plain?, row.die(columns)?))) {
                Some((solver, die)) => Reply {
                    ends: Some(ends),
                    doubt: None,
                    result: solver.sum_for(die, from, to).map(|sum| (sum, None)),
                },
                None => self.reply(row, ends, solvers)?,
            };
            if style.json {
                let fields =
                    (0..layout.width).filter_map(|column| Some((column, row.field(column)?)));
                return reply.write_json(line, fields, layout, style, out).ok();
            }
            out.extend_from_slice(row.bytes);
            reply.write_cells(layout.separator, style, out);
        }
        for &byte in self.line_end {
            out.push(byte);
        }
        Some(())
    }

    #[inline(always)]
    fn reply(&self, row: &ScannedRow<'_>, ends: [Cell; 2], solvers: &mut Solvers) -> Option<Reply> {
        let ask = |solver: &Solver| {
            solver
                .never_searches()
                .then(|| self.style.ask(solver, ends[0], ends[1]))
        };
        let columns = &self.layout.columns;
        let result = if columns.rules().len() == 0 {
            ask(solvers.usual.as_ref().ok()?)?
        } else {
            let stated = columns.rules().map(|column| row.field(column));
            stated.clone().all(|cell| cell.is_some()).then_some(())?;
            solvers.with(columns, stated.flatten(), ask).ok()??
        };
        matches!(result, Ok(_) | Err(SolveError::NoRoute(_))).then_some(Reply {
            ends: Some(ends),
            doubt: None,
            result,
        })
    }

    /// Whether no cell needs the guard, or needs decoding.
    #[inline]
    fn passes_as_it_is(&self, row: &ScannedRow<'_>) -> bool {
        let is_text =
            || row.bytes.is_ascii() || self.is_utf8 && std::str::from_utf8(row.bytes).is_ok();
        if self.style.json {
            return is_text();
        }
        let separator = self.layout.separator.byte().into();
        let is_safe = |(column, text): (usize, &Option<Text>)| {
            text.as_ref().is_none_or(|text| text.is_harmless)
                || row
                    .field(column)
                    .is_some_and(|cell| guarded(&cell.text(), separator).is_none())
        };
        !self.style.guards || row.texts.iter().enumerate().all(is_safe)
    }

    #[inline(always)]
    fn ends(&self, row: &ScannedRow<'_>) -> Option<[Cell; 2]> {
        let [from_row, from_col, to_row, to_col] = row.coordinates;
        Some(match *self.layout.columns.query() {
            [from, to] => [
                row.field(from)?.text().parse().ok()?,
                row.field(to)?.text().parse().ok()?,
            ],
            _ => [
                Cell::in_range(from_row, from_col)?,
                Cell::in_range(to_row, to_col)?,
            ],
        })
    }
}
