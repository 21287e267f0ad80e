//! A lower bound on the cost still to come, from true distances and the trips still needed.
//!
//! Cut a plan where it loads. Each part delivers at most a bagful, and costs at least the round
//! trip between its farthest customer and that customer's nearest shop. The cheapest such cut takes
//! the farthest orders together, so with the orders sorted farthest first, every bagful's first
//! order pays its round trip.

use super::Delivery;
use super::problem::TileIndex;
use super::toll_map::TollMap;
use crate::search::{Budget, Limit};
use std::cmp::Reverse;

/// The tolls between one customer and the places that every plan must pass.
struct Remoteness {
    customer: usize,
    from_shop: u64,
    round_trip: u64,
    to_home: u64,
}

pub(super) struct TripsBound<'a> {
    delivery: &'a Delivery<'a>,
    from_shops: TollMap,
    pub(super) to_shops: TollMap,
    pub(super) to_home: TollMap,
    /// The longest round trip first.
    customers: Vec<Remoteness>,
}

impl<'a> TripsBound<'a> {
    /// Every customer must be reachable, and so must a shop if there are orders.
    pub(super) fn new(delivery: &'a Delivery<'a>, budget: &Budget) -> Result<Self, Limit> {
        let open_shops = delivery
            .shops
            .iter()
            .copied()
            .filter(|&shop| delivery.toll(shop).is_some());
        let from_shops =
            TollMap::whole(delivery, open_shops.clone().map(|shop| (shop, 0)), budget)?;
        let to_shops = TollMap::toward(delivery, open_shops, budget)?;
        let to_home = TollMap::toward(delivery, [delivery.home], budget)?;
        let remoteness = |(customer, tile): (usize, TileIndex)| {
            let from_shop = from_shops.toll_to(tile);
            Remoteness {
                customer,
                from_shop,
                round_trip: from_shop + to_shops.toll_from(delivery, tile),
                to_home: to_home.toll_from(delivery, tile),
            }
        };
        let mut customers: Vec<Remoteness> = delivery
            .customers
            .iter()
            .map(|customer| customer.tile)
            .enumerate()
            .map(remoteness)
            .collect();
        customers.sort_by_key(|customer| Reverse(customer.round_trip));
        Ok(TripsBound {
            delivery,
            from_shops,
            to_shops,
            to_home,
            customers,
        })
    }

    pub(super) fn at_start(&self) -> u64 {
        self.at(
            self.delivery.home,
            0,
            |customer| self.delivery.customers[customer].orders,
            |_| 0,
        )
    }

    /// The bound with `load` in the bag, which must not exceed what is pending. `toll_to` may give
    /// any lower bound on the toll from `tile` to a customer.
    pub(super) fn at(
        &self,
        tile: TileIndex,
        load: u32,
        pending: impl Fn(usize) -> u32,
        toll_to: impl Fn(usize) -> u64,
    ) -> u64 {
        let delivery = self.delivery;
        let mut travel = self.to_home.toll_from(delivery, tile);
        if delivery.orders == 0 {
            return travel * delivery.empty_factor;
        }
        let (to_shop, from_shop) = (
            self.to_shops.toll_from(delivery, tile),
            self.from_shops.toll_to(tile),
        );
        // How many bagfuls begin among the first `orders`, when `skipped` are already taken care
        // of.
        let bagfuls = |orders: u32, skipped: u32| {
            u64::from(orders.saturating_sub(skipped).div_ceil(delivery.capacity))
        };
        let (mut due, mut carried, mut all_trips, mut later_trips) = (0, 0, 0, 0);
        // The last trip ends at home, not at a shop. That can be dearer or cheaper.
        let mut homecoming = i64::MAX;
        for remote in &self.customers {
            let orders = pending(remote.customer);
            if orders == 0 {
                continue;
            }
            all_trips += remote.round_trip * (bagfuls(due + orders, 0) - bagfuls(due, 0));
            later_trips += remote.round_trip * (bagfuls(due + orders, load) - bagfuls(due, load));
            due += orders;
            carried += u64::from(orders) * remote.from_shop;
            homecoming = homecoming
                .min((remote.from_shop + remote.to_home) as i64 - remote.round_trip as i64);
            let via_shop = if orders > load {
                to_shop + remote.from_shop
            } else {
                0
            };
            travel = travel.max(toll_to(remote.customer).max(via_shop) + remote.to_home);
        }
        if due > 0 {
            // What is in the bag counts as a trip that has had a head start.
            travel = travel.max(
                all_trips
                    .saturating_add_signed(homecoming)
                    .saturating_sub(from_shop),
            );
        }
        if due > load {
            // Or it goes to the farthest customers for nothing, on the way to a shop.
            travel = travel.max((to_shop + later_trips).saturating_add_signed(homecoming));
        }
        let carried = carried.saturating_sub(u64::from(load) * from_shop);
        travel * delivery.empty_factor
            + carried * delivery.load_factor
            + delivery.handling(due, load)
    }

    /// The part of every plan's cost that does not depend on the length of its path with an empty
    /// bag.
    pub(super) fn fixed_cost(&self) -> u64 {
        let carried: u64 = self
            .customers
            .iter()
            .map(|remote| {
                u64::from(self.delivery.customers[remote.customer].orders) * remote.from_shop
            })
            .sum();
        carried * self.delivery.load_factor + self.delivery.handling(self.delivery.orders, 0)
    }
}
