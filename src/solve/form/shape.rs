//! The ground that a form is derived for: the plane, one quadrant of monotone routes, or a strip.

use crate::Move;
use crate::die::{Heading, Offset, Pose, Region};
use num_integer::Integer;

/// One axis, measured from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    /// No walls. Cells four apart are alike.
    Open,
    /// Walls just outside `low` and `high`. No two cells are alike.
    Walled { low: i64, high: i64 },
}

impl Axis {
    #[inline]
    fn classes(self) -> usize {
        match self {
            Axis::Open => 4,
            Axis::Walled { low, high } => (high - low + 1) as usize,
        }
    }

    #[inline]
    fn class(self, at: i64) -> usize {
        match self {
            Axis::Open => Integer::mod_floor(&at, &4) as usize,
            Axis::Walled { low, .. } => (at - low) as usize,
        }
    }

    fn lanes(self) -> usize {
        if self == Axis::Open { 1 } else { self.classes() }
    }

    #[inline]
    fn lane(self, at: i64) -> usize {
        if self == Axis::Open { 0 } else { self.class(at) }
    }

    fn ends(self) -> [i64; 2] {
        match self {
            Axis::Open => [-Region::FAR, Region::FAR],
            Axis::Walled { low, high } => [low, high],
        }
    }
}

/// At most one axis is walled, and then routes are not monotone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) north: Axis,
    pub(crate) east: Axis,
    /// For monotone routes, the way they head.
    pub(crate) heading: Option<Heading>,
}

impl Shape {
    pub(crate) const PLANE: Shape = Shape { north: Axis::Open, east: Axis::Open, heading: None };

    pub(crate) fn room(self) -> Region {
        let ([south, north], [west, east]) = (self.north.ends(), self.east.ends());
        Region { low: Offset::new(south, west), high: Offset::new(north, east) }
    }

    pub(super) fn class_count(self) -> usize {
        self.north.classes() * self.east.classes() * Pose::COUNT
    }

    /// States are in one class when pumps could lead from one to the other.
    #[inline]
    pub(super) fn class(self, at: Offset, pose: Pose) -> usize {
        (pose.index() * self.north.classes() + self.north.class(at.north)) * self.east.classes()
            + self.east.class(at.east)
    }

    /// The strip's width, or 1.
    pub(crate) fn lanes(self) -> usize {
        self.north.lanes() * self.east.lanes()
    }

    /// States are at one site when they have the same pumps.
    #[inline]
    pub(super) fn site(self, at: Offset, pose: Pose) -> usize {
        (self.north.lane(at.north) + self.east.lane(at.east)) * Pose::COUNT + pose.index()
    }

    /// Whether a walk away from the goal may make this move.
    #[inline]
    pub(super) fn permits(self, outward: Move) -> bool {
        self.heading.is_none_or(|heading| heading.permits(outward.reversed()))
    }

    /// Whether pumps may carry a piece this way. Monotone ones only lead away from the goal.
    #[inline]
    pub(super) fn can_pump(self, blocks: Offset) -> bool {
        self.heading.is_none_or(|heading| {
            let outward = |blocks: i64, heads_negative: bool| blocks == 0 || (blocks > 0) == heads_negative;
            outward(blocks.north, heading.south) && outward(blocks.east, heading.west)
        })
    }
}

/// Which block of 4 x 4 cells holds `at`. Two offsets of one class differ by exactly the difference of their blocks.
#[inline]
pub(super) fn block(at: Offset) -> Offset {
    Offset::new(at.north >> 2, at.east >> 2)
}
