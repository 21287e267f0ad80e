//! Queries on a bounded board, for when the form's own route would leave it.
//!
//! A wall form minds the edges near both ends, so its cost is a closer lower bound, and any of its
//! cheapest routes that fits the board is optimal. Wall forms of growing reach are tried until one
//! has such a route, or until searching the whole board would be less work.

use super::die_space::{DieSpace, OpenTerrain};
use super::estimate::Estimator;
use super::flood::{Flooded, OpenBoard, Wanted};
use super::form::{Form, Shape};
use super::{FloodCutover, Found, Method, SolveError, Unfinished, driver};
use crate::die::{CostModel, Offset, Region};
use crate::search::{Budget, Limit, Stats};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, PoisonError};

/// How far from an edge each wall form in turn minds it.
pub(crate) const REACHES: [i64; 4] = [4, 8, 16, 32];

/// Searching a cell of the board takes about as long as deriving this many classes of a form.
const CLASSES_EACH_CELL: u128 = 2;

/// A board with more cells than this is searched whole only if the caller set a state limit.
const LARGE_AREA: u128 = 1 << 24;

/// When the kept wall forms pass this, they are dropped, and derived again if they are needed.
const MAX_KEPT_BYTES: usize = 8 << 20;

const SHUT_IN: &str = "the board's edges leave no way to the goal under these rules";

/// A wall form, and the work that it took.
struct WallForm {
    form: Form,
    stats: Stats,
}

/// The wall forms derived so far, by shape and by whether their end poses are odd. Few shapes serve
/// many queries.
#[derive(Default)]
pub(super) struct WallForms(Mutex<FxHashMap<(Shape, bool), Arc<WallForm>>>);

impl WallForms {
    fn get(
        &self,
        model: &CostModel,
        shape: Shape,
        odd: bool,
        budget: &mut Budget,
    ) -> Result<Arc<WallForm>, Limit> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(form) = kept().get(&(shape, odd)) {
            return Ok(Arc::clone(form));
        }
        let derived = Arc::new(budget.step(|budget| {
            let form = Form::derive(model, shape, odd, budget);
            form.map(|form| WallForm {
                form,
                stats: budget.spent(),
            })
        })?);
        if self.bytes() > MAX_KEPT_BYTES.min(budget.limits.bytes / 4) {
            kept().clear();
        }
        kept().insert((shape, odd), Arc::clone(&derived));
        Ok(derived)
    }

    pub(super) fn bytes(&self) -> usize {
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.values().map(|kept| kept.form.bytes()).sum()
    }
}

/// One query. Offsets are measured from the goal, and costs leave out the start cell.
pub(super) struct BoardSearch<'a> {
    pub(super) model: &'a CostModel,
    /// For the plane, or for a strip that holds the board.
    pub(super) form: &'a Form,
    pub(super) wall_forms: &'a WallForms,
    pub(super) board: Region,
    pub(super) start: Offset,
}

impl BoardSearch<'_> {
    /// The wall forms that are less work than the board, by growing reach.
    fn shapes(&self) -> impl Iterator<Item = Shape> {
        let shapes = REACHES
            .into_iter()
            .map(|reach| Shape::near_ends(self.board, self.start, reach));
        shapes.filter(|shape| {
            shape.has_edges()
                && (shape.class_count() as u128) < self.board.area() * CLASSES_EACH_CELL
        })
    }

    fn wall_form(&self, shape: Shape, budget: &mut Budget) -> Result<Arc<WallForm>, Limit> {
        let odd = self.model.start.is_odd() != self.start.is_odd();
        self.wall_forms.get(self.model, shape, odd, budget)
    }

    /// Whether a form shows that no route costs less than `cost`. That is far quicker than finding
    /// one.
    pub(super) fn rules_out_less(&self, cost: u128, budget: &mut Budget) -> Result<bool, Limit> {
        let (start, pose) = (self.start, self.model.start);
        if self.form.cost(start, pose) == Some(cost) {
            return Ok(true);
        }
        for shape in self.shapes() {
            match self.wall_form(shape, budget) {
                Ok(wall_form)
                    if wall_form.form.least_cost(start, pose, self.board) == Some(cost) =>
                {
                    return Ok(true);
                }
                Ok(_) => {}
                Err(Limit::Size) => break,
                Err(limit) => return Err(limit),
            }
        }
        Ok(false)
    }

    /// `least_cost` is the form's cost from the start.
    pub(super) fn solve(
        &self,
        mut least_cost: u128,
        budget: &mut Budget,
    ) -> Result<Found, SolveError> {
        let BoardSearch {
            model,
            board,
            start,
            ..
        } = *self;
        // Kept forms count again here, so that an answer's counters do not depend on earlier
        // queries.
        let mut stats = Stats::default();
        for shape in self.shapes() {
            let wall_form = match self.wall_form(shape, budget) {
                Ok(wall_form) => wall_form,
                Err(Limit::Size) => break,
                Err(limit) => return Err(self.unfinished(limit, least_cost, budget.spent())),
            };
            stats = stats.then(wall_form.stats);
            let mut routes = wall_form
                .form
                .pumped_routes(start, model.start, board)
                .peekable();
            let cost = routes
                .peek()
                .ok_or_else(|| SolveError::no_route(SHUT_IN, Some(stats)))?
                .cost;
            if let Some(pumped) =
                routes.find(|pumped| pumped.stays_in(model, board.shifted(-start)))
            {
                return Ok(
                    Found::exact(self.sum(cost), pumped.route(), Method::Search).after(stats)
                );
            }
            least_cost = least_cost.max(cost);
        }
        self.search_whole_board(least_cost, stats, budget)
    }

    fn sum(&self, cost: u128) -> u128 {
        self.model.sum(cost, self.start.distance())
    }

    fn unfinished(&self, limit: Limit, least_cost: u128, stats: Stats) -> SolveError {
        Unfinished::new(limit)
            .between(Some(self.sum(least_cost)), None)
            .after(stats)
            .into()
    }

    fn search_whole_board(
        &self,
        least_cost: u128,
        before: Stats,
        budget: &mut Budget,
    ) -> Result<Found, SolveError> {
        let BoardSearch {
            model,
            form,
            board,
            start,
            ..
        } = *self;
        let cutover = match board.area() {
            area @ ..=LARGE_AREA => FloodCutover::new(area as u64, [start.distance()]),
            _ if budget.limits.states.is_some() => FloodCutover::NEVER,
            _ => return Err(self.unfinished(Limit::States, least_cost, before)),
        };
        let estimator = Estimator::Form(form);
        let space = DieSpace::new(model, OpenTerrain, &estimator, board, start);
        let flood = |budget: &mut Budget| {
            Flooded::new(
                &space,
                OpenBoard::toward_goal(model, board, start),
                Wanted::Routes,
            )
            .into_route(budget)
        };
        let (result, stats) = budget.step(|budget| {
            let result = (space.check_distance(budget))
                .and_then(|()| driver::solve(&space, cutover, flood, SHUT_IN, budget));
            (result, before.then(budget.spent()))
        });
        match result {
            Ok(found) => Ok(found.after(stats)),
            Err(SolveError::Unfinished(stop)) => {
                let lower_bound = stop.lower_bound().max(Some(self.sum(least_cost)));
                Err(stop.between(lower_bound, None).after(stats).into())
            }
            Err(_) => Err(SolveError::no_route(SHUT_IN, Some(stats))),
        }
    }
}
