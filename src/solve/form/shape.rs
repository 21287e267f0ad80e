//! The ground that a form is derived for: the plane, one quadrant of monotone routes, a strip, or a board's corner.

use crate::Move;
use crate::die::{Heading, Offset, Pose, Region};
use num_integer::Integer;

/// A walk forgets a near wall once it is this far from it.
const WALL_REACH: i64 = 12;

/// One axis, measured from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    /// No walls. Cells four apart are alike.
    Open,
    /// Walls just outside `low` and `high`. No two cells are alike.
    Walled { low: i64, high: i64 },
    /// One wall, just outside `edge`, with the board lying `inward` (1 or -1) of it. A walk that gets [`WALL_REACH`]
    /// away finds the axis open from then on. That only adds routes, so the form is a lower bound.
    Near { edge: i64, inward: i64 },
}

impl Axis {
    /// This axis, with the wall at `low` or `high` if it has none yet and the goal is near one.
    fn with_near_wall(self, low: i64, high: i64) -> Axis {
        match self {
            Axis::Open if -low < WALL_REACH && -low <= high => Axis::Near { edge: low, inward: 1 },
            Axis::Open if high < WALL_REACH => Axis::Near { edge: high, inward: -1 },
            axis => axis,
        }
    }

    /// Whether a walk that is at `at` can still be one that minds this axis's walls.
    #[inline]
    fn binds(self, at: i64) -> bool {
        match self {
            Axis::Open => false,
            Axis::Walled { .. } => true,
            Axis::Near { edge, inward } => (at - edge) * inward < WALL_REACH,
        }
    }

    /// Walled cells each have a lane, and open ones share the last.
    #[inline]
    fn lanes(self) -> usize {
        match self {
            Axis::Open => 1,
            Axis::Walled { low, high } => (high - low + 1) as usize,
            Axis::Near { .. } => WALL_REACH as usize + 1,
        }
    }

    #[inline]
    fn lane(self, at: i64, walled: bool) -> usize {
        match self {
            Axis::Walled { low, .. } => (at - low) as usize,
            Axis::Near { edge, .. } if walled => at.abs_diff(edge) as usize,
            _ => self.lanes() - 1,
        }
    }

    /// The open lane splits into four classes.
    #[inline]
    fn classes(self) -> usize {
        if matches!(self, Axis::Walled { .. }) { self.lanes() } else { self.lanes() + 3 }
    }

    #[inline]
    fn class(self, at: i64, walled: bool) -> usize {
        self.lane(at, walled) + if walled { 0 } else { Integer::mod_floor(&at, &4) as usize }
    }

    #[inline]
    fn ends(self, walled: bool) -> [i64; 2] {
        match self {
            Axis::Walled { low, high } => [low, high],
            Axis::Near { edge, inward } if walled && inward > 0 => [edge, Region::FAR],
            Axis::Near { edge, .. } if walled => [-Region::FAR, edge],
            _ => [-Region::FAR, Region::FAR],
        }
    }
}

/// Where a walk out from the goal has got to.
#[derive(Clone, Copy, Debug)]
pub(super) struct WalkEnd {
    pub(super) at: Offset,
    pub(super) pose: Pose,
    /// Whether it minds the walls of the north axis, and of the east one.
    pub(super) walled: [bool; 2],
}

/// Monotone routes need no walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) north: Axis,
    pub(crate) east: Axis,
    /// For monotone routes, the way they head.
    pub(crate) heading: Option<Heading>,
}

impl Shape {
    pub(crate) const PLANE: Shape = Shape { north: Axis::Open, east: Axis::Open, heading: None };

    /// This shape with any walls of `board` that the goal is near.
    pub(super) fn with_near_walls(self, board: Region) -> Shape {
        let north = self.north.with_near_wall(board.low.north, board.high.north);
        Shape { north, east: self.east.with_near_wall(board.low.east, board.high.east), ..self }
    }

    pub(super) fn has_near_wall(self) -> bool {
        [self.north, self.east].iter().any(|axis| matches!(axis, Axis::Near { .. }))
    }

    pub(crate) fn board(self) -> Region {
        self.board_for([true; 2])
    }

    #[inline]
    pub(super) fn board_for(self, walled: [bool; 2]) -> Region {
        let ([south, north], [west, east]) = (self.north.ends(walled[0]), self.east.ends(walled[1]));
        Region { low: Offset::new(south, west), high: Offset::new(north, east) }
    }

    /// The walk end at `at` that minds every wall it can.
    #[inline]
    pub(super) fn walk_end(self, at: Offset, pose: Pose) -> WalkEnd {
        WalkEnd { at, pose, walled: [self.north.binds(at.north), self.east.binds(at.east)] }
    }

    /// Every walk end at `at`: a walk may have forgotten a near wall, and come back to it.
    pub(super) fn walk_ends(self, at: Offset, pose: Pose) -> impl Iterator<Item = WalkEnd> + Clone {
        let most = self.walk_end(at, pose);
        let choices = |axis: Axis, walled: bool| {
            [walled, false].into_iter().take(1 + usize::from(walled && matches!(axis, Axis::Near { .. })))
        };
        choices(self.north, most.walled[0]).flat_map(move |north| {
            choices(self.east, most.walled[1]).map(move |east| WalkEnd { walled: [north, east], ..most })
        })
    }

    /// The walk end after one more roll away from the goal, if the walls and the heading allow it.
    #[inline]
    pub(super) fn outward(self, from: WalkEnd, roll: Move) -> Option<WalkEnd> {
        let next = self.walk_end(from.at + Offset::of(roll), from.pose.rolled(roll));
        let legal = self.heading.is_none_or(|heading| heading.permits(roll.reversed()))
            && self.board_for(from.walled).contains(next.at);
        legal
            .then_some(WalkEnd { walled: [from.walled[0] && next.walled[0], from.walled[1] && next.walled[1]], ..next })
    }

    pub(super) fn class_count(self) -> usize {
        self.north.classes() * self.east.classes() * Pose::COUNT
    }

    /// Walk ends are in one class when pumps could lead from one to the other.
    #[inline]
    pub(super) fn class(self, WalkEnd { at, pose, walled }: WalkEnd) -> usize {
        (pose.index() * self.north.classes() + self.north.class(at.north, walled[0])) * self.east.classes()
            + self.east.class(at.east, walled[1])
    }

    /// The strip's width, or 1 for the plane.
    pub(super) fn lanes(self) -> usize {
        self.north.lanes() * self.east.lanes()
    }

    /// Walk ends are at one site when they have the same pumps.
    #[inline]
    pub(super) fn site(self, WalkEnd { at, pose, walled }: WalkEnd) -> usize {
        (self.north.lane(at.north, walled[0]) * self.east.lanes() + self.east.lane(at.east, walled[1])) * Pose::COUNT
            + pose.index()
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
