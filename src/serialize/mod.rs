//! The `serde` feature. Each result serializes as the object that the command's `--json` prints.

mod answers;
mod formulas;
mod levels;
mod object;
mod plans;
mod reports;
mod rules;
mod values;

#[cfg(feature = "cli")]
pub(crate) use object::{Keys, Object};
