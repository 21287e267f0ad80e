//! Bounded boards, when the form's own route would leave the board.
//!
//! The form's cost is a lower bound, and every route that fits gives an upper one. Searches of growing reach tighten
//! the two until they meet: near the start, near the goal, near both, and last over the whole board.

use super::answer::{Answer, Method, Progress, SolveError};
use super::flood::Flood;
use super::form::{Form, Forms, Seed};
use super::guide::Guide;
use super::homing::{Homed, Homing};
use super::rolling::{Bare, Rolling};
use crate::Route;
use crate::die::{CostModel, Heading, Offset, PoseSet, Region};
use crate::search::{Algorithm, Limit, Limits, Stats};

/// A board with no more cells than this is searched whole straight away.
const SMALL_AREA: u128 = 1024;

/// A board with more cells than this is searched whole only if the caller set a state limit.
const LARGE_AREA: u128 = 1 << 24;

/// For each round: the states that a local search may take, and the radius of the window around the goal.
const ROUNDS: [(u64, i64); 3] = [(400, 10), (6_000, 20), (60_000, 40)];

/// How far from the walls a route should enter the goal's window, so that its pumps have room.
const CLEARANCE: i64 = 8;

const WALLED_IN: &str = "the board's walls leave no way to the goal under these rules";

/// The forms that only bounded boards need.
pub(super) struct BoardForms {
    /// For searching from the goal back to the start.
    backward: Forms,
    pub(super) monotone: Forms,
}

impl BoardForms {
    pub(super) fn new(model: &CostModel, room: Region) -> BoardForms {
        BoardForms {
            backward: Forms::new(CostModel { ends: PoseSet::only(model.start), ..model.clone() }, room),
            monotone: Forms::open(CostModel { monotone: true, ..model.clone() }),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.backward.bytes() + self.monotone.bytes()
    }
}

/// One query. Offsets are measured from the goal, and costs leave out the start cell.
pub(super) struct BoardSearch<'a> {
    pub(super) model: &'a CostModel,
    pub(super) form: &'a Form,
    pub(super) more_forms: &'a BoardForms,
    pub(super) room: Region,
    pub(super) start: Offset,
    pub(super) limits: Limits,
}

/// What is known so far.
struct Bounds {
    lower: u128,
    best: Option<(u128, Route)>,
    spent: Stats,
}

impl Bounds {
    fn have_met(&self) -> bool {
        self.best.as_ref().is_some_and(|(cost, _)| *cost == self.lower)
    }

    fn offer(&mut self, cost: u128, route: Route) {
        if self.best.as_ref().is_none_or(|(best, _)| cost < *best) {
            self.best = Some((cost, route));
        }
    }
}

