//! The second half of a change in local search: putting the absent orders back, each where it costs
//! least.

use super::ring::HOME;
use super::{Improver, Visit};
use std::cmp::Reverse;

const WORK_EACH_INSERTION: u64 = 40;
const WORK_EACH_TRIP: u64 = 20;
const WORK_EACH_PLACE: u64 = 7;

/// Each insertion misses one of this many first places, if it has so many.
const BLINK_WITHIN: usize = 100;

#[derive(Clone, Copy)]
enum Insertion {
    Within { trip: usize, index: usize },
    NewTripAfter(usize),
}

/// The cheapest place so far. Now and then it *blinks* and misses one, which varies the results.
struct Cheapest {
    place: Insertion,
    cost: i64,
    until_blink: usize,
}

impl Cheapest {
    #[inline]
    fn offer(&mut self, place: Insertion, cost: i64) {
        self.until_blink = self.until_blink.wrapping_sub(1);
        if cost < self.cost && self.until_blink != 0 {
            (self.place, self.cost) = (place, cost);
        }
    }
}

impl Improver<'_> {
    pub(super) fn recreate(&mut self) {
        let remoteness = |visit: &Visit| self.ring.legs.remoteness[visit.stop()];
        // The last goes first.
        self.random.shuffle(&mut self.absent);
        match self.random.below(11) {
            0..4 => {}
            4..8 => self.absent.sort_by_key(|visit| visit.orders),
            8..10 => self.absent.sort_by_key(remoteness),
            _ => self.absent.sort_by_key(|visit| Reverse(remoteness(visit))),
        }
        // What it is worth to serve a customer in one visit is itself left to chance.
        let split_penalty = if self.random.below(3) == 0 {
            0
        } else {
            self.random.below_u64(6 * self.ring.legs.spacing)
        };
        while let Some(mut visit) = self.absent.pop() {
            while visit.orders > 0 {
                let place = self.cheapest_place(visit, split_penalty as i64);
                visit.orders -= self.insert(visit, place);
            }
        }
    }

    fn cheapest_place(&mut self, visit: Visit, split_penalty: i64) -> Insertion {
        let capacity = self.ring.legs.stops.delivery.capacity;
        let mut cheapest = Cheapest {
            place: Insertion::NewTripAfter(HOME),
            cost: i64::MAX,
            until_blink: self.random.below(BLINK_WITHIN),
        };
        let mut work = WORK_EACH_INSERTION;
        // Choosing the shops at a trip's ends takes as long again.
        let each_trip = WORK_EACH_TRIP * self.ring.legs.stops.shops.len().min(2) as u64;
        for &trip in &self.candidates {
            let room = capacity - self.ring.trips[trip].now.load;
            if room > 0 && trip != HOME {
                let penalty = if room < visit.orders.min(capacity) {
                    split_penalty
                } else {
                    0
                };
                self.offer_places(
                    trip,
                    Visit::new(visit.stop(), visit.orders.min(room)),
                    penalty,
                    &mut cheapest,
                );
                work +=
                    WORK_EACH_TRIP + WORK_EACH_PLACE * self.ring.trips[trip].visits.len() as u64;
            }
        }
        // A trip of its own costs about the way from a shop and back, unless the courier is
        // passing.
        let alone =
            self.ring.legs.remoteness[visit.stop()] * self.ring.legs.stops.delivery.empty_factor;
        if cheapest.cost > alone as i64 / 2 {
            for &before in &self.candidates {
                let (ring, stop) = (&self.ring, visit.stop());
                let (from, after) = (ring.last_stop(before), ring.trips[before].now.after);
                let added = ring.legs.link(from, stop, visit.orders.min(capacity))
                    + ring.link_to(stop, after);
                cheapest.offer(
                    Insertion::NewTripAfter(before),
                    added as i64 - ring.link_to(from, after) as i64,
                );
                work += each_trip;
            }
        }
        self.ring.work += work;
        cheapest.place
    }

    /// Offers each place in a trip, at what the visit would add there.
    #[inline]
    fn offer_places(&self, trip: usize, visit: Visit, penalty: i64, cheapest: &mut Cheapest) {
        let (ring, legs, stops) = (&self.ring, &self.ring.legs, self.ring.legs.stops);
        let (visits, now, stop) = (&ring.trips[trip].visits, ring.trips[trip].now, visit.stop());
        let factor = |load: u32| stops.delivery.toll_factor(load);
        let mut offer = |index: usize, added: u64, saved: u64| {
            cheapest.offer(
                Insertion::Within { trip, index },
                added as i64 - saved as i64 + penalty,
            );
        };
        let (from, first) = (ring.last_stop(now.before), visits[0].stop());
        let arrival = legs.link(from, stop, now.load + visit.orders);
        offer(
            0,
            arrival + stops.between(stop, first) * factor(now.load),
            legs.link(from, first, now.load),
        );

        // Under a load factor, the new orders weigh on all of the way to the visit.
        let weight = stops.delivery.load_factor * u64::from(visit.orders);
        let mut toll_so_far = if weight == 0 {
            0
        } else {
            stops.toll_from_shop(legs.shop_between(from, first), first)
        };
        let mut load = now.load;
        for (index, leg) in (1..).zip(visits.windows(2)) {
            let (before, after) = (leg[0].stop(), leg[1].stop());
            load -= leg[0].orders;
            let (there, direct) = (stops.toward(before, stop), stops.between(before, after));
            let detour = (there + stops.between(stop, after)) * factor(load);
            offer(
                index,
                detour + (toll_so_far + there) * weight,
                direct * factor(load),
            );
            toll_so_far += direct;
        }
        let last = ring.last_stop(trip);
        let there = stops.between(last, stop) * factor(visit.orders) + toll_so_far * weight;
        offer(
            visits.len(),
            there + ring.link_to(stop, now.after),
            ring.link_to(last, now.after),
        );
    }

    /// Returns how many of the orders there was room for.
    fn insert(&mut self, visit: Visit, place: Insertion) -> u32 {
        let (trip, index) = match place {
            Insertion::Within { trip, index } => (trip, index),
            Insertion::NewTripAfter(before) => {
                let trip = self.ring.new_trip(before);
                self.candidates.push(trip);
                (trip, 0)
            }
        };
        let capacity = self.ring.legs.stops.delivery.capacity;
        let trip = self.ring.edit(trip);
        let orders = visit.orders.min(capacity - trip.now.load);
        trip.now.load += orders;
        match trip
            .visits
            .iter_mut()
            .find(|known| known.stop() == visit.stop())
        {
            Some(known) => known.orders += orders,
            None => trip.visits.insert(index, Visit::new(visit.stop(), orders)),
        }
        orders
    }
}
