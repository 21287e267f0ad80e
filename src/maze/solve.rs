//! Solving a puzzle, by the method that suits its size and its rules.

use super::Puzzle;
use super::game::{Game, LevelSpace, Sweep};
use crate::die::Offset;
use crate::search::{Algorithm, Budget, Limit, Limits, Stats};
use crate::solve::driver;
use crate::solve::space::BoardSpace;
use crate::solve::{FloodCutover, Found, why_no_route};
use crate::{Answer, Heuristic, Method, Route, SolveError};

/// Every state of so few cells is visited sooner than a form is derived.
const TINY_AREA: usize = 256;

const WALLED_IN: &str = "the obstacles and the rules leave the die no way to the goal";

impl Puzzle<'_> {
    /// An optimal route, within the default limits. See [`Puzzle::solve_within`].
    ///
    /// # Errors
    /// No route exists, or the search would need more than the default memory.
    pub fn solve(&self) -> Result<Answer, SolveError> {
        self.solve_within(&Limits::default())
    }

    /// An optimal route. A small maze whose rolls all cost the same is searched breadth first, and
    /// any other by A*. If the heuristic proves weak, the maze is flooded instead, all
    /// of a cell's poses at once. That takes listed stops or none, and no tour, paint, tiles,
    /// `finish` or `any-start`.
    ///
    /// # Errors
    /// No route exists, or the search met a limit.
    pub fn solve_within(&self, limits: &Limits) -> Result<Answer, SolveError> {
        self.solve_on(&mut Budget::new(limits))
    }

    pub(crate) fn solve_on(&self, budget: &mut Budget) -> Result<Answer, SolveError> {
        let result = self.solve_afresh(budget);
        match &result {
            Ok(answer) => _ = self.optimum.set(Some(answer.sum)),
            Err(SolveError::NoRoute(_)) => _ = self.optimum.set(None),
            Err(_) => {}
        }
        result
    }

    fn solve_afresh(&self, budget: &mut Budget) -> Result<Answer, SolveError> {
        if self.is_small()
            && self.model.has_one_fee()
            && self.has_fixed_rules()
            && budget.limits.are_loose()
            && let Some(result) = self.sweep(budget).transpose()
        {
            return result;
        }
        let (heuristic, area) = (self.own_heuristic(), self.maze.region().area() as u64);
        let from_start = |&goal: &Offset| (goal - self.start).distance();
        let nearest_goal = self.goals.iter().map(from_start).min();
        let found = if self.is_just_terrain() {
            let flood = |budget: &mut Budget| {
                let game = Game::for_search(self, budget)?;
                Ok(LevelSpace::new(self, &game, Heuristic::Zero, budget)?.flood(budget))
            };
            let estimator = self.estimator(heuristic, budget)?;
            let space = self.terrain(&estimator);
            budget.reserve(self.maze.weights.bytes())?;
            driver::solve(
                &space,
                FloodCutover::new(area, nearest_goal),
                |budget| flood(budget).unwrap_or_else(|limit: Limit| limit.into()),
                self.dead_end_in(&space),
                budget,
            )
        } else {
            let game = Game::for_search(self, budget)?;
            let space = LevelSpace::new(self, &game, heuristic, budget)?;
            let cutover = space.leg_distances().map_or(FloodCutover::NEVER, |legs| {
                FloodCutover::new(area, legs.chain(nearest_goal))
            });
            let found = driver::solve(
                &space,
                cutover,
                |budget| space.flood(budget),
                self.dead_end(),
                budget,
            );
            return self.game_answer(&game, found, budget);
        };
        Ok(self.answer(found?))
    }

    /// `None` if the level is not one to sweep.
    fn sweep(&self, budget: &mut Budget) -> Result<Option<Answer>, SolveError> {
        let game = Game::for_search(self, budget)?;
        let played = game.play(&self.opening, budget)?;
        let Some(sweep) = Sweep::new(&game, played.state) else {
            return Ok(None);
        };
        let stats = Some(Stats {
            elapsed: budget.spent().elapsed,
            ..sweep.stats()
        });
        let moves = sweep
            .moves()
            .ok_or_else(|| SolveError::no_route(self.dead_end(), stats))?;
        let mut route = Route::new();
        route.push(&moves, 1);
        let sum = played.sum + moves.len() as u128 * u128::from(self.model.fee(self.model.start));
        Ok(Some(self.answer(Found {
            sum,
            route,
            method: Method::Search,
            optimal: true,
            stats,
        })))
    }

    fn is_small(&self) -> bool {
        self.maze.rows * self.maze.cols <= Sweep::MAX_CELLS
    }

    /// A form is not worth deriving for a tiny level. Nor is it for a small one where it says little: on a round
    /// trip, or where many cells demand a label.
    fn own_heuristic(&self) -> Heuristic {
        let is_round_trip = self.level_rules.must_move && self.goals.contains(&self.start);
        let cells = self.maze.region().cells();
        let demands = cells.filter(|&at| self.rules.matching.and(self.maze.number(at)).is_some());
        let says_little = || is_round_trip || 8 * demands.count() > self.maze.rows * self.maze.cols;
        let is_tiny = self.maze.rows * self.maze.cols <= TINY_AREA && !self.model.is_standard();
        if !self.has_tasks() && (is_tiny || self.is_small() && says_little()) {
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
        self.search_on(algorithm, heuristic, &mut Budget::new(limits))
    }

    pub(crate) fn search_on(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<Answer, SolveError> {
        let heuristic = heuristic.for_algorithm(algorithm);
        let answer = if self.is_just_terrain() {
            let estimator = self.estimator(heuristic, budget)?;
            let space = self.terrain(&estimator);
            budget.reserve(self.maze.weights.bytes())?;
            self.answer(driver::search(
                &space,
                algorithm,
                self.dead_end_in(&space),
                budget,
            )?)
        } else {
            let game = Game::for_search(self, budget)?;
            let mut space = LevelSpace::new(self, &game, heuristic, budget)?;
            if algorithm == Algorithm::Greedy && heuristic != Heuristic::Zero {
                space = space.for_greedy(self, budget)?;
            }
            let found = driver::search(&space, algorithm, self.dead_end(), budget);
            self.game_answer(&game, found, budget)?
        };
        Ok(answer.found_by(algorithm, heuristic))
    }

    pub(super) fn game_answer(
        &self,
        game: &Game<'_>,
        found: Result<Found, SolveError>,
        budget: &Budget,
    ) -> Result<Answer, SolveError> {
        game.judged_every_roll()?;
        let mut answer = self.answer(found?);
        if !self.follows_from_rolls() {
            // An algorithm that gives no guarantee may have missed a better start for its own moves.
            let replay = self.replay_of(game, game.play(&answer.route, budget)?);
            (answer.sum, answer.end_cell) = (replay.sum, replay.end_cell);
            answer.replay = Some(replay.into());
        }
        Ok(answer)
    }

    /// The whole route: the opening, and then what was found.
    fn answer(&self, mut found: Found) -> Answer {
        if !self.opening.is_empty() {
            let rest = std::mem::replace(&mut found.route, self.opening.clone());
            found.route.extend(rest.moves());
        }
        let end = match self.goals[..] {
            [goal] => goal,
            _ if !self.follows_from_rolls() => self.start,
            _ => self
                .rolls(&found.route)
                .last()
                .map_or(self.start, |(at, roll)| at + Offset::of(roll)),
        };
        found.into_answer(self.rules.die, self.cell(end))
    }

    /// The reason to give if there is no route.
    pub(super) fn dead_end(&self) -> &'static str {
        match self.goals[..] {
            _ if !self.opening.is_empty() => "these moves lead to a dead end",
            _ if self.maze.active_tiling().is_some() => {
                "the tiles and the rules leave the die no way to finish the level"
            }
            [goal]
                if !self.level_rules.any_start && !self.model.may_end_after(goal - self.start) =>
            {
                why_no_route(&self.model, goal - self.start)
            }
            _ if self.model.monotone && !self.is_plain() => {
                "no route that only rolls toward its end finishes the level, and the monotone and maximize rules allow no other"
            }
            _ if self.has_tasks() => {
                "the obstacles and the rules leave the die no way to finish the level"
            }
            _ => WALLED_IN,
        }
    }

    /// The same for a plain maze, whose estimate may know that even an empty board has no route.
    fn dead_end_in(&self, space: &impl BoardSpace) -> &'static str {
        match space.estimate(&space.start()) {
            Some(_) => WALLED_IN,
            None => why_no_route(&self.model, self.goals[0] - self.start),
        }
    }

    /// What `heuristic` says at the start: no route has a smaller sum, or when maximizing a larger
    /// one.
    ///
    /// # Errors
    /// The heuristic can tell that no route exists.
    pub fn bound(&self, heuristic: Heuristic) -> Result<u128, SolveError> {
        fn at_start(space: &impl BoardSpace, dead_end: &str) -> Result<u128, SolveError> {
            let cost = space.estimate(&space.start());
            cost.map(|cost| space.sum(cost))
                .ok_or_else(|| SolveError::no_route(dead_end, None))
        }
        let budget = &mut Budget::default();
        if self.is_just_terrain() {
            let estimator = self.estimator(heuristic, budget)?;
            let space = self.terrain(&estimator);
            return at_start(&space, self.dead_end_in(&space));
        }
        let game = Game::for_search(self, budget)?;
        at_start(
            &LevelSpace::new(self, &game, heuristic, budget)?,
            self.dead_end(),
        )
    }
}
