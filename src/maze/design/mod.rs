//! Making levels of a chosen length or effort, from a recipe or in the likeness of another level.
//!
//! A *style* says how drafts are drawn and changed, and an *aim* what the level is meant to be. An
//! annealer then changes a draft a little at a time until it meets the aim.

mod aim;
mod anneal;
mod bounds;
mod by_length;
mod draft;
mod like;
mod pack;
mod places;
mod plain;
mod planting;
mod review;
mod reviewer;
mod routes;
mod solvability;

use super::rating::Effort;
use super::{Level, Recipe};
use crate::search::Budget;
use crate::{Cell, InputError, Rules, Size, SolveError};
use aim::{Aim, Band, Brief};
use anneal::too_many_states;
use like::Likeness;
use plain::Plain;

use std::ops::RangeInclusive;

/// Each step solves the whole level, so a larger one would get too few steps.
const MAX_CELLS: usize = 1 << 14;

fn check_size(size: Size) -> Result<(), InputError> {
    if size.grid_cells()? <= MAX_CELLS {
        return Ok(());
    }
    Err(InputError::new(format!(
        "{size} is past the limit of {MAX_CELLS} cells for a designed level"
    )))
}

/// How to make a level that can be solved. The work is bounded by steps and not by time, so
/// within one version the same design gives the same level on every machine.
///
/// ```
/// use diepath::{Rules, Tally, maze::{Design, Recipe}};
///
/// let design = Design::new(Recipe::new("5x5".parse()?, 7)).unique(true).min_rolls(20);
/// let level = design.generate(&Rules::abbott())?;
/// assert!(level.puzzle()?.solve()?.route().len() >= 20);
/// let optima = level.puzzle()?.optima(&Tally::default().count(), &Default::default())?;
/// assert_eq!(optima.count().unwrap().to_u64(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Design {
    recipe: Recipe,
    from: Option<Cell>,
    to: Option<Cell>,
    unique: bool,
    rolls: Band<u64>,
    effort: Option<Band<f64>>,
}

impl Design {
    /// The recipe gives the size, the seed, the weights, and the density of the first draft.
    pub fn new(recipe: Recipe) -> Design {
        Design {
            recipe,
            from: None,
            to: None,
            unique: false,
            rolls: Band::ANY,
            effort: None,
        }
    }

    /// Sets the start, in place of the south-west corner.
    pub fn from(self, from: Cell) -> Design {
        Design {
            from: Some(from),
            ..self
        }
    }

    /// Sets the goal, in place of the north-east corner. If it is the start, the die must move.
    pub fn to(self, to: Cell) -> Design {
        Design {
            to: Some(to),
            ..self
        }
    }

    /// Sets whether exactly one route may be optimal.
    pub fn unique(self, unique: bool) -> Design {
        Design { unique, ..self }
    }

    /// Sets the fewest rolls that the shortest optimal route may have.
    pub fn min_rolls(self, min_rolls: u64) -> Design {
        Design {
            rolls: Band {
                least: min_rolls,
                ..self.rolls
            },
            ..self
        }
    }

    /// Sets the most rolls that it may have.
    pub fn max_rolls(self, max_rolls: u64) -> Design {
        Design {
            rolls: Band {
                most: max_rolls,
                ..self.rolls
            },
            ..self
        }
    }

    /// Sets the range that the level's [effort](super::Rating::effort) must lie in. The die can then get
    /// to every open cell.
    pub fn effort(self, range: RangeInclusive<f64>) -> Design {
        Design {
            effort: Some(Band {
                least: *range.start(),
                most: *range.end(),
            }),
            ..self
        }
    }

    /// A level under `rules`. If they [match](Rules::matching), it has labels.
    ///
    /// # Errors
    /// The design is out of range, contradicts itself or cannot be met at its size; or the work ran
    /// out, and the error then says what the best draft reached.
    pub fn generate(&self, rules: &Rules) -> Result<Level, SolveError> {
        Ok(self
            .levels_under(rules, None, &Budget::default())?
            .remove(0))
    }

    /// `count` levels that rise through the range of effort, if there is one. They are then designed
    /// side by side, on every core.
    ///
    /// Otherwise they rise in length, spread evenly from the fewest rolls to the most. With no most,
    /// each has two more than the one before, or more if the rules need that.
    ///
    /// # Errors
    /// As for [`Design::generate`], or there are not that many lengths to be had.
    pub fn pack(&self, rules: &Rules, count: usize) -> Result<Vec<Level>, SolveError> {
        self.levels_under(rules, Some(count), &Budget::default())
    }

    /// A pack, if it has a `count`, or else one level.
    pub(crate) fn levels_under(
        &self,
        rules: &Rules,
        count: Option<usize>,
        budget: &Budget,
    ) -> Result<Vec<Level>, SolveError> {
        let (style, aim) = (Plain::new(self, rules, budget)?, self.aim()?);
        let (lengths, seed) = (self.lengths(&style)?, self.recipe.seed);
        pack::of(count, |count| match aim.effort {
            Some(_) => self.by_effort(&style, aim, count, budget),
            None => by_length::levels(&style, aim, lengths, count, seed, budget),
        })
    }

