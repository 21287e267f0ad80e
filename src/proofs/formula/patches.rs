//! Patches: finitely many parts of the plane, on each of which the cost of every piece is linear.
//!
//! An octant lies between two neighbouring compass rays. Write a target in it as `u` of the one
//! plus `v` of the other. Once `u` is past the pieces' reach, eight more of it add the same to a
//! piece wherever that is, and likewise `v`:
//!
//! ```text
//!  v ^ rays | wedges
//!    |------+--------     Each point, ray and wedge is a patch, in steps of eight.
//!    |points| rays
//!    +-------------> u
//! ```

use super::Shift;
use crate::proofs::pieces::{Pieces, ScoredPiece};

/// The targets `corner + 8 i steps[0] + 8 j steps[1]`, for all whole `i, j >= 0`. A step may be
/// zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub(super) corner: Shift,
    pub(super) steps: [Shift; 2],
}

/// Scores over a patch: at its corner, and what each `i` and each `j` adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plane {
    pub(super) score: i128,
    pub(super) slopes: [i128; 2],
}

impl Plane {
    pub(super) fn is_nowhere_above(&self, other: &Plane) -> bool {
        self.score <= other.score
            && self.slopes[0] <= other.slopes[0]
            && self.slopes[1] <= other.slopes[1]
    }
}

pub(super) const NO_STEP: Shift = Shift::new(0, 0);

/// The eighths that each row and each column adds, given the slopes along an octant's two rays. Those
/// span a cell of area 1, so this needs no division.
pub(super) fn rates_between(octant: usize, [along_first, along_last]: [i128; 2]) -> [i128; 2] {
    let (first, last) = (Shift::ray(octant), Shift::ray(octant + 1));
    [
        i128::from(first.cols) * along_last - i128::from(last.cols) * along_first,
        i128::from(last.rows) * along_first - i128::from(first.rows) * along_last,
    ]
}

impl Patch {
    /// The patches between ray `octant` and the next, both included.
    pub(super) fn in_octant(pieces: &Pieces, octant: usize) -> impl Iterator<Item = Patch> {
        let (rays, reach) = ([Shift::ray(octant), Shift::ray(octant + 1)], pieces.reach);
        let along = move |ray: Shift| {
            (0..reach + 8).map(move |times| (times, if times < reach { NO_STEP } else { ray }))
        };
        along(rays[0]).flat_map(move |(u, first_step)| {
            along(rays[1]).map(move |(v, second_step)| Patch {
                corner: NO_STEP.plus(u, rays[0]).plus(v, rays[1]),
                steps: [first_step, second_step],
            })
        })
    }

    pub(super) fn is_wedge(&self) -> bool {
        !self.steps.contains(&NO_STEP)
    }

    /// The scores of anything that is linear here, or `None` if it has none.
    pub(super) fn plane(&self, score_at: impl Fn(Shift) -> Option<i128>) -> Option<Plane> {
        let score = score_at(self.corner)?;
        let slope = |step: Shift| {
            if step == NO_STEP {
                Some(0)
            } else {
                Some(score_at(self.corner.plus(8, step))? - score)
            }
        };
        Some(Plane {
            score,
            slopes: [slope(self.steps[0])?, slope(self.steps[1])?],
        })
    }

    pub(super) fn plane_of(&self, piece: &ScoredPiece) -> Option<Plane> {
        self.plane(|target| piece.score_at(target))
    }

    /// A plane for each piece that reaches this patch.
    pub(super) fn planes(&self, pieces: &Pieces) -> Vec<Plane> {
        pieces
            .toward(self.corner)
            .iter()
            .filter_map(|piece| self.plane_of(piece))
            .collect()
    }
}
