//! Seeded random mazes, levels and cities.

use super::maze::{LevelSource, Overrides};
use super::options::{Usual, options};
use crate::delivery::{self, GeneratedCity};
use crate::maze::{self, Design, Level};
use crate::random::fresh_seed;
use crate::search::{Budget, Limits};
use crate::{Cell, InputError, Rules, Settings, Size, SolveError};
use std::ops::RangeInclusive;

const USUAL_SIZE: Size = Size { rows: 12, cols: 20 };

/// A maze, from the options `size`, `seed`, `density` and `max-weight` and the [rules](Settings).
///
/// With `solvable` it has a route. A match rule, `designed`, [`like`](GenerateMazeRequest::like), or any
/// of `unique`, `min-rolls`, `max-rolls`, `effort`, `from`, `to` and `levels` has it [designed](Design).
/// The seed alone fixes the work, so the only limit is `timeout`.
#[derive(Clone, Debug)]
pub struct GenerateMazeRequest {
    size: Usual<Size>,
    seed: u64,
    density: Usual<f64>,
    max_weight: Usual<u32>,
    rules: Overrides,
    model: Option<Level>,
    solvable: bool,
    designed: bool,
    unique: bool,
    min_rolls: Option<u64>,
    max_rolls: Option<u64>,
    effort: Option<RangeInclusive<f64>>,
    from: Option<Cell>,
    to: Option<Cell>,
    levels: Option<usize>,
    limits: Limits,
}

options!(GenerateMazeRequest, |request| {
    ["size"] => request.size,
    ["seed"] => request.seed,
    ["density"] => request.density,
    ["max-weight"] => request.max_weight,
    ["solvable"] => request.solvable,
    ["designed"] => request.designed,
    ["unique"] => request.unique,
    ["min-rolls"] => request.min_rolls,
    ["max-rolls"] => request.max_rolls,
    ["effort"] => request.effort,
    ["from"] => request.from,
    ["to"] => request.to,
    ["levels"] => request.levels,
    ["timeout"] => request.limits,
    Settings::NAMES => request.rules,
}, request.rules.settings());

/// It has a new seed.
impl Default for GenerateMazeRequest {
    fn default() -> Self {
        let usual = maze::Recipe::new(USUAL_SIZE, fresh_seed());
        GenerateMazeRequest {
            size: Usual::new(usual.size),
            seed: usual.seed,
            density: Usual::new(usual.density),
            max_weight: Usual::new(usual.max_weight),
            rules: Overrides::default(),
            model: None,
            effort: None,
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
        self.seed
    }

    /// One level, or as many as `levels` asks for.
    ///
    /// # Errors
    /// As for [`Design::pack`] and [`Design::pack_like`], or the time ran out.
    pub fn run(&self) -> Result<Vec<Level>, SolveError> {
        Budget::new(&self.limits).enclose(|| match &self.model {
            Some(model) => self.run_like(model),
            None => self.run_under(&self.rules.settings()?.rules()?),
        })
    }

    fn recipe(&self) -> maze::Recipe {
        maze::Recipe::new(self.size.value, self.seed)
            .density(self.density.value)
            .max_weight(self.max_weight.value)
    }

    fn design(&self) -> Design {
        let design = Design::new(self.recipe())
            .unique(self.unique)
            .min_rolls(self.min_rolls.unwrap_or(0));
        let design = self
            .max_rolls
            .map_or(design, |rolls| design.max_rolls(rolls));
        let design = self
            .effort
            .clone()
            .map_or(design, |range| design.effort(range));
        let design = self.from.map_or(design, |from| design.from(from));
        self.to.map_or(design, |to| design.to(to))
    }

    fn run_under(&self, rules: &Rules) -> Result<Vec<Level>, SolveError> {
        let has_aim = self.unique
            || self.min_rolls.or(self.max_rolls).is_some()
            || self.effort.is_some()
            || self.from.or(self.to).is_some();
        let maze = match self.levels {
            Some(count) => return self.design().pack(rules, count),
            None if self.designed || has_aim || rules.matching.is_some() => {
                return Ok(vec![self.design().generate(rules)?]);
            }
            None if self.solvable => self.recipe().generate_solvable(rules)?,
            None => self.recipe().drawn()?,
        };
        Ok(vec![Level::with_rules(maze, rules)?])
    }

    fn run_like(&self, model: &Level) -> Result<Vec<Level>, SolveError> {
        let layout = [
            ("size", self.size.is_stated),
            ("density", self.density.is_stated),
            ("max-weight", self.max_weight.is_stated),
            ("from", self.from.is_some()),
            ("to", self.to.is_some()),
        ];
        if let Some((name, _)) = layout.into_iter().find(|&(_, is_stated)| is_stated) {
            let error = InputError::new(format!(
                "{name} cannot be set for a level that is like another"
            ));
            return Err(error.with_fix("leave it out: the size and the squares come from that level, and the ends are placed anew").for_setting(name).into());
        }
        let source = LevelSource::Level(Box::new(model.clone()));
        let model = self.rules.applied_to(source, &self.limits)?.into_value();
        match self.levels {
            Some(count) => self.design().pack_like(&model, count),
            None => Ok(vec![self.design().generate_like(&model)?]),
        }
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
