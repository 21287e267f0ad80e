//! Lower bounds for deliveries too large to solve exactly. The largest of three is used.
//!
//! Lengths here are round trips. A plan is a closed walk, so its toll is exactly half the sum of
//! its legs' round trips, and those are the same in both directions.
//!
//! The strongest bound gives each customer a *price* for each order. A trip's *excess* is its
//! length less the prices of its orders. Every order then accounts for its price, and at least the
//! least excess per order of any trip through its customer. That holds for any prices; subgradient
//! steps look for the ones that give the most.

use super::{Stops, WorkBudget};
use crate::delivery::trips_bound::TripsBound;
use crate::search::Progress;

const MAX_ROUNDS: u64 = 600;
const WORK_EACH_LEG: u64 = 3;

/// The step is shortened after this many rounds without a better bound.
const PATIENCE: u32 = 12;

/// Stands for a shop where a customer is expected.
const SHOP: usize = usize::MAX;

/// No plan costs less than this. `known_cost` is the cost of some plan.
pub(super) fn lower_bound(
    stops: &Stops<'_>,
    trips_bound: &TripsBound<'_>,
    known_cost: u64,
    budget: &mut WorkBudget,
) -> u64 {
    let (delivery, home) = (stops.delivery, stops.home());
    let fixed = trips_bound.fixed_cost();
    let to_shop: Vec<u64> = (0..=home).map(|stop| stops.nearest_shop(stop).1).collect();
    // The plan also goes from home to a shop, and its last trip ends at home instead of at one.
    let ends = (0..home)
        .map(|last| to_shop[home] + stops.round_trip(last, home) - to_shop[last])
        .min()
        .unwrap_or(0);
    let target = 2.0 * (known_cost - fixed) as f64 / delivery.empty_factor as f64 - ends as f64;
    let priced = Pricing::new(stops, &to_shop)
        .map_or(0, |mut pricing| pricing.best_bound(target, budget) + ends);
    trips_bound
        .at_start()
        .max(fixed + priced.max(spanning_tree(stops)).div_ceil(2) * delivery.empty_factor)
}

/// The length of the shortest tree that joins all stops. No walk through them is shorter.
fn spanning_tree(stops: &Stops<'_>) -> u64 {
    let mut outside: Vec<(u64, usize)> = (0..stops.home())
        .map(|stop| (stops.round_trip(stops.home(), stop), stop))
        .collect();
    let mut total = 0;
    while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index]) {
        let (length, joined) = outside.swap_remove(nearest);
        total += length;
        outside
            .iter_mut()
            .for_each(|(length, stop)| *length = stops.round_trip(joined, *stop).min(*length));
    }
    total
}

/// Part of a trip, from a shop to a customer, and the customer before that one.
#[derive(Clone, Copy)]
struct PartialTrip {
    excess: f64,
    before: usize,
    /// The orders delivered at the customer where it ends, once it has delivered there.
    delivered: usize,
}

/// The best path, and the best with another customer before, so that no trip need go straight back
/// where it came from.
#[derive(Clone, Copy)]
struct BestTwo([PartialTrip; 2]);

impl BestTwo {
    const NONE: BestTwo = BestTwo(
        [PartialTrip {
            excess: f64::INFINITY,
            before: SHOP,
            delivered: 0,
        }; 2],
    );

    #[inline]
    fn offer(&mut self, path: PartialTrip) {
        let [best, second] = &mut self.0;
        if path.excess < best.excess {
            *second = if path.before == best.before {
                *second
            } else {
                *best
            };
            *best = path;
        } else if path.excess < second.excess && path.before != best.before {
            *second = path;
        }
    }

    #[inline]
    fn avoiding(&self, customer: usize) -> PartialTrip {
        self.0[usize::from(customer != SHOP && self.0[0].before == customer)]
    }
}

/// A whole trip through a customer: a path in, some orders there, and a path out.
#[derive(Clone, Copy)]
struct Through {
    excess_each: f64,
    halves: [(usize, PartialTrip); 2],
    here: usize,
}

struct Pricing<'a> {
    stops: &'a Stops<'a>,
    customers: usize,
    capacity: usize,
    lengths: Vec<f64>,
    to_shop: &'a [u64],
    prices: Vec<f64>,
    /// By orders delivered so far, then customer: before delivering there, and after.
    arriving: Vec<BestTwo>,
    leaving: Vec<BestTwo>,
}

impl<'a> Pricing<'a> {
    /// `None` when the bag is so large that the tables would be.
    fn new(stops: &'a Stops<'a>, to_shop: &'a [u64]) -> Option<Self> {
        let (customers, capacity) = (stops.home(), stops.delivery.useful_capacity() as usize);
        let table = (capacity <= 256).then(|| vec![BestTwo::NONE; capacity * customers])?;
        let lengths = (0..customers * customers)
            .map(|pair| stops.round_trip(pair / customers, pair % customers) as f64)
            .collect();
        let prices = to_shop[..customers]
            .iter()
            .map(|&length| 2.0 * length as f64 / capacity as f64)
            .collect();
        Some(Pricing {
            stops,
            customers,
            capacity,
            lengths,
            to_shop,
            prices,
            arriving: table.clone(),
            leaving: table,
        })
    }

