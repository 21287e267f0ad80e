//! One set of limits shared by all the steps of a job.

use super::{Limit, Limits, Progress, Stats};
use web_time::Instant;

/// No limit refuses so little: the program itself takes more.
const NEGLIGIBLE_BYTES: usize = 1 << 20;

/// A job's limits, its clock, and what its searches have spent.
pub(crate) struct Budget {
    pub(crate) limits: Limits,
    pub(crate) counters: Stats,
    started: Instant,
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn new(limits: &Limits) -> Budget {
        Budget {
            limits: *limits,
            counters: Stats::default(),
            started: Instant::now(),
        }
    }

    /// For work whose size is fixed, and which can only be cancelled.
    pub(crate) fn unlimited() -> Budget {
        Budget::new(&Limits::default())
    }

    /// The limits for the job's next search.
    pub(crate) fn left(&self) -> Limits {
        self.limits.after(self.spent())
    }

    /// Fails if the job's current step may not hold this much memory.
    pub(crate) fn hold(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.limits.bytes.max(NEGLIGIBLE_BYTES) {
            return Err(Limit::Memory);
        }
        self.counters.memory = self.counters.memory.max(bytes);
        Ok(())
    }

    /// Sets memory aside for the rest of the job.
    pub(crate) fn reserve(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > NEGLIGIBLE_BYTES {
            self.limits.bytes = self.limits.bytes.checked_sub(bytes).ok_or(Limit::Memory)?;
        }
        Ok(())
    }

    /// Counts a search that has ended.
    pub(crate) fn spend(&mut self, stats: Stats) {
        self.counters = self.counters.then(stats);
    }

    /// Counts one state as visited, unless that would pass the limit.
    #[inline]
    pub(crate) fn visit(&mut self) -> Result<(), Limit> {
        if self
            .limits
            .states
            .is_some_and(|most| self.counters.visited >= most)
        {
            return Err(Limit::States);
        }
        self.counters.visited += 1;
        Ok(())
    }

    pub(crate) fn spent(&self) -> Stats {
        Stats {
            elapsed: self.started.elapsed(),
            ..self.counters
        }
    }

    /// Reports progress, and fails if the job is cancelled or out of time. Call it every
    /// millisecond or so.
    pub(crate) fn check(&self, progress: Progress) -> Result<(), Limit> {
        progress.report()?;
        match self.limits.time {
            Some(time) if self.started.elapsed() >= time => Err(Limit::Time),
            _ => Ok(()),
        }
    }
}
