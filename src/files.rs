//! Reading files as the command does: in an [`Encoding`], within its limits on size, and with a
//! config's map looked for wherever people put it. Errors and warnings name the file. The path `-`
//! is stdin.

pub use crate::base::file::Encoding;
#[cfg(feature = "delivery")]
pub use crate::delivery::files::{CityFiles, read_city, read_plan};
#[cfg(feature = "delivery")]
#[doc(hidden)]
pub use crate::delivery::files::{PickedCity, pick_city};
#[cfg(feature = "maze")]
pub use crate::maze::files::{read_level, read_rules};

use crate::base::file::{MIB, read_parsed};
use crate::{InputError, Reading, Route};
use std::path::Path;

const MAX_MOVES_BYTES: usize = 256 * MIB;

/// Reads a die's [moves](Route::read).
///
/// # Errors
/// The file cannot be read or parsed.
pub fn read_moves(path: &Path, encoding: Encoding) -> Result<Reading<Route>, InputError> {
    read_parsed(path, encoding, "moves", MAX_MOVES_BYTES, Route::read)
}
