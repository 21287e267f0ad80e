//! Seeded random mazes.

use super::{BLOCKED, Maze};
use crate::die::{MAX_GRID_SIDE, grid_too_large};
use crate::die::{Offset, Size};
use crate::random::Random;
use crate::search::{Algorithm, Limits};
use crate::{Heuristic, InputError, Rules, SolveError};

/// How many mazes are drawn in the hope of a solvable one, before walls are placed around a route instead.
const MAX_DRAWS: usize = 20;

/// The states that checking those draws may take in all.
const MAX_CHECKED_STATES: u64 = 4_000_000;

/// A maze from the south-west corner to the north-east one.
pub(crate) struct Recipe {
    pub(crate) size: Size,
    /// The share of cells that are blocked, from 0 to 1.
    pub(crate) density: f64,
    /// Open cells weigh from 1 to this.
    pub(crate) max_weight: u32,
    pub(crate) seed: u64,
}

impl Recipe {
    /// The maze, which can be solved under `solvable` if that is given.
    pub(crate) fn generate(&self, solvable: Option<&Rules>) -> Result<Maze, SolveError> {
        if self.size.rows.max(self.size.cols) > MAX_GRID_SIDE as i64 {
            return Err(grid_too_large("rows or columns").into());
        }
        if self.size.rows * self.size.cols < 2 {
            return Err(InputError::new("a maze needs two cells, for S and G").with_fix("use a larger size").into());
        }
        let mut random = Random::new(self.seed);
        let Some(rules) = solvable else { return Ok(self.draw(&mut random, self.density, [])) };
        let mut limits = Limits::default().max_states(MAX_CHECKED_STATES);
        for _ in 0..MAX_DRAWS {
            let maze = self.draw(&mut random, self.density, []);
            match maze.puzzle(rules)?.search(Algorithm::Greedy, Heuristic::Manhattan, &limits) {
                Ok(_) => return Ok(maze),
                Err(SolveError::NoRoute(none)) => limits = limits.after(none.stats().unwrap_or_default()),
                Err(_) => break,
            }
        }
        // Walls this dense seldom leave a way, so find one through thinner walls and keep it clear.
        let mut density = self.density.min(0.2);
        loop {
            let thin = self.draw(&mut random, density, []);
            let puzzle = thin.puzzle(rules)?;
            match puzzle.search(Algorithm::Greedy, Heuristic::ClosedForm, &Limits::default()) {
                Ok(answer) => {
                    return Ok(self.draw(&mut random, self.density, puzzle.steps(answer.route()).map(|step| step.at)));
                }
                Err(error) if density == 0.0 => return Err(error),
                Err(_) => density = if density > 0.02 { density / 2.0 } else { 0.0 },
            }
        }
    }

    /// Blocks exactly the given share of cells, as far as the ends and `keep_clear` leave room.
    fn draw(&self, random: &mut Random, density: f64, keep_clear: impl IntoIterator<Item = Offset>) -> Maze {
        let (cols, cells) = (self.size.cols as usize, (self.size.rows * self.size.cols) as usize);
        let goal = Offset::new(self.size.rows - 1, self.size.cols - 1);
        let mut clear = vec![false; cells];
        for at in keep_clear.into_iter().chain([Offset::ZERO, goal]) {
            clear[at.north as usize * cols + at.east as usize] = true;
        }
        let mut undecided = clear.iter().filter(|&&clear| !clear).count();
        let mut walls = (density * cells as f64).round() as usize;
        let mut weights: Vec<u32> = Vec::with_capacity(cells);
        for &clear in &clear {
            let blocked = !clear && random.below(undecided) < walls;
            (undecided, walls) = (undecided - usize::from(!clear), walls - usize::from(blocked));
            weights.push(if blocked { BLOCKED } else { 1 + random.below_u64(self.max_weight.into()) as u32 });
        }
        (weights[0], weights[cells - 1]) = (1, 1);
        Maze::new(cols, weights, Ok(Offset::ZERO), Ok(goal))
    }
}
