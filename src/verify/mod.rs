//! Proves or refutes the rules that the tables and forms rest on, and some that were only ever
//! conjectured.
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
//! `docs/mathematics.md` states each rule.

mod certificate;
mod conjectures;
mod every_die;
mod folding;
mod report;
mod thirds;
mod zones;

pub use report::{Counterexample, Finding, Report, Verdict};

use crate::die::CostModel;
use crate::solve::table::{BLOCK_COST, TABLES, Tables};
use crate::{InputError, Rules, SolveError};
use conjectures::Conjectures;
use report::Judgement;

/// The largest side that searches may be asked to look at.
const MAX_UP_TO: u32 = 300;

/// With the period proved, every box reduces to one with sides no longer than this.
const PROOF_SIDE: u32 = 12;

/// How far to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) up_to: u32,
    pub(crate) every_die: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            up_to: 24,
            every_die: false,
        }
    }
}

impl Options {
    /// Sets the longest side of the boxes searched for counterexamples, from 1 to 300. The default
    /// is 24.
    pub fn up_to(self, up_to: u32) -> Options {
        Options { up_to, ..self }
    }

    /// Sets whether to check the theorem that every die has a closed form on the plane. That takes
    /// about a second.
    pub fn every_die(self, every_die: bool) -> Options {
        Options { every_die, ..self }
    }
}

/// Judges every rule for `rules`.
///
/// # Errors
/// The options are out of range, the rules name a label that the die does not have, or a limit was
/// met.
pub fn verify(rules: &Rules, options: &Options) -> Result<Report, SolveError> {
    judge(rules, options, &TABLES, BLOCK_COST)
}

/// The tables and the block's cost are arguments so that tests can corrupt them.
fn judge(
    rules: &Rules,
    options: &Options,
    tables: &Tables,
    block_cost: u64,
) -> Result<Report, SolveError> {
    if !(1..=MAX_UP_TO).contains(&options.up_to) {
        let cause = format!(
            "searches can look at sides from 1 to {MAX_UP_TO}, not {}",
            options.up_to
        );
        return Err(InputError::new(cause).for_setting("up-to").into());
    }
    let model = CostModel::new(rules)?;
    let uses_tables = model.is_standard();
    let belt = if uses_tables {
        block_cost
    } else {
        conjectures::best_belt(&model)
    };
    let period_proof = if uses_tables {
        folding::prove(tables)
    } else {
        None
    };
    let monotone_proof = if model.monotone {
        Some("the rules allow no other routes")
    } else {
        let is_proved = period_proof.is_some() && folding::routes_match(tables);
        is_proved.then_some("each table route shows its sum, and blocks are straight")
    };
    let up_to = if period_proof.is_some() {
        options.up_to.max(PROOF_SIDE)
    } else {
        options.up_to
    };
    let conjectures = Conjectures::new(rules, &model, up_to.into(), belt);
    let by_period = |searched: Judgement| {
        let is_proved = period_proof.is_some() && searched.verdict == Verdict::Holds;
        searched
            .or_proved(is_proved.then_some("the period reduces every box to one of those searched"))
    };

    let mut findings: Vec<Finding> = Vec::new();
    let mut record = |name: &'static str, claim: &str, judgement: Judgement| {
        let relied_on = match name {
            "table" | "closed-form" | "wall-form" | "every-die" => true,
            "period" | "monotone" => uses_tables,
            _ => false,
        };
        findings.push(Finding {
            name,
            claim: claim.into(),
            judgement,
            relied_on,
        });
    };
    record(
        "table",
        "The built-in tables equal a full search",
        folding::compare_tables(tables)?,
    );
    record(
        "period",
        &format!("Four more rows or columns add {belt}, for a side above 7"),
        conjectures.period()?.or_proved(period_proof.as_deref()),
    );
    record(
        "monotone",
        "Some optimal route only rolls toward the target",
        conjectures.monotone()?.or_proved(monotone_proof),
    );
    record(
        "transpose",
        "An r x c box has the same sum as a c x r box, for sides above 2",
        by_period(conjectures.transpose()?),
    );
    record(
        "anti-diagonal",
        "The sum depends only on r + c, for sides above 2",
        by_period(conjectures.anti_diagonal()?),
    );
    record(
        "floor-formula",
        "Any box reduces by floor(r/4) - 1 and floor(c/4) - 1 blocks",
        conjectures.floor_formula()?,
    );
    record(
        "doubling",
        "Two optimal boxes and a roll between them make an optimal route",
        conjectures.doubling()?,
    );
    record(
        "thirds-heuristic",
        "The thirds heuristic never overestimates",
        thirds::judge(&model)?,
    );
    record(
        "closed-form",
        "The derived form is closed, so it covers every walk",
        certificate::judge(rules, &model)?,
    );
    if let Some(judgement) = certificate::judge_walls(rules, &model)? {
        record(
            "wall-form",
            "A form that minds the walls near both ends never overestimates",
            judgement,
        );
    }
    if options.every_die {
        let judgement = every_die::judge()?;
        record(
            "every-die",
            "On the plane, saturation ends for every die",
            judgement,
        );
    }
    Ok(Report { findings })
}

#[cfg(test)]
mod tests;
