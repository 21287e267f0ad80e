//! A sum as the least of some terms.

use crate::die::Label;
use std::fmt;

/// A constant, plus a multiple of each unknown label. It prints as in `700 + 50 * x`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    constant: u128,
    coefficients: Vec<(String, u128)>,
}

impl Term {
    /// What these counts of faces cost.
    pub(super) fn new(counts: [u128; 6], fees: [Label; 6], names: &[String]) -> Term {
        let mut term = Term {
            constant: 0,
            coefficients: names.iter().map(|name| (name.clone(), 0)).collect(),
        };
        for (count, fee) in counts.into_iter().zip(fees) {
            match fee {
                Label::Unknown(number) => term.coefficients[number].1 += count,
                known => term.constant += count * u128::from(*known.values().start()),
            }
        }
        term
    }

    /// The part that no unknown label changes.
    pub fn constant(&self) -> u128 {
        self.constant
    }

    /// Each name of the die, with how often that label is paid.
    pub fn coefficients(&self) -> &[(String, u128)] {
        &self.coefficients
    }

    /// The coefficients, and then the constant.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u128> + Clone {
        self.coefficients
            .iter()
            .map(|&(_, times)| times)
            .chain([self.constant])
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> = Vec::new();
        for (name, times) in self.coefficients.iter().filter(|&&(_, times)| times > 0) {
            parts.push(if *times == 1 {
                name.clone()
            } else {
                format!("{times} * {name}")
            });
        }
        if self.constant > 0 || parts.is_empty() {
            parts.insert(0, self.constant.to_string());
        }
        out.pad(&parts.join(" + "))
    }
}

/// The least of some terms, each of which is the only best for some die. It prints as in
/// `min(700 + 50 * x, 900)`, which is valid in Python and in a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    pub(super) terms: Vec<Term>,
}

impl Expression {
    /// The terms, with the smallest constant first.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Its value, given a label for each name in order. `None` means that they are too few or too many,
    /// or that one is past [`Die::MAX_LABEL`](crate::Die::MAX_LABEL).
    pub fn at(&self, labels: &[u32]) -> Option<u128> {
        let values = labels.iter().map(|&label| u128::from(label)).chain([1]);
        let are_labels = labels.iter().all(|&label| label <= crate::Die::MAX_LABEL);
        let terms = self
            .terms
            .iter()
            .filter(|term| are_labels && term.coefficients.len() == labels.len());
        terms
            .map(|term| {
                term.numbers()
                    .zip(values.clone())
                    .map(|(times, value)| times * value)
                    .sum()
            })
            .min()
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.terms[..] {
            [only] => only.fmt(out),
            terms => write!(
                out,
                "min({})",
                Vec::from_iter(terms.iter().map(Term::to_string)).join(", ")
            ),
        }
    }
}
