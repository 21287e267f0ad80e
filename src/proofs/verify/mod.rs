//! Proves or refutes rules at every distance: your own [claims](crate::claim) and heuristics, the
//! rules that the tables and forms rest on, and some that were only ever conjectured.
//!
//! ```
//! use diepath::verify::{Options, Verdict, verify};
//!
//! let report = verify(&diepath::Rules::default(), &Options::default())?;
//! assert_eq!(report.finding("period").map(|finding| finding.verdict()), Some(Verdict::Proved));
//! assert_eq!(report.faults().count(), 0);
//! # Ok::<(), diepath::SolveError>(())
//! ```
//!
//! `docs/claims.md` states each built-in rule.

mod certificate;
mod every_die;
mod folding;
mod grounds;
#[cfg(feature = "serde")]
mod json;
mod reductions;
mod report;
mod saturation;
mod zones;

pub use report::{Counterexample, Finding, Report, Scope, Verdict};

use crate::proofs::claim::{Claim, Estimate, Poses, Question, Sums, decide};
use crate::search::Budget;
use crate::solve::every_die::table::TABLE;
use crate::solve::table::{BLOCK_COST, TABLES, Tables};
use crate::{Board, InputError, Rules, SolveError, Solver};
use report::{Judgement, Role};

/// The largest side that searches may be asked to look at.
const MAX_UP_TO: u32 = 300;

const EVERY_TARGET: &str = "every target";

/// How much to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) up_to: u32,
    pub(crate) every_die: bool,
    pub(crate) every_pose: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            up_to: 24,
            every_die: false,
            every_pose: false,
        }
    }
}

impl Options {
    /// Sets the longest side of the boxes that the built-in rules are tried on, from 1 to 300, on a
    /// board where each sum needs a search. The default is 24. Elsewhere every size is decided.
    pub fn up_to(self, up_to: u32) -> Options {
        Options { up_to, ..self }
    }

    /// Sets whether to check the theorem that every die has a closed form on the plane. That takes
    /// about a second.
    pub fn every_die(self, every_die: bool) -> Options {
        Options { every_die, ..self }
    }

    /// Sets whether each claim is made for all 24 starting poses of the die.
    pub fn every_pose(self, every_pose: bool) -> Options {
        Options { every_pose, ..self }
    }

    fn poses(&self) -> Poses {
        if self.every_pose {
            Poses::Every
        } else {
            Poses::AsStated
        }
    }

    pub(crate) fn check(&self) -> Result<(), InputError> {
        if (1..=MAX_UP_TO).contains(&self.up_to) {
            return Ok(());
        }
        let cause = format!(
            "searches can look at sides from 1 to {MAX_UP_TO}, not {}",
            self.up_to
        );
        Err(InputError::new(cause).for_setting("up-to"))
    }
}

/// Judges every built-in rule for `rules`.
///
/// # Errors
/// The options are out of range, the rules name a label that the die does not have, or a limit was
/// met.
pub fn verify(rules: &Rules, options: &Options) -> Result<Report, SolveError> {
    judge(&Solver::new(rules)?, &Subjects::default(), options)
}

/// Proves or refutes each claim, under the solver's rules and within its limits.
///
/// # Errors
/// A claim divides by zero, reads outside a table, or is past a limit of the language; it asks for
/// too many sums on a board where each needs a search; or a limit was met.
pub fn claims(solver: &Solver, claims: &[Claim], options: &Options) -> Result<Report, SolveError> {
    let findings = judge_claims(solver, claims, options, &mut solver.budget())?;
    Ok(Report { findings })
}

fn judge_claims(
    solver: &Solver,
    claims: &[Claim],
    options: &Options,
    budget: &mut Budget,
) -> Result<Vec<Finding>, SolveError> {
    let mut sums = Sums::new(solver);
    let finding = |claim: &Claim| {
        let decision = decide(Question::Claim(claim), &mut sums, options.poses(), budget)?;
        Ok(Finding::of_claim(
            "claim",
            claim,
            &solver.rules,
            options.poses(),
            &decision,
            Role::Stated,
        ))
    };
    claims.iter().map(finding).collect()
}

