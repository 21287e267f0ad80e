//! The least cost by way of a level's stops to its nearest goal, as if nothing were in the way.
//!
//! The rest of a route costs more in some poses on a stop than in others. A bound that ignored
//! this would be a little low everywhere, and A* would visit every state that ties. So the way to
//! a stop gets a form of its own, in which each end pose costs what it adds to the rest.

use super::rounds::LegEnd;
use super::stops::{StopCell, StopSet, members};
use super::{Game, LevelState};
use crate::Heuristic;
use crate::die::{Heading, Offset, Pose, PoseSet, Region};
use crate::maze::Puzzle;
use crate::search::{Budget, Limit, Progress};
use crate::solve::Estimator;
use crate::solve::form::{Form, Shape};

/// With more goals than this, finding the nearest costs more than it saves.
const MAX_GUIDING_GOALS: usize = 64;
/// A maze with no more cells than this is searched sooner than its stops get forms.
const SMALL_AREA: u128 = 128;
const MAX_FORMS: usize = 256;
/// What an end pose may add in a form. Less than the truth is still a lower bound.
const MAX_END_COST: u64 = 1 << 40;

/// How a level's loose stops are bounded.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LooseBound {
    /// Here, in place of listed ones.
    Chained,
    /// As a round, whose legs are estimated here.
    OpenRound,
    /// As a round, whose legs are measured on the level itself.
    MeasuredRound,
}

/// A stop or a goal.
struct Waypoint {
    at: Offset,
    /// Those that can occur on it, and make it.
    poses: PoseSet,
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
    /// The loose stops, for an open round.
    other_stops: Vec<Waypoint>,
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
        loose: LooseBound,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let (mut estimators, mut kinds) = (Vec::new(), Vec::new());
        let mut waypoint = |at: Offset, poses: Option<PoseSet>| {
            let (travel, is_stop) = (at - puzzle.start, poses.is_some());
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
                poses: poses.unwrap_or(PoseSet::ALL),
                estimator: kinds.iter().position(|&known| known == kind).unwrap_or(0),
            })
        };
        let goals = puzzle
            .goals
            .iter()
            .filter(|_| puzzle.goals.len() <= MAX_GUIDING_GOALS);
        let goals = goals
            .map(|&goal| waypoint(goal, None))
            .collect::<Result<_, Limit>>()?;
        let (chained, others): (&[StopCell], &[StopCell]) = match loose {
            LooseBound::Chained => (&game.loose_stops.cells, &[]),
            LooseBound::OpenRound => (&game.stops, &game.loose_stops.cells),
            LooseBound::MeasuredRound => (&game.stops, &[]),
        };
        let mut waypoints = |stops: &[StopCell]| {
            let of_stop = |stop: &StopCell| {
                waypoint(
                    game.move_table.offset(stop.cell),
                    Some(game.poses_on(stop.cell, stop.poses)),
                )
            };
            stops.iter().map(of_stop).collect::<Result<_, Limit>>()
        };
        let mut bound = StopBound {
            goals,
            stops: waypoints(chained)?,
            other_stops: waypoints(others)?,
            estimators,
            forms: Vec::new(),
            start: puzzle.start,
            in_any_order: loose == LooseBound::Chained,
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
            return (0..count).rev().try_for_each(|stop| {
                self.add_onward(
                    game,
                    stop,
                    (count - 1 - stop) as StopSet,
                    wants_forms,
                    budget,
                )
            });
        }
        // This is Held and Karp's table.
        for (due, stop) in (0..1 << count).flat_map(|due| (0..count).map(move |stop| (due, stop))) {
            match due >> stop & 1 {
                0 => self.add_onward(game, stop, due, wants_forms, budget)?,
                _ => self.onward.push(Onward {
                    cost: 0,
                    form: None,
                }),
            }
        }
        Ok(())
    }

    /// Works out the next entry, for a die on `stop` with these stops still `due`.
    fn add_onward(
        &mut self,
        game: &Game<'_>,
        stop: usize,
        due: StopSet,
        wants_form: bool,
        budget: &Budget,
    ) -> Result<(), Limit> {
        budget.check_now_and_then(Progress::new(
            "measuring the legs",
            self.onward.len() as u64,
            "legs",
        ))?;
        let Waypoint { at, poses, .. } = self.stops[stop];
        let mut costs: Vec<(Pose, u64)> = poses
            .iter()
            .filter_map(|pose| Some((pose, self.best_way(at, pose, due)?.0)))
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

    /// The bound, and the stop or goal that it leads to first. In listed order, `due` is how many stops are.
    #[inline]
    fn best_way(&self, at: Offset, pose: Pose, due: StopSet) -> Option<(u64, Offset)> {
        let count = self.stops.len();
        if due == 0 && self.goals.is_empty() {
            Some((0, at))
        } else if due == 0 {
            let by = |goal: &Waypoint| Some((self.leg(at, pose, goal)?, goal.at));
            self.goals.iter().filter_map(by).min()
        } else if self.in_any_order {
            let by = |next: usize| {
                self.by_way_of(at, pose, next, (due ^ 1 << next) as usize * count + next)
            };
            members(due).filter_map(by).min()
        } else {
            self.by_way_of(at, pose, count - due as usize, due as usize - 1)
        }
    }

    #[inline]
    fn way_from(&self, game: &Game<'_>, state: &LevelState) -> Option<(u64, Offset)> {
        let due = match self.in_any_order {
            true => game.loose_stops_due(state),
            false => (self.stops.len() - usize::from(state.stops)) as StopSet,
        };
        self.best_way(game.move_table.offset(state.cell), state.pose, due)
    }

    /// `None` means that the level cannot be finished.
    #[inline]
    pub(super) fn cost(&self, game: &Game<'_>, state: &LevelState) -> Option<u64> {
        Some(self.way_from(game, state)?.0)
    }

    #[inline]
    pub(super) fn next_target(&self, game: &Game<'_>, state: &LevelState) -> Option<Offset> {
        match (&self.stops[..], &self.goals[..]) {
            ([], [goal]) => Some(goal.at),
            _ => Some(self.way_from(game, state)?.1),
        }
    }

    /// The cost of one leg of a round.
    #[inline]
    pub(super) fn open_leg(&self, at: Offset, pose: Pose, end: LegEnd) -> Option<u64> {
        match end {
            LegEnd::LooseStop(stop) => self.leg(at, pose, &self.other_stops[stop]),
            LegEnd::Goal => Some(self.best_way(at, pose, 0)?.0),
        }
    }
}

/// The one way that the die may head to make `travel`, under the monotone rule.
fn heading(game: &Game<'_>, travel: Offset) -> Option<Heading> {
    game.model.monotone.then(|| Heading::of(travel))
}
