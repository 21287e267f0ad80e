//! The one budget of a job: its time, memory and states, its progress, and whether it is cancelled.
//!
//! A job opens a [`Budget`] from its caller's limits, and passes it to everything that it calls. A
//! part of the job with counters or tables of its own is a [step](Budget::step), which has only what
//! the job has left.

use super::{Limit, Limits, Progress, Stats};
use std::time::Duration;
use web_time::Instant;

/// No limit refuses so little: the program itself takes more.
const NEGLIGIBLE_BYTES: usize = 1 << 20;
/// How many states pass between looks at the clock and the memory.
pub(super) const CHECK_EVERY: u64 = 1024;

/// A job's limits, its clock, and what it has spent.
#[derive(Debug)]
pub(crate) struct Budget {
    pub(crate) limits: Limits,
    pub(crate) counters: Stats,
    started: Instant,
    is_watched: bool,
}

impl Default for Budget {
    fn default() -> Budget {
        Budget::new(&Limits::default())
    }
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn new(limits: &Limits) -> Budget {
        Budget {
            limits: *limits,
            counters: Stats::default(),
            started: Instant::now(),
            is_watched: true,
        }
    }

    /// For a job that has no way to say that it was cancelled, and so cannot be.
    pub(crate) fn unwatched() -> Budget {
        Budget {
            is_watched: false,
            ..Budget::default()
        }
    }

    fn rest(&self) -> Budget {
        let started = Instant::now();
        Budget {
            limits: (self.limits).after(self.counters.visited, started - self.started),
            counters: Stats::default(),
            started,
            is_watched: self.is_watched,
        }
    }

    /// Runs a step on what is left. Its states count here too, and the memory that it reserves is free
    /// again when it ends.
    pub(crate) fn step<T>(&mut self, run: impl FnOnce(&mut Budget) -> T) -> T {
        let mut step = self.rest();
        let result = run(&mut step);
        self.spend(step.counters);
        result
    }

    /// The time and memory that are left, for a step that visits no states of the user's problem,
    /// such as deriving a form.
    pub(crate) fn aside(&self) -> Budget {
        let mut aside = self.rest();
        aside.limits.states = None;
        aside
    }

    /// The same, for a trial that is given up after so many states.
    pub(crate) fn trial(&self, states: u64) -> Budget {
        let mut trial = self.rest();
        trial.limits.states = Some(states);
        trial
    }

    /// For a step that may finish a little late.
    pub(crate) fn with_grace(mut self, grace: Duration) -> Budget {
        self.limits.time = self.limits.time.map(|time| time.saturating_add(grace));
        self
    }

    /// The limits for a further step.
    pub(crate) fn left(&self) -> Limits {
        self.limits
            .after(self.counters.visited, self.started.elapsed())
    }

    /// Counts a further step that has ended.
    pub(crate) fn spend(&mut self, stats: Stats) {
        self.counters = self.counters.then(stats);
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
        if self.is_watched {
            progress.report()?;
        }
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
