//! The jobs on a board with no obstacles. Each runs on a [`Solver`], under its rules and within its
//! limits, so that many can share its forms.

use super::method::Solved;
use super::options::{LimitOptions, SearchOptions, TallyOptions, request};
use crate::base::input::options::options;
use crate::proofs::claim::{Claim, Estimate};
use crate::proofs::formula::{
    self, CompleteFormula, Formula, Language, Path, Program, Sequence, Shift,
};
use crate::search::Algorithm;
use crate::solve::Extras;
use crate::{
    Answer, Cell, DieSituation, Heuristic, InputError, Optima, Query, Route, Rules, Settings, Size,
    SolveError, Solver, SumTable, Tally, Trace, proofs::verify,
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
        Ok(Solver::new(&self.settings.rules()?.matching(None))?.with_limits(self.limits.limits()))
    }
}

options! {
    pub(crate) struct QueryOptions {
        ..search: SearchOptions<Heuristic>,
        ..tally: TallyOptions,
    }
}

/// A route from one cell to another. `algorithm`, `depth` or `heuristic` forces a plain search, whose
/// heuristic is `thirds` unless another is named. `count`, `modulo` and `list` ask about all the optimal routes.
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

    /// The sum alone, which needs no route. `None` means that a plain search is asked for.
    pub(crate) fn sum(&self, solver: &Solver) -> Result<Option<u128>, SolveError> {
        let sum = || solver.sum(self.query.from(), self.query.to());
        self.forced()?.is_none().then(sum).transpose()
    }

    /// Answers it.
    ///
    /// # Errors
    /// As for [`Solver::optima`].
    pub fn run(&self, solver: &Solver) -> Result<Solved, SolveError> {
        let (from, to, forced) = (self.query.from(), self.query.to(), self.forced()?);
        let tally = self.options.tally.tally();
        let budget = &mut solver.budget();
        let answer = match forced {
            Some((algorithm, heuristic)) => {
                solver.search_on(self.query, algorithm, heuristic, budget)?
            }
            None => solver.route_on(from, to, budget)?,
        };
        let mut optima = Optima::default();
        if tally != Tally::default() {
            let best = match answer.optimal {
                true => answer.clone(),
                false => solver.route_on(from, to, budget)?,
            };
            optima = solver.optima_beside(best, from, &tally, budget)?;
        }
        Ok(Solved {
            answer,
            optima,
            rating: None,
        })
    }

    /// The route that a plain search finds with a heuristic of one's `own`.
    ///
    /// # Errors
    /// As for [`Solver::search_with`].
    pub fn search_with(
        &self,
        solver: &Solver,
        own: impl FnMut(&DieSituation) -> f64,
    ) -> Result<Answer, SolveError> {
        let (from, to, algorithm) = (
            self.query.from(),
            self.query.to(),
            self.options.search.algorithm()?,
        );
        solver.search_with(from, to, algorithm, own)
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
        let extras = Extras {
            routes: self.options.route == Some(true),
            counts: self.options.count == Some(true),
        };
        solver.table_with(self.size, extras)
    }
}

options! {
    /// The closed form: as a formula for each sector; with `complete`, as one for every target; with
    /// `along`, as a sequence, which `from`, `to` and `terms` shape; or with `emit`, as a program.
    pub struct FormulaRequest {
        /// Print a proved formula for every target, as a Python function
        "complete" => complete: bool,
        /// Print the sequence of sums as the target moves by this many rows and columns
        "along" "R,C" => along: Shift,
        /// The sequence's start
        "from" "CELL" => from: Cell = Cell::FIRST,
        /// The sequence's first target
        "to" "CELL" => to: Cell = "the start",
        /// How many terms to list
        "terms" "N" => terms: usize = Path::USUAL_TERMS,
        /// Print a program that answers any query on the plane
        "emit" "LANGUAGE" => emit: Language,
    }
}

request!(FormulaRequest, |request| *request => FormulaRequest, request.check_kind());

/// The closed form in one of its guises. It prints and serializes as what it holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ClosedForm {
    /// Sector by sector.
    Formula(Formula),
    /// Along a line.
    Sequence(Sequence),
    /// As a reference solution.
    Program(Program),
    /// For every target.
    Complete(CompleteFormula),
}

