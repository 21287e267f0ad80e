//! The optimal routes between two cells of a board with no obstacles.

use super::{Exact, Graph, Optima, Reach, Space, Tally, count, list};
use crate::die::{CostModel, Offset, Pose, Region};
use crate::search::{Budget, Limit};
use crate::solve::Estimator;
use crate::{Cell, Heuristic, Move, Route, SolveError, Solver, Unfinished};
use std::num::NonZeroU64;

const MAX_COUNTED_CELLS: u128 = 1 << 24;

/// An exact count has about a digit for each roll, and is added up at every one of them.
const MAX_EXACTLY_COUNTED_DISTANCE: u64 = 100_000;

const MAX_LISTED_DISTANCE: u64 = 1 << 24;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Measured from the goal.
    at: Offset,
    pose: Pose,
    /// Only a route's last roll may lead here.
    is_last: bool,
}

#[derive(Clone, Copy)]
struct OpenBoard<'a> {
    model: &'a CostModel,
    estimator: &'a Estimator<'a>,
    board: Region,
    start: Offset,
}

impl Space for OpenBoard<'_> {
    type State = State;

    fn start(&self) -> State {
        State {
            at: self.start,
            pose: self.model.start,
            is_last: false,
        }
    }

    #[inline]
    fn step(&self, state: &State, roll: Move) -> Option<State> {
        let (at, pose) = (state.at + Offset::of(roll), state.pose.rolled(roll));
        let is_legal = !state.is_last
            && self.model.allowed_last.contains(pose)
            && self.board.contains(at)
            && (!self.model.monotone || at.distance() < state.at.distance());
        is_legal.then(|| State {
            at,
            pose,
            is_last: !self.model.allowed.contains(pose),
        })
    }

    fn cost(&self, state: &State) -> u64 {
        self.model.cost(state.pose)
    }

    fn is_end(&self, state: &State) -> bool {
        state.at == Offset::ZERO && self.model.ends.contains(state.pose)
    }

    #[inline]
    fn estimate(&self, state: &State) -> Option<u128> {
        if state.is_last {
            self.is_end(state).then_some(0)
        } else {
            self.estimator.estimate(state.at, state.pose)
        }
    }

    fn is_monotone(&self) -> bool {
        self.model.monotone
    }
}

/// This holds only where the solver never searches.
impl Exact for OpenBoard<'_> {
    fn fewest_rolls(&self, state: &State) -> u64 {
        state.at.distance()
    }
}

impl OpenBoard<'_> {
    fn between_ends(&self) -> Region {
        Region::point(Offset::ZERO).including(self.start)
    }

    fn list(&self, wanted: usize, budget: &mut Budget) -> Result<Vec<Route>, Limit> {
        // Routes that only roll toward the target come first, and are found without a graph.
        let direct = list::first(self, wanted, self.start.distance(), budget)?;
        if direct.len() == wanted || self.model.monotone {
            return Ok(direct);
        }
        if !count::count(self, Some(NonZeroU64::MIN), budget)?.is_infinite() {
            return list::first(
                &Graph::new(self, Reach::OptimalRoutes, budget)?,
                wanted,
                u64::MAX,
                budget,
            );
        }
        // Free cycles may lead on without end, so fence them in. A route that passes the fence is
        // longer than any that is listed.
        let mut margin: i64 = 4;
        loop {
            let fenced = OpenBoard {
                board: self.between_ends().grown(margin).within(self.board),
                ..*self
            };
            let graph = Graph::new(&fenced, Reach::OptimalRoutes, budget)?;
            if graph.estimate(&graph.start()) == self.estimate(&self.start()) {
                let routes = list::first(
                    &graph,
                    wanted,
                    self.start.distance() + 2 * margin as u64,
                    budget,
                )?;
                if routes.len() == wanted {
                    return Ok(routes);
                }
            }
            margin *= 2;
        }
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

impl Solver {
    /// Counts or lists the optimal routes from one cell to another. See [`Tally`].
    ///
    /// # Errors
    /// As for [`Solver::sum`], or the cells are too far apart, or the work met the solver's limits.
    pub fn optima(&self, from: Cell, to: Cell, tally: &Tally) -> Result<Optima, SolveError> {
        let mut budget = Budget::new(&self.limits);
        self.sum(from, to)?;
        let (travel, board) = (self.rules.travel(from, to), self.rules.board_from(to));
        let estimator = Estimator::new(
            Heuristic::ClosedForm,
            &self.model,
            &self.forms,
            travel,
            board,
            &self.limits,
        )?;
        let space = OpenBoard {
            model: &self.model,
            estimator: &estimator,
            board,
            start: -travel,
        };
        tally.check_size(space.between_ends(), travel.distance())?;
        let mut take = || {
            if !self.never_searches() {
                return tally.take(
                    &Graph::new(&space, Reach::OptimalRoutes, &mut budget)?,
                    &mut budget,
                );
            }
            let counted = Tally {
                list: None,
                ..*tally
            }
            .take(&space, &mut budget)?;
            let routes = tally
                .list
                .map(|wanted| space.list(wanted, &mut budget))
                .transpose()?;
            Ok(Optima { routes, ..counted })
        };
        take().map_err(|limit| Unfinished::new(limit).after(budget.spent()).into())
    }
}
