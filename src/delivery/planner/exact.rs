//! Exact search over (stop, load, orders delivered).
//!
//! Every step delivers one order. Number the combinations of delivered orders in mixed radix, and
//! every step leads to a higher number; so one sweep in that order settles each state once, with no
//! queue and no hashing.

use super::{Stops, Trip, WorkBudget};
use crate::search::Progress;

const UNREACHED: u64 = u64::MAX / 2;

/// How many combinations are swept between looks at the clock.
const CHECK_EVERY: usize = 4096;

struct SubsetSweep<'a> {
    stops: &'a Stops<'a>,
    customers: usize,
    capacity: usize,
    /// How much one more order at each customer adds to a combination's number.
    steps: Vec<usize>,
    /// The least cost of travel, by combination, then load left in the bag, then the customer just
    /// served.
    costs: Vec<u64>,
    /// By load less one, then customer reached, then stop left: the cost directly, and by the best
    /// shop.
    direct: Vec<u64>,
    via_shop: Vec<u64>,
}

/// An optimal row of trips, or `None` if finding it is beyond the budget.
pub(super) fn solve(stops: &Stops<'_>, budget: &mut WorkBudget) -> Option<Vec<Trip>> {
    let (delivery, customers) = (stops.delivery, stops.home());
    let capacity = delivery.useful_capacity() as usize;
    let mut steps: Vec<usize> = Vec::new();
    let combinations = delivery
        .customers
        .iter()
        .try_fold(1usize, |step, customer| {
            steps.push(step);
            step.checked_mul(customer.orders as usize + 1)
        })?;
    let states = combinations.checked_mul(customers * capacity)?;
    let bytes = states
        .checked_mul(size_of::<u64>())
        .filter(|&bytes| bytes <= budget.shared.limits.bytes / 2)?;
    let legs = customers * (customers + 1) * capacity;
    if !budget
        .afford(states as u64 * (customers as u64 + 4) + 2 * legs as u64 * stops.shops.len() as u64)
    {
        return None;
    }
    let table = |cost: &dyn Fn(usize, usize, u32) -> u64| -> Vec<u64> {
        let leg = |index: usize| {
            let (row, from) = (index / (customers + 1), index % (customers + 1));
            let (load, to) = (row / customers + 1, row % customers);
            cost(from, to, load as u32)
        };
        (0..legs).map(leg).collect()
    };
    let direct = table(&|from, to, load| stops.between(from, to) * delivery.toll_factor(load));
    let via_shop =
        table(&|from, to, load| stops.cost_via(from, stops.best_shop(from, to, load), to, load));
    let mut sweep = SubsetSweep {
        stops,
        customers,
        capacity,
        steps,
        costs: vec![UNREACHED; states],
        direct,
        via_shop,
    };
    budget.shared.counters.memory += bytes;
    sweep.run(combinations, budget)?;
    Some(stops.trips(sweep.bagfuls(combinations - 1)))
}

impl SubsetSweep<'_> {
    #[inline]
    fn row(&self, combination: usize, load: usize) -> std::ops::Range<usize> {
        let start = (combination * self.capacity + load) * self.customers;
        start..start + self.customers
    }

    #[inline]
    fn legs<'a>(&self, table: &'a [u64], to: usize, load: usize) -> &'a [u64] {
        &table[((load - 1) * self.customers + to) * (self.customers + 1)..][..self.customers + 1]
    }

    /// For each customer served last in `combination`, the cost of going on to `to` with `load`
    /// orders: from a shop if `reloading`, else with what was left in the bag.
    #[inline]
    fn arrivals(
        &self,
        combination: usize,
        to: usize,
        load: usize,
        reloading: bool,
    ) -> impl Iterator<Item = u64> {
        let (left, table) = if reloading {
            (0, &self.via_shop)
        } else {
            (load, &self.direct)
        };
        let costs = if left < self.capacity {
            &self.costs[self.row(combination, left)]
        } else {
            &[]
        };
        costs
            .iter()
            .zip(self.legs(table, to, load))
            .map(|(cost, leg)| cost + leg)
    }

    fn run(&mut self, combinations: usize, budget: &mut WorkBudget) -> Option<()> {
        let delivery = self.stops.delivery;
        let mut pending: Vec<u32> = delivery
            .customers
            .iter()
            .map(|customer| customer.orders)
            .collect();
        let (mut due, mut waiting) = (delivery.orders as usize, 1);
        for combination in 0..combinations {
            let own =
                &self.costs[self.row(combination, 0).start..self.row(combination + 1, 0).start];
            let taken = if combination == 0 {
                1
            } else {
                own.iter().filter(|&&cost| cost < UNREACHED).count() as u64
            };
            if budget
                .shared
                .limits
                .states
                .is_some_and(|most| budget.shared.counters.visited + taken > most)
            {
                return None;
            }
            budget.shared.counters.visited += taken;
            budget.shared.counters.max_fringe = budget.shared.counters.max_fringe.max(waiting);
            waiting -= taken;
            let progress = Progress::new("planning", combination as u64, "combinations")
                .of(combinations as u64);
            if combination % CHECK_EVERY == CHECK_EVERY - 1 && budget.must_stop(progress) {
                return None;
            }
            for to in (0..self.customers).filter(|&to| pending[to] > 0) {
                for load in 1..=self.capacity.min(due) {
                    let cost = match combination {
                        0 => self.legs(&self.via_shop, to, load)[self.stops.home()],
                        _ => {
                            let best = |reloading: bool| {
                                self.arrivals(combination, to, load, reloading)
                                    .fold(UNREACHED, u64::min)
                            };
                            best(true).min(best(false))
                        }
                    };
                    let index = self.row(combination + self.steps[to], load - 1).start + to;
                    self.costs[index] = cost;
                    budget.shared.counters.generated += 1;
                    waiting += u64::from(cost < UNREACHED);
                }
            }
            // Count on to the next combination, like an odometer.
            for (pending, customer) in pending.iter_mut().zip(&delivery.customers) {
                if *pending > 0 {
                    (*pending, due) = (*pending - 1, due - 1);
                    break;
                }
                (*pending, due) = (customer.orders, due + customer.orders as usize);
            }
        }
        Some(())
    }

    /// Walks back from the full combination, finding at each step an arrival that gave its cost.
    fn bagfuls(&self, mut combination: usize) -> Vec<Vec<usize>> {
        let home_cost = |last: usize| {
            self.stops.between(last, self.stops.home()) * self.stops.delivery.empty_factor
        };
        let ends = &self.costs[self.row(combination, 0)];
        let mut customer = (0..self.customers)
            .min_by_key(|&last| ends[last] + home_cost(last))
            .unwrap_or(0);
        let (mut bagfuls, mut bagful): (Vec<Vec<usize>>, Vec<usize>) = Default::default();
        while combination > 0 {
            let cost = self.costs[self.row(combination, bagful.len()).start + customer];
            bagful.push(customer);
            combination -= self.steps[customer];
            let source = |reloading: bool| {
                self.arrivals(combination, customer, bagful.len(), reloading)
                    .position(|arrival| arrival == cost)
            };
            let (same_trip, trip_before) = (source(false), source(true));
            if same_trip.is_none() {
                bagfuls.push(bagful.drain(..).rev().collect());
            }
            customer = same_trip.or(trip_before).unwrap_or(self.stops.home());
        }
        bagfuls.reverse();
        bagfuls
    }
}
