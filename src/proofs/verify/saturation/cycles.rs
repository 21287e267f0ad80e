//! Every simple cycle of poses through the start pose. Any other is one of these with the die
//! turned.

use super::Effect;
use crate::die::{Offset, Pose, PoseSet};
use crate::search::{Budget, Limit, Progress};
use crate::{Face, Move};
use std::ops::ControlFlow;

pub(super) struct Cycle {
    pub(super) effect: Effect,
    pub(super) poses: PoseSet,
    pub(super) moves: Vec<Move>,
}

impl Cycle {
    /// Whether it leads between north and north-east. Any other cycle is a mirror image of one that
    /// does.
    pub(super) fn is_in_octant(&self) -> bool {
        (0..=self.effect.shift.north).contains(&self.effect.shift.east)
    }
}

/// Calls `visit` with each cycle, until it breaks.
pub(super) fn for_each(
    budget: &Budget,
    mut visit: impl FnMut(&Cycle) -> ControlFlow<()>,
) -> Result<(), Limit> {
    let mut found = 0;
    let mut counted = |cycle: &Cycle| {
        found += 1;
        budget
            .check_now_and_then(Progress::new("checking cycles", found, "cycles"))
            .map_err(Some)?;
        visit(cycle).continue_value().ok_or(None)
    };
    let effect = Effect {
        shift: Offset::ZERO,
        counts: [0; 6],
    };
    let mut path = Cycle {
        effect,
        poses: PoseSet::NONE,
        moves: Vec::new(),
    };
    extend(&mut path, Pose::START, &mut counted).or_else(|limit| limit.map_or(Ok(()), Err))
}

/// Tries each way on from `pose`, where `path` ends. It recurses at most once for each pose.
fn extend<E>(
    path: &mut Cycle,
    pose: Pose,
    visit: &mut impl FnMut(&Cycle) -> Result<(), E>,
) -> Result<(), E> {
    let (effect, poses) = (path.effect, path.poses);
    for roll in Move::ALL {
        let next = pose.rolled(roll);
        if poses.contains(next) {
            continue;
        }
        path.moves.push(roll);
        path.poses = poses.with(next);
        path.effect.shift = effect.shift + Offset::of(roll);
        path.effect.counts[next.face_at(Face::Top) as usize] += 1;
        if next == Pose::START {
            visit(path)
        } else {
            extend(path, next, visit)
        }?;
        path.moves.pop();
        path.effect = effect;
    }
    Ok(())
}
