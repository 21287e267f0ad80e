//! A good row of trips by construction and local search.
//!
//! The construction bags the farthest waiting order with its nearest neighbours. The search then
//! tries small random changes between nearby orders, and accepts one unless it is worse by more
//! than a threshold that shrinks to zero. All arithmetic is on whole numbers, so every machine
//! finds the same plan.

mod changes;

use super::{Stops, Trip, WorkBudget};
use crate::random::Random;
use crate::search::Progress;
use smallvec::SmallVec;
use std::cmp::Reverse;

const NEIGHBOURS: usize = 12;

/// More tries than this for each order gain next to nothing.
const TRIES_EACH_ORDER: u64 = 20_000;
const TRIES_EACH_ROUND: u64 = 4096;

/// The work of a try: a fixed part, and a part for each order that a bag holds.
const WORK_EACH_TRY: u64 = 150;
const WORK_EACH_SLOT: u64 = 12;

/// With more triples of stop, shop and stop than this, only the two stops' nearest shops are
/// considered.
const MAX_SHOP_TRIPLES: usize = 100_000_000;

/// The bagful that stands for home. It is empty, and closes the ring.
const HOME: usize = 0;

type Orders = SmallVec<[u32; 8]>;

/// A trip in the ring. It pays for the way from the trip before it.
#[derive(Clone, Default)]
struct Bagful {
    orders: Orders,
    before: usize,
    after: usize,
    cost: u64,
}

pub(super) struct Tour<'a> {
    stops: &'a Stops<'a>,
    capacity: usize,
    /// By order. A customer's orders are numbered in a row, from its entry in `first_order`.
    customer_of: Vec<usize>,
    bagful_of: Vec<usize>,
    first_order: Vec<usize>,
    /// For each customer, the nearest ones, itself among them.
    neighbours: Vec<Vec<usize>>,
    /// For each pair of stops, the shop to call at between them.
    shop_between: Vec<u32>,
    bagfuls: Vec<Bagful>,
    spare: Vec<usize>,
    /// The bagfuls that the change being tried has touched, as they were.
    undo: Vec<(usize, Bagful)>,
    travel: u64,
}

