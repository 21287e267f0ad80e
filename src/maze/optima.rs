//! Counting and listing a puzzle's optimal routes.

use super::Puzzle;
use super::game::{Game, Guided};
use crate::search::{Budget, Limits};
use crate::solve::optima::Reach;
use crate::{Heuristic, Optima, SolveError, Tally, Unfinished};

impl Puzzle<'_> {
    /// Counts or lists the optimal routes. See [`Tally`].
    ///
    /// # Errors
    /// No route exists, or the work met a limit.
    pub fn optima(&self, tally: &Tally, limits: &Limits) -> Result<Optima, SolveError> {
        let mut budget = Budget::new(limits);
        let game = Game::new(self, &mut budget)?;
        // A flood needs no estimate.
        let heuristic = if game.tracks_progress() {
            Heuristic::ClosedForm
        } else {
            Heuristic::Zero
        };
        let space = Guided::new(self, &game, heuristic, &mut budget)?;
        let optima = space
            .cost_map(Reach::OptimalRoutes, &mut budget)
            .and_then(|cost_map| {
                cost_map
                    .cost()
                    .map(|_| tally.take(&cost_map, &mut budget))
                    .transpose()
            });
        match optima {
            Ok(Some(optima)) => Ok(optima.after(&self.opening)),
            Ok(None) => Err(SolveError::no_route(self.dead_end(), Some(budget.spent()))),
            Err(limit) => Err(Unfinished::new(limit).after(budget.spent()).into()),
        }
    }
}
