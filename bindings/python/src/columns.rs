//! The columns of a table of queries.

use crate::failure::Fallible;
use crate::solver::Solver;
use crate::values::Plain;
use diepath::request::{self, RuleColumns};
use pyo3::prelude::*;

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct QueryColumns(request::QueryColumns);

#[pymethods]
impl QueryColumns {
    #[new]
    fn new(header: Vec<String>, rule_columns: bool) -> Fallible<QueryColumns> {
        let rule_columns = if rule_columns {
            RuleColumns::Read
        } else {
            RuleColumns::Copied
        };
        let columns = request::QueryColumns::read(&header, rule_columns)?;
        Ok(QueryColumns(
            columns.ok_or_else(request::QueryColumns::not_named)?,
        ))
    }

    #[getter]
    fn query(&self) -> Vec<usize> {
        self.0.query().into()
    }

    #[getter]
    fn rules(&self) -> Vec<usize> {
        self.0.rules().collect()
    }

    #[getter]
    fn only_die(&self) -> Option<Vec<usize>> {
        self.0.only_die()
    }

    /// `usual`, with the rules in one row's `cells`.
    fn solver(&self, usual: &Solver, cells: Vec<Plain>) -> Fallible<Solver> {
        Solver::of(
            self.0
                .request_for(&usual.request, cells.into_iter().map(Plain::into))?,
        )
    }
}
