//! The optimal sums from 1,1 to every cell of a box.

use super::flood::Spread;
use super::{SolveError, Solver, Unfinished};
use crate::die::{Offset, Region, Size};
use crate::search::{Budget, Limit, Progress};
use crate::{Cell, Count, InputError, Route, Rules, Tally};

/// The most cells in a table.
const MAX_CELLS: i64 = 4_000_000;
const MAX_CELLS_WITH_EXTRAS: i64 = 10_000;

/// One cell solved on its own takes about as long as flooding this many.
const FLOODED_CELLS_EACH_QUERY: u128 = 50;

/// Queries begin by deriving forms, which takes about as long as flooding this many.
const FLOODED_CELLS_BEFORE_QUERIES: u128 = 1 << 20;

/// The same for one form of a strip, for each square of its width.
const FLOODED_CELLS_EACH_STRIP_FORM: u128 = 128;
/// Where travel is free, no margin keeps cheap routes in. One this wide holds most of them.
const FREE_TRAVEL_MARGIN: i64 = 32;
const NO_ROUTE: u64 = u64::MAX;

/// The optimal sums from 1,1 to every cell of a box. See [`Solver::sum_table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumTable {
    rules: Rules,
    size: Size,
    /// Row 1 first.
    sums: Vec<u64>,
    /// Likewise, or empty if they were not asked for.
    routes: Vec<Option<Route>>,
    counts: Vec<Option<Count>>,
}

/// What a table has for each cell beside its sum.
#[derive(Clone, Copy, Default)]
pub(crate) struct TableExtras {
    pub(crate) routes: bool,
    pub(crate) counts: bool,
}

