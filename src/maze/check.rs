//! Marking a route that someone else has found through a level.

use super::Puzzle;
use super::game::{Game, LevelState};
use super::tiles::Proviso;
use crate::die::spell_named_labels;
use crate::search::{Budget, Limits};
use crate::solve::if_any;
use crate::{Route, RouteCheck, SolveError};

impl Puzzle<'_> {
    /// Judges a whole route from the start: whether it is legal, whether it [wins](RouteCheck::arrives), and how
    /// far it is from the optimum. The level is solved once, however many routes are judged.
    ///
    /// ```
    /// let level: diepath::maze::Level = "pay = 'roll'\ngrid = 'S.G'".parse()?;
    /// let check = level.puzzle()?.check(&"RLRR".parse()?, &Default::default())?;
    /// assert_eq!((check.arrives(), check.sum(), check.optimum()), (true, 4, Some(2)));
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// The route has more than 10^18 rolls, or the work met a limit. A wrong route is no error.
    pub fn check(&self, route: &Route, limits: &Limits) -> Result<RouteCheck, SolveError> {
        self.check_on(route, &mut Budget::new(limits))
    }

    pub(crate) fn check_on(
        &self,
        route: &Route,
        budget: &mut Budget,
    ) -> Result<RouteCheck, SolveError> {
        if !self.opening.is_empty() {
            return self.restarted().check_on(route, budget);
        }
        let optimum = match self.optimum.get() {
            Some(&known) => known,
            None => if_any(budget.step(|budget| self.solve_on(budget)))?.map(|best| best.sum),
        };
        let (game, played) = self.play(route, budget)?;
        let fault = match game.legal(self, played) {
            Err(refusal) => Some(refusal.cause().into()),
            Ok(_) => (!game.is_won(&played))
                .then(|| format!("the route {}", self.shortfall(&game, &played.state))),
        };
        Ok(RouteCheck {
            replay: self.replay_of(&game, played),
            legal_part: route.slice(0, played.rolls),
            first_bad_roll: (!played.is_legal()).then_some(played.rolls + 1),
            fault,
            optimum,
        })
    }

    /// The first aim that a state does not meet.
    fn shortfall(&self, game: &Game<'_>, state: &LevelState) -> String {
        let at = game.move_table.offset(state.cell);
        let untoured = || self.open_cells().count() - game.toured(state).count();
        if let Some(stop) = game.stops_left(state).next() {
            format!("does not make the stop on {}", self.cell(stop))
        } else if let Some(painted) = state.paint.cells(game.frame).next() {
            format!("leaves paint on {}", self.cell(painted))
        } else if self.level_rules.tour && untoured() > 0 {
            format!("leaves out {} of the cells", untoured())
        } else if !game.move_table.is_goal(state.cell) {
            format!("ends on {}, which is no goal", self.cell(at))
        } else if !self.model.may_end(state.pose) {
            format!(
                "does not end with {}",
                spell_named_labels(self.rules.get_end())
            )
        } else if !game.meets_finish(state) {
            format!(
                "does not finish with {}",
                Proviso::any_in_words(&self.level_rules.finish)
            )
        } else {
            "does not roll at all".into()
        }
    }
}
