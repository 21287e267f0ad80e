//! The conditions of tiles and of a finish, lowered to sets of poses, headings and flags.

use crate::die::{Pose, PoseSet};
use crate::maze::tiles::{Legend, Proviso, TileTest};
use crate::{Die, Move};

/// Some flags. They fill it from the top bit down.
pub(in crate::maze) type Flags = u64;

/// The flag with this place in the legend.
pub(in crate::maze) fn flag(number: usize) -> Flags {
    1 << (Flags::BITS as usize - 1 - number)
}

/// A proviso, as sets to look the die up in.
struct Gate {
    poses: PoseSet,
    /// A bit for each move.
    headings: u8,
    on: Flags,
    off: Flags,
}

/// A condition, which any one gate lets the die through.
pub(in crate::maze) struct Gates(Vec<Gate>);

pub(in crate::maze) fn flags_named<'a>(
    legend: &Legend,
    names: impl IntoIterator<Item = &'a String>,
) -> Flags {
    let number = |name: &String| legend.flags().iter().position(|known| known == name);
    names
        .into_iter()
        .filter_map(number)
        .fold(0, |flags, number| flags | flag(number))
}

impl Gate {
    const OPEN: Gate = Gate {
        poses: PoseSet::ALL,
        headings: u8::MAX,
        on: 0,
        off: 0,
    };

    fn new(tests: &[TileTest], die: Die, legend: &Legend) -> Gate {
        let mut gate = Gate::OPEN;
        for test in tests {
            match test {
                TileTest::Shows(side, ranges) => {
                    let is_wanted = |label: u32| ranges.iter().any(|range| range.contains(&label));
                    gate.poses = gate
                        .poses
                        .filter(|pose| is_wanted(die.label(pose.face_at(*side))));
                }
                TileTest::Moving(headings) => {
                    gate.headings &= headings
                        .iter()
                        .fold(0, |bits, &heading| bits | 1 << heading as u8);
                }
                TileTest::Flag { name, is_on: true } => gate.on |= flags_named(legend, [name]),
                TileTest::Flag { name, is_on: false } => gate.off |= flags_named(legend, [name]),
            }
        }
        gate
    }

    #[inline]
    fn takes(&self, pose: Pose, heading: Move) -> bool {
        self.poses.contains(pose) && self.headings >> heading as u8 & 1 == 1
    }

    #[inline]
    fn is_open(&self, flags: Flags) -> bool {
        flags & self.on == self.on && flags & self.off == 0
    }
}

impl Gates {
    /// With no condition, the die always passes.
    pub(in crate::maze) fn new(condition: Option<&[Proviso]>, die: Die, legend: &Legend) -> Gates {
        let gate = |tests: &[TileTest]| Gate::new(tests, die, legend);
        Gates(match condition {
            Some(provisos) => provisos
                .iter()
                .map(|proviso| gate(&proviso.tests))
                .collect(),
            None => vec![gate(&[])],
        })
    }

    pub(in crate::maze) fn for_poses(poses: PoseSet) -> Gates {
        Gates(vec![Gate {
            poses,
            ..Gate::OPEN
        }])
    }

    #[inline]
    pub(in crate::maze) fn pass(&self, pose: Pose, flags: Flags, heading: Move) -> bool {
        self.0
            .iter()
            .any(|gate| gate.takes(pose, heading) && gate.is_open(flags))
    }

    /// Whether some state of the flags lets this die through.
    pub(in crate::maze) fn might_pass(&self, pose: Pose, heading: Move) -> bool {
        self.0.iter().any(|gate| gate.takes(pose, heading))
    }

    /// For each gate, the poses that it lets through.
    pub(in crate::maze) fn pose_sets(&self) -> impl Iterator<Item = PoseSet> {
        self.0.iter().map(|gate| gate.poses)
    }

    /// Whether these flags keep the die out, however it lies.
    pub(in crate::maze) fn are_shut(&self, flags: Flags) -> bool {
        !self.0.iter().any(|gate| gate.is_open(flags))
    }
}
