//! The first half of a change in local search: taking runs of visits out of the trips near one
//! customer.

use super::{Improver, Visit};

const WORK_EACH_NEIGHBOUR: u64 = 10;

/// In visits.
const USUAL_REMOVALS: usize = 8;
const LONGEST_STRING: usize = 10;

/// The trips of at least this many neighbours are offered the orders, if they have room.
const LEAST_NEIGHBOURS: usize = 16;

/// One trip in so many gives up only a part of one visit.
const PART_ONE_IN: usize = 6;

impl Improver<'_> {
    /// Fills `absent` and `candidates`.
    pub(super) fn ruin(&mut self) {
        self.candidates.clear();
        let usual = self.some_trip_of(self.focus);
        let usual_length = self.ring.trips[usual].visits.len().max(2);
        let longest = usual_length.min(LONGEST_STRING);
        // So that about the same number of visits go, however long the trips are.
        let mut strings = 1 + self.random.below(4 * USUAL_REMOVALS / (1 + longest) - 1);
        let capacity = self.ring.legs.stops.delivery.capacity;
        for rank in 0..self.ring.legs.neighbours(self.focus).len() {
            if strings == 0 && rank >= LEAST_NEIGHBOURS {
                break;
            }
            self.ring.work += WORK_EACH_NEIGHBOUR;
            let customer = self.ring.legs.neighbours(self.focus)[rank] as usize;
            // A customer with many orders may have more trips than there are neighbours.
            for _ in 0..self.ring.trips_of(customer).len().min(2) {
                let trip = self.some_trip_of(customer);
                if strings > 0 && !self.ring.is_edited(trip) {
                    strings -= 1;
                    self.remove_string(trip, customer, longest);
                }
                let load = self.ring.trips[trip].now.load;
                if (1..capacity).contains(&load) && !self.candidates.contains(&trip) {
                    self.candidates.push(trip);
                }
            }
        }
    }

    #[inline]
    pub(super) fn some_trip_of(&mut self, customer: usize) -> usize {
        match self.ring.trips_of(customer) {
            &[only] => only as usize,
            trips => self.random.pick(trips) as usize,
        }
    }

    /// Removes up to `longest` visits around the one to `customer`. Half of the time, some visits
    /// in the middle of the string stay.
    fn remove_string(&mut self, index: usize, customer: usize, longest: usize) {
        let (lot, place) = (self.ring.legs.lot, self.ring.place_in(index, customer));
        let (random, trip) = (&mut self.random, self.ring.edit(index));
        let count = trip.visits.len();
        let visit = &mut trip.visits[place];
        if visit.orders > lot && random.below(PART_ONE_IN) == 0 {
            let orders = lot * (1 + random.below((visit.orders / lot - 1) as usize) as u32);
            (visit.orders, trip.now.load) = (visit.orders - orders, trip.now.load - orders);
            return add_to(&mut self.absent, Visit::new(customer, orders));
        }
        let removed = 1 + random.below(count.min(longest));
        let spared = if removed > 1 && removed < count && random.coin() {
            1 + random.below(count - removed)
        } else {
            0
        };
        let length = removed + spared;
        let (earliest, latest) = (
            (place + 1).saturating_sub(length),
            place.min(count - length),
        );
        let start = earliest + random.below(latest - earliest + 1);
        let gap = start + 1 + random.below(removed - 1);
        for part in [gap + spared..start + length, start..gap] {
            for visit in trip.visits.drain(part) {
                trip.now.load -= visit.orders;
                add_to(&mut self.absent, visit);
            }
        }
        if trip.visits.is_empty() {
            let before = trip.now.before;
            self.ring.unlink(index);
            // The trip before it offers the gap that it leaves.
            self.candidates
                .retain(|&known| known != index && known != before);
            self.candidates.push(before);
        }
    }
}

fn add_to(absent: &mut Vec<Visit>, visit: Visit) {
    match absent.iter_mut().find(|known| known.stop() == visit.stop()) {
        Some(known) => known.orders += visit.orders,
        None => absent.push(visit),
    }
}
