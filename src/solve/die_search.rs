//! A die on a terrain, as a problem for the search kernel. Boards and mazes both use it.

use super::estimate::Estimator;
use super::flood::Patience;
use super::{Found, Method, SolveError, Unfinished};
use crate::Move;
use crate::die::{CostModel, Heading, Offset, Pose, Region};
use crate::search::{Algorithm, Cost, Limit, Limits, Outcome, Problem, Searcher, narrow};
use std::marker::PhantomData;

/// The cells under the die, measured from the goal.
pub(crate) trait Terrain {
    /// What a cell multiplies its fee by, or `None` if it is blocked. The cell is inside the
    /// search's board.
    fn weight(&self, at: Offset) -> Option<u32>;
    fn lightest(&self) -> u32;
    fn heaviest(&self) -> u32;
}

/// Every cell is open and weighs 1.
pub(crate) struct OpenTerrain;

impl Terrain for OpenTerrain {
    #[inline]
    fn weight(&self, _: Offset) -> Option<u32> {
        Some(1)
    }

    fn lightest(&self) -> u32 {
        1
    }

    fn heaviest(&self) -> u32 {
        1
    }
}

/// One search: from `start`, measured from the goal, without leaving `board`.
pub(crate) struct DieSearch<'a, F> {
    pub(crate) model: &'a CostModel,
    pub(crate) terrain: F,
    pub(crate) estimator: Estimator<'a>,
    pub(crate) board: Region,
    pub(crate) start: Offset,
}

/// The store holds fewer than 2^31 states, so a search that starts within this of the goal stays
/// within `i32`.
const MAX_START_DISTANCE: u64 = 1 << 28;

/// The least memory that one more roll of distance takes: a record, a slot and a move.
const BYTES_EACH_ROLL: u64 = 32;

