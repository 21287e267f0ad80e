//! The jobs on a board with no obstacles. Each runs on a [`Solver`], under its rules and within its
//! limits, so that many can share its forms.

use super::method::{Choice, METHOD, Solved, TALLY};
use super::options::{LIMITS, options};
use crate::formula::{self, CompleteFormula, Formula, Language, Path, Program, Sequence, Shift};
use crate::search::{Budget, Limits};
use crate::{
    Answer, Cell, DieSituation, Heuristic, InputError, Optima, Query, Route, Rules, Settings, Size,
    SolveError, Solver, SumTable, Tally, Trace, verify,
};

/// The options are the [rules](Settings), and `max-states`, `timeout` and `max-memory`.
#[derive(Clone, Debug, Default)]
pub struct SolverRequest {
    pub(crate) settings: Settings,
    limits: Limits,
}

options!(SolverRequest, |request| {
    Settings::NAMES => request.settings,
    LIMITS => request.limits,
}, request.refuse_match());

impl SolverRequest {
    /// A preset may imply a match rule, which then has no effect. To state one is a mistake.
    fn refuse_match(&self) -> Result<(), InputError> {
        if !self.settings.states_match() {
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
        Ok(Solver::new(&self.settings.rules()?.matching(None))?.with_limits(self.limits))
    }
}

/// A route from one cell to another. `algorithm`, `depth` or `heuristic` forces a plain search, and
/// `count`, `modulo` and `list` ask about all the optimal routes.
#[derive(Clone, Debug)]
pub struct QueryRequest {
    query: Query,
    choice: Choice<Heuristic>,
    tally: Tally,
}

options!(QueryRequest, |request| {
    METHOD => request.choice,
    TALLY => request.tally,
}, request.choice.forced());

impl QueryRequest {
    /// By the best method.
    pub fn new(from: Cell, to: Cell) -> QueryRequest {
        QueryRequest {
            query: Query::new(from, to),
            choice: Choice::default(),
            tally: Tally::default(),
        }
    }

    /// Answers it.
    ///
    /// # Errors
    /// As for [`Solver::optima`].
    pub fn run(&self, solver: &Solver) -> Result<Solved, SolveError> {
        let (from, to, forced) = (self.query.from(), self.query.to(), self.choice.forced()?);
        Budget::new(&solver.limits).enclose(|| {
            let answer = match forced {
                Some((algorithm, heuristic)) => solver.search(from, to, algorithm, heuristic)?,
                None => solver.route(from, to)?,
            };
            let optima = match answer.optimal {
                _ if self.tally == Tally::default() => Optima::default(),
                true => solver.optima_beside(answer.clone(), from, &self.tally)?,
                false => solver.optima(from, to, &self.tally)?,
            };
            Ok(Solved {
                answer,
                optima,
                rating: None,
            })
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
        let (from, to, algorithm) = (self.query.from(), self.query.to(), self.choice.algorithm()?);
        Budget::new(&solver.limits).enclose(|| solver.search_with(from, to, algorithm, own))
    }
}

/// A replay of given moves. The options are the start, `from`, and `unfinished`, which waives the
/// end rule.
#[derive(Clone, Debug)]
pub struct RollRequest {
    route: Route,
    from: Cell,
    unfinished: bool,
}

options!(RollRequest, |request| {
    ["from"] => request.from,
    ["unfinished"] => request.unfinished,
});

impl RollRequest {
    /// From 1,1.
    pub fn new(route: Route) -> RollRequest {
        RollRequest {
            route,
            from: Cell::FIRST,
            unfinished: false,
        }
    }

    /// The start.
    pub fn from(&self) -> Cell {
        self.from
    }

    /// Replays the moves.
    ///
    /// # Errors
    /// As for [`Rules::roll`].
    pub fn run<'a>(&'a self, rules: &'a Rules) -> Result<Trace<'a>, InputError> {
        if self.unfinished {
            rules.unfinished_trace(self.from, &self.route)
        } else {
            rules.trace(self.from, &self.route)
        }
    }
}

/// The sums from 1,1 to every cell of a box.
#[derive(Clone, Debug)]
pub struct TableRequest(Size);

impl TableRequest {
    /// For a box of this size.
    pub fn new(size: Size) -> TableRequest {
        TableRequest(size)
    }

    /// Fills the table.
    ///
    /// # Errors
    /// As for [`Solver::sum_table`].
    pub fn run(&self, solver: &Solver) -> Result<SumTable, SolveError> {
        solver.sum_table(self.0)
    }
}

/// The closed form: as a formula for each sector; with `complete`, as one for every target; with
/// `along`, as a sequence, which `from`, `to` and `terms` shape; or with `emit`, as a program.
#[derive(Clone, Debug, Default)]
pub struct FormulaRequest {
    along: Option<Shift>,
    from: Option<Cell>,
    to: Option<Cell>,
    terms: Option<usize>,
    emit: Option<Language>,
    complete: bool,
}

options!(FormulaRequest, |request| {
    ["along"] => request.along,
    ["from"] => request.from,
    ["to"] => request.to,
    ["terms"] => request.terms,
    ["emit"] => request.emit,
    ["complete"] => request.complete,
}, request.check_kind());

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
        if self.complete && (self.along.is_some() || self.emit.is_some()) {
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
        Budget::new(&solver.limits).enclose(|| match (self.along, self.emit) {
            (Some(step), _) => {
                let path = Path::along(step);
                let path = self.from.map_or(path, |from| path.from(from));
                let path = self.to.map_or(path, |to| path.to(to));
                let path = self.terms.map_or(path, |terms| path.terms(terms));
                formula::sequence(solver, &path).map(ClosedForm::Sequence)
            }
            (_, Some(language)) => formula::program(solver, language).map(ClosedForm::Program),
            _ if self.complete => formula::complete(solver).map(ClosedForm::Complete),
            _ => formula::formula(solver).map(ClosedForm::Formula),
        })
    }
}

/// A verdict on each `claim`, which may be stated many times, and on a `heuristic`; or else on each
/// built-in rule. The other options are `every-pose`, `every-die` and `up-to`.
#[derive(Clone, Debug, Default)]
pub struct VerifyRequest {
    subjects: verify::Subjects,
    options: verify::Options,
}

options!(VerifyRequest, |request| {
    ["claim"] => request.subjects.claims,
    ["heuristic"] => request.subjects.heuristic,
    ["every-pose"] => request.options.every_pose,
    ["every-die"] => request.options.every_die,
    ["up-to"] => request.options.up_to,
});

impl VerifyRequest {
    /// Judges the rules.
    ///
    /// # Errors
    /// As for [`verify::verify`], [`verify::claims`] and [`verify::heuristic`].
    pub fn run(&self, solver: &Solver) -> Result<verify::Report, SolveError> {
        Budget::new(&solver.limits).enclose(|| verify::judge(solver, &self.subjects, &self.options))
    }
}
