//! Seeded random numbers that are the same on every platform. They must stay as they are, since a
//! stored config may describe its map by a seed.

use crate::InputError;
use rand_pcg::{Pcg64, rand_core::Rng};
use std::hash::{BuildHasher, RandomState};

/// The share of a generated maze or city that is blocked, unless another is asked for.
pub(crate) const USUAL_DENSITY: f64 = 0.15;

/// A seed for someone who gave none. It is small enough to type.
pub(crate) fn fresh_seed() -> u64 {
    // In WebAssembly the hasher has no entropy of its own.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000_000
}

/// Refuses a generator's share that is not from 0 to 1.
pub(crate) fn check_share(name: &'static str, share: f64) -> Result<(), InputError> {
    if (0.0..=1.0).contains(&share) {
        return Ok(());
    }
    Err(InputError::new(format!("the {name} must be from 0 to 1, not {share}")).for_setting(name))
}

pub(crate) struct Random(Pcg64);

impl Random {
    pub(crate) fn new(seed: u64) -> Random {
        Random(Pcg64::new(seed.into(), 0x6469_6570_6174_6821))
    }

    /// A number from 0 up to but not including `bound`; 0 when `bound` is 0.
    pub(crate) fn below_u64(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    pub(crate) fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// About -log2 of a random share. A real logarithm would round differently between platforms.
    pub(crate) fn halvings(&mut self) -> f64 {
        f64::from(self.0.next_u64().leading_zeros()) + self.below(256) as f64 / 256.0
    }

    /// How much worse a change an annealer may keep. Each further `temperature` is half as likely.
    pub(crate) fn tolerance(&mut self, temperature: u64) -> u64 {
        temperature * u64::from((1 + self.below_u64(1 << 32)).trailing_zeros())
            + self.below_u64(temperature)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
