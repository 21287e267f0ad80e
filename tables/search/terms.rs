//! The *terms* of each target: those counts of faces that are the only best for some die.
//!
//! A target's candidates are its neighbours' terms, with one more roll in front. The region grows a ring
//! at a time, and is swept until nothing changes. Taking routes in order of length would not do, since
//! mixtures of long and short cycles pile up before they can be dropped.

use crate::octant::{OctantCell, into_octant};
use crate::pose::{Face, Move};
use crate::simplex::{self, Solved};
use std::collections::{BTreeMap, BTreeSet};

/// How often each face comes up, in the order of [`Face::ALL`]. Faces are named as they lie at the start.
pub(crate) type Counts = [i32; 6];

#[derive(Default)]
struct Target {
    /// Each with the number of the sweep that found it.
    terms: BTreeMap<Counts, u32>,
    /// The last sweep that looked at it.
    swept: u32,
}

pub(crate) fn search(rings: u64) -> BTreeMap<OctantCell, BTreeSet<Counts>> {
    let (start, mut sweep) = (into_octant(0, 0).0, 0);
    let mut targets: BTreeMap<OctantCell, Target> = BTreeMap::new();
    targets
        .entry(start)
        .or_default()
        .terms
        .insert([0; 6], sweep);
    let mut cells: Vec<OctantCell> = Vec::new();
    for ring in 1..=rings as i64 {
        cells.extend((0..=ring).map(|east| into_octant(ring, east).0));
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            sweep += 1;
            for &cell in cells.iter().rev() {
                let since = std::mem::replace(&mut targets.entry(cell).or_default().swept, sweep);
                let candidates = candidates(&targets, cell, since);
                has_changed |= targets.entry(cell).or_default().take(candidates, sweep);
            }
        }
    }
    let terms = |(cell, target): (OctantCell, Target)| (cell, target.terms.into_keys().collect());
    targets.into_iter().map(terms).collect()
}

/// From those terms of the neighbours that were found in sweep `since` or later.
fn candidates(
    targets: &BTreeMap<OctantCell, Target>,
    cell: OctantCell,
    since: u32,
) -> BTreeSet<Counts> {
    let (north, east) = ((cell.straight + cell.diagonal) as i64, cell.diagonal as i64);
    let mut candidates: BTreeSet<Counts> = BTreeSet::new();
    for (roll, (up, right)) in Move::ALL
        .into_iter()
        .zip([(1, 0), (-1, 0), (0, -1), (0, 1)])
    {
        let (rest, mirrors) = into_octant(north - up, east - right);
        let terms = targets.get(&rest).into_iter().flat_map(|rest| &rest.terms);
        for (term, _) in terms.filter(|&(_, &found)| found >= since) {
            let mut counts = [0; 6];
            for (face, &count) in mirrors.faces().into_iter().zip(term) {
                counts[roll.sources()[face] as usize] = count;
            }
            counts[roll.sources()[Face::Top as usize] as usize] += 1;
            candidates.insert(counts);
        }
    }
    candidates
}

impl Target {
    /// Says whether any of the candidates is a new term.
    fn take(&mut self, mut candidates: BTreeSet<Counts>, sweep: u32) -> bool {
        candidates.retain(|candidate| !is_needless(candidate, self.terms.keys()));
        if candidates.is_empty() {
            return false;
        }
        self.terms
            .extend(candidates.into_iter().map(|counts| (counts, sweep)));
        for term in Vec::from_iter(self.terms.keys().copied()) {
            if is_needless(&term, self.terms.keys().filter(|&&other| other != term)) {
                self.terms.remove(&term);
            }
        }
        true
    }
}

/// Whether some mixture of the `others` shows no face more often.
fn is_needless<'a>(counts: &Counts, others: impl Iterator<Item = &'a Counts>) -> bool {
    let mut savings: Vec<f64> = Vec::new();
    for other in others {
        let saving: Counts = std::array::from_fn(|face| counts[face] - other[face]);
        if saving.iter().all(|&saved| saved >= 0) {
            return true;
        }
        savings.extend(saving.map(f64::from));
    }
    !savings.is_empty()
        && matches!(
            simplex::solve(&savings, 6, savings.len() / 6),
            Some(Solved::Mixture(_))
        )
}
