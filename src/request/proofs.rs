//! Formulas and verdicts. Each runs on a [`Solver`], under its rules and within its limits.

use super::options::request;
use crate::base::input::options::options;
use crate::proofs::claim::{Claim, Estimate};
use crate::proofs::formula::{
    self, CompleteFormula, Formula, Language, Path, Program, Sequence, Shift,
};
use crate::proofs::verify;
use crate::{Cell, InputError, SolveError, Solver};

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
