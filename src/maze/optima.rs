//! Counting and listing a puzzle's optimal routes.

use super::Puzzle;
use super::game::{Game, LevelSpace};
use crate::search::{Budget, Limit, Limits};
use crate::{Die, Heuristic, Optima, SolveError, Tally, Unfinished};

impl Puzzle<'_> {
    /// Counts or lists the optimal routes. See [`Tally`].
    ///
    /// # Errors
    /// No route exists, or the work met a limit.
    pub fn optima(&self, tally: &Tally, limits: &Limits) -> Result<Optima, SolveError> {
        self.optima_on(tally, &mut Budget::new(limits))
    }

    pub(crate) fn optima_on(
        &self,
        tally: &Tally,
        budget: &mut Budget,
    ) -> Result<Optima, SolveError> {
        let game = Game::for_search(self, budget)?;
        // A flood needs no estimate.
        let heuristic = if !game.has_fixed_rules() {
            Heuristic::ClosedForm
        } else {
            Heuristic::Zero
        };
        let space = LevelSpace::new(self, &game, heuristic, budget)?;
        let optima = space
            .cost_map(self.optimum.get().copied().flatten(), budget)
            .and_then(|cost_map| {
                cost_map
                    .cost()
                    .map(|_| tally.take(&cost_map, budget))
                    .transpose()
            });
        match game.judged_every_roll().and(optima) {
            Ok(Some(optima)) => Ok(self.with_starts(&game, optima.after(&self.opening), budget)?),
            Ok(None) => Err(SolveError::no_route(self.dead_end(), Some(budget.spent()))),
            Err(limit) => Err(Unfinished::new(limit).after(budget.spent()).into()),
        }
    }

    /// A route is listed once for each start that it is optimal from.
    fn with_starts(
        &self,
        game: &Game<'_>,
        mut optima: Optima,
        budget: &Budget,
    ) -> Result<Optima, Limit> {
        let Some(routes) = optima.routes().filter(|_| game.is_any_start) else {
            return Ok(optima);
        };
        let mut starts: Vec<Die> = Vec::new();
        for repeats in routes.chunk_by(PartialEq::eq) {
            let plays = game.best_plays(&repeats[0], budget)?;
            starts.extend(
                plays
                    .iter()
                    .take(repeats.len())
                    .map(|played| self.rules.die.in_pose(played.start)),
            );
        }
        optima.chosen_starts = Some(starts);
        Ok(optima)
    }
}
