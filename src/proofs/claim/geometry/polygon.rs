//! Convex polygons with exact corners, and cutting them by half-planes.
//!
//! A polygon is the half-planes of its sides, taken anticlockwise. A cut that passes through a
//! corner keeps the side that it only touches, with no length left. So even a polygon that has
//! shrunk to a line or a point is exactly what its sides enclose, and no two neighbours are parallel.

use super::{Int, Linear};

/// The point `(x / scale, y / scale)`. The scale is positive.
#[derive(Clone, Debug)]
pub(super) struct Corner {
    pub(super) x: Int,
    y: Int,
    pub(super) scale: Int,
}

impl Corner {
    /// Where one side ends and the next begins.
    fn between(side: &Linear, next: &Linear) -> Corner {
        let cross = |one: [&Int; 2], other: [&Int; 2]| &(one[0] * other[1]) - &(one[1] * other[0]);
        Corner {
            x: cross([&side.per_y, &side.constant], [&next.per_y, &next.constant]),
            y: cross([&side.constant, &side.per_x], [&next.constant, &next.per_x]),
            scale: cross([&side.per_x, &side.per_y], [&next.per_x, &next.per_y]),
        }
    }

    /// The value of `linear` here, times the scale.
    #[inline]
    fn scaled_value(&self, linear: &Linear) -> Int {
        linear.scaled_at([&self.x, &self.y], &self.scale)
    }
}

/// One side of a polygon, and the corner where it begins.
#[derive(Clone, Debug)]
pub(super) struct Side {
    pub(super) half_plane: Linear,
    pub(super) start: Corner,
}

/// A bounded convex polygon, its edge included. An empty one has no sides.
#[derive(Clone, Debug)]
pub(super) struct Polygon {
    pub(super) sides: Vec<Side>,
}

impl Polygon {
    /// The points with neither coordinate beyond ±`reach`.
    pub(super) fn square(reach: i128) -> Polygon {
        let inward = [(0, 1), (-1, 0), (0, -1), (1, 0)];
        Polygon::from_sides(&inward.map(|(x, y)| Linear::new(x, y, reach)))
    }

    fn from_sides(half_planes: &[Linear]) -> Polygon {
        let earlier = half_planes.last().into_iter().chain(half_planes);
        let side = |(before, half_plane): (&Linear, &Linear)| Side {
            start: Corner::between(before, half_plane),
            half_plane: half_plane.clone(),
        };
        Polygon {
            sides: earlier.zip(half_planes).map(side).collect(),
        }
    }

    /// Whether some of the polygon lies outside the half-plane.
    pub(super) fn is_cut_by(&self, half_plane: &Linear) -> bool {
        let is_outside = |side: &Side| side.start.scaled_value(half_plane).is_negative();
        self.sides.iter().any(is_outside)
    }

    /// Keeps just the whole points that lie in the half-plane.
    pub(super) fn keep(&mut self, half_plane: &Linear) {
        if self.is_cut_by(half_plane) {
            self.cut(half_plane.tightened());
        }
    }

    fn cut(&mut self, half_plane: Linear) {
        let is_inside = |side: &Side| !side.start.scaled_value(&half_plane).is_negative();
        let outside = self.sides.iter().position(|side| !is_inside(side));
        self.sides.rotate_left(outside.unwrap_or(0));
        let Some(first_inside) = self.sides.iter().position(is_inside) else {
            return self.sides.clear();
        };
        // The side that leads in comes first, and the one that leads out again comes last.
        self.sides.rotate_left(first_inside - 1);
        let inside = self.sides[1..].iter().take_while(|side| is_inside(side));
        let last = inside.count();
        self.sides.truncate(last + 1);
        self.sides[0].start = Corner::between(&half_plane, &self.sides[0].half_plane);
        self.sides.push(Side {
            start: Corner::between(&self.sides[last].half_plane, &half_plane),
            half_plane,
        });
    }

    /// The same polygon in other coordinates, of which the old ones are the functions `old`. Those
    /// must not be a mirror image.
    pub(super) fn in_terms_of(&self, old: &[Linear; 2]) -> Polygon {
        let half_planes: Vec<Linear> = (self.sides.iter())
            .map(|side| side.half_plane.of(old))
            .collect();
        let mut polygon = Polygon::from_sides(&half_planes);
        for half_plane in &half_planes {
            polygon.keep(&half_plane.tightened());
        }
        polygon
    }

    /// Whole numbers that `linear` stays between, at the polygon's whole points.
    pub(super) fn bounds(&self, linear: &Linear) -> Option<[Int; 2]> {
        let corners = self.sides.iter().map(|side| &side.start);
        let lows =
            (corners.clone()).map(|corner| corner.scaled_value(linear).div_ceil(&corner.scale));
        let highs = corners.map(|corner| corner.scaled_value(linear).div_floor(&corner.scale));
        Some([lows.min()?, highs.max()?])
    }
}
