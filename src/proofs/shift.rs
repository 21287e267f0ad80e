//! A change of row and column.

use crate::base::input::option_types;
use crate::{Cell, InputError};
use std::{fmt, str::FromStr};

/// A change of row and of column. It parses from and prints as `ROWS,COLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shift {
    pub(crate) rows: i64,
    pub(crate) cols: i64,
}

impl Shift {
    /// The eight compass rays, from growing columns toward growing rows and on round.
    pub(crate) const RAYS: [Shift; 8] = [
        Shift::new(0, 1),
        Shift::new(1, 1),
        Shift::new(1, 0),
        Shift::new(1, -1),
        Shift::new(0, -1),
        Shift::new(-1, -1),
        Shift::new(-1, 0),
        Shift::new(-1, 1),
    ];

    /// `rows` more rows and `cols` more columns.
    pub const fn new(rows: i64, cols: i64) -> Shift {
        Shift { rows, cols }
    }

    /// The change of row.
    pub fn rows(self) -> i64 {
        self.rows
    }

    /// The change of column.
    pub fn cols(self) -> i64 {
        self.cols
    }

    /// Ray number `index`, counted round as often as need be.
    pub(crate) fn ray(index: usize) -> Shift {
        Shift::RAYS[index % 8]
    }

    /// Positive when `other` is less than half a turn further round the [rays](Shift::RAYS).
    pub(crate) fn cross(self, other: Shift) -> i128 {
        i128::from(self.cols) * i128::from(other.rows)
            - i128::from(self.rows) * i128::from(other.cols)
    }

    pub(crate) fn plus(self, times: i64, other: Shift) -> Shift {
        Shift::new(
            self.rows + times * other.rows,
            self.cols + times * other.cols,
        )
    }

    /// Its place in a square table of this side that repeats over the plane.
    pub(crate) fn index_modulo(self, side: usize) -> usize {
        self.rows.rem_euclid(side as i64) as usize * side
            + self.cols.rem_euclid(side as i64) as usize
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{},{}", self.rows, self.cols))
    }
}

impl FromStr for Shift {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Shift, InputError> {
        text.parse()
            .map(|cell: Cell| Shift::new(cell.row(), cell.col()))
    }
}

option_types!(Shift => Cell, |value| Cell::read(value).map(|cell| Shift::new(cell.row(), cell.col())););
