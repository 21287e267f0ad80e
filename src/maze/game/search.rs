//! A game with its guide, as a problem for the search kernel and a space for counting.

use super::{Game, Guide, State};
use crate::Move;
use crate::die::Pose;
use crate::search::{Cost, Problem, narrow};
use crate::solve::optima::Space;
use std::marker::PhantomData;

/// `C` is what the kernel counts costs in.
pub(in crate::maze) struct Guided<'a, C = u128> {
    game: &'a Game<'a>,
    guide: &'a Guide<'a>,
    start: State,
    cost: PhantomData<C>,
}

impl<'a, C: Cost> Guided<'a, C> {
    pub(in crate::maze) fn new(game: &'a Game<'a>, guide: &'a Guide<'a>, start: State) -> Self {
        Guided {
            game,
            guide,
            start,
            cost: PhantomData,
        }
    }
}

impl<C: Cost> Problem for Guided<'_, C> {
    type State = State;
    type Action = Move;
    type Cost = C;

    fn start(&self) -> State {
        self.start
    }

    #[inline]
    fn actions(&self, state: &State, offer: impl FnMut(Move)) {
        Move::ALL
            .into_iter()
            .filter(|&roll| self.game.roll(state, roll).is_ok())
            .for_each(offer);
    }

    #[inline]
    fn result(&self, state: &State, roll: Move) -> State {
        self.game.roll(state, roll).unwrap_or(*state)
    }

    #[inline]
    fn cost(&self, _: &State, _: Move, next: &State) -> C {
        narrow(self.game.cost(next).into())
    }

    #[inline]
    fn is_goal(&self, state: &State) -> bool {
        self.game.is_end(state)
    }

    #[inline]
    fn heuristic(&self, state: &State) -> Option<C> {
        self.guide.estimate(self.game, state).map(narrow)
    }

    fn costs_are_uniform(&self) -> bool {
        self.game.is_uniform()
    }

    /// Tours and paint have too many states to number.
    fn state_count(&self) -> Option<usize> {
        let game = self.game;
        let count =
            (usize::from(game.all_stops()) + 1).checked_mul(game.floor.len() * Pose::COUNT / 2);
        count.filter(|_| game.to_tour == 0 && !game.has_paint)
    }

    #[inline]
    fn state_number(&self, state: &State) -> usize {
        if state.is_fresh {
            return usize::MAX;
        }
        let cell = usize::from(state.stops)
            .saturating_mul(self.game.floor.len())
            .saturating_add(state.cell as usize);
        cell.saturating_mul(Pose::COUNT / 2)
            .saturating_add(state.pose.index() / 2)
    }
}

impl Space for Guided<'_> {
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
        self.guide.estimate(self.game, state)
    }

    fn is_monotone(&self) -> bool {
        self.game.model.monotone
    }
}
