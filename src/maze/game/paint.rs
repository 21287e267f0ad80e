//! Paint that passes between the floor and the die.

use crate::die::{Offset, Region};
use crate::maze::squares::MAX_PAINTED;
use crate::{Face, Move};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::hash::{Hash, Hasher};

/// Past this many entries, about 13 MB, the bound forgets what it has worked out.
const MAX_REMEMBERED: usize = 400_000;

/// A cell of the game's frame: its row in the high byte, and its column in the low one.
type FrameCell = u16;

/// No cell has this row.
const EMPTY: FrameCell = 0xFF00;

/// Where the paint is: the painted cells in order, and then empty slots.
///
/// There are only six lots of paint, so if the die has any, the last slot is empty. Its low byte then
/// has a bit for each painted side, by where that points now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::maze) struct Paint([FrameCell; MAX_PAINTED]);

impl Hash for Paint {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let packed = |slots: &[FrameCell]| {
            slots
                .iter()
                .fold(0, |bits, &slot| bits << FrameCell::BITS | u64::from(slot))
        };
        hasher.write_u64(packed(&self.0[..4]));
        hasher.write_u64(packed(&self.0[4..]));
    }
}

#[inline]
fn place_of(at: Offset, frame: Region) -> FrameCell {
    let Offset { north, east } = at - frame.low;
    FrameCell::from_be_bytes([north as u8, east as u8])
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

impl Paint {
    pub(super) const NONE: Paint = Paint([EMPTY; MAX_PAINTED]);

    pub(super) fn on_floor(cells: impl Iterator<Item = Offset>, frame: Region) -> Paint {
        cells.fold(Paint::NONE, |paint, at| paint.adding(place_of(at, frame)))
    }

    #[inline]
    fn sides(self) -> u8 {
        let last = self.0[MAX_PAINTED - 1];
        if last >= EMPTY { last as u8 } else { 0 }
    }

    #[inline]
    fn with_sides(mut self, sides: u8) -> Paint {
        self.0[MAX_PAINTED - 1] ^= FrameCell::from(self.sides() ^ sides);
        self
    }

    #[inline]
    fn places(self) -> impl Iterator<Item = FrameCell> + Clone {
        self.0.into_iter().take_while(|&place| place < EMPTY)
    }

    /// The floor's paint with one more cell.
    #[inline]
    fn adding(self, place: FrameCell) -> Paint {
        let move_table = self.with_sides(0).0;
        let before = |slot: usize| slot.checked_sub(1).map_or(0, |slot| move_table[slot]);
        Paint(std::array::from_fn(|slot| {
            move_table[slot].min(place.max(before(slot)))
        }))
    }

    /// The floor's paint without one of its cells.
    #[inline]
    fn removing(self, place: FrameCell) -> Paint {
        let move_table = self.with_sides(0).0;
        let after = |slot: usize| move_table.get(slot + 1).copied().unwrap_or(EMPTY);
        Paint(std::array::from_fn(|slot| {
            if move_table[slot] < place {
                move_table[slot]
            } else {
                after(slot)
            }
        }))
    }

    pub(in crate::maze) fn cells(self, frame: Region) -> impl Iterator<Item = Offset> + Clone {
        let offsets = self.places().map(FrameCell::to_be_bytes);
        offsets.map(move |[north, east]| frame.low + Offset::new(north.into(), east.into()))
    }

    #[inline]
    pub(super) fn is_floor_clean(self) -> bool {
        self.0[0] >= EMPTY
    }

    /// The sides of the die that hold some.
    pub(in crate::maze) fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&side| self.covers(side))
    }

    fn covers(self, side: Face) -> bool {
        self.sides() >> side as u8 & 1 == 1
    }

    pub(super) fn painted_sides(self) -> u32 {
        self.sides().count_ones()
    }

    /// The die's paint turns with it.
    #[inline]
    pub(super) fn rolled(self, roll: Move) -> Paint {
        self.with_sides(ROLLED[roll as usize][usize::from(self.sides())])
    }

    /// The die's bottom swaps paint with the cell that it rests on.
    #[inline]
    pub(super) fn swapped(self, at: Offset, frame: Region) -> Paint {
        let (place, sides) = (place_of(at, frame), self.sides() ^ 1 << Face::Bottom as u8);
        match (self.covers(Face::Bottom), self.0.contains(&place)) {
            (true, false) => self.adding(place).with_sides(sides),
            (false, true) => self.removing(place).with_sides(sides),
            _ => self,
        }
    }
}

/// The rolls of the shortest walk that enters every painted cell.
#[derive(Default)]
pub(super) struct PaintBound {
    /// For a set of cells, the shortest walk through all of them from each in turn.
    walks: RefCell<FxHashMap<Paint, [u16; MAX_PAINTED]>>,
}

/// The die has to leave its own cell in order to enter it.
#[inline]
fn rolls_to_enter(from: FrameCell, to: FrameCell) -> u16 {
    let ([from_row, from_col], [row, col]) = (from.to_be_bytes(), to.to_be_bytes());
    match from == to {
        true => 2,
        false => u16::from(from_row.abs_diff(row)) + u16::from(from_col.abs_diff(col)),
    }
}

impl PaintBound {
    pub(super) fn rolls(&self, at: Offset, frame: Region, paint: Paint) -> u16 {
        self.rolls_from(place_of(at, frame), paint.with_sides(0))
    }

    fn rolls_from(&self, place: FrameCell, move_table: Paint) -> u16 {
        let firsts = move_table.places().zip(self.walks(move_table));
        firsts
            .map(|(first, walk)| rolls_to_enter(place, first) + walk)
            .min()
            .unwrap_or(0)
    }

    fn walks(&self, move_table: Paint) -> [u16; MAX_PAINTED] {
        if let Some(&walks) = self.walks.borrow().get(&move_table) {
            return walks;
        }
        let mut walks = [0; MAX_PAINTED];
        for (walk, first) in walks.iter_mut().zip(move_table.places()) {
            *walk = self.rolls_from(first, move_table.removing(first));
        }
        let mut known = self.walks.borrow_mut();
        if known.len() == MAX_REMEMBERED {
            known.clear();
        }
        known.insert(move_table, walks);
        walks
    }
}
