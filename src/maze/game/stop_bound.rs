//! The least cost by way of a level's stops to its nearest goal, as if nothing were in the way.
//!
//! The rest of a route costs more in some poses on a stop than in others. A bound that ignored
//! this would be a little low everywhere, and A* would visit every state that ties. So the way to
//! a stop gets a form of its own, in which each end pose costs what it adds to the rest.

use super::Game;

use crate::Heuristic;
use crate::die::{Heading, Offset, Pose, PoseSet, Region};
use crate::maze::{Puzzle, StopOrder};
use crate::search::{Budget, Limit, Progress};
use crate::solve::Estimator;
use crate::solve::form::{Form, Shape};

/// With more goals than this, finding the nearest costs more than it saves.
const MAX_GUIDING_GOALS: usize = 64;
/// A maze with no more cells than this is searched sooner than its stops get forms.
const SMALL_AREA: u128 = 128;
const MAX_FORMS: usize = 256;
/// More stops in any order make too many sets of them to look at each pose.
const MAX_POSED_STOPS_IN_ANY_ORDER: usize = 8;
/// What an end pose may add in a form. Less than the truth is still a lower bound.
const MAX_END_COST: u64 = 1 << 40;

/// A stop or a goal.
struct Waypoint {
    at: Offset,
    /// Its place among the estimators.
    estimator: usize,
}

/// What comes after a stop.
#[derive(Clone, Copy)]
struct Onward {
    /// In the best pose.
    cost: u64,
    /// The form that leads to the stop and adds what the pose costs beyond that, if there is one.
    form: Option<u8>,
}

/// What tells one stop's form from another's.
#[derive(PartialEq)]
struct FormKey {
    heading: Option<Heading>,
    costs: Vec<(Pose, u64)>,
}

pub(super) struct StopBound<'a> {
    estimators: Vec<Estimator<'a>>,
    forms: Vec<(FormKey, Form)>,
    start: Offset,
    goals: Vec<Waypoint>,
    stops: Vec<Waypoint>,
    in_any_order: bool,
    /// In listed order there is an entry for each stop, the last first. In any order there is one
    /// for each set of stops that are still due, and for each stop that was made last.
    onward: Vec<Onward>,
}

