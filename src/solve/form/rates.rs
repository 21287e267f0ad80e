//! Rates: what it costs to go any number of blocks of four cells, with four given pumps.
//!
//! The cheapest mix is a small integer program. Once each pump is replaced by any cheaper mix of
//! the others that goes as far, the answer is plain: go diagonally as far as possible, then
//! straight in pairs of blocks (a pair may be two diagonals), then one last block.

use crate::die::Offset;

/// The rate of a pump that does not exist. Real pumps cost below 2^40, and real pieces below 2^47.
pub(super) const MISSING: u64 = 1 << 48;

/// The four ways a pump can lead, in blocks of four cells. Walked backward, it leads the opposite
/// way.
pub(crate) const DIRECTIONS: [Offset; 4] = [
    Offset::new(1, 0),
    Offset::new(0, 1),
    Offset::new(1, 1),
    Offset::new(1, -1),
];

/// The two diagonals' places among the [`DIRECTIONS`].
const RISING: usize = 2;
const FALLING: usize = 3;

/// A rate, and how many times it is paid.
struct Charge {
    rate: u64,
    times: u64,
}

/// What a block costs in each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rates {
    /// The cost of one block in each of the [`DIRECTIONS`].
    single: [u64; 4],
    /// The cost of two blocks north, and of two east.
    pair: [u64; 2],
}

/// [`Rates`] for readers outside the form, with `None` for what no pumps can do.
#[derive(Clone, Copy)]
pub(crate) struct PieceRates {
    pub(crate) single: [Option<u64>; 4],
    pub(crate) pair: [Option<u64>; 2],
}

/// It looks at all four, since stopping early would be a branch that cannot be predicted.
#[inline]
fn none_above(rates: &[u64; 4], others: &[u64; 4]) -> bool {
    let holds = |way: usize| rates[way] <= others[way];
    holds(0) & holds(1) & holds(2) & holds(3)
}

impl Rates {
    pub(super) const NONE: Rates = Rates {
        single: [MISSING; 4],
        pair: [MISSING; 2],
    };

    /// These rates with some more pumps to choose from, or `None` if that lowers nothing.
    #[inline]
    pub(super) fn improved(&self, pumps: &[u64; 4], monotone: bool) -> Option<Rates> {
        if none_above(&self.single, pumps) {
            return None;
        }
        let [mut north, mut east, mut rising, mut falling] =
            std::array::from_fn(|way| self.single[way].min(pumps[way]));
        if !monotone {
            let diagonal = rising.min(falling);
            (north, east) = (north.min(east + diagonal), east.min(north + diagonal));
            let turn = 2 * north.min(east);
            (rising, falling) = (rising.min(falling + turn), falling.min(rising + turn));
        }
        (rising, falling) = (rising.min(north + east), falling.min(north + east));
        let zigzag = if monotone {
            MISSING
        } else {
            (rising + falling).min(MISSING)
        };
        Some(Rates {
            single: [north, east, rising, falling],
            pair: [zigzag.min(2 * north), zigzag.min(2 * east)],
        })
    }

    #[inline]
    pub(super) fn no_dearer_than(&self, other: &Rates) -> bool {
        none_above(&self.single, &other.single)
    }

    /// The three rates that apply: to diagonal blocks, to straight pairs, and to one last straight
    /// block.
    #[inline]
    fn charges(&self, blocks: Offset) -> [Charge; 3] {
        let (north, east) = (blocks.north.unsigned_abs(), blocks.east.unsigned_abs());
        let longer_axis = usize::from(east > north);
        let signs_differ = (blocks.north ^ blocks.east) < 0;
        let diagonal = if signs_differ { FALLING } else { RISING };
        let straight = north.abs_diff(east);
        [
            Charge {
                rate: self.single[diagonal],
                times: north.min(east),
            },
            Charge {
                rate: self.pair[longer_axis],
                times: straight / 2,
            },
            Charge {
                rate: self.single[longer_axis],
                times: straight % 2,
            },
        ]
    }

    /// The cost of fewer than 2^15 blocks; at least [`MISSING`] if these pumps cannot get there.
    #[inline]
    pub(super) fn near_cost(&self, blocks: Offset) -> u64 {
        let [diagonals, pairs, last] = self.charges(blocks);
        diagonals.rate * diagonals.times + pairs.rate * pairs.times + last.rate * last.times
    }

    /// The cost of any number of blocks, when no pump is missing.
    #[inline]
    pub(super) fn complete_cost(&self, blocks: Offset) -> u128 {
        let [diagonals, pairs, last] = self.charges(blocks);
        let wide = |charge: Charge| u128::from(charge.rate) * u128::from(charge.times);
        wide(diagonals) + wide(pairs) + u128::from(last.rate * last.times)
    }

    #[inline]
    pub(super) fn cost(&self, blocks: Offset) -> Option<u128> {
        let possible = self
            .charges(blocks)
            .iter()
            .all(|charge| charge.rate < MISSING || charge.times == 0);
        possible.then(|| self.complete_cost(blocks))
    }

    pub(super) fn listed(&self) -> PieceRates {
        let present = |rate: u64| (rate < MISSING).then_some(rate);
        PieceRates {
            single: self.single.map(present),
            pair: self.pair.map(present),
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        !self.single.contains(&MISSING)
    }
}

#[cfg(test)]
mod tests;
