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
mod subject;
mod thirds;
mod zones;

pub use report::{Counterexample, Finding, Report, Scope, Verdict};

use crate::proofs::claim::{Claim, Estimate, Poses, Sums};
use crate::proofs::unknown::UnknownSolver;
use crate::search::Budget;
use crate::solve::every_die::table::TABLE;
use crate::solve::table::{BLOCK_COST, TABLES, Tables};
use crate::{Board, Die, DiePattern, InputError, Pay, Rules, SetSolver, SolveError, Solver};
use report::{Judgement, Role};
use subject::Subject;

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

    /// Sets whether each claim is made for every die. The built-in rules then gain the theorems about every
    /// die, which take a few seconds.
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
    match claims {
        [] => Ok(Report {
            findings: Vec::new(),
        }),
        _ => judge(
            solver,
            &Subjects {
                claims,
                heuristics: &[],
            },
            options,
        ),
    }
}

/// Judges each claim for all values of a die's unknown labels. Given none, it judges the built-in rules about
/// boxes. A claim that is neither proved nor refuted is [undecided](Verdict::Undecided).
///
/// ```
/// use diepath::verify::{self, Options, Verdict};
/// use diepath::{Rules, unknown::UnknownSolver};
///
/// let solver = UnknownSolver::new(&Rules::default(), "4,3,1,x,2,5".parse()?)?;
/// let report = verify::for_unknown(&solver, &[solver.claim("sum(0, 2) == 5 + x")?], &Options::default())?;
/// assert_eq!(report.findings()[0].verdict(), Verdict::False);
/// # Ok::<(), diepath::SolveError>(())
/// ```
///
/// # Errors
/// As for [`claims`], with any die.
pub fn for_unknown(
    solver: &UnknownSolver,
    claims: &[Claim],
    options: &Options,
) -> Result<Report, SolveError> {
    judge_unknown(
        solver,
        &Subjects {
            claims,
            heuristics: &[],
        },
        options,
    )
}

/// Judges each claim for each die of a set, and counts the dice that it holds for. Given no claim, it judges
/// the built-in rules about boxes.
///
/// # Errors
/// As for [`claims`], with any of the dice.
pub fn for_set(
    solver: &SetSolver,
    claims: &[Claim],
    options: &Options,
) -> Result<Report, SolveError> {
    judge_set(
        solver,
        &Subjects {
            claims,
            heuristics: &[],
        },
        options,
    )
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
    judge(
        solver,
        &Subjects {
            claims: &[],
            heuristics: std::slice::from_ref(estimate),
        },
        &Options::default(),
    )
}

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

/// What is true of every die. The last rests on the one before.
fn theorems(budget: &mut Budget) -> Result<[Finding; 3], SolveError> {
    let theorem = |name, claim, judgement| {
        Finding::new(
            name,
            claim,
            Scope::new(None, EVERY_TARGET),
            judgement,
            Role::Foundation,
        )
    };
    Ok([
        theorem(
            "every-die",
            "On the plane, saturation ends for every die",
            saturation::judge(budget)?,
        ),
        theorem(
            "every-die-table",
            "On the plane, one table gives the least sum for every die",
            every_die::judge(&TABLE, budget)?,
        ),
        reductions::equal_sums(Poses::AsStated, |subject| {
            subject.judge_unknown(&Rules::default(), &DiePattern::every(), budget)
        })?,
    ])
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
    let [west, east, top, bottom, south, north] = rules.die.labels();
    let has_equal_sums = [west + east, south + north] == [top + bottom; 2];
    if has_equal_sums && solver.is_plain && rules.get_pay() != Pay::Roll && !options.every_die {
        findings.push(reductions::equal_sums(options.poses(), |subject| {
            subject.judge(&mut Sums::new(solver), budget)
        })?);
    }
    Ok(findings)
}

#[cfg(test)]
mod tests;
