//! The one rule of legality: whether the die may make a roll, and whether it may end where it is.
//!
//! Those are two questions. A route can be legal so far without being finished, and a roll can be
//! legal although no route goes on from it. Replays, searches and floods all ask here.

use super::{CostModel, Move, Offset, Pose, PoseSet, Region};

/// Why the die's rules forbid a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The roll before it brought up a label that only the last roll may.
    AfterLastRoll,
    /// It brings up a label that no roll may.
    NeverTop,
    /// It leads back toward the start, under the monotone rule.
    DoublesBack,
    OffBoard,
}

impl Refusal {
    /// The name of the rule that is broken.
    pub(crate) fn setting(self) -> &'static str {
        match self {
            Refusal::AfterLastRoll => "never-top-between",
            Refusal::NeverTop => "never-top",
            Refusal::DoublesBack => "monotone",
            Refusal::OffBoard => "board",
        }
    }
}

impl CostModel {
    /// The pose after `roll`, as far as the labels decide. A die that `is_fresh` has not rolled
    /// yet, and may lie any way.
    #[inline(always)]
    pub(crate) fn roll(&self, pose: Pose, is_fresh: bool, roll: Move) -> Result<Pose, Refusal> {
        let next = pose.rolled(roll);
        match self.may_lead_to(pose, is_fresh) {
            Some(poses) if poses.contains(next) => Ok(next),
            Some(_) => Err(Refusal::NeverTop),
            None => Err(Refusal::AfterLastRoll),
        }
    }

    /// The poses that a roll from `pose` may lead to, unless no roll may follow. This is for loops
    /// that judge all four rolls at once.
    #[inline(always)]
    pub(crate) fn may_lead_to(&self, pose: Pose, is_fresh: bool) -> Option<PoseSet> {
        (is_fresh || self.may_roll_on(pose)).then_some(self.allowed_last)
    }

    /// The cell after `roll`, as far as the ground decides, for a route that began on `start`.
    #[inline(always)]
    pub(crate) fn advance(
        &self,
        start: Offset,
        at: Offset,
        roll: Move,
        board: Region,
    ) -> Result<Offset, Refusal> {
        let next = at + Offset::of(roll);
        if !board.contains(next) {
            Err(Refusal::OffBoard)
        } else if self.monotone && (next - start).distance() < (at - start).distance() {
            // A route only rolls toward its end exactly if each roll leads farther from its start.
            Err(Refusal::DoublesBack)
        } else {
            Ok(next)
        }
    }

    /// Whether another roll may follow one that led to `pose`.
    #[inline(always)]
    pub(crate) fn may_roll_on(&self, pose: Pose) -> bool {
        self.allowed.contains(pose)
    }

    /// Whether a route may end in `pose`.
    #[inline(always)]
    pub(crate) fn may_end(&self, pose: Pose) -> bool {
        self.ends.contains(pose)
    }

    /// The poses that a legal roll can lead to and that are no dead end: the die may roll on from
    /// them, or they are among the `ends` of the cell.
    #[inline(always)]
    pub(crate) fn worth_entering(&self, ends: PoseSet) -> PoseSet {
        self.allowed.or(self.allowed_last.and(ends))
    }

    /// The pose after `roll` in the middle of a route.
    #[inline]
    pub(crate) fn step(&self, pose: Pose, roll: Move) -> Option<Pose> {
        self.roll(pose, true, roll)
            .ok()
            .filter(|&next| self.may_roll_on(next))
    }

    /// Whether a pose that the die may end in can occur once it has made `travel`.
    pub(crate) fn may_end_after(&self, travel: Offset) -> bool {
        let is_odd = self.start.is_odd() != travel.is_odd();
        self.ends
            .and(self.allowed_last)
            .iter()
            .any(|pose| pose.is_odd() == is_odd)
    }
}
