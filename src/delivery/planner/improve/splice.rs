//! Turning round or exchanging long stretches of visits, which short strings cannot do. Only long
//! trips need it.

use super::ring::Visits;
use super::{Improver, Visit};

const WORK_EACH_EXCHANGE: u64 = 100;

fn load_of(visits: &[Visit]) -> u32 {
    visits.iter().map(|visit| visit.orders).sum()
}

impl Improver<'_> {
    /// Makes the focus and one of its nearest neighbours follow each other.
    pub(super) fn splice(&mut self) {
        const NEAREST: usize = 10;
        let near = self.ring.legs.neighbours(self.focus);
        let neighbour = self.random.pick(&near[..NEAREST.min(near.len())]) as usize;
        let [one, other] = [self.focus, neighbour].map(|customer| self.some_trip_of(customer));
        let (here, there) = (
            self.ring.place_in(one, self.focus),
            self.ring.place_in(other, neighbour),
        );
        if one != other {
            return self.exchange([one, other], [here, there]);
        }
        let shift = usize::from(self.random.coin());
        self.ring.edit(one).visits[here.min(there) + shift..here.max(there) + shift].reverse();
    }

    /// Swaps what follows the first place for a stretch that begins at the second, if the bags
    /// allow. Either trip may be turned round first.
    fn exchange(&mut self, trips: [usize; 2], mut places: [usize; 2]) {
        let mut rows: [Visits; 2] = trips.map(|trip| self.ring.trips[trip].visits.clone());
        self.ring.work += WORK_EACH_EXCHANGE + (rows[0].len() + rows[1].len()) as u64;
        let is_turned = [self.random.coin(), self.random.coin()];
        for side in (0..2).filter(|&side| is_turned[side]) {
            rows[side].reverse();
            places[side] = rows[side].len() - 1 - places[side];
        }
        let starts = [places[0] + 1, places[1]];
        let mut lengths = [0, 1].map(|side| rows[side].len() - starts[side]);
        let loads = rows.each_ref().map(|row| load_of(row));
        let capacity = self.ring.legs.stops.delivery.capacity;
        let fits = |lengths: [usize; 2]| {
            let moved = [0, 1].map(|side| load_of(&rows[side][starts[side]..][..lengths[side]]));
            (0..2).all(|side| loads[side] - moved[side] + moved[1 - side] <= capacity)
        };
        if self.random.coin() || !fits(lengths) {
            let most = lengths[0].min(lengths[1]);
            lengths = [if self.random.coin() {
                most
            } else {
                self.random.below(most + 1)
            }; 2];
        }
        let would_be_empty = lengths[0] == 0 && lengths[1] == rows[1].len();
        if would_be_empty || !fits(lengths) {
            return;
        }
        let [first, second] = &mut rows;
        let given: Visits = first
            .splice(
                starts[0]..starts[0] + lengths[0],
                second[starts[1]..][..lengths[1]].iter().copied(),
            )
            .collect();
        second.splice(starts[1]..starts[1] + lengths[1], given);
        for (side, mut row) in rows.into_iter().enumerate() {
            if is_turned[side] {
                row.reverse();
            }
            let trip = self.ring.edit(trips[side]);
            (trip.now.load, trip.visits) = (load_of(&row), row);
        }
    }
}
