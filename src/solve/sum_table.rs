//! The optimal sums from 1,1 to every cell of a box.

use super::{Flood, SolveError, Solver};
use crate::die::Size;
use crate::{Cell, InputError};

/// The most cells in a table.
const MAX_CELLS: i64 = 4_000_000;

/// The largest board that is flooded whole, at about 110 bytes a cell.
const MAX_FLOODED_CELLS: u128 = 4_000_000;

/// One cell solved on its own takes about as long as flooding this many.
const FLOODED_CELLS_EACH_QUERY: u128 = 1_000;

pub(crate) struct SumTable {
    cols: usize,
    /// Row 1 first; `None` where no route exists.
    sums: Vec<Option<u128>>,
}

impl SumTable {
    pub(crate) fn new(solver: &Solver, size: Size) -> Result<SumTable, SolveError> {
        let cells = size.rows.checked_mul(size.cols).filter(|&cells| cells <= MAX_CELLS).ok_or_else(|| {
            InputError::new(format!("a table of {} x {} is past the limit of {MAX_CELLS} cells", size.rows, size.cols))
                .with_fix("ask for a smaller box, or for single cells with sum or batch")
        })?;
        solver.travel(Cell::FIRST, Cell::new(size.rows, size.cols)?)?;
        let (model, board) = (&solver.model, solver.rules.board_from(Cell::FIRST));
        let floods =
            !solver.never_searches() && board.area() <= MAX_FLOODED_CELLS.min(cells as u128 * FLOODED_CELLS_EACH_QUERY);
        let flood = floods.then(|| Flood::new(model, board, model.start, 0));
        let mut sums: Vec<Option<u128>> = Vec::with_capacity(cells as usize);
        for index in 0..cells {
            let cell = Cell::new(index / size.cols + 1, index % size.cols + 1)?;
            let travel = solver.rules.travel(Cell::FIRST, cell);
            sums.push(match &flood {
                Some(flood) => flood.cost(model, travel).map(|cost| model.sum(cost.into(), travel.distance())),
                None => solver.sum_if_any(Cell::FIRST, cell)?,
            });
        }
        Ok(SumTable { cols: size.cols as usize, sums })
    }

    pub(crate) fn rows(&self) -> std::slice::Chunks<'_, Option<u128>> {
        self.sums.chunks(self.cols)
    }

    pub(crate) fn cols(&self) -> usize {
        self.cols
    }
}
