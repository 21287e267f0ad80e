//! Solving a puzzle, by the method that suits its size and its rules.

use super::game::{Flooded, Game, Guide, Guided, Played, Sweep};
use super::{Maze, Puzzle};
use crate::die::Offset;
use crate::search::{Algorithm, Budget, Cost, Limit, Limits, Outcome, Problem, Searcher, Stats};
use crate::solve::flood::{Patience, Wanted};
use crate::solve::optima::{Graph, Reach, Space};
use crate::solve::{DieSearch, Estimator, Found, Terrain, why_no_route};
use crate::{Answer, Heuristic, Method, Move, Optima, SolveError, Tally, Unfinished};

const WALLED_IN: &str = "the walls and the rules leave the die no way to the goal";

/// A plain maze as seen from its goal.
struct MazeTerrain<'a> {
    maze: &'a Maze,
    goal: Offset,
}

impl Terrain for MazeTerrain<'_> {
    #[inline]
    fn weight(&self, at: Offset) -> Option<u32> {
        self.maze.weight(self.goal + at)
    }

    fn lightest(&self) -> u32 {
        self.maze.lightest
    }

    fn heaviest(&self) -> u32 {
        self.maze.heaviest
    }
}

impl<'a> Puzzle<'a> {
    /// An optimal route, within the default limits. See [`Puzzle::solve_within`].
    ///
    /// # Errors
    /// No route exists, or the search would need more than the default memory.
    pub fn solve(&self) -> Result<Answer, SolveError> {
        self.solve_within(&Limits::default())
    }

    /// An optimal route. A small maze whose rolls all cost the same is searched breadth first, and
    /// any other by A*. If the heuristic proves weak, a maze without stops, tour or paint is
    /// flooded instead, all of a cell's poses at once.
    ///
    /// # Errors
    /// No route exists, or the search met a limit.
    pub fn solve_within(&self, limits: &Limits) -> Result<Answer, SolveError> {
        if self.is_small() && self.model.has_one_fee() && limits.are_loose() {
            let budget = Budget::new(limits);
            let game = Game::new(self);
            let played = game.play(self, &self.opening)?;
            if let Some(sweep) = Sweep::new(&game, played.state) {
                let stats = Stats {
                    elapsed: budget.spent().elapsed,
                    ..sweep.stats()
                };
                let moves = sweep.moves().ok_or_else(|| self.no_route(Some(stats)))?;
                let cost = moves.len() as u128 * u128::from(self.model.cost(self.model.start));
                return Ok(self.answer(&game, played, &moves, cost, true, stats));
            }
        }
        let mut budget = Budget::new(limits);
        match self.search_with(
            Algorithm::AStar,
            self.own_heuristic(),
            self.patience(),
            limits,
        ) {
            Err(SolveError::Unfinished(stop)) if stop.limit() == Limit::Observer => {
                budget.spend(stop.stats().unwrap_or_default());
                self.flood(&stop, &mut budget)
            }
            result => result,
        }
    }

    fn patience(&self) -> Patience {
        let distances = self
            .goals
            .iter()
            .map(|&goal| (goal - self.start).distance());
        match distances.min() {
            Some(distance) if !self.aims.track_progress() => {
                Patience::new(self.maze.region().area() as u64, distance)
            }
            _ => Patience::ENDLESS,
        }
    }

    /// Takes over from a search that ended in `given_up`.
    fn flood(&self, given_up: &Unfinished, budget: &mut Budget) -> Result<Answer, SolveError> {
        let game = self.game(budget)?;
        let played = game.play(self, &self.opening)?;
        let mut flooded = Flooded::new(&game, played.state, Wanted::Routes);
        if let Err(limit) = flooded.settle(budget) {
            let stop = self.unfinished(limit, self.bound_for(&game, played, flooded.least_cost()));
            let lower_bound = stop.lower_bound().max(given_up.lower_bound());
            let upper_bound = stop.upper_bound().min(given_up.upper_bound());
            return Err(stop
                .between(lower_bound, upper_bound)
                .after(budget.spent())
                .into());
        }
        let (moves, cost) = flooded
            .route()
            .ok_or_else(|| self.no_route(Some(budget.spent())))?;
        Ok(self.answer(&game, played, &moves, cost, true, budget.spent()))
    }

