//! Long work, which releases the interpreter and stops on Ctrl-C.

use crate::failure::{Failure, Fallible, bad_input};
use diepath::search::{Progress, watch};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Each look takes the interpreter back, which may mean waiting for another thread.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// The first exception of a job, from a signal's handler or a callback. It cancels the job.
#[derive(Clone, Default)]
pub(crate) struct Interruption(Arc<OnceLock<PyErr>>);

impl Interruption {
    /// Runs Python code, unless the job is cancelled already.
    pub(crate) fn guard<T>(&self, call: impl FnOnce() -> PyResult<T>) -> Option<T> {
        if self.has_happened() {
            return None;
        }
        call().map_err(|error| self.0.set(error)).ok()
    }

    /// Asks a heuristic that is written in Python. After an exception every estimate is infinite.
    pub(crate) fn estimate(
        &self,
        heuristic: &Py<PyAny>,
        arguments: impl for<'py> PyCallArgs<'py>,
    ) -> f64 {
        let ask = |py: Python<'_>| match heuristic.call1(py, arguments)?.extract::<f64>(py)? {
            estimate if estimate.is_nan() => Err(bad_input("the heuristic returned NaN")),
            estimate => Ok(estimate),
        };
        self.guard(|| Python::attach(ask)).unwrap_or(f64::INFINITY)
    }

    pub(crate) fn has_happened(&self) -> bool {
        self.0.get().is_some()
    }

    pub(crate) fn raise(&self, py: Python<'_>) -> PyResult<()> {
        self.0
            .get()
            .map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }

    fn verdict(&self) -> ControlFlow<()> {
        if self.has_happened() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Runs `job`, and looks for signals while it reports progress.
    pub(crate) fn watching<T>(&self, job: impl FnOnce() -> T) -> T {
        let (interruption, mut last_look) = (self.clone(), None::<Instant>);
        let watcher = move |_: &_| {
            if last_look.get_or_insert_with(Instant::now).elapsed() > TIME_BETWEEN_LOOKS {
                interruption.guard(|| Python::attach(|py| py.check_signals()));
                last_look = None;
            }
            interruption.verdict()
        };
        watch(watcher, job)
    }

    /// Runs `job`, and passes its first report to `listener`, and then one at each look.
    fn telling<T>(&self, listener: Py<PyAny>, job: impl FnOnce() -> T) -> T {
        let (interruption, mut last_told) = (self.clone(), None::<Instant>);
        let watcher = move |progress: &Progress| {
            if last_told.is_none_or(|time| time.elapsed() > TIME_BETWEEN_LOOKS) {
                let fields = (
                    progress.task(),
                    progress.done(),
                    progress.total(),
                    progress.unit(),
                );
                interruption.guard(|| Python::attach(|py| listener.call1(py, fields).map(drop)));
                last_told = Some(Instant::now());
            }
            interruption.verdict()
        };
        watch(watcher, job)
    }

    pub(crate) fn work<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce() -> Result<T, Failure> + Send,
    ) -> Fallible<T> {
        let result = py.detach(|| self.watching(job));
        self.raise(py)?;
        result
    }
}

pub(crate) fn work<T: Send>(
    py: Python<'_>,
    job: impl FnOnce() -> Fallible<T> + Send,
) -> Fallible<T> {
    Interruption::default().work(py, job)
}

/// As [`work`], for a job whose progress the caller may want to hear of.
pub(crate) fn work_aloud<T: Send>(
    py: Python<'_>,
    listener: Option<Py<PyAny>>,
    job: impl FnOnce() -> Fallible<T> + Send,
) -> Fallible<T> {
    let interruption = Interruption::default();
    interruption.work(py, || match listener {
        Some(listener) => interruption.telling(listener, job),
        None => job(),
    })
}
