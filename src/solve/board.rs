//! Bounded boards, when the form's own route would leave the board.
//!
//! The form's cost is a lower bound, and every route that fits gives an upper one. Searches of growing reach tighten
//! the two until they meet: from the start, from the goal, with forms that know the far end's walls, and last over the
//! whole board.

use super::die_search::{DieSearch, OpenTerrain};
use super::estimate::Estimator;
use super::form::{Form, Forms};
use super::local_search::{LocalOutcome, LocalSearch};
use super::{Found, Method, SolveError};
use crate::Route;
use crate::die::{CostModel, Heading, Offset, PoseSet, Region};
use crate::search::{Algorithm, Limit, Limits, Stats};
use once_cell::unsync::OnceCell;

/// A board with no more cells than this is searched whole straight away.
const SMALL_AREA: u128 = 1024;

/// A board with more cells than this is searched whole only if the caller set a state limit.
const LARGE_AREA: u128 = 1 << 24;

/// Deriving a form with near walls is worth it only on a board with more cells than this.
const NEAR_WALL_AREA: u128 = 100 * SMALL_AREA;

/// The states that a local search may take, in each round.
const ROUNDS: [u64; 3] = [400, 6_000, 60_000];

const WALLED_IN: &str = "the board's walls leave no way to the goal under these rules";

/// The forms that only bounded boards need.
pub(super) struct BoardForms {
    /// For searching from the goal back to the start.
    backward: Forms,
    pub(super) monotone: Forms,
}

impl BoardForms {
    pub(super) fn new(model: &CostModel, board: Region) -> BoardForms {
        BoardForms {
            backward: Forms::new(CostModel { ends: PoseSet::only(model.start), ..model.clone() }, board),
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
    pub(super) board: Region,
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
}

/// The end of the route that a local search sets out from.
#[derive(Clone, Copy)]
enum Side {
    Start,
    Goal,
}

/// The walls that a local search's form knows of.
#[derive(Clone, Copy)]
enum Walls {
    /// A strip's, if any.
    Strip,
    /// Those near the far end too, so that the search has only its own end's to deal with.
    NearTarget,
}

impl BoardSearch<'_> {
    /// `lower` is the form's cost from the start.
    pub(super) fn solve(&self, lower: u128) -> Result<Found, SolveError> {
        let monotone =
            self.more_forms.monotone.get(self.model.start, -self.start, || self.board).map_err(SolveError::at_limit)?;
        let best =
            monotone.pumped_routes(self.start, self.model.start).next().map(|pumped| (pumped.cost, pumped.route()));
        let mut bounds = Bounds { lower, best, spent: Stats::default() };
        self.search_locally(&mut bounds)?;
        match &bounds.best {
            Some((cost, route)) if *cost == bounds.lower && bounds.spent.visited == 0 => {
                Ok(Found::exact(self.sum(*cost), route.clone(), Method::Form))
            }
            Some((cost, route)) if *cost == bounds.lower => {
                Ok(Found::exact(self.sum(*cost), route.clone(), Method::Search).after(bounds.spent))
            }
            _ => self.search_whole_board(&bounds),
        }
    }

    fn sum(&self, cost: u128) -> u128 {
        self.model.sum(cost, self.start.distance())
    }

    fn search_locally(&self, bounds: &mut Bounds) -> Result<(), SolveError> {
        let area = self.board.area();
        // Backward, the start would have to be rolled into.
        let reversible = self.model.allowed.contains(self.model.start);
        let sides: &[Side] = if reversible { &[Side::Start, Side::Goal] } else { &[Side::Start] };
        let walls: &[Walls] = if area > NEAR_WALL_AREA { &[Walls::Strip, Walls::NearTarget] } else { &[Walls::Strip] };
        let wall_forms: [OnceCell<Option<Form>>; 2] = Default::default();
        // A local search costs more for each state, so it is worth only a fraction of the whole board's states.
        for states in ROUNDS.into_iter().filter(|&states| area > SMALL_AREA && area > states.into()) {
            for (&walls, &side) in walls.iter().flat_map(|walls| sides.iter().map(move |side| (walls, side))) {
                if bounds.have_met() {
                    return Ok(());
                }
                let local_search = self.local_search(side).map_err(SolveError::at_limit)?;
                let form = match walls {
                    Walls::Strip => Some(local_search.form),
                    Walls::NearTarget => wall_forms[side as usize]
                        .get_or_init(|| local_search.form.with_near_walls(self.model, local_search.board))
                        .as_ref(),
                };
                if let Some(form) = form {
                    self.tighten(&LocalSearch { form, ..local_search }, side, states, bounds)?;
                }
            }
        }
        Ok(())
    }

    fn local_search(&self, side: Side) -> Result<LocalSearch<'_>, Limit> {
        let BoardSearch { model, form, board, start, .. } = *self;
        Ok(match side {
            Side::Start => LocalSearch { model, form, board, origin: start, poses: PoseSet::only(model.start) },
            Side::Goal => {
                let board = board.shifted(-start);
                let form = self.more_forms.backward.ending_odd(model.start.is_odd(), Heading::of(start), || board)?;
                LocalSearch { model, form, board, origin: -start, poses: self.end_poses() }
            }
        })
    }

