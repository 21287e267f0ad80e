//! Making levels of a chosen length, with one solution.

mod anneal;
mod draft;

use super::{Level, Recipe};
use crate::random::Random;
use crate::search::Limit;
use crate::{Cell, InputError, Rules, SolveError, Unfinished};
use anneal::Aim;
use draft::Draft;

const MAX_PACK: usize = 1_000;

/// How to make a level that can be solved. The work is bounded by steps and not by time, so the
/// same design gives the same level everywhere.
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
    aim: Aim,
}

impl Design {
    /// The recipe gives the size, the seed, the weights, and the density of the first draft.
    pub fn new(recipe: Recipe) -> Design {
        Design {
            recipe,
            from: None,
            to: None,
            aim: Aim {
                unique: false,
                min_rolls: 0,
                max_rolls: u64::MAX,
            },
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
        Design {
            aim: Aim { unique, ..self.aim },
            ..self
        }
    }

    /// Sets the fewest rolls that the shortest optimal route may have.
    pub fn min_rolls(self, min_rolls: u64) -> Design {
        Design {
            aim: Aim {
                min_rolls,
                ..self.aim
            },
            ..self
        }
    }

    /// Sets the most rolls that it may have.
    pub fn max_rolls(self, max_rolls: u64) -> Design {
        Design {
            aim: Aim {
                max_rolls,
                ..self.aim
            },
            ..self
        }
    }

    /// A level under `rules`. If they [match](Rules::matching), it has labels.
    ///
    /// # Errors
    /// The design is out of range or contradicts itself, or the work ran out. The error then gives
    /// the best length that was found.
    pub fn generate(&self, rules: &Rules) -> Result<Level, SolveError> {
        let mut random = Random::new(self.recipe.seed);
        let draft = Draft::new(self, rules, &mut random)?;
        self.lengths(&draft)?;
        anneal::anneal(draft, self.aim, &mut random)
    }

    /// `count` levels of rising length. They are spread evenly from the fewest rolls to the most;
    /// with no most, each has two more than the one before, or more if the rules need that.
    ///
    /// # Errors
    /// As for [`Design::generate`], or there are not that many lengths to be had.
    pub fn pack(&self, rules: &Rules, count: usize) -> Result<Vec<Level>, SolveError> {
        let mut random = Random::new(self.recipe.seed);
        let [shortest, longest] = self.lengths(&Draft::new(self, rules, &mut random)?)?;
        let refuse = |cause: String| Err(InputError::new(cause).for_setting("levels").into());
        if !(1..=MAX_PACK).contains(&count) {
            return refuse(format!(
                "a pack has from 1 to {MAX_PACK} levels, not {count}"
            ));
        }
        let (gaps, room) = (count as u64 - 1, (longest - shortest) / 2);
        if room < gaps {
            return refuse(format!(
                "{count} levels need as many lengths, but from {shortest} to {longest} rolls \
                 there are {}",
                room + 1
            ));
        }
        let is_open_ended = self.aim.max_rolls == u64::MAX;
        let spread = |index: u64| {
            let share = u128::from(index) * u128::from(room) / u128::from(gaps.max(1));
            shortest + 2 * share as u64
        };
        let mut design = |min_rolls: u64, max_rolls: u64| {
            let aim = Aim {
                min_rolls,
                max_rolls,
                ..self.aim
            };
            anneal::anneal(Draft::new(self, rules, &mut random)?, aim, &mut random)
        };
        let (mut levels, mut next_length): (Vec<Level>, u64) = (Vec::new(), shortest);
        for index in 0..=gaps {
            let mut level = match (is_open_ended, index == gaps) {
                (true, true) => design(next_length, longest),
                // The rules may allow no route of just this length.
                (true, false) => design(next_length, next_length).or_else(|error| {
                    if error.ends_the_job() {
                        Err(error)
                    } else {
                        design(next_length, longest)
                    }
                }),
                (false, true) => design(spread(index), longest),
                (false, false) => design(spread(index), spread(index + 1) - 2),
            }?;
            next_length = level.puzzle()?.solve()?.route().len() as u64 + 2;
            level.set_title(format!("Level {} of {count}", index + 1));
            levels.push(level);
        }
        Ok(levels)
    }

    /// The least and the greatest length that are wanted and that parity allows.
    fn lengths(&self, draft: &Draft) -> Result<[u64; 2], SolveError> {
        let Aim {
            min_rolls,
            max_rolls,
            ..
        } = self.aim;
        let direct = draft.fewest_rolls();
        if min_rolls > draft.states() {
            let cause = format!(
                "no optimal route on this grid has more than {} rolls",
                draft.states()
            );
            return Err(Unfinished::new(Limit::Size).fixed(cause).into());
        }
        let shortest = min_rolls.max(direct) + (min_rolls.max(direct) - direct) % 2;
        if shortest > max_rolls {
            let cause = format!("no route has from {min_rolls} to {max_rolls} rolls");
            let fix =
                format!("between these ends a route has {direct} rolls, or an even number more");
            return Err(InputError::new(cause)
                .with_fix(fix)
                .for_setting("max-rolls")
                .into());
        }
        Ok([shortest, max_rolls - (max_rolls - direct) % 2])
    }
}
