//! Seeded random mazes, levels and cities.

use super::options::options;
use crate::delivery::{self, GeneratedCity};
use crate::maze::{self, Design, Level};
use crate::random::fresh_seed;
use crate::search::{Budget, Limits};
use crate::{Cell, Settings, Size, SolveError};

const USUAL_SIZE: Size = Size { rows: 12, cols: 20 };

/// A maze, from the options `size`, `seed`, `density` and `max-weight` and the [rules](Settings).
///
/// With `solvable` it has a route. A match rule, `designed`, or any of `unique`, `min-rolls`,
/// `max-rolls`, `from`, `to` and `levels` has it [designed](Design). The seed alone fixes the work,
/// so the only limit is `timeout`.
#[derive(Clone, Debug)]
pub struct GenerateMazeRequest {
    recipe: maze::Recipe,
    settings: Settings,
    solvable: bool,
    designed: bool,
    unique: bool,
    min_rolls: Option<u64>,
    max_rolls: Option<u64>,
    from: Option<Cell>,
    to: Option<Cell>,
    levels: Option<usize>,
    limits: Limits,
}

options!(GenerateMazeRequest, |request| {
    ["size"] => request.recipe.size,
    ["seed"] => request.recipe.seed,
    ["density"] => request.recipe.density,
    ["max-weight"] => request.recipe.max_weight,
    ["solvable"] => request.solvable,
    ["designed"] => request.designed,
    ["unique"] => request.unique,
    ["min-rolls"] => request.min_rolls,
    ["max-rolls"] => request.max_rolls,
    ["from"] => request.from,
    ["to"] => request.to,
    ["levels"] => request.levels,
    ["timeout"] => request.limits,
    Settings::NAMES => request.settings,
});

/// It has a new seed.
impl Default for GenerateMazeRequest {
    fn default() -> Self {
        GenerateMazeRequest {
            recipe: maze::Recipe::new(USUAL_SIZE, fresh_seed()),
            settings: Settings::default(),
            solvable: false,
            designed: false,
            unique: false,
            min_rolls: None,
            max_rolls: None,
            from: None,
            to: None,
            levels: None,
            limits: Limits::default(),
        }
    }
}

impl GenerateMazeRequest {
    /// The seed that makes the same levels again.
    pub fn seed(&self) -> u64 {
        self.recipe.seed
    }

    /// One level, or as many as `levels` asks for.
    ///
    /// # Errors
    /// As for [`Design::pack`], or the time ran out.
    pub fn run(&self) -> Result<Vec<Level>, SolveError> {
        let (recipe, rules) = (self.recipe, self.settings.rules()?);
        let design = Design::new(recipe)
            .unique(self.unique)
            .min_rolls(self.min_rolls.unwrap_or(0));
        let design = self
            .max_rolls
            .map_or(design, |rolls| design.max_rolls(rolls));
        let design = self.from.map_or(design, |from| design.from(from));
        let design = self.to.map_or(design, |to| design.to(to));
        let has_aim = self.unique
            || self.min_rolls.or(self.max_rolls).is_some()
            || self.from.or(self.to).is_some();
        Budget::new(&self.limits).enclose(|| {
            let maze = match self.levels {
                Some(count) => return design.pack(&rules, count),
                None if self.designed || has_aim || rules.matching.is_some() => {
                    return Ok(vec![design.generate(&rules)?]);
                }
                None if self.solvable => recipe.generate_solvable(&rules)?,
                None => recipe.drawn()?,
            };
            Ok(vec![Level::with_rules(maze, &rules)?])
        })
    }
}

/// A city that can be served, from the options `size`, `seed`, `density`, `terrain`, `customers`,
/// `orders`, `shops`, `capacity` and `timeout`.
#[derive(Clone, Debug)]
pub struct GenerateCityRequest {
    recipe: delivery::Recipe,
    limits: Limits,
}

options!(GenerateCityRequest, |request| {
    ["size"] => request.recipe.size,
    ["seed"] => request.recipe.seed,
    ["density"] => request.recipe.density,
    ["terrain"] => request.recipe.terrain,
    ["customers"] => request.recipe.customers,
    ["orders"] => request.recipe.orders,
    ["shops"] => request.recipe.shops,
    ["capacity"] => request.recipe.capacity,
    ["timeout"] => request.limits,
});

/// It has a new seed.
impl Default for GenerateCityRequest {
    fn default() -> Self {
        GenerateCityRequest {
            recipe: delivery::Recipe::new(USUAL_SIZE, fresh_seed()),
            limits: Limits::default(),
        }
    }
}

impl GenerateCityRequest {
    /// The seed that makes the same city again.
    pub fn seed(&self) -> u64 {
        self.recipe.seed
    }

    /// The city.
    ///
    /// # Errors
    /// As for [`delivery::Recipe::generate`], or the time ran out.
    pub fn run(&self) -> Result<GeneratedCity, SolveError> {
        self.recipe.generate_within(&Budget::new(&self.limits))
    }
}
