//! Exact arithmetic, and linear inequalities. It knows nothing of dice.

mod contradiction;
mod int;
mod mixtures;
mod simplex;

pub(crate) use contradiction::{Corners, Inequalities};
pub(crate) use int::Int;
pub(crate) use mixtures::Refuter;
