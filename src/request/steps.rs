//! One budget for a request that is run a step at a time.

use crate::search::{Budget, Limits};

/// The budget of a request, which starts with its first step.
#[derive(Debug, Default)]
pub(super) struct Steps(Option<Budget>);

impl Steps {
    pub(super) fn take<T>(&mut self, limits: Limits, step: impl FnOnce(&mut Budget) -> T) -> T {
        let budget = self.0.get_or_insert_with(|| Budget::new(&limits));
        budget.step(step)
    }
}
