//! Pumps: walks that restore the pose and move the die by four cells, straight or diagonally.
//!
//! A pump need only be real for answers to be right; cheap ones make saturation end soon.
//!
//! Charge each roll the costs of the poses on both sides of it, and a walk costs the same in both directions. The
//! second half of a pump is then a walk *from* the same pose, shifted and reversed. So one small search from that pose
//! finds both halves, and can stop at half the pump's cost.

use super::rates::DIRECTIONS;
use super::shape::{Shape, WalkEnd};
use crate::Move;
use crate::die::{CostModel, Heading, Offset, Pose, Region};
use smallvec::SmallVec;
use std::{cmp::Reverse, collections::BinaryHeap};

/// How far each half of a pump may stray.
const RADIUS: i64 = 9;

/// A key is a cost, then a count of rolls to break ties, in this many low bits.
const ROLL_BITS: u32 = 10;
const UNREACHED: u64 = u64::MAX / 2;

#[derive(Clone, Debug)]
pub(crate) struct Pump {
    pub(crate) moves: SmallVec<[Move; 16]>,
    pub(crate) cost: u64,
}

/// The cheapest pump found in each of the [`DIRECTIONS`].
pub(crate) type PumpSet = [Option<Pump>; 4];

impl Pump {
    /// The pump that `moves` make, if they are legal and restore the pose.
    fn costed(model: &CostModel, start: Pose, moves: SmallVec<[Move; 16]>) -> Option<Pump> {
        let (mut pose, mut cost) = (start, 0);
        for &roll in &moves {
            pose = model.step(pose, roll)?;
            cost += model.cost(pose);
        }
        (pose == start).then_some(Pump { moves, cost })
    }
}

fn cells(direction: Offset) -> Offset {
    Offset::new(4 * direction.north, 4 * direction.east)
}

/// A state of the search, small enough to sort quickly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    key: u64,
    north: i8,
    east: i8,
    pose: Pose,
}

pub(super) struct PumpFinder<'a> {
    model: &'a CostModel,
    shape: Shape,
    window: Region,
    keys: Vec<u64>,
    last_rolls: Vec<Move>,
    touched: Vec<usize>,
    queue: BinaryHeap<Reverse<Queued>>,
}

impl<'a> PumpFinder<'a> {
    pub(super) fn new(model: &'a CostModel, shape: Shape) -> Self {
        let window = Region::point(Offset::ZERO);
        let (keys, last_rolls, touched, queue) = Default::default();
        PumpFinder { model, shape, window, keys, last_rolls, touched, queue }
    }

    pub(super) fn find(&mut self, WalkEnd { at, pose, walled }: WalkEnd) -> PumpSet {
        if !self.model.allowed.contains(pose) || walled == [true; 2] {
            return PumpSet::default();
        }
        if let Some(heading) = self.shape.heading {
            return DIRECTIONS.map(|direction| self.monotone(pose, direction, heading));
        }
        self.window = Region::point(Offset::ZERO).grown(RADIUS).within(self.shape.board_for(walled).shifted(-at));
        let states = self.window.area() as usize * Pose::COUNT / 2;
        self.touched.drain(..).for_each(|index| self.keys[index] = UNREACHED);
        if self.keys.len() < states {
            self.keys.resize(states, UNREACHED);
            self.last_rolls.resize(states, Move::Up);
        }
        let middles = self.meet(pose, walled);
        std::array::from_fn(|way| {
            let (middle, middle_pose) = middles[way]?;
            let mut moves: SmallVec<[Move; 16]> = self.rolls_back(middle, middle_pose).collect();
            moves.reverse();
            moves.extend(self.rolls_back(middle - cells(DIRECTIONS[way]), middle_pose).map(Move::reversed));
            Pump::costed(self.model, pose, moves)
        })
    }

    /// The cheapest order of four rolls along each axis of `direction`.
    fn monotone(&self, pose: Pose, direction: Offset, heading: Heading) -> Option<Pump> {
        if direction.distance() == 2 && (direction.east < 0) != (heading.south != heading.west) {
            return None;
        }
        let sideways = Heading::of(direction).horizontal();
        let length = 4 * direction.distance();
        let orders = (0..1u32 << length).filter(|order| i64::from(order.count_ones()) == 4 * direction.north);
        let spelled =
            |order: u32| (0..length).map(|bit| if order >> bit & 1 == 1 { Move::Up } else { sideways }).collect();
        orders.filter_map(|order| Pump::costed(self.model, pose, spelled(order))).min_by_key(|pump| pump.cost)
    }

    #[inline]
    fn index(&self, at: Offset, pose: Pose) -> usize {
        self.window.index(at) * (Pose::COUNT / 2) + pose.index() / 2
    }

    /// For each direction, the state where the halves of the cheapest pump meet.
    fn meet(&mut self, start: Pose, walled: [bool; 2]) -> [Option<(Offset, Pose)>; 4] {
        let ways = match walled {
            [false, false] => 0..4,
            [false, true] => 0..1,
            _ => 1..2,
        };
        let (mut best, mut middles) = ([UNREACHED; 4], [None; 4]);
        let origin = self.index(Offset::ZERO, start);
        self.keys[origin] = 0;
        self.touched.push(origin);
        self.queue.clear();
        self.queue.push(Reverse(Queued { key: 0, north: 0, east: 0, pose: start }));
        while let Some(Reverse(Queued { key, north, east, pose })) = self.queue.pop() {
            // Costs alone decide when to stop: a pump with fewer rolls is nicer, but not worth a longer search.
            if best[ways.clone()].iter().all(|&best| best >> ROLL_BITS <= 2 * (key >> ROLL_BITS)) {
                break;
            }
            let from = Offset::new(north.into(), east.into());
            if key > self.keys[self.index(from, pose)] {
                continue;
            }
            for roll in Move::ALL {
                let at = from + Offset::of(roll);
                let Some(next) = self.model.step(pose, roll).filter(|_| self.window.contains(at)) else { continue };
                let key = key + ((self.model.cost(pose) + self.model.cost(next)) << ROLL_BITS) + 1;
                let index = self.index(at, next);
                if key >= self.keys[index] {
                    continue;
                }
                (self.keys[index], self.last_rolls[index]) = (key, roll);
                self.touched.push(index);
                self.queue.push(Reverse(Queued { key, north: at.north as i8, east: at.east as i8, pose: next }));
                for way in ways.clone() {
                    let shift = cells(DIRECTIONS[way]);
                    for (twin, middle) in [(at - shift, at), (at + shift, at + shift)] {
                        if self.window.contains(twin) && key + self.keys[self.index(twin, next)] < best[way] {
                            (best[way], middles[way]) = (key + self.keys[self.index(twin, next)], Some((middle, next)));
                        }
                    }
                }
            }
        }
        middles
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
