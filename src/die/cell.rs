//! A cell of the grid, and the ways people type one.

use super::{Face, Move, Offset};
use crate::base::input::{PairNames, Value, number, one_item_or_none, option_types};
use crate::{InputError, base::error::quoted};
use std::{fmt, str::FromStr};

/// A row and a column, each within ±10^18.
///
/// ```
/// use diepath::Cell;
///
/// assert_eq!("(23, 25)".parse(), Cell::new(23, 25));
/// assert_eq!("e2".parse(), Ok(Cell::from((2, 5))));
/// assert_eq!("1e18,-1_000".parse(), Cell::new(Cell::LIMIT, -1000));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: i64,
    col: i64,
}

impl Cell {
    /// The largest coordinate, and the negative of the smallest.
    pub const LIMIT: i64 = 1_000_000_000_000_000_000;

    /// Row 1, column 1.
    pub(crate) const FIRST: Cell = Cell { row: 1, col: 1 };

    /// The cell at `row`, `col`.
    ///
    /// # Errors
    /// A coordinate is beyond ±[`Cell::LIMIT`].
    #[inline]
    pub fn new(row: i64, col: i64) -> Result<Cell, InputError> {
        Cell::in_range(row, col).ok_or_else(|| out_of_range(row, col))
    }

    #[inline]
    pub(crate) fn in_range(row: i64, col: i64) -> Option<Cell> {
        let range = -Cell::LIMIT..=Cell::LIMIT;
        (range.contains(&row) && range.contains(&col)).then_some(Cell { row, col })
    }

    /// The row.
    #[inline]
    pub const fn row(self) -> i64 {
        self.row
    }

    /// The column.
    #[inline]
    pub const fn col(self) -> i64 {
        self.col
    }

    /// The cell after one roll, where `U` adds 1 to the row, or `None` beyond ±[`Cell::LIMIT`].
    /// [`Rules::step`](crate::Rules::step) minds the row order and the board as well.
    #[inline]
    pub fn step(self, roll: Move) -> Option<Cell> {
        let Offset { north, east } = Offset::of(roll);
        Cell::in_range(self.row + north, self.col + east)
    }
}

#[cold]
fn out_of_range(row: i64, col: i64) -> InputError {
    InputError::new(format!("cell {row},{col} is out of range"))
        .with_fix("coordinates run from -10^18 to 10^18")
}

/// A row and a column. Any `i32` is in range, so this cannot fail.
impl From<(i32, i32)> for Cell {
    #[inline]
    fn from((row, col): (i32, i32)) -> Cell {
        Cell {
            row: row.into(),
            col: col.into(),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{},{}", self.row, self.col))
    }
}

impl FromStr for Cell {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Cell, InputError> {
        let bare = text.trim();
        let bracketed = |open: char, close: char| bare.strip_prefix(open)?.strip_suffix(close);
        let bare = bracketed('(', ')')
            .or(bracketed('[', ']'))
            .unwrap_or(bare)
            .trim();
        if let Some((row, col)) = bare
            .split_once(',')
            .or(bare.split_once(' '))
            .filter(|(_, col)| !col.contains(','))
        {
            return Cell::new(
                parse_coordinate(row, "row")?,
                parse_coordinate(col, "column")?,
            );
        }
        match bare.as_bytes() {
            [file, rank @ ..]
                if file.is_ascii_alphabetic()
                    && !rank.is_empty()
                    && rank.iter().all(u8::is_ascii_digit) =>
            {
                Cell::new(
                    parse_coordinate(&bare[1..], "row")?,
                    i64::from(file.to_ascii_lowercase() - b'a') + 1,
                )
            }
            _ => Err(InputError::new(format!("{} is not a cell", quoted(text)))
                .with_fix("write ROW,COL, as in 23,25, or a chess square such as e2")),
        }
    }
}

fn parse_coordinate(text: &str, what: &str) -> Result<i64, InputError> {
    number::whole(text, what, -Cell::LIMIT..=Cell::LIMIT)
}

pub(super) const ROW_AND_COL: PairNames = [
    &["row", "rows", "r", "height"],
    &["col", "cols", "column", "columns", "c", "width"],
];

fn read_cell(value: &Value) -> Result<Cell, InputError> {
    if let Value::Text(text) = value {
        return text.parse();
    }
    if let Value::Named(items) = value
        && let Some((face, _)) = items.iter().find(|(name, _)| name.parse::<Face>().is_ok())
    {
        return Err(
            InputError::new(format!("a cell has no {face} face")).with_fix(
                "give a row and a column alone; a stop with labels is text, as in 2,3:top=1",
            ),
        );
    }
    let ([row, col], range) = (
        value.pair("a cell", ROW_AND_COL)?,
        -Cell::LIMIT..=Cell::LIMIT,
    );
    Cell::new(
        row.whole("row", range.clone())?,
        col.whole("column", range)?,
    )
}

option_types!(Cell => Cell, read_cell, one_item_or_none;);
