//! A game whose rules are all fixed, as a grid to flood. The flood then knows the exact cost to go,
//! for a route, a count or hints.

use super::{Game, State};
use crate::Move;
use crate::die::{CostModel, Offset, PoseSet, Region};
use crate::search::{Budget, Limit};
use crate::solve::flood::{Flood, Grid, ToGo, Wanted};
use crate::solve::optima::{Exact, Space};
use std::ops::RangeInclusive;

impl Grid for &Game<'_> {
    fn model(&self) -> &CostModel {
        &self.model
    }

    fn region(&self) -> Region {
        self.maze.region()
    }

    #[inline]
    fn has_odd_poses(&self, at: Offset) -> bool {
        self.has_odd_corner != at.is_odd()
    }

    #[inline]
    fn weight(&self, at: Offset) -> u32 {
        self.weight_at(at)
    }

    fn weights(&self) -> RangeInclusive<u32> {
        if self.is_weighted {
            self.maze.lightest..=self.maze.heaviest
        } else {
            1..=1
        }
    }

    #[inline(always)]
    fn entering(&self, at: Offset, roll: Move) -> PoseSet {
        let (floor, model) = (&self.floor, &self.model);
        let cell = floor.number(at);
        let may_end = if floor.is_goal(cell) {
            model.ends
        } else {
            PoseSet::NONE
        };
        floor.entering(cell, roll).and(model.allowed.or(may_end))
    }

    fn ends(&self) -> impl Iterator<Item = (Offset, PoseSet)> {
        self.floor.goals().map(|goal| (goal, self.model.ends))
    }
}

pub(in crate::maze) struct Flooded<'a> {
    game: &'a Game<'a>,
    flood: Flood<&'a Game<'a>>,
    start: State,
}

impl<'a> Flooded<'a> {
    /// Nothing is flooded yet. The game must not track progress.
    pub(in crate::maze) fn new(game: &'a Game<'a>, start: State, wanted: Wanted) -> Flooded<'a> {
        Flooded {
            game,
            flood: Flood::new(game, wanted),
            start,
        }
    }

    fn place(&self, state: &State) -> Offset {
        self.game.floor.offset(state.cell)
    }

    /// Floods as far as the optimal routes from the start need.
    pub(in crate::maze) fn settle(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        self.flood
            .settle(self.place(&self.start), self.start.pose, budget)?;
        budget.reserve(self.flood.bytes())
    }

    pub(in crate::maze) fn finish(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        self.flood.until(|_| false, budget)?;
        budget.reserve(self.flood.bytes())
    }

    /// An optimal route from a start that is neither an end nor a dead end by its pose.
    pub(in crate::maze) fn route(&self) -> Option<(Vec<Move>, u128)> {
        self.flood.route(self.place(&self.start), self.start.pose)
    }

    /// A lower bound on the cost of that route.
    pub(in crate::maze) fn least_cost(&self) -> u128 {
        self.flood
            .least_cost(self.place(&self.start), self.start.pose)
    }

    #[inline]
    pub(in crate::maze) fn to_go(&self, state: &State) -> Option<ToGo> {
        match state {
            _ if self.game.is_end(state) => Some(ToGo::NOTHING),
            State { is_fresh: true, .. } => self.flood.rolling_on(self.place(state), state.pose),
            _ if self.game.model.allowed.contains(state.pose) => {
                self.flood.to_go(self.place(state), state.pose)
            }
            _ => None,
        }
    }
}

impl Space for Flooded<'_> {
    type State = State;

    fn start(&self) -> State {
        self.start
    }

    #[inline]
    fn step(&self, state: &State, roll: Move) -> Option<State> {
        self.game.roll(state, roll).ok()
    }

    fn cost(&self, state: &State) -> u64 {
        self.game.cost(state)
    }

    fn is_end(&self, state: &State) -> bool {
        self.game.is_end(state)
    }

    #[inline]
    fn estimate(&self, state: &State) -> Option<u128> {
        Some(self.to_go(state)?.cost)
    }

    fn is_monotone(&self) -> bool {
        self.game.model.monotone
    }
}

impl Exact for Flooded<'_> {
    fn fewest_rolls(&self, state: &State) -> u64 {
        self.to_go(state).map_or(0, |to_go| to_go.rolls.into())
    }
}
