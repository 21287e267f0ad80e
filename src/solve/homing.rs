//! A* that ends early: as soon as the form's route from a state just taken fits the board.
//!
//! The form's cost is a lower bound, and that route pays exactly it. So the search stays near the walls that matter,
//! however far the target is. Here a walk's *weight* counts the price of every pose on it, the first too, which makes
//! it the same from either end.

use super::form::{Form, Working};
use crate::die::{CostModel, Offset, Pose, PoseSet, Region};
use crate::route::Walker;
use crate::search::{Algorithm, Limits, Outcome, Problem, Searcher, Stats};
use crate::{Move, Route};

/// Offsets are measured from the target.
pub(super) struct Homing<'a> {
    pub(super) model: &'a CostModel,
    pub(super) form: &'a Form,
    pub(super) room: Region,
    pub(super) origin: Offset,
    /// The poses that the die may be put down in at `origin`.
    pub(super) poses: PoseSet,
}

pub(super) enum Homed {
    Found { weight: u128, route: Route },
    NoRoute,
    Stopped { least_weight: u128 },
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    PutDown(Pose),
    Roll(Move),
}

/// The die's place and pose, or `None` before it is put down.
type State = Option<(Offset, Pose)>;

/// One of the form's optimal routes from `at` that stays inside `room`.
pub(super) fn fitting(model: &CostModel, form: &Form, room: Region, at: Offset, pose: Pose) -> Option<Working> {
    form.workings(at, pose).find(|working| {
        Walker::new(model, pose).along(&working.route()).is_some_and(|walker| room.shifted(-at).holds(walker.extent))
    })
}

impl Homing<'_> {
    fn finish(&self, state: &State) -> Option<Working> {
        state.and_then(|(at, pose)| fitting(self.model, self.form, self.room, at, pose))
    }

    pub(super) fn run(&self, limits: &Limits) -> (Homed, Stats) {
        let report = Searcher::new().run(self, Algorithm::AStar, limits);
        let homed = match report.outcome {
            Outcome::Found(found) => {
                let last = found.actions.iter().fold(None, |state, &step| self.result(&state, step));
                let rest = self.finish(&last).expect("a goal is a state with a route that fits");
                let rolls = found
                    .actions
                    .iter()
                    .filter_map(|step| if let Step::Roll(roll) = step { Some(*roll) } else { None });
                let mut route: Route = rolls.collect();
                route.append(&rest.route());
                Homed::Found { weight: found.cost + rest.cost, route }
            }
            Outcome::Exhausted => Homed::NoRoute,
            Outcome::LimitReached(_) => Homed::Stopped { least_weight: report.lower_bound },
        };
        (homed, report.stats)
    }
}

impl Problem for Homing<'_> {
    type State = State;
    type Action = Step;
    type Cost = u128;

    fn start(&self) -> State {
        None
    }

    fn actions(&self, state: &State, offer: impl FnMut(Step)) {
        let Some((at, pose)) = *state else { return self.poses.iter().map(Step::PutDown).for_each(offer) };
        let legal = |&roll: &Move| self.model.step(pose, roll).is_some() && self.room.contains(at + Offset::of(roll));
        let mut rolls = Move::ALL;
        // Among ties the newest state is taken first, so the roll that leads farthest from the walls goes last.
        rolls.sort_by_key(|&roll| self.room.clearance(at + Offset::of(roll)));
        rolls.into_iter().filter(legal).map(Step::Roll).for_each(offer);
    }

    fn result(&self, state: &State, step: Step) -> State {
        match step {
            Step::PutDown(pose) => Some((self.origin, pose)),
            Step::Roll(roll) => state.map(|(at, pose)| (at + Offset::of(roll), pose.rolled(roll))),
        }
    }

    fn cost(&self, _: &State, _: Step, next: &State) -> u128 {
        next.map_or(0, |(_, pose)| self.model.price(pose).into())
    }

    fn is_goal(&self, state: &State) -> bool {
        self.finish(state).is_some()
    }

    fn heuristic(&self, state: &State) -> Option<u128> {
        state.map_or(Some(0), |(at, pose)| self.form.cost(at, pose))
    }
}
