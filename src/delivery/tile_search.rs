//! Delivery tile by tile, as a problem for the search kernel.

mod own_heuristic;

pub use own_heuristic::{CityAudit, Situation};

use super::problem::TileIndex;
use super::toll_map::TollMap;
use super::trips_bound::TripsBound;
use super::{Action, Decimal, Delivery, Heuristic, Method, Plan};
use crate::search::{Algorithm, Budget, Cost, Limits, Outcome, Problem, Report, Searcher};
use crate::{InputError, SolveError, Unfinished};

/// The trips heuristic keeps a toll map for each customer, if they have no more tiles than this in
/// all.
const MAX_MAPPED_TILES: usize = 20_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CourierState {
    tile: TileIndex,
    load: u32,
    /// Each customer's pending orders, in a bit field of its own.
    pending: u128,
    /// `pending` as one mixed-radix number, for numbering states. It wraps when there are too many
    /// to number.
    rank: u32,
}

/// Where a customer's pending orders are kept in a state.
struct Counter {
    shift: u32,
    mask: u32,
    rank_step: u32,
}

struct TileSearch<'a> {
    delivery: &'a Delivery<'a>,
    heuristic: Heuristic,
    counters: Vec<Counter>,
    /// How many combinations of pending orders there are.
    ranks: Option<usize>,
    trips: TripsBound<'a>,
    to_customers: Vec<TollMap>,
}

impl<'a> TileSearch<'a> {
    fn new(
        delivery: &'a Delivery<'a>,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<Self, SolveError<Decimal>> {
        let has_toll_maps = heuristic == Heuristic::Trips
            && delivery
                .customers
                .len()
                .saturating_mul(delivery.tile_count())
                <= MAX_MAPPED_TILES;
        let toll_maps = 3 + if has_toll_maps {
            delivery.customers.len()
        } else {
            0
        };
        budget.reserve(delivery.bytes_with_toll_maps(toll_maps))?;
        delivery.reach(budget)?;
        let mut counters: Vec<Counter> = Vec::new();
        let (mut shift, mut ranks) = (0, Some(1usize));
        for customer in &delivery.customers {
            let bits = customer.orders.ilog2() + 1;
            counters.push(Counter {
                shift,
                mask: (1 << bits) - 1,
                rank_step: ranks.unwrap_or(0) as u32,
            });
            (shift, ranks) = (
                shift + bits,
                ranks.and_then(|ranks| ranks.checked_mul(customer.orders as usize + 1)),
            );
        }
        if shift > u128::BITS {
            let error = InputError::new(
                "too many customers for a tile-by-tile search: the limit is 128 with 1 order \
                 each, or 64 with 3",
            );
            return Err(error
                .with_fix("use the planner instead of a plain search")
                .for_setting("algorithm")
                .into());
        }

        let customers = delivery.customers.iter().filter(|_| has_toll_maps);
        let to_customers =
            customers.map(|customer| TollMap::toward(delivery, [customer.tile], budget));
        let to_customers = to_customers.collect::<Result<_, _>>()?;
        let trips = TripsBound::new(delivery, budget)?;
        Ok(TileSearch {
            delivery,
            heuristic,
            counters,
            ranks,
            trips,
            to_customers,
        })
    }

    #[inline]
    fn pending(&self, state: &CourierState, customer: usize) -> u32 {
        (state.pending >> self.counters[customer].shift) as u32 & self.counters[customer].mask
    }

    fn due(&self, state: &CourierState) -> u32 {
        (0..self.counters.len())
            .map(|customer| self.pending(state, customer))
            .sum()
    }

    fn manhattan(&self, state: &CourierState) -> u64 {
        let delivery = self.delivery;
        let apart = |one: TileIndex, other: TileIndex| {
            let (one, other) = (delivery.position(one), delivery.position(other));
            (one.x.abs_diff(other.x) + one.y.abs_diff(other.y)) as u64
        };
        let waiting = delivery
            .customers
            .iter()
            .enumerate()
            .filter(|&(customer, _)| self.pending(state, customer) > 0);
        let ways_home = waiting.map(|(_, customer)| {
            apart(state.tile, customer.tile) + apart(customer.tile, delivery.home)
        });
        let steps = ways_home.fold(apart(state.tile, delivery.home), u64::max);
        steps * delivery.least_toll * delivery.empty_factor
            + delivery.handling(self.due(state), state.load)
    }
}

impl Problem for TileSearch<'_> {
    type State = CourierState;
    type Action = Action;
    type Cost = u64;

    fn start(&self) -> CourierState {
        let counted = self.delivery.customers.iter().zip(&self.counters);
        let pending = counted
            .map(|(customer, counter)| u128::from(customer.orders) << counter.shift)
            .sum();
        CourierState {
            tile: self.delivery.home,
            load: 0,
            pending,
            rank: 0,
        }
    }

