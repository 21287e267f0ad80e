//! The ground that a form is derived for: the plane, one quadrant of monotone routes, a strip, or a
//! board's edges.

use super::axis::{Axis, Zone};
use crate::Move;
use crate::die::{Heading, Offset, Pose, Region};

/// Where a walk out from the goal has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WalkEnd {
    pub(crate) at: Offset,
    pub(crate) pose: Pose,
    pub(crate) north_zone: Zone,
    pub(crate) east_zone: Zone,
}

/// The edges that a form minds along each axis, and the rolls that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) north: Axis,
    pub(crate) east: Axis,
    /// For monotone routes, the way they head. They stay between their ends, so they need no edges.
    pub(crate) heading: Option<Heading>,
}

fn spans(board: Region) -> [[i64; 2]; 2] {
    [
        [board.low.north, board.high.north],
        [board.low.east, board.high.east],
    ]
}

impl Shape {
    pub(crate) const PLANE: Shape = Shape {
        north: Axis::Open,
        east: Axis::Open,
        heading: None,
    };

    /// The shape of a wall form, which minds the edges within `reach` of the goal and of `start`.
    pub(crate) fn near_ends(board: Region, start: Offset, reach: i64) -> Shape {
        let [rows, cols] = spans(board);
        Shape {
            north: Axis::near_ends(rows, start.north, reach),
            east: Axis::near_ends(cols, start.east, reach),
            heading: None,
        }
    }

    pub(crate) fn has_edges(self) -> bool {
        self.north != Axis::Open || self.east != Axis::Open
    }

    /// The end of a walk to `at` that is still in the goal's zones. Outside a wall form, every walk
    /// is.
    #[inline(always)]
    pub(super) fn walk_end(self, at: Offset, pose: Pose) -> WalkEnd {
        WalkEnd {
            at,
            pose,
            north_zone: self.north.goal_zone(),
            east_zone: self.east.goal_zone(),
        }
    }

    /// Every way for a walk to end at the start, which is at `at` on `board`.
    pub(super) fn start_ends(
        self,
        at: Offset,
        pose: Pose,
        board: Region,
    ) -> impl Iterator<Item = WalkEnd> + Clone {
        let [rows, cols] = spans(board);
        self.north
            .start_zones(at.north, rows)
            .flat_map(move |north_zone| {
                self.east
                    .start_zones(at.east, cols)
                    .map(move |east_zone| WalkEnd {
                        at,
                        pose,
                        north_zone,
                        east_zone,
                    })
            })
    }

    /// Where one more roll away from the goal may lead, as the edges and the heading allow.
    #[inline(always)]
    pub(super) fn outward(self, from: WalkEnd, roll: Move) -> [Option<WalkEnd>; 2] {
        if self
            .heading
            .is_some_and(|heading| !heading.permits(roll.reversed()))
        {
            return [None; 2];
        }
        let step = Offset::of(roll);
        let next = WalkEnd {
            at: from.at + step,
            pose: from.pose.rolled(roll),
            ..from
        };
        let is_vertical = step.north != 0;
        let [first, second] = if is_vertical {
            self.north
                .zones_after(from.north_zone, next.at.north, step.north)
        } else {
            self.east
                .zones_after(from.east_zone, next.at.east, step.east)
        };
        let in_zone = |zone: Zone| {
            if is_vertical {
                WalkEnd {
                    north_zone: zone,
                    ..next
                }
            } else {
                WalkEnd {
                    east_zone: zone,
                    ..next
                }
            }
        };
        [first.map(in_zone), second.map(in_zone)]
    }

    /// The cells around a walk's end that lie inside the edges it minds.
    pub(super) fn room(self, end: WalkEnd) -> Region {
        let [south, north] = self.north.room(end.north_zone, end.at.north);
        let [west, east] = self.east.room(end.east_zone, end.at.east);
        Region {
            low: Offset::new(south, west),
            high: Offset::new(north, east),
        }
    }

    pub(crate) fn class_count(self) -> usize {
        self.north.classes() * self.east.classes() * Pose::COUNT
    }

    /// Walk ends are in one class when pumps could lead from one to the other.
    #[inline(always)]
    pub(super) fn class(self, end: WalkEnd) -> usize {
        let (row, col) = (
            self.north.class(end.north_zone, end.at.north),
            self.east.class(end.east_zone, end.at.east),
        );
        (end.pose.index() * self.north.classes() + row) * self.east.classes() + col
    }

    pub(super) fn site_count(self) -> usize {
        (2 + self.north.lanes() + self.east.lanes()) * Pose::COUNT
    }

    /// Walk ends are at one site when they have the same pumps. In a corner there are none.
    #[inline(always)]
    pub(super) fn site(self, end: WalkEnd) -> usize {
        let place = match (
            self.north.lane(end.north_zone, end.at.north),
            self.east.lane(end.east_zone, end.at.east),
        ) {
            (None, None) => 0,
            (Some(_), Some(_)) => 1,
            (Some(row), None) => 2 + row,
            (None, Some(col)) => 2 + self.north.lanes() + col,
        };
        place * Pose::COUNT + end.pose.index()
    }

    /// Whether pumps may carry a piece this way. Monotone ones only lead away from the goal.
    #[inline(always)]
    pub(super) fn can_pump(self, blocks: Offset) -> bool {
        self.heading.is_none_or(|heading| heading.includes(-blocks))
    }
}

/// Which block of 4 x 4 cells holds `at`. Two offsets of one class differ by exactly the difference
/// of their blocks.
#[inline(always)]
pub(super) fn block(at: Offset) -> Offset {
    Offset::new(at.north >> 2, at.east >> 2)
}
