//! Marking a route that someone else has found.

use crate::base::columns::yes_or_no;
use crate::{Cell, InputError, Query, Replay, Route, Rules, SolveError, Solver};
use std::fmt;

/// The verdict on a submitted route. It prints as a report. See [`Solver::check`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteCheck {
    pub(crate) replay: Replay,
    pub(crate) legal_part: Route,
    pub(crate) first_bad_roll: Option<u128>,
    /// Why it is illegal or does not arrive.
    pub(crate) fault: Option<String>,
    pub(crate) optimum: Option<u128>,
}

impl Solver {
    /// Judges a route from one cell to another: whether it is legal, whether it arrives, and how far
    /// it is from the optimum. The time depends on the route's compact length alone.
    ///
    /// ```
    /// let solver = diepath::Solver::new(&diepath::Rules::default())?;
    /// let check = solver.check((1, 1).into(), (2, 3).into(), &"RRU".parse()?)?;
    /// assert_eq!((check.sum(), check.optimum(), check.gap()), (13, Some(12), Some(1)));
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// A cell is off the board, the route ends beyond ±[`Cell::LIMIT`], or the search for the optimum
    /// met its limit. A wrong route is no error.
    pub fn check(&self, from: Cell, to: Cell, route: &Route) -> Result<RouteCheck, SolveError> {
        let optimum = super::if_any(self.sum(from, to))?;
        Ok(RouteCheck::new(
            &self.rules,
            Query::new(from, to),
            route,
            optimum,
        )?)
    }
}

impl RouteCheck {
    pub(super) fn new(
        rules: &Rules,
        query: Query,
        route: &Route,
        optimum: Option<u128>,
    ) -> Result<RouteCheck, InputError> {
        let (replay, bad_roll) = rules.replay_toward(query.from(), query.to(), route)?;
        let (end, target) = (replay.end_cell(), query.to());
        let first_bad_roll = bad_roll.as_ref().map(|bad| bad.number);
        let fault = match bad_roll {
            Some(bad) => Some(bad.cause),
            None if end != target => Some(format!("the route ends on {end}, and not on {target}")),
            None => replay.why_unfinished(),
        };
        Ok(RouteCheck {
            replay,
            legal_part: route.slice(0, replay.rolls()),
            first_bad_roll,
            fault,
            optimum,
        })
    }

    /// What the route does to the die, as far as it is legal.
    pub fn replay(&self) -> Replay {
        self.replay
    }

    /// The rolls that the replay made.
    pub fn legal_part(&self) -> &Route {
        &self.legal_part
    }

    /// Whether the rules allow every roll.
    pub fn is_legal(&self) -> bool {
        self.replay.is_legal()
    }

    /// Whether it is legal, and ends on the target in a pose that the end rule allows. In a level: whether it wins.
    pub fn arrives(&self) -> bool {
        self.fault.is_none()
    }

    /// The first roll that breaks a rule, counted from 1.
    pub fn first_bad_roll(&self) -> Option<u128> {
        self.first_bad_roll
    }

    /// The sum that it shows, as far as it is legal.
    pub fn sum(&self) -> u128 {
        self.replay.sum()
    }

    /// The optimal sum, unless no route exists.
    pub fn optimum(&self) -> Option<u128> {
        self.optimum
    }

    /// How much worse it is than the optimum, if it arrives.
    pub fn gap(&self) -> Option<u128> {
        let optimum = self.optimum.filter(|_| self.arrives())?;
        Some(self.sum().abs_diff(optimum))
    }

    /// Whether it arrives with the optimal sum.
    pub fn is_optimal(&self) -> bool {
        self.gap() == Some(0)
    }

    /// Why it is illegal or does not arrive, in words for people.
    pub fn fault(&self) -> Option<String> {
        self.fault.clone()
    }

    /// The same, where a route that is not optimal is at fault too.
    pub fn fault_if_optimal_is_required(&self) -> Option<String> {
        let best = self.optimum.filter(|_| !self.is_optimal());
        self.fault()
            .or(best.map(|best| format!("the route scores {}, but the best is {best}", self.sum())))
    }
}

impl fmt::Display for RouteCheck {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "legal    {}", yes_or_no(self.is_legal()))?;
        writeln!(out, "arrives  {}", yes_or_no(self.arrives()))?;
        self.replay
            .chosen_start()
            .map_or(Ok(()), |die| writeln!(out, "start    {die}"))?;
        match self.is_legal() {
            true => writeln!(out, "sum      {}", self.sum())?,
            false => writeln!(
                out,
                "sum      {} when it is stopped, on {}",
                self.sum(),
                self.replay.end_cell()
            )?,
        }
        match self.optimum {
            Some(optimum) => writeln!(out, "optimum  {optimum}")?,
            None => writeln!(out, "optimum  none: no route exists")?,
        }
        self.gap()
            .map_or(Ok(()), |gap| writeln!(out, "gap      {gap}"))
    }
}
