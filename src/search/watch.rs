//! Watching and cancelling long jobs.
//!
//! The watcher belongs to the thread, not to an argument. So one call covers every job, however
//! deep the work is and whichever type runs it, and [`Limits`](super::Limits) stays a plain value.

use super::Limit;
use std::{cell::Cell, fmt, ops::ControlFlow};

/// How far a job has got. It prints as in `searching: 2048 states`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    task: &'static str,
    unit: &'static str,
    done: u64,
    total: Option<u64>,
}

impl Progress {
    pub(crate) fn new(task: &'static str, done: u64, unit: &'static str) -> Progress {
        Progress {
            task,
            unit,
            done,
            total: None,
        }
    }

    pub(crate) fn of(self, total: u64) -> Progress {
        Progress {
            total: Some(total),
            ..self
        }
    }

    /// What is being done, in words for people. A job may have several tasks.
    pub fn task(&self) -> &'static str {
        self.task
    }

    /// What the task counts, such as `states`.
    pub fn unit(&self) -> &'static str {
        self.unit
    }

    /// How many are done.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// How many there are in all, where that is known.
    pub fn total(&self) -> Option<u64> {
        self.total
    }

    /// Tells this thread's watchers, and fails if one has cancelled the job.
    pub(super) fn report(self) -> Result<(), Limit> {
        // Taken out while they run, so that a watcher may itself call the library.
        let mut watchers = Borrowed::watchers();
        let progress = OUTER_TASK.get().unwrap_or(self);
        for watcher in &mut watchers.0 {
            watcher.cancelled = watcher.cancelled || (watcher.tell)(&progress).is_break();
            if watcher.cancelled {
                return Err(Limit::Cancelled);
            }
        }
        Ok(())
    }

    /// Reports this in place of whatever `step` reports.
    pub(crate) fn covering<T>(self, step: impl FnOnce() -> T) -> T {
        let outer = OUTER_TASK.get();
        let _undo = OnExit(|| OUTER_TASK.set(outer));
        OUTER_TASK.set(outer.or(Some(self)));
        step()
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Progress {
            task,
            unit,
            done,
            total,
        } = self;
        match total {
            Some(total) => write!(out, "{task}: {done} of {total} {unit}"),
            None => write!(out, "{task}: {done} {unit}"),
        }
    }
}

/// Runs `job`, and tells `watcher` how any long work of this crate on this thread is going, about
/// every millisecond.
///
/// Once the watcher breaks, that work ends with [`Limit::Cancelled`], and so does any more that
/// `job` begins. The delivery planner returns its best plan instead, if it has one by then. Quick
/// work may finish with no report at all. A [`Solver`](crate::Solver) that was cancelled is still
/// good to use.
///
/// ```
/// use diepath::search::{Algorithm, Limit, watch};
/// use diepath::{Heuristic, Rules, SolveError, Solver};
/// use std::ops::ControlFlow;
///
/// let solver = Solver::new(&Rules::default())?;
/// let result = watch(
///     |progress| if progress.done() < 5000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) },
///     || solver.search((1, 1).into(), (900, 900).into(), Algorithm::BreadthFirst, Heuristic::Zero),
/// );
/// assert!(matches!(result, Err(SolveError::Unfinished(stop)) if stop.limit() == Limit::Cancelled));
/// # Ok::<(), diepath::InputError>(())
/// ```
///
/// To cancel from another thread, have the watcher read an `Arc<AtomicBool>`.
pub fn watch<T>(
    watcher: impl FnMut(&Progress) -> ControlFlow<()> + 'static,
    job: impl FnOnce() -> T,
) -> T {
    let watcher = Watcher {
        tell: Box::new(watcher),
        cancelled: false,
    };
    Borrowed::watchers().0.push(watcher);
    let _undo = OnExit(|| drop(Borrowed::watchers().0.pop()));
    job()
}

type Tell = dyn FnMut(&Progress) -> ControlFlow<()>;

struct Watcher {
    tell: Box<Tell>,
    cancelled: bool,
}

thread_local! {
    /// The outermost first.
    static WATCHERS: Cell<Vec<Watcher>> = const { Cell::new(Vec::new()) };
    static OUTER_TASK: Cell<Option<Progress>> = const { Cell::new(None) };
}

/// The thread's watchers, which go back when this is dropped, even by a panic.
struct Borrowed(Vec<Watcher>);

impl Borrowed {
    fn watchers() -> Borrowed {
        Borrowed(WATCHERS.take())
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        WATCHERS.set(std::mem::take(&mut self.0));
    }
}

/// Runs when it is dropped, even by a panic.
pub(crate) struct OnExit<F: FnMut()>(pub(crate) F);

impl<F: FnMut()> Drop for OnExit<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
