//! A convex cone, known by its corners, and cutting it by inequalities.
//!
//! A corner whose last number is positive stands for a point, with that number as its divisor. The others
//! are directions. So a cone also describes a polyhedron that need not be bounded.

use super::Int;

/// More corners would cost more than they save.
const MAX_CORNERS: usize = 32;

#[derive(Clone, Debug)]
struct Corner {
    at: Vec<Int>,
    /// A bit for each side that it lies on.
    sides: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Cone {
    corners: Vec<Corner>,
    side_count: u32,
}

impl Cone {
    /// The corners must be independent.
    pub(crate) fn new(corners: Vec<Vec<Int>>) -> Cone {
        let side_count = corners.len() as u32;
        let corner = |(number, at): (usize, Vec<Int>)| Corner {
            at,
            sides: ((1 << side_count) - 1) ^ (1 << number),
        };
        Cone {
            corners: corners.into_iter().enumerate().map(corner).collect(),
            side_count,
        }
    }

    /// Every point with so many numbers, none of which is negative.
    pub(crate) fn positive(numbers: usize) -> Cone {
        let unit = |own: usize| {
            (0..=numbers)
                .map(|place| i128::from(place == own).into())
                .collect()
        };
        Cone::new((0..=numbers).map(unit).collect())
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = &[Int]> + Clone {
        self.corners.iter().map(|corner| &corner.at[..])
    }

    pub(crate) fn is_point(corner: &[Int]) -> bool {
        corner.last().is_some_and(|divisor| !divisor.is_zero())
    }

    /// Whether an inequality holds in all of it.
    pub(crate) fn meets(&self, row: &[Int]) -> bool {
        self.corners()
            .all(|corner| !Int::inner(row, corner).is_negative())
    }

    /// Drops the part where an inequality fails, unless that would make the cone too intricate.
    pub(crate) fn narrow(&mut self, row: &[Int]) {
        if self.side_count == u64::BITS || self.meets(row) {
            return;
        }
        let side = 1 << self.side_count;
        let measured = self
            .corners
            .iter()
            .map(|corner| (Int::inner(row, &corner.at), corner));
        let (outside, inside): (Vec<_>, Vec<_>) =
            measured.partition(|(margin, _)| margin.is_negative());
        let mut corners: Vec<Corner> = Vec::new();
        for (margin, kept) in &inside {
            corners.push(Corner {
                at: kept.at.clone(),
                sides: kept.sides | if margin.is_zero() { side } else { 0 },
            });
            for (shortfall, dropped) in outside.iter().filter(|_| !margin.is_zero()) {
                // Two corners share an edge if no third lies on every side that they both do.
                let shared = kept.sides & dropped.sides;
                if self
                    .corners
                    .iter()
                    .filter(|corner| corner.sides & shared == shared)
                    .count()
                    == 2
                {
                    let crossing = kept.at.iter().zip(&dropped.at);
                    let mut at: Vec<Int> = crossing
                        .map(|(kept, dropped)| &(margin * dropped) - &(shortfall * kept))
                        .collect();
                    Int::reduce(&mut at, row.len());
                    corners.push(Corner {
                        at,
                        sides: shared | side,
                    });
                }
            }
        }
        if corners.len() <= MAX_CORNERS {
            *self = Cone {
                corners,
                side_count: self.side_count + 1,
            };
        }
    }
}
