//! The size of a box, a maze or a city.

use super::Cell;
use crate::{InputError, error::quoted, number};
use std::str::FromStr;

/// The most rows or columns of a maze or city.
pub(crate) const MAX_GRID_SIDE: usize = 4096;

/// The error for a maze or city that is too large.
pub(crate) fn grid_too_large(what: &str) -> InputError {
    InputError::new(format!("more than {MAX_GRID_SIDE} {what}"))
        .with_fix(format!("the limit is {MAX_GRID_SIDE} x {MAX_GRID_SIDE} cells"))
}

/// A count of rows and of columns, written `300x300`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) rows: i64,
    pub(crate) cols: i64,
}

impl FromStr for Size {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Size, InputError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or_else(|| {
            InputError::new(format!("{} is not a size", quoted(text))).with_fix("write ROWSxCOLS, as in 8x8")
        })?;
        let side = |text: &str| number::whole(text, "side", 1..=Cell::LIMIT);
        Ok(Size { rows: side(rows)?, cols: side(cols)? })
    }
}
