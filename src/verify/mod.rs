//! Proves or refutes the rules that the tables and forms rest on, and some that were only ever conjectured.

mod certificate;
mod conjectures;
mod folding;
mod thirds;

use crate::die::CostModel;
use crate::solve::table::{BLOCK_COST, TABLES, Tables};
use crate::{InputError, Rules, SolveError};
use conjectures::Conjectures;

/// The largest side that searches may be asked to look at.
pub(crate) const MAX_UP_TO: i64 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// True for every size, for this reason.
    Proved(String),
    /// True as far as it was searched, which this says.
    Holds(String),
    False(Counterexample),
}

/// The smallest case where a rule fails.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counterexample {
    /// The box, in rows and columns, where the rule is about one.
    pub(crate) size: Option<[i64; 2]>,
    /// What the rule gives, and the truth. `None` is no route.
    pub(crate) claimed: Option<i128>,
    pub(crate) actual: Option<i128>,
    pub(crate) detail: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) name: &'static str,
    pub(crate) claim: String,
    pub(crate) verdict: Verdict,
    /// Whether the product's answers depend on it. If not, it is a conjecture, and being false is only a finding.
    pub(crate) relied_on: bool,
}

impl Finding {
    pub(crate) fn is_fault(&self) -> bool {
        self.relied_on && matches!(self.verdict, Verdict::False(_))
    }
}

/// Judges every rule for `rules`, searching boxes with sides up to `up_to`.
pub(crate) fn verify(rules: &Rules, up_to: i64) -> Result<Vec<Finding>, SolveError> {
    judge(rules, up_to, &TABLES, BLOCK_COST)
}

/// The tables and the block's cost are arguments so that tests can corrupt them.
fn judge(rules: &Rules, up_to: i64, tables: &Tables, block_cost: u64) -> Result<Vec<Finding>, SolveError> {
    if !(1..=MAX_UP_TO).contains(&up_to) {
        return Err(InputError::new(format!("searches can look at sides from 1 to {MAX_UP_TO}, not {up_to}")).into());
    }
    let model = CostModel::new(rules)?;
    let pipped = model.is_standard();
    let belt = if pipped { block_cost } else { conjectures::best_belt(&model) };
    let proof = if pipped { folding::prove(tables) } else { None };
    let conjectures = Conjectures::new(rules, &model, up_to, belt, proof.is_some());
    let finding = |name, claim: &str, verdict, relied_on| Finding { name, claim: claim.into(), verdict, relied_on };
    let proved_or = |searched: Verdict, reason: Option<&str>| match (searched, reason) {
        (Verdict::Holds(_), Some(reason)) => Verdict::Proved(reason.into()),
        (searched, _) => searched,
    };
    let by_period = proof.as_ref().map(|_| "the period reduces every box to one of those searched");
    let monotone_proof = match model.monotone {
        true => Some("the rules allow no other routes"),
        false => (proof.is_some() && folding::routes_match(tables))
            .then_some("each table route shows its sum, and blocks are straight"),
    };
    Ok(vec![
        finding("table", "The built-in tables equal a full search", folding::compare_tables(tables)?, true),
        finding(
            "period",
            &format!("Four more rows or columns add {belt}, for a side above 7"),
            proved_or(conjectures.period()?, proof.as_deref()),
            pipped,
        ),
        finding(
            "monotone",
            "Some optimal route only rolls toward the target",
            proved_or(conjectures.monotone()?, monotone_proof),
            pipped,
        ),
        finding(
            "transpose",
            "An r x c box has the same sum as a c x r box, for sides above 2",
            proved_or(conjectures.transpose()?, by_period),
            false,
        ),
        finding(
            "anti-diagonal",
            "The sum depends only on r + c, for sides above 2",
            proved_or(conjectures.anti_diagonal()?, by_period),
            false,
        ),
        finding(
            "floor-formula",
            "Any box reduces by floor(r/4) - 1 and floor(c/4) - 1 blocks",
            conjectures.floor_formula()?,
            false,
        ),
        finding(
            "doubling",
            "Two optimal boxes and a roll between them make an optimal route",
            conjectures.doubling()?,
            false,
        ),
        finding("thirds-heuristic", "The thirds heuristic never overestimates", thirds::judge(&model), false),
        finding(
            "closed-form",
            "The derived form is closed, so it covers every walk",
            certificate::judge(rules, &model)?,
            true,
        ),
    ])
}

#[cfg(test)]
mod tests;
