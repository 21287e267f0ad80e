//! The size of a box, a maze or a city.

use super::{Cell, cell::ROW_AND_COL};
use crate::base::input::{Value, number, option_types};
use crate::{InputError, base::error::quoted};
use std::{fmt, str::FromStr};

/// The most rows or columns of a maze or city.
pub(crate) const MAX_GRID_SIDE: usize = 4096;

/// The error for a maze or city that is too large.
pub(crate) fn grid_too_large(what: &str) -> InputError {
    InputError::new(format!("more than {MAX_GRID_SIDE} {what}")).with_fix(format!(
        "the limit is {MAX_GRID_SIDE} x {MAX_GRID_SIDE} cells"
    ))
}

/// A count of rows and of columns, written `300x300`.
///
/// ```
/// assert_eq!("12x20".parse(), diepath::Size::new(12, 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) rows: i64,
    pub(crate) cols: i64,
}

impl Size {
    /// `rows` by `cols`.
    ///
    /// # Errors
    /// A side is below 1 or above [`Cell::LIMIT`].
    pub fn new(rows: i64, cols: i64) -> Result<Size, InputError> {
        if [rows, cols]
            .iter()
            .all(|side| (1..=Cell::LIMIT).contains(side))
        {
            return Ok(Size { rows, cols });
        }
        Err(
            InputError::new(format!("a size of {rows} x {cols} is out of range"))
                .with_fix("sides run from 1 to 10^18"),
        )
    }

    /// The number of rows.
    pub fn rows(self) -> i64 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> i64 {
        self.cols
    }

    /// The number of cells, if a maze or city may be this large.
    pub(crate) fn grid_cells(self) -> Result<usize, InputError> {
        if self.rows.max(self.cols) > MAX_GRID_SIDE as i64 {
            return Err(grid_too_large("rows or columns"));
        }
        Ok((self.rows * self.cols) as usize)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{}x{}", self.rows, self.cols))
    }
}

impl FromStr for Size {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Size, InputError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or_else(|| {
            InputError::new(format!("{} is not a size", quoted(text)))
                .with_fix("write ROWSxCOLS, as in 8x8")
        })?;
        let side = |text: &str| number::whole(text, "side", 1..=Cell::LIMIT);
        Ok(Size {
            rows: side(rows)?,
            cols: side(cols)?,
        })
    }
}

fn read_size(value: &Value) -> Result<Size, InputError> {
    if let Value::Text(text) = value {
        return text.parse();
    }
    let sides = value.pair("a size", ROW_AND_COL)?;
    let [rows, cols] = sides.map(|side| side.whole("side", 1..=Cell::LIMIT));
    Size::new(rows?, cols?)
}

option_types!(Size => Size, read_size;);
