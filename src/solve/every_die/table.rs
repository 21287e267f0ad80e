//! The table itself, and the fold that brings any target onto it.

use super::octant::OctantCell;

/// How often each face comes up, in the order of [`Face::ALL`](crate::Face::ALL). Faces are named as they
/// lie at the start, and the start itself is not counted.
pub(crate) type Counts = [u8; 6];

/// A route to its base cell, and to each cell that repeating its steps leads to. Each pair here is for
/// the straight axis and then for the diagonal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) base: [u8; 2],
    pub(crate) counts: Counts,
    /// Their numbers, with 0 for none.
    pub(crate) steps: [u8; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    /// What a block of four more cells adds, by the step's number.
    pub(crate) steps: [&'a [Counts]; 2],
    pub(crate) pieces: &'a [Piece],
}

include!(concat!(env!("OUT_DIR"), "/every_die.rs"));

/// A piece as it is at one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PieceAt {
    pub(crate) steps: [u8; 2],
    pub(crate) counts: [u32; 6],
}

impl Table<'_> {
    /// The pieces that reach a cell which is near the table.
    pub(crate) fn pieces_at(&self, cell: OctantCell) -> impl Iterator<Item = PieceAt> {
        self.pieces.iter().filter_map(move |piece| {
            let mut counts = piece.counts.map(u32::from);
            for (axis, own) in [cell.straight, cell.diagonal].into_iter().enumerate() {
                let beyond = own.checked_sub(piece.base[axis].into())?;
                if beyond % 4 != 0 || beyond > 0 && piece.steps[axis] == 0 {
                    return None;
                }
                for (count, more) in counts.iter_mut().zip(self.step(axis, piece.steps[axis])) {
                    *count += u32::from(more) * (beyond / 4) as u32;
                }
            }
            Some(PieceAt {
                steps: piece.steps,
                counts,
            })
        })
    }

    #[inline]
    pub(crate) fn step(&self, axis: usize, number: u8) -> Counts {
        self.steps[axis][usize::from(number)]
    }
}

/// A target, as a cell of the table and the blocks of four that were taken off each axis. The same
/// pieces reach both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FoldedCell {
    pub(crate) cell: OctantCell,
    pub(crate) blocks: [u64; 2],
}

impl FoldedCell {
    #[inline]
    pub(crate) fn new(target: OctantCell) -> FoldedCell {
        let whole = [target.straight, target.diagonal];
        let blocks = [0, 1].map(|axis| whole[axis].saturating_sub(FOLD_FROM[axis]) / 4);
        let [straight, diagonal] = [0, 1].map(|axis| whole[axis] - 4 * blocks[axis]);
        FoldedCell {
            cell: OctantCell { straight, diagonal },
            blocks,
        }
    }
}
