//! What each roll adds in a flood. The flood adds up *scores*, which are costs with a
//! count of rolls in their low bits where that is wanted.

use super::lanes::{LANES, LaneRollCosts, Score, pose_in};
use super::{Grid, ToGo, Wanted};
use crate::die::Pose;
use std::array;

/// What a roll onto a cell adds to a score: `base + by_pose * weight`.
pub(super) struct RollCosts {
    base: i128,
    /// When maximizing, these are negative.
    by_pose: [i128; Pose::COUNT],
    weights: [u32; 2],
    /// How many low bits of a score count rolls.
    roll_bits: u32,
}

impl RollCosts {
    pub(super) fn new(grid: &impl Grid, wanted: Wanted) -> RollCosts {
        let (model, (lightest, heaviest)) = (grid.model(), grid.weights().into_inner());
        let sign = if model.ceiling.is_some() { -1 } else { 1 };
        let plain = RollCosts {
            base: i128::from(model.ceiling.unwrap_or(0)) * i128::from(heaviest),
            by_pose: array::from_fn(|index| sign * i128::from(model.fee(Pose::from_index(index)))),
            weights: [lightest, heaviest],
            roll_bits: 0,
        };
        let has_free_rolls = plain.extremes().any(|score| score == 0);
        if wanted == Wanted::Costs || (wanted == Wanted::Routes && !has_free_rolls) {
            return plain;
        }
        // No best route visits a state twice.
        let roll_bits = (grid.region().area() * LANES as u128 + 1).ilog2() + 1;
        RollCosts {
            base: (plain.base << roll_bits) + 1,
            by_pose: plain.by_pose.map(|each| each << roll_bits),
            roll_bits,
            ..plain
        }
    }

    pub(super) fn score(&self, pose: Pose, weight: u32) -> u128 {
        (self.base + self.by_pose[pose.index()] * i128::from(weight)) as u128
    }

    pub(super) fn score_of(&self, cost: u128) -> u128 {
        cost << self.roll_bits
    }

    #[inline]
    pub(super) fn to_go(&self, score: u128) -> ToGo {
        ToGo {
            cost: score >> self.roll_bits,
            rolls: (score & ((1 << self.roll_bits) - 1)) as u32,
        }
    }

    fn extremes(&self) -> impl Iterator<Item = u128> {
        Pose::all().flat_map(|pose| self.weights.map(|weight| self.score(pose, weight)))
    }

    pub(super) fn dearest(&self) -> u128 {
        self.extremes().max().unwrap_or(0)
    }

    pub(super) fn in_lanes<S: Score>(&self) -> LaneRollCosts<S> {
        let narrow = |score: i128| S::wrapping_from(score as u128);
        let lanes =
            |odd: bool| array::from_fn(|lane| narrow(self.by_pose[pose_in(lane, odd).index()]));
        LaneRollCosts {
            base: narrow(self.base),
            by_parity: [lanes(false), lanes(true)],
        }
    }
}
