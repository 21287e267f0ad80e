//! The optimal routes between two cells of a board with no obstacles.
//!
//! Rolls that cost nothing can lead on without end, so they are fenced in near the two cells. One
//! free cycle inside a fence makes the count infinite, and a route that passes a fence is longer
//! than any that is listed from inside it.

use super::{CostMap, Count, Exact, Optima, Tally, count, list};
use crate::die::{CostModel, Offset, Region};
use crate::search::{Budget, Limit};
use crate::solve::Estimator;
use crate::solve::die_space::{DieSpace, DieState, OpenTerrain};
use crate::solve::flood::OpenBoard;
use crate::solve::space::BoardSpace;
use crate::{Answer, Cell, Heuristic, Route, SolveError, Solver, Unfinished};
use std::num::NonZeroU64;

const MAX_COUNTED_CELLS: u128 = 1 << 24;

/// An exact count has about a digit for each roll, and is added up at every one of them.
const MAX_EXACTLY_COUNTED_DISTANCE: u64 = 100_000;

const MAX_LISTED_DISTANCE: u64 = 1 << 24;

/// How far the first fence stands from the rectangle between the ends.
const FIRST_MARGIN: i64 = 4;
/// A board is flooded if it has at most this many cells for each one between the ends.
const FLOODED_CELLS_EACH_NEEDED: u128 = 8;

type OpenSpace<'a> = DieSpace<'a, OpenTerrain>;

/// This holds where the closed form is the optimum: on the plane, on a strip, and for any route
/// that it lets through.
impl Exact for OpenSpace<'_> {
    fn fewest_rolls(&self, state: &DieState) -> u64 {
        self.stance(state).at.distance()
    }
}

/// One query that has been answered. Offsets are measured from the goal.
struct AnsweredQuery<'a> {
    model: &'a CostModel,
    estimator: Estimator<'a>,
    board: Region,
    start: Offset,
    /// The closed form is the cost to go in every state.
    is_exact: bool,
    best: Answer,
}

impl AnsweredQuery<'_> {
    fn between_ends(&self) -> Region {
        Region::point(Offset::ZERO).including(self.start)
    }

    fn space(&self, board: Region) -> OpenSpace<'_> {
        DieSpace::new(self.model, OpenTerrain, &self.estimator, board, self.start)
    }

    fn fenced(&self, margin: i64) -> OpenSpace<'_> {
        self.space(self.between_ends().grown(margin).within(self.board))
    }

    /// `None` if the space holds no optimal route.
    fn cost_map<'s>(
        &'s self,
        space: &'s OpenSpace<'s>,
        budget: &mut Budget,
    ) -> Result<Option<CostMap<'s, OpenSpace<'s>, OpenBoard<'s>>>, Limit> {
        let area = space.board.area();
        let is_needed = self.model.has_free_rolls()
            || area <= FLOODED_CELLS_EACH_NEEDED * self.between_ends().area();
        let grid = (area <= MAX_COUNTED_CELLS && is_needed)
            .then(|| OpenBoard::toward_goal(self.model, space.board, self.start));
        let cost_map = CostMap::new(space, grid, Some(self.best.sum), budget)?;
        Ok(
            (cost_map.cost().map(|cost| space.sum(cost)) == Some(self.best.sum))
                .then_some(cost_map),
        )
    }

    /// Whether the route that was found has a roll that can be undone and made again for nothing.
    fn rocks_for_free(&self) -> bool {
        let model = self.model;
        // Every rotation of a cube has an order that divides 12.
        let repeats = |count: u64| count.min(12 + count % 12);
        let segments = self.best.route.segments();
        let mut rolls = segments
            .flat_map(|segment| (0..repeats(segment.count())).flat_map(move |_| segment.moves()));
        let is_free = |pose| model.cost(pose) == 0 && model.may_roll_on(pose);
        let mut pose = model.start;
        !model.monotone
            && rolls.any(|&roll| {
                let was_free = is_free(pose);
                pose = pose.rolled(roll);
                was_free && is_free(pose)
            })
    }

    fn count(&self, modulo: Option<NonZeroU64>, budget: &mut Budget) -> Result<Count, Limit> {
        let (whole, fenced) = (self.space(self.board), self.fenced(FIRST_MARGIN));
        if self.rocks_for_free() {
            return Ok(Count::infinite(modulo));
        } else if self.is_exact {
            return count(&whole, modulo, budget);
        } else if self.model.has_free_rolls()
            && fenced.board != self.board
            && let Some(cost_map) = self.cost_map(&fenced, budget)?
            && cost_map.count(Some(NonZeroU64::MIN), budget)?.is_infinite()
        {
            return Ok(Count::infinite(modulo));
        }
        let cost_map = self.cost_map(&whole, budget)?;
        cost_map
            .expect("the whole board holds the optimal route")
            .count(modulo, budget)
    }

    fn list(&self, wanted: usize, budget: &mut Budget) -> Result<Vec<Route>, Limit> {
        // Routes that only roll toward the target come first, and are found without a cost map.
        let distance = self.start.distance();
        let direct = list::first(&self.space(self.board), wanted, distance, budget)?;
        if direct.len() == wanted || self.model.monotone {
            return Ok(direct);
        }
        let is_endless =
            self.model.has_free_rolls() && self.count(Some(NonZeroU64::MIN), budget)?.is_infinite();
        let mut margin = if is_endless {
            FIRST_MARGIN
        } else {
            Region::FAR
        };
        loop {
            let space = self.fenced(margin);
            let is_whole = !is_endless || space.board == self.board;
            let longest = if is_whole {
                u64::MAX
            } else {
                distance + 2 * margin as u64
            };
            let cost_map = self.cost_map(&space, budget)?;
            let routes = cost_map.map_or(Ok(Vec::new()), |cost_map| {
                cost_map.list(wanted, longest, budget)
            })?;
            if is_whole || routes.len() == wanted {
                return Ok(routes);
            }
            margin *= 2;
        }
    }
}

