//! The random changes that local search tries.

use super::{Bagful, HOME, Orders, Tour};
use crate::random::Random;

impl Tour<'_> {
    /// Makes one random change around an order and a neighbour of it.
    pub(super) fn change(&mut self, random: &mut Random) {
        let order = random.below(self.customer_of.len());
        let near = &self.neighbours[self.customer_of[order]];
        let neighbour = near[random.below(near.len())];
        let other = self.first_order[neighbour]
            + random.below(self.first_order[neighbour + 1] - self.first_order[neighbour]);
        let [(one, here), (two, there)] = [order, other].map(|order| {
            let bagful = self.bagful_of[order];
            (
                bagful,
                self.bagfuls[bagful]
                    .orders
                    .iter()
                    .position(|&found| found as usize == order)
                    .unwrap_or(0),
            )
        });
        match random.below(16) {
            0 => self.edit(one).reverse(),
            1 if here > 0 => {
                let orders = self.edit(one).drain(here..).collect();
                let new = self.spare.pop().unwrap_or(self.bagfuls.len());
                self.bagfuls
                    .resize(self.bagfuls.len().max(new + 1), Bagful::default());
                *self.edit(new) = orders;
                self.link(new, one);
            }
            2 | 3 => {
                // Move the whole trip: next to its neighbour's, or anywhere, or to just after home.
                let anywhere = self
                    .bagful_of
                    .get(random.below(self.bagful_of.len() + self.capacity))
                    .copied()
                    .unwrap_or(HOME);
                let before = [
                    two,
                    self.bagfuls[two].before,
                    anywhere,
                    self.bagfuls[anywhere].before,
                ][random.below(4)];
                if before != one {
                    self.unlink(one);
                    self.link(one, before);
                    if random.coin() {
                        self.edit(one).reverse();
                    }
                }
            }
            _ if one == two && random.coin() => {
                // Reversing what follows the earlier of the two brings them together.
                let (earlier, later) = (here.min(there), here.max(there));
                self.edit(one)[(earlier + 1).min(later)..=later].reverse();
            }
            _ if one == two => {
                let moved = self.edit(one).remove(here);
                self.edit(one).insert(there, moved);
            }
            _ => self.exchange(random, (one, here), (two, there)),
        }
    }

    /// Exchanges a stretch around a place in one bagful for a stretch, perhaps empty, beside a
    /// place in another.
    fn exchange(
        &mut self,
        random: &mut Random,
        (one, here): (usize, usize),
        (two, there): (usize, usize),
    ) {
        let lengths = [one, two].map(|bagful| self.bagfuls[bagful].orders.len());
        let mut length = |most: usize| {
            if random.below(4) == 0 {
                most
            } else {
                random.below(most.min(3) + 1)
            }
        };
        let given = here..here + length(lengths[0] - here).max(1);
        let start = there + length(1);
        let mut taken = start..start + length(lengths[1] - start);
        if lengths[1] + given.len() - taken.len() > self.capacity
            || lengths[0] + taken.len() - given.len() > self.capacity
        {
            taken = start..start + given.len();
            if taken.end > lengths[1] {
                return;
            }
        }
        let mut moved: Orders = self.edit(one).drain(given).collect();
        if random.coin() {
            moved.reverse();
        }
        let returned: Orders = self.edit(two).drain(taken).collect();
        self.edit(two).insert_from_slice(start, &moved);
        self.edit(one).insert_from_slice(here, &returned);
        if self.bagfuls[one].orders.is_empty() {
            self.unlink(one);
        }
    }
}