impl BoardSearch<'_> {
    /// `lower` is the form's cost from the start.
    pub(super) fn solve(&self, lower: u128) -> Result<Answer, SolveError> {
        let monotone = self.more_forms.monotone.get(-self.start, || self.room).map_err(SolveError::at_limit)?;
        let best =
            monotone.workings(self.start, self.model.start).next().map(|working| (working.cost, working.route()));
        let mut bounds = Bounds { lower, best, spent: Stats::default() };
        let area = self.room.area();
        // A local search costs more for each state, so it is worth only a fraction of the whole board's states.
        for (states, radius) in ROUNDS.into_iter().filter(|&(states, _)| area > SMALL_AREA && area > states.into()) {
            if !bounds.have_met() {
                self.search_from_start(&mut bounds, states)?;
            }
            if !bounds.have_met() {
                self.search_from_goal(&mut bounds, states)?;
            }
            if !bounds.have_met() && area > 100 * SMALL_AREA {
                self.search_both_ends(&mut bounds, states, radius)?;
            }
        }
        match &bounds.best {
            Some((cost, route)) if *cost == bounds.lower && bounds.spent.visited == 0 => {
                Ok(Answer::exact(self.sum(*cost), route.clone(), Method::Form))
            }
            Some((cost, route)) if *cost == bounds.lower => {
                Ok(Answer::exact(self.sum(*cost), route.clone(), Method::Search).after(bounds.spent))
            }
            _ => self.search_whole_board(&bounds),
        }
    }

    fn sum(&self, cost: u128) -> u128 {
        self.model.sum(cost, self.start.distance())
    }

    fn forward<'a>(&'a self, form: &'a Form) -> Homing<'a> {
        Homing { model: self.model, form, room: self.room, origin: self.start, poses: PoseSet::only(self.model.start) }
    }

    fn run(&self, homing: &Homing<'_>, bounds: &mut Bounds, states: u64) -> Homed {
        let left = self.limits.after(bounds.spent);
        let out_of_time = left.time.is_some_and(|time| time.is_zero());
        let (homed, stats) =
            homing.run(&left.max_states(if out_of_time { 0 } else { states.min(left.states.unwrap_or(states)) }));
        bounds.spent = bounds.spent.then(stats);
        homed
    }

    fn cost_of(&self, weight: u128) -> u128 {
        weight.saturating_sub(self.model.price(self.model.start).into())
    }

    /// Runs a search that misses no route, so that its bounds hold for the whole problem.
    fn tighten(
        &self,
        homing: &Homing<'_>,
        bounds: &mut Bounds,
        states: u64,
        finish: impl Fn(Route, Seed) -> Route,
    ) -> Result<(), SolveError> {
        match self.run(homing, bounds, states) {
            Homed::Found { weight, route, seed } => {
                bounds.lower = self.cost_of(weight);
                bounds.offer(bounds.lower, finish(route, seed));
            }
            Homed::Stopped { least_weight } => bounds.lower = bounds.lower.max(self.cost_of(least_weight)),
            Homed::NoRoute => return Err(SolveError::no_route(WALLED_IN, Some(bounds.spent))),
        }
        Ok(())
    }

    fn search_from_start(&self, bounds: &mut Bounds, states: u64) -> Result<(), SolveError> {
        self.tighten(&self.forward(self.form), bounds, states, |route, _| route)
    }

    /// The poses that a roll onto the goal can end the route in.
    fn end_poses(&self) -> PoseSet {
        let odd = self.model.start.is_odd() != self.start.is_odd();
        self.model.ends.filter(|pose| self.model.allowed.contains(pose) && pose.is_odd() == odd)
    }

    fn search_from_goal(&self, bounds: &mut Bounds, states: u64) -> Result<(), SolveError> {
        // Backward, the start would have to be rolled into.
        if !self.model.allowed.contains(self.model.start) {
            return Ok(());
        }
        let room = self.room.shifted(-self.start);
        let form = self.more_forms.backward.ending_odd(self.model.start.is_odd(), Heading::of(self.start), || room);
        let form = form.map_err(SolveError::at_limit)?;
        let homing = Homing { model: self.model, form, room, origin: -self.start, poses: self.end_poses() };
        self.tighten(&homing, bounds, states, |route, _| route.reversed())
    }

    /// Every route enters a window around the goal for a last time, and from there on its least cost is known exactly.
    /// A form seeded with those costs knows the goal's walls, so a search from the start has only its own to deal with.
    fn search_both_ends(&self, bounds: &mut Bounds, states: u64, radius: i64) -> Result<(), SolveError> {
        let square = Region::point(Offset::ZERO).grown(radius);
        if square.contains(self.start) {
            return Ok(());
        }
        let window = square.within(self.room);
        let ends: Vec<_> = self.end_poses().iter().map(|pose| (pose, self.model.price(pose))).collect();
        let flood = Flood::new(self.model, window, &ends);
        let rim = window.cells().filter(|&at| square.clearance(at) == 0);
        let seeds_at = |at: Offset| {
            flood.reached(at).map(move |(pose, weight)| Seed { at, pose, cost: weight - self.model.price(pose) })
        };
        let mut seeds: Vec<Seed> = rim.flat_map(seeds_at).collect();
        seeds.sort_by_key(|seed| seed.cost);
        let finish = |mut route: Route, seed: Seed| {
            route.extend(flood.way_back(seed.at, seed.pose));
            route
        };
        let derive = |seeds: Vec<Seed>| Form::derive(self.model, self.form.shape, seeds).map_err(SolveError::at_limit);
        self.tighten(&self.forward(&derive(seeds.clone())?), bounds, states, finish)?;
        if !bounds.have_met() {
            // Ties may all have gone to routes that scrape a wall. One that keeps clear bounds the optimum from above.
            seeds.retain(|seed| self.room.clearance(seed.at) >= CLEARANCE);
            if let Homed::Found { weight, route, seed } = self.run(&self.forward(&derive(seeds)?), bounds, states) {
                bounds.offer(self.cost_of(weight), finish(route, seed));
            }
        }
        Ok(())
    }

    fn search_whole_board(&self, bounds: &Bounds) -> Result<Answer, SolveError> {
        let left = self.limits.after(bounds.spent);
        let result = if self.room.area() <= LARGE_AREA || left.states.is_some_and(|states| states > 0) {
            let rolling = Rolling {
                model: self.model,
                floor: Bare,
                guide: Guide::Form(self.form),
                room: self.room,
                start: self.start,
            };
            rolling.solve(Algorithm::AStar, &left, WALLED_IN)
        } else {
            Err(SolveError::at_limit(if left.time.is_some_and(|time| time.is_zero()) {
                Limit::Time
            } else {
                Limit::States
            }))
        };
        let stats =
            bounds.spent.then(result.as_ref().map_or_else(SolveError::stats, Answer::stats).unwrap_or_default());
        match result {
            Ok(answer) => Ok(answer.after(stats)),
            Err(SolveError::Unfinished(stop)) => {
                let lower_bound = stop.lower_bound().max(Some(self.sum(bounds.lower)));
                let upper_bound = bounds.best.as_ref().map(|&(cost, _)| self.sum(cost));
                Err(Progress { limit: stop.limit(), lower_bound, upper_bound, stats: Some(stats) }.into())
            }
            Err(_) => Err(SolveError::no_route(WALLED_IN, Some(stats))),
        }
    }
}
