//! Jobs for dice whose labels may be names or ranges.

use crate::failure::Fallible;
use crate::outcome::Outcome;
use crate::values::{CellArgument, Stated};
use crate::work::{work, work_aloud};
use diepath::request::{DiceRequest, DiceSumsRequest, FormulaRequest, VerifyRequest};
use pyo3::prelude::*;

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct Dice(DiceRequest);

#[pymethods]
impl Dice {
    #[new]
    fn new(options: Stated) -> Fallible<Dice> {
        Ok(Dice(DiceRequest::default().with(options)?))
    }

    fn expression(
        &self,
        py: Python<'_>,
        start: CellArgument,
        end: CellArgument,
    ) -> Fallible<Outcome> {
        work(py, || {
            Ok(Outcome::report(&self.0.unknown()?.sum(start.0, end.0)))
        })
    }

    fn explain(&self, py: Python<'_>, start: CellArgument, end: CellArgument) -> Fallible<Outcome> {
        work(py, || {
            Ok(Outcome::report(&self.0.unknown()?.explain(start.0, end.0)))
        })
    }

    fn rates(&self) -> Fallible<Outcome> {
        Ok(Outcome::report(&self.0.unknown()?.rates()))
    }

    fn formula(&self, py: Python<'_>, options: Stated) -> Fallible<Outcome> {
        let request = FormulaRequest::default().with(options)?;
        work(py, || Ok(Outcome::report(&request.run_for(&self.0)?)))
    }

    fn verify(&self, py: Python<'_>, options: Stated) -> Fallible<Outcome> {
        let request = VerifyRequest::default().with(options)?;
        work(py, || Ok(Outcome::report(&request.run_for(&self.0)?)))
    }

    fn sums(
        &self,
        py: Python<'_>,
        start: CellArgument,
        end: CellArgument,
        options: Stated,
        listener: Option<Py<PyAny>>,
    ) -> Fallible<Vec<([u32; 6], Option<u128>)>> {
        let request = DiceSumsRequest::new(start.0, end.0).with(options)?;
        let rows = work_aloud(py, listener, || Ok(request.run(&self.0.set()?)?))?;
        Ok(rows.iter().map(|row| (row.die.labels(), row.sum)).collect())
    }
}
