//! The cheapest straight pump that fits beside an edge.
//!
//! Charge each roll the costs of the poses on both sides of it, and a walk costs the same in both
//! directions. The second half of a pump is then a walk *from* the same pose, shifted and reversed.
//! So one small search from that pose finds both halves, and can stop at half the pump's cost.

use super::pump::{Pump, PumpMoves};
use crate::Move;
use crate::die::{CostModel, Offset, Pose, Region};
use std::{cmp::Reverse, collections::BinaryHeap};

/// How far each half of a pump may stray. A pump need only be real for answers to be right.
const RADIUS: i64 = 9;

/// A key is a cost, then a count of rolls to break ties, in this many low bits.
const ROLL_BITS: u32 = 10;
const UNREACHED: u64 = u64::MAX / 2;

/// A state of the search, small enough to sort quickly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    key: u64,
    north: i8,
    east: i8,
    pose: Pose,
}

/// Keeps its memory from one search to the next.
pub(super) struct LaneSearch<'a> {
    model: &'a CostModel,
    window: Region,
    keys: Vec<u64>,
    last_rolls: Vec<Move>,
    touched: Vec<usize>,
    queue: BinaryHeap<Reverse<Queued>>,
}

impl<'a> LaneSearch<'a> {
    pub(super) fn new(model: &'a CostModel) -> Self {
        let (keys, last_rolls, touched, queue) = Default::default();
        LaneSearch {
            model,
            window: Region::point(Offset::ZERO),
            keys,
            last_rolls,
            touched,
            queue,
        }
    }

    pub(super) fn cheapest(&mut self, pose: Pose, direction: Offset, room: Region) -> Option<Pump> {
        self.window = Region::point(Offset::ZERO).grown(RADIUS).within(room);
        let states = self.window.area() as usize * Pose::COUNT / 2;
        for index in self.touched.drain(..) {
            self.keys[index] = UNREACHED;
        }
        if self.keys.len() < states {
            self.keys.resize(states, UNREACHED);
            self.last_rolls.resize(states, Move::Up);
        }
        let shift = Offset::new(4 * direction.north, 4 * direction.east);
        let (middle, middle_pose) = self.meet(pose, shift)?;
        let mut moves: PumpMoves = self.rolls_back(middle, middle_pose).collect();
        moves.reverse();
        moves.extend(
            self.rolls_back(middle - shift, middle_pose)
                .map(Move::reversed),
        );
        let (mut turned, mut cost) = (pose, 0);
        for &roll in &moves {
            turned = turned.rolled(roll);
            cost += self.model.cost(turned);
        }
        Some(Pump { moves, cost })
    }

    #[inline]
    fn index(&self, at: Offset, pose: Pose) -> usize {
        self.window.index(at) * (Pose::COUNT / 2) + pose.index() / 2
    }

    /// Where the halves of the cheapest pump meet.
    fn meet(&mut self, start: Pose, shift: Offset) -> Option<(Offset, Pose)> {
        let (mut best, mut meeting) = (UNREACHED, None);
        let origin = self.index(Offset::ZERO, start);
        self.keys[origin] = 0;
        self.touched.push(origin);
        self.queue.clear();
        self.queue.push(Reverse(Queued {
            key: 0,
            north: 0,
            east: 0,
            pose: start,
        }));
        while let Some(Reverse(Queued {
            key,
            north,
            east,
            pose,
        })) = self.queue.pop()
        {
            // Costs alone decide when to stop: a pump with fewer rolls is nicer, but not worth a
            // longer search.
            if best >> ROLL_BITS <= 2 * (key >> ROLL_BITS) {
                break;
            }
            let from = Offset::new(north.into(), east.into());
            if key > self.keys[self.index(from, pose)] {
                continue;
            }
            for roll in Move::ALL {
                let at = from + Offset::of(roll);
                let Some(next) = self
                    .model
                    .step(pose, roll)
                    .filter(|_| self.window.contains(at))
                else {
                    continue;
                };
                let key = key + ((self.model.cost(pose) + self.model.cost(next)) << ROLL_BITS) + 1;
                let index = self.index(at, next);
                if key >= self.keys[index] {
                    continue;
                }
                (self.keys[index], self.last_rolls[index]) = (key, roll);
                self.touched.push(index);
                self.queue.push(Reverse(Queued {
                    key,
                    north: at.north as i8,
                    east: at.east as i8,
                    pose: next,
                }));
                for (twin, middle) in [(at - shift, at), (at + shift, at + shift)] {
                    if self.window.contains(twin) && key + self.keys[self.index(twin, next)] < best
                    {
                        best = key + self.keys[self.index(twin, next)];
                        meeting = Some((middle, next));
                    }
                }
            }
        }
        meeting
    }

    /// The rolls that reached a state, last first.
    fn rolls_back(&self, mut at: Offset, mut pose: Pose) -> impl Iterator<Item = Move> {
        std::iter::from_fn(move || {
            let index = self.index(at, pose);
            let roll = (self.keys[index] > 0).then(|| self.last_rolls[index])?;
            (at, pose) = (at - Offset::of(roll), pose.rolled(roll.reversed()));
            Some(roll)
        })
    }
}
