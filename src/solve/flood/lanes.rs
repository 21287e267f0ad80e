//! A cell's 12 poses as the lanes of a vector, and the two things that a flood does with them.

use crate::Move;
use crate::die::{Pose, PoseSet};
use crate::search::Cost;
use std::{array, ops::BitAnd};

pub(super) const LANES: usize = Pose::COUNT / 2;

pub(super) type Lanes<S> = [S; LANES];

/// The type of one lane. Its largest value means "not reached".
pub(super) trait Score: Cost + BitAnd<Output = Self> + 'static {
    fn wrapping_from(score: u128) -> Self;
    fn saturating_plus(self, other: Self) -> Self;
    /// `self + each * times`, wrapping.
    fn plus_times(self, each: Self, times: u32) -> Self;
}

macro_rules! impl_score {
    ($($number:ty),*) => {$(
        impl Score for $number {
            #[inline]
            fn wrapping_from(score: u128) -> Self {
                score as $number
            }

            #[inline]
            fn saturating_plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            #[inline]
            fn plus_times(self, each: Self, times: u32) -> Self {
                self.wrapping_add(each.wrapping_mul(times.into()))
            }
        }
    )*};
}

impl_score!(u32, u64, u128);

#[inline]
pub(super) const fn lane_of(pose: Pose) -> usize {
    pose.index() / 2
}

pub(super) const fn pose_in(lane: usize, odd: bool) -> Pose {
    Pose::from_index(2 * lane + odd as usize)
}

/// How one roll rearranges the lanes: for each lane before it, the lane after it.
pub(super) type Shuffle = Lanes<u32>;

pub(super) fn shuffle(roll: Move, onto_odd: bool) -> Shuffle {
    array::from_fn(|lane| lane_of(pose_in(lane, !onto_odd).rolled(roll)) as u32)
}

/// The poses of one parity from a set. Lane `n` is bit `2 * n`.
#[derive(Clone, Copy)]
pub(super) struct LaneSet(pub(super) u32);

impl LaneSet {
    #[inline(always)]
    pub(super) fn new(poses: PoseSet, odd: bool) -> LaneSet {
        LaneSet(poses.bits() >> u32::from(odd))
    }

    #[inline(always)]
    pub(super) const fn bit(lane: usize) -> u32 {
        1 << (2 * lane)
    }

    #[inline(always)]
    pub(super) fn contains(self, lane: usize) -> bool {
        self.0 & LaneSet::bit(lane) != 0
    }
}

/// What a roll adds to each lane: `base + by_parity * weight`. Negative terms wrap,
/// and their sums do not.
pub(super) struct LaneRollCosts<S> {
    pub(super) base: S,
    pub(super) by_parity: [Lanes<S>; 2],
}

/// Arithmetic on lanes, in one instruction set.
pub(super) trait Vectors<S>: Copy + 'static {
    /// Runs `work` with these instructions allowed in whatever it inlines.
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T;

    /// Each score with the roll onto its own cell added, or `None` if one no longer fits.
    fn entered(
        self,
        scores: &Lanes<S>,
        roll_costs: &LaneRollCosts<S>,
        odd: bool,
        weight: u32,
    ) -> Option<Lanes<S>>;

    /// Improves `scores` by a roll that ends in a `permitted` lane of a cell with the scores
    /// `entered`. Returns the least score that improved, or the largest value if none did.
    fn improve(
        self,
        scores: &mut Lanes<S>,
        entered: &Lanes<S>,
        shuffle: &Shuffle,
        permitted: LaneSet,
    ) -> S;
}

/// Plain loops, for any processor and any width of lane.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl<S: Score> Vectors<S> for Portable {
    #[inline]
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn entered(
        self,
        scores: &Lanes<S>,
        roll_costs: &LaneRollCosts<S>,
        odd: bool,
        weight: u32,
    ) -> Option<Lanes<S>> {
        let (each, mut entered, mut fits) =
            (&roll_costs.by_parity[usize::from(odd)], *scores, true);
        for lane in 0..LANES {
            entered[lane] =
                scores[lane].saturating_plus(roll_costs.base.plus_times(each[lane], weight));
            fits &= (entered[lane] == S::MAX) == (scores[lane] == S::MAX);
        }
        fits.then_some(entered)
    }

    #[inline(always)]
    fn improve(
        self,
        scores: &mut Lanes<S>,
        entered: &Lanes<S>,
        shuffle: &Shuffle,
        permitted: LaneSet,
    ) -> S {
        let mut least = S::MAX;
        for (lane, score) in scores.iter_mut().enumerate() {
            let after = shuffle[lane] as usize;
            let offered = entered[after];
            let improves = (offered < *score) & permitted.contains(after);
            // Whether it improves is a toss-up, so a branch would be mispredicted.
            let gain = std::hint::select_unpredictable(improves, offered, S::MAX);
            (*score, least) = (gain.min(*score), gain.min(least));
        }
        least
    }
}
