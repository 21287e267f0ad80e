//! A game with its guide, from where the opening moves have left it, as a space to search.

use super::guide::Guide;
use super::legs::Leg;
use super::{Game, Played, State};
use crate::die::{CostModel, Offset, Pose};
use crate::maze::Puzzle;
use crate::search::{Budget, Limit};
use crate::solve::optima::{CostMap, Reach};
use crate::solve::space::{BoardSpace, Space, Stance};
use crate::{Heuristic, Move};

pub(in crate::maze) struct Guided<'a> {
    pub(super) game: &'a Game<'a>,
    guide: Guide<'a>,
    opening: Played,
    /// The length of a whole route. It matters only when maximizing, and all are then as long.
    rolls: u64,
}

impl<'a> Guided<'a> {
    pub(in crate::maze) fn new(
        puzzle: &'a Puzzle<'_>,
        game: &'a Game<'a>,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let rolls = match game.to_tour.count_ones() {
            0 => (puzzle.offset(puzzle.to()) - puzzle.start).distance(),
            cells => u64::from(cells) - 1,
        };
        Ok(Guided {
            game,
            opening: game.play(&puzzle.opening, budget)?,
            guide: Guide::new(puzzle, game, heuristic, budget)?,
            rolls,
        })
    }

    pub(in crate::maze) fn cost_map(
        &self,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<CostMap<'_, Self, Leg<'a>>, Limit> {
        let grid = (!self.game.tracks_progress()).then(|| Leg::to_goal(self.game));
        CostMap::new(self, grid, reach, budget)
    }
}

impl Space for Guided<'_> {
    type State = State;

    fn start(&self) -> State {
        self.opening.state
    }

    #[inline]
    fn step(&self, state: &State, roll: Move) -> Option<State> {
        self.game.roll(state, roll).ok()
    }

    #[inline]
    fn cost(&self, state: &State) -> u64 {
        self.game.cost(state)
    }

    #[inline]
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

impl BoardSpace for Guided<'_> {
    fn model(&self) -> &CostModel {
        &self.game.model
    }

    #[inline]
    fn stance(&self, state: &State) -> Stance {
        Stance {
            at: self.game.floor.offset(state.cell),
            pose: state.pose,
            is_fresh: state.is_fresh,
        }
    }

    fn sum(&self, cost: u128) -> u128 {
        let rolls = self.rolls.saturating_sub(self.opening.rolls as u64);
        self.opening.sum + self.game.fees_for(cost, rolls)
    }

    #[inline]
    fn gap(&self, state: &State) -> Offset {
        self.guide.gap(self.game, state)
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