impl<'a> StopBound<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle<'_>,
        game: &Game<'_>,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let (mut estimators, mut kinds) = (Vec::new(), Vec::new());
        let mut waypoint = |at: Offset, is_stop: bool| {
            let travel = at - puzzle.start;
            let kind = (is_stop, at.is_odd(), heading(game, travel));
            if !kinds.contains(&kind) {
                let forms = if is_stop {
                    puzzle.forms_to_stops()
                } else {
                    puzzle.forms()
                };
                estimators.push(Estimator::new(
                    heuristic,
                    forms.model(),
                    forms,
                    travel,
                    Region::PLANE,
                    budget,
                )?);
                kinds.push(kind);
            }
            Ok(Waypoint {
                at,
                estimator: kinds.iter().position(|&known| known == kind).unwrap_or(0),
            })
        };
        let goals = puzzle
            .goals
            .iter()
            .filter(|_| puzzle.goals.len() <= MAX_GUIDING_GOALS);
        let mut bound = StopBound {
            goals: goals
                .map(|&goal| waypoint(goal, false))
                .collect::<Result<_, Limit>>()?,
            stops: game
                .stops
                .iter()
                .map(|stop| waypoint(game.move_table.offset(stop.cell), true))
                .collect::<Result<_, Limit>>()?,
            estimators,
            forms: Vec::new(),
            start: puzzle.start,
            in_any_order: game.stop_order == StopOrder::Any,
            onward: Vec::new(),
        };
        let wants_forms = heuristic == Heuristic::ClosedForm
            && !game.is_weighted
            && game.maze.region().area() > SMALL_AREA;
        bound.work_out_onward(game, wants_forms, budget)?;
        let forms: usize = bound.forms.iter().map(|(_, form)| form.bytes()).sum();
        budget.reserve(size_of_val(&bound.onward[..]) + forms)?;
        Ok(bound)
    }

    fn work_out_onward(
        &mut self,
        game: &Game<'_>,
        wants_forms: bool,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let count = self.stops.len();
        if !self.in_any_order {
            return (0..count)
                .rev()
                .try_for_each(|stop| self.add_onward(game, stop, stop + 1, wants_forms, budget));
        }
        let (all, is_posed) = (
            usize::from(game.all_stops()),
            count <= MAX_POSED_STOPS_IN_ANY_ORDER,
        );
        let between = |from: &Waypoint, to: &Waypoint| {
            let costs = self
                .poses_on(from.at, PoseSet::ALL)
                .filter_map(|pose| self.leg(from.at, pose, to));
            costs.min().unwrap_or(0)
        };
        let legs: Vec<Vec<u64>> = self
            .stops
            .iter()
            .map(|from| self.stops.iter().map(|to| between(from, to)).collect())
            .collect();
        // This is Held and Karp's table.
        for (due, stop) in (0..=all).flat_map(|due| (0..count).map(move |stop| (due, stop))) {
            if due == 0 || (is_posed && due >> stop & 1 == 0) {
                self.add_onward(game, stop, all ^ due, wants_forms, budget)?;
                continue;
            }
            let by =
                |next: usize| legs[stop][next] + self.onward[(due ^ 1 << next) * count + next].cost;
            let cost = places(due).map(by).min().unwrap_or(0);
            self.onward.push(Onward { cost, form: None });
        }
        Ok(())
    }

    /// Works out the next entry, for a die on `stop` that has `made` these stops.
    fn add_onward(
        &mut self,
        game: &Game<'_>,
        stop: usize,
        made: usize,
        wants_form: bool,
        budget: &Budget,
    ) -> Result<(), Limit> {
        budget.check_now_and_then(Progress::new(
            "measuring the legs",
            self.onward.len() as u64,
            "legs",
        ))?;
        let at = self.stops[stop].at;
        let poses = self.poses_on(at, game.stops[stop].poses);
        let mut costs: Vec<(Pose, u64)> = poses
            .filter_map(|pose| Some((pose, self.cost(at, pose, made)?)))
            .collect();
        // Zero is a safe bound where no pose leads on.
        let cost = costs.iter().map(|&(_, cost)| cost).min().unwrap_or(0);
        costs
            .iter_mut()
            .for_each(|(_, own)| *own = MAX_END_COST.min(*own - cost));
        let ends = FormKey {
            heading: heading(game, at - self.start),
            costs,
        };
        let mut form = self.forms.iter().position(|(known, _)| *known == ends);
        if form.is_none() && wants_form && self.forms.len() < MAX_FORMS {
            let shape = Shape {
                heading: ends.heading,
                ..Shape::PLANE
            };
            let derived =
                Form::ending_at_costs(&game.model, shape, &ends.costs, &mut budget.aside())?;
            form = Some(self.forms.len());
            self.forms.push((ends, derived));
        }
        self.onward.push(Onward {
            cost,
            form: form.map(|form| form as u8),
        });
        Ok(())
    }

    /// Those of `poses` that can occur on `at`.
    fn poses_on(&self, at: Offset, poses: PoseSet) -> impl Iterator<Item = Pose> + use<> {
        let is_odd = (at - self.start).is_odd();
        poses.iter().filter(move |pose| pose.is_odd() == is_odd)
    }

    /// The estimate from one cell of a maze to another, which is small enough for 64 bits.
    #[inline]
    fn leg(&self, at: Offset, pose: Pose, to: &Waypoint) -> Option<u64> {
        Some(self.estimators[to.estimator].estimate(at - to.at, pose)? as u64)
    }

    #[inline]
    fn by_way_of(
        &self,
        at: Offset,
        pose: Pose,
        stop: usize,
        entry: usize,
    ) -> Option<(u64, Offset)> {
        let (to, onward) = (&self.stops[stop], self.onward[entry]);
        let leg = match onward.form {
            Some(form) => self.forms[usize::from(form)].1.cost(at - to.at, pose)? as u64,
            None => self.leg(at, pose, to)?,
        };
        Some((leg + onward.cost, to.at))
    }

    /// The bound, and the stop or goal that it leads to first. `made` is a state's `stops`.
    #[inline]
    fn best_way(&self, at: Offset, pose: Pose, made: usize) -> Option<(u64, Offset)> {
        let count = self.stops.len();
        let due = if self.in_any_order {
            made ^ ((1 << count) - 1)
        } else {
            count - made
        };
        if due == 0 && self.goals.is_empty() {
            Some((0, at))
        } else if due == 0 {
            self.goals
                .iter()
                .filter_map(|goal| Some((self.leg(at, pose, goal)?, goal.at)))
                .min()
        } else if self.in_any_order {
            let by = |next: usize| self.by_way_of(at, pose, next, (due ^ 1 << next) * count + next);
            places(due).filter_map(by).min()
        } else {
            self.by_way_of(at, pose, made, due - 1)
        }
    }

    /// `None` means that the level cannot be finished.
    #[inline]
    pub(super) fn cost(&self, at: Offset, pose: Pose, made: usize) -> Option<u64> {
        Some(self.best_way(at, pose, made)?.0)
    }

    #[inline]
    pub(super) fn next_target(&self, at: Offset, pose: Pose, made: usize) -> Option<Offset> {
        match (&self.stops[..], &self.goals[..]) {
            ([], [goal]) => Some(goal.at),
            _ => Some(self.best_way(at, pose, made)?.1),
        }
    }
}

/// The one way that the die may head to make `travel`, under the monotone rule.
fn heading(game: &Game<'_>, travel: Offset) -> Option<Heading> {
    game.model.monotone.then(|| Heading::of(travel))
}

/// The places of the bits that are set, lowest first.
fn places(mut bits: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}
