//! The fast path: rows of plain whole numbers and plain words, answered straight from the read
//! buffer.
//!
//! It stops at the first row that is anything else, and leaves that row to the general path.

use super::layout::{Layout, Query};
use super::scanner::Scanner;
use crate::{Cell, Solver};

/// How much of the input was answered.
#[derive(Default)]
pub(super) struct Answered {
    pub(super) bytes: usize,
    pub(super) rows: u64,
}

pub(super) fn answer(
    input: &[u8],
    layout: &Layout,
    solver: &Solver,
    line_end: &[u8],
    out: &mut Vec<u8>,
) -> Answered {
    let Query::Coordinates(columns) = layout.query else {
        return Answered::default();
    };
    if !layout.rules.is_empty() || !solver.never_searches() {
        return Answered::default();
    }
    let separator = layout.separator.byte();
    match solver
        .plane_table()
        .filter(|_| layout.width == 4 && columns == [0, 1, 2, 3])
    {
        Some(table) => answer_rows(input, separator, line_end, out, |row| {
            bare_query(row, separator).map(|[from, to]| table.sum(from, to))
        }),
        None => answer_rows(input, separator, line_end, out, |row| {
            query_among_words(row, layout, columns).and_then(|[from, to]| solver.sum(from, to).ok())
        }),
    }
}

/// Rows up to this long are copied as one block of fixed size, which needs no call.
const SHORT_ROW: usize = 48;

#[inline(never)]
fn answer_rows(
    input: &[u8],
    separator: u8,
    line_end: &[u8],
    out: &mut Vec<u8>,
    sum_of: impl Fn(&mut Scanner<'_>) -> Option<u128>,
) -> Answered {
    let (mut rest, mut rows, mut digits) = (input, 0, itoa::Buffer::new());
    while let Some(window) = rest.first_chunk() {
        let mut row = Scanner::new(window);
        let Some(sum) = sum_of(&mut row) else { break };
        let length = row.position();
        let ending = match window[length..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => break,
        };

        if length <= SHORT_ROW {
            out.extend_from_slice(&window[..SHORT_ROW]);
            out.truncate(out.len() - SHORT_ROW + length);
        } else {
            out.extend_from_slice(&window[..length]);
        }
        out.push(separator);
        // Printing 128 bits is slow, and the standard die never needs them.
        let sum = if let Ok(narrow) = u64::try_from(sum) {
            digits.format(narrow)
        } else {
            digits.format(sum)
        };
        out.extend_from_slice(sum.as_bytes());
        for &byte in line_end {
            out.push(byte);
        }
        (rest, rows) = (&rest[length + ending..], rows + 1);
    }
    Answered {
        bytes: input.len() - rest.len(),
        rows,
    }
}

/// The usual row: the four coordinates in order, and nothing else.
#[inline(always)]
fn bare_query(row: &mut Scanner<'_>, separator: u8) -> Option<[Cell; 2]> {
    let from = Cell::in_range(row.number()?, row.number_after(separator)?)?;
    Some([
        from,
        Cell::in_range(row.number_after(separator)?, row.number_after(separator)?)?,
    ])
}

#[inline(always)]
fn query_among_words(
    row: &mut Scanner<'_>,
    layout: &Layout,
    columns: [usize; 4],
) -> Option<[Cell; 2]> {
    let (mut coordinates, separator) = ([0; 4], layout.separator.byte());
    for column in 0..layout.width {
        if column > 0 {
            row.skip(separator)?;
        }
        match columns.iter().position(|&wanted| wanted == column) {
            Some(index) => coordinates[index] = row.number()?,
            None => row.skip_words(separator)?,
        }
    }
    let [from_row, from_col, to_row, to_col] = coordinates;
    Some([
        Cell::in_range(from_row, from_col)?,
        Cell::in_range(to_row, to_col)?,
    ])
}
