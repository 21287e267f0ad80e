//! The optimal sums from 1,1 to every cell of a box.

use super::{Flood, SolveError, Solver, Unfinished};
use crate::die::Size;
use crate::search::{Budget, Limit, Progress};
use crate::{Cell, InputError, Rules};

/// The most cells in a table.
const MAX_CELLS: i64 = 4_000_000;

/// The largest board that is flooded whole.
const MAX_FLOODED_CELLS: u128 = 4_000_000;

/// One cell solved on its own takes about as long as flooding this many.
const FLOODED_CELLS_EACH_QUERY: u128 = 1_000;

/// How many cells that need no search pass between looks at the clock.
const CHECK_EVERY: i64 = 1 << 14;

const NO_ROUTE: u64 = u64::MAX;

/// The optimal sums from 1,1 to every cell of a box. See [`Solver::sum_table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumTable {
    rules: Rules,
    size: Size,
    /// Row 1 first.
    sums: Vec<u64>,
}

fn widened(sum: u64) -> Option<u128> {
    (sum != NO_ROUTE).then_some(sum.into())
}

impl SumTable {
    /// The rules that it was made under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The box.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The sum to a cell, or `None` if it has no route or is outside the box.
    pub fn sum(&self, to: Cell) -> Option<u128> {
        let inside =
            (1..=self.size.rows).contains(&to.row()) && (1..=self.size.cols).contains(&to.col());
        widened(
            inside.then(|| self.sums[((to.row() - 1) * self.size.cols + to.col() - 1) as usize])?,
        )
    }

    /// Each row's sums, row 1 first, with `None` where no route exists.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<u128>> + Clone> + Clone {
        self.sums
            .chunks(self.size.cols as usize)
            .map(|row| row.iter().copied().map(widened))
    }
}

impl Solver {
    /// The optimal sums from 1,1 to every cell of a box. The box does not confine the routes; the
    /// rules' board does. The solver's limits are for the whole table.
    ///
    /// ```
    /// let table = diepath::Solver::new(&diepath::Rules::default())?.sum_table("7x7".parse()?)?;
    /// assert_eq!(table.sum((7, 7).into()), Some(42));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The box has more than 4 million cells or leaves the board, or a limit was met.
    pub fn sum_table(&self, size: Size) -> Result<SumTable, SolveError> {
        let cells = size
            .rows
            .checked_mul(size.cols)
            .filter(|&cells| cells <= MAX_CELLS)
            .ok_or_else(|| {
                InputError::new(format!(
                    "a table of {} x {} is past the limit of {MAX_CELLS} cells",
                    size.rows, size.cols
                ))
                .with_fix("ask for a smaller box, or for single cells")
            })?;
        self.travel(Cell::FIRST, Cell::new(size.rows, size.cols)?)?;
        let mut budget = Budget::new(&self.limits);
        match self.fill(size, cells, &mut budget) {
            Ok(sums) => Ok(SumTable {
                rules: self.rules.clone(),
                size,
                sums,
            }),
            Err(limit) => Err(Unfinished::new(limit).after(budget.spent()).into()),
        }
    }

    fn fill(&self, size: Size, cells: i64, budget: &mut Budget) -> Result<Vec<u64>, Limit> {
        budget.reserve(cells as usize * size_of::<u64>())?;
        let flood = self.flood_for(cells, budget)?;
        let check_every = if flood.is_some() || self.never_searches() {
            CHECK_EVERY
        } else {
            1
        };
        let mut sums: Vec<u64> = Vec::with_capacity(cells as usize);
        for index in 0..cells {
            let progress =
                Progress::new("filling the table", index as u64, "cells").of(cells as u64);
            if index > 0 && index % check_every == 0 {
                budget.check(progress)?;
            }
            let to =
                Cell::in_range(index / size.cols + 1, index % size.cols + 1).ok_or(Limit::Size)?;
            let travel = self.rules.travel(Cell::FIRST, to);
            let sum = match &flood {
                Some(flood) => flood
                    .cost(&self.model, travel)
                    .map(|cost| self.model.sum(cost.into(), travel.distance())),
                None if self.never_searches() => any_sum(self.sum(Cell::FIRST, to))?,
                None => any_sum(
                    progress
                        .during(|| self.derived_route(travel, to, budget))?
                        .map(|found| found.sum),
                )?,
            };
            sums.push(
                sum.map_or(Ok(NO_ROUTE), u64::try_from)
                    .map_err(|_| Limit::Overflow)?,
            );
        }
        Ok(sums)
    }

    /// The whole board's costs, if that is quicker than `cells` queries and fits in memory.
    fn flood_for(&self, cells: i64, budget: &mut Budget) -> Result<Option<Flood>, Limit> {
        let board = self.rules.board_from(Cell::FIRST);
        let worthwhile = MAX_FLOODED_CELLS.min(cells as u128 * FLOODED_CELLS_EACH_QUERY);
        let affordable = budget.limits.bytes as u128 / Flood::BYTES_EACH_CELL;
        if self.never_searches() || board.area() > worthwhile.min(affordable) {
            return Ok(None);
        }
        Flood::new(&self.model, board, self.model.start, budget).map(Some)
    }
}

/// One cell's bounds say nothing of the table, so only the limit is kept.
fn any_sum(result: Result<u128, SolveError>) -> Result<Option<u128>, Limit> {
    match result {
        Err(SolveError::Unfinished(stop)) => Err(stop.limit()),
        result => Ok(result.ok()),
    }
}
