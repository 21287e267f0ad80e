//! Paint that passes between the floor and the die.

use crate::die::{Offset, Region};
use crate::maze::squares::MAX_PAINTED;
use crate::{Face, Move};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Past this many entries, about 13 MB, the bound forgets what it has worked out.
const MAX_REMEMBERED: usize = 400_000;

/// A cell of the game's frame: its row in the high byte, and its column in the low one.
type FrameCell = u16;

/// No cell has this row.
const EMPTY: FrameCell = 0xFF00;

/// For an empty slot. It is longer than any walk.
const NO_WALK: u16 = u16::MAX / 2;

/// Six numbers of 16 bits, the first lowest. They stay in registers, where an array that is changed an item at a
/// time would make the processor wait for memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
struct Slots(u64, u32);

impl Slots {
    #[inline(always)]
    const fn of(bits: u128) -> Slots {
        Slots(bits as u64, (bits >> u64::BITS) as u32)
    }

    const fn all(value: u16) -> Slots {
        Slots::of(u128::MAX / u16::MAX as u128 * value as u128)
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        u128::from(self.1) << u64::BITS | u128::from(self.0)
    }

    #[inline(always)]
    fn get(self, slot: usize) -> u16 {
        (self.bits() >> (slot as u32 * u16::BITS)) as u16
    }

    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = u16> + Clone {
        (0..MAX_PAINTED).map(move |slot| self.get(slot))
    }

    /// The later ones move up, and the last is dropped.
    #[inline(always)]
    fn inserting(self, slot: usize, value: u16) -> Slots {
        let shift = slot as u32 * u16::BITS;
        let later = self.bits() >> shift;
        Slots::of(self.bits() ^ (later ^ (later << u16::BITS | u128::from(value))) << shift)
    }

    /// The later ones move down, and `last` comes in.
    #[inline(always)]
    fn removing(self, slot: usize, last: u16) -> Slots {
        let (bits, shift) = (
            self.bits() | u128::from(last) << (MAX_PAINTED as u32 * u16::BITS),
            slot as u32 * u16::BITS,
        );
        let later = bits >> shift;
        Slots::of(bits ^ (later ^ later >> u16::BITS) << shift)
    }
}

/// Where the paint is: the painted cells in order, and then empty slots.
///
/// There are only six lots of paint, so if the die has any, the last slot is empty. Its low byte then
/// has a bit for each painted side, by where that points now.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::maze) struct Paint(Slots);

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
    pub(super) const NONE: Paint = Paint(Slots::all(EMPTY));

    pub(super) fn on_floor(cells: impl Iterator<Item = Offset>, frame: Region) -> Paint {
        cells.fold(Paint::NONE, |paint, at| paint.adding(place_of(at, frame)))
    }

    #[inline]
    fn sides(self) -> u8 {
        let last = self.0.get(MAX_PAINTED - 1);
        if last >= EMPTY { last as u8 } else { 0 }
    }

    #[inline]
    fn with_sides(self, sides: u8) -> Paint {
        let Slots(first_four, last_two) = self.0;
        Paint(Slots(
            first_four,
            last_two ^ u32::from(self.sides() ^ sides) << FrameCell::BITS,
        ))
    }

    #[inline]
    fn places(self) -> impl Iterator<Item = FrameCell> + Clone {
        self.0.iter().take_while(|&place| place < EMPTY)
    }

    /// The slot that a cell has, or would have.
    #[inline]
    fn slot_for(self, place: FrameCell) -> usize {
        self.0.iter().map(|own| usize::from(own < place)).sum()
    }

    /// The floor's paint with one more cell.
    #[inline]
    fn adding(self, place: FrameCell) -> Paint {
        Paint(self.0.inserting(self.slot_for(place), place))
    }

    /// The floor's paint without the cell in one slot.
    #[inline]
    fn removing(self, slot: usize) -> Paint {
        Paint(self.with_sides(0).0.removing(slot, EMPTY))
    }

    pub(in crate::maze) fn cells(self, frame: Region) -> impl Iterator<Item = Offset> + Clone {
        let offsets = self.places().map(FrameCell::to_be_bytes);
        offsets.map(move |[north, east]| frame.low + Offset::new(north.into(), east.into()))
    }

    #[inline]
    pub(super) fn is_floor_clean(self) -> bool {
        self.0.get(0) >= EMPTY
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
        let slot = self.slot_for(place);
        match (
            self.covers(Face::Bottom),
            self.0.get(slot) == place && slot < MAX_PAINTED,
        ) {
            (true, false) => self.adding(place).with_sides(sides),
            (false, true) => self.removing(slot).with_sides(sides),
            _ => self,
        }
    }
}

/// The rolls of the shortest walk that enters every painted cell.
#[derive(Default)]
pub(super) struct PaintBound {
    /// For a set of cells, the shortest walk through all of them from each in turn.
    walks: RefCell<FxHashMap<Paint, Slots>>,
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

    #[inline]
    fn rolls_from(&self, place: FrameCell, floor: Paint) -> u16 {
        if floor.is_floor_clean() {
            return 0;
        }
        let firsts = floor.0.iter().zip(self.walks(floor).iter());
        firsts.fold(u16::MAX, |least, (first, walk)| {
            least.min(rolls_to_enter(place, first) + walk)
        })
    }

    #[inline]
    fn walks(&self, floor: Paint) -> Slots {
        let known = self.walks.borrow().get(&floor).copied();
        known.unwrap_or_else(|| self.work_out_walks(floor))
    }

    #[inline(never)]
    fn work_out_walks(&self, floor: Paint) -> Slots {
        let walks = floor
            .places()
            .enumerate()
            .fold(Slots::all(NO_WALK), |walks, (slot, first)| {
                walks.inserting(slot, self.rolls_from(first, floor.removing(slot)))
            });
        let mut known = self.walks.borrow_mut();
        if known.len() == MAX_REMEMBERED {
            known.clear();
        }
        known.insert(floor, walks);
        walks
    }
}
