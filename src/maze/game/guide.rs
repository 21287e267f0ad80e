//! A lower bound on the cost to go in a level: the largest of those for its stops and goals, its
//! tour and its paint.

use super::paint::{PaintBound, places};
use super::tour::TourCheck;
use super::{Game, State};
use crate::Heuristic;
use crate::die::{Offset, Pose, Region};
use crate::maze::{Puzzle, StopOrder};
use crate::search::Limit;
use crate::solve::Estimator;

/// With more goals than this, finding the nearest costs more than it saves.
const MAX_GUIDING_GOALS: usize = 64;

pub(in crate::maze) struct Guide<'a> {
    /// For targets on even cells, and on odd ones.
    estimators: [Estimator<'a>; 2],
    /// The estimators know nothing of weights. No roll costs less than its estimate times this.
    scale: u32,
    cheapest_roll: u64,
    /// A tour never rolls back, so any three of its rolls in a row show three different faces.
    thirds: Estimator<'a>,
    start: Offset,
    goals: &'a [Offset],
    stops: Vec<Offset>,
    /// The least cost from a stop onward. In listed order there is an entry for each stop; in any
    /// order, one for each stop and each set of stops that are then still due.
    onward: Vec<u64>,
    tour: Option<TourCheck>,
    paint: Option<PaintBound>,
}

impl<'a> Guide<'a> {
    pub(in crate::maze) fn new(
        puzzle: &'a Puzzle<'_>,
        game: &Game<'_>,
        heuristic: Heuristic,
    ) -> Result<Guide<'a>, Limit> {
        let model = puzzle.leg_model();
        let stops: Vec<Offset> = game
            .stops
            .iter()
            .map(|stop| game.floor.offset(stop.cell))
            .collect();
        let goals = if puzzle.goals.len() > MAX_GUIDING_GOALS {
            &[]
        } else {
            &puzzle.goals[..]
        };
        let estimator = |odd: bool| {
            let target = goals
                .iter()
                .chain(&stops)
                .find(|target| target.is_odd() == odd);
            let heuristic = match heuristic {
                _ if target.is_none() => Heuristic::Zero,
                // A form needs the die's pose, and under the monotone rule one heading.
                Heuristic::ClosedForm if model.monotone || !game.minds_pose => Heuristic::Thirds,
                heuristic => heuristic,
            };
            let travel = *target.unwrap_or(&puzzle.start) - puzzle.start;
            Estimator::new(
                heuristic,
                &model,
                puzzle.forms(),
                travel,
                Region::PLANE,
                &Default::default(),
            )
        };
        let is_informed = heuristic != Heuristic::Zero;
        let (rows, cols) = (game.frame.height() as usize, game.frame.width() as usize);
        let mut guide = Guide {
            estimators: [estimator(false)?, estimator(true)?],
            scale: match game.ceiling {
                _ if !game.is_weighted => 1,
                Some(_) => game.maze.heaviest,
                None => game.maze.lightest,
            },
            cheapest_roll: model.face_costs().first().copied().unwrap_or(0),
            thirds: Estimator::thirds(&model),
            start: puzzle.start,
            goals,
            stops,
            onward: Vec::new(),
            tour: (is_informed && game.to_tour != 0).then(|| TourCheck::new(game)),
            paint: (is_informed && game.has_paint).then(|| PaintBound::new(rows, cols)),
        };
        guide.onward = if game.stop_order == StopOrder::Any {
            guide.onward_in_any_order()
        } else {
            guide.onward_as_listed()
        };
        Ok(guide)
    }

    pub(in crate::maze) fn bytes(&self) -> usize {
        size_of_val(&self.onward[..])
    }

    /// A maze is small enough for this to fit.
    #[inline]
    fn leg(&self, at: Offset, pose: Pose, target: Offset) -> Option<u64> {
        let cost = self.estimators[usize::from(target.is_odd())].estimate(at - target, pose)?;
        Some(cost as u64)
    }

    #[inline]
    fn last_leg(&self, at: Offset, pose: Pose) -> Option<u64> {
        if self.goals.is_empty() {
            Some(0)
        } else {
            self.goals
                .iter()
                .filter_map(|&goal| self.leg(at, pose, goal))
                .min()
        }
    }

    /// The least that `cost` comes to in any pose that can occur on `at`. Zero is a safe bound if
    /// there is none.
    fn in_any_pose(&self, at: Offset, cost: impl Fn(Pose) -> Option<u64>) -> u64 {
        Pose::all()
            .filter(|pose| pose.is_odd() == (at - self.start).is_odd())
            .filter_map(cost)
            .min()
            .unwrap_or(0)
    }

    fn between(&self, at: Offset, target: Offset) -> u64 {
        self.in_any_pose(at, |pose| self.leg(at, pose, target))
    }

    fn finish_from(&self, at: Offset) -> u64 {
        self.in_any_pose(at, |pose| self.last_leg(at, pose))
    }

    fn onward_as_listed(&self) -> Vec<u64> {
        let mut onward = Vec::from_iter(self.stops.last().map(|&last| self.finish_from(last)));
        for pair in self.stops.windows(2).rev() {
            onward.push(self.between(pair[0], pair[1]) + onward[onward.len() - 1]);
        }
        onward.reverse();
        onward
    }

    /// Held and Karp's table.
    fn onward_in_any_order(&self) -> Vec<u64> {
        let count = self.stops.len();
        let from = |&at: &Offset| {
            self.stops
                .iter()
                .map(|&target| self.between(at, target))
                .collect()
        };
        let legs: Vec<Vec<u64>> = self.stops.iter().map(from).collect();
        let mut onward: Vec<u64> = self
            .stops
            .iter()
            .map(|&stop| self.finish_from(stop))
            .collect();
        for due in 1..1usize << count {
            for legs in &legs {
                let by = |next: usize| legs[next] + onward[(due ^ 1 << next) * count + next];
                onward.push(places(due as u128).map(by).min().unwrap_or(0));
            }
        }
        onward
    }

    #[inline]
    fn by_way_of_stops(&self, game: &Game<'_>, state: &State) -> Option<u64> {
        let (at, made) = (game.floor.offset(state.cell), usize::from(state.stops));
        let by = |stop: usize, entry: usize| {
            Some(self.leg(at, state.pose, self.stops[stop])? + self.onward[entry])
        };
        if state.stops == game.all_stops() {
            self.last_leg(at, state.pose)
        } else if game.stop_order == StopOrder::Any {
            let due = made ^ usize::from(game.all_stops());
            places(due as u128)
                .filter_map(|next| by(next, (due ^ 1 << next) * self.stops.len() + next))
                .min()
        } else {
            by(made, made)
        }
    }

    /// `None` means that the level cannot be finished from `state`.
    #[inline]
    pub(super) fn estimate(&self, game: &Game<'_>, state: &State) -> Option<u128> {
        let mut cost: u64 = 0;
        if let Some(tour) = &self.tour {
            let rolls = tour.rolls(game.place(state.cell), state.toured)?;
            cost = self
                .thirds
                .estimate(Offset::new(rolls.into(), 0), state.pose)? as u64;
        }
        if let Some(paint) = &self.paint {
            let rolls = paint.rolls(game.place(state.cell), state.paint.floor());
            cost = cost.max(u64::from(rolls) * self.cheapest_roll);
        }
        cost = cost.max(self.by_way_of_stops(game, state)?);
        Some(u128::from(cost) * u128::from(self.scale))
    }
}
