//! Paint that passes between the floor and the die.

use crate::maze::aims::{MAX_PAINT_CELLS, MAX_PAINTED};
use crate::{Face, Move};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Past this many entries, about 9 MB, the bound forgets what it has worked out.
const MAX_REMEMBERED: usize = 400_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub(in crate::maze) struct Paint {
    /// A bit for each cell of the game's frame.
    floor: u64,
    /// A bit for each side of the die, by where it points now.
    sides: u8,
}

/// By move: the painted sides after it, for each set of them before.
static ROLLED: [[u8; 64]; 4] = {
    let mut rolled = [[0; 64]; 4];
    let mut index = 0;
    while index < 4 * 64 * 6 {
        let (roll, sides, side) = (index / 6 / 64, index / 6 % 64, index % 6);
        rolled[roll][sides] |= (sides as u8 >> Move::ALL[roll].sources()[side] as u8 & 1) << side;
        index += 1;
    }
    rolled
};

/// The places of the bits that are set, lowest first.
pub(in crate::maze) fn places(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

impl Paint {
    pub(super) fn on_floor(places: impl Iterator<Item = usize>) -> Paint {
        Paint {
            floor: places.map(|place| 1 << place).sum(),
            sides: 0,
        }
    }

    #[inline]
    pub(in crate::maze) fn floor(self) -> u64 {
        self.floor
    }

    pub(in crate::maze) fn covers(self, side: Face) -> bool {
        self.sides >> side as u8 & 1 == 1
    }

    /// The die rolls onto `place`, and its bottom swaps paint with it.
    #[inline]
    pub(super) fn after(self, roll: Move, place: usize) -> Paint {
        let sides = ROLLED[roll as usize][usize::from(self.sides)];
        let bottom_paint = sides >> Face::Bottom as u8 & 1;
        let cell_paint = (self.floor >> place) as u8 & 1;
        // Swapping two bits flips both if they differ, and else neither.
        let flip = bottom_paint ^ cell_paint;
        Paint {
            floor: self.floor ^ (u64::from(flip) << place),
            sides: sides ^ (flip << Face::Bottom as u8),
        }
    }
}

/// The rolls of the shortest walk that enters every painted cell.
pub(super) struct PaintBound {
    /// Between any two places.
    distances: Vec<[u8; MAX_PAINT_CELLS]>,
    /// For a set of cells, the shortest walk through all of them from each in turn.
    walks: RefCell<FxHashMap<u64, [u16; MAX_PAINTED]>>,
}

impl PaintBound {
    pub(super) fn new(rows: usize, cols: usize) -> PaintBound {
        let distance = |one: usize, other: usize| {
            ((one / cols).abs_diff(other / cols) + (one % cols).abs_diff(other % cols)) as u8
        };
        // The die has to leave its own cell in order to enter it.
        let from = |one: usize| {
            std::array::from_fn(|other| {
                if one == other {
                    2
                } else {
                    distance(one, other)
                }
            })
        };
        PaintBound {
            distances: (0..rows * cols).map(from).collect(),
            walks: RefCell::default(),
        }
    }

    pub(super) fn rolls(&self, place: usize, floor: u64) -> u16 {
        let firsts = places(floor.into()).zip(self.walks(floor));
        firsts
            .map(|(first, walk)| u16::from(self.distances[place][first]) + walk)
            .min()
            .unwrap_or(0)
    }

    fn walks(&self, floor: u64) -> [u16; MAX_PAINTED] {
        if let Some(&walks) = self.walks.borrow().get(&floor) {
            return walks;
        }
        let mut walks = [0; MAX_PAINTED];
        for (walk, first) in walks.iter_mut().zip(places(floor.into())) {
            *walk = self.rolls(first, floor ^ 1 << first);
        }
        let mut known = self.walks.borrow_mut();
        if known.len() == MAX_REMEMBERED {
            known.clear();
        }
        known.insert(floor, walks);
        walks
    }
}
