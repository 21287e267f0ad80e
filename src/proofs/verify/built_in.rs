//! The built-in rules, in the order of a report.

use super::{
    Finding, Options, Role, Scope, certificate, every_die, folding, reductions, saturation,
};
use crate::proofs::claim::{Poses, Sums};
use crate::search::Budget;
use crate::solve::every_die::table::TABLE;
use crate::solve::table::Tables;
use crate::{DiePattern, Pay, Rules, SolveError, Solver};

const EVERY_TARGET: &str = "every target";

/// What is true of every die. The last rests on the one before.
pub(super) fn theorems(budget: &mut Budget) -> Result<[Finding; 3], SolveError> {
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
pub(super) fn built_in(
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
