//! Reading files as the command does: in an [`Encoding`], within its limits on size, and with a
//! config's map looked for wherever people put it. Errors and warnings name the file. The path `-`
//! is stdin.

pub(crate) mod city;
mod encoding;
pub(crate) mod input;
mod pick;

pub use city::{CityFiles, read_city};
pub use encoding::Encoding;
pub use pick::{PickedCity, pick_city};

use crate::delivery::{self, Action};
use crate::maze::Level;
use crate::search::{Budget, Limits};
use crate::{InputError, Reading, Route, SolveError};
use input::{MIB, has_ending, name_of, read_parsed, read_within, release};
use std::path::Path;

/// Room for 4,096 x 4,096 cells of the largest weight, with separators.
const MAX_MAZE_BYTES: usize = 256 * MIB;
const MAX_PLAN_BYTES: usize = 256 * MIB;
const MAX_MOVES_BYTES: usize = 256 * MIB;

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
    read_level_on(path, encoding, &Budget::new(limits))
}

pub(crate) fn read_level_on(
    path: &Path,
    encoding: Encoding,
    budget: &Budget,
) -> Result<Reading<Level>, SolveError> {
    let name = name_of(path);
    let text = read_within(path, encoding, "a maze", MAX_MAZE_BYTES, &budget.limits)?;
    let reading = if is_level_file(path) {
        Level::read_on(&text, budget)
    } else if path.extension().is_some() && Level::is_level_text(&text) {
        let error = InputError::new("this is a level, not a plain maze");
        Err(error
            .with_fix("give its file a name that ends in .toml")
            .into())
    } else {
        Level::read_any_on(&text, budget)
    };
    release(text);
    let mut reading = reading.map_err(|error| error.in_file(&name))?;
    reading
        .warnings
        .iter_mut()
        .for_each(|warning| *warning = format!("{name}: {warning}"));
    Ok(reading)
}

/// Reads a [submitted plan](delivery::read_plan).
///
/// # Errors
/// The file cannot be read or parsed.
pub fn read_plan(path: &Path, encoding: Encoding) -> Result<Vec<Action>, InputError> {
    read_parsed(
        path,
        encoding,
        "a plan",
        MAX_PLAN_BYTES,
        delivery::read_plan,
    )
}

/// Reads a die's [moves](Route::read).
///
/// # Errors
/// The file cannot be read or parsed.
pub fn read_moves(path: &Path, encoding: Encoding) -> Result<Reading<Route>, InputError> {
    read_parsed(path, encoding, "moves", MAX_MOVES_BYTES, Route::read)
}
