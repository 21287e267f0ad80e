//! Holding a level to what it expects of itself: its par, one best route, and no traps.

use super::game::Game;
use super::{Expectations, Puzzle};
use crate::search::{Budget, Limit, Limits};
use crate::solve::optima::Reach;
use crate::{Answer, Die, Heuristic, Route, SolveError, Tally, Unfinished};
use std::fmt;

/// Some moves from a level's start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moves {
    /// The rolls.
    pub route: Route,
    /// How the die starts, in a level that lets it start in any pose.
    pub chosen_start: Option<Die>,
}

/// An expectation that a level does not meet, with the evidence. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unmet {
    /// The best score is not the `par`. It may be better or worse.
    Par {
        /// What the level states.
        par: u128,
        /// The best score.
        best: u128,
        /// A route that makes it.
        solution: Moves,
    },
    /// The level is to be `unique`, but both of these routes are the best.
    Unique(Box<[Moves; 2]>),
    /// The level is to have `no-traps`, but after these moves it cannot be won. No fewer lead to such a position.
    NoTraps(Moves),
}

impl Unmet {
    /// The level's key.
    pub fn name(&self) -> &'static str {
        match self {
            Unmet::Par { .. } => "par",
            Unmet::Unique(_) => "unique",
            Unmet::NoTraps(_) => "no-traps",
        }
    }

    /// The routes that show it.
    pub fn evidence(&self) -> &[Moves] {
        match self {
            Unmet::Par {
                solution: moves, ..
            }
            | Unmet::NoTraps(moves) => std::slice::from_ref(moves),
            Unmet::Unique(both) => &both[..],
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.route.is_empty() {
            true => write!(out, "no roll at all")?,
            false => write!(out, "{}", self.route)?,
        }
        self.chosen_start
            .map_or(Ok(()), |die| write!(out, " from {die}"))
    }
}

impl fmt::Display for Unmet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unmet::Par {
                par,
                best,
                solution,
            } => write!(
                out,
                "par is {par}, but the best score is {best}, by {solution}"
            ),
            Unmet::Unique(both) => write!(
                out,
                "the best route is not unique: {} and {} tie",
                both[0], both[1]
            ),
            Unmet::NoTraps(moves) => write!(
                out,
                "there is a trap: after {moves} the level cannot be won"
            ),
        }
    }
}

impl Puzzle<'_> {
    /// Each of the level's `par`, `unique` and `no-traps` that does not hold. They are judged from the start,
    /// whatever opening moves have been played.
    ///
    /// ```
    /// let level: diepath::maze::Level = "pay = 'roll'\npar = 3\nno-traps = true\ngrid = 'S.G'".parse()?;
    /// let unmet = level.puzzle()?.unmet(&Default::default())?;
    /// assert_eq!(unmet.len(), 1);
    /// assert_eq!(unmet[0].to_string(), "par is 3, but the best score is 2, by RR");
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// The level expects something and has no route, or the work met a limit.
    pub fn unmet(&self, limits: &Limits) -> Result<Vec<Unmet>, SolveError> {
        self.unmet_on(None, &mut Budget::new(limits))
    }

    /// `answer` is this puzzle's, if it has been solved.
    pub(crate) fn unmet_on(
        &self,
        answer: Option<&Answer>,
        budget: &mut Budget,
    ) -> Result<Vec<Unmet>, SolveError> {
        let expected @ Expectations {
            par,
            unique,
            no_traps,
        } = &self.level_rules.expected;
        if !expected.has_any() {
            return Ok(Vec::new());
        }
        let (whole, mut unmet) = (self.restarted(), Vec::new());
        let best = match answer.filter(|answer| answer.is_optimal() && self.opening.is_empty()) {
            Some(answer) => answer.clone(),
            None => budget.step(|budget| whole.solve_on(budget))?,
        };
        if let Some(par) = par.filter(|&par| par != best.sum) {
            let solution = Moves {
                chosen_start: best.chosen_start(),
                route: best.route,
            };
            unmet.push(Unmet::Par {
                par,
                best: best.sum,
                solution,
            });
        }
        if *unique == Some(true) {
            unmet.extend(
                budget
                    .step(|budget| whole.two_best_routes(budget))?
                    .map(Unmet::Unique),
            );
        }
        if *no_traps == Some(true) {
            let trap = budget.step(|budget| whole.nearest_trap(budget));
            unmet.extend(
                trap.map_err(|limit| Unfinished::new(limit).after(budget.spent()))?
                    .map(Unmet::NoTraps),
            );
        }
        Ok(unmet)
    }

    fn two_best_routes(&self, budget: &mut Budget) -> Result<Option<Box<[Moves; 2]>>, SolveError> {
        let optima = self.optima_on(&Tally::default().list(2), budget)?;
        let moves = |(place, route): (usize, &Route)| Moves {
            route: route.clone(),
            chosen_start: optima.chosen_starts().map(|starts| starts[place]),
        };
        let listed: Vec<Moves> = optima
            .routes()
            .unwrap_or_default()
            .iter()
            .enumerate()
            .map(moves)
            .collect();
        Ok(listed.try_into().ok())
    }

    fn nearest_trap(&self, budget: &mut Budget) -> Result<Option<Moves>, Limit> {
        let game = Game::for_search(self, budget)?;
        let graph = game.graph(self, Heuristic::Zero, Reach::Everything, budget)?;
        let way = graph.traps().next().map(|trap| graph.way_to(trap));
        Ok(way.map(|(start, rolls)| Moves {
            route: rolls.into_iter().collect(),
            chosen_start: game
                .is_any_start
                .then(|| self.rules.die.in_pose(game.starts[start].pose)),
        }))
    }
}
