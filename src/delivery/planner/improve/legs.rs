//! A table of the costs between stops. Local search asks for them millions of times, so they are
//! worked out once.

use super::Stops;
use num_integer::gcd;

const NEIGHBOURS: usize = 40;

/// With more triples of stop, shop and stop than this, only the two stops' nearest shops are
/// considered.
const MAX_SHOP_TRIPLES: usize = 100_000_000;

pub(super) struct Legs<'a> {
    pub(super) stops: &'a Stops<'a>,
    /// For each customer, the nearest ones, itself first.
    neighbours: Vec<Vec<u32>>,
    /// For each pair of stops, the shop to call at between them. It is empty if there is one shop.
    shop_between: Vec<u32>,
    /// For each customer, the round trip to its nearest shop.
    pub(super) remoteness: Vec<u64>,
    /// The usual cost of going from a customer to one close by.
    pub(super) spacing: u64,
    /// Orders move in multiples of this, which divides the bag and every customer's orders. Finer
    /// splits gain next to nothing, and leave gaps in bags that are slow to close.
    pub(super) lot: u32,
}

impl<'a> Legs<'a> {
    pub(super) fn new(stops: &'a Stops<'a>) -> Legs<'a> {
        let (delivery, customers) = (stops.delivery, stops.home());
        let nearest_shops: Vec<(usize, u64)> = (0..=customers)
            .map(|stop| stops.nearest_shop(stop))
            .collect();
        let tries_all = (customers + 1).pow(2) * stops.shops.len() <= MAX_SHOP_TRIPLES;
        let load = delivery.useful_capacity();
        let best_shop = |pair: usize| {
            let (from, to) = (pair / (customers + 1), pair % (customers + 1));
            if tries_all {
                return stops.best_shop(from, to, load) as u32;
            }
            let [near_from, near_to] = [from, to].map(|stop| nearest_shops[stop].0);
            let cost = |shop: &usize| stops.cost_via(from, *shop, to, load);
            std::cmp::min_by_key(near_from, near_to, cost) as u32
        };
        let pairs = if stops.shops.len() > 1 {
            (customers + 1).pow(2)
        } else {
            0
        };
        let nearest_to = |customer: usize| {
            let mut others: Vec<u32> = (0..customers as u32).collect();
            others.sort_by_cached_key(|&other| {
                (
                    other as usize != customer,
                    stops.round_trip(customer, other as usize),
                )
            });
            others[..NEIGHBOURS.min(customers)].to_vec()
        };
        let neighbours: Vec<Vec<u32>> = (0..customers).map(nearest_to).collect();
        let to_second_nearest =
            |near: &Vec<u32>| stops.between(near[0] as usize, near[2.min(customers - 1)] as usize);
        let spacing = neighbours.iter().map(to_second_nearest).sum::<u64>() / customers as u64;
        Legs {
            stops,
            neighbours,
            shop_between: (0..pairs).map(best_shop).collect(),
            remoteness: nearest_shops.iter().map(|&(_, toll)| toll).collect(),
            lot: (delivery.customers.iter()).fold(load, |lot, customer| gcd(lot, customer.orders)),
            spacing: spacing * delivery.toll_factor(load / 2),
        }
    }

    #[inline]
    pub(super) fn neighbours(&self, customer: usize) -> &[u32] {
        &self.neighbours[customer]
    }

    #[inline]
    pub(super) fn shop_between(&self, from: usize, to: usize) -> usize {
        let pair = from * (self.stops.home() + 1) + to;
        self.shop_between.get(pair).map_or(0, |&shop| shop as usize)
    }

    /// The cost from the end of one trip to the first stop of the next, which has `load` orders. No
    /// shop is needed on the way home.
    #[inline]
    pub(super) fn link(&self, from: usize, to: usize, load: u32) -> u64 {
        let stops = self.stops;
        if to == stops.home() {
            stops.between(from, to) * stops.delivery.empty_factor
        } else {
            stops.cost_via(from, self.shop_between(from, to), to, load)
        }
    }
}
