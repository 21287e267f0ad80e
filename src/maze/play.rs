//! Playing given moves in a puzzle.

use super::Puzzle;
use super::game::{Game, Played};
use crate::route::{Course, DieAt, Walker};
use crate::search::Budget;
use crate::solve::uninterrupted;
use crate::{InputError, Replay, Route, SolveError, Trace};

/// The sum of so many rolls fits in 128 bits, even on the heaviest cells.
const MAX_PLAYED_ROLLS: u128 = 10u128.pow(18);
/// A trace holds the weight of each roll's cell.
const MAX_TRACED_ROLLS: u128 = 100_000_000;
/// Where the rolls alone do not tell, it holds every step.
const MAX_LISTED_ROLLS: u128 = 10_000_000;

fn check_length(route: &Route, most: u128) -> Result<(), InputError> {
    if route.len() > most {
        return Err(InputError::new(format!(
            "{} rolls are past a maze's limit of {most}",
            route.len()
        )));
    }
    Ok(())
}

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
    pub fn after(self, moves: &Route) -> Result<Puzzle<'a>, InputError> {
        uninterrupted(|budget| self.opened_by(moves, budget))
    }

    pub(crate) fn opened_by(
        mut self,
        moves: &Route,
        budget: &mut Budget,
    ) -> Result<Puzzle<'a>, SolveError> {
        match self.legal_replay(moves, budget) {
            Ok(_) => (self.opening, self.optimum) = (moves.clone(), Default::default()),
            Err(SolveError::Input(error)) => return Err(error.for_setting("after").into()),
            Err(stopped) => return Err(stopped),
        }
        Ok(self)
    }

    /// Replays a route from the start, as far as it is legal. It is finished if it meets every aim,
    /// so that the level is won. Under `any-start` it is played from the pose that suits it best: one
    /// where it finishes with the best sum, or else one where it is legal for longest.
    ///
    /// # Errors
    /// The route has more than 10^18 rolls.
    pub fn replay(&self, route: &Route) -> Result<Replay, InputError> {
        let (game, played) = uninterrupted(|budget| self.play(route, budget))?;
        Ok(self.replay_of(&game, played))
    }

    /// Like [`Puzzle::replay`], with every step on the way. The route must be legal, but need not
    /// be finished.
    ///
    /// # Errors
    /// The route breaks a rule, enters a blocked cell, leaves the maze, or has more than 100
    /// million rolls; or more than 10 million, where there are tiles or any start.
    pub fn trace<'r>(&'r self, route: &'r Route) -> Result<Trace<'r>, InputError> {
        check_length(route, MAX_TRACED_ROLLS)?;
        let replay = uninterrupted(|budget| self.legal_replay(route, budget))?;
        let course = match self.follows_from_rolls() {
            true => Course::Weighted(self.weights_along(route)),
            false => Course::Listed(uninterrupted(|budget| self.steps_along(route, budget))?),
        };
        Ok(Trace::new(
            &self.rules,
            self.model.clone(),
            self.from(),
            route,
            replay,
            course,
        ))
    }

    fn weights_along(&self, route: &Route) -> Vec<u32> {
        let weight = |step: DieAt| self.weight(self.start + step.at).unwrap_or(0);
        let steps = Walker::steps(&self.model, route).take_while(|_| self.maze.is_weighted());
        steps.map(weight).collect()
    }

    /// The die at rest after each roll of a legal route, measured from the start.
    fn steps_along(&self, route: &Route, budget: &mut Budget) -> Result<Vec<DieAt>, SolveError> {
        check_length(route, MAX_LISTED_ROLLS)?;
        let (game, played) = self.play(route, budget)?;
        let steps = game.steps(played.start, route);
        Ok(steps
            .map(|(die, _)| DieAt {
                at: die.at - self.start,
                ..die
            })
            .collect())
    }

    /// Whether a route from the start meets every aim, so that the level is won.
    ///
    /// # Errors
    /// As for [`Puzzle::replay`], or a roll is illegal.
    pub fn is_finished_by(&self, route: &Route) -> Result<bool, InputError> {
        Ok(uninterrupted(|budget| self.legal_replay(route, budget))?.is_finished)
    }

    fn legal_replay(&self, route: &Route, budget: &mut Budget) -> Result<Replay, SolveError> {
        let (game, played) = self.play(route, budget)?;
        Ok(self.replay_of(&game, game.legal(self, played)?))
    }

    pub(super) fn play(
        &self,
        route: &Route,
        budget: &mut Budget,
    ) -> Result<(Game<'a>, Played), SolveError> {
        check_length(route, MAX_PLAYED_ROLLS)?;
        let game = Game::new(self, budget)?;
        let played = game.play(route, budget)?;
        Ok((game, played))
    }

    pub(super) fn replay_of(&self, game: &Game<'_>, played: Played) -> Replay {
        Replay {
            sum: played.sum,
            rolls: played.rolls,
            end_cell: self.cell(game.move_table.offset(played.state.cell)),
            end_die: self.rules.die.in_pose(played.state.pose),
            chosen_start: game
                .is_any_start
                .then(|| self.rules.die.in_pose(played.start)),
            is_legal: played.is_legal(),
            is_finished: game.is_won(&played),
        }
    }
}
