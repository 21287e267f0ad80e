//! Which poses offer which pumps, worked out from the pumps' moves alone.

use super::{Counts, Effect};
use crate::die::{Offset, Pose, PoseSet};
use crate::route::letters;
use crate::solve::form::{DIRECTIONS, TablePump};
use crate::{Face, Move};
use std::collections::BTreeMap;

/// `counts` for a walk that is made from `pose` instead of from the start pose.
pub(super) fn turned(counts: Counts, pose: Pose) -> Counts {
    let mut renamed = [0; 6];
    for side in Face::ALL {
        renamed[pose.face_at(side) as usize] = counts[side as usize];
    }
    renamed
}

/// The effect of `moves` from the start pose, if they are a pump.
fn replay(moves: impl Iterator<Item = Move>) -> Option<Effect> {
    let (mut at, mut pose, mut counts) = (Offset::ZERO, Pose::START, [0; 6]);
    for roll in moves {
        (at, pose) = (at + Offset::of(roll), pose.rolled(roll));
        counts[pose.face_at(Face::Top) as usize] += 1;
    }
    let shift = Offset::new(at.north / 4, at.east / 4);
    (pose == Pose::START && at == Offset::new(4 * shift.north, 4 * shift.east))
        .then_some(Effect { shift, counts })
}

/// What each of [`Move::ALL`] becomes in the two mirrors that give all the others.
const MIRRORS: [[Move; 4]; 2] = [
    [Move::Up, Move::Down, Move::Right, Move::Left],
    [Move::Right, Move::Left, Move::Down, Move::Up],
];

/// For each pump, forward or backward, the poses that it can be made from.
pub(super) struct Offers(pub(super) BTreeMap<Effect, PoseSet>);

impl Offers {
    /// Fails unless each pump is what the table says, and the table holds its mirror images.
    pub(super) fn new(table: &[&[TablePump]; 4]) -> Result<Offers, String> {
        let mut offers: BTreeMap<Effect, PoseSet> = BTreeMap::new();
        let pumps = || {
            DIRECTIONS
                .into_iter()
                .zip(table)
                .flat_map(|(way, pumps)| pumps.iter().map(move |pump| (way, pump)))
        };
        for (way, pump) in pumps() {
            if replay(pump.moves.iter().copied())
                != Some(Effect {
                    shift: way,
                    counts: pump.counts,
                })
            {
                return Err(format!(
                    "the pump {} is not what the table says",
                    letters(pump.moves)
                ));
            }
            for (pose, shift) in Pose::all().flat_map(|pose| [(pose, way), (pose, -way)]) {
                let poses = offers
                    .entry(Effect {
                        shift,
                        counts: turned(pump.counts, pose),
                    })
                    .or_insert(PoseSet::NONE);
                *poses = poses.with(pose);
            }
        }
        let offers = Offers(offers);
        for ((_, pump), mirror) in pumps().flat_map(|pump| MIRRORS.map(|mirror| (pump, mirror))) {
            let image = replay(pump.moves.iter().map(|&roll| mirror[roll as usize]));
            if !image.is_some_and(|image| offers.poses(image).contains(Pose::START)) {
                return Err(format!(
                    "the table lacks a mirror image of the pump {}",
                    letters(pump.moves)
                ));
            }
        }
        Ok(offers)
    }

    pub(super) fn poses(&self, pump: Effect) -> PoseSet {
        self.0.get(&pump).copied().unwrap_or(PoseSet::NONE)
    }
}
