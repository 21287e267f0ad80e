//! Dijkstra's algorithm over a whole small region: the least cost of every cell and pose at once.

use crate::Move;
use crate::die::{CostModel, Offset, Pose, Region};
use crate::search::Fringe;

pub(crate) struct Flood {
    region: Region,
    /// Only the poses of one parity occur on a cell, so they need only half the space.
    starts_odd: bool,
    costs: Vec<u64>,
}

const UNREACHED: u64 = u64::MAX;

impl Flood {
    /// Rolls in all four directions from offset zero, starting in `start` with `paid` already spent.
    pub(crate) fn new(model: &CostModel, region: Region, start: Pose, paid: u64) -> Flood {
        let states = region.area() as usize * Pose::COUNT / 2;
        let starts_odd = start.is_odd();
        let mut flood = Flood { region, starts_odd, costs: vec![UNREACHED; states] };
        let mut fringe: Fringe<u64, (Offset, Pose)> = Fringe::default();
        let index = flood.index(Offset::ZERO, start);
        flood.costs[index] = paid;
        fringe.push(paid, (Offset::ZERO, start));
        while let Some((cost, (at, pose))) = fringe.pop() {
            if cost > flood.costs[flood.index(at, pose)] {
                continue;
            }
            for roll in Move::ALL {
                let at = at + Offset::of(roll);
                let Some(pose) = model.step(pose, roll).filter(|_| region.contains(at)) else { continue };
                let (index, cost) = (flood.index(at, pose), cost + model.cost(pose));
                if cost < flood.costs[index] {
                    flood.costs[index] = cost;
                    fringe.push(cost, (at, pose));
                }
            }
        }
        flood
    }

    fn index(&self, at: Offset, pose: Pose) -> usize {
        self.region.index(at) * (Pose::COUNT / 2) + pose.index() / 2
    }

    /// The poses that were reached at `at`, with their costs.
    pub(crate) fn reached(&self, at: Offset) -> impl Iterator<Item = (Pose, u64)> {
        let possible = Pose::all().filter(move |pose| pose.is_odd() == (self.starts_odd != at.is_odd()));
        possible.map(move |pose| (pose, self.costs[self.index(at, pose)])).filter(|&(_, cost)| cost != UNREACHED)
    }

    /// The least cost of reaching `at` in a pose that the model may end in.
    pub(crate) fn cost(&self, model: &CostModel, at: Offset) -> Option<u64> {
        self.reached(at).filter(|&(pose, _)| model.ends.contains(pose)).map(|(_, cost)| cost).min()
    }
}
