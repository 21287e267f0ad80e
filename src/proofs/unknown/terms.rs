//! Dropping the terms that are never the only best, for any whole labels up to the limit.

use super::expression::Term;
use crate::Die;
use crate::proofs::exact::{Int, Row, WholePoint, at_most, whole_point};

/// A term, and perhaps an easier way to show that it is needed.
pub(super) struct Candidate<T> {
    pub(super) term: Term,
    /// The term for a nearer target, and then the steps that lead on from there. A die under which it is the
    /// only best there, and has the cheapest steps, keeps it the only best. Those numbers are small, where
    /// a far target's need arithmetic of any size.
    pub(super) nearer: Vec<Term>,
    pub(super) source: T,
}

/// They come back with the smallest constant first.
pub(super) fn needed<T>(mut candidates: Vec<Candidate<T>>) -> Vec<Candidate<T>> {
    // A term sorts after any that is nowhere above it.
    candidates.sort_by(|one, other| one.term.cmp(&other.term));
    let mut kept: Vec<Candidate<T>> = Vec::new();
    for candidate in candidates {
        let beats = |earlier: &Candidate<T>| {
            earlier
                .term
                .numbers()
                .zip(candidate.term.numbers())
                .all(|(own, other)| own <= other)
        };
        if !kept.iter().any(beats) {
            kept.push(candidate);
        }
    }
    for number in (0..kept.len()).rev() {
        let candidate = kept.remove(number);
        if candidate.is_ever_below(&kept) {
            kept.insert(number, candidate);
        }
    }
    kept
}

impl<T> Candidate<T> {
    /// A doubt counts as yes, since a needless term changes no sum.
    fn is_ever_below(&self, others: &[Candidate<T>]) -> bool {
        let unknowns = self.term.coefficients().len();
        let search = |mut rows: Vec<Row>| {
            rows.extend((0..unknowns).map(|unknown| at_most(unknown, unknowns, Die::MAX_LABEL)));
            whole_point(rows, unknowns)
        };
        let mut easier: Vec<Row> = Vec::new();
        for (part, own) in self.nearer.iter().enumerate() {
            let mut theirs: Vec<&Term> = others.iter().map(|other| &other.nearer[part]).collect();
            if part > 0 {
                theirs.sort_unstable();
                theirs.dedup();
            }
            easier.extend(
                theirs
                    .into_iter()
                    .map(|other| exceeds(other, own, i128::from(part == 0))),
            );
        }
        let exact = || {
            others
                .iter()
                .map(|other| exceeds(&other.term, &self.term, 1))
                .collect()
        };
        !easier.is_empty() && matches!(search(easier), WholePoint::Found(_))
            || !matches!(search(exact()), WholePoint::Impossible)
    }
}

/// That one term is above another by at least `margin`.
fn exceeds(one: &Term, other: &Term, margin: i128) -> Row {
    let last = one.coefficients().len();
    let differences = one
        .numbers()
        .zip(other.numbers())
        .map(|(one, other)| one as i128 - other as i128);
    differences
        .enumerate()
        .map(|(place, difference)| Int::from(difference - margin * i128::from(place == last)))
        .collect()
}