    /// A local search misses no route, so its bounds hold for the whole problem.
    fn tighten(
        &self,
        local_search: &LocalSearch<'_>,
        side: Side,
        states: u64,
        bounds: &mut Bounds,
    ) -> Result<(), SolveError> {
        let left = self.limits.after(bounds.spent);
        let out_of_time = left.time.is_some_and(|time| time.is_zero());
        let states = if out_of_time { 0 } else { states.min(left.states.unwrap_or(states)) };
        let (outcome, stats) = local_search.run(&left.max_states(states));
        bounds.spent = bounds.spent.then(stats);
        let cost_of = |weight: u128| weight.saturating_sub(self.model.cost(self.model.start).into());
        match outcome {
            LocalOutcome::Found { weight, route } => {
                let route = match side {
                    Side::Start => route,
                    Side::Goal => route.reversed(),
                };
                (bounds.lower, bounds.best) = (cost_of(weight), Some((cost_of(weight), route)));
            }
            LocalOutcome::Stopped { least_weight } => bounds.lower = bounds.lower.max(cost_of(least_weight)),
            LocalOutcome::NoRoute => return Err(SolveError::no_route(WALLED_IN, Some(bounds.spent))),
        }
        Ok(())
    }

    /// The poses that a roll onto the goal can end the route in.
    fn end_poses(&self) -> PoseSet {
        let odd = self.model.start.is_odd() != self.start.is_odd();
        self.model.ends.filter(|pose| self.model.allowed.contains(pose) && pose.is_odd() == odd)
    }

    fn search_whole_board(&self, bounds: &Bounds) -> Result<Found, SolveError> {
        let left = self.limits.after(bounds.spent);
        let result = if self.board.area() <= LARGE_AREA || left.states.is_some_and(|states| states > 0) {
            let die_search = DieSearch {
                model: self.model,
                terrain: OpenTerrain,
                estimator: Estimator::Form(self.form),
                board: self.board,
                start: self.start,
            };
            die_search.solve(Algorithm::AStar, &left, WALLED_IN)
        } else {
            Err(SolveError::at_limit(if left.time.is_some_and(|time| time.is_zero()) {
                Limit::Time
            } else {
                Limit::States
            }))
        };
        let stats =
            bounds.spent.then(result.as_ref().map_or_else(SolveError::stats, |found| found.stats).unwrap_or_default());
        match result {
            Ok(answer) => Ok(answer.after(stats)),
            Err(SolveError::Unfinished(stop)) => {
                let lower_bound = stop.lower_bound().max(Some(self.sum(bounds.lower)));
                let upper_bound = bounds.best.as_ref().map(|&(cost, _)| self.sum(cost));
                let route = bounds.best.as_ref().map(|(_, route)| route.clone());
                Err(stop.between(lower_bound, upper_bound).with_route(route).after(stats).into())
            }
            Err(_) => Err(SolveError::no_route(WALLED_IN, Some(stats))),
        }
    }
}
