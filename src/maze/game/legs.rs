//! Solving a level with stops by floods. A *leg* is the part of a route between two stops, and each
//! gets a flood in turn.
//!
//! A *leg* leads to the next of the listed stops, or after them to the goal. All that a leg needs
//! to know of the later ones is their cost in each pose on its stop. So the legs are flooded last
//! to first for those costs, and then followed first to last. A flood that there was no room to
//! keep is made again.

use super::{Game, LevelSpace};
use crate::Move;
use crate::die::{CostModel, Offset, Pose, PoseSet, Region};
use crate::search::{Budget, Limit, Progress};
use crate::solve::conclusion::{Conclusion, Way};
use crate::solve::flood::{Flood, Flooded, Grid, Wanted, room_for};
use crate::solve::optima::CostMap;
use crate::solve::space::{BoardSpace, Space};
use std::ops::RangeInclusive;

/// A stop, and how much more the rest of the level costs in each pose than in the best.
#[derive(Clone, Copy)]
struct Junction {
    cell: u32,
    /// Those in which the stop is made and the level can be finished.
    poses: PoseSet,
    /// By half the pose's index, since only even poses or only odd ones occur on a cell.
    extra_costs: [u128; Pose::COUNT / 2],
}

/// A level's floor, as a grid whose routes end on a stop, or else on the goal.
#[derive(Clone, Copy)]
pub(in crate::maze) struct Leg<'a> {
    game: &'a Game<'a>,
    stop: Option<Junction>,
}

impl<'a> Leg<'a> {
    pub(super) fn to_goal(game: &'a Game<'a>) -> Leg<'a> {
        Leg { game, stop: None }
    }

    #[inline(always)]
    fn ends(&self, cell: u32) -> PoseSet {
        match &self.stop {
            Some(stop) if stop.cell == cell => stop.poses,
            None if self.game.move_table.is_goal(cell) => self.game.model.ends,
            _ => PoseSet::NONE,
        }
    }

    /// The junction at the stop with this `number`, which this leg begins on, and the leg's flood
    /// if that was needed.
    fn junction(
        self,
        number: usize,
        budget: &mut Budget,
    ) -> Result<(Junction, Option<Flood<Self>>), Limit> {
        let (game, stop) = (self.game, &self.game.stops[number]);
        let at = game.move_table.offset(stop.cell);
        let mut flood = None;
        let mut junction = Junction {
            cell: stop.cell,
            poses: PoseSet::NONE,
            extra_costs: Default::default(),
        };
        for pose in stop
            .poses
            .iter()
            .filter(|pose| pose.is_odd() == self.has_odd_poses(at))
        {
            let cost = if self.stop.is_none() && game.may_end(stop.cell, pose, false) {
                Some(0)
            } else if game.model.may_roll_on(pose) {
                let flood = flood.get_or_insert_with(|| Flood::new(self, Wanted::Routes));
                flood.settle(at, pose, budget)?;
                flood.rolling_on(at, pose).map(|to_go| to_go.cost)
            } else {
                None
            };
            if let Some(cost) = cost {
                junction.poses = junction.poses.with(pose);
                junction.extra_costs[pose.index() / 2] = cost;
            }
        }
        let least = junction
            .poses
            .iter()
            .map(|pose| junction.extra_costs[pose.index() / 2])
            .min();
        junction.extra_costs = junction
            .extra_costs
            .map(|cost| cost.saturating_sub(least.unwrap_or(0)));
        Ok((junction, flood))
    }
}

impl Grid for Leg<'_> {
    fn model(&self) -> &CostModel {
        &self.game.model
    }

    fn region(&self) -> Region {
        self.game.maze.region()
    }

    #[inline]
    fn has_odd_poses(&self, at: Offset) -> bool {
        self.game.has_odd_corner != at.is_odd()
    }

    #[inline]
    fn weight(&self, at: Offset) -> u32 {
        self.game.weight_at(at)
    }

    fn weights(&self) -> RangeInclusive<u32> {
        let maze = self.game.maze;
        if self.game.is_weighted {
            maze.lightest..=maze.heaviest
        } else {
            1..=1
        }
    }

    #[inline(always)]
    fn entering(&self, at: Offset, roll: Move) -> PoseSet {
        let Game {
            move_table, model, ..
        } = self.game;
        let cell = move_table.number(at);
        move_table
            .entering(cell, roll)
            .and(model.worth_entering(self.ends(cell)))
    }

    fn goals(&self) -> impl Iterator<Item = Offset> {
        let move_table = &self.game.move_table;
        let goals = self
            .stop
            .is_none()
            .then(|| move_table.goals())
            .into_iter()
            .flatten();
        goals.chain(self.stop.map(|stop| move_table.offset(stop.cell)))
    }

    fn end_cost(&self, at: Offset, pose: Pose) -> Option<u128> {
        let is_end = self.ends(self.game.move_table.number(at)).contains(pose);
        is_end.then(|| {
            self.stop
                .as_ref()
                .map_or(0, |stop| stop.extra_costs[pose.index() / 2])
        })
    }

    fn dearest_end(&self) -> u128 {
        self.stop
            .iter()
            .flat_map(|stop| stop.extra_costs)
            .max()
            .unwrap_or(0)
    }
}

