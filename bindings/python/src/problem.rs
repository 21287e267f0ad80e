//! A problem written in Python, as the search kernel sees it.
//!
//! The kernel needs whole-number costs and answers that never change. So states are numbered as
//! they are met, every answer is asked for once and kept, and costs count units of 2^-64.

use crate::failure::bad_input;
use crate::work::Interruption;
use diepath::search::{Algorithm, Problem};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat};
use std::cell::{Cell, RefCell};
use std::ops::Range;

const UNITS_IN_ONE: f64 = (1u128 << 64) as f64;

/// No cost may pass this, and an estimate that does is cut to it.
const LARGEST: f64 = (1u64 << 60) as f64;

/// A search adds this to every estimate, so that negative ones keep their order.
const ESTIMATE_BIAS: i128 = 1 << 124;

/// An audit forgives this share of an estimate, as the noise of float arithmetic.
const NOISE_BITS: u32 = 36;

pub(crate) type Object<'py> = Bound<'py, PyAny>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Search(Algorithm),
    Audit,
}

struct State<'py> {
    object: Object<'py>,
    is_goal: Option<bool>,
    steps: Option<Range<usize>>,
}

struct Step<'py> {
    action: Object<'py>,
    to: usize,
    cost: u128,
}

pub(crate) struct PythonProblem<'py> {
    actions: Object<'py>,
    result: Object<'py>,
    cost: Object<'py>,
    is_goal: Object<'py>,
    heuristic: Object<'py>,
    purpose: Purpose,
    /// States that cannot be hashed are an error. Otherwise each counts as new, as in a tree.
    needs_hashes: bool,
    numbers: Bound<'py, PyDict>,
    states: RefCell<Vec<State<'py>>>,
    steps: RefCell<Vec<Step<'py>>>,
    has_tiny_costs: Cell<bool>,
    pub(crate) interruption: Interruption,
}

pub(crate) fn to_float(units: u128) -> f64 {
    units as f64 / UNITS_IN_ONE
}

impl<'py> PythonProblem<'py> {
    pub(crate) fn new(
        problem: &Object<'py>,
        purpose: Purpose,
        needs_hashes: bool,
    ) -> PyResult<Self> {
        let wrapped = PythonProblem {
            actions: problem.getattr("actions")?,
            result: problem.getattr("result")?,
            cost: problem.getattr("cost")?,
            is_goal: problem.getattr("is_goal")?,
            heuristic: problem.getattr("heuristic")?,
            purpose,
            needs_hashes,
            numbers: PyDict::new(problem.py()),
            states: RefCell::default(),
            steps: RefCell::default(),
            has_tiny_costs: false.into(),
            interruption: Interruption::default(),
        };
        wrapped.number(problem.getattr("initial_state")?)?;
        Ok(wrapped)
    }

