//! Going through every case of a claim, and settling each doubt.

use super::case::{Case, Facts};
use super::doubt::{Allowance, Doubt, Inquiry};
use super::evaluate::{Evaluation, Halt};
use super::trials::{Trials, Witness};
use crate::SolveError;
use crate::die::Pose;
use crate::proofs::claim::Question;
use crate::proofs::claim::decide::REACH;
use crate::proofs::claim::geometry::LatticeRegion;
use crate::proofs::claim::symbolic_point::{Interruption, SymbolicPoint};
use crate::search::{Budget, Limit, Progress, workers};
use std::sync::atomic::AtomicU64;

/// The most work for one claim, unless the limits allow some number of states. It is about half a minute.
const MAX_WORK: u64 = 1 << 36;
/// About what working out one case costs, in the same measure.
const WORK_EACH_CASE: u64 = 1 << 16;
/// So many doubts are shared among the cores at once.
const DOUBTS_EACH_ROUND: usize = 256;
/// A doubt that survives so many cuts stays open.
const MAX_CUTS: usize = 16;
/// One open doubt ends all hope of a proof, but a few more may yet show a counterexample.
const MAX_OPEN: usize = 8;
/// With its region's sides and its facts.
const BYTES_EACH_CASE: usize = 4096;

const NO_MIXTURE: &str = "no mixture of the table's routes proves it";

pub(super) enum Ending {
    /// In so many cases.
    Proved(u64),
    Refuted(Witness),
    /// For this reason.
    Open(String),
}

struct Proof<'a> {
    trials: Trials<'a>,
    waiting: Vec<Case>,
    doubts: Vec<Doubt>,
    cases: u64,
    work: AtomicU64,
    /// Why each doubt that stays open does.
    open: Vec<String>,
}

pub(super) fn prove(
    trials: Trials<'_>,
    poses: &[Pose],
    budget: &mut Budget,
) -> Result<Ending, SolveError> {
    let mut proof = Proof {
        trials,
        waiting: Vec::new(),
        doubts: Vec::new(),
        cases: 0,
        work: AtomicU64::new(0),
        open: Vec::new(),
    };
    for &pose in poses {
        match proof.cover(pose, budget) {
            Ok(Some(witness)) => return Ok(Ending::Refuted(witness)),
            Ok(None) if proof.open.is_empty() => {}
            Ok(None) => break,
            Err(error) if error.limit() == Some(Limit::Size) => {
                proof.open.push(
                    "a proof would take more work than is allowed without a limit on states".into(),
                );
                break;
            }
            Err(error) => return Err(error),
        }
    }
    Ok(proof
        .open
        .into_iter()
        .next()
        .map_or(Ending::Proved(proof.cases), Ending::Open))
}

impl Proof<'_> {
    fn allowance<'a>(&'a self, budget: &'a Budget) -> Allowance<'a> {
        let most = if budget.limits.states.is_some() {
            u64::MAX
        } else {
            MAX_WORK
        };
        Allowance {
            budget,
            spent: &self.work,
            most,
        }
    }

    fn cover(&mut self, pose: Pose, budget: &mut Budget) -> Result<Option<Witness>, SolveError> {
        let facts = Facts::none(self.trials.die.names().len());
        self.waiting = vec![Case {
            region: LatticeRegion::square(REACH),
            facts,
            cuts: 0,
        }];
        while !self.waiting.is_empty() && self.open.len() < MAX_OPEN {
            while self.doubts.len() < DOUBTS_EACH_ROUND
                && let Some(case) = self.waiting.pop()
            {
                budget.visit()?;
                budget.hold(self.waiting.len() * BYTES_EACH_CASE)?;
                self.allowance(budget).spend(WORK_EACH_CASE)?;
                self.work_out(case, pose)?;
            }
            if let Some(witness) = self.settle_doubts(budget)? {
                return Ok(Some(witness));
            }
        }
        Ok(None)
    }

    /// Judges the part of a case that is like one of its offsets, and puts the rest back.
    fn work_out(
        &mut self,
        Case {
            region,
            facts,
            cuts,
        }: Case,
        pose: Pose,
    ) -> Result<(), SolveError> {
        let Some(sample) = region.any_point() else {
            return Ok(());
        };
        let Trials {
            question,
            rules,
            die,
            ..
        } = self.trials;
        let (mut point, offset) = (
            SymbolicPoint::new(region.clone(), sample),
            region.offset.clone(),
        );
        let pays_start = matches!(question, Question::Claim(_)) && rules.pays_start();
        let outcome = Evaluation {
            point: &mut point,
            facts: &facts,
            rules,
            die,
            pose,
            offset: offset.clone(),
            pays_start,
        }
        .is_true(question);
        let is_doubt = matches!(outcome, Ok(false) | Err(Halt::Beyond(_)));
        let signs = (is_doubt && facts.values.iter().any(|fact| fact.varies_with_offset()))
            .then(|| offset.map(|axis| if point.is_negative(&axis) { -1 } else { 1 }));
        let mut rest: Vec<LatticeRegion> = Vec::new();
        region.without(&mut point.region, &mut rest);
        let case = |region: LatticeRegion, facts: Facts| Case {
            region,
            facts,
            cuts,
        };
        self.waiting
            .extend(rest.into_iter().map(|region| case(region, facts.clone())));
        match outcome {
            Ok(true) => self.cases += 1,
            Ok(false) => self
                .doubts
                .push(Doubt::new(case(point.region, facts), signs, None)),
            Err(Halt::Beyond(what)) => {
                self.doubts
                    .push(Doubt::new(case(point.region, facts), signs, Some(what)))
            }
            Err(Halt::Cases(lists)) => {
                let narrower = lists.into_iter().filter_map(|more| facts.and(more));
                self.waiting
                    .extend(narrower.map(|facts| case(point.region.clone(), facts)));
            }
            Err(Halt::Region(Interruption::Split(lattice))) => {
                let facts = facts.about_labels_alone();
                self.waiting.extend(
                    point
                        .region
                        .split(lattice)
                        .map(|region| case(region, facts.clone())),
                );
            }
            Err(Halt::Region(Interruption::TooManyParts)) => {
                self.open.push("it has too large a divisor".into())
            }
            Err(Halt::Region(Interruption::Failed(error))) => return Err(error),
        }
        Ok(())
    }

    fn settle_doubts(&mut self, budget: &Budget) -> Result<Option<Witness>, SolveError> {
        let doubts = std::mem::take(&mut self.doubts);
        let progress = |_| Progress::new("proving a claim for every die", self.cases, "cases");
        let allowance = self.allowance(budget);
        let are_refuted = workers::each(doubts.len(), budget, progress, |number| {
            doubts[number].is_refuted(&allowance)
        })?;
        for (doubt, _) in doubts
            .iter()
            .zip(are_refuted)
            .filter(|(_, is_refuted)| !is_refuted)
        {
            let halves = match doubt.inquire(&self.allowance(budget))? {
                Inquiry::Impossible => continue,
                Inquiry::Suspect(labels) => match self.trials.confirm(labels, budget)? {
                    Some(witness) => return Ok(Some(witness)),
                    None => None,
                },
                Inquiry::Open => doubt.halves().filter(|_| doubt.case.cuts < MAX_CUTS),
            };
            match halves {
                Some(halves) => self.waiting.extend(halves),
                None => self
                    .open
                    .push(doubt.beyond.map_or(NO_MIXTURE.into(), |what| {
                        format!("it {what}, which no proof here covers")
                    })),
            }
            if self.open.len() == MAX_OPEN {
                break;
            }
        }
        Ok(None)
    }
}