    /// A new level with the size, rules and legend of `model`, and about as many squares of each kind.
    /// Its ends, walls and stops are laid out anew too, so of the recipe only the seed counts.
    ///
    /// Every kind of tile stays. As many kinds matter as in the model: as plain floor, each would
    /// change the optimum. With no length set, the level aims to be at least two thirds as long as the model.
    ///
    /// ```
    /// use diepath::maze::{Design, Level, Recipe};
    ///
    /// let model: Level = "
    ///     pay = 'roll'
    ///     grid = ['S.~.', '.#..', '..~G']
    ///     tiles = { '~' = { slide = 'onward' } }
    /// ".parse()?;
    /// let level = Design::new(Recipe::new("1x2".parse()?, 7)).unique(true).generate_like(&model)?;
    /// assert!(level.to_string().contains("slide") && level.maze() != model.maze());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Level::puzzle`] and [`Design::generate`].
    pub fn generate_like(&self, model: &Level) -> Result<Level, SolveError> {
        Ok(self.levels_like(model, None, &Budget::default())?.remove(0))
    }

    /// `count` levels as [`Design::generate_like`] makes them, in order of effort if there is a range
    /// for that, or else of length. They are designed side by side, on every core.
    ///
    /// # Errors
    /// As for [`Design::generate_like`].
    pub fn pack_like(&self, model: &Level, count: usize) -> Result<Vec<Level>, SolveError> {
        self.levels_like(model, Some(count), &Budget::default())
    }

    /// A pack, if it has a `count`, or else one level.
    pub(crate) fn levels_like(
        &self,
        model: &Level,
        count: Option<usize>,
        budget: &Budget,
    ) -> Result<Vec<Level>, SolveError> {
        pack::of(count, |count| self.like(model, count, budget))
    }

    fn by_effort(
        &self,
        style: &Plain,
        aim: Aim,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Level>, SolveError> {
        // However much there is to stray into, a route that heads straight for the goal is soon found.
        let wish =
            aim.by_default_at_least(style.fewest_rolls() + style.fewest_rolls().clamp(4, 24) / 2);
        let briefs = pack::briefs(
            Brief {
                must: aim,
                wish,
                is_whole: true,
            },
            count,
        );
        bounds::check(style, briefs[0].must, budget)?;
        pack::side_by_side(style, &briefs, None, self.recipe.seed, budget)
    }

    fn like(&self, model: &Level, count: usize, budget: &Budget) -> Result<Vec<Level>, SolveError> {
        let (style, aim, level_rules) = (Likeness::new(model)?, self.aim()?, model.level_rules());
        // A tour reaches every cell anyway, and paint has too many states to survey for nothing.
        let wants_whole = aim.effort.is_some() || !(level_rules.tour || level_rules.paint);
        let own = style.measure(wants_whole, budget)?;
        if aim.effort.is_some() && !own.can_be_surveyed {
            return Err(too_many_states(aim));
        }
        let brief = Brief {
            must: Aim {
                idle_tiles: own.idle_tiles,
                ..aim
            },
            wish: aim.by_default_at_least((2 * own.rolls).div_ceil(3)),
            is_whole: own.can_be_surveyed,
        };
        // A tour's length is all but fixed.
        let briefs = if level_rules.tour && aim.effort.is_none() {
            vec![brief; count]
        } else {
            pack::briefs(brief, count)
        };
        pack::side_by_side(
            &style,
            &briefs,
            Some(style.model()),
            self.recipe.seed,
            budget,
        )
    }

    fn aim(&self) -> Result<Aim, InputError> {
        let effort = |Band { least, most }: Band<f64>| {
            if least > most {
                let error =
                    InputError::new(format!("the range of effort {least}..{most} is empty"));
                return Err(error
                    .with_fix("put the smaller end first")
                    .for_setting("effort"));
            }
            Ok(Band {
                least: Effort::from_f64(least)?,
                most: Effort::from_f64(most)?,
            })
        };
        let Band { least, most } = self.rolls;
        if least > most {
            let error = InputError::new(format!("no route has from {least} to {most} rolls"));
            return Err(error.for_setting("max-rolls"));
        }
        Ok(Aim {
            unique: self.unique,
            rolls: self.rolls,
            effort: self.effort.map(effort).transpose()?,
            idle_tiles: 0,
        })
    }

    /// The least and the greatest length that are wanted and that parity allows.
    fn lengths(&self, style: &Plain) -> Result<Band<u64>, InputError> {
        let (Band { least, most }, direct) = (self.rolls, style.fewest_rolls());
        let shortest = least
            .max(direct)
            .saturating_add((least.max(direct) - direct) % 2);
        if shortest > most {
            let fix =
                format!("between these ends a route has {direct} rolls, or an even number more");
            return Err(
                InputError::new(format!("no route has from {least} to {most} rolls"))
                    .with_fix(fix)
                    .for_setting("max-rolls"),
            );
        }
        Ok(Band {
            least: shortest,
            most: most - (most - direct) % 2,
        })
    }
}
