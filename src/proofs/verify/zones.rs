//! The certificate's own account of which edges a walk minds, written apart from the search's.

use crate::Move;
use crate::die::{Offset, Region};
use crate::solve::form::{Axis, AxisEdge, Shape, WalkEnd, Zone};

/// A walk's coordinate and zone on the north axis, and on the east one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ZonedPlace([(i64, Zone); 2]);

impl From<WalkEnd> for ZonedPlace {
    fn from(end: WalkEnd) -> ZonedPlace {
        ZonedPlace([(end.at.north, end.north_zone), (end.at.east, end.east_zone)])
    }
}

impl ZonedPlace {
    pub(super) fn at(self) -> Offset {
        Offset::new(self.0[0].0, self.0[1].0)
    }

    /// What pumps cannot change: the zones, a bounded coordinate, and any other's remainder by four.
    pub(super) fn class(self) -> ZonedPlace {
        ZonedPlace(self.0.map(|(at, zone)| {
            (
                if zone == Zone::Bounded {
                    at
                } else {
                    at.rem_euclid(4)
                },
                zone,
            )
        }))
    }
}

/// The edges that every piece must keep to.
pub(super) fn strip(shape: Shape) -> Region {
    let span = |axis: Axis| {
        if let Axis::Bounded { low, high } = axis {
            [low, high]
        } else {
            [-Region::FAR, Region::FAR]
        }
    };
    let ([south, north], [west, east]) = (span(shape.north), span(shape.east));
    Region {
        low: Offset::new(south, west),
        high: Offset::new(north, east),
    }
}

pub(super) fn goal(shape: Shape) -> ZonedPlace {
    let has_edge = |axis: Axis| {
        matches!(
            axis,
            Axis::Bounded { .. } | Axis::NearEnds { goal: Some(_), .. }
        )
    };
    ZonedPlace([shape.north, shape.east].map(|axis| {
        (
            0,
            if has_edge(axis) {
                Zone::Bounded
            } else {
                Zone::Open
            },
        )
    }))
}

/// Every place that a real route could be in, one roll farther from the goal.
pub(super) fn outward(
    shape: Shape,
    from: ZonedPlace,
    roll: Move,
) -> impl Iterator<Item = ZonedPlace> {
    let Offset { north, east } = Offset::of(roll);
    let (index, axis, step) = if north != 0 {
        (0, shape.north, north)
    } else {
        (1, shape.east, east)
    };
    let (at, zone) = from.0[index];
    zones_after(axis, zone, at, step)
        .into_iter()
        .map(move |zone| {
            let mut next = from;
            next.0[index] = (at + step, zone);
            next
        })
}

fn zones_after(axis: Axis, zone: Zone, from: i64, step: i64) -> Vec<Zone> {
    let (to, mut zones) = (from + step, Vec::new());
    match (axis, zone) {
        (Axis::Bounded { low, high }, _) if low <= to && to <= high => zones.push(Zone::Bounded),
        (
            Axis::NearEnds {
                reach,
                goal: Some(AxisEdge { last_cell, inward }),
                ..
            },
            Zone::Bounded,
        ) if to != last_cell - inward => {
            zones.push(if to == last_cell + inward * reach {
                Zone::Open
            } else {
                Zone::Bounded
            });
        }
        (
            Axis::NearEnds {
                reach,
                start: Some(AxisEdge { last_cell, inward }),
                ..
            },
            Zone::Open,
        ) => {
            zones.push(Zone::Open);
            let could_be_just_outside =
                from.rem_euclid(4) == (last_cell + inward * reach).rem_euclid(4);
            if could_be_just_outside && step != inward {
                zones.push(Zone::NearStart {
                    depth: reach as u8 - 1,
                });
            }
        }
        (
            Axis::NearEnds {
                reach,
                start: Some(AxisEdge { inward, .. }),
                ..
            },
            Zone::NearStart { depth },
        ) => {
            let next = if step == inward {
                Some(depth + 1)
            } else {
                depth.checked_sub(1)
            };
            zones.extend(
                next.filter(|&depth| i64::from(depth) < reach)
                    .map(|depth| Zone::NearStart { depth }),
            );
        }
        (_, Zone::Open) => zones.push(Zone::Open),
        _ => {}
    }
    zones
}
