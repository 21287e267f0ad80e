//! Rechecks a derived form from its list of pieces alone. It shares no arithmetic with the search that made them.
//!
//! The pieces must be *real*: each walk and pump is legal and costs what it says. And they must be *closed*: the empty
//! walk in each end pose is covered, and so is every piece with one more roll in front. By induction every walk is then
//! covered, so the least cost over the pieces is the optimum.

use super::{Judgement, Verdict};
use crate::die::{CostModel, Offset, Pose};
use crate::search::Progress;
use crate::solve::form::{DIRECTIONS, Forms, Shape, Walk};
use crate::{Cell, Move, Rules, SolveError};
use rustc_hash::FxHashMap;

/// The cost of a pump in each direction, where there is one.
type PumpCosts = [Option<u64>; 4];

pub(super) fn judge(rules: &Rules, model: &CostModel) -> Result<Judgement, SolveError> {
    let forms = Forms::new(model.clone(), rules.board_from(Cell::FIRST));
    let mut pieces = 0;
    for half in 0..forms.half_count() {
        let progress = Progress::new("checking the closed form", half as u64, "halves").of(forms.half_count() as u64);
        let form = progress.during(|| forms.derive_half(half)).and_then(|form| form).map_err(SolveError::at_limit)?;
        let walks: Vec<Walk> = form.walks().collect();
        pieces += walks.len() as u64;
        if let Err(detail) = check(model, form.shape, half % 2 == 1, &walks) {
            return Ok(Judgement::new(Verdict::False, detail, pieces));
        }
    }
    Ok(Judgement::new(
        Verdict::Proved,
        format!("all {pieces} pieces are real, and cover each of their extensions"),
        pieces,
    ))
}

/// Checks the half of a form whose end poses are odd, or the other half.
pub(super) fn check(model: &CostModel, shape: Shape, odd: bool, walks: &[Walk]) -> Result<(), String> {
    let checker = Checker { model, shape };
    let class = |at: Offset, pose: Pose| (at.north.rem_euclid(4), at.east.rem_euclid(4), checker.lane(at), pose);
    let mut by_class: FxHashMap<_, Vec<(&Walk, PumpCosts)>> = FxHashMap::default();
    for walk in walks {
        checker
            .is_real(walk)
            .then_some(())
            .ok_or_else(|| format!("the piece from {:?} is not a real walk at its cost", walk.start))?;
        by_class.entry(class(walk.start, walk.pose)).or_default().push((walk, pump_costs(walk)));
    }
    let require_cover = |at: Offset, pose: Pose, cost: u64, pumps: PumpCosts| {
        let covers = |(kept, kept_pumps): &(&Walk, PumpCosts)| {
            let blocks = Offset::new((at.north - kept.start.north) / 4, (at.east - kept.start.east) / 4);
            let matches = |(way, pump): (Offset, Option<u64>)| {
                pump.is_none_or(|pump| checker.pumped(kept_pumps, way).is_some_and(|own| own <= pump))
            };
            kept.cost <= cost
                && checker.leads_outward(blocks)
                && checker.pumped(kept_pumps, blocks).is_some_and(|more| kept.cost + more <= cost)
                && DIRECTIONS.into_iter().zip(pumps).all(matches)
        };
        let covered = by_class.get(&class(at, pose)).is_some_and(|kept| kept.iter().any(covers));
        covered.then_some(()).ok_or_else(|| format!("no piece covers a walk of cost {cost} from {at:?}"))
    };
    for pose in model.ends.iter().filter(|pose| pose.is_odd() == odd) {
        require_cover(Offset::ZERO, pose, 0, [None; 4])?;
    }
    for walk in walks.iter().filter(|walk| model.allowed.contains(walk.pose)) {
        for roll in Move::ALL.into_iter().filter(|&roll| shape.heading.is_none_or(|heading| heading.permits(roll))) {
            let at = walk.start - Offset::of(roll);
            if shape.board().contains(at) {
                require_cover(
                    at,
                    walk.pose.rolled(roll.reversed()),
                    walk.cost + model.cost(walk.pose),
                    pump_costs(walk),
                )?;
            }
        }
    }
    Ok(())
}

