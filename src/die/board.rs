//! The cells a die may use: the plane, a strip or a rectangle.

use super::{Cell, Size};
use crate::InputError;
use crate::base::input::{OptionKind, OptionType, Value, ends_of};
use std::{fmt, ops::RangeInclusive};

/// Bounds on the rows, the columns, both or neither.
///
/// ```
/// use diepath::{Board, Cell};
///
/// let strip = Board::PLANE.with_rows(1..=4)?;
/// assert!(strip.contains(Cell::from((4, -500))));
/// assert!(!Board::new(8, 8)?.contains(Cell::from((0, 1))));
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    rows: Option<RangeInclusive<i64>>,
    cols: Option<RangeInclusive<i64>>,
}

impl Board {
    /// No bounds at all. This is the default.
    pub const PLANE: Board = Board {
        rows: None,
        cols: None,
    };

    /// Rows 1 to `rows` and columns 1 to `cols`.
    ///
    /// # Errors
    /// A side is below 1 or above [`Cell::LIMIT`].
    pub fn new(rows: i64, cols: i64) -> Result<Board, InputError> {
        Board::PLANE.with_rows(1..=rows)?.with_cols(1..=cols)
    }

    /// The same columns, with these rows.
    ///
    /// # Errors
    /// The range is empty or passes ±[`Cell::LIMIT`].
    pub fn with_rows(self, rows: RangeInclusive<i64>) -> Result<Board, InputError> {
        Ok(Board {
            rows: Some(checked(rows)?),
            ..self
        })
    }

    /// The same rows, with these columns.
    ///
    /// # Errors
    /// The range is empty or passes ±[`Cell::LIMIT`].
    pub fn with_cols(self, cols: RangeInclusive<i64>) -> Result<Board, InputError> {
        Ok(Board {
            cols: Some(checked(cols)?),
            ..self
        })
    }

    /// The rows, if they are bounded.
    pub fn rows(&self) -> Option<RangeInclusive<i64>> {
        self.rows.clone()
    }

    /// The columns, if they are bounded.
    pub fn cols(&self) -> Option<RangeInclusive<i64>> {
        self.cols.clone()
    }

    /// Whether the die may stand on `cell`.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows
            .as_ref()
            .is_none_or(|rows| rows.contains(&cell.row()))
            && self
                .cols
                .as_ref()
                .is_none_or(|cols| cols.contains(&cell.col()))
    }

    /// Its size, if it is a rectangle that begins at 1,1.
    pub(super) fn size(&self) -> Option<Size> {
        let side = |span: RangeInclusive<i64>| (*span.start() == 1).then_some(*span.end());
        Some(Size {
            rows: side(self.rows()?)?,
            cols: side(self.cols()?)?,
        })
    }

    pub(crate) fn check(&self, cell: Cell) -> Result<(), InputError> {
        if self.contains(cell) {
            return Ok(());
        }
        Err(
            InputError::new(format!("cell {cell} is off the board ({self})"))
                .with_fix("cells are ROW,COL; move the cell or widen the board"),
        )
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |axis: &str, span: &Option<RangeInclusive<i64>>| match span {
            Some(span) => format!("{axis}s {} to {}", span.start(), span.end()),
            None => format!("any {axis}"),
        };
        write!(
            out,
            "{}, {}",
            describe("row", &self.rows),
            describe("column", &self.cols)
        )
    }
}

fn checked(span: RangeInclusive<i64>) -> Result<RangeInclusive<i64>, InputError> {
    let (low, high) = (*span.start(), *span.end());
    if low > high {
        Err(InputError::new(format!("the range {low}..{high} is empty"))
            .with_fix("put the smaller end first"))
    } else if low < -Cell::LIMIT || high > Cell::LIMIT {
        Err(InputError::new(format!(
            "the range {low}..{high} passes the limit of 10^18"
        )))
    } else {
        Ok(span)
    }
}

/// The rows or the columns of a board.
impl OptionType for RangeInclusive<i64> {
    fn kind() -> OptionKind {
        OptionKind::Span
    }

    fn read(value: &Value) -> Result<Self, InputError> {
        let ([low, high], range) = (ends_of(value)?, -Cell::LIMIT..=Cell::LIMIT);
        checked(low.whole("the low end", range.clone())?..=high.whole("the high end", range)?)
    }

    fn spelled(&self) -> Value {
        Value::Text(format!("{}..{}", self.start(), self.end()))
    }
}
