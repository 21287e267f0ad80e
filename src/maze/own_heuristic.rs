//! Searching a level by the caller's own estimate, and judging that estimate.

use super::game::{Game, LevelSpace, LevelState};
use super::situation::Describer;
use super::{LevelSituation, Puzzle};
use crate::search::{Algorithm, Audit, Budget, Limits};
use crate::solve::{Guide, driver};
use crate::{Answer, Heuristic, Move, Route, SolveError, Unfinished};
use std::{cell::RefCell, fmt};

/// The verdict on a heuristic for a level. It prints as a report. See [`Puzzle::audit`].
pub type LevelAudit = Audit<LevelSituation, Move, f64>;

impl Puzzle<'_> {
    /// Like [`Puzzle::search`], with a heuristic of your own, which estimates what the rolls from a situation
    /// will add to the sum. A negative estimate, or NaN, counts as 0. Since it might overestimate, A* does not call
    /// its route optimal: [`Puzzle::audit`] settles that.
    ///
    /// ```
    /// use diepath::maze::{Level, LevelSituation};
    /// use diepath::search::{Algorithm, Limits};
    ///
    /// let level: Level = "pay = 'roll'\ngrid = ['S..', '.#G']".parse()?;
    /// let across = |now: &LevelSituation| now.cell.col().abs_diff(now.goals[0].col()) as f64;
    /// let (puzzle, limits) = (level.puzzle()?, Limits::default());
    /// assert_eq!(puzzle.search_with(Algorithm::AStar, across, &limits)?.sum(), 3);
    /// assert!(puzzle.audit(across, &limits)?.is_consistent());
    /// assert!(!puzzle.audit(|now| 2.0 * across(now), &limits)?.is_admissible());
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Puzzle::search`], or the rules maximize.
    pub fn search_with(
        &self,
        algorithm: Algorithm,
        heuristic: impl FnMut(&LevelSituation) -> f64,
        limits: &Limits,
    ) -> Result<Answer, SolveError> {
        self.search_with_on(algorithm, heuristic, &mut Budget::new(limits))
    }

    pub(crate) fn search_with_on(
        &self,
        algorithm: Algorithm,
        heuristic: impl FnMut(&LevelSituation) -> f64,
        budget: &mut Budget,
    ) -> Result<Answer, SolveError> {
        let describer = Describer::new(self, Game::for_search(self, budget)?);
        let found = self.guided(&describer, heuristic, budget, |guide, budget| {
            driver::search_by(guide, algorithm, self.dead_end(), budget)
        });
        self.game_answer(&describer.game, found, budget)
    }

    /// Judges a heuristic of your own against the true cost to go, in every state that a search could meet. It
    /// holds all of those in memory. A fault's path begins after any opening moves.
    ///
    /// # Errors
    /// The rules maximize, or the work met a limit.
    pub fn audit(
        &self,
        heuristic: impl FnMut(&LevelSituation) -> f64,
        limits: &Limits,
    ) -> Result<LevelAudit, SolveError> {
        self.audit_on(heuristic, &mut Budget::new(limits))
    }

    pub(crate) fn audit_on(
        &self,
        heuristic: impl FnMut(&LevelSituation) -> f64,
        budget: &mut Budget,
    ) -> Result<LevelAudit, SolveError> {
        // The heuristic may look at the die where the rules do not.
        let describer = Describer::new(self, Game::in_every_pose(self, budget)?);
        self.guided(&describer, heuristic, budget, |guide, budget| {
            let audit = driver::audit(guide, |state| describer.situation(&state), budget);
            let audit = describer.game.judged_every_roll().and(audit);
            audit.map_err(|limit| Unfinished::new(limit).after(budget.spent()).into())
        })
    }

    fn guided<T>(
        &self,
        describer: &Describer<'_>,
        heuristic: impl FnMut(&LevelSituation) -> f64,
        budget: &mut Budget,
        run: impl FnOnce(&Guide<'_, LevelSpace<'_>>, &mut Budget) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        self.model.check_can_be_guided()?;
        let (space, heuristic) = (
            LevelSpace::new(self, &describer.game, Heuristic::Zero, budget)?,
            RefCell::new(heuristic),
        );
        let estimate = |state: &LevelState| heuristic.borrow_mut()(&describer.situation(state));
        run(&Guide::own(&space, estimate), budget)
    }
}

fn write_place(out: &mut fmt::Formatter<'_>, state: &LevelSituation, path: &[Move]) -> fmt::Result {
    write!(out, "on {} with {}, ", state.cell, state.die)?;
    match path {
        [] => writeln!(out, "at the start."),
        _ => writeln!(out, "after {}.", Route::from_iter(path.iter().copied())),
    }
}

impl fmt::Display for LevelAudit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_report(out, write_place)
    }
}
