//! Playing given moves in a puzzle.

use super::{Puzzle, game::Game};
use crate::{InputError, Route, Trace};

impl<'a> Puzzle<'a> {
    /// The puzzle once `moves` have been played. Its answers are whole routes that begin with them.
    ///
    /// ```
    /// let maze: diepath::maze::Maze = "S.\n.G".parse()?;
    /// let hint = maze.puzzle(&Default::default())?.after(&"R".parse()?)?.solve()?;
    /// assert_eq!(hint.route().to_string(), "RD");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A roll is illegal; the error names it.
    pub fn after(mut self, moves: &Route) -> Result<Puzzle<'a>, InputError> {
        Game::new(&self)
            .play(&self, moves)
            .map_err(|error| error.for_setting("after"))?;
        self.opening = moves.clone();
        Ok(self)
    }

    /// Replays a route from the start, with the maze's weights. It need not end on the goal.
    ///
    /// # Errors
    /// The route breaks a rule, enters a blocked cell, leaves the maze, or has more than 100
    /// million rolls.
    pub fn trace<'r>(&'r self, route: &'r Route) -> Result<Trace<'r>, InputError> {
        Game::new(self).play(self, route)?;
        let weights = self
            .cells(route)
            .map(|at| self.weight(at).unwrap_or(0))
            .collect();
        Ok(self.rules.trace(self.from(), route)?.weighted(weights))
    }

    /// Whether a route from the start meets every aim, so that the level is won.
    ///
    /// # Errors
    /// As for [`Puzzle::trace`].
    pub fn is_finished_by(&self, route: &Route) -> Result<bool, InputError> {
        let game = Game::new(self);
        Ok(game.is_end(&game.play(self, route)?.state))
    }
}
