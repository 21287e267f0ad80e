//! A compact route, which is spelled out only a slice at a time.

use crate::failure::{Fallible, warn};
use pyo3::prelude::*;

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct Route(pub(crate) diepath::Route);

#[pymethods]
impl Route {
    #[new]
    fn new(py: Python<'_>, text: &str) -> Fallible<Route> {
        let reading = diepath::Route::read(text)?;
        warn(py, reading.warnings())?;
        Ok(Route(reading.into_value()))
    }

    fn length(&self) -> u128 {
        self.0.len()
    }

    fn compact(&self) -> String {
        self.0.to_string()
    }

    fn slice(&self, skip: u128, take: u128) -> Route {
        Route(self.0.slice(skip, take))
    }

    fn letters(&self, skip: u128, take: u16) -> String {
        let slice = self.0.slice(skip, take.into());
        slice.moves().map(|roll| roll.letter()).collect()
    }
}
