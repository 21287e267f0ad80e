//! A plan as a ring of trips, where a change can be tried and then kept or undone.

use super::legs::Legs;
use smallvec::SmallVec;

/// The trip that stands for home. It is empty, and closes the ring.
pub(super) const HOME: usize = 0;

/// The work of saving, pricing and settling a trip that a change touches, and each of its visits.
const WORK_EACH_TRIP: u64 = 40;
const WORK_EACH_VISIT: u64 = 7;

/// A call at a customer, with some or all of its orders.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Visit {
    customer: u32,
    pub(super) orders: u32,
}

impl Visit {
    pub(super) fn new(stop: usize, orders: u32) -> Visit {
        Visit {
            customer: stop as u32,
            orders,
        }
    }

    #[inline]
    pub(super) fn stop(self) -> usize {
        self.customer as usize
    }

    /// The customer, once for each order.
    pub(super) fn each_order(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::repeat_n(self.stop(), self.orders as usize)
    }
}

pub(super) type Visits = Vec<Visit>;

/// A trip's place in the ring. It pays for the way from the trip before it.
#[derive(Clone, Copy, Default)]
pub(super) struct RingPlace {
    pub(super) before: usize,
    pub(super) after: usize,
    pub(super) load: u32,
    cost: u64,
}

#[derive(Default)]
pub(super) struct RingTrip {
    pub(super) visits: Visits,
    pub(super) now: RingPlace,
    /// How it was before the change that is being tried, if that has touched it.
    was: Option<RingPlace>,
    is_edited: bool,
    visits_before: Visits,
}

pub(super) struct Ring<'a> {
    pub(super) legs: Legs<'a>,
    pub(super) trips: Vec<RingTrip>,
    /// By customer, as of the last change that was kept.
    trips_of: Vec<SmallVec<[u32; 4]>>,
    spare: Vec<usize>,
    touched: Vec<usize>,
    travel: u64,
    /// In the budget's units.
    pub(super) work: u64,
}

impl<'a> Ring<'a> {
    pub(super) fn new(legs: Legs<'a>, row: &[Visits]) -> Ring<'a> {
        let mut ring = Ring {
            legs,
            trips: Vec::new(),
            trips_of: Vec::new(),
            spare: Vec::new(),
            touched: Vec::new(),
            travel: 0,
            work: 0,
        };
        ring.reset(row);
        ring
    }

    pub(super) fn reset(&mut self, row: &[Visits]) {
        self.trips = vec![RingTrip::default()];
        self.trips_of = vec![SmallVec::new(); self.legs.stops.home()];
        (self.spare, self.travel) = (Vec::new(), 0);
        for visits in row {
            let trip = self.new_trip(self.trips[HOME].now.before);
            self.edit(trip).visits.clone_from(visits);
            self.trips[trip].now.load = visits.iter().map(|visit| visit.orders).sum();
        }
        self.settle(u64::MAX);
    }

    /// The cost without loading and unloading.
    pub(super) fn travel(&self) -> u64 {
        self.travel
    }

    /// The trips in order from home.
    pub(super) fn row(&mut self) -> Vec<Visits> {
        self.work += WORK_EACH_TRIP * self.trips.len() as u64;
        let trips = self.onward(self.trips[HOME].now.after);
        trips.map(|trip| self.trips[trip].visits.clone()).collect()
    }

    /// The trips from `first` until home.
    pub(super) fn onward(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&trip| Some(self.trips[trip].now.after))
            .take_while(|&trip| trip != HOME)
    }

    #[inline]
    pub(super) fn trips_of(&self, customer: usize) -> &[u32] {
        &self.trips_of[customer]
    }

    /// Where a trip that serves `customer` does so.
    pub(super) fn place_in(&self, trip: usize, customer: usize) -> usize {
        let mut visits = self.trips[trip].visits.iter();
        visits
            .position(|visit| visit.stop() == customer)
            .unwrap_or(0)
    }

    #[inline]
    pub(super) fn is_edited(&self, trip: usize) -> bool {
        self.trips[trip].is_edited
    }

    #[inline]
    pub(super) fn last_stop(&self, trip: usize) -> usize {
        let last = self.trips[trip].visits.last();
        last.map_or(self.legs.stops.home(), |visit| visit.stop())
    }

