//! The one budget of a job: its time, memory and states, its progress, and whether it is cancelled.
//!
//! Each step of a job holds a [`Budget`] and counts against it. A step may lie deep inside calls
//! that know nothing of limits, so the job's budget belongs to the thread, as its watchers do. A
//! budget that is opened [inside](Budget::enclose) another never has more than that one has left.

use super::watch::OnExit;
use super::{Limit, Limits, Progress, Stats};
use std::{cell::Cell, time::Duration};
use web_time::Instant;

/// No limit refuses so little: the program itself takes more.
const NEGLIGIBLE_BYTES: usize = 1 << 20;
/// How many states pass between looks at the clock and the memory.
pub(super) const CHECK_EVERY: u64 = 1024;

/// The job that this thread's steps are part of.
#[derive(Clone, Copy)]
struct Job {
    limits: Limits,
    started: Instant,
    visited: u64,
}

thread_local!(static JOB: Cell<Option<Job>> = const { Cell::new(None) });

/// A step's limits, its clock, and what it has spent.
#[derive(Debug)]
pub(crate) struct Budget {
    pub(crate) limits: Limits,
    pub(crate) counters: Stats,
    started: Instant,
    /// How many of the visited states the enclosing job need not be told of.
    reported: u64,
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn new(limits: &Limits) -> Budget {
        let started = Instant::now();
        let left = |job: Job| job.limits.after(job.visited, started - job.started);
        Budget {
            limits: JOB.get().map_or(*limits, |job| limits.within(left(job))),
            counters: Stats::default(),
            started,
            reported: 0,
        }
    }

    /// For a step with no limits of its own.
    pub(crate) fn of_job() -> Budget {
        Budget::new(&JOB.get().map_or_else(Limits::default, |job| job.limits))
    }

    /// For a step that visits no states of the user's problem, such as deriving a form.
    pub(crate) fn without_states(mut self) -> Budget {
        (self.limits.states, self.reported) = (None, u64::MAX);
        self
    }

    /// For a step that may finish a little late.
    pub(crate) fn with_grace(mut self, grace: Duration) -> Budget {
        self.limits.time = self.limits.time.map(|time| time.saturating_add(grace));
        self
    }

    /// Runs `steps`, all of which share what is left of this budget.
    pub(crate) fn enclose<T>(&mut self, steps: impl FnOnce() -> T) -> T {
        let outer = JOB.replace(Some(Job {
            limits: self.limits,
            started: self.started,
            visited: self.counters.visited,
        }));
        let _leave =
            OnExit(|| self.counters.visited = JOB.replace(outer).map_or(0, |job| job.visited));
        steps()
    }

    /// The limits for a further step.
    pub(crate) fn left(&self) -> Limits {
        self.limits
            .after(self.counters.visited, self.started.elapsed())
    }

    /// Counts a further step that has ended.
    pub(crate) fn spend(&mut self, stats: Stats) {
        self.counters = self.counters.then(stats);
        self.reported = self.reported.saturating_add(stats.visited);
    }

    /// Fails if the step may not hold this much memory.
    pub(crate) fn hold(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.limits.bytes.max(NEGLIGIBLE_BYTES) {
            return Err(Limit::Memory);
        }
        self.counters.memory = self.counters.memory.max(bytes);
        Ok(())
    }

    /// Sets memory aside for the rest of the step.
    pub(crate) fn reserve(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > NEGLIGIBLE_BYTES {
            self.limits.bytes = self.limits.bytes.checked_sub(bytes).ok_or(Limit::Memory)?;
        }
        Ok(())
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

    /// Visits a state for `task`, and now and then checks the clock and the `bytes` that are held.
    #[inline]
    pub(crate) fn tick(
        &mut self,
        task: &'static str,
        bytes: impl FnOnce() -> usize,
    ) -> Result<(), Limit> {
        self.visit()?;
        if self.counters.visited.is_multiple_of(CHECK_EVERY) {
            self.hold(bytes())?;
            self.check(Progress::new(task, self.counters.visited, "states"))?;
        }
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

    /// Like [`Budget::check`], for a loop whose items are too quick to look at the clock for each.
    #[inline]
    pub(crate) fn check_now_and_then(&self, progress: Progress) -> Result<(), Limit> {
        match (progress.done() + 1) % CHECK_EVERY {
            0 => self.check(progress),
            _ => Ok(()),
        }
    }

    /// Checks, and then goes on reporting `progress` in place of whatever `step` reports.
    pub(crate) fn during<T>(
        &self,
        progress: Progress,
        step: impl FnOnce() -> T,
    ) -> Result<T, Limit> {
        self.check(progress).map(|()| progress.covering(step))
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        let unreported = self.counters.visited.saturating_sub(self.reported);
        if let Some(mut job) = JOB.get() {
            job.visited += unreported;
            JOB.set(Some(job));
        }
    }
}
