//! Queries that the standard die's tables answer.

use super::table::{Folded, FoldedTable, Stitcher, TABLES};
use crate::die::{CostModel, Offset};
use crate::{Cell, Die, Face, Route, Rules};
use once_cell::sync::Lazy;

/// The smallest sum of top faces from one cell to another, for the standard die on the open plane.
///
/// It takes constant time and allocates nothing. For any other rules, use a
/// [`Solver`](crate::Solver).
///
/// ```
/// assert_eq!(diepath::sum((23, 25), (282, 199)), 1515);
/// ```
#[inline]
pub fn sum(from: impl Into<Cell>, to: impl Into<Cell>) -> u128 {
    static FOLD: Lazy<FoldedTable> =
        Lazy::new(|| FoldedTable::new(Die::STANDARD, Die::STANDARD.label(Face::Top).into()));
    FOLD.cost(difference(from.into(), to.into())).into()
}

/// The tables as one solver's die reads them.
#[derive(Clone)]
pub(crate) struct StandardTable {
    /// With the start cell's fee included.
    fold: FoldedTable,
    stitcher: Stitcher,
}

impl StandardTable {
    /// `None` unless the tables answer these rules.
    pub(super) fn new(model: &CostModel, rules: &Rules) -> Option<StandardTable> {
        let die = model
            .is_standard()
            .then(|| model.fees.in_pose(model.start))?;
        // Rows that grow southward are rows that grow northward in a mirror, so a query need not
        // ask which they are.
        let die = if rules.rows_down {
            die.swapping(Face::South, Face::North)
        } else {
            die
        };
        Some(StandardTable {
            fold: FoldedTable::new(die, model.start_fee()),
            stitcher: Stitcher::new(&TABLES, die, rules.next_row()),
        })
    }

    #[inline]
    pub(crate) fn sum(&self, from: Cell, to: Cell) -> u128 {
        self.fold.cost(difference(from, to)).into()
    }

    #[inline]
    pub(super) fn route(&self, from: Cell, to: Cell) -> Route {
        self.stitcher.route(Folded::new(difference(from, to)))
    }
}

#[inline]
fn difference(from: Cell, to: Cell) -> Offset {
    Offset::new(to.row() - from.row(), to.col() - from.col())
}