impl<'a> LevelSpace<'a> {
    pub(in crate::maze) fn cost_map(
        &self,
        best_sum: Option<u128>,
        budget: &mut Budget,
    ) -> Result<CostMap<'_, Self, Leg<'a>>, Limit> {
        let grid = self.game.has_fixed_rules().then(|| Leg::to_goal(self.game));
        CostMap::new(self, grid, best_sum, budget)
    }

    /// The distance of each leg that a flood would cover. `None` if no flood can solve the level.
    pub(in crate::maze) fn leg_distances(&self) -> Option<impl Iterator<Item = u64>> {
        let (game, start) = (self.game, self.start());
        let has_legs = game.loose_stops.is_empty() && (game.stops.is_empty() || !game.is_strict);
        let due = (has_legs && game.has_few_states()).then(|| &game.stops[start.stops.into()..])?;
        let mut from = self.stance(&start).at;
        Some(due.iter().map(move |stop| {
            let to = game.move_table.offset(stop.cell);
            (to - std::mem::replace(&mut from, to)).distance()
        }))
    }

    /// An optimal route from a start that is no end, and that the die may roll on from.
    pub(in crate::maze) fn flood(&self, budget: &mut Budget) -> Conclusion {
        if self.game.stops.is_empty() {
            return Flooded::new(self, Leg::to_goal(self.game), Wanted::Routes).into_route(budget);
        }
        match self.flood_legs(budget) {
            Ok(way) => way.map_or(Conclusion::NoRoute, Conclusion::Optimal),
            Err(limit) => limit.into(),
        }
    }

    fn flood_legs(&self, budget: &mut Budget) -> Result<Option<Way>, Limit> {
        let (game, mut state) = (self.game, self.start());
        let due = usize::from(state.stops)..game.stops.len();
        budget.reserve(due.len() * size_of::<(Leg<'_>, Option<Flood<Leg<'_>>>)>())?;
        let mut room = room_for(game.maze.region().area() as u64).min(budget.limits.bytes / 4);
        let progress = |done: usize| {
            Progress::new("flooding the legs", done as u64, "floods").of(2 * due.len() as u64 + 1)
        };
        // By how many stops are still due.
        let (mut legs, mut floods) = (vec![Leg::to_goal(game)], Vec::new());
        for (done, number) in due.clone().rev().enumerate() {
            let (junction, flood) =
                progress(done).covering(|| legs[done].junction(number, budget))?;
            let kept = flood.filter(|flood| flood.bytes() <= room);
            let bytes = kept.as_ref().map_or(0, Flood::bytes);
            (room, budget.limits.bytes) = (room - bytes, budget.limits.bytes - bytes);
            floods.push(kept);
            legs.push(Leg {
                game,
                stop: Some(junction),
            });
        }
        let mut way = Way {
            moves: Vec::new(),
            cost: 0,
        };
        while !game.is_end(&state) {
            let left = game.stops.len() - usize::from(state.stops);
            let kept = floods.get_mut(left).and_then(Option::take);
            let mut flood = kept.unwrap_or_else(|| Flood::new(legs[left], Wanted::Routes));
            let at = self.stance(&state).at;
            progress(2 * due.len() - left).covering(|| flood.settle(at, state.pose, budget))?;
            let Some(leg) = flood.route(at, state.pose) else {
                return Ok(None);
            };
            for &roll in &leg.moves {
                state = game
                    .roll(&state, roll)
                    .unwrap_or_else(|_| unreachable!("a flood makes only legal rolls"));
                way.cost += u128::from(game.cost_on(state.cell, state.pose));
            }
            way.moves.extend(leg.moves);
            budget.hold(way.moves.capacity())?;
        }
        Ok(Some(way))
    }
}
