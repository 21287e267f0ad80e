//! Queries on an open board, and all that is derived from a solver.

use crate::failure::Fallible;
use crate::outcome::Outcome;
use crate::route::Route;
use crate::values::{CellArgument, Plain, Stated};
use crate::work::{Interruption, work};
use diepath::delivery::Position;
use diepath::request::{
    ClosedForm, FormulaRequest, QueryRequest, RollRequest, SolverRequest, TableRequest, Value,
    VerifyRequest,
};
use diepath::{
    Answer, Cell, Die, DieSituation, InputError, Query, Rules, SolveError, explain, picture,
};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

/// The rows of an array that are answered together, so that they stay in the processor's cache.
const ROWS_EACH_CHUNK: usize = 256;

/// Ctrl-C is looked for after so many rows, since most queries report no progress.
const ROWS_EACH_LOOK: usize = 1 << 18;

/// Stands in an array for a sum that does not fit, or does not exist.
const UNUSUAL: i64 = -1;

/// The stable interface has a quick way only for 64 bits.
#[inline]
pub(crate) fn integer(py: Python<'_>, number: u128) -> PyResult<Bound<'_, PyAny>> {
    Ok(match u64::try_from(number) {
        Ok(small) => small.into_pyobject(py)?.into_any(),
        Err(_) => number.into_pyobject(py)?.into_any(),
    })
}

#[pyfunction]
pub(crate) fn cell(value: CellArgument) -> (i64, i64) {
    (value.0.row(), value.0.col())
}

#[pyfunction]
pub(crate) fn poses(die: Plain) -> Fallible<Vec<[u32; 6]>> {
    Ok(die.read::<Die>()?.poses().map(Die::labels).collect())
}

#[pyfunction]
pub(crate) fn rolled(die: Plain, roll: Option<&str>) -> Fallible<[u32; 6]> {
    let (die, roll): (Die, _) = (die.read()?, roll.map(str::parse).transpose()?);
    Ok(roll.map_or(die, |roll| die.rolled(roll)).labels())
}

#[pyfunction]
pub(crate) fn position(value: Plain) -> Fallible<(usize, usize)> {
    Ok(value.read().map(|tile: Position| (tile.x(), tile.y()))?)
}

/// The sums that an array cannot hold, each with its row.
type UnusualSums = Vec<(usize, Option<u128>)>;

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct Solver {
    pub(crate) request: SolverRequest,
    solver: diepath::Solver,
}

/// Labels that are out of range get the library's own error.
#[inline]
fn die_of(labels: [i64; 6]) -> Result<Die, InputError> {
    match labels.iter().all(|&label| u32::try_from(label).is_ok()) {
        true => Die::new(labels.map(|label| label as u32)),
        false => Die::try_from(&Value::List(
            labels.map(|label| Value::Whole(label.into())).into(),
        )),
    }
}

fn with_route(outcome: Outcome, rules: Rules, from: Cell, answer: Answer) -> Outcome {
    outcome.drawn(move |format| Ok(picture::route(&rules, from, &answer, format)?))
}

impl Solver {
    pub(crate) fn of(request: SolverRequest) -> Fallible<Solver> {
        Ok(Solver {
            solver: request.run()?,
            request,
        })
    }

    /// `coordinates` has four numbers for each of `sums`. Any `labels` has six for each row, from row 0.
    fn fill(
        &self,
        coordinates: &[i64],
        labels: Option<&[i64]>,
        sums: &mut [i64],
        first_row: usize,
        unusual: &mut UnusualSums,
    ) -> Result<(), SolveError> {
        let (mut queries, mut answers): (Vec<Query>, Vec<Option<u128>>) = Default::default();
        let chunks = coordinates
            .as_chunks::<4>()
            .0
            .chunks(ROWS_EACH_CHUNK)
            .zip(sums.chunks_mut(ROWS_EACH_CHUNK));
        for ((rows, sums), first_row) in chunks.zip((first_row..).step_by(ROWS_EACH_CHUNK)) {
            queries.clear();
            answers.clear();
            for &[from_row, from_col, to_row, to_col] in rows {
                queries.push(Query::new(
                    Cell::new(from_row, from_col)?,
                    Cell::new(to_row, to_col)?,
                ));
            }
            match labels {
                None => self.solver.sums(&queries, &mut answers)?,
                Some(labels) => {
                    let dice = labels[6 * first_row..].as_chunks::<6>().0;
                    for (query, &labels) in queries.iter().zip(dice) {
                        answers.push(
                            match self
                                .solver
                                .sum_for(die_of(labels)?, query.from(), query.to())
                            {
                                Err(SolveError::NoRoute(_)) => None,
                                sum => Some(sum?),
                            },
                        );
                    }
                }
            }
            for ((row, sum), &answer) in (first_row..).zip(sums).zip(&answers) {
                *sum = answer
                    .and_then(|sum| sum.try_into().ok())
                    .unwrap_or_else(|| {
                        unusual.push((row, answer));
                        UNUSUAL
                    });
            }
        }
        Ok(())
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(options: Stated) -> Fallible<Solver> {
        Solver::of(SolverRequest::default().with(options)?)
    }

    fn rules(&self) -> Vec<(&'static str, String)> {
        self.solver.rules().settings()
    }

    fn die(&self) -> [u32; 6] {
        self.solver.rules().get_die().labels()
    }

    pub(crate) fn sum<'py>(
        &self,
        py: Python<'py>,
        start: CellArgument,
        end: CellArgument,
    ) -> Fallible<Bound<'py, PyAny>> {
        Ok(integer(
            py,
            work(py, || Ok(self.solver.sum(start.0, end.0)?))?,
        )?)
    }

    fn sum_for(
        &self,
        py: Python<'_>,
        die: Plain,
        start: CellArgument,
        end: CellArgument,
    ) -> Fallible<u128> {
        work(py, || {
            Ok(self.solver.sum_for(die.read()?, start.0, end.0)?)
        })
    }

    fn sums<'py>(
        &self,
        py: Python<'py>,
        coordinates: PyReadonlyArray1<'py, i64>,
        labels: Option<PyReadonlyArray1<'py, i64>>,
    ) -> Fallible<(Bound<'py, PyArray1<i64>>, UnusualSums)> {
        let coordinates = coordinates.as_slice().map_err(PyErr::from)?;
        let labels = labels
            .as_ref()
            .map(|labels| labels.as_slice())
            .transpose()
            .map_err(PyErr::from)?;
        // NumPy's own memory comes in huge pages, which are quicker to fill.
        let array: Bound<'_, PyArray1<i64>> = py
            .import("numpy")?
            .call_method1("empty", (coordinates.len() / 4, "int64"))?
            .cast_into()
            .map_err(PyErr::from)?;
        let (mut writable, mut unusual) = (array.readwrite(), UnusualSums::new());
        let sums = writable.as_slice_mut().map_err(PyErr::from)?;
        let parts = coordinates
            .chunks(4 * ROWS_EACH_LOOK)
            .zip(sums.chunks_mut(ROWS_EACH_LOOK));
        for ((coordinates, sums), first_row) in parts.zip((0..).step_by(ROWS_EACH_LOOK)) {
            work(py, || {
                Ok(self.fill(coordinates, labels, sums, first_row, &mut unusual)?)
            })?;
            py.check_signals()?;
        }
        Ok((array, unusual))
    }

    fn route(
        &self,
        py: Python<'_>,
        start: CellArgument,
        end: CellArgument,
        options: Stated,
    ) -> Fallible<Outcome> {
        let request = QueryRequest::new(start.0, end.0).with(options)?;
        work(py, || {
            let answer = request.run(&self.solver)?.answer().clone();
            Ok(with_route(
                Outcome::of(&answer),
                self.solver.rules().clone(),
                start.0,
                answer,
            ))
        })
    }

    /// `own` is called with the cell and the die's labels.
    fn route_with(
        &self,
        py: Python<'_>,
        start: CellArgument,
        end: CellArgument,
        options: Stated,
        own: Py<PyAny>,
    ) -> Fallible<Outcome> {
        let (request, interruption) = (
            QueryRequest::new(start.0, end.0).with(options)?,
            Interruption::default(),
        );
        let estimate = |now: &DieSituation| {
            interruption.estimate(&own, ((now.row(), now.col()), now.die().labels()))
        };
        interruption.work(py, || {
            let answer = request.search_with(&self.solver, estimate)?;
            Ok(with_route(
                Outcome::of(&answer),
                self.solver.rules().clone(),
                start.0,
                answer,
            ))
        })
    }

    fn cost_to_go(
        &self,
        py: Python<'_>,
        start: CellArgument,
        die: Plain,
        end: CellArgument,
    ) -> Fallible<u128> {
        work(py, || {
            Ok(self.solver.cost_to_go(start.0, die.read()?, end.0)?)
        })
    }

    fn best_move(
        &self,
        py: Python<'_>,
        start: CellArgument,
        die: Plain,
        end: CellArgument,
    ) -> Fallible<Option<char>> {
        work(py, || {
            Ok(self
                .solver
                .best_move(start.0, die.read()?, end.0)?
                .map(|roll| roll.letter()))
        })
    }

    fn roll(&self, route: &Route, options: Stated) -> Fallible<Outcome> {
        let (rules, route) = (self.solver.rules().clone(), route.0.clone());
        let request = RollRequest::new(route.clone()).with(options)?;
        let replay = Outcome::of(&request.run(&rules)?.replay());
        Ok(replay.drawn(move |format| Ok(picture::moves(&rules, request.from(), &route, format)?)))
    }

    fn check(
        &self,
        py: Python<'_>,
        start: CellArgument,
        end: CellArgument,
        route: &Route,
        options: Stated,
    ) -> Fallible<Outcome> {
        let request = QueryRequest::new(start.0, end.0).with(options)?;
        work(py, || {
            let check = request.check(&self.solver, &route.0)?;
            let (rules, legal_part) = (
                self.solver
                    .rules()
                    .starting_as(check.replay().chosen_start()),
                check.legal_part().clone(),
            );
            Ok(Outcome::report(&check)
                .drawn(move |format| Ok(picture::moves(&rules, start.0, &legal_part, format)?)))
        })
    }

    fn optima(
        &self,
        py: Python<'_>,
        start: CellArgument,
        end: CellArgument,
        options: Stated,
    ) -> Fallible<Outcome> {
        let request = QueryRequest::new(start.0, end.0).with(options)?;
        work(py, || Ok(Outcome::of(request.run(&self.solver)?.optima())))
    }

    fn table(&self, py: Python<'_>, size: Plain, options: Stated) -> Fallible<Outcome> {
        let request = TableRequest::new(size.read()?).with(options)?;
        work(py, || {
            let table = request.run(&self.solver)?;
            Ok(Outcome::of(&table).drawn(move |_| Ok(picture::heat_map(&table)?)))
        })
    }

    fn explain(&self, py: Python<'_>, start: CellArgument, end: CellArgument) -> Fallible<Outcome> {
        work(py, || {
            let working = explain::explain(&self.solver, start.0, end.0)?;
            Ok(with_route(
                Outcome::report(&working),
                self.solver.rules().clone(),
                start.0,
                working.answer().clone(),
            ))
        })
    }

    fn formula(&self, py: Python<'_>, options: Stated) -> Fallible<Outcome> {
        let request = FormulaRequest::default().with(options)?;
        work(py, || {
            let closed_form = request.run(&self.solver)?;
            let report = Outcome::report(&closed_form);
            Ok(match closed_form {
                ClosedForm::Formula(formula) => {
                    report.drawn(move |_| Ok(picture::limit_shape(&formula)))
                }
                _ => report,
            })
        })
    }

    fn verify(&self, py: Python<'_>, options: Stated) -> Fallible<Outcome> {
        let request = VerifyRequest::default().with(options)?;
        work(py, || Ok(Outcome::report(&request.run(&self.solver)?)))
    }
}
