//! The jobs on a board with no obstacles. Each runs on a [`Solver`], under its rules and within its
//! limits, so that many can share its forms.

use super::options::{LimitOptions, SearchOptions, TallyOptions, request};
use super::solved::Solved;
use crate::base::input::options::options;
use crate::search::{Algorithm, Budget};
use crate::solve::TableExtras;
use crate::{
    Answer, Cell, DieSituation, Heuristic, InputError, Optima, Query, Route, RouteCheck, Rules,
    Settings, Size, SolveError, Solver, SumTable, Tally, Trace,
};

options! {
    /// The options are the [rules](Settings), and `max-states`, `timeout` and `max-memory`.
    pub struct SolverRequest {
        ..settings: Settings,
        ..limits: LimitOptions,
    }
}

request!(SolverRequest, |request| *request => SolverRequest, request.refuse_match());

impl SolverRequest {
    /// A preset may imply a match rule, which then has no effect. To state one is a mistake.
    fn refuse_match(&self) -> Result<(), InputError> {
        if self.settings.matching.is_none() {
            return Ok(());
        }
        let error = InputError::new(
            "match is a rule for the numbered cells of a maze, and an open board has none",
        );
        Err(error
            .with_fix("leave it out, or solve a level")
            .for_setting("match"))
    }

    /// The solver.
    ///
    /// # Errors
    /// The rules contradict each other.
    pub fn run(&self) -> Result<Solver, InputError> {
        Ok(Solver::new(&self.rules()?)?.with_limits(self.limits.limits()))
    }

    pub(super) fn rules(&self) -> Result<Rules, InputError> {
        Ok(self.settings.rules()?.matching(None))
    }
}

options! {
    pub(crate) struct StartOptions under "Rules" {
        /// The die may start in any pose, that is, lying any way
        "any-start" => any_start: bool,
    }
}

options! {
    pub(crate) struct QueryOptions {
        ..start: StartOptions,
        ..search: SearchOptions<Heuristic>,
        ..tally: TallyOptions,
    }
}

/// A route from one cell to another. `algorithm`, `depth` or `heuristic` forces a plain search, whose
/// heuristic is `thirds` unless another is named. `count`, `modulo` and `list` ask about all the optimal routes.
/// With `any-start`, the die may start in any pose.
#[derive(Clone, Debug)]
pub struct QueryRequest {
    query: Query,
    options: QueryOptions,
}

request!(QueryRequest, |request| request.options => QueryOptions, request.options.search.forced());

impl QueryRequest {
    /// By the best method.
    pub fn new(from: Cell, to: Cell) -> QueryRequest {
        QueryRequest {
            query: Query::new(from, to),
            options: QueryOptions::default(),
        }
    }

    /// A plain search is how a user checks the tables and forms, so unless it is told to, it does not
    /// go by them.
    fn forced(&self) -> Result<Option<(Algorithm, Heuristic)>, InputError> {
        let heuristic = self.options.search.heuristic.unwrap_or(Heuristic::Thirds);
        Ok(self
            .options
            .search
            .forced()?
            .map(|(algorithm, _)| (algorithm, heuristic)))
    }

    /// The heuristic of its plain search, if it has one that goes by one.
    pub(crate) fn heuristic(&self) -> Option<Heuristic> {
        let (algorithm, heuristic) = self.forced().ok()??;
        algorithm.uses_heuristic().then_some(heuristic)
    }

    fn is_any_start(&self) -> bool {
        self.options.start.any_start == Some(true)
    }

    /// What `solve` answers, from the start or from the best of them.
    fn best(
        &self,
        solver: &Solver,
        budget: &mut Budget,
        mut solve: impl FnMut(&Solver, &mut Budget) -> Result<Answer, SolveError>,
    ) -> Result<Answer, SolveError> {
        match self.is_any_start() {
            true => solver.best_start(budget, solve),
            false => solve(solver, budget),
        }
    }

    /// The sum alone, which needs no route. `None` means that the request must be run.
    pub(crate) fn sum(&self, solver: &Solver) -> Result<Option<u128>, SolveError> {
        let sum = || solver.sum(self.query.from(), self.query.to());
        (self.forced()?.is_none() && !self.is_any_start())
            .then(sum)
            .transpose()
    }

