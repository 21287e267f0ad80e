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

mod built_in;
mod certificate;
mod every_die;
mod folding;
mod grounds;
#[cfg(feature = "serde")]
mod json;
mod judging;
mod options;
mod reductions;
mod report;
mod saturation;
mod subject;
mod thirds;
mod zones;

pub(crate) use judging::{Subjects, every_die_beside_a_die, judge, judge_set, judge_unknown};
pub use options::Options;
pub use report::{Counterexample, Finding, Report, Scope, Verdict};

use crate::proofs::claim::{Claim, Estimate};
use crate::proofs::unknown::UnknownSolver;
use crate::{Rules, SetSolver, SolveError, Solver};
use report::{Judgement, Role};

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

#[cfg(test)]
mod tests;
