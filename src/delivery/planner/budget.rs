//! The planner's budget. It counts work, not seconds, unless the caller sets a timeout.

use crate::search::{Budget, Limits, Progress};
use std::time::Duration;

/// A unit of work takes about a nanosecond.
const DEFAULT_WORK: u64 = 5_000_000_000;

pub(super) struct WorkBudget {
    pub(super) shared: Budget,
    work_left: u64,
}

impl WorkBudget {
    pub(super) fn new(limits: &Limits) -> WorkBudget {
        let shared = Budget::new(limits);
        let work_in = |time: Duration| u64::try_from(time.as_nanos()).unwrap_or(u64::MAX);
        WorkBudget {
            work_left: shared.limits.time.map_or(DEFAULT_WORK, work_in),
            shared,
        }
    }

    pub(super) fn work_left(&self) -> u64 {
        self.work_left
    }

    /// `None` if there is no timeout.
    pub(super) fn time_left(&self) -> Option<Duration> {
        self.shared.left().time
    }

    /// Takes `work` if that much is left.
    pub(super) fn afford(&mut self, work: u64) -> bool {
        let affordable = work <= self.work_left;
        if affordable {
            self.work_left -= work;
        }
        affordable
    }

    /// Reports progress, and tells whether the job is cancelled or out of time.
    pub(super) fn must_stop(&self, progress: Progress) -> bool {
        self.shared.check(progress).is_err()
    }
}
