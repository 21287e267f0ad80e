//! A *doubt*: a case in which the claim would be false. It is settled by showing that its facts never hold,
//! or by finding labels that meet them.

use super::case::Case;
use super::system::System;
use crate::Die;
use crate::proofs::claim::decide::REACH;
use crate::proofs::claim::geometry::{Int, Linear};
use crate::proofs::exact::{Cone, Refuter, Row, WholePoint, at_most, whole_point};
use crate::search::{Budget, Limit, Progress};
use std::sync::atomic::{AtomicU64, Ordering};

/// Labels are looked for at a region's corners, and so many steps along its endless sides.
const STEPS_OUT: [i128; 4] = [0, 1 << 4, 1 << 12, 1 << 30];
/// About what a search for whole labels costs, as the refuter counts its work: usually, and if it gives up.
const WORK_EACH_SEARCH: u64 = 1 << 19;
const WORK_TO_GIVE_UP: u64 = 1 << 27;

pub(super) struct Doubt {
    pub(super) case: Case,
    /// The corners of its region.
    places: Vec<Vec<Int>>,
    /// What the claim does here, if its verdict is not known at all.
    pub(super) beyond: Option<&'static str>,
}

pub(super) enum Inquiry {
    Impossible,
    /// A value for each name, under which the claim may be false.
    Suspect(Vec<u32>),
    Open,
}

/// The work that a proof may still do, which its threads share.
pub(super) struct Allowance<'a> {
    pub(super) budget: &'a Budget,
    pub(super) spent: &'a AtomicU64,
    pub(super) most: u64,
}

impl Allowance<'_> {
    pub(super) fn spend(&self, work: u64) -> Result<(), Limit> {
        let spent = self
            .spent
            .fetch_add(work, Ordering::Relaxed)
            .saturating_add(work);
        self.budget.check(Progress::new(
            "proving a claim for every die",
            spent >> 20,
            "million steps",
        ))?;
        if spent > self.most {
            Err(Limit::Size)
        } else {
            Ok(())
        }
    }
}

impl Doubt {
    /// `signs` are those of `r` and `c`, if the facts vary with them.
    pub(super) fn new(case: Case, signs: Option<[i128; 2]>, beyond: Option<&'static str>) -> Doubt {
        let anywhere = || vec![vec![Int::ZERO, Int::ZERO, Int::ONE]];
        let places = signs.map_or_else(anywhere, |signs| case.region.open_corners(signs, REACH));
        Doubt {
            case,
            places,
            beyond,
        }
    }

    /// Whether mixtures prove that its facts never hold.
    pub(super) fn is_refuted(&self, allowance: &Allowance<'_>) -> Result<bool, Limit> {
        const WORK_EACH_REPORT: u64 = 1 << 22;
        let facts = &self.case.facts;
        let Some(system) = System::new(&facts.values, &self.places, &facts.dice) else {
            return Ok(false);
        };
        let (mut refuter, mut is_refuted) = (Refuter::new(system.corners.clone()), true);
        for way in 0..system.ways() {
            is_refuted = refuter.refutes(&system.inequalities(way));
            if !is_refuted {
                break;
            }
            if refuter.work > WORK_EACH_REPORT {
                allowance.spend(std::mem::take(&mut refuter.work))?;
            }
        }
        allowance.spend(refuter.work).map(|()| is_refuted)
    }

    /// Looks for whole labels at a few offsets. That settles a region that has only one.
    pub(super) fn inquire(&self, allowance: &Allowance<'_>) -> Result<Inquiry, Limit> {
        let (points, directions): (Vec<&Vec<Int>>, Vec<_>) =
            self.places.iter().partition(|place| Cone::is_point(place));
        if let ([only], []) = (&points[..], &directions[..])
            && only[2] == Int::ONE
        {
            return self.inquire_at(only.to_vec(), allowance);
        }
        let mut ways_out: Vec<Vec<&Vec<Int>>> = directions
            .iter()
            .map(|&direction| vec![direction])
            .collect();
        ways_out.push(directions);
        let mut offsets: Vec<Vec<Int>> = Vec::new();
        for steps in STEPS_OUT.map(Int::from) {
            for (point, way) in points
                .iter()
                .flat_map(|point| ways_out.iter().map(move |way| (point, way)))
            {
                let moved = |axis: usize| {
                    way.iter()
                        .fold(point[axis].div_floor(&point[2]), |at, direction| {
                            &at + &(&steps * &direction[axis])
                        })
                };
                let offset = vec![moved(0), moved(1), Int::ONE];
                if !offsets.contains(&offset) {
                    offsets.push(offset);
                }
            }
        }
        for offset in offsets {
            if let suspect @ Inquiry::Suspect(_) = self.inquire_at(offset, allowance)? {
                return Ok(suspect);
            }
        }
        Ok(Inquiry::Open)
    }

    fn inquire_at(&self, offset: Vec<Int>, allowance: &Allowance<'_>) -> Result<Inquiry, Limit> {
        let facts = &self.case.facts;
        let Some(system) = System::new(&facts.values, &[offset], &Cone::positive(facts.names))
        else {
            return Ok(Inquiry::Open);
        };
        let unknowns = system.extras + facts.names;
        let mut refuter = Refuter::new(system.corners.clone());
        let row = |values: &mut dyn Iterator<Item = i64>| {
            values.map(|value| Int::from(i128::from(value))).collect()
        };
        for groups in (0..system.ways()).map(|way| system.inequalities(way)) {
            if refuter.refutes(&groups) {
                allowance.spend(std::mem::take(&mut refuter.work))?;
                continue;
            }
            allowance.spend(WORK_EACH_SEARCH)?;
            let mut rows: Vec<Row> = groups
                .iter()
                .flat_map(|group| group.each())
                .map(|mut values| row(&mut values))
                .collect();
            rows.extend(
                (system.extras..unknowns).map(|label| at_most(label, unknowns, Die::MAX_LABEL)),
            );
            match whole_point(rows, unknowns) {
                WholePoint::Found(point) => {
                    let labels = point[system.extras..]
                        .iter()
                        .map(|label| label.to_i64().unwrap_or(0) as u32);
                    return Ok(Inquiry::Suspect(labels.collect()));
                }
                WholePoint::Unsure => {
                    return allowance.spend(WORK_TO_GIVE_UP).map(|()| Inquiry::Open);
                }
                WholePoint::Impossible => {}
            }
        }
        Ok(Inquiry::Impossible)
    }

    /// Two cases that cover this one, unless it is all one. An endless region loses the line along one side,
    /// and any other is halved. The sides take turns.
    pub(super) fn halves(&self) -> Option<[Case; 2]> {
        let region = &self.case.region;
        let cut_along = |side: &Linear| {
            let [low, high] = region.bounds(side).filter(|[low, high]| low < high)?;
            let is_endless = self.places.iter().any(|at| {
                !Cone::is_point(at) && !side.scaled_at([&at[0], &at[1]], &at[2]).is_zero()
            });
            Some(&Linear::fixed(if is_endless { low } else { low.midpoint(&high) }) - side)
        };
        let cuts: Vec<Linear> = region.near_sides(REACH).filter_map(cut_along).collect();
        let cut = cuts
            .get(self.case.cuts % cuts.len().max(1))
            .filter(|_| self.places.len() > 1)?;
        Some([cut.complement(), cut.clone()].map(|half_plane| {
            let mut half = Case {
                cuts: self.case.cuts + 1,
                ..self.case.clone()
            };
            half.region.keep(&half_plane);
            half
        }))
    }
}
