//! The first plan: bag the farthest waiting order with its nearest neighbours.

use super::Stops;
use super::ring::{Visit, Visits};
use std::cmp::Reverse;

/// The trips of one shop come together, with the shops in nearest-first order from home.
pub(super) fn first_row(stops: &Stops<'_>) -> Vec<Visits> {
    let mut by_shop = trips_by_shop(stops);
    by_shop.retain(|trips| !trips.is_empty());
    let (mut row, mut last) = (Vec::new(), stops.home());
    let some_customer = |trips: &[Visits]| trips[0][0].stop();
    while let Some(nearest) =
        (0..by_shop.len()).min_by_key(|&shop| stops.between(last, some_customer(&by_shop[shop])))
    {
        last = some_customer(&by_shop[nearest]);
        row.append(&mut by_shop.swap_remove(nearest));
    }
    row
}

fn trips_by_shop(stops: &Stops<'_>) -> Vec<Vec<Visits>> {
    let delivery = stops.delivery;
    let nearest_shops: Vec<(usize, u64)> = (0..stops.home())
        .map(|stop| stops.nearest_shop(stop))
        .collect();
    let customers = delivery.customers.iter().enumerate();
    let mut waiting: Vec<Visit> = customers
        .map(|(stop, customer)| Visit::new(stop, customer.orders))
        .collect();
    waiting.sort_by_key(|visit| Reverse(nearest_shops[visit.stop()].1));
    let mut by_shop: Vec<Vec<Visits>> = vec![Vec::new(); stops.shops.len()];
    while let Some(&farthest) = waiting.first() {
        let (mut visits, mut room, mut place) = (Visits::new(), delivery.capacity, Some(0));
        while let Some(index) = place.filter(|_| room > 0) {
            let (stop, orders) = (waiting[index].stop(), waiting[index].orders.min(room));
            visits.push(Visit::new(stop, orders));
            (waiting[index].orders, room) = (waiting[index].orders - orders, room - orders);
            if waiting[index].orders == 0 {
                waiting.remove(index);
                place = (0..waiting.len())
                    .min_by_key(|&index| stops.round_trip(stop, waiting[index].stop()));
            }
        }
        visits.reverse();
        by_shop[nearest_shops[farthest.stop()].0].push(visits);
    }
    by_shop
}
