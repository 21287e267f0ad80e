//! Exact arithmetic, and linear inequalities. It knows nothing of dice.

mod int;

pub(crate) use int::Int;
