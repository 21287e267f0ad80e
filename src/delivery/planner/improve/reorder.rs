//! Changing the order of whole trips, which decides the shops between them and who is served on the
//! way home.

use super::Improver;
use super::ring::HOME;

/// The most trips that are driven backward at once.
const LONGEST_STRETCH: usize = 64;

impl Improver<'_> {
    pub(super) fn reorder(&mut self) {
        let trip = self.some_trip_of(self.focus);
        let customer = if self.random.coin() {
            self.random.pick(self.ring.legs.neighbours(self.focus)) as usize
        } else {
            self.random.below(self.ring.legs.stops.home())
        };
        let other = if self.random.below(8) == 0 {
            HOME
        } else {
            self.some_trip_of(customer)
        };
        let other = if self.random.coin() {
            other
        } else {
            self.ring.trips[other].now.before
        };
        if self.ring.legs.stops.shops.len() > 1 && self.random.coin() {
            self.reverse_stretch(trip, other);
        } else {
            self.move_trip(trip, other);
        }
    }

    fn move_trip(&mut self, trip: usize, before: usize) {
        if before != trip {
            self.ring.unlink(trip);
            self.ring.link(trip, before);
        }
        if self.random.coin() {
            self.ring.edit(trip).visits.reverse();
        }
    }

    /// Drives the trips from `first` to `last` backward. Between two calls at one shop that costs
    /// next to nothing, and such changes lead to every order that the same trips can be driven in.
    fn reverse_stretch(&mut self, first: usize, last: usize) {
        let stretch = self
            .ring
            .onward(first)
            .take(LONGEST_STRETCH)
            .position(|trip| trip == last);
        self.ring.work += LONGEST_STRETCH as u64;
        let (before, mut trip) = (self.ring.trips[first].now.before, first);
        for _ in 0..=stretch.unwrap_or(0) {
            let next = self.ring.trips[trip].now.after;
            self.ring.unlink(trip);
            self.ring.link(trip, before);
            self.ring.edit(trip).visits.reverse();
            trip = next;
        }
    }
}
