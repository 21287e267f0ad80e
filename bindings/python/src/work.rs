//! Long work, which releases the interpreter and stops on Ctrl-C.

use crate::failure::{Failure, Fallible};
use diepath::search::watch;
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

    pub(crate) fn has_happened(&self) -> bool {
        self.0.get().is_some()
    }

    pub(crate) fn raise(&self, py: Python<'_>) -> PyResult<()> {
        self.0
            .get()
            .map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }

    /// Runs `job`, and looks for signals while it reports progress.
    pub(crate) fn watching<T>(&self, job: impl FnOnce() -> T) -> T {
        let (interruption, mut last_look) = (self.clone(), None::<Instant>);
        let watcher = move |_: &_| {
            if last_look.get_or_insert_with(Instant::now).elapsed() > TIME_BETWEEN_LOOKS {
                interruption.guard(|| Python::attach(|py| py.check_signals()));
                last_look = None;
            }
            if interruption.has_happened() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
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
