//! What travel costs in the long run, which is the least of the table's steps.

use super::expression::{Expression, Term};
use super::terms::{Candidate, needed};
use crate::solve::every_die::table::{Counts, TABLE};
use crate::{DiePattern, Rules};
use std::fmt;

/// What four more cells add to a sum, far from the start. It prints as the command's report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rates {
    rules: Rules,
    die: DiePattern,
    by_axis: [Expression; 2],
}

impl Rates {
    pub(super) fn new(rules: &Rules, die: &DiePattern) -> Rates {
        let candidate = |step: &Counts| Candidate {
            term: Term::new(step.map(u128::from), rules.fees_of(die.labels), die.names()),
            nearer: Vec::new(),
            source: (),
        };
        let least = |steps: &[Counts]| {
            let kept = needed(steps[1..].iter().map(candidate).collect());
            Expression {
                terms: kept.into_iter().map(|kept| kept.term).collect(),
            }
        };
        Rates {
            rules: rules.clone(),
            die: die.clone(),
            by_axis: TABLE.steps.map(least),
        }
    }

    /// For four more rows, or four more columns, whichever there are more of.
    pub fn straight(&self) -> &Expression {
        &self.by_axis[0]
    }

    /// For four more rows and four more columns.
    pub fn diagonal(&self) -> &Expression {
        &self.by_axis[1]
    }
}

impl fmt::Display for Rates {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.write_for(self.die.by_name(), out)?;
        writeln!(
            out,
            "\nA far target is some way along a diagonal, and the rest of the way straight on."
        )?;
        for (what, rate) in ["cells straight on", "rows and four columns"]
            .into_iter()
            .zip(&self.by_axis)
        {
            let least = if rate.terms.len() > 1 {
                " the least of"
            } else {
                ""
            };
            writeln!(out, "\nIn the long run, four {what} cost{least}:")?;
            rate.terms
                .iter()
                .try_for_each(|term| writeln!(out, "    {term}"))?;
        }
        Ok(())
    }
}
