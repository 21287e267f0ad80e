//! A review of a draft: how it falls short of a brief, and which cells a change might mend that at.

use super::aim::{Aim, Band};
use super::draft::Draft;
use super::solvability::Solvability;
use crate::Move;
use crate::base::random::Random;
use crate::die::Offset;
use crate::maze::rating::Effort;

/// What a draft loses for each fault.
const PENALTY_EACH_ROLL: u64 = 8;
const PENALTY_EACH_RIVAL: u64 = 16;
const PENALTY_EACH_UNREACHED_CELL: u64 = 12;
const PENALTY_EACH_IDLE_TILE: u64 = 48;
/// For missing an effort by as much as that effort itself.
const PENALTY_WHOLE_EFFORT: u64 = 200;
pub(super) const PENALTY_UNSOLVED: u64 = 1 << 40;

#[derive(Clone)]
pub(super) struct Review {
    pub(super) verdict: Solvability,
    pub(super) effort: Option<Effort>,
    /// The indexes of the open cells that the die cannot get to, if the brief minds those.
    pub(super) unreached: Vec<usize>,
    /// By place in the legend: the tiles that would leave the optimum as it is if they were plain floor.
    pub(super) idle_tiles: Vec<u16>,
    /// The indexes of the cells on optimal routes. With no route, those that the die can get to.
    pub(super) trodden: Vec<usize>,
    /// The indexes of the cells by which rivals leave one optimal route, if the brief minds those.
    pub(super) forks: Vec<usize>,
}

impl Review {
    pub(super) fn of(verdict: Solvability) -> Review {
        Review {
            verdict,
            effort: None,
            unreached: Vec::new(),
            idle_tiles: Vec::new(),
            trodden: Vec::new(),
            forks: Vec::new(),
        }
    }

    /// What the draft loses for all that blocking the unreached cells would not mend.
    pub(super) fn faults(&self, aim: Aim) -> u64 {
        let Some(rolls) = self.verdict.rolls else {
            return PENALTY_UNSOLVED - PENALTY_EACH_UNREACHED_CELL * self.trodden.len() as u64;
        };
        let effort = aim
            .effort
            .zip(self.effort)
            .map_or(0, |(band, effort)| effort_penalty(band, effort));
        (PENALTY_EACH_ROLL.saturating_mul(aim.rolls.miss(rolls))).min(PENALTY_UNSOLVED / 4)
            + PENALTY_EACH_RIVAL * self.verdict.unwanted_rivals(aim)
            + PENALTY_EACH_IDLE_TILE * self.idle_tiles.len().saturating_sub(aim.idle_tiles) as u64
            + effort
    }

    /// Zero means that the aim is met.
    pub(super) fn penalty(&self, aim: Aim) -> u64 {
        let unreached = self
            .verdict
            .rolls
            .map_or(0, |_| self.unreached.len() as u64);
        self.faults(aim) + PENALTY_EACH_UNREACHED_CELL * unreached
    }

    /// The index of a cell of `draft` to change. It is most often one that a fault points to.
    pub(super) fn pick(&self, draft: &Draft<'_>, random: &mut Random) -> usize {
        let Draft { basis, pieces, .. } = draft;
        match random.below(6) {
            0 | 1 => random.pick(&self.trodden),
            2 => {
                let index = random.pick(&self.trodden);
                let beside = basis.offset(index) + Offset::of(random.pick(&Move::ALL));
                if basis.level.maze().region().contains(beside) {
                    basis.index(beside)
                } else {
                    index
                }
            }
            3 if !self.unreached.is_empty() => random.pick(&self.unreached),
            4 if !self.idle_tiles.is_empty() => {
                let tile = Some(random.pick(&self.idle_tiles));
                let cells = (0..pieces.len()).filter(|&index| pieces[index].tile == tile);
                random.pick(&Vec::from_iter(cells))
            }
            5 if !self.forks.is_empty() && random.coin() => random.pick(&self.forks),
            _ => random.below(pieces.len()),
        }
    }

    /// What the draft came to, for an error. `None` means that it has no route.
    pub(super) fn in_words(&self, aim: Aim) -> Option<String> {
        let counted = |count: usize, fault: &str| (count > 0).then(|| format!("{fault}: {count}"));
        let parts = [
            Some(format!("{} rolls", self.verdict.rolls?)),
            self.effort.map(|effort| format!("an effort of {effort}")),
            (self.verdict.unwanted_rivals(aim) > 0).then(|| "more than one solution".into()),
            counted(self.idle_tiles.len(), "kinds of tile that do not matter"),
            counted(self.unreached.len(), "cells out of reach"),
        ];
        Some(Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}

/// It is in proportion, since so is the noise in a few runs.
fn effort_penalty(band: Band<Effort>, effort: Effort) -> u64 {
    const SMALL_EFFORT_IN_TENTHS: u64 = 100;
    let band = band.in_tenths();
    let nearest = effort.tenths.clamp(band.least, band.most);
    (PENALTY_WHOLE_EFFORT * band.miss(effort.tenths)).div_ceil(nearest + SMALL_EFFORT_IN_TENTHS)
}
