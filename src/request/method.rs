//! What the requests that search have in common: a budget for all of their steps, and a result.

use crate::maze::Rating;
use crate::search::{Budget, Limits};
use crate::{Answer, Optima};

/// The budget of a request, which starts with its first step.
#[derive(Debug, Default)]
pub(super) struct Steps(Option<Budget>);

impl Steps {
    pub(super) fn take<T>(&mut self, limits: Limits, step: impl FnOnce(&mut Budget) -> T) -> T {
        let budget = self.0.get_or_insert_with(|| Budget::new(&limits));
        budget.step(step)
    }
}

/// A route, with whatever was asked about all the optimal ones.
#[derive(Clone, Debug)]
pub struct Solved {
    pub(crate) answer: Answer,
    pub(crate) optima: Optima,
    pub(crate) rating: Option<Rating>,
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
    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }
}
