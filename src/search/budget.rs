//! One set of limits shared by all the steps of a job.

use super::{Limit, Limits, Progress, Stats};
use web_time::Instant;

/// A job's limits, its clock, and what its searches have spent.
pub(crate) struct Budget {
    pub(crate) limits: Limits,
    pub(crate) counters: Stats,
    started: Instant,
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn new(limits: &Limits) -> Budget {
        Budget { limits: *limits, counters: Stats::default(), started: Instant::now() }
    }

    /// The limits for the job's next search.
    pub(crate) fn left(&self) -> Limits {
        self.limits.after(self.spent())
    }

    /// Counts a search that has ended.
    pub(crate) fn spend(&mut self, stats: Stats) {
        self.counters = self.counters.then(stats);
    }

    pub(crate) fn spent(&self) -> Stats {
        Stats { elapsed: self.started.elapsed(), ..self.counters }
    }

    /// Reports progress, and fails if the job is cancelled or out of time. Call it every millisecond or so.
    pub(crate) fn check(&self, progress: Progress) -> Result<(), Limit> {
        progress.report()?;
        match self.limits.time {
            Some(time) if self.started.elapsed() >= time => Err(Limit::Time),
            _ => Ok(()),
        }
    }
}