fn pump_costs(walk: &Walk) -> PumpCosts {
    walk.pumps.each_ref().map(|placed| placed.as_ref().map(|placed| placed.pump.cost))
}

struct Checker<'a> {
    model: &'a CostModel,
    shape: Shape,
}

impl Checker<'_> {
    /// The coordinates that walls make significant.
    fn lane(&self, at: Offset) -> Offset {
        let walled = |cells: u64, at: i64| if cells < u64::from(u32::MAX) { at } else { 0 };
        Offset::new(walled(self.shape.board().height(), at.north), walled(self.shape.board().width(), at.east))
    }

    /// Where `moves` lead and what they cost, if each is legal.
    fn replay(&self, at: Offset, pose: Pose, moves: &[Move]) -> Option<(Offset, Pose, u64)> {
        moves.iter().try_fold((at, pose, 0), |(at, pose, cost), &roll| {
            let (at, pose) = (at + Offset::of(roll), self.model.step(pose, roll)?);
            self.shape.board().contains(at).then_some((at, pose, cost + self.model.cost(pose)))
        })
    }

    fn is_real(&self, walk: &Walk) -> bool {
        let direct =
            |moves: &[Move], shift: Offset| self.shape.heading.is_none() || moves.len() as u64 == shift.distance();
        let pumps_are_real = walk.pumps.iter().zip(DIRECTIONS).all(|(placed, way)| {
            placed.as_ref().is_none_or(|placed| {
                let shift = Offset::new(4 * way.north, 4 * way.east);
                self.replay(walk.start, walk.pose, &walk.moves[..placed.after]).is_some_and(|(at, pose, _)| {
                    self.replay(at, pose, &placed.pump.moves) == Some((at + shift, pose, placed.pump.cost))
                        && self.lane(shift) == Offset::ZERO
                        && direct(&placed.pump.moves, shift)
                })
            })
        });
        let ends_right = |(at, pose, cost): (Offset, Pose, u64)| {
            at == Offset::ZERO && self.model.ends.contains(pose) && cost == walk.cost
        };
        pumps_are_real
            && direct(&walk.moves, walk.start)
            && self.replay(walk.start, walk.pose, &walk.moves).is_some_and(ends_right)
    }

    fn leads_outward(&self, blocks: Offset) -> bool {
        self.shape.heading.is_none_or(|heading| {
            blocks.north * Offset::of(heading.vertical()).north <= 0
                && blocks.east * Offset::of(heading.horizontal()).east <= 0
        })
    }

    /// The least cost of going `blocks` by pumps alone. The optimum of this small integer program is at a corner, or
    /// next to the point where no straight pump is needed.
    fn pumped(&self, pumps: &PumpCosts, blocks: Offset) -> Option<u64> {
        let Offset { north: a, east: b } = blocks;
        let (i, j) = ((a + b).div_euclid(2), (a - b).div_euclid(2));
        let candidates = [(0, 0), (a, 0), (b, 0), (0, a), (0, -b), (i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1)];
        let cost = |(i, j): (i64, i64)| {
            let counts = [a - i - j, b - i + j, i, j].map(i64::unsigned_abs);
            let doubles_back = counts[0] + counts[1] + 2 * (counts[2] + counts[3]) > blocks.distance();
            let costs = counts
                .into_iter()
                .zip(pumps)
                .map(|(count, pump)| if count == 0 { Some(0) } else { pump.map(|pump| pump * count) });
            costs.sum::<Option<u64>>().filter(|_| !(doubles_back && self.shape.heading.is_some()))
        };
        candidates.into_iter().filter_map(cost).min()
    }
}