    /// No route's sum is better than `bound`.
    fn unfinished(&self, limit: Limit, bound: u128) -> Unfinished {
        match self.model.ceiling {
            Some(_) => Unfinished::new(limit).between(None, Some(bound)),
            None => Unfinished::new(limit).between(Some(bound), None),
        }
    }

    fn is_small(&self) -> bool {
        self.maze.rows * self.maze.cols <= Sweep::MAX_CELLS
    }

    /// A small level is searched sooner than a form is derived.
    pub(super) fn own_heuristic(&self) -> Heuristic {
        let is_quick = self.is_small() && !self.is_plain() && !self.aims.track_progress();
        if is_quick {
            Heuristic::Thirds
        } else {
            Heuristic::ClosedForm
        }
    }

    /// A route by any algorithm. `heuristic` matters to greedy search and A* only. The maze counts
    /// toward the limit on memory.
    ///
    /// # Errors
    /// No route exists, or the search met a limit.
    pub fn search(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        limits: &Limits,
    ) -> Result<Answer, SolveError> {
        self.search_with(algorithm, heuristic, Patience::ENDLESS, limits)
    }

    fn search_with(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        patience: Patience,
        limits: &Limits,
    ) -> Result<Answer, SolveError> {
        let heuristic = if algorithm.uses_heuristic() {
            heuristic
        } else {
            Heuristic::Zero
        };
        let mut budget = Budget::new(limits);
        if self.is_plain() && self.opening.is_empty() {
            budget.reserve(self.maze.weights.bytes())?;
            let die_search = self.die_search(heuristic)?;
            let dead_end = match die_search
                .estimator
                .estimate(die_search.start, self.model.start)
            {
                Some(_) => WALLED_IN,
                None => why_no_route(&self.model, -die_search.start),
            };
            return Ok(die_search
                .solve(algorithm, patience, &budget.left(), dead_end)?
                .into_answer(self.rules.die, self.to()));
        }
        let (game, guide) = self.prepare(heuristic, &mut budget)?;
        match self.search_in::<u64>(&game, &guide, algorithm, patience, &budget) {
            Err(SolveError::Unfinished(stop)) if stop.limit() == Limit::Overflow => {
                self.search_in::<u128>(&game, &guide, algorithm, patience, &budget)
            }
            result => result,
        }
    }

