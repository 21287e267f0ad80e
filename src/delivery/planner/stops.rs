//! The tolls and paths between stops, found once.

use super::{MAX_ACTIONS, Trip, WorkBudget};
use crate::delivery::problem::TileIndex;
use crate::delivery::toll_map::{TollMap, Trail};
use crate::delivery::{Action, Delivery};
use crate::search::Limit;
use std::ops::ControlFlow;

const WORK_EACH_TILE: u64 = 20;

/// The most customers, and the most pairs of a customer and a shop, for tables of tolls.
const MAX_CUSTOMERS: usize = 2_000;
const MAX_SHOP_PAIRS: usize = 10_000_000;

/// A *stop* is a customer, by its index, or home, which comes after them. Shops are numbered apart.
pub(super) struct Stops<'a> {
    pub(super) delivery: &'a Delivery<'a>,
    /// The shops that can be reached.
    pub(super) shops: Vec<TileIndex>,
    tiles: Vec<TileIndex>,
    own_tolls: Vec<u64>,
    /// For each stop: the tolls from it to each stop and to each shop, the tolls to it from each
    /// shop, and the paths to and from it.
    between: Vec<u64>,
    to_shops: Vec<u64>,
    from_shops: Vec<u64>,
    trails: Vec<Trail>,
}

impl<'a> Stops<'a> {
    /// Searches from each stop, or returns `None` if that is beyond the budget.
    pub(super) fn measure(
        delivery: &'a Delivery<'a>,
        from_home: TollMap,
        budget: &mut WorkBudget,
    ) -> Option<Stops<'a>> {
        let shops: Vec<TileIndex> = delivery
            .shops
            .iter()
            .copied()
            .filter(|&shop| from_home.reaches(shop))
            .collect();
        let tiles: Vec<TileIndex> = delivery
            .customers
            .iter()
            .map(|customer| customer.tile)
            .chain([delivery.home])
            .collect();
        let trail_bytes = tiles.len().saturating_mul(delivery.tile_count());
        let fits = delivery.customers.len() <= MAX_CUSTOMERS
            && tiles.len() * shops.len() <= MAX_SHOP_PAIRS
            && trail_bytes <= budget.shared.limits.bytes / 2;
        if !fits || !budget.afford(trail_bytes as u64 * WORK_EACH_TILE) {
            return None;
        }
        budget.shared.counters.memory =
            trail_bytes + tiles.len() * (tiles.len() + 2 * shops.len()) * size_of::<u64>();
        let mut is_stop = vec![false; delivery.tile_count()];
        tiles
            .iter()
            .chain(&shops)
            .for_each(|&tile| is_stop[tile as usize] = true);
        let stop_tiles = is_stop.iter().filter(|&&is_stop| is_stop).count();
        let mut stops = Stops {
            delivery,
            shops,
            own_tolls: tiles.iter().map(|&tile| delivery.open_toll(tile)).collect(),
            tiles,
            between: Vec::new(),
            to_shops: Vec::new(),
            from_shops: Vec::new(),
            trails: Vec::new(),
        };
        let mut toll_map = TollMap::empty(delivery);
        for customer in &delivery.customers {
            let mut unsettled = stop_tiles;
            toll_map
                .spread(delivery, [(customer.tile, 0)], &budget.shared, |tile| {
                    unsettled -= usize::from(is_stop[tile as usize]);
                    if unsettled == 0 {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                })
                .ok()?;
            stops.record(&toll_map);
        }
        stops.record(&from_home);
        Some(stops)
    }

    fn record(&mut self, toll_map: &TollMap) {
        self.between
            .extend(self.tiles.iter().map(|&tile| toll_map.toll_to(tile)));
        self.to_shops
            .extend(self.shops.iter().map(|&tile| toll_map.toll_to(tile)));
        let own_toll = self.own_tolls[self.trails.len()];
        let back =
            |&shop: &TileIndex| toll_map.toll_to(shop) + own_toll - self.delivery.open_toll(shop);
        self.from_shops.extend(self.shops.iter().map(back));
        self.trails.push(toll_map.trail.clone());
    }

    /// The number of customers, which is also home's index.
    #[inline]
    pub(super) fn home(&self) -> usize {
        self.tiles.len() - 1
    }

    #[inline]
    pub(super) fn between(&self, from: usize, to: usize) -> u64 {
        self.between[from * self.tiles.len() + to]
    }

    /// Equals [`Stops::between`], but reads the row of `to`, which is quicker when `from` varies.
    #[inline]
    pub(super) fn toward(&self, from: usize, to: usize) -> u64 {
        self.between(to, from) + self.own_tolls[to] - self.own_tolls[from]
    }

    #[inline]
    pub(super) fn toll_to_shop(&self, stop: usize, shop: usize) -> u64 {
        self.to_shops[stop * self.shops.len() + shop]
    }

    #[inline]
    pub(super) fn toll_from_shop(&self, shop: usize, stop: usize) -> u64 {
        self.from_shops[stop * self.shops.len() + shop]
    }

    /// The toll from one stop to another and back.
    #[inline]
    pub(super) fn round_trip(&self, one: usize, other: usize) -> u64 {
        self.between(one, other) + self.between(other, one)
    }

    /// The shop with the shortest round trip from `stop`, and that trip's toll.
    pub(super) fn nearest_shop(&self, stop: usize) -> (usize, u64) {
        let trips = (0..self.shops.len()).map(|shop| {
            (
                shop,
                self.toll_to_shop(stop, shop) + self.toll_from_shop(shop, stop),
            )
        });
        trips.min_by_key(|&(_, toll)| toll).unwrap_or_default()
    }

    /// The cost of going empty from one stop to a shop, and on to another stop with `load` orders.
    #[inline]
    pub(super) fn cost_via(&self, from: usize, shop: usize, to: usize, load: u32) -> u64 {
        self.toll_to_shop(from, shop) * self.delivery.empty_factor
            + self.toll_from_shop(shop, to) * self.delivery.toll_factor(load)
    }

    pub(super) fn best_shop(&self, from: usize, to: usize, load: u32) -> usize {
        (0..self.shops.len())
            .min_by_key(|&shop| self.cost_via(from, shop, to, load))
            .unwrap_or(0)
    }

    /// Gives each bagful, as the customers of its orders, its best shop.
    pub(super) fn trips(&self, bagfuls: Vec<Vec<usize>>) -> Vec<Trip> {
        let mut last = self.home();
        let with_shop = |orders: Vec<usize>| {
            let shop = self.shops[self.best_shop(last, orders[0], orders.len() as u32)];
            last = orders[orders.len() - 1];
            Trip { shop, orders }
        };
        bagfuls.into_iter().map(with_shop).collect()
    }

    /// The trips as actions.
    pub(super) fn drive(&self, trips: &[Trip]) -> Result<Vec<Action>, Limit> {
        let mut actions: Vec<Action> = Vec::new();
        let mut last = self.home();
        for trip in trips {
            self.trails[last].lead_to(self.delivery, trip.shop, &mut actions);
            actions.extend(std::iter::repeat_n(Action::Load, trip.orders.len()));
            let mut tile = trip.shop;
            for &customer in &trip.orders {
                (tile, last) = (
                    self.trails[customer].follow(self.delivery, tile, &mut actions),
                    customer,
                );
                actions.push(Action::Unload);
                if actions.len() > MAX_ACTIONS {
                    return Err(Limit::Size);
                }
            }
        }
        self.trails[last].lead_to(self.delivery, self.delivery.home, &mut actions);
        Ok(actions)
    }
}
