//! The default planner. It works on stops, not tiles, and uses the best method that its budget
//! allows.
//!
//! Carrying an order past a shop is never cheaper than picking it up there, so some optimal plan is
//! a row of *trips*: load an empty bag at one shop, then empty it at one customer after another.

mod bound;
mod budget;
mod exact;
mod improve;
mod nearest;
mod stops;

use super::problem::TileIndex;
use super::trips_bound::TripsBound;
use super::{Action, Decimal, Delivery, Method, Plan};
use crate::search::{Budget, Limit, Limits};
use crate::{SolveError, Unfinished};
use budget::WorkBudget;
use std::time::Duration;
use stops::Stops;

/// The most actions in a plan.
const MAX_ACTIONS: usize = 50_000_000;

/// How long past a timeout the planner may go on, so as to end with some plan and its bound.
const GRACE: Duration = Duration::from_millis(250);

/// One bagful: where it is loaded, and the customer for each order in turn.
struct Trip {
    shop: TileIndex,
    orders: Vec<usize>,
}

impl Delivery<'_> {
    /// The best plan that the planner can find.
    ///
    /// Within its reach, roughly 13 customers with two orders each or 20 with one, the plan is
    /// proved optimal. Beyond that it comes from local search, with a true [lower
    /// bound](Plan::lower_bound). The default budget is at most about five seconds' work, counted
    /// in steps so that the plan is the same on every machine. With [`Limits::timeout`], local
    /// search goes on for all of that time.
    ///
    /// # Errors
    /// A customer or every shop is cut off, the plan would have more than 50 million actions, or a
    /// limit came before there was any plan.
    pub fn plan(&self, limits: &Limits) -> Result<Plan, SolveError<Decimal>> {
        let mut budget = WorkBudget::new(limits);
        let mut essentials = Budget::new(limits).with_grace(GRACE);
        // The trips bound has three toll maps, and one more is in use at any time.
        budget.shared.reserve(self.bytes_with_toll_maps(4))?;
        essentials.limits.bytes = budget.shared.limits.bytes;
        let from_home = self.reach(&essentials)?;
        if self.orders == 0 {
            return self.finish(Ok(Vec::new()), None, &budget.shared, Method::Exact);
        }
        let Some(stops) = Stops::measure(self, from_home, &mut budget) else {
            let trips_bound = TripsBound::new(self, &essentials)?;
            let actions = nearest::plan(self, &trips_bound, &mut essentials);
            return self.finish(
                actions,
                Some(trips_bound.at_start()),
                &essentials,
                Method::Construction,
            );
        };
        if let Some(trips) = exact::solve(&stops, &mut budget) {
            return self.finish(stops.drive(&trips), None, &budget.shared, Method::Exact);
        }
        let improver = improve::Improver::new(&stops);
        let trips_bound = TripsBound::new(self, &essentials)?;
        let lower_bound = bound::lower_bound(&stops, &trips_bound, improver.cost(), &mut budget);
        let trips = improver.improve(lower_bound, &mut budget);
        self.finish(
            stops.drive(&trips),
            Some(lower_bound),
            &budget.shared,
            Method::LocalSearch,
        )
    }

    /// Finds the actions' cost by replaying them. Without a `lower_bound`, they are known to be
    /// optimal.
    fn finish(
        &self,
        actions: Result<Vec<Action>, Limit>,
        lower_bound: Option<u64>,
        budget: &Budget,
        method: Method,
    ) -> Result<Plan, SolveError<Decimal>> {
        let (lower_bound, stats) = (
            lower_bound.map(|bound| self.decimal(bound.into())),
            budget.spent(),
        );
        let actions = actions.map_err(|limit| {
            let stop = Unfinished::new(limit)
                .between(lower_bound, None)
                .after(stats);
            if limit == Limit::Size {
                stop.fixed("a plan may have 50 million actions")
            } else {
                stop
            }
        })?;
        let cost = self
            .steps(&actions)
            .last()
            .map(|end| end.cost)
            .unwrap_or_default();
        let lower_bound = lower_bound.unwrap_or(cost);
        Ok(Plan {
            actions,
            start: self.start(),
            cost,
            lower_bound,
            optimal: cost == lower_bound,
            stats,
            method,
        })
    }
}
