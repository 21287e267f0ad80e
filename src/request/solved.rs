//! The result of a query or of a maze.

#[cfg(feature = "maze")]
use crate::maze::{Rating, Unmet};
use crate::{Answer, Optima};

/// A route, with whatever was asked about all the optimal ones.
#[derive(Clone, Debug)]
pub struct Solved {
    pub(crate) answer: Answer,
    pub(crate) optima: Optima,
    #[cfg(feature = "maze")]
    pub(crate) rating: Option<Rating>,
    #[cfg(feature = "maze")]
    pub(crate) unmet: Option<Vec<Unmet>>,
}

impl Solved {
    /// The route and its sum.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The count and the list, as far as they were asked for.
    pub fn optima(&self) -> &Optima {
        &self.optima
    }

    /// A level's rating, if that was asked for.
    #[cfg(feature = "maze")]
    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }

    /// If a level has expectations, those that it does not meet.
    #[cfg(feature = "maze")]
    pub fn unmet(&self) -> Option<&[Unmet]> {
        self.unmet.as_deref()
    }
}
