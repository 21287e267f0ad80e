//! What a form knows about the walls along one axis.
//!
//! A huge board matters only at a route's two ends. So a *wall form* lets a walk out from the goal
//! pass through three zones. It minds the goal's wall until it first gets `reach` cells from it. It
//! is then in the open, where it minds nothing. From the last time that it comes within `reach` of
//! the start's wall, it minds that one:
//!
//! ```text
//!  wall | G . . . | . . . . open . . . . | . S . . | wall
//!         0 1 2 3     cells four apart     3 2 1 0
//!          lanes         are alike          lanes
//! ```
//!
//! Every real route is such a walk, so the form is a lower bound. A walk in the open cannot know
//! how far it has to go, since pumps will lengthen it. So it may enter the start's lanes wherever
//! the remainder by four is right.

use crate::die::Region;
use num_integer::Integer;

/// A wall just outside the cell at `edge`, with the board lying `inward` (1 or -1) of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AxisWall {
    pub(crate) edge: i64,
    pub(crate) inward: i64,
}

impl AxisWall {
    /// The wall of `span` that `at` is within `reach` of.
    fn near(at: i64, [low, high]: [i64; 2], reach: i64) -> Option<AxisWall> {
        let walls = [
            AxisWall {
                edge: low,
                inward: 1,
            },
            AxisWall {
                edge: high,
                inward: -1,
            },
        ];
        walls.into_iter().find(|wall| wall.depth(at) < reach)
    }

    /// How many cells lie between `at` and the wall.
    #[inline(always)]
    fn depth(self, at: i64) -> i64 {
        (at - self.edge) * self.inward
    }

    /// How far a die at `depth` can go back and forward along the axis.
    fn room(self, depth: i64) -> [i64; 2] {
        if self.inward > 0 {
            [-depth, Region::FAR]
        } else {
            [-Region::FAR, depth]
        }
    }
}

/// One axis, measured from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Axis {
    /// No walls.
    Open,
    /// Walls just outside `low` and `high`, with a lane for each cell between.
    Walled { low: i64, high: i64 },
    /// The walls within `reach` of the two ends. Of the start's edge, only the remainder by four is
    /// kept.
    NearEnds {
        reach: i64,
        goal: Option<AxisWall>,
        start: Option<AxisWall>,
    },
}

/// Which walls a walk minds along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Zone {
    /// Those that it has minded since the goal, so its place among them is its own.
    Walled,
    Open,
    /// The start's wall, from this many cells away.
    NearStart {
        depth: u8,
    },
}

impl Axis {
    /// The axis of a wall form for a board that covers `span`.
    pub(super) fn near_ends(span @ [low, high]: [i64; 2], start: i64, reach: i64) -> Axis {
        if high - low < 2 * reach + 4 {
            return Axis::Walled { low, high };
        }
        let start = AxisWall::near(start, span, reach).map(|wall| AxisWall {
            edge: wall.edge.mod_floor(&4),
            ..wall
        });
        match (AxisWall::near(0, span, reach), start) {
            (None, None) => Axis::Open,
            (goal, start) => Axis::NearEnds { reach, goal, start },
        }
    }

    #[inline(always)]
    pub(super) fn goal_zone(self) -> Zone {
        match self {
            Axis::Open | Axis::NearEnds { goal: None, .. } => Zone::Open,
            _ => Zone::Walled,
        }
    }

    /// The zones that a walk may have come to the start in. `span` is the board's.
    pub(super) fn start_zones(self, at: i64, span: [i64; 2]) -> impl Iterator<Item = Zone> + Clone {
        let Axis::NearEnds { reach, goal, .. } = self else {
            return [Some(self.goal_zone()), None].into_iter().flatten();
        };
        let never_left = goal
            .filter(|wall| wall.depth(at) < reach)
            .map(|_| Zone::Walled);
        let came_back =
            AxisWall::near(at, span, reach).map_or(Zone::Open, |wall| Zone::NearStart {
                depth: wall.depth(at) as u8,
            });
        [never_left, Some(came_back)].into_iter().flatten()
    }

    /// The zones that a walk in `zone` may be in after a `step` of 1 or -1 that takes it to `at`.
    #[inline(always)]
    pub(super) fn zones_after(self, zone: Zone, at: i64, step: i64) -> [Option<Zone>; 2] {
        match (self, zone) {
            (Axis::Walled { low, high }, _) => [(low..=high).contains(&at).then_some(zone), None],
            (
                Axis::NearEnds {
                    reach,
                    goal: Some(wall),
                    ..
                },
                Zone::Walled,
            ) => {
                let zone = if wall.depth(at) < reach {
                    Zone::Walled
                } else {
                    Zone::Open
                };
                [(wall.depth(at) >= 0).then_some(zone), None]
            }
            (
                Axis::NearEnds {
                    reach,
                    start: Some(wall),
                    ..
                },
                Zone::Open,
            ) => {
                let outermost = reach - 1;
                let may_enter = step == -wall.inward && (wall.depth(at) - outermost) % 4 == 0;
                [
                    Some(Zone::Open),
                    may_enter.then_some(Zone::NearStart {
                        depth: outermost as u8,
                    }),
                ]
            }
            (
                Axis::NearEnds {
                    reach,
                    start: Some(wall),
                    ..
                },
                Zone::NearStart { depth },
            ) => {
                let depth = i64::from(depth) + step * wall.inward;
                [
                    (0..reach)
                        .contains(&depth)
                        .then_some(Zone::NearStart { depth: depth as u8 }),
                    None,
                ]
            }
            _ => [Some(zone), None],
        }
    }

    /// How many cells beside walls it tells apart.
    #[inline(always)]
    pub(super) fn lanes(self) -> usize {
        match self {
            Axis::Open => 0,
            Axis::Walled { low, high } => (high - low + 1) as usize,
            Axis::NearEnds { reach, .. } => 2 * reach as usize,
        }
    }

    /// `None` in the open.
    #[inline(always)]
    pub(super) fn lane(self, zone: Zone, at: i64) -> Option<usize> {
        match (self, zone) {
            (Axis::Walled { low, .. }, _) => Some((at - low) as usize),
            (
                Axis::NearEnds {
                    goal: Some(wall), ..
                },
                Zone::Walled,
            ) => Some(wall.depth(at) as usize),
            (Axis::NearEnds { reach, .. }, Zone::NearStart { depth }) => {
                Some(reach as usize + usize::from(depth))
            }
            _ => None,
        }
    }

    /// Each lane is a class, and the open has four.
    #[inline(always)]
    pub(super) fn classes(self) -> usize {
        if matches!(self, Axis::Walled { .. }) {
            self.lanes()
        } else {
            self.lanes() + 4
        }
    }

    #[inline(always)]
    pub(super) fn class(self, zone: Zone, at: i64) -> usize {
        self.lane(zone, at)
            .unwrap_or(self.lanes() + at.mod_floor(&4) as usize)
    }

    /// How far a walk at `at` can go back and forward before it meets a wall that it minds.
    pub(super) fn room(self, zone: Zone, at: i64) -> [i64; 2] {
        match (self, zone) {
            (Axis::Walled { low, high }, _) => [low - at, high - at],
            (
                Axis::NearEnds {
                    goal: Some(wall), ..
                },
                Zone::Walled,
            ) => wall.room(wall.depth(at)),
            (
                Axis::NearEnds {
                    start: Some(wall), ..
                },
                Zone::NearStart { depth },
            ) => wall.room(depth.into()),
            _ => [-Region::FAR, Region::FAR],
        }
    }
}
