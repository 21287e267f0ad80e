//! Dijkstra's algorithm over a whole small region: the least cost of every cell and pose at once.

use crate::Move;
use crate::die::{CostModel, Offset, Pose, Region};
use crate::search::{Budget, Fringe, Limit, Progress};

pub(crate) struct Flood {
    region: Region,
    /// Only the poses of one parity occur on a cell, so they need only half the space.
    starts_odd: bool,
    costs: Vec<u64>,
}

/// How many states pass between looks at the clock.
const CHECK_EVERY: u64 = 1 << 14;

const UNREACHED: u64 = u64::MAX;

impl Flood {
    /// About the memory that each cell takes, its share of the fringe included.
    pub(crate) const BYTES_EACH_CELL: u128 = 110;

    /// Rolls in all four directions from offset zero, starting in `start`.
    pub(crate) fn new(
        model: &CostModel,
        region: Region,
        start: Pose,
        budget: &mut Budget,
    ) -> Result<Flood, Limit> {
        let states = region.area() as usize * Pose::COUNT / 2;
        let starts_odd = start.is_odd();
        let mut flood = Flood {
            region,
            starts_odd,
            costs: vec![UNREACHED; states],
        };
        let mut fringe: Fringe<u64, (Offset, Pose)> = Fringe::default();
        let index = flood.index(Offset::ZERO, start);
        flood.costs[index] = 0;
        fringe.push(0, (Offset::ZERO, start));
        let mut visited: u64 = 0;
        while let Some((cost, (at, pose))) = fringe.pop() {
            if cost > flood.costs[flood.index(at, pose)] {
                continue;
            }
            budget.visit()?;
            visited += 1;
            if visited.is_multiple_of(CHECK_EVERY) {
                budget.check(
                    Progress::new("flooding the board", visited, "states").of(states as u64),
                )?;
            }
            // Only the start, and a route's end, may have a pose that is not allowed.
            if visited > 1 && !model.allowed.contains(pose) {
                continue;
            }
            for roll in Move::ALL {
                let (at, pose) = (at + Offset::of(roll), pose.rolled(roll));
                if !region.contains(at) || !model.allowed_last.contains(pose) {
                    continue;
                }
                let (index, cost) = (flood.index(at, pose), cost + model.cost(pose));
                if cost < flood.costs[index] {
                    flood.costs[index] = cost;
                    fringe.push(cost, (at, pose));
                }
            }
        }
        Ok(flood)
    }

    /// A flood from each pose, out to `radius` cells each way.
    pub(crate) fn from_each_pose(model: &CostModel, radius: i64) -> Result<Vec<Flood>, Limit> {
        let region = Region::point(Offset::ZERO).grown(radius);
        Pose::all()
            .map(|pose| Flood::new(model, region, pose, &mut Budget::unlimited()))
            .collect()
    }

    fn index(&self, at: Offset, pose: Pose) -> usize {
        self.region.index(at) * (Pose::COUNT / 2) + pose.index() / 2
    }

    /// The poses that were reached at `at`, with their costs.
    pub(crate) fn reached(&self, at: Offset) -> impl Iterator<Item = (Pose, u64)> {
        let possible =
            Pose::all().filter(move |pose| pose.is_odd() == (self.starts_odd != at.is_odd()));
        possible
            .map(move |pose| (pose, self.costs[self.index(at, pose)]))
            .filter(|&(_, cost)| cost != UNREACHED)
    }

    /// The least cost of reaching `at` in a pose that the model may end in.
    pub(crate) fn cost(&self, model: &CostModel, at: Offset) -> Option<u64> {
        self.reached(at)
            .filter(|&(pose, _)| model.ends.contains(pose))
            .map(|(_, cost)| cost)
            .min()
    }
}
