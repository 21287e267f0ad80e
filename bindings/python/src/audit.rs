//! Auditing the heuristic of a problem that is written in Python.

use crate::failure::{Fallible, stopped_at};
use crate::problem::{Object, Purpose, PythonProblem, to_float};
use crate::values::Stated;
use diepath::search::Limits;
use pyo3::prelude::*;

/// The fields of `diepath.search.Audit`. The caller asks the heuristic again for the estimates.
#[derive(IntoPyObject)]
pub(crate) struct Verdict<'py> {
    states: usize,
    admissible: bool,
    consistent: bool,
    closeness: Option<f64>,
    /// The state, the actions that lead to it, and its true cost.
    overestimate: Option<(Object<'py>, Vec<Object<'py>>, f64)>,
    /// The state, the actions that lead to it, the action, and the state after it.
    inconsistency: Option<(Object<'py>, Vec<Object<'py>>, Object<'py>, Object<'py>)>,
}

#[pyfunction]
pub(crate) fn audit<'py>(problem: Object<'py>, limits: Stated) -> Fallible<Verdict<'py>> {
    let (py, limits) = (problem.py(), Limits::default().with(limits)?);
    let problem = PythonProblem::new(&problem, Purpose::Audit, true)?;
    let audit = problem
        .interruption
        .watching(|| diepath::search::audit(&problem, &limits));
    problem.interruption.raise(py)?;
    let audit = audit.map_err(stopped_at)?;
    let actions = |path: &[usize]| path.iter().map(|&step| problem.action(step)).collect();
    Ok(Verdict {
        states: audit.states(),
        admissible: audit.is_admissible(),
        consistent: audit.is_consistent(),
        closeness: audit.closeness(),
        overestimate: audit.overestimate().map(|fault| {
            (
                problem.state(*fault.state()),
                actions(fault.path()),
                to_float(fault.true_cost()),
            )
        }),
        inconsistency: audit.inconsistency().map(|fault| {
            (
                problem.state(*fault.state()),
                actions(fault.path()),
                problem.action(fault.action()),
                problem.state_after(fault.action()),
            )
        }),
    })
}