    /// The cost from `stop` to the first stop of `trip`.
    #[inline]
    pub(super) fn link_to(&self, stop: usize, trip: usize) -> u64 {
        let RingTrip { visits, now, .. } = &self.trips[trip];
        let first = visits
            .first()
            .map_or(self.legs.stops.home(), |visit| visit.stop());
        self.legs.link(stop, first, now.load)
    }

    #[inline]
    fn touch(&mut self, trip: usize) -> &mut RingPlace {
        let RingTrip { now, was, .. } = &mut self.trips[trip];
        if was.is_none() {
            *was = Some(*now);
            self.touched.push(trip);
        }
        now
    }

    /// A trip, to change its visits and load. The next one starts where it ends, so that one's cost
    /// may change too.
    #[inline]
    pub(super) fn edit(&mut self, trip: usize) -> &mut RingTrip {
        let after = self.touch(trip).after;
        self.touch(after);
        let trip = &mut self.trips[trip];
        if !std::mem::replace(&mut trip.is_edited, true) {
            trip.visits_before.clone_from(&trip.visits);
        }
        trip
    }

    /// An empty trip that follows `before`.
    pub(super) fn new_trip(&mut self, before: usize) -> usize {
        let trip = self.spare.pop().unwrap_or_else(|| {
            self.trips.push(RingTrip::default());
            self.trips.len() - 1
        });
        self.link(trip, before);
        trip
    }

    pub(super) fn unlink(&mut self, trip: usize) {
        let RingPlace { before, after, .. } = *self.touch(trip);
        self.touch(before).after = after;
        self.touch(after).before = before;
    }

    pub(super) fn link(&mut self, trip: usize, before: usize) {
        let after = std::mem::replace(&mut self.touch(before).after, trip);
        self.touch(after).before = trip;
        let linked = self.touch(trip);
        (linked.before, linked.after) = (before, after);
    }

    fn cost_of(&self, trip: usize) -> u64 {
        let (stops, RingTrip { visits, now, .. }) = (self.legs.stops, &self.trips[trip]);
        if visits.is_empty() && trip != HOME {
            return 0;
        }
        let (mut cost, mut load) = (self.link_to(self.last_stop(now.before), trip), now.load);
        for leg in visits.windows(2) {
            load -= leg[0].orders;
            cost += stops.between(leg[0].stop(), leg[1].stop()) * stops.delivery.toll_factor(load);
        }
        cost
    }

    /// Keeps the change if it adds at most `tolerance` to the cost, and otherwise undoes it.
    pub(super) fn settle(&mut self, tolerance: u64) {
        let mut touched = std::mem::take(&mut self.touched);
        let mut travel = self.travel;
        for &trip in &touched {
            let cost = self.cost_of(trip);
            let RingTrip { now, visits, .. } = &mut self.trips[trip];
            travel = travel + cost - std::mem::replace(&mut now.cost, cost);
            self.work += WORK_EACH_TRIP + WORK_EACH_VISIT * visits.len() as u64;
        }
        let is_kept = travel.saturating_sub(self.travel) <= tolerance;
        if is_kept {
            self.travel = travel;
        }
        for trip in touched.drain(..) {
            if is_kept {
                self.keep(trip)
            } else {
                self.undo(trip)
            }
            let RingTrip {
                visits,
                visits_before,
                was,
                is_edited,
                ..
            } = &mut self.trips[trip];
            if *is_edited && visits.is_empty() && !visits_before.is_empty() {
                self.spare.push(trip);
            }
            (*was, *is_edited) = (None, false);
        }
        self.touched = touched;
    }

    fn keep(&mut self, trip: usize) {
        let RingTrip {
            visits,
            visits_before,
            is_edited,
            ..
        } = &self.trips[trip];
        if !is_edited || visits == visits_before {
            return;
        }
        for visit in visits_before {
            let trips = &mut self.trips_of[visit.stop()];
            let place = trips.iter().position(|&known| known as usize == trip);
            trips.swap_remove(place.expect("every visit is listed under its customer"));
            self.work += WORK_EACH_VISIT + trips.len() as u64 / 2;
        }
        for visit in visits {
            self.trips_of[visit.stop()].push(trip as u32);
        }
    }

    fn undo(&mut self, trip: usize) {
        let trip = &mut self.trips[trip];
        trip.now = trip.was.unwrap_or(trip.now);
        if trip.is_edited {
            std::mem::swap(&mut trip.visits, &mut trip.visits_before);
        }
    }
}