    #[inline]
    fn actions(&self, state: &CourierState, mut offer: impl FnMut(Action)) {
        let delivery = self.delivery;
        let waits = |customer: usize| self.pending(state, customer) > 0;
        for &action in Action::ALL {
            let is_legal = match action {
                Action::Load => state.load < delivery.capacity && delivery.is_shop(state.tile),
                Action::Unload => {
                    state.load > 0 && delivery.customer_at(state.tile).is_some_and(waits)
                }
                _ => delivery.toll(delivery.after(state.tile, action)).is_some(),
            };
            if is_legal {
                offer(action);
            }
        }
    }

    #[inline]
    fn result(&self, state: &CourierState, action: Action) -> CourierState {
        let served = if action == Action::Unload {
            self.delivery.customer_at(state.tile)
        } else {
            None
        };
        match served.map(|customer| &self.counters[customer]) {
            Some(counter) => {
                let (pending, rank) = (
                    state.pending - (1 << counter.shift),
                    state.rank.wrapping_add(counter.rank_step),
                );
                CourierState {
                    load: state.load - 1,
                    pending,
                    rank,
                    ..*state
                }
            }
            None => CourierState {
                tile: self.delivery.after(state.tile, action),
                load: state.load + u32::from(action == Action::Load),
                ..*state
            },
        }
    }

    #[inline]
    fn cost(&self, state: &CourierState, action: Action, next: &CourierState) -> u64 {
        self.delivery.cost(action, next.tile, state.load)
    }

    fn is_goal(&self, state: &CourierState) -> bool {
        state.tile == self.delivery.home && state.load == 0 && state.pending == 0
    }

    fn heuristic(&self, state: &CourierState) -> Option<u64> {
        match self.heuristic {
            Heuristic::Zero => Some(0),
            Heuristic::Manhattan => Some(self.manhattan(state)),
            // An order that nobody waits for can never leave the bag.
            Heuristic::Trips if state.load > self.due(state) => None,
            Heuristic::Trips => {
                let toll_to = |customer: usize| {
                    self.to_customers
                        .get(customer)
                        .map_or(0, |toll_map| toll_map.toll_from(self.delivery, state.tile))
                };
                Some(self.trips.at(
                    state.tile,
                    state.load,
                    |customer| self.pending(state, customer),
                    toll_to,
                ))
            }
        }
    }

    fn costs_are_uniform(&self) -> bool {
        let delivery = self.delivery;
        let cheapest = delivery.least_toll * delivery.empty_factor;
        [
            delivery
                .greatest_toll
                .saturating_mul(delivery.toll_factor(delivery.capacity)),
            delivery.load_cost,
            delivery.unload_cost,
        ] == [cheapest; 3]
    }

    fn state_count(&self) -> Option<usize> {
        self.ranks?
            .checked_mul(self.delivery.capacity as usize + 1)?
            .checked_mul(self.delivery.tile_count())
    }

    #[inline]
    fn state_number(&self, state: &CourierState) -> usize {
        (state.rank as usize * (self.delivery.capacity as usize + 1) + state.load as usize)
            * self.delivery.tile_count()
            + state.tile as usize
    }
}

impl Delivery<'_> {
    /// Finds a plan by plain search over tile, load and pending orders, for teaching and
    /// comparison. [`Delivery::plan`] is far faster. `heuristic` matters to greedy search and A*
    /// only.
    ///
    /// # Errors
    /// A customer or every shop is cut off, the search met a limit, or the pending orders need more
    /// than 128 bits.
    pub fn search(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        limits: &Limits,
    ) -> Result<Plan, SolveError<Decimal>> {
        let mut budget = Budget::new(limits);
        let heuristic = if algorithm.uses_heuristic() {
            heuristic
        } else {
            Heuristic::Zero
        };
        let problem = TileSearch::new(self, heuristic, &mut budget)?;
        let report = Searcher::new().run(&problem, algorithm, &budget.left());
        problem.plan_from(report, algorithm, |cost| self.decimal(cost.into()))
    }
}

impl TileSearch<'_> {
    fn plan_from<C: Cost>(
        &self,
        report: Report<Action, C>,
        algorithm: Algorithm,
        decimal: impl Fn(C) -> Decimal,
    ) -> Result<Plan, SolveError<Decimal>> {
        let at_start = self.delivery.decimal(self.trips.at_start().into());
        let (lower_bound, stats) = (decimal(report.lower_bound).max(at_start), report.stats);
        match report.outcome {
            Outcome::Found(found) => {
                let cost = decimal(found.cost);
                Ok(Plan {
                    actions: found.actions,
                    cost,
                    lower_bound,
                    optimal: found.optimal,
                    stats,
                    method: Method::Search(algorithm),
                    start: self.delivery.start(),
                })
            }
            Outcome::Exhausted => Err(SolveError::no_route(
                "the search ran out of states",
                Some(stats),
            )),
            Outcome::LimitReached(limit) => Err(Unfinished::new(limit)
                .between(Some(lower_bound), None)
                .after(stats)
                .into()),
        }
    }
}

#[cfg(test)]
mod tests;
