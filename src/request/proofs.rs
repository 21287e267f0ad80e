//! Formulas and verdicts. Each runs on a [`Solver`], under its rules and within its limits.

use super::dice::{Dice, DiceRequest};
use super::options::request;
use crate::base::input::{option_types, options::options};
use crate::proofs::claim::{Claim, Estimate};
use crate::proofs::formula::{
    self, CompleteFormula, Formula, Language, Path, Program, Sequence, Shift,
};
use crate::proofs::{unknown::Rates, verify};
use crate::{Cell, DiePattern, InputError, SolveError, Solver};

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
    /// In the long run, for unknown labels.
    Rates(Box<Rates>),
}

impl std::fmt::Display for ClosedForm {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            ClosedForm::Formula(formula) => formula.fmt(out),
            ClosedForm::Sequence(sequence) => sequence.fmt(out),
            ClosedForm::Program(program) => program.fmt(out),
            ClosedForm::Complete(formula) => formula.fmt(out),
            ClosedForm::Rates(rates) => rates.fmt(out),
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

    /// The same for a die whose labels may be unknown. It then has only rates and programs.
    ///
    /// # Errors
    /// As for [`FormulaRequest::run`] and [`DiceRequest::unknown`], or another guise is asked for.
    pub fn run_for(&self, dice: &DiceRequest) -> Result<ClosedForm, SolveError> {
        if let Dice::One(solver) = dice.run()? {
            return self.run(&solver);
        }
        let solver = dice.unknown()?;
        if self.complete == Some(true) || self.along.is_some() {
            let error =
                InputError::new("a complete formula or a sequence needs a number for every label");
            let fix = "for unknown labels, emit a program, which is exact for every target, or ask for one sum";
            return Err(error.with_fix(fix).for_setting("emit").into());
        }
        Ok(self.emit.map_or_else(
            || ClosedForm::Rates(solver.rates().into()),
            |language| ClosedForm::Program(solver.program(language)),
        ))
    }
}

/// A claim or a heuristic as it was written. It may use the names of a die's labels, so it is read once the
/// die is known.
#[derive(Clone, Debug)]
pub(crate) struct Unread(String);

impl std::fmt::Display for Unread {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

option_types! {
    Unread => Expression, |value| Ok(Unread(value.word("an expression")?.into())), |text| vec![text];
}

fn read_each<T>(
    texts: &Option<Vec<Unread>>,
    option: &'static str,
    read: impl Fn(&str) -> Result<T, InputError>,
) -> Result<Vec<T>, InputError> {
    let each = texts.iter().flatten().map(|text| read(&text.0));
    each.collect::<Result<_, _>>()
        .map_err(|error| error.about(option).for_setting(option))
}

options! {
    /// A verdict on each `claim` and on each `heuristic`, or else on each built-in rule. The other
    /// options are `every-pose`, `every-die` and `up-to`.
    pub struct VerifyRequest {
        /// Prove or refute this, in place of the built-in rules
        "claim" "TEXT" => claims: Vec<Unread>,
        /// Make each claim for all 24 poses, or ways that the die can lie at the start
        "every-pose" => every_pose: bool,
        /// Judge an A* estimate of what is still to pay: is it admissible, and consistent?
        "heuristic" "EXPRESSION" => heuristics: Vec<Unread>,
        /// On a board where each sum needs a search, the longest side that the built-in rules are
        /// tried on
        "up-to" "N" => up_to: u32 = verify::Options::default().up_to,
        /// Judge each claim for every die. With no claim, also prove the theorems about every die
        "every-die" => every_die: bool,
    }
}

request!(VerifyRequest, |request| *request => VerifyRequest, request.check_up_to());

impl VerifyRequest {
    fn has_own(&self) -> bool {
        [&self.claims, &self.heuristics]
            .into_iter()
            .flatten()
            .any(|own| !own.is_empty())
    }

    fn check_up_to(&self) -> Result<(), InputError> {
        if self.has_own() && self.up_to.is_some() {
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
        self.judge(None, |subjects, options| {
            verify::judge(solver, subjects, options)
        })
    }

    /// The same for dice whose labels may be names or ranges. `every-die` may be stated in either request.
    ///
    /// # Errors
    /// As for [`VerifyRequest::run`] and [`DiceRequest::run`].
    pub fn run_for(&self, dice: &DiceRequest) -> Result<verify::Report, SolveError> {
        let is_for_every_die = [self.every_die, dice.every_die].contains(&Some(true));
        let request = VerifyRequest {
            every_die: Some(is_for_every_die),
            ..self.clone()
        };
        // With no claim it only adds theorems, and the built-in rules are still for the die that is stated.
        let dice = DiceRequest {
            every_die: Some(is_for_every_die && self.has_own()),
            ..dice.clone()
        };
        match dice.run()? {
            Dice::One(solver) => request.run(&solver),
            Dice::Unknown(solver) => request.judge(Some(&solver.die), |subjects, options| {
                verify::judge_unknown(&solver, subjects, options)
            }),
            Dice::Set(solver) => request.judge(None, |subjects, options| {
                verify::judge_set(&solver, subjects, options)
            }),
        }
    }

    fn judge(
        &self,
        die: Option<&DiePattern>,
        judge: impl FnOnce(
            &verify::Subjects<'_>,
            &verify::Options,
        ) -> Result<verify::Report, SolveError>,
    ) -> Result<verify::Report, SolveError> {
        let subjects = verify::Subjects {
            claims: &read_each(&self.claims, "claim", |text| Claim::about(text, die))?,
            heuristics: &read_each(&self.heuristics, "heuristic", |text| {
                Estimate::about(text, die)
            })?,
        };
        let usual = verify::Options::default();
        let options = usual
            .up_to(self.up_to.unwrap_or(usual.up_to))
            .every_pose(self.every_pose == Some(true))
            .every_die(self.every_die == Some(true));
        judge(&subjects, &options)
    }
}
