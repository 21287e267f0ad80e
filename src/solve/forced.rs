//! A plain search on an open board: a textbook algorithm that the caller chooses, for teaching and
//! comparison.

use super::die_space::{DieSpace, OpenTerrain};
use super::driver;
use super::{Answer, Estimator, Found, Heuristic, Query, SolveError, Solver, why_no_route};
use crate::Cell;
use crate::die::{Offset, Region};
use crate::route::Walker;
use crate::search::{Algorithm, Budget};

/// How far a fenced search may stray from an optimal route's rectangle.
const FENCE_MARGIN: i64 = 8;

impl Solver {
    /// Finds a route by plain search instead of by table or form. `heuristic` matters to greedy
    /// search and A* only.
    ///
    /// On an endless board, depth-first and greedy search, and any search with a face that costs
    /// nothing, could wander for ever. They are kept within 8 cells of the rectangle around an
    /// optimal route.
    ///
    /// ```
    /// use diepath::{Heuristic, Rules, Solver, search::Algorithm};
    ///
    /// let solver = Solver::new(&Rules::default())?;
    /// let answer = solver.search((1, 1).into(), (7, 7).into(), Algorithm::AStar, Heuristic::Manhattan)?;
    /// assert_eq!(answer.sum(), 42);
    /// assert!(answer.stats().is_some_and(|stats| stats.visited() > 12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A cell is off the board, no route exists, or the search met its limit.
    pub fn search(
        &self,
        from: Cell,
        to: Cell,
        algorithm: Algorithm,
        heuristic: Heuristic,
    ) -> Result<Answer, SolveError> {
        self.search_on(
            Query::new(from, to),
            algorithm,
            heuristic,
            &mut self.budget(),
        )
    }

    pub(crate) fn search_on(
        &self,
        query: Query,
        algorithm: Algorithm,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<Answer, SolveError> {
        self.search_by(
            query,
            algorithm,
            heuristic,
            budget,
            |space, dead_end, budget| driver::search(&space, algorithm, dead_end, budget),
        )
        .map(|answer| answer.found_by(algorithm, heuristic))
    }

    /// Lays out the space for a plain search, which `run` then makes.
    pub(super) fn search_by(
        &self,
        query: Query,
        algorithm: Algorithm,
        heuristic: Heuristic,
        budget: &mut Budget,
        run: impl FnOnce(DieSpace<'_, OpenTerrain>, &str, &mut Budget) -> Result<Found, SolveError>,
    ) -> Result<Answer, SolveError> {
        let (from, to) = (query.from(), query.to());
        let (model, travel) = (&self.model, self.travel(from, to)?);
        // No search can exhaust an endless board, but the form knows at once if there is no route.
        let relaxed = if self.table.is_some() {
            self.sum(from, to)?
        } else {
            model.sum(self.relaxed(travel, to, budget)?.1, travel.distance())
        };
        let board = self.rules.board_from(to);
        let heuristic = heuristic.for_algorithm(algorithm);
        let estimator = Estimator::new(heuristic, model, &self.forms, travel, board, budget)?;
        let wanders = matches!(algorithm, Algorithm::DepthFirst | Algorithm::Greedy)
            || model.face_costs().contains(&0);
        let endless = board.area() > u128::from(u32::MAX);
        let board = if wanders && endless {
            self.fence(from, to, budget)?
        } else {
            board
        };
        let space = DieSpace::new(model, OpenTerrain, &estimator, board, -travel);
        let dead_end = why_no_route(model, travel);
        match space
            .check_distance(budget)
            .and_then(|()| run(space, dead_end, budget))
        {
            Err(SolveError::Unfinished(stop)) => {
                let (lower_bound, upper_bound) = match model.ceiling {
                    Some(_) => (None, Some(relaxed)),
                    None => (stop.lower_bound().max(Some(relaxed)), None),
                };
                Err(self.with_monotone_bound(stop.between(lower_bound, upper_bound).into(), travel))
            }
            result => Ok(result?.into_answer(self.start_die, to)),
        }
    }

    fn fence(&self, from: Cell, to: Cell, budget: &Budget) -> Result<Region, SolveError> {
        let best = self.route_on(from, to, &mut budget.aside())?;
        let extent = Walker::extent(&self.model, &best.route);
        let from_goal: Offset = self.rules.travel(to, from);
        Ok(extent
            .shifted(from_goal)
            .grown(FENCE_MARGIN)
            .within(self.rules.board_from(to)))
    }
}