    fn game(&self, budget: &mut Budget) -> Result<Game<'a>, SolveError> {
        let floor_bytes = self.maze.rows * self.maze.cols;
        budget.reserve(self.maze.weights.bytes() + floor_bytes)?;
        Ok(Game::new(self))
    }

    pub(super) fn prepare(
        &self,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<(Game<'a>, Guide<'_>), SolveError> {
        let game = self.game(budget)?;
        let guide = Guide::new(self, &game, heuristic)?;
        budget.reserve(guide.bytes())?;
        Ok((game, guide))
    }

    fn search_in<C: Cost>(
        &self,
        game: &Game<'_>,
        guide: &Guide<'_>,
        algorithm: Algorithm,
        patience: Patience,
        budget: &Budget,
    ) -> Result<Answer, SolveError> {
        let played = game.play(self, &self.opening)?;
        let problem = Guided::<C>::new(game, guide, played.state);
        let observer = patience.observing(&problem);
        let report = Searcher::new().run_observed(&problem, algorithm, &budget.left(), observer);
        match report.outcome {
            Outcome::Found(found) => Ok(self.answer(
                game,
                played,
                &found.actions,
                found.cost.into(),
                found.optimal,
                report.stats,
            )),
            Outcome::Exhausted => Err(self.no_route(Some(report.stats))),
            Outcome::LimitReached(limit) => {
                let cost = report
                    .lower_bound
                    .max(problem.heuristic(&played.state).unwrap_or(C::ZERO));
                let bound = self.bound_for(game, played, cost.into());
                Err(self.unfinished(limit, bound).after(report.stats).into())
            }
        }
    }

    /// The sum of a route that goes on from `played` at `cost`.
    fn bound_for(&self, game: &Game<'_>, played: Played, cost: u128) -> u128 {
        // The length matters only when maximizing, and all routes are then equally long.
        let rolls = if self.aims.tour {
            u64::from(game.tour_rolls())
        } else {
            (self.offset(self.to()) - self.start).distance()
        };
        played.sum + game.fees_for(cost, rolls.saturating_sub(self.opening.len() as u64))
    }

    /// The whole route: the opening, and then `moves`, which cost `cost`.
    fn answer(
        &self,
        game: &Game<'_>,
        played: Played,
        moves: &[Move],
        cost: u128,
        optimal: bool,
        stats: Stats,
    ) -> Answer {
        let end = moves
            .iter()
            .fold(game.floor.offset(played.state.cell), |at, &roll| {
                at + Offset::of(roll)
            });
        let mut route = self.opening.clone();
        route.push(moves, 1);
        let sum = played.sum + game.fees_for(cost, moves.len() as u64);
        Found {
            sum,
            route,
            method: Method::Search,
            optimal,
            stats: Some(stats),
        }
        .into_answer(self.rules.die, self.cell(end))
    }

    pub(super) fn no_route(&self, stats: Option<Stats>) -> SolveError {
        let reason = match self.goals[..] {
            _ if !self.opening.is_empty() => "these moves lead to a dead end",
            [goal] if !self.model.may_end_after(goal - self.start) => {
                why_no_route(&self.model, goal - self.start)
            }
            _ if self.aims.track_progress() => {
                "the walls and the rules leave the die no way to finish the level"
            }
            _ => WALLED_IN,
        };
        SolveError::no_route(reason, stats)
    }

    /// What `heuristic` says at the start: no route has a smaller sum, or when maximizing a larger
    /// one.
    ///
    /// # Errors
    /// The heuristic can tell that no route exists.
    pub fn bound(&self, heuristic: Heuristic) -> Result<u128, SolveError> {
        if self.is_plain() && self.opening.is_empty() {
            let die_search = self.die_search(heuristic)?;
            return die_search.bound().ok_or_else(|| {
                SolveError::no_route(why_no_route(&self.model, -die_search.start), None)
            });
        }
        let (game, guide) = self.prepare(heuristic, &mut Budget::of_job())?;
        let played = game.play(self, &self.opening)?;
        let cost = Guided::new(&game, &guide, played.state)
            .estimate(&played.state)
            .ok_or_else(|| self.no_route(None))?;
        Ok(self.bound_for(&game, played, cost))
    }

    /// Counts or lists the optimal routes. See [`Tally`].
    ///
    /// # Errors
    /// No route exists, or the work met a limit.
    pub fn optima(&self, tally: &Tally, limits: &Limits) -> Result<Optima, SolveError> {
        let mut budget = Budget::new(limits);
        let game = self.game(&mut budget)?;
        let start = game.play(self, &self.opening)?.state;
        let mut take = || {
            if !game.tracks_progress() {
                let mut flooded = Flooded::new(&game, start, Wanted::Rolls);
                flooded.settle(&mut budget)?;
                return tally.take_if_any(&flooded, &mut budget);
            }
            let guide = Guide::new(self, &game, self.own_heuristic())?;
            budget.reserve(guide.bytes())?;
            let graph = Graph::new(
                &Guided::new(&game, &guide, start),
                Reach::OptimalRoutes,
                &mut budget,
            )?;
            tally.take_if_any(&graph, &mut budget)
        };
        match take() {
            Ok(Some(optima)) => Ok(optima.after(&self.opening)),
            Ok(None) => Err(self.no_route(Some(budget.spent()))),
            Err(limit) => Err(Unfinished::new(limit).after(budget.spent()).into()),
        }
    }

    /// A plain maze needs no floor, so a short route in a large one is found without a look at the
    /// rest.
    fn die_search(
        &self,
        heuristic: Heuristic,
    ) -> Result<DieSearch<'_, MazeTerrain<'_>>, SolveError> {
        let goal = self.offset(self.to());
        let board = self.board().shifted(-goal);
        let estimator = Estimator::new(
            heuristic,
            &self.model,
            self.forms(),
            goal - self.start,
            board,
            &Limits::default(),
        )?;
        Ok(DieSearch {
            model: &self.model,
            terrain: MazeTerrain {
                maze: self.maze,
                goal,
            },
            estimator,
            board,
            start: self.start - goal,
        })
    }
}
