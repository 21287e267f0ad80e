//! The planner's budget. It counts work, not seconds, unless the caller sets a timeout.

use crate::search::{Limits, Stats};
use std::time::Instant;

/// A unit of work takes about a nanosecond.
const DEFAULT_WORK: u64 = 5_000_000_000;

pub(super) struct WorkBudget {
    pub(super) limits: Limits,
    pub(super) counters: Stats,
    work_left: u64,
    started: Instant,
}

impl WorkBudget {
    pub(super) fn new(limits: &Limits) -> WorkBudget {
        let work_left = limits.time.map_or(DEFAULT_WORK, |time| u64::try_from(time.as_nanos()).unwrap_or(u64::MAX));
        WorkBudget { limits: *limits, counters: Stats::default(), work_left, started: Instant::now() }
    }

    pub(super) fn work_left(&self) -> u64 {
        self.work_left
    }

    /// Takes `work` if that much is left.
    pub(super) fn afford(&mut self, work: u64) -> bool {
        self.work_left.checked_sub(work).map(|left| self.work_left = left).is_some()
    }

    /// Reports progress, and tells whether a timeout has passed. Call it every millisecond or so.
    pub(super) fn is_overdue(&self) -> bool {
        let stats = self.stats();
        if let Some(progress) = self.limits.progress {
            progress(&stats);
        }
        self.limits.time.is_some_and(|time| stats.elapsed >= time)
    }

    pub(super) fn stats(&self) -> Stats {
        Stats { elapsed: self.started.elapsed(), ..self.counters }
    }
}
