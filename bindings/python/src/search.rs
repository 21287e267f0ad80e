//! Searching a problem that is written in Python.

use crate::failure::{Fallible, stopped_at};
use crate::problem::{Object, Purpose, PythonProblem};
use crate::values::Stated;
use diepath::search::{Limit, Limits, Outcome, Problem, Searcher};
use pyo3::prelude::*;
use std::ops::ControlFlow;

/// Each action, and the state after it.
type Path<'py> = Vec<(Object<'py>, Object<'py>)>;

/// The path if there is one, the states visited, and the largest fringe. `on_visit` is told each
/// state, and whether it is a goal.
#[pyfunction]
pub(crate) fn search<'py>(
    problem: Object<'py>,
    algorithm: &str,
    graph_search: bool,
    on_visit: Option<Object<'py>>,
    limits: Stated,
) -> Fallible<(Option<Path<'py>>, u64, u64)> {
    let (py, algorithm, limits) = (
        problem.py(),
        algorithm.parse()?,
        Limits::default().with(limits)?,
    );
    let problem = PythonProblem::new(&problem, Purpose::Search(algorithm), graph_search)?;
    let interruption = &problem.interruption;
    let observer = |state: &usize, _: &_| {
        if let Some(on_visit) = &on_visit {
            let is_goal = problem.is_goal(state);
            interruption.guard(|| on_visit.call1((problem.state(*state), is_goal)));
        }
        if interruption.has_happened() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let report = interruption
        .watching(|| Searcher::new().run_observed(&problem, algorithm, &limits, observer));
    interruption.raise(py)?;
    let path = match report.outcome() {
        Outcome::Found(found) => {
            problem.check_precision(found.cost())?;
            let step = |&step: &usize| (problem.action(step), problem.state_after(step));
            Some(found.actions().iter().map(step).collect())
        }
        Outcome::Exhausted | Outcome::LimitReached(Limit::Depth) => None,
        &Outcome::LimitReached(limit) => return Err(stopped_at(limit).into()),
    };
    Ok((path, report.stats().visited(), report.stats().max_fringe()))
}
