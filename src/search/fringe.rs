//! A priority queue that is a ring of buckets for keys just above the last one taken, and a heap
//! for all others.
//!
//! With small costs nearly every key lands in the ring, where pushing and taking are a few
//! instructions.

use super::Cost;
use std::{cmp::Ordering, collections::BinaryHeap};

const BUCKETS: u32 = u64::BITS;

/// The smallest key comes out first. Of the items that wait for a key, the greatest by `Ord` comes
/// out first; one pushed while its key is being served jumps the queue.
pub(crate) struct Fringe<C, T> {
    /// The ring holds keys from `base` to `base + BUCKETS - 1`, each in the bucket of its low bits.
    base: C,
    ring: [Vec<T>; BUCKETS as usize],
    occupied: u64,
    outliers: BinaryHeap<Outlier<C, T>>,
    pushed_outliers: u64,
}

struct Outlier<C, T> {
    key: C,
    serial: u64,
    item: T,
}

impl<C: Cost, T: Ord> Default for Fringe<C, T> {
    fn default() -> Self {
        let ring = std::array::from_fn(|_| Vec::new());
        Fringe {
            base: C::ZERO,
            ring,
            occupied: 0,
            outliers: BinaryHeap::new(),
            pushed_outliers: 0,
        }
    }
}

impl<C: Cost, T: Ord> Fringe<C, T> {
    /// What is allocated, used or not.
    pub(crate) fn bytes(&self) -> usize {
        let in_ring: usize = self.ring.iter().map(Vec::capacity).sum();
        in_ring * size_of::<T>() + self.outliers.capacity() * size_of::<Outlier<C, T>>()
    }

    pub(crate) fn clear(&mut self) {
        while self.occupied != 0 {
            self.ring[self.occupied.trailing_zeros() as usize].clear();
            self.occupied &= self.occupied - 1;
        }
        self.outliers.clear();
        self.base = C::ZERO;
    }

    #[inline]
    pub(crate) fn push(&mut self, key: C, item: T) {
        if key
            .minus(self.base)
            .is_some_and(|above| above < C::from(BUCKETS))
        {
            let bucket = key.low_bits() % BUCKETS;
            self.ring[bucket as usize].push(item);
            self.occupied |= 1 << bucket;
        } else {
            self.push_outlier(key, item);
        }
    }

    #[inline(never)]
    fn push_outlier(&mut self, key: C, item: T) {
        self.pushed_outliers += 1;
        self.outliers.push(Outlier {
            key,
            serial: self.pushed_outliers,
            item,
        });
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(C, T)> {
        if self.occupied == 0 {
            return self.pop_outlier();
        }
        let above = self
            .occupied
            .rotate_right(self.base.low_bits() % BUCKETS)
            .trailing_zeros();
        let key = self.base.plus(C::from(above))?;
        if self
            .outliers
            .peek()
            .is_some_and(|outlier| outlier.key < key)
        {
            return self.pop_outlier();
        }
        self.base = key;
        let bucket = key.low_bits() % BUCKETS;
        let items = &mut self.ring[bucket as usize];
        if above > 0 {
            items.sort();
        }
        let empties = items.len() == 1;
        self.occupied ^= u64::from(empties) << bucket;
        items.pop().map(|item| (key, item))
    }

    #[inline(never)]
    fn pop_outlier(&mut self) -> Option<(C, T)> {
        let Outlier { key, item, .. } = self.outliers.pop()?;
        if self.occupied == 0 {
            self.base = key;
        }
        Some((key, item))
    }
}

impl<C: Ord, T: Ord> Ord for Outlier<C, T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other
            .key
            .cmp(&self.key)
            .then_with(|| self.item.cmp(&other.item))
            .then(self.serial.cmp(&other.serial))
    }
}

impl<C: Ord, T: Ord> PartialOrd for Outlier<C, T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Ord, T: Ord> PartialEq for Outlier<C, T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Ord, T: Ord> Eq for Outlier<C, T> {}
