//! A plain search that is guided by the caller's own estimate.
//!
//! The kernel counts in whole numbers, and an estimate may have a fraction. So costs are counted in
//! millionths here.

use super::space::{BoardSpace, Space, Stance};
use super::{Answer, Heuristic, Query, SolveError, Solver, driver};
use crate::die::CostModel;
use crate::search::Algorithm;
use crate::{Cell, Die, InputError, Move};
use std::cell::RefCell;

const UNITS_IN_ONE: u64 = 1_000_000;
/// Half of the range is left for the cost so far.
const LARGEST_ESTIMATE: u128 = u128::MAX / 2;

/// What a heuristic of your own is asked about. See [`Solver::search_with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DieSituation {
    row: i64,
    col: i64,
    die: Die,
    target: Cell,
}

impl DieSituation {
    /// The row that the die is in. A search may stray just past the range of a [`Cell`].
    pub fn row(&self) -> i64 {
        self.row
    }

    /// The column that it is in.
    pub fn col(&self) -> i64 {
        self.col
    }

    /// The die, as it lies there.
    pub fn die(&self) -> Die {
        self.die
    }

    /// The cell that the route must end on.
    pub fn target(&self) -> Cell {
        self.target
    }
}

impl Solver {
    /// Like [`Solver::search`], with a heuristic of your own, which estimates what the rolls from a
    /// situation will add to the sum. A negative estimate, or NaN, counts as 0. Since it might
    /// overestimate, A* does not call its route optimal.
    ///
    /// ```
    /// use diepath::{DieSituation, Rules, Solver, search::Algorithm};
    ///
    /// let distance = |now: &DieSituation| now.row().abs_diff(now.target().row()) + now.col().abs_diff(now.target().col());
    /// let solver = Solver::new(&Rules::default())?;
    /// let answer = solver.search_with((1, 1).into(), (7, 7).into(), Algorithm::AStar, |now| 1.5 * distance(now) as f64)?;
    /// assert_eq!((answer.sum(), answer.is_optimal()), (42, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::search`], or the rules maximize.
    pub fn search_with(
        &self,
        from: Cell,
        to: Cell,
        algorithm: Algorithm,
        mut heuristic: impl FnMut(&DieSituation) -> f64,
    ) -> Result<Answer, SolveError> {
        if self.model.ceiling.is_some() {
            let error = InputError::new(
                "a heuristic of your own estimates the smallest sum, so it cannot maximize",
            );
            return Err(error.for_setting("heuristic").into());
        }
        let estimate = |stance: Stance| {
            let ([row, col], die) = (
                self.rules.coordinates(to, stance.at),
                self.rules.die.in_pose(stance.pose),
            );
            heuristic(&DieSituation {
                row,
                col,
                die,
                target: to,
            })
        };
        self.search_by(
            Query::new(from, to),
            algorithm,
            Heuristic::Zero,
            &mut self.budget(),
            |space, dead_end, budget| {
                let space = OwnEstimate {
                    space,
                    estimate: estimate.into(),
                };
                driver::search(&space, algorithm, dead_end, budget)
            },
        )
    }
}

/// A space with another estimate, and finer costs.
struct OwnEstimate<S, E> {
    space: S,
    estimate: RefCell<E>,
}

impl<S: BoardSpace, E: FnMut(Stance) -> f64> Space for OwnEstimate<S, E> {
    type State = S::State;

    fn start(&self) -> S::State {
        self.space.start()
    }

    fn step(&self, state: &S::State, roll: Move) -> Option<S::State> {
        self.space.step(state, roll)
    }

    fn cost(&self, state: &S::State) -> u64 {
        self.space.cost(state) * UNITS_IN_ONE
    }

    fn is_end(&self, state: &S::State) -> bool {
        self.space.is_end(state)
    }

    /// Even an infinite estimate only puts a state last, so "no route" stays certain.
    fn estimate(&self, state: &S::State) -> Option<u128> {
        let estimate = self.estimate.borrow_mut()(self.space.stance(state));
        Some(((estimate * UNITS_IN_ONE as f64).round() as u128).min(LARGEST_ESTIMATE))
    }

    fn is_monotone(&self) -> bool {
        self.space.is_monotone()
    }
}

impl<S: BoardSpace, E: FnMut(Stance) -> f64> BoardSpace for OwnEstimate<S, E> {
    const IS_ADMISSIBLE: bool = false;

    fn model(&self) -> &CostModel {
        self.space.model()
    }

    fn stance(&self, state: &S::State) -> Stance {
        self.space.stance(state)
    }

    fn sum(&self, cost: u128) -> u128 {
        self.space.sum(cost / u128::from(UNITS_IN_ONE))
    }

    fn roll_order(&self, state: &S::State) -> [Move; 4] {
        self.space.roll_order(state)
    }

    fn costs_are_uniform(&self) -> bool {
        self.space.costs_are_uniform()
    }

    fn state_count(&self) -> Option<usize> {
        self.space.state_count()
    }

    fn state_number(&self, state: &S::State) -> usize {
        self.space.state_number(state)
    }
}
