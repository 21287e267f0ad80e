//! Mazes and levels: reading, solving and generating them.

use crate::failure::{Fallible, warn};
use crate::outcome::Outcome;
use crate::route::Route;
use crate::values::{self, CellArgument, LimitsArgument, SearchArgument, Stated};
use crate::work::work;
use diepath::maze::{self, Design, Puzzle, Recipe};
use diepath::search::Limits;
use diepath::{InputError, Reading, files, picture};
use pyo3::prelude::*;
use std::{num::NonZeroU64, path::PathBuf, sync::Arc};

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct Level(Arc<maze::Level>);

fn warned(py: Python<'_>, reading: Reading<maze::Level>) -> Fallible<Level> {
    warn(py, reading.warnings())?;
    Ok(Level(reading.into_value().into()))
}

fn title(level: &maze::Level) -> &str {
    level.title().unwrap_or("Level")
}

impl Level {
    fn puzzle(&self, after: Option<&Route>) -> Result<Puzzle<'_>, InputError> {
        let puzzle = self.0.puzzle()?;
        match after {
            Some(moves) => puzzle.after(&moves.0),
            None => Ok(puzzle),
        }
    }
}

#[pymethods]
impl Level {
    #[new]
    fn new(py: Python<'_>, text: &str) -> Fallible<Level> {
        warned(
            py,
            work(py, || Ok(maze::Level::read_any(text, &Limits::default())?))?,
        )
    }

    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf) -> Fallible<Level> {
        warned(
            py,
            work(py, || Ok(files::read_level(&path, &Limits::default())?))?,
        )
    }

    #[staticmethod]
    fn from_game_id(id: &str) -> Fallible<Level> {
        Ok(Level(maze::Level::from_game_id(id)?.into()))
    }

    fn with_rules(&self, rules: Vec<(String, Vec<String>)>) -> Fallible<Level> {
        let mut level = Arc::clone(&self.0);
        for (name, texts) in rules {
            match &texts[..] {
                [title] if name == "title" => Arc::make_mut(&mut level).set_title(title),
                _ => Arc::make_mut(&mut level).set(&name, texts)?,
            }
        }
        Ok(Level(level))
    }

    fn size(&self) -> (usize, usize) {
        (self.0.maze().rows(), self.0.maze().cols())
    }

    fn describe(&self) -> Outcome {
        let level = Arc::clone(&self.0);
        Outcome::report(&*level)
            .drawn(move |format| Ok(picture::level(title(&level), &level.puzzle()?, format)))
    }

    fn solve(
        &self,
        py: Python<'_>,
        after: Option<&Route>,
        search: SearchArgument,
        limits: LimitsArgument,
    ) -> Fallible<Outcome> {
        work(py, || {
            let (puzzle, limits, level) =
                (self.puzzle(after)?, limits.limits()?, Arc::clone(&self.0));
            let answer = match search.forced()? {
                Some((algorithm, heuristic)) => puzzle.search(algorithm, heuristic, &limits),
                None => puzzle.solve_within(&limits),
            }?;
            Ok(Outcome::of(&answer).drawn(move |format| {
                Ok(picture::maze(
                    title(&level),
                    &level.puzzle()?,
                    &answer,
                    format,
                )?)
            }))
        })
    }

    fn optima(
        &self,
        py: Python<'_>,
        after: Option<&Route>,
        listed: Option<usize>,
        modulo: Option<NonZeroU64>,
        limits: LimitsArgument,
    ) -> Fallible<Outcome> {
        let (tally, limits) = (values::tally(listed, modulo), limits.limits()?);
        work(py, || {
            Ok(Outcome::of(&self.puzzle(after)?.optima(&tally, &limits)?))
        })
    }

    fn hints(&self, py: Python<'_>, limits: LimitsArgument) -> Fallible<Outcome> {
        work(py, || Ok(Outcome::of(&self.0.hints(&limits.limits()?)?)))
    }
}

#[derive(FromPyObject)]
pub(crate) struct RecipeArgument {
    size: String,
    seed: u64,
    density: f64,
    max_weight: u32,
}

impl RecipeArgument {
    fn recipe(&self) -> Result<Recipe, InputError> {
        Ok(Recipe::new(self.size.parse()?, self.seed)
            .density(self.density)
            .max_weight(self.max_weight))
    }
}

#[derive(FromPyObject)]
pub(crate) struct DesignArgument {
    unique: bool,
    min_rolls: u64,
    max_rolls: Option<u64>,
    start: Option<CellArgument>,
    goal: Option<CellArgument>,
}

#[pyfunction]
pub(crate) fn generate_maze(
    py: Python<'_>,
    recipe: RecipeArgument,
    rules: Stated,
    solvable: bool,
) -> Fallible<Level> {
    work(py, || {
        let (recipe, rules) = (recipe.recipe()?, values::rules(&rules)?);
        let maze = if solvable {
            recipe.generate_solvable(&rules)?
        } else {
            recipe.generate()?
        };
        Ok(Level(maze::Level::with_rules(maze, &rules)?.into()))
    })
}

/// One level, or a pack of `count`.
#[pyfunction]
pub(crate) fn generate_levels(
    py: Python<'_>,
    recipe: RecipeArgument,
    wanted: DesignArgument,
    rules: Stated,
    count: Option<usize>,
) -> Fallible<Vec<Level>> {
    let mut design = Design::new(recipe.recipe()?)
        .unique(wanted.unique)
        .min_rolls(wanted.min_rolls);
    design = wanted
        .max_rolls
        .map_or(design, |rolls| design.max_rolls(rolls));
    design = wanted.start.map_or(design, |start| design.from(start.0));
    design = wanted.goal.map_or(design, |goal| design.to(goal.0));
    let rules = values::rules(&rules)?;
    let levels = work(py, || {
        Ok(match count {
            Some(count) => design.pack(&rules, count)?,
            None => vec![design.generate(&rules)?],
        })
    })?;
    Ok(levels
        .into_iter()
        .map(|level| Level(level.into()))
        .collect())
}
