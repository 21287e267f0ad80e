//! From a path to a level.

use super::{Level, LevelOptions, Rulebook};
use crate::base::file::{Encoding, MIB, has_ending, name_of, read_parsed, read_text, release};
use crate::search::{Budget, Limit, Limits};
use crate::{InputError, Reading, SolveError};
use std::path::Path;

/// Room for 4,096 x 4,096 cells of the largest weight, with separators.
const MAX_MAZE_BYTES: usize = 256 * MIB;

const MAX_RULES_BYTES: usize = 4 * MIB;

pub(crate) fn is_level_file(path: &Path) -> bool {
    has_ending(path, "toml")
}

/// Reads a level from a file whose name ends in `.toml`, and a plain maze from one with any other
/// ending. With no ending, as on stdin, the text [says](Level::read_any) which it is.
///
/// # Errors
/// The file cannot be read or parsed, or is too large for the limits.
pub fn read_level(
    path: &Path,
    encoding: Encoding,
    limits: &Limits,
) -> Result<Reading<Level>, SolveError> {
    read_level_on(
        path,
        encoding,
        &LevelOptions::default(),
        &Budget::new(limits),
    )
}

/// Reads a [rules file](Rulebook).
///
/// # Errors
/// The file cannot be read or parsed, or has a grid.
pub fn read_rules(path: &Path, encoding: Encoding) -> Result<Rulebook, InputError> {
    read_parsed(path, encoding, "a rules file", MAX_RULES_BYTES, str::parse)
}

pub(crate) fn read_level_on(
    path: &Path,
    encoding: Encoding,
    options: &LevelOptions,
    budget: &Budget,
) -> Result<Reading<Level>, SolveError> {
    let name = name_of(path);
    // A file that alone would pass the limit on memory is left unread.
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    if (budget.limits.bytes.max(MIB) as u64..=MAX_MAZE_BYTES as u64).contains(&size) {
        return Err(Limit::Memory.into());
    }
    let text = read_text(path, encoding, "a maze", MAX_MAZE_BYTES)?;
    let reading = if is_level_file(path) {
        Level::read_on(&text, options, budget)
    } else if path.extension().is_some() && Level::is_level_text(&text) {
        let error = InputError::new("this is a level, not a plain maze");
        Err(error
            .with_fix("give its file a name that ends in .toml")
            .into())
    } else {
        Level::read_any_on(&text, options, budget)
    };
    release(text);
    let mut reading = reading.map_err(|error| error.in_file(&name))?;
    reading
        .warnings
        .iter_mut()
        .for_each(|warning| *warning = format!("{name}: {warning}"));
    Ok(reading)
}
