//! The library's errors as the package's exceptions.

use diepath::{InputError, SolveError};
use pyo3::prelude::*;
use serde::Serialize;
use std::{ffi::CString, fmt::Display};

/// An exception on its way to Python. It exists so that `?` converts the library's errors.
pub(crate) struct Failure(PyErr);

pub(crate) type Fallible<T> = Result<T, Failure>;

fn raised(class: &str, error: impl Display + Serialize) -> Failure {
    let details = serde_json::to_string(&error).unwrap_or_else(|_| "{}".into());
    Python::attach(|py| {
        let class = py
            .import("diepath.errors")
            .and_then(|errors| errors.getattr(class));
        let exception = class.and_then(|class| class.call1((error.to_string(), details)));
        Failure(exception.map_or_else(|failed| failed, PyErr::from_value))
    })
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Failure {
        raised("InputError", error)
    }
}

impl<T: Display> From<SolveError<T>> for Failure
where
    SolveError<T>: Serialize,
{
    fn from(error: SolveError<T>) -> Failure {
        match error {
            SolveError::Input(error) => error.into(),
            SolveError::NoRoute(_) => raised("NoRoute", error),
            _ => raised("Unfinished", error),
        }
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Failure {
        Failure(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        failure.0
    }
}

/// For a fault that the library never saw.
pub(crate) fn bad_input(cause: impl Into<String>) -> PyErr {
    pyo3::import_exception!(diepath.errors, InputError);
    InputError::new_err(cause.into())
}

/// The kernel met `limit` on a problem written in Python.
pub(crate) fn stopped_at(limit: diepath::search::Limit) -> PyErr {
    pyo3::import_exception!(diepath.errors, Unfinished);
    Unfinished::new_err(format!("the search stopped at the {limit}"))
}

pub(crate) fn warn(py: Python<'_>, warnings: &[String]) -> PyResult<()> {
    const CALLER_OF_THE_PACKAGE: i32 = 2;
    let category = py.import("diepath.errors")?.getattr("InputWarning")?;
    warnings.iter().try_for_each(|warning| {
        let text = CString::new(warning.replace('\0', " "))?;
        PyErr::warn(py, &category, &text, CALLER_OF_THE_PACKAGE)
    })
}
