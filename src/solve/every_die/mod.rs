//! One table for every die.
//!
//! A route costs its *face counts* times the labels. For one target, only a few counts can ever be the
//! best, and they repeat every four cells. So the least sum for any die on the open plane is a short run
//! of products and a minimum. `docs/mathematics.md` has the idea and its proof.

mod least;
pub(crate) mod octant;
pub(crate) mod table;

pub(crate) use least::least_cost;
