//! A caller's own heuristic for a delivery: searching with it, and auditing it.

use super::{CourierState, TileSearch};
use crate::SolveError;
use crate::delivery::{Action, Decimal, Delivery, Heuristic, Plan, Position};
use crate::search::{self, Algorithm, Audit, Budget, Limits, Problem, Searcher};
use std::{cell::RefCell, fmt};

/// Estimates are rounded to this many more decimal places than costs have. That keeps their
/// fractions, and drops the noise of float arithmetic.
const EXTRA_PLACES: u32 = 6;

/// The verdict on a delivery's heuristic.
pub type CityAudit = Audit<Situation, Action, Decimal>;

/// All that matters about a courier part of the way through a delivery.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    position: Position,
    load: u32,
    pending: Vec<(Position, u32)>,
}

impl Situation {
    /// Where the courier is.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The orders in the bag.
    pub fn load(&self) -> u32 {
        self.load
    }

    /// Each customer who still waits, and for how many orders, in reading order.
    pub fn pending(&self) -> &[(Position, u32)] {
        &self.pending
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "at {} with {} in the bag", self.position, self.load)?;
        if self.pending.is_empty() {
            out.write_str("; nothing pending")?;
        }
        (self.pending.iter()).try_for_each(|(at, orders)| write!(out, "; {orders} pending at {at}"))
    }
}

impl TileSearch<'_> {
    fn situation(&self, state: &CourierState) -> Situation {
        let customers = self.delivery.customers.iter().enumerate();
        let pending = customers
            .map(|(index, customer)| {
                (
                    self.delivery.position(customer.tile),
                    self.pending(state, index),
                )
            })
            .filter(|&(_, orders)| orders > 0);
        Situation {
            position: self.delivery.position(state.tile),
            load: state.load,
            pending: pending.collect(),
        }
    }
}

/// The tile search with another heuristic, and finer costs.
struct WithHeuristic<'a, H> {
    tiles: TileSearch<'a>,
    heuristic: RefCell<H>,
}

impl<'a, H> WithHeuristic<'a, H> {
    fn new(
        delivery: &'a Delivery<'a>,
        heuristic: H,
        budget: &mut Budget,
    ) -> Result<Self, SolveError<Decimal>> {
        Ok(WithHeuristic {
            tiles: TileSearch::new(delivery, Heuristic::Zero, budget)?,
            heuristic: heuristic.into(),
        })
    }

    fn places(&self) -> u32 {
        self.tiles.delivery.places + EXTRA_PLACES
    }
}

impl<H: FnMut(&Situation) -> f64> Problem for WithHeuristic<'_, H> {
    type State = CourierState;
    type Action = Action;
    type Cost = u128;

    fn start(&self) -> CourierState {
        self.tiles.start()
    }

    fn actions(&self, state: &CourierState, offer: impl FnMut(Action)) {
        self.tiles.actions(state, offer);
    }

    fn result(&self, state: &CourierState, action: Action) -> CourierState {
        self.tiles.result(state, action)
    }

    fn cost(&self, state: &CourierState, action: Action, next: &CourierState) -> u128 {
        u128::from(self.tiles.cost(state, action, next)) * 10u128.pow(EXTRA_PLACES)
    }

    fn is_goal(&self, state: &CourierState) -> bool {
        self.tiles.is_goal(state)
    }

    fn heuristic(&self, state: &CourierState) -> Option<u128> {
        let estimate = self.heuristic.borrow_mut()(&self.tiles.situation(state));
        let units = (estimate * 10f64.powi(self.places() as i32)).round() as u128;
        // Half of the range is left for the cost so far.
        (estimate != f64::INFINITY).then_some(units.min(u128::MAX / 2))
    }

    fn heuristic_is_admissible(&self) -> bool {
        false
    }

    fn costs_are_uniform(&self) -> bool {
        self.tiles.costs_are_uniform()
    }

    fn state_count(&self) -> Option<usize> {
        self.tiles.state_count()
    }

    fn state_number(&self, state: &CourierState) -> usize {
        self.tiles.state_number(state)
    }
}

impl Delivery<'_> {
    /// Like [`Delivery::search`], with a heuristic of your own. It may return infinity for a dead
    /// end; a negative estimate, or NaN, counts as 0. Since it might overestimate, A* does not call
    /// its plan optimal: [`Delivery::audit_with`] settles that.
    ///
    /// ```
    /// use diepath::delivery::{City, Config, Delivery, Options, Situation};
    /// use diepath::search::{Algorithm, Limits};
    ///
    /// let city = City::parse("WTZ\nTXT\n1T2", &Config::default())?;
    /// let delivery = Delivery::new(&city, &Options::default())?;
    /// let orders_due = |now: &Situation| now.pending().iter().map(|&(_, orders)| f64::from(orders)).sum();
    /// let plan = delivery.search_with(Algorithm::AStar, orders_due, &Limits::default())?;
    /// assert_eq!(plan.cost(), 18.into());
    /// assert!(delivery.audit_with(orders_due, &Limits::default())?.is_consistent());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Delivery::search`].
    pub fn search_with(
        &self,
        algorithm: Algorithm,
        heuristic: impl FnMut(&Situation) -> f64,
        limits: &Limits,
    ) -> Result<Plan, SolveError<Decimal>> {
        let mut budget = Budget::new(limits);
        let problem = WithHeuristic::new(self, heuristic, &mut budget)?;
        let report = Searcher::new().run(&problem, algorithm, &budget.left());
        (problem.tiles).plan_from(report, algorithm, |cost| {
            Decimal::from_units(cost, problem.places())
        })
    }

    /// [Audits](search::audit) one of the built-in heuristics.
    ///
    /// # Errors
    /// As for [`Delivery::search`].
    pub fn audit(
        &self,
        heuristic: Heuristic,
        limits: &Limits,
    ) -> Result<CityAudit, SolveError<Decimal>> {
        let mut budget = Budget::new(limits);
        let problem = TileSearch::new(self, heuristic, &mut budget)?;
        let audit = search::audit(&problem, &budget.left())?;
        Ok(audit.map(
            |state| problem.situation(&state),
            |cost| self.decimal(cost.into()),
        ))
    }

    /// [Audits](search::audit) a heuristic of your own, as [`Delivery::search_with`] reads it.
    ///
    /// # Errors
    /// As for [`Delivery::search`].
    pub fn audit_with(
        &self,
        heuristic: impl FnMut(&Situation) -> f64,
        limits: &Limits,
    ) -> Result<CityAudit, SolveError<Decimal>> {
        let mut budget = Budget::new(limits);
        let problem = WithHeuristic::new(self, heuristic, &mut budget)?;
        let audit = search::audit(&problem, &budget.left())?;
        Ok(audit.map(
            |state| problem.tiles.situation(&state),
            |cost| Decimal::from_units(cost, problem.places()),
        ))
    }
}

impl fmt::Display for CityAudit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_report(out, |out, state, _| writeln!(out, "{state}."))
    }
}
