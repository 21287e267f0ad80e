//! Floods of a board with no obstacles: toward a goal, or outward from a start.

use super::{Flood, Grid, Wanted};
use crate::Move;
use crate::die::{CostModel, Offset, Pose, PoseSet, Region};
use crate::search::{Budget, Limit};
use std::ops::RangeInclusive;

/// A board whose goal is at offset zero. Rolls go in all four directions.
pub(crate) struct OpenBoard<'a> {
    model: &'a CostModel,
    region: Region,
    /// The poses that may be on the goal at the end. Only those of one parity can occur.
    ends: PoseSet,
    ends_are_odd: bool,
}

impl<'a> OpenBoard<'a> {
    /// For the model's die on `start`.
    pub(crate) fn toward_goal(model: &'a CostModel, region: Region, start: Offset) -> Self {
        OpenBoard {
            model,
            region,
            ends: model.worth_entering(model.ends).and(model.ends),
            ends_are_odd: model.start.is_odd() != start.is_odd(),
        }
    }
}

impl Grid for OpenBoard<'_> {
    fn model(&self) -> &CostModel {
        self.model
    }

    #[inline]
    fn region(&self) -> Region {
        self.region
    }

    #[inline]
    fn has_odd_poses(&self, at: Offset) -> bool {
        self.ends_are_odd != at.is_odd()
    }

    #[inline]
    fn weight(&self, _: Offset) -> u32 {
        1
    }

    fn weights(&self) -> RangeInclusive<u32> {
        1..=1
    }

    #[inline]
    fn entering(&self, at: Offset, roll: Move) -> PoseSet {
        match at {
            _ if !self.region.contains(at - Offset::of(roll)) => PoseSet::NONE,
            Offset::ZERO => self.model.worth_entering(PoseSet::NONE).or(self.ends),
            _ => self.model.worth_entering(PoseSet::NONE),
        }
    }

    fn goals(&self) -> impl Iterator<Item = Offset> {
        [Offset::ZERO].into_iter()
    }

    fn end_cost(&self, at: Offset, pose: Pose) -> Option<u128> {
        (at == Offset::ZERO && self.ends.contains(pose)).then_some(0)
    }
}

/// The least costs from a start at offset zero. A route played backward shows the same faces, so
/// this is a flood with the start for its goal.
pub(crate) struct Spread<'a> {
    flood: Flood<OpenBoard<'a>>,
    start: Pose,
}

impl<'a> Spread<'a> {
    pub(crate) fn new(model: &'a CostModel, region: Region, start: Pose) -> Spread<'a> {
        let board = OpenBoard {
            model,
            region,
            ends: PoseSet::only(start),
            ends_are_odd: start.is_odd(),
        };
        Spread {
            flood: Flood::new(board, Wanted::Costs),
            start,
        }
    }

    /// A finished one from each pose, out to `radius` cells each way.
    pub(crate) fn from_each_pose(
        model: &'a CostModel,
        radius: i64,
        budget: &Budget,
    ) -> Result<Vec<Self>, Limit> {
        let region = Region::point(Offset::ZERO).grown(radius);
        let finished = |pose: Pose| {
            let mut spread = Spread::new(model, region, pose);
            spread.flood.until(|_| false, &mut budget.aside())?;
            Ok(spread)
        };
        Pose::all().map(finished).collect()
    }

    /// Floods until every cell of `cells` has its final [cost](Spread::cost).
    pub(crate) fn cover(&mut self, cells: Region, budget: &mut Budget) -> Result<(), Limit> {
        let (start, mut due) = (self.start, cells.cells().peekable());
        let is_covered = |flood: &Flood<OpenBoard<'a>>| {
            let settled = Some(settled_cost(flood, start));
            let is_final =
                |&at: &Offset| cost(flood, start, at).is_some_and(|cost| Some(cost) <= settled);
            while due.next_if(is_final).is_some() {}
            due.peek().is_none()
        };
        self.flood.until(is_covered, budget)
    }

    /// Costs up to this are final. It is the largest value once all are.
    pub(crate) fn settled_cost(&self) -> u128 {
        settled_cost(&self.flood, self.start)
    }

    /// The poses that were reached at `at`, with their costs.
    pub(crate) fn reached(&self, at: Offset) -> impl Iterator<Item = (Pose, u128)> {
        reached(&self.flood, self.start, at)
    }

    /// The least cost of reaching `at` in a pose that the model may end in.
    pub(crate) fn cost(&self, at: Offset) -> Option<u128> {
        cost(&self.flood, self.start, at)
    }
}

fn settled_cost(flood: &Flood<OpenBoard<'_>>, start: Pose) -> u128 {
    let start_cost = flood.grid.model.cost(start).into();
    flood
        .frontier()
        .map_or(u128::MAX, |frontier| frontier.saturating_sub(start_cost))
}

fn reached(
    flood: &Flood<OpenBoard<'_>>,
    start: Pose,
    at: Offset,
) -> impl Iterator<Item = (Pose, u128)> {
    let (model, odd) = (flood.grid.model, flood.grid.has_odd_poses(at));
    let may_stand =
        move |pose: Pose| model.allowed_last.contains(pose) || (at, pose) == (Offset::ZERO, start);
    let poses = Pose::all().filter(move |&pose| pose.is_odd() == odd && may_stand(pose));
    // Going backward, the die pays for the start's face and not for this one.
    poses.filter_map(move |pose| {
        let backward = flood.to_go(at, pose)?.cost;
        Some((
            pose,
            backward + u128::from(model.cost(pose)) - u128::from(model.cost(start)),
        ))
    })
}

fn cost(flood: &Flood<OpenBoard<'_>>, start: Pose, at: Offset) -> Option<u128> {
    let ends = reached(flood, start, at).filter(|&(pose, _)| flood.grid.model.ends.contains(pose));
    ends.map(|(_, cost)| cost).min()
}
