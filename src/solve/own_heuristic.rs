//! A plain search that is guided by the caller's own estimate.

use super::space::{BoardSpace, Stance};
use super::{Answer, Guide, Heuristic, Query, SolveError, Solver, driver};
use crate::die::CostModel;
use crate::search::{Algorithm, Budget};
use crate::{Cell, Die, InputError};
use std::cell::RefCell;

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
        heuristic: impl FnMut(&DieSituation) -> f64,
    ) -> Result<Answer, SolveError> {
        self.search_with_on(
            Query::new(from, to),
            algorithm,
            heuristic,
            &mut self.budget(),
        )
    }

    pub(crate) fn search_with_on(
        &self,
        query: Query,
        algorithm: Algorithm,
        heuristic: impl FnMut(&DieSituation) -> f64,
        budget: &mut Budget,
    ) -> Result<Answer, SolveError> {
        self.model.check_can_be_guided()?;
        let (to, heuristic) = (query.to(), RefCell::new(heuristic));
        let estimate = |stance: Stance| {
            let ([row, col], die) = (
                self.rules.coordinates(to, stance.at),
                self.rules.die.in_pose(stance.pose),
            );
            heuristic.borrow_mut()(&DieSituation {
                row,
                col,
                die,
                target: to,
            })
        };
        self.search_by(
            query,
            algorithm,
            Heuristic::Zero,
            budget,
            |space, dead_end, budget| {
                let guide = Guide::own(&space, |state| estimate(space.stance(state)));
                driver::search_by(&guide, algorithm, dead_end, budget)
            },
        )
    }
}

impl CostModel {
    /// Refuses a heuristic of the user's own, if it could mean nothing.
    pub(crate) fn check_can_be_guided(&self) -> Result<(), InputError> {
        let cause = "a heuristic of your own estimates the smallest sum, so it cannot maximize";
        self.ceiling.map_or(Ok(()), |_| {
            Err(InputError::new(cause).for_setting("heuristic"))
        })
    }
}
