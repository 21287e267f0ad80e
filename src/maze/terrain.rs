//! A plain maze as a terrain, which is just the weight of each cell. Nothing is prepared for the
//! cells, so a short route in a large maze is found without a look at the rest.

use super::{Maze, Puzzle};
use crate::Heuristic;
use crate::die::Offset;
use crate::search::{Budget, Limit};
use crate::solve::{DieSpace, Estimator, Terrain};

/// A plain maze as seen from its goal.
pub(super) struct MazeTerrain<'a> {
    maze: &'a Maze,
    goal: Offset,
}

impl Terrain for MazeTerrain<'_> {
    #[inline]
    fn weight(&self, at: Offset) -> Option<u32> {
        self.maze.weight(self.goal + at)
    }

    fn lightest(&self) -> u32 {
        self.maze.lightest
    }

    fn heaviest(&self) -> u32 {
        self.maze.heaviest
    }
}

impl Puzzle<'_> {
    /// Whether its terrain says all that there is to know.
    pub(super) fn is_just_terrain(&self) -> bool {
        self.is_plain() && self.opening.is_empty()
    }

    pub(super) fn estimator(
        &self,
        heuristic: Heuristic,
        budget: &Budget,
    ) -> Result<Estimator<'_>, Limit> {
        let travel = self.goals[0] - self.start;
        Estimator::new(
            heuristic,
            &self.model,
            self.forms(),
            travel,
            self.board(),
            budget,
        )
    }

    pub(super) fn terrain<'e>(
        &'e self,
        estimator: &'e Estimator<'e>,
    ) -> DieSpace<'e, MazeTerrain<'e>> {
        let (maze, goal) = (self.maze, self.goals[0]);
        DieSpace::new(
            &self.model,
            MazeTerrain { maze, goal },
            estimator,
            self.board().shifted(-goal),
            self.start - goal,
        )
    }
}
