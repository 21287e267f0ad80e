//! Seeded random numbers and dice.

use diepath::Die;
use rand_pcg::{Pcg64, rand_core::Rng};

pub(crate) struct Draw(Pcg64);

impl Draw {
    pub(crate) fn seeded(seed: u128) -> Draw {
        Draw(Pcg64::new(seed, 1))
    }

    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    /// Small labels, close ones, near ties, or labels of any size.
    pub(crate) fn die(&mut self) -> Die {
        let (kind, unit) = (self.below(4), 1 + self.below(333_333_000));
        let labels = [(); 6].map(|()| match kind {
            0 => self.below(4),
            1 => self.below(60),
            2 => unit * self.below(4) + self.below(3),
            _ => {
                let bound = [3, 30, 1000, 1_000_000_001][self.below(4) as usize];
                self.below(bound)
            }
        });
        Die::new(labels.map(|label| label as u32)).expect("the labels are in range")
    }
}
