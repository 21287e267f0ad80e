//! What every part needs, and that knows nothing of dice.

pub(crate) mod columns;
pub(crate) mod error;
#[cfg(feature = "files")]
pub(crate) mod file;
pub(crate) mod input;
#[cfg(feature = "serde")]
pub(crate) mod json;
#[cfg(any(feature = "maze", feature = "delivery"))]
pub(crate) mod random;
