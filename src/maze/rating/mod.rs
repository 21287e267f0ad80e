//! How hard a level is. Length says little about that, so a rating measures how far a player strays.

mod effort;
mod player;
mod survey;

pub(super) use effort::Effort;
pub(super) use player::Player;
pub(super) use survey::{Horizon, Survey};

use super::Puzzle;
use super::game::Game;
use crate::search::{Budget, Limit, Limits};
use crate::{SolveError, Unfinished};
use std::fmt;

/// What a level is like to play. See [`Puzzle::rate`]. It prints as the command's `--rate` does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    effort: Option<Effort>,
    runs: u64,
    states: u64,
    dead_states: u64,
    open_cells: usize,
    reached_cells: usize,
    used_cells: Option<usize>,
}

impl Rating {
    /// A player tries rolls at random, never repeats a state, and undoes each dead end. This is the
    /// mean number of states that they enter off the route that they end up with, to one decimal
    /// place. It is `None` if the level cannot be finished.
    ///
    /// Effort is a model, and has not been measured on people.
    pub fn effort(&self) -> Option<f64> {
        self.effort.map(Effort::to_f64)
    }

    /// How many seeded runs of the player the effort is the mean of.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// How many states the die can reach. They are those of the level's [hints](super::Hints).
    pub fn states(&self) -> u64 {
        self.states
    }

    /// How many of those are *traps*: the die can get there before the level is won, and then cannot win it.
    pub fn dead_states(&self) -> u64 {
        self.dead_states
    }

    /// The share of the open cells that the die can get to, if only in passing.
    pub fn reached(&self) -> f64 {
        self.reached_cells as f64 / self.open_cells as f64
    }

    /// The share of the open cells that the route of [`Puzzle::solve`] touches, if there is one.
    pub fn used(&self) -> Option<f64> {
        Some(self.used_cells? as f64 / self.open_cells as f64)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(effort) = self.effort {
            writeln!(out, "effort {effort}")?;
        }
        writeln!(
            out,
            "states {}, of which {} cannot finish",
            self.states, self.dead_states
        )?;
        write!(
            out,
            "cells  {} open, {} within reach",
            self.open_cells, self.reached_cells
        )?;
        match self.used_cells {
            Some(used) => writeln!(out, ", {used} on the route"),
            None => writeln!(out),
        }
    }
}

impl Puzzle<'_> {
    /// Rates the level, from where any opening moves have left the die. It need not be solvable.
    ///
    /// ```
    /// let corridor = diepath::maze::Level::new("S..G".parse()?);
    /// let rating = corridor.puzzle()?.rate(&Default::default())?;
    /// assert_eq!((rating.effort(), rating.states(), rating.used()), (Some(0.0), 4, Some(1.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The work met a limit. Every state that the die can reach is held in memory.
    pub fn rate(&self, limits: &Limits) -> Result<Rating, SolveError> {
        self.rate_on(&mut Budget::new(limits))
    }

    pub(crate) fn rate_on(&self, budget: &mut Budget) -> Result<Rating, SolveError> {
        let rating = budget
            .step(|budget| self.rate_states(budget))
            .map_err(|limit| Unfinished::new(limit).after(budget.spent()))?;
        let used_cells = rating.effort.map(|_| self.cells_used(budget)).transpose()?;
        Ok(Rating {
            used_cells,
            ..rating
        })
    }

    fn rate_states(&self, budget: &mut Budget) -> Result<Rating, Limit> {
        let game = Game::new(self, budget)?;
        let survey = Survey::new(self, &game, Horizon::Endless, budget)?;
        let (graph, open_cells) = (&survey.graph, self.open_cells().count());
        let effort = graph
            .optimum()
            .map(|_| Player::rater(graph).play(Player::rated_runs(graph), budget))
            .transpose()?;
        Ok(Rating {
            effort,
            runs: effort.map_or(0, |_| Player::rated_runs(graph)),
            states: graph.states().len() as u64,
            dead_states: graph.traps().count() as u64,
            open_cells,
            reached_cells: open_cells - survey.unreached.len(),
            used_cells: None,
        })
    }

    fn cells_used(&self, budget: &mut Budget) -> Result<usize, SolveError> {
        let answer = budget.step(|budget| self.solve_on(budget))?;
        let (game, played) = self.play(answer.route(), budget)?;
        // The states are listed first, since finding them would leave shortcuts behind.
        let states = game
            .steps(played.start, answer.route())
            .map(|(_, state)| state);
        let rolls = Vec::from_iter(states.zip(answer.route().moves()));
        let mut is_used = game.touched(rolls.into_iter(), budget)?;
        is_used[game.move_table.number(self.start) as usize] = true;
        Ok(is_used.into_iter().filter(|&is_used| is_used).count())
    }
}
