//! What can be said of the sums at every distance: claims, formulas, and the check of the rules that
//! the solver rests on.

pub mod claim;
mod exact;
pub mod formula;
mod pieces;
mod shift;
pub mod unknown;
pub mod verify;
