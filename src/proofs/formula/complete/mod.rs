//! A formula for every target, in a few cases.
//!
//! Far from the compass rays one expression serves a whole sector. The lines beside a ray that no
//! sector gets right make a strip, and what is left near the start is listed in a table:
//!
//! ```text
//!   sector |  | sector
//!   -------+--+-------
//!    strip |  | strip      There can be strips along the diagonals too.
//!   -------+--+-------
//!   sector |  | sector
//! ```
//!
//! None of that is trusted. Each case is written out, read back as a claim, and proved.

mod zones;

use super::notation::NO_ROUTE;
use crate::die::Region;
use crate::proofs::claim::{Poses, Question, Sums, decide};
use crate::proofs::pieces::Pieces;
use crate::search::Limit;
use crate::{Rules, SolveError, Solver, Unfinished};
use std::fmt;

/// Some targets, and the sum to each. Both are Python expressions in `r` and `c`, which
/// [claims](crate::claim) read too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    when: String,
    sum: String,
}

impl Case {
    /// The condition under which it applies, such as `r >= 2 and c >= 2`.
    pub fn when(&self) -> &str {
        &self.when
    }

    /// The sum, such as `7 * (r + c) // 2`. Its value is `None` where no route exists.
    pub fn sum(&self) -> &str {
        &self.sum
    }
}

/// The sum to every target. It prints as a Python function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompleteFormula {
    rules: Rules,
    cases: Vec<Case>,
}

impl CompleteFormula {
    /// The rules that it is for.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// At least one case applies to each target. Where several do, they agree.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }
}

/// The complete formula for the solver's rules, proved at every distance.
///
/// ```
/// let solver = diepath::Solver::new(&diepath::Rules::default())?;
/// let formula = diepath::formula::complete(&solver)?;
/// let first = &formula.cases()[0];
/// assert_eq!((first.when(), first.sum()), ("r >= 2 and c >= 2", "7 * (r + c) // 2"));
/// # Ok::<(), diepath::SolveError>(())
/// ```
///
/// # Errors
/// The board has edges, or a limit was met.
pub fn complete(solver: &Solver) -> Result<CompleteFormula, SolveError> {
    super::require_plane(solver, "a formula")?;
    let budget = &mut solver.budget();
    let (pieces, mut sums) = (
        Pieces::new(solver, Region::PLANE, budget)?,
        Sums::new(solver),
    );
    let mut is_proved = |claim: String| {
        let claim = claim
            .parse()
            .map_err(|_| unprovable("a case is longer than a claim may be"))?;
        let decision = decide(Question::Claim(&claim), &mut sums, Poses::AsStated, budget)?;
        Ok::<bool, SolveError>(decision.refutation.is_none())
    };
    let mut cases: Vec<Case> = Vec::new();
    for zones::Part { bounds, class, sum } in zones::parts(&pieces) {
        let when = match class {
            // An end rule can shut out half of all cells, which is best said once.
            Some(class)
                if sum == NO_ROUTE
                    && class.suits_any_target
                    && is_proved(claim(&sum, &class.text))? =>
            {
                class.text
            }
            Some(class) => format!("{bounds} and {}", class.text),
            None => bounds,
        };
        cases.push(Case { when, sum });
    }
    let cases = merged(cases);
    let whens: Vec<&str> = cases.iter().map(Case::when).collect();
    let claims = cases.iter().map(|case| claim(&case.sum, &case.when));
    for claim in claims.chain([whens.join(" or ")]) {
        if !is_proved(claim)? {
            return Err(unprovable("the formula that was found is not right"));
        }
    }
    Ok(CompleteFormula {
        rules: solver.rules().clone(),
        cases,
    })
}

fn claim(sum: &str, when: &str) -> String {
    format!("sum(r, c) == {sum} for {when}")
}

fn unprovable(reason: &str) -> SolveError {
    Unfinished::new(Limit::Size).fixed(reason).into()
}

/// Joins the cases that have the same sum.
fn merged(cases: Vec<Case>) -> Vec<Case> {
    let mut by_sum: Vec<(String, Vec<String>)> = Vec::new();
    for Case { when, sum } in cases {
        match by_sum.iter_mut().find(|(earlier, _)| *earlier == sum) {
            Some((_, whens)) if whens.contains(&when) => {}
            Some((_, whens)) => whens.push(when),
            None => by_sum.push((sum, vec![when])),
        }
    }
    let is_alone = by_sum.len() == 1;
    let case = |(sum, whens): (String, Vec<String>)| {
        let when = match &whens[..] {
            _ if is_alone => "True".into(),
            [when] => when.clone(),
            _ => format!("({})", whens.join(") or (")),
        };
        Case { when, sum }
    };
    by_sum.into_iter().map(case).collect()
}

impl fmt::Display for CompleteFormula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.rules.to_string().lines() {
            writeln!(out, "# {line}")?;
        }
        writeln!(
            out,
            "# This gives the {} sum. r and c are the target's row and column less the start's.",
            self.rules.aim()
        )?;
        if self.cases.iter().any(|case| case.sum.contains(NO_ROUTE)) {
            writeln!(out, "# {NO_ROUTE} means that no route exists.")?;
        }
        writeln!(out, "def best_sum(r, c):")?;
        for Case { when, sum } in &self.cases {
            // Python lets a line be broken inside brackets.
            let sum = match sum.len() > 80 {
                true => sum
                    .replace("[[", "[\n            [")
                    .replace("], [", "],\n            [")
                    .replace("]][", "],\n        ]["),
                false => sum.clone(),
            };
            writeln!(out, "    if {when}:\n        return {sum}")?;
        }
        Ok(())
    }
}