impl<'a> Tour<'a> {
    pub(super) fn construct(stops: &'a Stops<'a>) -> Tour<'a> {
        let (delivery, customers) = (stops.delivery, stops.home());
        let customer_of: Vec<usize> = (0..customers)
            .flat_map(|index| std::iter::repeat_n(index, delivery.customers[index].orders as usize))
            .collect();
        let first_order = (0..=customers)
            .map(|customer| customer_of.partition_point(|&other| other < customer))
            .collect();
        let nearest_shops: Vec<(usize, u64)> = (0..=customers)
            .map(|stop| stops.nearest_shop(stop))
            .collect();
        let tries_all = (customers + 1).pow(2) * stops.shops.len() <= MAX_SHOP_TRIPLES;
        let shop_between = (0..(customers + 1).pow(2)).map(|pair| {
            let (from, to, load) = (
                pair / (customers + 1),
                pair % (customers + 1),
                delivery.useful_capacity(),
            );
            if tries_all {
                return stops.best_shop(from, to, load) as u32;
            }
            let [near_from, near_to] = [from, to].map(|stop| nearest_shops[stop].0);
            let cost = |shop: &usize| stops.cost_via(from, *shop, to, load);
            std::cmp::min_by_key(near_from, near_to, cost) as u32
        });
        let neighbours = (0..customers).map(|customer| {
            let mut others: Vec<usize> = (0..customers).collect();
            others.sort_by_cached_key(|&other| {
                (other != customer, stops.round_trip(customer, other))
            });
            others[..NEIGHBOURS.min(customers)].to_vec()
        });
        let mut tour = Tour {
            stops,
            capacity: delivery.useful_capacity() as usize,
            bagful_of: vec![HOME; customer_of.len()],
            customer_of,
            first_order,
            neighbours: neighbours.collect(),
            shop_between: shop_between.collect(),
            bagfuls: vec![Bagful::default()],
            spare: Vec::new(),
            undo: Vec::new(),
            travel: 0,
        };
        for orders in tour.first_bagfuls(&nearest_shops) {
            let (new, last) = (tour.bagfuls.len(), tour.bagfuls[HOME].before);
            tour.bagfuls.push(Bagful {
                orders,
                ..Bagful::default()
            });
            tour.link(new, last);
            tour.settle(u64::MAX);
        }
        tour
    }

    /// Bags every order, and puts the bagfuls of one shop together, with the shops in nearest-first
    /// order from home.
    fn first_bagfuls(&self, nearest_shops: &[(usize, u64)]) -> Vec<Orders> {
        let stops = self.stops;
        let mut next_order = self.first_order.clone();
        let mut waiting: Vec<usize> = (0..stops.home()).collect();
        waiting.sort_by_key(|&customer| Reverse(nearest_shops[customer].1));
        let mut by_shop: Vec<Vec<Orders>> = vec![Vec::new(); stops.shops.len()];
        while let Some(&farthest) = waiting.first() {
            let (mut orders, mut place) = (Orders::new(), Some(0));
            while let Some(index) = place.filter(|_| orders.len() < self.capacity) {
                let customer = waiting[index];
                orders.push(next_order[customer] as u32);
                next_order[customer] += 1;
                if next_order[customer] == self.first_order[customer + 1] {
                    waiting.remove(index);
                    place = (0..waiting.len())
                        .min_by_key(|&index| stops.round_trip(customer, waiting[index]));
                }
            }
            orders.reverse();
            by_shop[nearest_shops[farthest].0].push(orders);
        }
        by_shop.retain(|bagfuls| !bagfuls.is_empty());
        let (mut row, mut last) = (Vec::new(), stops.home());
        let some_customer = |bagfuls: &[Orders]| self.customer_of[bagfuls[0][0] as usize];
        while let Some(nearest) = (0..by_shop.len())
            .min_by_key(|&shop| stops.between(last, some_customer(&by_shop[shop])))
        {
            last = some_customer(&by_shop[nearest]);
            row.append(&mut by_shop.swap_remove(nearest));
        }
        row
    }

    pub(super) fn cost(&self) -> u64 {
        self.travel + self.stops.delivery.handling(self.stops.delivery.orders, 0)
    }

    /// Searches until the budget is spent or the cost is down to `lower_bound`.
    pub(super) fn improve(&mut self, lower_bound: u64, budget: &mut WorkBudget) -> Vec<Trip> {
        let (mut best_cost, mut best) = (self.cost(), self.row());
        let orders = self.customer_of.len() as u64;
        let affordable =
            budget.work_left() / (WORK_EACH_TRY + WORK_EACH_SLOT * self.capacity as u64);
        let rounds = affordable.min(TRIES_EACH_ORDER * orders) / TRIES_EACH_ROUND;
        let spacing = |customer: usize| {
            self.neighbours[customer]
                .iter()
                .take(3)
                .map(|&other| self.stops.between(customer, other))
                .max()
        };
        let hottest = (0..self.stops.home()).filter_map(spacing).sum::<u64>()
            / self.stops.home() as u64
            * self.stops.delivery.toll_factor(self.capacity as u32 / 2);
        let mut random = Random::new(1);
        for rounds_left in (0..rounds).rev() {
            let progress =
                Progress::new("improving the plan", rounds - rounds_left, "rounds").of(rounds);
            if best_cost == lower_bound || budget.must_stop(progress) {
                break;
            }
            let threshold =
                (u128::from(hottest) * u128::from(rounds_left) / u128::from(rounds)) as u64;
            for _ in 0..TRIES_EACH_ROUND {
                self.change(&mut random);
                self.settle(
                    random
                        .below_u64(threshold + 1)
                        .min(random.below_u64(threshold + 1)),
                );
            }
            budget.shared.counters.generated += TRIES_EACH_ROUND;
            // Copying the row takes about as long as a round once there are this many orders.
            if self.cost() < best_cost && (orders <= TRIES_EACH_ROUND || rounds_left % 64 == 0) {
                (best_cost, best) = (self.cost(), self.row());
            }
        }
        self.stops.trips(if self.cost() < best_cost {
            self.row()
        } else {
            best
        })
    }

    /// The customers of each bagful, in order from home.
    fn row(&self) -> Vec<Vec<usize>> {
        let ring = std::iter::successors(Some(self.bagfuls[HOME].after), |&bagful| {
            Some(self.bagfuls[bagful].after)
        });
        let customers = |bagful: usize| {
            self.bagfuls[bagful]
                .orders
                .iter()
                .map(|&order| self.customer_of[order as usize])
                .collect()
        };
        ring.take_while(|&bagful| bagful != HOME)
            .map(customers)
            .collect()
    }

    fn touch(&mut self, bagful: usize) -> &mut Bagful {
        if self.undo.iter().all(|(touched, _)| *touched != bagful) {
            self.undo.push((bagful, self.bagfuls[bagful].clone()));
        }
        &mut self.bagfuls[bagful]
    }

    /// The orders of a bagful, to change. The trip after it starts where it ends, so that one's
    /// cost may change too.
    fn edit(&mut self, bagful: usize) -> &mut Orders {
        self.touch(self.bagfuls[bagful].after);
        &mut self.touch(bagful).orders
    }

    fn unlink(&mut self, bagful: usize) {
        let Bagful { before, after, .. } = *self.touch(bagful);
        self.touch(before).after = after;
        self.touch(after).before = before;
    }

    fn link(&mut self, bagful: usize, before: usize) {
        let after = std::mem::replace(&mut self.touch(before).after, bagful);
        self.touch(after).before = bagful;
        let linked = self.touch(bagful);
        (linked.before, linked.after) = (before, after);
    }

    fn cost_of(&self, bagful: usize) -> u64 {
        let (stops, Bagful { orders, before, .. }) = (self.stops, &self.bagfuls[bagful]);
        let customer = |order: &u32| self.customer_of[*order as usize];
        let from = self.bagfuls[*before]
            .orders
            .last()
            .map_or(stops.home(), customer);
        let Some(first) = orders.first().map(customer) else {
            return if bagful == HOME {
                stops.between(from, stops.home()) * stops.delivery.empty_factor
            } else {
                0
            };
        };
        let shop = self.shop_between[from * (stops.home() + 1) + first] as usize;
        let legs = orders.windows(2).zip((1..orders.len() as u32).rev());
        let inside: u64 = legs
            .map(|(pair, load)| {
                stops.between(customer(&pair[0]), customer(&pair[1]))
                    * stops.delivery.toll_factor(load)
            })
            .sum();
        stops.cost_via(from, shop, first, orders.len() as u32) + inside
    }

    /// Keeps the change if it adds at most `tolerance` to the cost, and otherwise undoes it.
    fn settle(&mut self, tolerance: u64) {
        let mut undo = std::mem::take(&mut self.undo);
        let (mut old, mut new) = (0, 0);
        for (bagful, was) in &undo {
            self.bagfuls[*bagful].cost = self.cost_of(*bagful);
            (old, new) = (old + was.cost, new + self.bagfuls[*bagful].cost);
        }
        let keep = new.saturating_sub(old) <= tolerance;
        for (bagful, was) in undo.drain(..) {
            let (kept, dropped) = if keep {
                (&self.bagfuls[bagful], &was)
            } else {
                (&was, &self.bagfuls[bagful])
            };
            let falls_empty = kept.orders.is_empty() && !dropped.orders.is_empty();
            if keep {
                self.bagfuls[bagful]
                    .orders
                    .iter()
                    .for_each(|&order| self.bagful_of[order as usize] = bagful);
            } else {
                self.bagfuls[bagful] = was;
            }
            if falls_empty {
                self.spare.push(bagful);
            }
        }
        self.travel = if keep {
            self.travel + new - old
        } else {
            self.travel
        };
        self.undo = undo;
    }
}
