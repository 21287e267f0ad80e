//! Levels whose aim is a length or one solution, and packs of them that rise in length.

use super::aim::{Aim, Band, Brief};
use super::anneal::anneal;
use super::bounds;
use super::plain::Plain;
use crate::base::random::Random;
use crate::maze::Level;
use crate::search::Budget;
use crate::{InputError, SolveError};

/// `lengths` has the least and the greatest length that parity allows.
pub(super) fn levels(
    style: &Plain,
    aim: Aim,
    lengths: Band<u64>,
    count: usize,
    seed: u64,
    budget: &Budget,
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
    let hardest = if count == 1 {
        aim
    } else {
        aim.with_rolls(longest_least, aim.rolls.most)
    };
    bounds::check(style, hardest, budget)?;
    let mut random = Random::new(seed);
    let (mut levels, mut next_length): (Vec<Level>, u64) = (Vec::new(), shortest);
    for index in 0..=gaps {
        let must = match (is_open_ended, index == gaps) {
            _ if count == 1 => aim,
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
        let brief = Brief {
            must,
            wish,
            is_whole: false,
        };
        let finished = anneal(style, brief, random.below_u64(u64::MAX), budget)?;
        next_length = finished.rolls + 2;
        levels.push(finished.draft.to_level()?);
    }
    Ok(levels)
}