    /// Answers it.
    ///
    /// # Errors
    /// As for [`Solver::optima`].
    pub fn run(&self, solver: &Solver) -> Result<Solved, SolveError> {
        let (from, to, forced) = (self.query.from(), self.query.to(), self.forced()?);
        let tally = self.options.tally.tally();
        let budget = &mut solver.budget();
        let answer = self.best(solver, budget, |solver, budget| match forced {
            Some((algorithm, heuristic)) => {
                solver.search_on(self.query, algorithm, heuristic, budget)
            }
            None => solver.route_on(from, to, budget),
        })?;
        let mut optima = Optima::default();
        if tally != Tally::default() {
            let best = match answer.optimal {
                true => answer.clone(),
                false => self.best(solver, budget, |solver, budget| {
                    solver.route_on(from, to, budget)
                })?,
            };
            optima = match self.is_any_start() {
                true => solver.optima_from_any_start(self.query, best.sum, &tally, budget)?,
                false => solver.optima_beside(best, from, &tally, budget)?,
            };
        }
        Ok(Solved {
            answer,
            optima,
            #[cfg(feature = "maze")]
            rating: None,
            #[cfg(feature = "maze")]
            unmet: None,
        })
    }

    /// The route that a plain search finds with a heuristic of one's `own`.
    ///
    /// # Errors
    /// As for [`Solver::search_with`].
    pub fn search_with(
        &self,
        solver: &Solver,
        mut own: impl FnMut(&DieSituation) -> f64,
    ) -> Result<Answer, SolveError> {
        let algorithm = self.options.search.algorithm()?;
        self.best(solver, &mut solver.budget(), |solver, budget| {
            solver.search_with_on(self.query, algorithm, &mut own, budget)
        })
    }

    /// The verdict on someone's route.
    ///
    /// # Errors
    /// As for [`Solver::check`].
    pub fn check(&self, solver: &Solver, route: &Route) -> Result<RouteCheck, SolveError> {
        match self.is_any_start() {
            true => solver.check_from_any_start(self.query, route),
            false => solver.check(self.query.from(), self.query.to(), route),
        }
    }
}

options! {
    pub(crate) struct RollOptions {
        /// The start, as ROW,COL
        "from" "CELL" => from: Cell = Cell::FIRST,
        /// The route need not be finished, so the end rule does not apply
        "unfinished" => unfinished: bool,
    }
}

/// A replay of given moves. The options are the start, `from`, and `unfinished`, which waives the
/// end rule.
#[derive(Clone, Debug)]
pub struct RollRequest {
    route: Route,
    options: RollOptions,
}

request!(RollRequest, |request| request.options => RollOptions);

impl RollRequest {
    /// From 1,1.
    pub fn new(route: Route) -> RollRequest {
        RollRequest {
            route,
            options: RollOptions::default(),
        }
    }

    /// The start.
    pub fn from(&self) -> Cell {
        self.options.from.unwrap_or(Cell::FIRST)
    }

    /// Replays the moves.
    ///
    /// # Errors
    /// As for [`Rules::roll`].
    pub fn run<'a>(&'a self, rules: &'a Rules) -> Result<Trace<'a>, InputError> {
        if self.options.unfinished == Some(true) {
            rules.unfinished_trace(self.from(), &self.route)
        } else {
            rules.trace(self.from(), &self.route)
        }
    }
}

options! {
    pub(crate) struct TableOptions {
        /// Also give an optimal route to each cell
        "route" => route: bool,
        /// Also give the number of optimal routes to each cell
        "count" => count: bool,
    }
}

/// The sums from 1,1 to every cell of a box. The options `route` and `count` add an optimal route to
/// each cell, and how many there are.
#[derive(Clone, Debug)]
pub struct TableRequest {
    size: Size,
    options: TableOptions,
}

request!(TableRequest, |request| request.options => TableOptions);

impl TableRequest {
    /// For a box of this size.
    pub fn new(size: Size) -> TableRequest {
        TableRequest {
            size,
            options: TableOptions::default(),
        }
    }

    /// Fills the table.
    ///
    /// # Errors
    /// As for [`Solver::sum_table`], or routes or counts are asked for more than 10,000 cells.
    pub fn run(&self, solver: &Solver) -> Result<SumTable, SolveError> {
        let extras = TableExtras {
            routes: self.options.route == Some(true),
            counts: self.options.count == Some(true),
        };
        solver.table_with(self.size, extras)
    }
}