impl std::fmt::Display for ClosedForm {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            ClosedForm::Formula(formula) => formula.fmt(out),
            ClosedForm::Sequence(sequence) => sequence.fmt(out),
            ClosedForm::Program(program) => program.fmt(out),
            ClosedForm::Complete(formula) => formula.fmt(out),
        }
    }
}

impl FormulaRequest {
    fn check_kind(&self) -> Result<(), InputError> {
        if self.complete == Some(true) && (self.along.is_some() || self.emit.is_some()) {
            let cause =
                "a complete formula is neither a sequence nor a program; ask for one of them";
            return Err(InputError::new(cause).for_setting("complete"));
        }
        let cause = match self.along {
            Some(_) if self.emit.is_some() => "a program cannot be emitted along a line",
            None if self.from.or(self.to).is_some() || self.terms.is_some() => {
                "from, to and terms are for a sequence, which needs a direction"
            }
            _ => return Ok(()),
        };
        Err(InputError::new(cause).for_setting("along"))
    }

    /// Works it out.
    ///
    /// # Errors
    /// As for [`formula::formula`], [`formula::complete`], [`formula::sequence`] or [`formula::program`].
    pub fn run(&self, solver: &Solver) -> Result<ClosedForm, SolveError> {
        match (self.along, self.emit) {
            (Some(step), _) => {
                let path = Path::along(step);
                let path = self.from.map_or(path, |from| path.from(from));
                let path = self.to.map_or(path, |to| path.to(to));
                let path = self.terms.map_or(path, |terms| path.terms(terms));
                formula::sequence(solver, &path).map(ClosedForm::Sequence)
            }
            (_, Some(language)) => formula::program(solver, language).map(ClosedForm::Program),
            _ if self.complete == Some(true) => formula::complete(solver).map(ClosedForm::Complete),
            _ => formula::formula(solver).map(ClosedForm::Formula),
        }
    }
}

options! {
    /// A verdict on each `claim` and on each `heuristic`, or else on each built-in rule. The other
    /// options are `every-pose`, `every-die` and `up-to`.
    pub struct VerifyRequest {
        /// Prove or refute this, in place of the built-in rules
        "claim" "TEXT" => claims: Vec<Claim>,
        /// Make each claim for all 24 poses, or ways that the die can lie at the start
        "every-pose" => every_pose: bool,
        /// Judge an A* estimate of what is still to pay: is it admissible, and consistent?
        "heuristic" "EXPRESSION" => heuristics: Vec<Estimate>,
        /// On a board where each sum needs a search, the longest side that the built-in rules are
        /// tried on
        "up-to" "N" => up_to: u32 = verify::Options::default().up_to,
        /// Also check the theorem that every die has a finite formula on the plane
        "every-die" => every_die: bool,
    }
}

request!(VerifyRequest, |request| *request => VerifyRequest, request.check_up_to());

impl VerifyRequest {
    fn check_up_to(&self) -> Result<(), InputError> {
        let has_own = self.claims.iter().any(|own| !own.is_empty())
            || self.heuristics.iter().any(|own| !own.is_empty());
        if has_own && self.up_to.is_some() {
            let error = InputError::new("up-to bounds only the built-in rules");
            return Err(error
                .with_fix("narrow a claim with a condition, as in 'for 0 <= r < 100'")
                .for_setting("up-to"));
        }
        Ok(())
    }

    /// Judges the rules.
    ///
    /// # Errors
    /// As for [`verify::verify`], [`verify::claims`] and [`verify::heuristic`].
    pub fn run(&self, solver: &Solver) -> Result<verify::Report, SolveError> {
        let subjects = verify::Subjects {
            claims: self.claims.as_deref().unwrap_or_default(),
            heuristics: self.heuristics.as_deref().unwrap_or_default(),
        };
        let usual = verify::Options::default();
        let options = usual
            .up_to(self.up_to.unwrap_or(usual.up_to))
            .every_pose(self.every_pose == Some(true))
            .every_die(self.every_die == Some(true));
        verify::judge(solver, &subjects, &options)
    }
}
