//! A pump: a walk that restores the pose and moves the die by four cells, straight or diagonally.

use crate::Move;
use crate::die::{Offset, Region};
use smallvec::SmallVec;

pub(crate) type PumpMoves = SmallVec<[Move; 32]>;

#[derive(Clone, Debug)]
pub(crate) struct Pump {
    pub(crate) moves: PumpMoves,
    pub(crate) cost: u64,
}

/// The cheapest pump found in each of the [`DIRECTIONS`].
pub(crate) type PumpSet = [Option<Pump>; 4];

impl Pump {
    /// The same pump walked backward, which costs the same.
    pub(crate) fn reversed(&self) -> Pump {
        Pump {
            moves: self
                .moves
                .iter()
                .rev()
                .map(|roll| roll.reversed())
                .collect(),
            cost: self.cost,
        }
    }

    pub(super) fn stays_in(&self, room: Region) -> bool {
        let mut at = Offset::ZERO;
        self.moves.iter().all(|&roll| {
            at = at + Offset::of(roll);
            room.contains(at)
        })
    }
}
