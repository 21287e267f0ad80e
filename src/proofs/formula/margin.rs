//! How far from its edges a sector's formula begins to hold.
//!
//! On a patch, the targets where some piece beats the formula are a triangle or a band at the
//! patch's corner. The margin is the least that leaves all of those out. With near ties a triangle
//! can be billions of cells long.

use super::Shift;
use super::expression::Expression;
use super::patches::{Patch, Plane};
use crate::proofs::pieces::Pieces;
use num_integer::Integer;

/// The targets of a patch where the formula is wrong: those with `i closing[0] + j closing[1] <
/// gap`.
pub(super) struct Exception {
    patch: Patch,
    gap: i128,
    closing: [i128; 2],
}

/// Every exception to `expression` in an octant.
pub(super) fn exceptions(
    pieces: &Pieces,
    octant: usize,
    expression: &Expression,
) -> Vec<Exception> {
    let mut found: Vec<Exception> = Vec::new();
    for patch in Patch::in_octant(pieces, octant) {
        let planes = patch.planes(pieces);
        let claimed = patch.plane(|target| Some(pieces.sign * expression.sum_at(target)?));
        let ends_up_right = |claimed: &Plane| {
            planes.contains(claimed)
                && planes.iter().all(|plane| {
                    plane.slopes[0] >= claimed.slopes[0] && plane.slopes[1] >= claimed.slopes[1]
                })
        };
        if let Some(claimed) = claimed.filter(ends_up_right) {
            found.extend(
                planes
                    .iter()
                    .filter(|plane| plane.score < claimed.score)
                    .map(|plane| Exception {
                        patch,
                        gap: claimed.score - plane.score,
                        closing: [0, 1].map(|axis| plane.slopes[axis] - claimed.slopes[axis]),
                    }),
            );
        } else if claimed.is_some() || !planes.is_empty() {
            found.push(Exception {
                patch,
                gap: 1,
                closing: [0, 0],
            });
        }
    }
    found
}

/// No margin is this large: a gap is below 2^50, and closes by at least 1 in eight cells if it
/// closes at all.
const ENDLESS: i128 = 1 << 60;

/// The least margin that keeps every exception out of the sector from `first` to `last`, if any
/// does.
pub(super) fn least<'a>(
    exceptions: impl Iterator<Item = &'a Exception>,
    first: Shift,
    last: Shift,
) -> Option<u64> {
    let mut margin = 0;
    for exception in exceptions {
        let intrudes = |margin: i128| exception.intrudes(first, last, margin);
        if !intrudes(margin) {
            continue;
        }
        if intrudes(ENDLESS) {
            return None;
        }
        let mut enough = ENDLESS;
        while enough - margin > 1 {
            let middle = margin.midpoint(enough);
            if intrudes(middle) {
                margin = middle;
            } else {
                enough = middle;
            }
        }
        margin = enough;
    }
    Some(margin as u64)
}

/// `i each_i + j each_j >= needed`, where neither factor is negative.
#[derive(Clone, Copy)]
struct Requirement {
    each_i: i128,
    each_j: i128,
    needed: i128,
}

impl Requirement {
    fn least_j(self, i: i128) -> Option<i128> {
        let short = self.needed - i * self.each_i;
        if short <= 0 {
            Some(0)
        } else {
            (self.each_j > 0).then(|| Integer::div_ceil(&short, &self.each_j))
        }
    }
}

impl Exception {
    /// Whether it has a target `s first + t last` with `s` and `t` both at least `margin`.
    fn intrudes(&self, first: Shift, last: Shift, margin: i128) -> bool {
        let Patch { corner, steps } = self.patch;
        let require = |scaled: &dyn Fn(Shift) -> i128| Requirement {
            each_i: 8 * scaled(steps[0]),
            each_j: 8 * scaled(steps[1]),
            needed: margin * first.cross(last) - scaled(corner),
        };
        let (s, t) = (
            require(&|at| at.cross(last)),
            require(&|at| first.cross(at)),
        );
        // The best `i` is next to a corner of the region that meets both requirements.
        let crossing = (s.needed * t.each_j - t.needed * s.each_j)
            .checked_div(s.each_i * t.each_j - t.each_i * s.each_j);
        let corners = [
            Some(0),
            s.needed.checked_div(s.each_i),
            t.needed.checked_div(t.each_i),
            crossing,
        ];
        let mut candidates = corners
            .into_iter()
            .flatten()
            .flat_map(|i| (i - 2).max(0)..=i + 2);
        candidates.any(|i| {
            let j = s
                .least_j(i)
                .zip(t.least_j(i))
                .map(|(for_s, for_t)| for_s.max(for_t));
            j.is_some_and(|j| i * self.closing[0] + j * self.closing[1] < self.gap)
        })
    }
}
