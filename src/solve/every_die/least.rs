//! The least of a cell's pieces, for one die.
//!
//! Pieces with the same steps gain the same from the folded blocks, so they form a group. Within a group
//! all numbers are below 2^53, where floats are exact and every processor works on several at once. Far
//! out, the blocks alone rule out all but a few groups.

use super::octant::{OctantCell, into_octant};
use super::table::{FOLD_FROM, FoldedCell, PieceAt, STEP_COUNT, TABLE};
use crate::{Die, die::Offset};
use once_cell::sync::OnceCell;

const LANES: usize = 4;
const SIDES: [usize; 2] = [FOLD_FROM[0] as usize + 4, FOLD_FROM[1] as usize + 4];

/// For each face, its counts in several pieces.
type Bundle = [[f32; LANES]; 6];

struct Group {
    steps: [u8; 2],
    bundles: Box<[Bundle]>,
}

/// The groups of a cell, which are laid out when they are first needed.
#[inline]
fn groups(cell: OctantCell) -> &'static [Group] {
    static GROUPS: [OnceCell<Box<[Group]>>; SIDES[0] * SIDES[1]] =
        [const { OnceCell::new() }; SIDES[0] * SIDES[1]];
    GROUPS[cell.straight as usize * SIDES[1] + cell.diagonal as usize].get_or_init(|| lay_out(cell))
}

fn lay_out(cell: OctantCell) -> Box<[Group]> {
    let is_folded = [cell.straight >= FOLD_FROM[0], cell.diagonal >= FOLD_FROM[1]];
    let mut pieces: Vec<PieceAt> = TABLE.pieces_at(cell).collect();
    for piece in &mut pieces {
        piece.steps = [0, 1].map(|axis| piece.steps[axis] * u8::from(is_folded[axis]));
    }
    pieces.sort_unstable();
    pieces.dedup();
    // Spare lanes repeat a piece.
    let bundle = |few: &[PieceAt]| {
        std::array::from_fn(|face| {
            std::array::from_fn(|lane| few[lane % few.len()].counts[face] as f32)
        })
    };
    let group = |same: &[PieceAt]| Group {
        steps: same[0].steps,
        bundles: same.chunks(LANES).map(bundle).collect(),
    };
    pieces
        .chunk_by(|one, next| one.steps == next.steps)
        .map(group)
        .collect()
}

impl Group {
    #[inline]
    fn least(&self, fees: &[f64; 6]) -> u128 {
        let mut least = [f64::MAX; LANES];
        for bundle in &self.bundles {
            for (lane, least) in least.iter_mut().enumerate() {
                let part = |face: usize| f64::from(bundle[face][lane]) * fees[face];
                let cost = (part(0) + part(1)) + (part(2) + part(3)) + (part(4) + part(5));
                *least = lesser(cost, *least);
            }
        }
        (least.into_iter().fold(f64::MAX, lesser) as i64) as u128
    }
}

/// `f64::min` also minds NaN, which takes three more instructions.
#[inline(always)]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

/// The least that the rolls of any route cost, if it must make `travel` and the faces charge `fees`.
pub(crate) fn least_cost(fees: Die, travel: Offset) -> u128 {
    let (target, mirrors) = into_octant(travel.north, travel.east);
    let FoldedCell { cell, blocks } = FoldedCell::new(target);
    let fees = mirrors.faces().map(|face| fees.labels()[face]);
    let (groups, as_floats) = (groups(cell), fees.map(f64::from));
    let mut by_step = [[0; STEP_COUNT]; 2];
    for axis in (0..2).filter(|&axis| blocks[axis] > 0) {
        for (cost, step) in by_step[axis].iter_mut().zip(TABLE.steps[axis]) {
            let each: u64 = step
                .iter()
                .zip(fees)
                .map(|(&count, fee)| u64::from(count) * u64::from(fee))
                .sum();
            *cost = u128::from(each) * u128::from(blocks[axis]);
        }
    }
    let of_blocks = |group: &Group| {
        by_step[0][usize::from(group.steps[0])] + by_step[1][usize::from(group.steps[1])]
    };
    let likeliest = groups
        .iter()
        .min_by_key(|group| of_blocks(group))
        .expect("every cell has a piece");
    let mut least = of_blocks(likeliest) + likeliest.least(&as_floats);
    for group in groups {
        if of_blocks(group) < least && !std::ptr::eq(group, likeliest) {
            least = least.min(of_blocks(group) + group.least(&as_floats));
        }
    }
    least
}
