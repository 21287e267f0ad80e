//! How a search or a flood of a space ends.

use crate::Move;
use crate::search::Limit;

/// A way from a space's start to an end.
pub(crate) struct Way {
    pub(crate) moves: Vec<Move>,
    pub(crate) cost: u128,
}

/// How a search or a flood ended.
pub(crate) enum Conclusion {
    Optimal(Way),
    /// By an algorithm that gives no guarantee.
    Unproved(Way),
    NoRoute,
    Stopped {
        limit: Limit,
        least_cost: u128,
    },
}

/// Stopped before any bound was known.
impl From<Limit> for Conclusion {
    fn from(limit: Limit) -> Conclusion {
        Conclusion::Stopped {
            limit,
            least_cost: 0,
        }
    }
}