impl Solver {
    /// Counts or lists the optimal routes from one cell to another. See [`Tally`].
    ///
    /// # Errors
    /// As for [`Solver::sum`], or the cells are too far apart, or the work met the solver's limits.
    pub fn optima(&self, from: Cell, to: Cell, tally: &Tally) -> Result<Optima, SolveError> {
        let budget = &mut self.budget();
        self.optima_beside(self.route_on(from, to, budget)?, from, tally, budget)
    }

    /// `best` is this solver's optimal answer from the cell `from`.
    pub(crate) fn optima_beside(
        &self,
        best: Answer,
        from: Cell,
        tally: &Tally,
        budget: &mut Budget,
    ) -> Result<Optima, SolveError> {
        let (travel, board) = (
            self.rules.travel(from, best.end_cell),
            self.rules.board_from(best.end_cell),
        );
        let solved = AnsweredQuery {
            model: &self.model,
            estimator: Estimator::new(
                Heuristic::ClosedForm,
                &self.model,
                &self.forms,
                travel,
                board,
                budget,
            )?,
            board,
            start: -travel,
            is_exact: self.never_searches(),
            best,
        };
        let is_counted = tally.count && !solved.rocks_for_free();
        Tally {
            count: is_counted,
            ..*tally
        }
        .check_size(solved.between_ends(), travel.distance())?;
        let mut take = || {
            let count = tally
                .count
                .then(|| solved.count(tally.modulo, budget))
                .transpose()?;
            let routes = tally
                .list
                .map(|wanted| solved.list(wanted, budget))
                .transpose()?;
            Ok(Optima {
                chosen_starts: None,
                count,
                routes,
            })
        };
        take().map_err(|limit| Unfinished::new(limit).after(budget.spent()).into())
    }
}

impl Tally {
    fn check_size(&self, between_ends: Region, distance: u64) -> Result<(), SolveError> {
        let limit = if self.count && between_ends.area() > MAX_COUNTED_CELLS {
            "routes are counted across at most 2^24 cells, as in 4,096 x 4,096"
        } else if self.count && self.modulo.is_none() && distance > MAX_EXACTLY_COUNTED_DISTANCE {
            "without a modulus, routes are counted over a distance of at most 100,000"
        } else if self.list.is_some() && distance > MAX_LISTED_DISTANCE {
            "routes are listed over a distance of at most 2^24"
        } else {
            return Ok(());
        };
        Err(Unfinished::new(Limit::Size).fixed(limit).into())
    }
}
