//! A space together with a flood of its board, which makes its estimate exact.

use super::{Flood, Grid, ToGo, Wanted};
use crate::Move;
use crate::search::{Budget, Limit};
use crate::solve::conclusion::Conclusion;
use crate::solve::space::{BoardSpace, Exact, Space, Stance};

/// The space's states must be just a cell and a pose.
pub(crate) struct Flooded<'a, S, G> {
    space: &'a S,
    flood: Flood<G>,
}

impl<'a, S: BoardSpace, G: Grid> Flooded<'a, S, G> {
    /// Nothing is flooded yet.
    pub(crate) fn new(space: &'a S, grid: G, wanted: Wanted) -> Self {
        Flooded {
            space,
            flood: Flood::new(grid, wanted),
        }
    }

    /// Floods as far as the optimal routes from the start need.
    pub(crate) fn settle(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        let Stance { at, pose, .. } = self.space.stance(&self.start());
        self.flood.settle(at, pose, budget)?;
        budget.reserve(self.flood.bytes())
    }

    /// An optimal route from a start that is no end, and that the die may roll on from.
    pub(crate) fn into_route(mut self, budget: &mut Budget) -> Conclusion {
        let Stance { at, pose, .. } = self.space.stance(&self.start());
        match self.flood.settle(at, pose, budget) {
            Ok(()) => self
                .flood
                .route(at, pose)
                .map_or(Conclusion::NoRoute, Conclusion::Optimal),
            Err(limit) => Conclusion::Stopped {
                limit,
                least_cost: self.flood.least_cost(at, pose),
            },
        }
    }

    #[inline]
    fn to_go(&self, state: &S::State) -> Option<ToGo> {
        let Stance { at, pose, is_fresh } = self.space.stance(state);
        if self.is_end(state) {
            Some(ToGo::NOTHING)
        } else if is_fresh {
            self.flood.rolling_on(at, pose)
        } else {
            self.flood
                .to_go(at, pose)
                .filter(|_| self.space.model().may_roll_on(pose))
        }
    }
}

impl<S: BoardSpace, G: Grid> Space for Flooded<'_, S, G> {
    type State = S::State;

    fn start(&self) -> S::State {
        self.space.start()
    }

    #[inline]
    fn step(&self, state: &S::State, roll: Move) -> Option<S::State> {
        self.space.step(state, roll)
    }

    fn cost(&self, state: &S::State) -> u64 {
        self.space.cost(state)
    }

    fn is_end(&self, state: &S::State) -> bool {
        self.space.is_end(state)
    }

    #[inline]
    fn estimate(&self, state: &S::State) -> Option<u128> {
        Some(self.to_go(state)?.cost)
    }

    fn is_monotone(&self) -> bool {
        self.space.is_monotone()
    }
}

impl<S: BoardSpace, G: Grid> Exact for Flooded<'_, S, G> {
    fn fewest_rolls(&self, state: &S::State) -> u64 {
        self.to_go(state).map_or(0, |to_go| to_go.rolls.into())
    }
}
