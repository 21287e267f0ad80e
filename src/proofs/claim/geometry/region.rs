//! A region: the offsets of one lattice that lie in one convex polygon.
//!
//! A *lattice* is a regular pattern of offsets, such as those with `r + c` odd. The region numbers
//! them with two coordinates of its own, `x` and `y`, so that its offsets are simply the whole
//! points of its polygon, and `r` and `c` are linear functions of those.

use super::columns::least_passing;
use super::polygon::{Polygon, Side};
use super::{Int, Linear, Point};
use crate::proofs::exact::Cone;
use num_integer::Integer;

/// A set of offsets `(r, c)`.
#[derive(Clone, Debug)]
pub(in crate::proofs::claim) struct LatticeRegion {
    /// `r` and `c`, in terms of `x` and `y`.
    pub(in crate::proofs::claim) offset: [Linear; 2],
    polygon: Polygon,
    /// A rough measure of its size. The parts of a region share its own equally.
    share: f64,
}

/// The points `(across i, shear i + up j)`, for all whole `i` and `j`.
#[derive(Clone, Copy, Debug)]
pub(in crate::proofs::claim) struct Sublattice {
    across: i128,
    shear: i128,
    up: i128,
}

impl Sublattice {
    /// The steps that do not change the remainder of `dividend`. The divisor must be positive, and
    /// small enough to count up to.
    pub(in crate::proofs::claim) fn keeping_remainder(
        dividend: &Linear,
        divisor: i128,
    ) -> Sublattice {
        let reduced = |slope: &Int| slope.mod_floor(&divisor.into()).to_i128().unwrap_or(0);
        let (per_x, per_y) = (reduced(&dividend.per_x), reduced(&dividend.per_y));
        // Steps in `y` can cancel any multiple of this.
        let cancelled = per_y.gcd(&divisor);
        let (across, up) = (cancelled / per_x.gcd(&cancelled), divisor / cancelled);
        let shear = (0..up).find(|shear| (per_x * across + per_y * shear) % divisor == 0);
        Sublattice {
            across,
            shear: shear.expect("some step in y cancels the step in x"),
            up,
        }
    }

    /// How many copies of it hold every point.
    pub(in crate::proofs::claim) fn copies(self) -> i128 {
        self.across * self.up
    }
}

impl LatticeRegion {
    /// Every offset with neither coordinate beyond ±`reach`.
    pub(in crate::proofs::claim) fn square(reach: i128) -> LatticeRegion {
        LatticeRegion {
            offset: [Linear::X, Linear::Y],
            polygon: Polygon::square(reach),
            share: 1.0,
        }
    }

    pub(in crate::proofs::claim) fn any_point(&self) -> Option<Point> {
        self.polygon.any_point()
    }

    /// Keeps just the points where `half_plane` is zero or more.
    pub(in crate::proofs::claim) fn keep(&mut self, half_plane: &Linear) {
        self.polygon.keep(half_plane);
    }

    /// Keeps just the offsets with `|r| + |c|` no more than `distance`.
    pub(in crate::proofs::claim) fn keep_within(&mut self, distance: i128) {
        for (row_sign, col_sign) in QUADRANTS {
            self.keep(&Linear::new(row_sign, col_sign, distance).of(&self.offset));
        }
    }

    /// Whole numbers that `linear` stays between, unless the region is plainly empty.
    pub(in crate::proofs::claim) fn bounds(&self, linear: &Linear) -> Option<[Int; 2]> {
        self.polygon.bounds(linear)
    }

    /// Adds to `parts` convex regions that hold each point outside `inner` once. `inner` must have
    /// been cut from this region.
    pub(in crate::proofs::claim) fn without(
        mut self,
        inner: &mut LatticeRegion,
        parts: &mut Vec<LatticeRegion>,
    ) {
        let first = parts.len();
        for Side { half_plane, .. } in &inner.polygon.sides {
            if self.polygon.is_cut_by(half_plane) {
                let mut outside = self.clone();
                outside.keep(&half_plane.complement());
                parts.push(outside);
                self.keep(half_plane);
            }
        }
        inner.share = self.share / (1 + parts.len() - first) as f64;
        parts[first..]
            .iter_mut()
            .for_each(|part| part.share = inner.share);
    }