    fn orders(&self, customer: usize) -> usize {
        self.stops.delivery.customers[customer].orders as usize
    }

    /// A lower bound on the total length of the trips. `target` is a length that some plan
    /// achieves.
    fn best_bound(&mut self, target: f64, budget: &mut WorkBudget) -> u64 {
        let visits: usize = (0..self.customers)
            .map(|customer| self.orders(customer).min(self.capacity))
            .sum();
        let work = WORK_EACH_LEG
            * (self.capacity * (self.customers.pow(2) + self.capacity * visits)) as u64;
        let rounds = (budget.work_left() / 3 / work).min(MAX_ROUNDS);
        let (mut best, mut boldness, mut stale) = (0.0f64, 1.0, 0);
        for round in 0..rounds {
            let progress = Progress::new("raising the lower bound", round, "rounds").of(rounds);
            if !budget.afford(work) || budget.must_stop(progress) {
                break;
            }
            self.extend_paths();
            let mut shortfall: Vec<f64> = (0..self.customers)
                .map(|customer| self.orders(customer) as f64)
                .collect();
            let (mut bound, mut magnitude) = (0.0, 0.0);
            for customer in 0..self.customers {
                let (trip, orders) = (self.best_through(customer), self.orders(customer) as f64);
                bound += orders * (self.prices[customer] + trip.excess_each);
                magnitude += orders * (self.prices[customer].abs() + trip.excess_each.abs());
                let share = orders / (trip.halves[0].0 + trip.halves[1].0 + trip.here) as f64;
                self.for_each_visit(customer, trip, |visited, delivered| {
                    shortfall[visited] -= share * delivered as f64
                });
            }
            // The margin is far above any rounding error, so the bound stays true.
            let bound = bound - 1e-9 * magnitude;
            (best, stale) = if bound > best {
                (bound, 0)
            } else {
                (best, stale + 1)
            };
            if stale == PATIENCE {
                (boldness, stale) = (boldness * 0.6, 0);
            }
            let slope: f64 = (0..self.customers)
                .map(|customer| {
                    shortfall[customer] * shortfall[customer] / self.orders(customer) as f64
                })
                .sum();
            if slope < 1e-9 || bound >= target {
                break;
            }
            for (customer, shortfall) in shortfall.iter().enumerate() {
                self.prices[customer] += boldness * (target - bound).min(target) / slope
                    * shortfall
                    / self.orders(customer) as f64;
            }
        }
        best.ceil() as u64
    }

    fn extend_paths(&mut self) {
        let customers = self.customers;
        for load in 0..self.capacity {
            for customer in 0..customers {
                let mut leaving = BestTwo::NONE;
                for delivered in 1..=self.orders(customer).min(load) {
                    for path in self.arriving[(load - delivered) * customers + customer].0 {
                        leaving.offer(PartialTrip {
                            excess: path.excess - delivered as f64 * self.prices[customer],
                            delivered,
                            ..path
                        });
                    }
                }
                self.leaving[load * customers + customer] = leaving;
            }
            for customer in 0..customers {
                let mut arriving = BestTwo::NONE;
                if load == 0 {
                    arriving.offer(PartialTrip {
                        excess: self.to_shop[customer] as f64,
                        before: SHOP,
                        delivered: 0,
                    });
                }
                let sources = self.leaving[load * customers..][..customers]
                    .iter()
                    .zip(&self.lengths[customer * customers..]);
                for (before, (leaving, length)) in sources
                    .enumerate()
                    .filter(|&(before, _)| before != customer)
                {
                    arriving.offer(PartialTrip {
                        excess: leaving.avoiding(customer).excess + length,
                        before,
                        delivered: 0,
                    });
                }
                self.arriving[load * customers + customer] = arriving;
            }
        }
    }

    fn best_through(&self, customer: usize) -> Through {
        let arriving = |load: usize| &self.arriving[load * self.customers + customer];
        let mut best = Through {
            excess_each: f64::INFINITY,
            halves: [(0, arriving(0).0[0]); 2],
            here: 1,
        };
        for here in 1..=self.orders(customer).min(self.capacity) {
            for first in 0..=(self.capacity - here) / 2 {
                for second in first..=self.capacity - here - first {
                    for way_in in arriving(first).0 {
                        let way_out = arriving(second).avoiding(way_in.before);
                        let excess =
                            way_in.excess + way_out.excess - here as f64 * self.prices[customer];
                        let excess_each = excess / (first + second + here) as f64;
                        if excess_each < best.excess_each {
                            best = Through {
                                excess_each,
                                halves: [(first, way_in), (second, way_out)],
                                here,
                            };
                        }
                    }
                }
            }
        }
        best
    }

    fn for_each_visit(&self, customer: usize, trip: Through, mut visit: impl FnMut(usize, usize)) {
        visit(customer, trip.here);
        for (mut load, mut path) in trip.halves {
            let mut after = customer;
            while path.before != SHOP {
                let at = path.before;
                path = self.leaving[load * self.customers + at].avoiding(after);
                visit(at, path.delivered);
                (load, after) = (load - path.delivered, at);
            }
        }
    }
}
