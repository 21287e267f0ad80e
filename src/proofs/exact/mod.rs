//! Exact arithmetic, and linear inequalities. It knows nothing of dice.

mod cone;
mod contradiction;
mod int;
mod mixtures;
mod simplex;
mod whole;

pub(crate) use cone::Cone;
pub(crate) use contradiction::{Corners, Inequalities};
pub(crate) use int::Int;
pub(crate) use mixtures::Refuter;
pub(crate) use whole::{Row, WholePoint, at_most, whole_point};
