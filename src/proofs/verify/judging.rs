//! Judging what a user asks about: for one die, for unknown labels, or for a set of dice.

use super::built_in::{built_in, theorems};
use super::subject::{self, Subject};
use super::{Finding, Options, Report, reductions};
use crate::proofs::claim::{Claim, Estimate, Sums};
use crate::proofs::unknown::UnknownSolver;
use crate::search::Budget;
use crate::solve::table::{BLOCK_COST, TABLES};
use crate::{Board, Die, DiePattern, InputError, SetSolver, SolveError, Solver};

fn check_takes_heuristics(solver: &Solver) -> Result<(), InputError> {
    if solver.rules.board != Board::PLANE {
        let error = InputError::new(
            "a heuristic is judged on the open plane, and this board has edges",
        )
        .with_fix(
            "drop the bounds: what is admissible or consistent on the plane is so on every board",
        );
        return Err(error.for_setting("heuristic"));
    }
    if solver.model.ceiling.is_some() {
        let error =
            InputError::new("a heuristic estimates a least sum, and these rules seek the largest")
                .with_fix(
                    "state it as a claim for every pose, with a free start: sum(r, c) <= ESTIMATE",
                );
        return Err(error.for_setting("claim"));
    }
    Ok(())
}

/// What a user wants judged. If that is nothing, the built-in rules are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Subjects<'a> {
    pub(crate) claims: &'a [Claim],
    pub(crate) heuristics: &'a [Estimate],
}

impl Subjects<'_> {
    /// `solver` has the rules.
    fn list(&self, solver: &Solver, options: &Options) -> Result<Vec<Subject<'_>>, InputError> {
        options.check()?;
        if !self.heuristics.is_empty() {
            check_takes_heuristics(solver)?;
        }
        Ok(Subject::stated(
            self.claims,
            options.poses(),
            self.heuristics,
        ))
    }
}

pub(crate) fn every_die_beside_a_die() -> InputError {
    let error =
        InputError::new("every-die stands for all dice, so a die of your own cannot go with it");
    error
        .with_fix("drop one of them, or leave some labels unknown, as in 4,3,1,x,2,5")
        .for_setting("every-die")
}

pub(crate) fn judge(
    solver: &Solver,
    subjects: &Subjects<'_>,
    options: &Options,
) -> Result<Report, SolveError> {
    let (stated, budget) = (subjects.list(solver, options)?, &mut solver.budget());
    if stated.is_empty() {
        let mut findings = built_in(solver, options, &TABLES, BLOCK_COST, budget)?;
        if options.every_die {
            findings.extend(theorems(budget)?);
        }
        return Ok(Report { findings });
    }
    if options.every_die {
        if solver.rules.die != Die::STANDARD {
            return Err(every_die_beside_a_die().into());
        }
        let every = UnknownSolver::new(&solver.rules, DiePattern::every())?;
        return judge_unknown(&every.with_limits(solver.limits), subjects, options);
    }
    let mut sums = Sums::new(solver);
    let findings = stated
        .iter()
        .map(|subject| subject.judge(&mut sums, budget));
    Ok(Report {
        findings: findings.collect::<Result<_, _>>()?,
    })
}

pub(crate) fn judge_unknown(
    unknown: &UnknownSolver,
    subjects: &Subjects<'_>,
    options: &Options,
) -> Result<Report, SolveError> {
    if options.every_die && unknown.die != DiePattern::every() {
        return Err(every_die_beside_a_die().into());
    }
    let budget = &mut Budget::new(&unknown.limits);
    judge_many(
        &Solver::new(&unknown.rules)?,
        subjects,
        options,
        |subjects| {
            subjects
                .iter()
                .map(|subject| subject.judge_unknown(&unknown.rules, &unknown.die, budget))
                .collect()
        },
    )
}

pub(crate) fn judge_set(
    dice: &SetSolver,
    subjects: &Subjects<'_>,
    options: &Options,
) -> Result<Report, SolveError> {
    if options.every_die {
        return Err(every_die_beside_a_die().into());
    }
    judge_many(&dice.solver, subjects, options, |subjects| {
        subject::judge_set(subjects, dice)
    })
}

fn judge_many(
    solver: &Solver,
    subjects: &Subjects<'_>,
    options: &Options,
    judge: impl FnOnce(&[Subject<'_>]) -> Result<Vec<Finding>, SolveError>,
) -> Result<Report, SolveError> {
    let findings = match &subjects.list(solver, options)?[..] {
        [] => reductions::for_many_dice(solver, options, judge)?,
        stated => judge(stated)?,
    };
    Ok(Report { findings })
}
