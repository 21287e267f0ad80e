//! Trying single dice by the ordinary procedure, which is the only way that a claim is ever called false.

use crate::proofs::claim::{Decision, Poses, Question, Sums, decide};
use crate::search::{Budget, Limit, Progress};
use crate::{Die, DiePattern, Rules, SolveError, Solver};
use std::ops::Range;

/// The most regions for one die, and for one run of dice.
const MAX_REGIONS: u64 = 200_000;
/// Deriving a die's forms takes about as long as so many regions.
const REGIONS_EACH_DIE: u64 = 100;

#[derive(Clone, Copy)]
pub(super) struct Trials<'a> {
    pub(super) question: Question<'a>,
    pub(super) rules: &'a Rules,
    pub(super) die: &'a DiePattern,
    pub(super) poses: Poses,
}

/// A value for each name, and the ordinary procedure's refutation.
pub(super) struct Witness {
    pub(super) labels: Vec<u32>,
    pub(super) decision: Decision,
}

/// The dice are those of 0 and 1, and then others at random: small ones, spread ones, and near ties.
fn sample(number: u64, names: usize) -> Vec<u32> {
    const BASES_AND_SPREADS: [[u32; 2]; 8] = [
        [0, 3],
        [0, 4],
        [1, 6],
        [0, 12],
        [0, 100],
        [10, 5],
        [100, 4],
        [1000, 12],
    ];
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    if number < 1 << names {
        return (0..names).map(|name| (number >> name & 1) as u32).collect();
    }
    let [base, spread] = BASES_AND_SPREADS[number as usize % BASES_AND_SPREADS.len()];
    let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(GOLDEN_RATIO);
    (0..names as u64)
        .map(|name| base + (mix(mix(8 * number + name)) >> 32) as u32 % spread)
        .collect()
}

impl Trials<'_> {
    /// `None` means that this die is too much work.
    fn decide(
        &self,
        labels: &[u32],
        budget: &Budget,
        regions: &mut u64,
    ) -> Result<Option<Decision>, SolveError> {
        let (die, mut trial) = (self.die.die_with(labels), budget.trial(MAX_REGIONS));
        let solver = Solver::new(&self.rules.clone().die(die))?;
        let decision = decide(
            self.question,
            &mut Sums::new(&solver),
            self.poses,
            &mut trial,
        );
        *regions += REGIONS_EACH_DIE + trial.counters.visited;
        match decision {
            Err(SolveError::Input(error)) => {
                Err(error.about(format!("for the die {}", die.listed())).into())
            }
            Err(error) if matches!(error.limit(), Some(Limit::States | Limit::Size)) => Ok(None),
            result => result.map(Some),
        }
    }

    /// The first of these samples that refutes it. `is_tested` is set once one has met its condition.
    pub(super) fn sample(
        &self,
        numbers: Range<u64>,
        is_tested: &mut bool,
        budget: &Budget,
    ) -> Result<Option<Witness>, SolveError> {
        let (mut tried, mut regions) = (Vec::<Vec<u32>>::new(), 0);
        for number in numbers {
            let labels = sample(number, self.die.names().len());
            if tried.contains(&labels) || regions > MAX_REGIONS {
                continue;
            }
            let progress = Progress::new("looking for a counterexample", number, "dice");
            if let Some(decision) =
                budget.during(progress, || self.decide(&labels, budget, &mut regions))??
            {
                *is_tested |= decision.regions > 0;
                if decision.refutation.is_some() {
                    return Ok(Some(Witness { labels, decision }));
                }
            }
            tried.push(labels);
        }
        Ok(None)
    }

    pub(super) fn confirm(
        &self,
        labels: Vec<u32>,
        budget: &Budget,
    ) -> Result<Option<Witness>, SolveError> {
        let decision = self
            .decide(&labels, budget, &mut 0)?
            .filter(|decision| decision.refutation.is_some());
        Ok(decision.map(|decision| Witness { labels, decision }))
    }

    /// Lowers labels for as long as the claim stays false, by large steps first.
    pub(super) fn shrink(
        &self,
        mut witness: Witness,
        budget: &Budget,
    ) -> Result<Witness, SolveError> {
        let (names, mut regions) = (witness.labels.len(), 0);
        let mut step = witness
            .labels
            .iter()
            .max()
            .map_or(0, |label| label.next_power_of_two());
        while step > 0 && regions < MAX_REGIONS {
            let lowered = |is_lowered: &dyn Fn(usize) -> bool| {
                let labels = witness.labels.iter().enumerate();
                labels
                    .map(|(name, label)| {
                        if is_lowered(name) {
                            label.saturating_sub(step)
                        } else {
                            *label
                        }
                    })
                    .collect()
            };
            let mut smaller: Vec<Vec<u32>> = vec![
                witness.labels.iter().map(|label| label / 2).collect(),
                lowered(&|_| true),
            ];
            smaller.extend((0..names).map(|own| lowered(&|name| name == own)));
            smaller.retain(|labels| *labels != witness.labels);
            let mut found = None;
            for labels in smaller {
                found = match self.decide(&labels, budget, &mut regions) {
                    Ok(Some(decision)) if decision.refutation.is_some() => {
                        Some(Witness { labels, decision })
                    }
                    Ok(_) | Err(SolveError::Input(_)) => continue,
                    Err(stop) => return Err(stop),
                };
                break;
            }
            match found {
                Some(smaller) => witness = smaller,
                None => step /= 2,
            }
        }
        Ok(witness)
    }

    pub(super) fn die_of(&self, witness: &Witness) -> Die {
        self.die.die_with(&witness.labels)
    }
}
