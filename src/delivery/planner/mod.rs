//! The default planner. It works on stops, not tiles, and uses the best method that its budget allows.
//!
//! Carrying an order past a shop is never cheaper than picking it up there, so some optimal plan is a row of *trips*:
//! load an empty bag at one shop, then empty it at one customer after another.

mod bound;
mod budget;
mod exact;
mod improve;
mod nearest;
mod stops;

use super::problem::TileIndex;
use super::trips_bound::TripsBound;
use super::{Action, Decimal, Delivery, Plan};
use crate::SolveError;
use crate::search::{Limit, Limits, Stats};
use crate::solve::Progress;
use budget::WorkBudget;
use stops::Stops;

/// The most actions in a plan.
const MAX_ACTIONS: usize = 50_000_000;

/// One bagful: where it is loaded, and the customer for each order in turn.
struct Trip {
    shop: TileIndex,
    orders: Vec<usize>,
}

impl Delivery<'_> {
    /// The best plan that the planner can find.
    ///
    /// Within its reach, roughly 13 customers with two orders each or 20 with one, the plan is proved optimal. Beyond
    /// that it comes from local search, with a true [lower bound](Plan::lower_bound). The default budget is about five
    /// seconds' work, counted in steps so that the plan is the same on every machine. [`Limits::timeout`] changes it.
    ///
    /// # Errors
    /// A customer or every shop is cut off, or the plan would have more than 50 million actions.
    pub fn plan(&self, limits: &Limits) -> Result<Plan, SolveError<Decimal>> {
        let mut budget = WorkBudget::new(limits);
        let from_home = self.reach()?;
        if self.orders == 0 {
            return self.finish(Some(Vec::new()), None, budget.stats(), "exact");
        }
        let Some(stops) = Stops::measure(self, from_home, &mut budget) else {
            let trips_bound = TripsBound::new(self);
            let actions = nearest::plan(self, &trips_bound, &mut budget.counters);
            return self.finish(actions, Some(trips_bound.at_start()), budget.stats(), "construction");
        };
        if let Some(trips) = exact::solve(&stops, &mut budget) {
            return self.finish(stops.drive(&trips), None, budget.stats(), "exact");
        }
        let mut tour = improve::Tour::construct(&stops);
        let lower_bound = bound::lower_bound(&stops, tour.cost(), &mut budget);
        let trips = tour.improve(lower_bound, &mut budget);
        self.finish(stops.drive(&trips), Some(lower_bound), budget.stats(), "local-search")
    }

    /// Prices the actions by replaying them. Without a `lower_bound`, they are known to be optimal.
    fn finish(
        &self,
        actions: Option<Vec<Action>>,
        lower_bound: Option<u64>,
        stats: Stats,
        method: &'static str,
    ) -> Result<Plan, SolveError<Decimal>> {
        let lower_bound = lower_bound.map(|bound| self.decimal(bound.into()));
        let actions =
            actions.ok_or(Progress { limit: Limit::Size, lower_bound, upper_bound: None, stats: Some(stats) })?;
        let cost = self.steps(&actions).last().map(|end| end.cost).unwrap_or_default();
        let lower_bound = lower_bound.unwrap_or(cost);
        Ok(Plan { actions, cost, lower_bound, optimal: cost == lower_bound, stats, method })
    }
}