/// Cells are numbered from 0, row 1 first.
#[inline]
fn cell_number(index: i64, size: Size) -> Result<Cell, Limit> {
    Cell::in_range(index / size.cols + 1, index % size.cols + 1).ok_or(Limit::Size)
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

    /// Each row's optimal routes in the same way, if [the request](crate::request::TableRequest) asked
    /// for them.
    pub fn routes(&self) -> Option<impl Iterator<Item = &[Option<Route>]> + Clone> {
        (!self.routes.is_empty()).then(|| self.routes.chunks(self.size.cols as usize))
    }

    /// Each row's numbers of optimal routes, likewise.
    pub fn counts(&self) -> Option<impl Iterator<Item = &[Option<Count>]> + Clone> {
        (!self.counts.is_empty()).then(|| self.counts.chunks(self.size.cols as usize))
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
        self.table_with(size, TableExtras::default())
    }

    pub(crate) fn table_with(
        &self,
        size: Size,
        extras: TableExtras,
    ) -> Result<SumTable, SolveError> {
        let (most, of_what) = match extras.routes || extras.counts {
            true => (MAX_CELLS_WITH_EXTRAS, " with routes or counts"),
            false => (MAX_CELLS, ""),
        };
        let Some(cells) = size
            .rows
            .checked_mul(size.cols)
            .filter(|&cells| cells <= most)
        else {
            let cause = format!(
                "a table of {} x {} is past the limit of {most} cells{of_what}",
                size.rows, size.cols
            );
            return Err(InputError::new(cause)
                .with_fix("ask for a smaller box, or for single cells")
                .into());
        };
        self.travel(Cell::FIRST, Cell::new(size.rows, size.cols)?)?;
        let budget = &mut self.budget();
        let filled = self.fill(size, cells, budget).and_then(|sums| {
            let table = SumTable {
                rules: self.rules.clone(),
                size,
                sums,
                routes: Vec::new(),
                counts: Vec::new(),
            };
            self.add_extras(table, extras, budget)
        });
        filled.map_err(|limit| Unfinished::new(limit).after(budget.spent()).into())
    }

    /// Each cell is a query of its own.
    fn add_extras(
        &self,
        mut table: SumTable,
        extras: TableExtras,
        budget: &mut Budget,
    ) -> Result<SumTable, Limit> {
        let cells = if extras.routes || extras.counts {
            table.sums.len()
        } else {
            0
        };
        for index in 0..cells {
            let to = cell_number(index as i64, table.size)?;
            let solve = |budget: &mut Budget| {
                let best = self.route_on(Cell::FIRST, to, budget)?;
                let count = || {
                    self.optima_beside(best.clone(), Cell::FIRST, &Tally::default().count(), budget)
                };
                let optima = extras.counts.then(count).transpose()?.unwrap_or_default();
                Ok::<_, SolveError>((best.into_route(), optima.count().cloned()))
            };
            let progress =
                Progress::new("finding the routes", index as u64, "cells").of(cells as u64);
            budget.check(progress)?;
            let (route, count) = match progress.covering(|| budget.step(solve)) {
                Ok((route, count)) => (Some(route), count),
                Err(error) => error.limit().map_or(Ok((None, None)), Err)?,
            };
            table.routes.extend(extras.routes.then_some(route));
            table.counts.extend(extras.counts.then_some(count));
        }
        Ok(table)
    }

    fn fill(&self, size: Size, cells: i64, budget: &mut Budget) -> Result<Vec<u64>, Limit> {
        budget.reserve(cells as usize * size_of::<u64>())?;
        let window = self.flood_around(size, budget)?;
        let mut sums: Vec<u64> = Vec::with_capacity(cells as usize);
        for index in 0..cells {
            let to = cell_number(index, size)?;
            let progress =
                Progress::new("filling the table", index as u64, "cells").of(cells as u64);
            budget.check_now_and_then(progress)?;
            let sum = match self.table_sum(to, window.as_ref(), progress, budget) {
                Ok(sum) => sum,
                // One cell's bounds say nothing of the table, so only a limit is kept.
                Err(error) => error.limit().map_or(Ok(None), Err)?,
            };
            sums.push(
                sum.map_or(Ok(NO_ROUTE), u64::try_from)
                    .map_err(|_| Limit::Overflow)?,
            );
        }
        Ok(sums)
    }

    /// One cell's sum, from the flood if that is sure of it.
    #[inline]
    fn table_sum(
        &self,
        to: Cell,
        window: Option<&Window<'_>>,
        progress: Progress,
        budget: &mut Budget,
    ) -> Result<Option<u128>, SolveError> {
        let travel = self.rules.travel(Cell::FIRST, to);
        let sum = |cost: u128| self.model.sum(cost, travel.distance());
        let flooded = window.and_then(|window| window.spread.cost(travel));
        if window.is_some_and(|window| flooded.unwrap_or(u128::MAX) <= window.exact_to) {
            return Ok(flooded.map(sum));
        } else if self.never_searches() {
            return self.sum_on(Cell::FIRST, to, budget).map(Some);
        }
        // The flood's route is real, so it is optimal if a form knows of none that is cheaper.
        let search = self.board_search(self.relaxed(travel, to, budget)?.0, travel, to);
        progress.covering(|| match flooded {
            Some(cost) if search.rules_out_less(cost, budget)? => Ok(Some(sum(cost))),
            _ => {
                budget.check(progress)?;
                Ok(Some(self.derived_route(travel, to, budget)?.sum))
            }
        })
    }

    /// Floods the board around the box, if that is quicker than a query for each cell.
    fn flood_around(&self, size: Size, budget: &mut Budget) -> Result<Option<Window<'_>>, Limit> {
        let far_corner = Cell::in_range(size.rows, size.cols).ok_or(Limit::Size)?;
        let cells =
            Region::point(Offset::ZERO).including(self.rules.travel(Cell::FIRST, far_corner));
        let board = self.rules.board_from(Cell::FIRST);
        let worthwhile = match self.forms.strip_width() {
            _ if !self.never_searches() => {
                FLOODED_CELLS_BEFORE_QUERIES + cells.area() * FLOODED_CELLS_EACH_QUERY
            }
            Some(width) if self.table.is_none() => {
                (width as u128).pow(3) * FLOODED_CELLS_EACH_STRIP_FORM
            }
            _ => return Ok(None),
        };
        let mut region = cells.grown(size.rows + size.cols).within(board);
        if !self.never_searches() && self.travels_free(budget)? {
            region = region.within(cells.grown(FREE_TRAVEL_MARGIN));
        }
        if region.area() > worthwhile {
            return Ok(None);
        }
        let mut spread = Spread::new(&self.model, region, self.model.start);
        let covered = if self.never_searches() {
            spread.cover(cells, &mut budget.aside())
        } else {
            spread.cover(cells, budget)
        };
        match covered {
            // Without the flood, each cell of any other board could need a search of its own.
            Err(Limit::Memory) if self.never_searches() => return Ok(None),
            result => result?,
        }
        let edges = region.edges_inside(board).flat_map(Region::cells);
        let leaving = edges
            .flat_map(|at| spread.reached(at))
            .map(|(_, cost)| cost);
        let exact_to = leaving.fold(spread.settled_cost(), u128::min);
        Ok(Some(Window { spread, exact_to }))
    }

    /// Whether the die can go any distance in some direction for nothing.
    fn travels_free(&self, budget: &Budget) -> Result<bool, Limit> {
        if !self.model.has_free_rolls() {
            return Ok(false);
        }
        let board = self.rules.board_from(Cell::FIRST);
        let mut rates = Vec::new();
        for travel in [Offset::ZERO, Offset::new(0, 1)] {
            rates.extend(
                self.forms
                    .get(self.model.start, travel, board, budget)?
                    .far_rates(self.model.start),
            );
        }
        Ok(rates.contains(&Some(0)))
    }
}

/// A flood of a part of the board.
struct Window<'a> {
    spread: Spread<'a>,
    /// No route that the flood has missed costs less, not even one that leaves its part. It is the
    /// largest value if none was missed.
    exact_to: u128,
}
