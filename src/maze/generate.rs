//! Seeded random mazes.

use super::{Maze, Weights};
use crate::base::random::{Random, USUAL_DENSITY, check_share};
use crate::die::{Offset, Size};
use crate::search::{Algorithm, Budget, Limit, Progress};
use crate::solve::uninterrupted;
use crate::{Die, Heuristic, InputError, Rules, SolveError};

/// How many mazes are drawn in the hope of a solvable one, before walls are placed around a route
/// instead.
const MAX_DRAWS: usize = 20;

/// The states that checking those draws may take in all.
const MAX_CHECKED_STATES: u64 = 4_000_000;

/// How to make a random maze, with `S` in the south-west corner and `G` in the north-east one. Within
/// one version, the same recipe gives the same maze everywhere.
///
/// ```
/// use diepath::{Rules, maze::Recipe};
///
/// let maze = Recipe::new("9x9".parse()?, 7).density(0.3).generate_solvable(&Rules::classic())?;
/// assert!(maze.puzzle(&Rules::classic())?.solve().is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Recipe {
    pub(crate) size: Size,
    pub(crate) seed: u64,
    pub(crate) density: f64,
    pub(crate) max_weight: u32,
}

impl Recipe {
    /// A maze with 15% of its cells blocked, and no weights.
    pub fn new(size: Size, seed: u64) -> Recipe {
        Recipe {
            size,
            seed,
            density: USUAL_DENSITY,
            max_weight: 1,
        }
    }

    /// Sets the share of cells that are blocked, from 0 to 1.
    pub fn density(self, density: f64) -> Recipe {
        Recipe { density, ..self }
    }

    /// Gives open cells weights from 1 to this.
    pub fn max_weight(self, max_weight: u32) -> Recipe {
        Recipe { max_weight, ..self }
    }

    pub(super) fn check(&self) -> Result<(), InputError> {
        if self.size.grid_cells()? < 2 {
            return Err(InputError::new("a maze needs two cells, for S and G")
                .with_fix("use a larger size"));
        }
        if !(1..=Die::MAX_LABEL).contains(&self.max_weight) {
            let cause = format!(
                "the largest weight must be from 1 to {}, not {}",
                Die::MAX_LABEL,
                self.max_weight
            );
            return Err(InputError::new(cause).for_setting("max-weight"));
        }
        check_share("density", self.density)
    }

    /// The maze, which may have no solution.
    ///
    /// # Errors
    /// The size, the density or the weight is out of range.
    pub fn generate(&self) -> Result<Maze, InputError> {
        uninterrupted(|budget| self.drawn(budget))
    }

    pub(crate) fn drawn(&self, budget: &Budget) -> Result<Maze, SolveError> {
        self.check()?;
        Ok(self.draw(&mut Random::new(self.seed), self.density, [], budget)?)
    }

    /// A maze that can be solved under `rules`. If 20 draws all fail, one route is kept clear of
    /// walls.
    ///
    /// # Errors
    /// As for [`Recipe::generate`], or the rules leave no route even with nothing blocked.
    pub fn generate_solvable(&self, rules: &Rules) -> Result<Maze, SolveError> {
        self.solvable_on(rules, &Budget::default())
    }

    pub(crate) fn solvable_on(&self, rules: &Rules, budget: &Budget) -> Result<Maze, SolveError> {
        self.check()?;
        let mut random = Random::new(self.seed);
        let mut checks = budget.trial(MAX_CHECKED_STATES);
        for _ in 0..MAX_DRAWS {
            let maze = self.draw(&mut random, self.density, [], budget)?;
            let puzzle = maze.puzzle(rules)?;
            match checks
                .step(|budget| puzzle.search_on(Algorithm::Greedy, Heuristic::Manhattan, budget))
            {
                Ok(_) => return Ok(maze),
                Err(SolveError::NoRoute(_)) => {}
                Err(error) if error.ends_the_job() => return Err(error),
                Err(_) => break,
            }
        }
        // Walls this dense seldom leave a way, so find one through thinner walls and keep it clear.
        let mut density = self.density.min(0.2);
        loop {
            let thin = self.draw(&mut random, density, [], budget)?;
            let puzzle = thin.puzzle(rules)?;
            match puzzle.search_on(
                Algorithm::Greedy,
                Heuristic::ClosedForm,
                &mut budget.aside(),
            ) {
                Ok(answer) => {
                    return Ok(self.draw(
                        &mut random,
                        self.density,
                        puzzle.rolls(answer.route()).map(|(at, _)| at),
                        budget,
                    )?);
                }
                Err(error) if density == 0.0 || error.ends_the_job() => return Err(error),
                Err(_) => density = if density > 0.02 { density / 2.0 } else { 0.0 },
            }
        }
    }

    /// Blocks exactly the given share of cells, as far as the ends and `keep_clear` leave room.
    fn draw(
        &self,
        random: &mut Random,
        density: f64,
        keep_clear: impl IntoIterator<Item = Offset>,
        budget: &Budget,
    ) -> Result<Maze, Limit> {
        let (cols, cells) = (
            self.size.cols as usize,
            (self.size.rows * self.size.cols) as usize,
        );
        let goal = Offset::new(self.size.rows - 1, self.size.cols - 1);
        let mut clear = vec![false; cells];
        for at in keep_clear.into_iter().chain([Offset::ZERO, goal]) {
            clear[at.north as usize * cols + at.east as usize] = true;
        }
        let mut undecided = clear.iter().filter(|&&clear| !clear).count();
        let mut walls = (density * cells as f64).round() as usize;
        let mut weights = Weights::default();
        for (index, &clear) in clear.iter().enumerate() {
            budget.check_now_and_then(
                Progress::new("drawing a maze", index as u64, "cells").of(cells as u64),
            )?;
            let blocked = !clear && random.below(undecided) < walls;
            undecided -= usize::from(!clear);
            walls -= usize::from(blocked);
            let weight = (!blocked).then(|| 1 + random.below_u64(self.max_weight.into()) as u32);
            weights.push(if index == 0 || index == cells - 1 {
                Some(1)
            } else {
                weight
            });
        }
        Ok(Maze::from_weights(
            cols,
            weights,
            Some(Offset::ZERO),
            Some(goal),
        ))
    }
}