    /// The same points, as one region on each copy of a finer lattice.
    pub(in crate::proofs::claim) fn split(
        &self,
        lattice: Sublattice,
    ) -> impl Iterator<Item = LatticeRegion> {
        let Sublattice { across, shear, up } = lattice;
        (0..lattice.copies()).map(move |copy| {
            let old = [
                Linear::new(across, 0, copy / up),
                Linear::new(shear, up, copy % up),
            ];
            LatticeRegion {
                offset: self.offset.each_ref().map(|axis| axis.of(&old)),
                polygon: self.polygon.in_terms_of(&old),
                share: self.share / lattice.copies() as f64,
            }
        })
    }

    /// In each quadrant, the point with the least `|r| + |c|`, and of those the least `|r|`.
    pub(in crate::proofs::claim) fn nearest_points(&self) -> impl Iterator<Item = Point> {
        QUADRANTS.into_iter().filter_map(|(row_sign, col_sign)| {
            let rows = self.offset[0].times(&row_sign.into());
            let cols = self.offset[1].times(&col_sign.into());
            let mut part = self.clone();
            part.keep(&rows);
            part.keep(&cols);
            part.where_least(&(&rows + &cols))?
                .where_least(&rows)?
                .any_point()
        })
    }

    /// The points where `measure` is least, unless there are no points.
    fn where_least(&self, measure: &Linear) -> Option<LatticeRegion> {
        let (reached, [low, _]) = (measure.at(&self.any_point()?), self.bounds(measure)?);
        let up_to = |most: &Int| {
            let mut part = self.clone();
            part.keep(&(&Linear::fixed(most.clone()) - measure));
            part
        };
        let least = least_passing(&low, &reached, |most| up_to(most).any_point().is_some());
        Some(up_to(&least))
    }

    /// The corners, as `x`, `y` and a divisor, of the region without its sides that are near the edge of
    /// `square(reach)`. It must lie in the quadrant with these `signs`.
    pub(in crate::proofs::claim) fn open_corners(
        &self,
        signs: [i128; 2],
        reach: i128,
    ) -> Vec<Vec<Int>> {
        let firsts = [[0, 0, 1], [signs[0], 0, 0], [0, signs[1], 0]];
        let mut cone = Cone::new(firsts.map(|corner| self.coordinates_of(corner)).into());
        for side in self.near_sides(reach) {
            cone.narrow(&[
                side.per_x.clone(),
                side.per_y.clone(),
                side.constant.clone(),
            ]);
        }
        cone.corners().map(Vec::from).collect()
    }

    /// The sides that cut into the middle of `square(reach)`.
    pub(in crate::proofs::claim) fn near_sides(
        &self,
        reach: i128,
    ) -> impl Iterator<Item = &Linear> {
        let middle = QUADRANTS
            .map(|(rows, cols)| self.coordinates_of([rows * reach / 2, cols * reach / 2, 1]));
        let sides = self.polygon.sides.iter().map(|side| &side.half_plane);
        sides.filter(move |side| {
            middle
                .iter()
                .any(|at| side.scaled_at([&at[0], &at[1]], &at[2]).is_negative())
        })
    }

    /// From `r`, `c` and a divisor to `x`, `y` and a divisor.
    fn coordinates_of(&self, [rows, cols, divisor]: [i128; 3]) -> Vec<Int> {
        let [of_rows, of_cols] = &self.offset;
        let rest =
            |whole: i128, axis: &Linear| &Int::from(whole) - &(&axis.constant * &divisor.into());
        let (rows, cols) = (rest(rows, of_rows), rest(cols, of_cols));
        let cross = |one: [&Int; 2], other: [&Int; 2]| &(one[0] * other[1]) - &(one[1] * other[0]);
        let (per_x, per_y) = (
            [&of_rows.per_x, &of_cols.per_x],
            [&of_rows.per_y, &of_cols.per_y],
        );
        let mut at = vec![
            cross([&rows, &cols], per_y),
            cross(per_x, [&rows, &cols]),
            &cross(per_x, per_y) * &divisor.into(),
        ];
        Int::reduce(&mut at, 3);
        at
    }

    pub(in crate::proofs::claim) fn share(&self) -> f64 {
        self.share
    }

    /// About how much memory it takes.
    pub(in crate::proofs::claim) fn bytes(&self) -> usize {
        size_of::<LatticeRegion>() + self.polygon.sides.capacity() * size_of::<Side>()
    }
}

/// The signs of `r` and `c`.
const QUADRANTS: [(i128, i128); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
