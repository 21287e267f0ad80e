//! Marking a route that someone else has found through a level.

use super::Puzzle;
use super::game::{Game, LevelState};
use super::tiles::Proviso;
use crate::die::{Offset, spell_named_labels};
use crate::search::{Budget, Limits};
use crate::solve::if_any;
use crate::{Route, RouteCheck, SolveError};
use rustc_hash::FxHashSet;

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
            Ok(_) => (!game.is_won(&played)).then(|| {
                format!(
                    "the route {}",
                    self.shortfall(&game, &played.state).in_words(self)
                )
            }),
        };
        Ok(RouteCheck {
            replay: self.replay_of(&game, played),
            legal_part: route.slice(0, played.rolls),
            first_bad_roll: (!played.is_legal()).then_some(played.rolls + 1),
            fault,
            optimum,
        })
    }

    /// How many of a legal route's first rolls can be made with the level still to be won. It is all of them
    /// unless the player is lost.
    ///
    /// ```
    /// let level: diepath::maze::Level = "grid = 'G.Sx.'\ntiles.x.crumbles = true".parse()?;
    /// assert_eq!(level.puzzle()?.winnable_rolls(&"LRRR".parse()?, &Default::default())?, 3);
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// A roll is illegal, the level cannot be won from its start, or the work met a limit.
    pub fn winnable_rolls(&self, route: &Route, limits: &Limits) -> Result<u128, SolveError> {
        let budget = &mut Budget::new(limits);
        let mut solved_after = |rolls: u128| {
            budget.step(|budget| {
                self.restarted()
                    .opened_by(&route.slice(0, rolls), budget)?
                    .solve_on(budget)
            })
        };
        if if_any(solved_after(route.len()))?.is_some() {
            return Ok(route.len());
        }
        solved_after(0)?;
        // No roll leads from a lost position to one that can be won, so the two are split once.
        let (mut winnable, mut lost) = (0, route.len());
        while lost - winnable > 1 {
            let middle = winnable.midpoint(lost);
            match if_any(solved_after(middle))? {
                Some(_) => winnable = middle,
                None => lost = middle,
            }
        }
        Ok(winnable)
    }

    /// The first aim that a state does not meet.
    pub(super) fn shortfall(&self, game: &Game<'_>, state: &LevelState) -> Shortfall {
        let made: FxHashSet<usize> = game.stops_made(state).collect();
        let untoured = || self.open_cells().count() - game.toured(state).count();
        if let Some(stop) = (0..self.stops().count()).find(|stop| !made.contains(stop)) {
            Shortfall::Stop(stop)
        } else if let Some(painted) = state.paint.cells(game.frame).next() {
            Shortfall::Paint(painted)
        } else if self.level_rules.tour && untoured() > 0 {
            Shortfall::Untoured(untoured())
        } else if !game.move_table.is_goal(state.cell) {
            Shortfall::OffGoal(game.move_table.offset(state.cell))
        } else if !self.model.may_end(state.pose) {
            Shortfall::End
        } else if !game.meets_finish(state) {
            Shortfall::Finish
        } else {
            Shortfall::NoRoll
        }
    }
}

/// An aim that is not met.
#[derive(Clone, Copy)]
pub(crate) enum Shortfall {
    /// By its place among the puzzle's stops.
    Stop(usize),
    Paint(Offset),
    /// So many cells.
    Untoured(usize),
    OffGoal(Offset),
    End,
    Finish,
    NoRoll,
}

impl Shortfall {
    /// What the route does, in the words of the level's file.
    fn in_words(self, puzzle: &Puzzle<'_>) -> String {
        match self {
            Shortfall::Stop(stop) => {
                let at = puzzle
                    .stops()
                    .nth(stop)
                    .expect("it is one of the puzzle's stops");
                format!("does not make the stop on {}", puzzle.cell(at))
            }
            Shortfall::Paint(at) => format!("leaves paint on {}", puzzle.cell(at)),
            Shortfall::Untoured(cells) => format!("leaves out {cells} of the cells"),
            Shortfall::OffGoal(at) => format!("ends on {}, which is no goal", puzzle.cell(at)),
            Shortfall::End => format!(
                "does not end with {}",
                spell_named_labels(puzzle.rules.get_end())
            ),
            Shortfall::Finish => format!(
                "does not finish with {}",
                Proviso::any_in_words(&puzzle.level_rules.finish)
            ),
            Shortfall::NoRoll => "does not roll at all".into(),
        }
    }
}