    pub(crate) fn state(&self, number: usize) -> Object<'py> {
        self.states.borrow()[number].object.clone()
    }

    pub(crate) fn action(&self, step: usize) -> Object<'py> {
        self.steps.borrow()[step].action.clone()
    }

    pub(crate) fn state_after(&self, step: usize) -> Object<'py> {
        self.state(self.steps.borrow()[step].to)
    }

    /// Fails if `total` is so small that rounding its costs could have changed the plan.
    pub(crate) fn check_precision(&self, total: u128) -> PyResult<()> {
        if self.has_tiny_costs.get() && total < 1 << NOISE_BITS {
            return Err(bad_input(
                "the costs are too small to add up; scale them up",
            ));
        }
        Ok(())
    }

    fn number(&self, object: Object<'py>) -> PyResult<usize> {
        let new = self.states.borrow().len();
        match self.numbers.get_item(&object) {
            Ok(Some(known)) => return known.extract(),
            Ok(None) => self.numbers.set_item(&object, new)?,
            Err(error)
                if !self.needs_hashes && error.is_instance_of::<PyTypeError>(object.py()) => {}
            Err(error) => return Err(error),
        }
        self.states.borrow_mut().push(State {
            object,
            is_goal: None,
            steps: None,
        });
        Ok(new)
    }

    /// `None` for infinity. Integers are exact even where a float would not be.
    fn units(number: &Object<'py>, what: &str) -> PyResult<Option<i128>> {
        if !number.is_instance_of::<PyFloat>()
            && let Ok(whole) = number.extract::<i64>()
        {
            return Ok(Some(
                i128::from(whole.clamp(-LARGEST as i64, LARGEST as i64)) << 64,
            ));
        }
        let float: f64 = number.extract()?;
        if float.is_nan() {
            return Err(bad_input(format!("{what} is NaN")));
        }
        let units = float.clamp(-LARGEST, LARGEST) * UNITS_IN_ONE;
        Ok((float != f64::INFINITY).then_some(units as i128))
    }

    /// `None` for a step of infinite cost.
    fn step_cost(
        &self,
        state: &Object<'py>,
        action: &Object<'py>,
        next: &Object<'py>,
    ) -> PyResult<Option<u128>> {
        use Algorithm::{AStar, UniformCost};
        if !matches!(
            self.purpose,
            Purpose::Audit | Purpose::Search(AStar | UniformCost)
        ) {
            return Ok(Some(0));
        }
        let cost = self.cost.call1((state, action, next))?;
        let is_tiny = |units: i128| units < 1 << NOISE_BITS && cost.is_truthy().unwrap_or(false);
        let in_range = |units: i128| {
            self.has_tiny_costs
                .set(self.has_tiny_costs.get() || is_tiny(units));
            let units = u128::try_from(units)
                .ok()
                .filter(|&units| to_float(units) < LARGEST);
            units.ok_or_else(|| bad_input(format!("a cost must be from 0 to 2**60, not {cost}")))
        };
        Self::units(&cost, "a cost")?.map(in_range).transpose()
    }

    fn expand(&self, number: usize) -> PyResult<Range<usize>> {
        let (state, first) = (self.state(number), self.steps.borrow().len());
        for action in self.actions.call1((&state,))?.try_iter()? {
            let action = action?;
            let next = self.result.call1((&state, &action))?;
            if let Some(cost) = self.step_cost(&state, &action, &next)? {
                let to = self.number(next)?;
                self.steps.borrow_mut().push(Step { action, to, cost });
            }
        }
        let steps = first..self.steps.borrow().len();
        self.states.borrow_mut()[number].steps = Some(steps.clone());
        Ok(steps)
    }
}

/// After an exception no state is a goal or has actions, so the search soon ends.
impl Problem for PythonProblem<'_> {
    type State = usize;
    type Action = usize;
    type Cost = u128;

    fn start(&self) -> usize {
        0
    }

    fn actions(&self, &state: &usize, offer: impl FnMut(usize)) {
        let known = self.states.borrow()[state].steps.clone();
        let steps = known.or_else(|| self.interruption.guard(|| self.expand(state)));
        steps.into_iter().flatten().for_each(offer);
    }

    fn result(&self, _: &usize, step: usize) -> usize {
        self.steps.borrow()[step].to
    }

    fn cost(&self, _: &usize, step: usize, _: &usize) -> u128 {
        self.steps.borrow()[step].cost
    }

    fn is_goal(&self, &state: &usize) -> bool {
        let known = self.states.borrow()[state].is_goal;
        let ask = || self.is_goal.call1((self.state(state),))?.is_truthy();
        let is_goal = known.or_else(|| self.interruption.guard(ask));
        self.states.borrow_mut()[state].is_goal = is_goal;
        is_goal == Some(true)
    }

    fn heuristic(&self, &state: &usize) -> Option<u128> {
        let ask = || Self::units(&self.heuristic.call1((self.state(state),))?, "an estimate");
        let units = self.interruption.guard(ask)?;
        Some(match self.purpose {
            Purpose::Audit => units.map(|units| (units - (units >> NOISE_BITS)).max(0) as u128)?,
            Purpose::Search(_) => (units.unwrap_or(ESTIMATE_BIAS) + ESTIMATE_BIAS) as u128,
        })
    }
}
