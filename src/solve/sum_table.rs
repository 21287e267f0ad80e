//! The optimal sums from 1,1 to every cell of a box.

use super::flood::Spread;
use super::{SolveError, Solver, Unfinished};
use crate::die::{Offset, Region, Size};
use crate::search::{Budget, Limit, Progress};
use crate::{Cell, InputError, Rules};

/// The most cells in a table.
const MAX_CELLS: i64 = 4_000_000;

/// One cell solved on its own takes about as long as flooding this many.
const FLOODED_CELLS_EACH_QUERY: u128 = 50;

/// Queries begin by deriving forms, which takes about as long as flooding this many.
const FLOODED_CELLS_BEFORE_QUERIES: u128 = 1 << 20;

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
        let window = self.flood_around(size, budget)?;
        let mut sums: Vec<u64> = Vec::with_capacity(cells as usize);
        for index in 0..cells {
            let to =
                Cell::in_range(index / size.cols + 1, index % size.cols + 1).ok_or(Limit::Size)?;
            let travel = self.rules.travel(Cell::FIRST, to);
            let flooded = window.as_ref().and_then(|window| window.exact_cost(travel));
            let may_search = flooded.is_none() && !self.never_searches();
            let progress =
                Progress::new("filling the table", index as u64, "cells").of(cells as u64);
            if index > 0 && (may_search || index % CHECK_EVERY == 0) {
                budget.check(progress)?;
            }
            let sum = match flooded {
                Some(cost) => cost.map(|cost| self.model.sum(cost, travel.distance())),
                None if may_search => any_sum(
                    self.derived_route(travel, to, budget)
                        .map(|found| found.sum),
                )?,
                None => any_sum(self.sum(Cell::FIRST, to))?,
            };
            sums.push(
                sum.map_or(Ok(NO_ROUTE), u64::try_from)
                    .map_err(|_| Limit::Overflow)?,
            );
        }
        Ok(sums)
    }

    /// Floods the board around the box, if that is quicker than a query for each cell.
    fn flood_around(&self, size: Size, budget: &mut Budget) -> Result<Option<Window<'_>>, Limit> {
        let far_corner = Cell::in_range(size.rows, size.cols).ok_or(Limit::Size)?;
        let cells =
            Region::point(Offset::ZERO).including(self.rules.travel(Cell::FIRST, far_corner));
        let board = self.rules.board_from(Cell::FIRST);
        let region = cells.grown(size.rows + size.cols).within(board);
        let worthwhile = FLOODED_CELLS_BEFORE_QUERIES + cells.area() * FLOODED_CELLS_EACH_QUERY;
        if self.never_searches() || region.area() > worthwhile {
            return Ok(None);
        }
        let mut spread = Spread::new(&self.model, region, self.model.start);
        match spread.cover(cells, budget) {
            Err(Limit::Memory) => return Ok(None),
            result => result?,
        }
        let edges = region.edges_inside(board).flat_map(Region::cells);
        let leaving = edges
            .flat_map(|at| spread.reached(at))
            .map(|(_, cost)| cost);
        let exact_to = leaving.fold(spread.settled_cost(), u128::min);
        Ok(Some(Window { spread, exact_to }))
    }
}

/// A flood of a part of the board.
struct Window<'a> {
    spread: Spread<'a>,
    /// No route that the flood has missed costs less, not even one that leaves its part. It is the
    /// largest value if none was missed.
    exact_to: u128,
}

impl Window<'_> {
    /// The cost of a cell, or that it has no route, if the flood is sure.
    fn exact_cost(&self, at: Offset) -> Option<Option<u128>> {
        Some(self.spread.cost(at)).filter(|cost| cost.unwrap_or(u128::MAX) <= self.exact_to)
    }
}

/// One cell's bounds say nothing of the table, so only the limit is kept.
fn any_sum(result: Result<u128, SolveError>) -> Result<Option<u128>, Limit> {
    match result {
        Err(SolveError::Unfinished(stop)) => Err(stop.limit()),
        result => Ok(result.ok()),
    }
}
