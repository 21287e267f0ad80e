//! Packs: levels that are designed side by side, and rise in effort or in length.

use super::aim::{Band, Brief};
use super::anneal::{Finished, anneal};
use super::draft::{Draft, DraftStyle};
use crate::base::random::Random;
use crate::maze::Level;
use crate::search::{Budget, Progress, workers};
use crate::{InputError, SolveError, Unfinished};

const MAX_LEVELS: usize = 1_000;

/// A level that repeats another is made again with this many more seeds.
const RETRIES: usize = 8;

/// The levels that `design` makes, with titles. With no `count` it is one level, with none.
pub(super) fn of(
    count: Option<usize>,
    design: impl FnOnce(usize) -> Result<Vec<Level>, SolveError>,
) -> Result<Vec<Level>, SolveError> {
    let Some(count) = count else {
        return design(1);
    };
    if !(1..=MAX_LEVELS).contains(&count) {
        let cause = format!("a pack has from 1 to {MAX_LEVELS} levels, not {count}");
        return Err(InputError::new(cause).for_setting("levels").into());
    }
    let mut levels = design(count)?;
    for (number, level) in (1..).zip(&mut levels) {
        level.set_title(format!("Level {number} of {count}"));
    }
    Ok(levels)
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
pub(super) fn side_by_side<'a>(
    style: &'a dyn DraftStyle,
    briefs: &[Brief],
    model: Option<Draft<'a>>,
    seed: u64,
    budget: &Budget,
) -> Result<Vec<Level>, SolveError> {
    let mut random = Random::new(seed);
    let seeds: Vec<u64> = briefs.iter().map(|_| random.below_u64(u64::MAX)).collect();
    let progress = |done: usize| {
        Progress::new("designing a pack", done as u64, "levels").of(briefs.len() as u64)
    };
    let mut made: Vec<Finished<'a>> = match briefs {
        [brief] => vec![anneal(style, *brief, seeds[0], budget)?],
        _ => workers::each(briefs.len(), budget, progress, |number| {
            anneal(style, briefs[number], seeds[number], budget)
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
                return Err(Unfinished::of_generator(
                    cause,
                    "ask for fewer levels, or use a larger grid",
                )
                .into());
            }
            made[number] = anneal(style, brief, random.below_u64(u64::MAX), budget)?;
        }
    }
    made.sort_by_key(|finished| (finished.effort, finished.rolls));
    Ok(made
        .iter()
        .map(|finished| finished.draft.to_level())
        .collect::<Result<_, _>>()?)
}
