//! What the rules can see of a pose.
//!
//! Suppose that turning the die in the hand, before it starts, would change nothing that any rule sees. Then
//! poses that differ by that turn have the same future, and a search need visit only one of them. They share a
//! *look*. If no rule sees the die, there is one look. If only one face matters, there are six.

use super::{CostModel, Face, Pose, PoseSet};
use once_cell::sync::Lazy;

/// The ways to turn the die in the hand that no rule can see. Each is known by the pose that it starts in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Symmetries(PoseSet);

/// For each turn, what it makes of each pose.
static TURNED: Lazy<[[Pose; Pose::COUNT]; Pose::COUNT]> = Lazy::new(|| {
    let turned = |turn: Pose, pose: Pose| {
        let agrees = |own: Pose, side: Face| own.face_at(side) == turn.face_at(pose.face_at(side));
        let found = Pose::all().find(|&own| agrees(own, Face::Top) && agrees(own, Face::West));
        found.expect("two turns make a turn")
    };
    let poses: [Pose; Pose::COUNT] = std::array::from_fn(Pose::from_index);
    poses.map(|turn| poses.map(|pose| turned(turn, pose)))
});

impl Symmetries {
    pub(crate) const ALL: Symmetries = Symmetries(PoseSet::ALL);

    /// Those of the die's own rules.
    pub(crate) fn of(model: &CostModel) -> Symmetries {
        let of_fees = match model.has_one_fee() {
            true => Symmetries::ALL,
            false => Symmetries::ALL.seeing(|pose| model.cost(pose)),
        };
        of_fees.telling_apart([model.allowed, model.allowed_last, model.ends])
    }

    /// Those that are left if a rule sees this much of a pose.
    pub(crate) fn seeing<T: PartialEq>(self, seen: impl Fn(Pose) -> T) -> Symmetries {
        let turned = &*TURNED;
        let sights: [T; Pose::COUNT] = std::array::from_fn(|index| seen(Pose::from_index(index)));
        let is_unseen = |turn: Pose| {
            let mut pairs = sights.iter().zip(&turned[turn.index()]);
            turn == Pose::START || pairs.all(|(sight, turned)| *sight == sights[turned.index()])
        };
        Symmetries(self.0.filter(is_unseen))
    }

    /// Those that are left if rules ask whether a pose is in each of these sets.
    pub(crate) fn telling_apart(self, sets: impl IntoIterator<Item = PoseSet>) -> Symmetries {
        let telling = sets.into_iter().filter(|&set| set != PoseSet::ALL);
        telling.fold(self, |left, set| left.seeing(|pose| set.contains(pose)))
    }

    pub(crate) fn looks(self) -> Looks {
        if self.0 == PoseSet::only(Pose::START) {
            return Looks::EVERY_POSE;
        }
        let mixes_parities = self.0.iter().any(Pose::is_odd);
        let (mut by_pose, mut done, mut counts) = ([Look(0); Pose::COUNT], PoseSet::NONE, [0; 2]);
        for pose in Pose::all() {
            if done.contains(pose) {
                continue;
            }
            let parity = u8::from(pose.is_odd() && !mixes_parities);
            let count = &mut counts[usize::from(parity)];
            for alike in self.0.iter().map(|turn| TURNED[turn.index()][pose.index()]) {
                (by_pose[alike.index()], done) = (Look(2 * *count + parity), done.with(alike));
            }
            *count += 1;
        }
        Looks {
            by_pose,
            each_cell: counts[0],
        }
    }
}

/// All that tells one state's die from another's. Looks that can never occur on one cell differ in the lowest
/// bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Look(u8);

impl Look {
    const FRESH: u8 = 1 << 7;

    /// A die `is_fresh` if it has not rolled yet, and the rules tell that apart from coming back.
    pub(crate) fn fresh_if(self, is_fresh: bool) -> Look {
        Look(self.0 | if is_fresh { Look::FRESH } else { 0 })
    }

    #[inline]
    pub(crate) fn is_fresh(self) -> bool {
        self.0 & Look::FRESH != 0
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Its place among the looks that can occur on its cell.
    #[inline]
    pub(crate) fn place_on_cell(self) -> usize {
        self.index() / 2
    }
}

/// The look of each pose.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Looks {
    by_pose: [Look; Pose::COUNT],
    each_cell: u8,
}

impl Looks {
    pub(crate) const EVERY_POSE: Looks = {
        let (mut by_pose, mut index) = ([Look(0); Pose::COUNT], 0);
        while index < Pose::COUNT {
            by_pose[index] = Look(index as u8);
            index += 1;
        }
        Looks {
            by_pose,
            each_cell: Pose::COUNT as u8 / 2,
        }
    };

    pub(crate) const BLIND: Looks = Looks {
        by_pose: [Look(0); Pose::COUNT],
        each_cell: 1,
    };

    #[inline(always)]
    pub(crate) fn of(&self, pose: Pose) -> Look {
        self.by_pose[pose.index()]
    }

    /// Each look's index is less than this.
    pub(crate) fn count(&self) -> usize {
        1 + self
            .by_pose
            .iter()
            .map(|look| look.index())
            .max()
            .unwrap_or(0)
    }

    /// How many can occur on one cell, if the die only ever rolls.
    #[inline]
    pub(crate) fn each_cell(&self) -> usize {
        self.each_cell.into()
    }
}