/// Judges an A* heuristic in every pose and at every distance. The findings are `admissible` and
/// `consistent`.
///
/// ```
/// use diepath::verify::{self, Verdict};
/// use diepath::{Rules, Solver};
///
/// let report = verify::heuristic(&Solver::new(&Rules::default())?, &"2 * (abs(r) + abs(c)) - 1".parse()?)?;
/// let verdicts = ["admissible", "consistent"].map(|name| report.finding(name).unwrap().verdict());
/// assert_eq!(verdicts, [Verdict::Proved, Verdict::False]);
/// # Ok::<(), diepath::SolveError>(())
/// ```
///
/// # Errors
/// The board has edges, the rules maximize, or as for [`claims`].
pub fn heuristic(solver: &Solver, estimate: &Estimate) -> Result<Report, SolveError> {
    let findings = judge_heuristic(solver, estimate, &mut solver.budget())?.into();
    Ok(Report { findings })
}

fn judge_heuristic(
    solver: &Solver,
    estimate: &Estimate,
    budget: &mut Budget,
) -> Result<[Finding; 2], SolveError> {
    if solver.rules.board != Board::PLANE {
        let error = InputError::new(
            "a heuristic is judged on the open plane, and this board has edges",
        )
        .with_fix(
            "drop the bounds: what is admissible or consistent on the plane is so on every board",
        );
        return Err(error.for_setting("heuristic").into());
    }
    if solver.model.ceiling.is_some() {
        let error =
            InputError::new("a heuristic estimates a least sum, and these rules seek the largest")
                .with_fix(
                    "state it as a claim for every pose, with a free start: sum(r, c) <= ESTIMATE",
                );
        return Err(error.for_setting("claim").into());
    }
    let mut sums = Sums::new(solver);
    let admissible = decide(
        Question::Admissible(estimate),
        &mut sums,
        Poses::Every,
        budget,
    )?;
    let consistent = decide(
        Question::Consistent(estimate),
        &mut sums,
        Poses::Every,
        budget,
    )?;
    Ok([
        Finding::of_admissibility(estimate, &solver.rules, &admissible),
        Finding::of_consistency(estimate, &solver.rules, &consistent),
    ])
}

/// What a user wants judged. If that is nothing, the built-in rules are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Subjects<'a> {
    pub(crate) claims: &'a [Claim],
    pub(crate) heuristics: &'a [Estimate],
}

pub(crate) fn judge(
    solver: &Solver,
    subjects: &Subjects<'_>,
    options: &Options,
) -> Result<Report, SolveError> {
    options.check()?;
    let budget = &mut solver.budget();
    let mut findings = judge_claims(solver, subjects.claims, options, budget)?;
    for estimate in subjects.heuristics {
        findings.extend(judge_heuristic(solver, estimate, budget)?);
    }
    if findings.is_empty() {
        findings = built_in(solver, options, &TABLES, BLOCK_COST, budget)?;
    }
    if options.every_die {
        let claim = "On the plane, saturation ends for every die";
        findings.push(Finding::new(
            "every-die",
            claim,
            Scope::new(None, EVERY_TARGET),
            saturation::judge(budget)?,
            Role::Foundation,
        ));
        findings.push(Finding::new(
            "every-die-table",
            "One table gives the least sum for every die",
            Scope::new(None, EVERY_TARGET),
            every_die::judge(&TABLE, budget)?,
            Role::Foundation,
        ));
    }
    Ok(Report { findings })
}

/// The tables and the block's cost are arguments so that tests can corrupt them.
fn built_in(
    solver: &Solver,
    options: &Options,
    tables: &Tables,
    block_cost: u64,
    budget: &mut Budget,
) -> Result<Vec<Finding>, SolveError> {
    let (rules, model) = (&solver.rules, &solver.model);
    let belt = if model.is_standard() {
        block_cost
    } else {
        reductions::best_belt(model)
    };
    let foundation = |name, claim, rules: &Rules, judgement| {
        Finding::new(
            name,
            claim,
            Scope::new(Some(rules), EVERY_TARGET),
            judgement,
            Role::Foundation,
        )
    };

    let claim = "The built-in tables equal a full search";
    let mut findings = vec![foundation(
        "table",
        claim,
        &Rules::default(),
        folding::judge(tables, budget)?,
    )];
    findings.extend(reductions::judge(solver, options, belt, budget)?);
    let claim = "The derived form is closed, so it covers every walk";
    findings.push(foundation(
        "closed-form",
        claim,
        rules,
        certificate::judge(rules, model, budget)?,
    ));
    let claim = "A form that minds the edges near both ends never overestimates";
    findings.extend(
        certificate::judge_wall_forms(rules, model, budget)?
            .map(|judgement| foundation("wall-form", claim, rules, judgement)),
    );
    Ok(findings)
}

#[cfg(test)]
mod tests;
