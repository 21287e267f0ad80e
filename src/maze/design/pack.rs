//! Packs: levels that rise in effort, or else in length.

use super::aim::{Aim, Band, Brief};
use super::draft::{Draft, Style};
use super::plain::Plain;
use super::steered::{self, Finished};
use super::{blind, bounds, workers};
use crate::maze::Level;
use crate::random::Random;
use crate::search::Limit;
use crate::{InputError, SolveError, Unfinished};

const MAX_LEVELS: usize = 1_000;

/// A level that repeats another is made again with this many more seeds.
const RETRIES: usize = 8;

pub(super) fn check_count(count: usize) -> Result<(), InputError> {
    if (1..=MAX_LEVELS).contains(&count) {
        return Ok(());
    }
    Err(InputError::new(format!(
        "a pack has from 1 to {MAX_LEVELS} levels, not {count}"
    ))
    .for_setting("levels"))
}

pub(super) fn titled(mut levels: Vec<Level>) -> Vec<Level> {
    let count = levels.len();
    for (number, level) in (1..).zip(&mut levels) {
        level.set_title(format!("Level {number} of {count}"));
    }
    levels
}

/// A brief for each of `count` levels, the hardest first, since that is the one that may be out of reach.
pub(super) fn briefs(whole: Brief, count: usize) -> Vec<Brief> {
    let brief = |index: usize| {
        let (mut brief, is_hardest) = (whole, index + 1 == count);
        match (whole.must.effort, whole.wish.rolls) {
            (Some(band), _) => {
                brief.wish.effort = Some(band.part(index, count));
                // A pack that stops far short of the top has not risen through the range.
                brief.must.effort = Some(if is_hardest {
                    band.part(count.min(4) - 1, count.min(4))
                } else {
                    band
                });
            }
            (
                None,
                Band {
                    least,
                    most: u64::MAX,
                },
            ) => {
                let least = least.saturating_add(2 * index as u64);
                brief.wish.rolls = Band {
                    least,
                    most: if is_hardest {
                        u64::MAX
                    } else {
                        least.saturating_add(1)
                    },
                };
            }
            (None, band) => brief.wish.rolls = band.part(index, count),
        }
        brief
    };
    (0..count).rev().map(brief).collect()
}

/// A level for each brief, in rising order. Each differs from the others and from any `model`.
pub(super) fn steered<'a>(
    style: &'a dyn Style,
    briefs: &[Brief],
    model: Option<Draft<'a>>,
    seed: u64,
) -> Result<Vec<Level>, SolveError> {
    let mut random = Random::new(seed);
    let seeds: Vec<u64> = briefs.iter().map(|_| random.below_u64(u64::MAX)).collect();
    let mut made: Vec<Finished<'a>> = match briefs {
        [brief] => vec![steered::anneal(style, *brief, seeds[0])?],
        _ => workers::each(briefs.len(), |number| {
            steered::anneal(style, briefs[number], seeds[number])
        })?,
    };
    for (number, &brief) in briefs.iter().enumerate() {
        for retries in 0.. {
            let mut others = made[..number]
                .iter()
                .map(|other| &other.draft)
                .chain(&model);
            if others.all(|other| *other != made[number].draft) {
                break;
            }
            if retries == RETRIES {
                let cause = "the generator finds no more new levels: this size has too few".into();
                return Err(Unfinished::new(Limit::Drafts).plainly(cause).into());
            }
            made[number] = steered::anneal(style, brief, random.below_u64(u64::MAX))?;
        }
    }
    made.sort_by_key(|finished| (finished.effort, finished.rolls));
    Ok(made
        .iter()
        .map(|finished| finished.draft.to_level())
        .collect::<Result<_, _>>()?)
}

/// Makes levels for aims that have no effort: by blind annealing until that fails, and steered after that.
pub(super) struct ByLength<'a> {
    style: &'a Plain,
    random: Random,
    is_blind: bool,
}

impl<'a> ByLength<'a> {
    pub(super) fn new(style: &'a Plain, seed: u64) -> ByLength<'a> {
        ByLength {
            style,
            random: Random::new(seed),
            is_blind: true,
        }
    }

    /// A level that meets `wish` if it can, and `must` otherwise.
    pub(super) fn level(&mut self, wish: Aim, must: Aim) -> Result<Level, SolveError> {
        let aims = if wish.rolls.most == must.rolls.most {
            &[must][..]
        } else {
            &[wish, must]
        };
        for &aim in aims.iter().filter(|_| self.is_blind) {
            if let Some(draft) = blind::anneal(self.style, aim, &mut self.random)? {
                return Ok(draft.to_level()?);
            }
        }
        self.is_blind = false;
        let (brief, seed) = (
            Brief {
                must,
                wish,
                is_whole: false,
            },
            self.random.below_u64(u64::MAX),
        );
        Ok(steered::anneal(self.style, brief, seed)?.draft.to_level()?)
    }

    /// `lengths` has the least and the greatest length that parity allows.
    pub(super) fn pack(
        mut self,
        aim: Aim,
        lengths: Band<u64>,
        count: usize,
    ) -> Result<Vec<Level>, SolveError> {
        let Band {
            least: shortest,
            most: longest,
        } = lengths;
        let (gaps, room) = (count as u64 - 1, (longest - shortest) / 2);
        if room < gaps {
            let cause = format!(
                "{count} levels need as many lengths, but from {shortest} to {longest} rolls there are {}",
                room + 1
            );
            return Err(InputError::new(cause).for_setting("levels").into());
        }
        let is_open_ended = aim.rolls.most == u64::MAX;
        let spread = |index: u64| {
            let share = u128::from(index) * u128::from(room) / u128::from(gaps.max(1));
            shortest + 2 * share as u64
        };
        let longest_least = if is_open_ended {
            shortest + 2 * gaps
        } else {
            spread(gaps)
        };
        bounds::check(self.style, aim.with_rolls(longest_least, aim.rolls.most))?;
        // A pack's seed has always drawn one draft before those of its levels.
        self.style.first_draft(&mut self.random);
        let (mut levels, mut next_length): (Vec<Level>, u64) = (Vec::new(), shortest);
        for index in 0..=gaps {
            let must = match (is_open_ended, index == gaps) {
                (true, _) => aim.with_rolls(next_length, u64::MAX),
                (false, true) => aim.with_rolls(spread(index), longest),
                (false, false) => aim.with_rolls(spread(index), spread(index + 1) - 2),
            };
            // The rules may allow no route of just the next length.
            let wish = if is_open_ended && index < gaps {
                aim.with_rolls(next_length, next_length)
            } else {
                must
            };
            let level = self.level(wish, must)?;
            next_length = level.puzzle()?.solve()?.route().len() as u64 + 2;
            levels.push(level);
        }
        Ok(levels)
    }
}
