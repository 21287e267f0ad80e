//! Seeded random mazes, and designed levels.

use super::generate::{GridOptions, USUAL_SIZE};
use super::options::{Timeout, request};
use crate::base::input::options::options;
use crate::base::random::fresh_seed;
use crate::maze::{self, Design, Level, LevelSettings};
use crate::search::Budget;
use crate::{Cell, InputError, Rules, Settings, SolveError};
use std::ops::RangeInclusive;

options! {
    pub(crate) struct DesignOptions under "Design (each implies --solvable)" {
        /// Exactly one route is optimal
        "unique" => unique: bool,
        /// The solution has at least N rolls
        "min-rolls" "N" => min_rolls: u64,
        /// The solution has at most N rolls
        "max-rolls" "N" => max_rolls: u64,
        /// The effort of its rating is in this range, and every open cell can be reached
        "effort" "LOW..HIGH" => effort: RangeInclusive<f64>,
        /// Put S here
        "from" "CELL" => from: Cell,
        /// Put G here; on the start, it makes a round trip
        "to" "CELL" => to: Cell,
        /// Make a pack of K levels of rising effort or length, which needs a folder
        "levels" "K" => levels: usize,
        /// Design it, even if nothing more is asked of it
        "designed" => designed: bool,
    }
}

options! {
    pub(crate) struct RecipeOptions {
        /// Give open cells random weights from 1 to N
        "max-weight" "N" => max_weight: u32 = maze::Recipe::new(USUAL_SIZE, 0).max_weight,
        ..grid: GridOptions,
        ..timeout: Timeout,
    }
}

options! {
    pub(crate) struct GenerateMazeOptions {
        /// Make sure that it can be solved under the rules
        "solvable" => solvable: bool,
        ..recipe: RecipeOptions,
        ..design: DesignOptions,
        ..settings: Settings,
    }
}

/// A maze, from the options `size`, `seed`, `density` and `max-weight` and the [rules](Settings).
///
/// With `solvable` it has a route. A match rule, `designed`, [`like`](GenerateMazeRequest::like), or any
/// of `unique`, `min-rolls`, `max-rolls`, `effort`, `from`, `to` and `levels` has it [designed](Design).
/// The seed alone fixes the work, so the only limit is `timeout`.
#[derive(Clone, Debug)]
pub struct GenerateMazeRequest {
    options: GenerateMazeOptions,
    fresh_seed: u64,
    model: Option<Level>,
}

request!(GenerateMazeRequest, |request| request.options => GenerateMazeOptions);

/// It has a new seed.
impl Default for GenerateMazeRequest {
    fn default() -> Self {
        GenerateMazeRequest {
            options: GenerateMazeOptions::default(),
            fresh_seed: fresh_seed(),
            model: None,
        }
    }
}

impl GenerateMazeRequest {
    /// Asks for levels [like this one](Design::generate_like). Any rules that are stated beat its own.
    #[must_use]
    pub fn like(self, model: Level) -> Self {
        GenerateMazeRequest {
            model: Some(model),
            ..self
        }
    }

    /// The seed that makes the same levels again.
    pub fn seed(&self) -> u64 {
        self.options.recipe.grid.seed.unwrap_or(self.fresh_seed)
    }

    /// Whether the levels will have rules of the die, and so are no [bare grids](Level::is_bare_grid).
    pub(crate) fn states_rules(&self) -> bool {
        self.options.settings.rules() != Ok(Rules::default())
    }

    /// One level, or as many as `levels` asks for.
    ///
    /// # Errors
    /// As for [`Design::pack`] and [`Design::pack_like`], or the time ran out.
    pub fn run(&self) -> Result<Vec<Level>, SolveError> {
        let budget = &Budget::new(&self.options.recipe.timeout.limits());
        match &self.model {
            Some(model) => self.run_like(model, budget),
            None => self.run_under(&self.options.settings.rules()?, budget),
        }
    }

    fn recipe(&self) -> maze::Recipe {
        let RecipeOptions {
            grid, max_weight, ..
        } = &self.options.recipe;
        let usual = maze::Recipe::new(grid.size.unwrap_or(USUAL_SIZE), self.seed());
        usual
            .density(grid.density.map_or(usual.density, |share| share.0))
            .max_weight(max_weight.unwrap_or(usual.max_weight))
    }

    fn design(&self) -> Design {
        let aims = &self.options.design;
        let design = Design::new(self.recipe())
            .unique(aims.unique == Some(true))
            .min_rolls(aims.min_rolls.unwrap_or(0));
        let design = aims
            .max_rolls
            .map_or(design, |rolls| design.max_rolls(rolls));
        let design = aims
            .effort
            .clone()
            .map_or(design, |range| design.effort(range));
        let design = aims.from.map_or(design, |from| design.from(from));
        aims.to.map_or(design, |to| design.to(to))
    }

    fn run_under(&self, rules: &Rules, budget: &Budget) -> Result<Vec<Level>, SolveError> {
        let aims = &self.options.design;
        let has_aim = aims.unique == Some(true)
            || aims.designed == Some(true)
            || aims.min_rolls.or(aims.max_rolls).is_some()
            || aims.effort.is_some()
            || aims.from.or(aims.to).is_some();
        if has_aim || aims.levels.is_some() || rules.matching.is_some() {
            return self.design().levels_under(rules, aims.levels, budget);
        }
        let maze = match self.options.solvable {
            Some(true) => self.recipe().solvable_on(rules, budget)?,
            _ => self.recipe().drawn(budget)?,
        };
        Ok(vec![Level::with_rules(maze, rules)])
    }

    fn run_like(&self, model: &Level, budget: &Budget) -> Result<Vec<Level>, SolveError> {
        let (
            RecipeOptions {
                grid, max_weight, ..
            },
            design,
        ) = (&self.options.recipe, &self.options.design);
        let layout = [
            ("size", grid.size.is_some()),
            ("density", grid.density.is_some()),
            ("max-weight", max_weight.is_some()),
            ("from", design.from.is_some()),
            ("to", design.to.is_some()),
        ];
        if let Some((name, _)) = layout.into_iter().find(|&(_, is_stated)| is_stated) {
            let error = InputError::new(format!(
                "{name} cannot be set for a level that is like another"
            ));
            return Err(error.with_fix("leave it out: the size and the squares come from that level, and the ends are placed anew").for_setting(name).into());
        }
        let mut model = model.clone();
        model.restate(&LevelSettings {
            settings: self.options.settings.clone(),
            ..LevelSettings::default()
        });
        self.design().levels_like(&model, design.levels, budget)
    }
}
