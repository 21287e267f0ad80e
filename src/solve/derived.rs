//! Queries for any die but the standard one. A derived form answers them, with help where a board's
//! edges matter.

use super::board::BoardSearch;
use super::form::{Form, Forms, PumpedRoute};
use super::{Found, Method, SolveError, Solver};
use crate::Cell;
use crate::die::{CostModel, Offset, Region};
use crate::search::Budget;

impl Solver {
    /// The form for a query, and its cost there, which ignores any edges that the form does not
    /// have.
    #[inline]
    pub(crate) fn relaxed(
        &self,
        travel: Offset,
        to: Cell,
        budget: &Budget,
    ) -> Result<(&Form, u128), SolveError> {
        let board = self.rules.board_from(to);
        let form = self.forms.get(self.model.start, travel, board, budget)?;
        match form.cost(-travel, self.model.start) {
            Some(cost) => Ok((form, cost)),
            None => Err(SolveError::no_route(
                why_no_route(&self.model, travel),
                None,
            )),
        }
    }

    pub(super) fn derived_route(
        &self,
        travel: Offset,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Found, SolveError> {
        let model = &self.model;
        let (form, cost) = self.relaxed(travel, to, budget)?;
        if let Some(pumped) = self.fitting_route(form, travel, to) {
            let method = if form.shape.has_edges() {
                Method::Strip
            } else {
                Method::Form
            };
            return Ok(Found::exact(
                model.sum(cost, travel.distance()),
                pumped.route(),
                method,
            ));
        }
        self.board_search(form, travel, to)
            .solve(cost, budget)
            .map_err(|error| self.with_monotone_bound(error, travel))
    }

    pub(super) fn board_search<'a>(
        &'a self,
        form: &'a Form,
        travel: Offset,
        to: Cell,
    ) -> BoardSearch<'a> {
        BoardSearch {
            model: &self.model,
            form,
            wall_forms: &self.wall_forms,
            board: self.rules.board_from(to),
            start: -travel,
        }
    }

    /// One of the form's optimal routes that stays on the board.
    pub(crate) fn fitting_route(
        &self,
        form: &Form,
        travel: Offset,
        to: Cell,
    ) -> Option<PumpedRoute> {
        let board = self.rules.board_from(to);
        let mut routes = form.pumped_routes(-travel, self.model.start, board);
        routes
            .find(|pumped| self.always_fits || pumped.stays_in(&self.model, board.shifted(travel)))
    }

    /// Gives an unfinished query the best monotone route, which fits any board, as its other bound.
    pub(super) fn with_monotone_bound(&self, error: SolveError, travel: Offset) -> SolveError {
        let SolveError::Unfinished(stop) = error else {
            return error;
        };
        // The budget is spent, but a monotone form takes only a moment.
        let forms = Forms::open(CostModel {
            monotone: true,
            ..self.model.clone()
        });
        let form = forms
            .get(
                self.model.start,
                travel,
                Region::PLANE,
                &Budget::unwatched(),
            )
            .ok();
        let best = form.and_then(|form| {
            form.pumped_routes(-travel, self.model.start, Region::PLANE)
                .next()
        });
        let sum = best
            .as_ref()
            .map(|best| self.model.sum(best.cost, travel.distance()));
        let (lower_bound, upper_bound) = match self.model.ceiling {
            Some(_) => (sum, stop.upper_bound()),
            None => (stop.lower_bound(), sum),
        };
        stop.between(lower_bound, upper_bound)
            .with_route(best.map(|best| best.route()))
            .into()
    }
}

/// The simplest reason why a form has no route.
#[cold]
pub(crate) fn why_no_route(model: &CostModel, travel: Offset) -> &'static str {
    let odd = model.start.is_odd() != travel.is_odd();
    let right_parity = model.ends.filter(|pose| pose.is_odd() == odd);
    if model.ends.is_empty() {
        "no pose of this die shows the end labels together"
    } else if right_parity.is_empty() {
        "parity rules it out: only 12 of the 24 poses can occur on a cell, and the end pose is not \
         among the target's"
    } else if right_parity
        .filter(|pose| model.allowed_last.contains(pose))
        .is_empty()
    {
        "every end pose has a forbidden label on top"
    } else if model.monotone {
        "no route that only rolls toward the target meets the end and never-top rules"
    } else {
        "under these rules the die cannot reach the target in a pose that it may end in"
    }
}