impl<F: Terrain> DieSearch<'_, F> {
    /// Searches. `dead_end` is the reason to give if there is no route. [`Limit::Observer`] means
    /// that `patience` ran out.
    pub(crate) fn solve(
        &self,
        algorithm: Algorithm,
        patience: Patience,
        limits: &Limits,
        dead_end: &str,
    ) -> Result<Found, SolveError> {
        if self.start.distance() > MAX_START_DISTANCE {
            return Err(Unfinished::new(Limit::Memory)
                .fixed("no search can hold a route of more than 2^28 rolls")
                .into());
        }
        if self.start.distance() > limits.bytes as u64 / BYTES_EACH_ROLL {
            return Err(SolveError::from(Limit::Memory));
        }
        match self.solve_in::<u64>(algorithm, patience, limits, dead_end) {
            Err(SolveError::Unfinished(stop)) if stop.limit() == Limit::Overflow => {
                self.solve_in::<u128>(algorithm, patience, limits, dead_end)
            }
            result => result,
        }
    }

    /// The sum that the estimator promises at the start.
    pub(crate) fn bound(&self) -> Option<u128> {
        let problem = Prepared::<F, u128>::new(self);
        problem
            .heuristic(&problem.start())
            .map(|cost| problem.sum(cost))
    }

    fn solve_in<C: Cost>(
        &self,
        algorithm: Algorithm,
        patience: Patience,
        limits: &Limits,
        dead_end: &str,
    ) -> Result<Found, SolveError> {
        let problem = Prepared::<F, C>::new(self);
        let report =
            Searcher::new().run_observed(&problem, algorithm, limits, patience.observing(&problem));
        let sum = |cost: C| problem.sum(cost.into());
        match report.outcome {
            Outcome::Found(found) => {
                let (route, optimal) = (found.actions.into_iter().collect(), found.optimal);
                Ok(Found {
                    sum: sum(found.cost),
                    route,
                    method: Method::Search,
                    optimal,
                    stats: Some(report.stats),
                })
            }
            Outcome::Exhausted => Err(SolveError::no_route(dead_end, Some(report.stats))),
            Outcome::LimitReached(limit) => {
                let bound = Some(sum(report
                    .lower_bound
                    .max(problem.heuristic(&problem.start()).unwrap_or(C::ZERO))));
                let (lower_bound, upper_bound) = if problem.ceiling.is_some() {
                    (None, bound)
                } else {
                    (bound, None)
                };
                Err(Unfinished::new(limit)
                    .between(lower_bound, upper_bound)
                    .after(report.stats)
                    .into())
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct DieState {
    north: i32,
    east: i32,
    pose: Pose,
}

impl DieState {
    #[inline]
    fn at(self) -> Offset {
        Offset::new(self.north.into(), self.east.into())
    }
}

/// Where a roll may be made.
#[derive(Clone, Copy, PartialEq)]
enum Legal {
    Nowhere,
    OntoGoal,
    Anywhere,
}

/// A [`DieSearch`] with everything worked out that the inner loop needs.
struct Prepared<'a, F, C> {
    task: &'a DieSearch<'a, F>,
    board: Region,
    /// By pose and move.
    legal: [[Legal; 4]; Pose::COUNT],
    fees: [u64; Pose::COUNT],
    /// When maximizing, the most that any roll adds.
    ceiling: Option<u64>,
    /// The estimator knows nothing of weights. No roll costs less than its estimate times this.
    scale: u32,
    /// States are numbered by tiles of 4 x 4 cells, so that neighbours share a page.
    tiles_across: usize,
    keeps_to_diagonal: bool,
    cost: PhantomData<C>,
}

impl<'a, F: Terrain, C: Cost> Prepared<'a, F, C> {
    fn new(task: &'a DieSearch<'a, F>) -> Self {
        let DieSearch {
            model,
            terrain,
            start,
            ..
        } = task;
        let board = if model.monotone {
            Region::point(Offset::ZERO).including(*start)
        } else {
            task.board
        };
        let (mut legal, mut fees) = ([[Legal::Nowhere; 4]; Pose::COUNT], [0; Pose::COUNT]);
        for pose in Pose::all() {
            let toward = |roll: Move| !model.monotone || Heading::of(-*start).permits(roll);
            legal[pose.index()] = Move::ALL.map(|roll| match pose.rolled(roll) {
                _ if !toward(roll) => Legal::Nowhere,
                next if model.allowed.contains(next) => Legal::Anywhere,
                next if model.allowed_last.contains(next) && model.ends.contains(next) => {
                    Legal::OntoGoal
                }
                _ => Legal::Nowhere,
            });
            fees[pose.index()] = model.fee(pose);
        }
        let ceiling = model
            .ceiling
            .map(|ceiling| ceiling * u64::from(terrain.heaviest()));
        let scale = if ceiling.is_some() {
            terrain.heaviest()
        } else {
            terrain.lightest()
        };
        Prepared {
            task,
            board,
            legal,
            fees,
            ceiling,
            scale,
            tiles_across: board.width().div_ceil(4) as usize,
            keeps_to_diagonal: matches!(task.estimator, Estimator::Table(_) | Estimator::Form(_)),
            cost: PhantomData,
        }
    }

    /// The user's sum for a route whose rolls cost `cost`.
    fn sum(&self, cost: u128) -> u128 {
        let DieSearch {
            model,
            terrain,
            start,
            ..
        } = self.task;
        let most = self
            .ceiling
            .map(|ceiling| u128::from(ceiling) * u128::from(start.distance()));
        let start_fee = model.start_fee() * u64::from(terrain.weight(*start).unwrap_or(0));
        u128::from(start_fee) + most.map_or(cost, |most| most.saturating_sub(cost))
    }
}

impl<F: Terrain, C: Cost> Problem for Prepared<'_, F, C> {
    type State = DieState;
    type Action = Move;
    type Cost = C;

    fn start(&self) -> DieState {
        DieState {
            north: self.task.start.north as i32,
            east: self.task.start.east as i32,
            pose: self.task.model.start,
        }
    }

    #[inline(always)]
    fn actions(&self, state: &DieState, mut offer: impl FnMut(Move)) {
        // Under an exact estimator, routes tie in droves, and the last roll offered is tried first.
        // Closing the longer gap first keeps the die on the diagonal, where a wall leaves it the
        // most other ways.
        let vertical_last = self.keeps_to_diagonal && state.north.abs() > state.east.abs();
        let first = if vertical_last { Move::Left } else { Move::Up } as usize;
        for turn in 0..Move::ALL.len() {
            let roll = Move::ALL[(first + turn) % Move::ALL.len()];
            let next = state.at() + Offset::of(roll);
            let legal = self.legal[state.pose.index()][roll as usize];
            if (legal == Legal::Anywhere || (legal == Legal::OntoGoal && next == Offset::ZERO))
                && self.board.contains(next)
                && self.task.terrain.weight(next).is_some()
            {
                offer(roll);
            }
        }
    }

    #[inline]
    fn result(&self, state: &DieState, roll: Move) -> DieState {
        let step = Offset::of(roll);
        DieState {
            north: state.north + step.north as i32,
            east: state.east + step.east as i32,
            pose: state.pose.rolled(roll),
        }
    }

    #[inline]
    fn cost(&self, _: &DieState, _: Move, next: &DieState) -> C {
        let fee = self.fees[next.pose.index()]
            * u64::from(self.task.terrain.weight(next.at()).unwrap_or(0));
        narrow(self.ceiling.map_or(fee, |ceiling| ceiling - fee).into())
    }

    #[inline]
    fn is_goal(&self, state: &DieState) -> bool {
        state.at() == Offset::ZERO && self.task.model.ends.contains(state.pose)
    }

    #[inline(always)]
    fn heuristic(&self, state: &DieState) -> Option<C> {
        Some(narrow(
            self.task.estimator.estimate(state.at(), state.pose)? * u128::from(self.scale),
        ))
    }

    fn costs_are_uniform(&self) -> bool {
        let DieSearch { model, terrain, .. } = self.task;
        let weighed = |pose: Pose| {
            [terrain.lightest(), terrain.heaviest()]
                .map(|weight| model.fee(pose) * u64::from(weight))
        };
        let fees = model.allowed_last.iter().flat_map(weighed);
        fees.clone().min() == fees.max()
    }

    fn state_count(&self) -> Option<usize> {
        let tiles = self
            .tiles_across
            .checked_mul(usize::try_from(self.board.height().div_ceil(4)).ok()?)?;
        tiles.checked_mul(16 * Pose::COUNT / 2)
    }

    #[inline]
    fn state_number(&self, state: &DieState) -> usize {
        let from_corner = state.at() - self.board.low;
        let (row, col) = (from_corner.north as usize, from_corner.east as usize);
        let (tile, within_tile) = (row / 4 * self.tiles_across + col / 4, row % 4 * 4 + col % 4);
        let cell = tile * 16 + within_tile;
        cell * (Pose::COUNT / 2) + state.pose.index() / 2
    }
}
