//! A plan for cities too large for a table of all stops, built from short local searches alone.
//!
//! Each shop serves the customers nearest to it, farthest first, and fills the bag with whoever
//! waits close by.

use super::MAX_ACTIONS;
use crate::delivery::problem::TileIndex;
use crate::delivery::toll_map::TollMap;
use crate::delivery::trips_bound::TripsBound;
use crate::delivery::{Action, Delivery};
use crate::search::{Budget, Limit, Progress};
use rustc_hash::FxHashMap;
use std::ops::ControlFlow;

/// The search for a next customer gives up after this many times the tiles that there are for each
/// customer.
const REACH: usize = 6;

const ACTIONS_EACH_CHECK: usize = 1 << 16;

struct Courier<'a> {
    delivery: &'a Delivery<'a>,
    pending: Vec<u32>,
    toll_map: TollMap,
    budget: &'a mut Budget,
}

impl Courier<'_> {
    /// The nearest waiting customer among the `most` tiles nearest to `from`. The toll map then holds
    /// the way there.
    fn nearest_waiting(&mut self, from: TileIndex, most: usize) -> Result<Option<usize>, Limit> {
        let (mut found, mut seen) = (None, 0);
        self.toll_map
            .spread(self.delivery, [(from, 0)], self.budget, |tile| {
                found = self
                    .delivery
                    .customer_at(tile)
                    .filter(|&customer| self.pending[customer] > 0);
                seen += 1;
                if found.is_some() || seen == most {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })?;
        self.budget.counters.generated += seen as u64;
        Ok(found)
    }

    /// Delivers a bagful, beginning at `customer`. Returns the orders delivered and the last tile.
    fn deliver(
        &mut self,
        mut customer: usize,
        actions: &mut Vec<Action>,
    ) -> Result<(u32, TileIndex), Limit> {
        let (delivery, mut load) = (self.delivery, 0);
        loop {
            let (tile, given) = (
                delivery.customers[customer].tile,
                self.pending[customer].min(delivery.capacity - load),
            );
            (self.pending[customer], load) = (self.pending[customer] - given, load + given);
            actions.extend(std::iter::repeat_n(Action::Unload, given as usize));
            let reach = REACH * delivery.tile_count() / delivery.customers.len();
            let next = if load < delivery.capacity {
                self.nearest_waiting(tile, reach)?
            } else {
                None
            };
            let Some(next) = next else {
                return Ok((load, tile));
            };
            self.toll_map
                .trail
                .lead_to(delivery, delivery.customers[next].tile, actions);
            customer = next;
        }
    }
}

/// The plan's actions.
pub(super) fn plan(
    delivery: &Delivery<'_>,
    toll_maps: &TripsBound<'_>,
    budget: &mut Budget,
) -> Result<Vec<Action>, Limit> {
    let to_shops = &toll_maps.to_shops;
    let mut by_distance: Vec<usize> = (0..delivery.customers.len()).collect();
    by_distance.sort_by_key(|&customer| to_shops.toll_to(delivery.customers[customer].tile));
    let (mut actions, mut trip): (Vec<Action>, Vec<Action>) = Default::default();
    let mut regulars: FxHashMap<TileIndex, Vec<usize>> = FxHashMap::default();
    for customer in by_distance {
        trip.clear();
        regulars
            .entry(
                to_shops
                    .trail
                    .follow(delivery, delivery.customers[customer].tile, &mut trip),
            )
            .or_default()
            .push(customer);
    }
    let pending = delivery
        .customers
        .iter()
        .map(|customer| customer.orders)
        .collect();
    let mut courier = Courier {
        delivery,
        pending,
        toll_map: TollMap::empty(delivery),
        budget,
    };
    let (mut tile, mut due) = (delivery.home, delivery.orders);
    let mut next_check = ACTIONS_EACH_CHECK;
    while due > 0 {
        let shop = to_shops.trail.follow(delivery, tile, &mut actions);
        let own = regulars.entry(shop).or_default();
        while own
            .pop_if(|customer| courier.pending[*customer] == 0)
            .is_some()
        {}
        let (first, trail) = match own.last() {
            Some(&farthest) => (farthest, &to_shops.trail),
            None => {
                let nearest = courier.nearest_waiting(shop, usize::MAX)?;
                (
                    nearest.expect("an order is due, and every customer can be reached"),
                    &courier.toll_map.trail,
                )
            }
        };
        trip.clear();
        trail.lead_to(delivery, delivery.customers[first].tile, &mut trip);
        let load;
        (load, tile) = courier.deliver(first, &mut trip)?;
        actions
            .extend(std::iter::repeat_n(Action::Load, load as usize).chain(trip.iter().copied()));
        due -= load;
        if actions.len() >= next_check {
            next_check = actions.len() + ACTIONS_EACH_CHECK;
            let delivered = Progress::new(
                "constructing a plan",
                (delivery.orders - due).into(),
                "orders",
            );
            courier.budget.hold(size_of_val(&actions[..]))?;
            courier.budget.check(delivered.of(delivery.orders.into()))?;
        }
        if actions.len() > MAX_ACTIONS {
            return Err(Limit::Size);
        }
    }
    toll_maps.to_home.trail.follow(delivery, tile, &mut actions);
    Ok(actions)
}
