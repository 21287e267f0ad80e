//! What a form knows about the edges along one axis.
//!
//! A huge board matters only at a route's two ends. So a *wall form* lets a walk out from the goal
//! pass through three zones. It minds the goal's edge until it first gets `reach` cells from it. It
//! is then in the open, where it minds nothing. From the last time that it comes within `reach` of
//! the start's edge, it minds that one:
//!
//! ```text
//!  edge | G . . . | . . . . open . . . . | . S . . | edge
//!         0 1 2 3     cells four apart     3 2 1 0
//!          lanes         are alike          lanes
//! ```
//!
//! Every real route is such a walk, so the form is a lower bound. A walk in the open cannot know
//! how far it has to go, since pumps will lengthen it. So it may enter the start's lanes wherever
//! the remainder by four is right.

use crate::die::Region;
use num_integer::Integer;

/// An edge just outside the cell at `last_cell`, with the board lying `inward` (1 or -1) of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AxisEdge {
    pub(crate) last_cell: i64,
    pub(crate) inward: i64,
}

impl AxisEdge {
    /// The edge of `span` that `at` is within `reach` of.
    fn near(at: i64, [low, high]: [i64; 2], reach: i64) -> Option<AxisEdge> {
        let edges = [
            AxisEdge {
                last_cell: low,
                inward: 1,
            },
            AxisEdge {
                last_cell: high,
                inward: -1,
            },
        ];
        edges.into_iter().find(|edge| edge.depth(at) < reach)
    }

    /// How many cells lie between `at` and the edge.
    #[inline(always)]
    fn depth(self, at: i64) -> i64 {
        (at - self.last_cell) * self.inward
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
    /// No edges.
    Open,
    /// Edges just outside `low` and `high`, with a lane for each cell between.
    Bounded { low: i64, high: i64 },
    /// The edges within `reach` of the two ends. Of the start's edge, only the remainder by four is
    /// kept.
    NearEnds {
        reach: i64,
        goal: Option<AxisEdge>,
        start: Option<AxisEdge>,
    },
}

/// Which edges a walk minds along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Zone {
    /// Those that it has minded since the goal, so its place among them is its own.
    Bounded,
    Open,
    /// The start's edge, from this many cells away.
    NearStart {
        depth: u8,
    },
}

impl Axis {
    /// The axis of a wall form for a board that covers `span`.
    pub(super) fn near_ends(span @ [low, high]: [i64; 2], start: i64, reach: i64) -> Axis {
        if high - low < 2 * reach + 4 {
            return Axis::Bounded { low, high };
        }
        let start = AxisEdge::near(start, span, reach).map(|edge| AxisEdge {
            last_cell: edge.last_cell.mod_floor(&4),
            ..edge
        });
        match (AxisEdge::near(0, span, reach), start) {
            (None, None) => Axis::Open,
            (goal, start) => Axis::NearEnds { reach, goal, start },
        }
    }

    #[inline(always)]
    pub(super) fn goal_zone(self) -> Zone {
        match self {
            Axis::Open | Axis::NearEnds { goal: None, .. } => Zone::Open,
            _ => Zone::Bounded,
        }
    }

    /// The zones that a walk may have come to the start in. `span` is the board's.
    pub(super) fn start_zones(self, at: i64, span: [i64; 2]) -> impl Iterator<Item = Zone> + Clone {
        let Axis::NearEnds { reach, goal, .. } = self else {
            return [Some(self.goal_zone()), None].into_iter().flatten();
        };
        let never_left = goal
            .filter(|edge| edge.depth(at) < reach)
            .map(|_| Zone::Bounded);
        let came_back =
            AxisEdge::near(at, span, reach).map_or(Zone::Open, |edge| Zone::NearStart {
                depth: edge.depth(at) as u8,
            });
        [never_left, Some(came_back)].into_iter().flatten()
    }

    /// The zones that a walk in `zone` may be in after a `step` of 1 or -1 that takes it to `at`.
    #[inline(always)]
    pub(super) fn zones_after(self, zone: Zone, at: i64, step: i64) -> [Option<Zone>; 2] {
        match (self, zone) {
            (Axis::Bounded { low, high }, _) => [(low..=high).contains(&at).then_some(zone), None],
            (
                Axis::NearEnds {
                    reach,
                    goal: Some(edge),
                    ..
                },
                Zone::Bounded,
            ) => {
                let zone = if edge.depth(at) < reach {
                    Zone::Bounded
                } else {
                    Zone::Open
                };
                [(edge.depth(at) >= 0).then_some(zone), None]
            }
            (
                Axis::NearEnds {
                    reach,
                    start: Some(edge),
                    ..
                },
                Zone::Open,
            ) => {
                let outermost = reach - 1;
                let may_enter = step == -edge.inward && (edge.depth(at) - outermost) % 4 == 0;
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
                    start: Some(edge),
                    ..
                },
                Zone::NearStart { depth },
            ) => {
                let depth = i64::from(depth) + step * edge.inward;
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

    /// How many cells beside edges it tells apart.
    #[inline(always)]
    pub(super) fn lanes(self) -> usize {
        match self {
            Axis::Open => 0,
            Axis::Bounded { low, high } => (high - low + 1) as usize,
            Axis::NearEnds { reach, .. } => 2 * reach as usize,
        }
    }

    /// `None` in the open.
    #[inline(always)]
    pub(super) fn lane(self, zone: Zone, at: i64) -> Option<usize> {
        match (self, zone) {
            (Axis::Bounded { low, .. }, _) => Some((at - low) as usize),
            (
                Axis::NearEnds {
                    goal: Some(edge), ..
                },
                Zone::Bounded,
            ) => Some(edge.depth(at) as usize),
            (Axis::NearEnds { reach, .. }, Zone::NearStart { depth }) => {
                Some(reach as usize + usize::from(depth))
            }
            _ => None,
        }
    }

    /// Each lane is a class, and the open has four.
    #[inline(always)]
    pub(super) fn classes(self) -> usize {
        if matches!(self, Axis::Bounded { .. }) {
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

    /// How far a walk at `at` can go back and forward before it meets an edge that it minds.
    pub(super) fn room(self, zone: Zone, at: i64) -> [i64; 2] {
        match (self, zone) {
            (Axis::Bounded { low, high }, _) => [low - at, high - at],
            (
                Axis::NearEnds {
                    goal: Some(edge), ..
                },
                Zone::Bounded,
            ) => edge.room(edge.depth(at)),
            (
                Axis::NearEnds {
                    start: Some(edge), ..
                },
                Zone::NearStart { depth },
            ) => edge.room(depth.into()),
            _ => [-Region::FAR, Region::FAR],
        }
    }
}
