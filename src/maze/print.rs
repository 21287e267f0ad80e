//! A maze as text.

use super::{Maze, Square};
use crate::die::Offset;
use std::fmt;

impl Maze {
    /// The square as it was written, which tells `1` from `.`.
    pub(crate) fn written_at(&self, at: Offset) -> Square {
        if self.number(at) == Some(1) {
            Square::One
        } else {
            self.square_at(at)
        }
    }

    /// The northmost first.
    fn written_rows(&self) -> impl Iterator<Item = impl Iterator<Item = Square> + Clone> {
        let row = move |north: i64| {
            (0..self.cols as i64).map(move |east| self.written_at(Offset::new(north, east)))
        };
        (0..self.rows as i64).rev().map(row)
    }

    /// Each cell as a level's grid writes it, the northmost row first.
    pub(crate) fn symbol_rows(&self) -> impl Iterator<Item = impl Iterator<Item = String> + Clone> {
        let symbol = move |at: Offset| match &self.tiling {
            Some(tiling) => tiling.symbol_at(at, self.written_at(at)),
            None => self.written_at(at).to_string(),
        };
        let row = move |north: i64| {
            (0..self.cols as i64).map(move |east| symbol(Offset::new(north, east)))
        };
        (0..self.rows as i64).rev().map(row)
    }

    /// The grid of a level's file.
    pub(super) fn spaced_rows(&self) -> String {
        let (mut text, gap) = (
            String::new(),
            if self.legend().has_blank() { "" } else { " " },
        );
        // Writing to a string cannot fail.
        let _ = self.write_rows(&mut text, self.symbol_rows(), gap);
        text
    }

    /// Whether those rows read back as this grid. Otherwise its cells must be listed one by one.
    pub(super) fn fits_in_rows(&self) -> bool {
        let may_run_together = self.legend().has_blank() || self.cols == 1 && self.tiling.is_some();
        let fits = |symbol: String| {
            !(symbol.is_empty() || may_run_together && symbol.chars().nth(1).is_some())
        };
        self.tiling.is_none() || self.symbol_rows().flatten().all(fits)
    }

    fn write_rows(
        &self,
        out: &mut impl fmt::Write,
        rows: impl Iterator<Item: Iterator<Item: fmt::Display>>,
        gap: &str,
    ) -> fmt::Result {
        // A comma keeps a single column of long numbers from being read as packed digits.
        let ending = if self.cols == 1 && self.heaviest > 9 && self.tiling.is_none() {
            ","
        } else {
            ""
        };
        for row in rows {
            for (col, square) in row.enumerate() {
                write!(out, "{}{square}", if col == 0 { "" } else { gap })?;
            }
            writeln!(out, "{ending}")?;
        }
        Ok(())
    }
}

/// A weight of 1 prints as `.`. With `{:#}` it stays `1` where it was written so, which matters if
/// the numbers are labels.
impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.heaviest > 9 { " " } else { "" };
        if out.alternate() {
            self.write_rows(out, self.written_rows(), gap)
        } else {
            self.write_rows(out, self.squares(), gap)
        }
    }
}
