//! A* that ends early: as soon as the form's route from a state just taken fits the board.
//!
//! The form's cost is a lower bound, and that route pays exactly it. So the search stays near the walls that matter,
//! however far the target is. Here a walk's *weight* counts the cost of every pose on it, the first too, which makes
//! it the same from either end.

use super::form::{Form, PumpedRoute};
use crate::die::{CostModel, Offset, Pose, PoseSet, Region};
use crate::route::Walker;
use crate::search::{Algorithm, Limits, Outcome, Problem, Searcher, Stats};
use crate::{Move, Route};

/// Offsets are measured from the target.
pub(super) struct LocalSearch<'a> {
    pub(super) model: &'a CostModel,
    pub(super) form: &'a Form,
    pub(super) board: Region,
    pub(super) origin: Offset,
    /// The poses that the die may be put down in at `origin`.
    pub(super) poses: PoseSet,
}

pub(super) enum LocalOutcome {
    Found { weight: u128, route: Route },
    NoRoute,
    Stopped { least_weight: u128 },
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    PutDown(Pose),
    Roll(Move),
}

/// The die's place and pose, or `None` before it is put down.
type State = Option<(Offset, Pose)>;

/// One of the form's optimal routes from `at` that stays inside `board`.
pub(super) fn fitting(model: &CostModel, form: &Form, board: Region, at: Offset, pose: Pose) -> Option<PumpedRoute> {
    form.pumped_routes(at, pose).find(|pumped| {
        Walker::new(model, pose).along(&pumped.route()).is_some_and(|walker| board.shifted(-at).holds(walker.extent))
    })
}

impl LocalSearch<'_> {
    fn finish(&self, state: &State) -> Option<PumpedRoute> {
        state.and_then(|(at, pose)| fitting(self.model, self.form, self.board, at, pose))
    }

    pub(super) fn run(&self, limits: &Limits) -> (LocalOutcome, Stats) {
        let report = Searcher::new().run(self, Algorithm::AStar, limits);
        let outcome = match report.outcome {
            Outcome::Found(found) => {
                let last = found.actions.iter().fold(None, |state, &action| self.result(&state, action));
                let rest = self.finish(&last).expect("a goal is a state with a route that fits");
                let rolls = found
                    .actions
                    .iter()
                    .filter_map(|action| if let Action::Roll(roll) = action { Some(*roll) } else { None });
                let mut route: Route = rolls.collect();
                route.append(&rest.route());
                LocalOutcome::Found { weight: found.cost + rest.cost, route }
            }
            Outcome::Exhausted => LocalOutcome::NoRoute,
            Outcome::LimitReached(_) => LocalOutcome::Stopped { least_weight: report.lower_bound },
        };
        (outcome, report.stats)
    }
}

impl Problem for LocalSearch<'_> {
    type State = State;
    type Action = Action;
    type Cost = u128;

    fn start(&self) -> State {
        None
    }

    fn actions(&self, state: &State, offer: impl FnMut(Action)) {
        let Some((at, pose)) = *state else { return self.poses.iter().map(Action::PutDown).for_each(offer) };
        let legal = |&roll: &Move| self.model.step(pose, roll).is_some() && self.board.contains(at + Offset::of(roll));
        let mut rolls = Move::ALL;
        // Among ties the newest state is taken first, so the roll that leads farthest from the walls goes last.
        rolls.sort_by_key(|&roll| self.board.clearance(at + Offset::of(roll)));
        rolls.into_iter().filter(legal).map(Action::Roll).for_each(offer);
    }

    fn result(&self, state: &State, action: Action) -> State {
        match action {
            Action::PutDown(pose) => Some((self.origin, pose)),
            Action::Roll(roll) => state.map(|(at, pose)| (at + Offset::of(roll), pose.rolled(roll))),
        }
    }

    fn cost(&self, _: &State, _: Action, next: &State) -> u128 {
        next.map_or(0, |(_, pose)| self.model.cost(pose).into())
    }

    fn is_goal(&self, state: &State) -> bool {
        self.finish(state).is_some()
    }

    fn heuristic(&self, state: &State) -> Option<u128> {
        state.map_or(Some(0), |(at, pose)| self.form.cost(at, pose))
    }
}
