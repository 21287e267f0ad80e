//! Finding the cheapest pump in each direction.
//!
//! The build script lists the 168 that can be cheapest for some die, with how often each shows each
//! face. So a die's cheapest pump is the least of a few dot products. Only beside an edge, where
//! that one may not fit, is there a search.

use super::lane_pumps::LaneSearch;
use super::pump::{Pump, PumpSet};
use super::rates::{DIRECTIONS, MISSING};
use crate::die::{CostModel, Heading, Offset, Pose, Region};
use crate::{Face, Move};

/// A pump of the table. Its faces are named by where they point when it begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TablePump {
    /// How often each face comes up, in the order of [`Face::ALL`].
    pub(crate) counts: [u8; 6],
    pub(crate) moves: &'static [Move],
}

/// For each of the [`DIRECTIONS`], shortest first.
pub(crate) static PUMP_TABLE: [&[TablePump]; 4] = include!(concat!(env!("OUT_DIR"), "/pumps.rs"));

pub(super) struct PumpFinder<'a> {
    model: &'a CostModel,
    heading: Option<Heading>,
    /// What each face costs when it comes up, or [`MISSING`] if it may not.
    face_costs: [u64; 6],
    lane_search: LaneSearch<'a>,
}

impl<'a> PumpFinder<'a> {
    pub(super) fn new(model: &'a CostModel, heading: Option<Heading>) -> Self {
        let mut face_costs = [MISSING; 6];
        for pose in model.allowed.iter() {
            face_costs[pose.face_at(Face::Top) as usize] = model.cost(pose);
        }
        PumpFinder {
            model,
            heading,
            face_costs,
            lane_search: LaneSearch::new(model),
        }
    }

    /// The pumps for a die in `pose` that has `room` around it. None leads toward an edge or away
    /// from it.
    pub(super) fn find(&mut self, pose: Pose, room: Region) -> PumpSet {
        if !self.model.allowed.contains(pose) {
            return PumpSet::default();
        }
        std::array::from_fn(|way| {
            let endless = Offset::new(
                DIRECTIONS[way].north * Region::FAR,
                DIRECTIONS[way].east * Region::FAR,
            );
            if !room.contains(endless) || !room.contains(-endless) {
                return None;
            }
            let pump = self.cheapest(pose, way)?;
            if pump.stays_in(room) {
                Some(pump)
            } else {
                self.lane_search.cheapest(pose, DIRECTIONS[way], room)
            }
        })
    }

    fn cheapest(&self, pose: Pose, way: usize) -> Option<Pump> {
        let direction = DIRECTIONS[way];
        if self
            .heading
            .is_some_and(|heading| !heading.includes(direction) && !heading.includes(-direction))
        {
            return None;
        }
        let is_legal = |pump: &&TablePump| {
            self.heading.is_none() || pump.moves.len() as u64 == 4 * direction.distance()
        };
        let costs = Face::ALL.map(|side| self.face_costs[pose.face_at(side) as usize]);
        let cost = |pump: &TablePump| -> u64 {
            pump.counts
                .iter()
                .zip(costs)
                .map(|(&count, cost)| u64::from(count) * cost)
                .sum()
        };
        let pump = PUMP_TABLE[way]
            .iter()
            .take_while(is_legal)
            .min_by_key(|pump| cost(pump))?;
        (cost(pump) < MISSING).then(|| Pump {
            moves: pump.moves.into(),
            cost: cost(pump),
        })
    }
}
