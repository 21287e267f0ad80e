//! The check of a certificate, which is a form's list of pieces. It shares no arithmetic with the
//! search that made them.
//!
//! The pieces must be *real*: each walk and pump is legal and costs what it says. And they must be
//! *closed*: the empty walk in each end pose is covered, and so is every piece with one more roll
//! in front. By induction every walk is then covered, so the least cost over the pieces is the
//! optimum.
//!
//! A wall form's pieces mind only some edges, so it is a lower bound, and a route is replayed
//! before it is returned.

use super::zones::{self, ZonedPlace};
use super::{Judgement, Verdict};
use crate::die::{CostModel, Offset, Pose, PoseSet, Region};
use crate::search::{Budget, Limit, Progress};
use crate::solve::REACHES;
use crate::solve::form::{DIRECTIONS, Form, Forms, Shape, Walk};
use crate::{Cell, Move, Rules, SolveError};
use rustc_hash::FxHashMap;

/// The cost of a pump in each direction, where there is one.
type PumpCosts = [Option<u64>; 4];

/// Checks `count` halves of forms. Those with odd numbers are for odd end poses.
fn check_each(
    model: &CostModel,
    count: usize,
    budget: &Budget,
    derive: impl Fn(usize) -> Result<Box<Form>, Limit>,
    passed: impl FnOnce(u64) -> Judgement,
) -> Result<Judgement, SolveError> {
    let mut pieces = 0;
    for half in 0..count {
        let progress = Progress::new("checking forms", half as u64, "halves").of(count as u64);
        let form = budget.during(progress, || derive(half))??;
        let walks: Vec<Walk> = form.walks().collect();
        pieces += walks.len() as u64;
        if let Err(detail) = check(model, form.shape, half % 2 == 1, &walks) {
            return Ok(Judgement::new(Verdict::False, detail, pieces));
        }
    }
    Ok(passed(pieces))
}

pub(super) fn judge(
    rules: &Rules,
    model: &CostModel,
    budget: &Budget,
) -> Result<Judgement, SolveError> {
    let forms = Forms::new(model.clone(), rules.board_from(Cell::FIRST));
    check_each(
        model,
        forms.half_count(),
        budget,
        |half| forms.derive_half(half, budget),
        |pieces| {
            let detail =
                format!("all {pieces} pieces are real, and cover each of their extensions");
            Judgement::new(Verdict::Proved, detail, pieces)
        },
    )
}

/// Checks the first wall form between each two corners of the board. `None` if these rules never
/// need one.
pub(super) fn judge_wall_forms(
    rules: &Rules,
    model: &CostModel,
    budget: &Budget,
) -> Result<Option<Judgement>, SolveError> {
    let board = rules.board_from(Cell::FIRST);
    if model.is_standard() || Forms::new(model.clone(), board).fit_always(board) {
        return Ok(None);
    }
    let ends = |low: i64, high: i64| {
        if high == Region::FAR {
            [0, 0]
        } else {
            [low, high]
        }
    };
    let (rows, cols) = (
        ends(board.low.north, board.high.north),
        ends(board.low.east, board.high.east),
    );
    let corners = rows
        .map(|north| cols.map(|east| Offset::new(north, east)))
        .concat();
    let mut shapes: Vec<Shape> = Vec::new();
    for (&start, &goal) in corners
        .iter()
        .flat_map(|start| corners.iter().map(move |goal| (start, goal)))
    {
        let shape = Shape::near_ends(board.shifted(-goal), start - goal, REACHES[0]);
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    let derive = |half: usize| {
        Form::derive(model, shapes[half / 2], half % 2 == 1, &mut budget.aside()).map(Box::new)
    };
    let passed = |pieces: u64| {
        let detail = format!(
            "the {} forms between the board's corners are closed, with {pieces} pieces",
            shapes.len()
        );
        Judgement::new(Verdict::Holds, detail, pieces)
    };
    check_each(model, 2 * shapes.len(), budget, derive, passed).map(Some)
}

/// Checks the half of a form whose end poses are odd, or the other half.
pub(super) fn check(
    model: &CostModel,
    shape: Shape,
    odd: bool,
    walks: &[Walk],
) -> Result<(), String> {
    let checker = Checker { model, shape };
    let mut by_class: FxHashMap<_, Vec<(&Walk, PumpCosts)>> = FxHashMap::default();
    for walk in walks {
        if !checker.is_real(walk) {
            return Err(format!(
                "the piece from {:?} is not a real walk at its cost",
                walk.start.at
            ));
        }
        by_class
            .entry((ZonedPlace::from(walk.start).class(), walk.start.pose))
            .or_default()
            .push((walk, pump_costs(walk)));
    }
    let require_cover = |place: ZonedPlace, pose: Pose, cost: u64, pumps: PumpCosts| {
        let at = place.at();
        let covers = |(kept, kept_pumps): &(&Walk, PumpCosts)| {
            let blocks = Offset::new(
                (at.north - kept.start.at.north) / 4,
                (at.east - kept.start.at.east) / 4,
            );
            let matches = |(way, pump): (Offset, Option<u64>)| {
                pump.is_none_or(|pump| {
                    checker
                        .pumped(kept_pumps, way)
                        .is_some_and(|own| own <= pump)
                })
            };
            kept.cost <= cost
                && checker.leads_outward(blocks)
                && checker
                    .pumped(kept_pumps, blocks)
                    .is_some_and(|more| kept.cost + more <= cost)
                && DIRECTIONS.into_iter().zip(pumps).all(matches)
        };
        let covered = by_class
            .get(&(place.class(), pose))
            .is_some_and(|kept| kept.iter().any(covers));
        covered
            .then_some(())
            .ok_or_else(|| format!("no piece covers a walk of cost {cost} from {at:?}"))
    };
    let require_extensions = |from: ZonedPlace, pose: Pose, cost: u64, pumps: PumpCosts| {
        let cost = cost + model.cost(pose);
        for roll in Move::ALL
            .into_iter()
            .filter(|&roll| shape.heading.is_none_or(|heading| heading.permits(roll)))
        {
            for place in zones::outward(shape, from, roll.reversed()) {
                require_cover(place, pose.rolled(roll.reversed()), cost, pumps)?;
            }
        }
        Ok::<(), String>(())
    };
    for pose in model.ends.iter().filter(|pose| pose.is_odd() == odd) {
        require_cover(zones::goal(shape), pose, 0, [None; 4])?;
        if model.allowed_last.contains(pose) {
            require_extensions(zones::goal(shape), pose, 0, [None; 4])?;
        }
    }
    for walk in walks
        .iter()
        .filter(|walk| model.allowed.contains(walk.start.pose))
    {
        require_extensions(
            walk.start.into(),
            walk.start.pose,
            walk.cost,
            pump_costs(walk),
        )?;
    }
    Ok(())
}

fn pump_costs(walk: &Walk) -> PumpCosts {
    walk.pumps
        .each_ref()
        .map(|placed| placed.as_ref().map(|placed| placed.pump.cost))
}

struct Checker<'a> {
    model: &'a CostModel,
    shape: Shape,
}

impl Checker<'_> {
    /// Where `moves` lead and what they cost, if each is legal and the last ends in one of `last`.
    fn replay(
        &self,
        at: Offset,
        pose: Pose,
        moves: &[Move],
        last: PoseSet,
    ) -> Option<(Offset, Pose, u64)> {
        moves
            .iter()
            .zip(1..)
            .try_fold((at, pose, 0), |(at, pose, cost), (&roll, number)| {
                let (at, pose) = (at + Offset::of(roll), pose.rolled(roll));
                let allowed = if number == moves.len() {
                    last
                } else {
                    self.model.allowed
                };
                (allowed.contains(pose) && zones::strip(self.shape).contains(at)).then_some((
                    at,
                    pose,
                    cost + self.model.cost(pose),
                ))
            })
    }

    fn is_real(&self, walk: &Walk) -> bool {
        let direct = |moves: &[Move], shift: Offset| {
            self.shape.heading.is_none() || moves.len() as u64 == shift.distance()
        };
        let pumps_are_real = walk.pumps.iter().zip(DIRECTIONS).all(|(placed, way)| {
            placed.as_ref().is_none_or(|placed| {
                let shift = Offset::new(4 * way.north, 4 * way.east);
                self.replay(
                    walk.start.at,
                    walk.start.pose,
                    &walk.moves[..placed.after],
                    self.model.allowed,
                )
                .is_some_and(|(at, pose, _)| {
                    self.replay(at, pose, &placed.pump.moves, self.model.allowed)
                        == Some((at + shift, pose, placed.pump.cost))
                        && zones::strip(self.shape)
                            .contains(Offset::new(way.north * Cell::LIMIT, way.east * Cell::LIMIT))
                        && direct(&placed.pump.moves, shift)
                })
            })
        });
        let ends_right = |(at, pose, cost): (Offset, Pose, u64)| {
            at == Offset::ZERO && self.model.ends.contains(pose) && cost == walk.cost
        };
        pumps_are_real
            && direct(&walk.moves, walk.start.at)
            && self
                .replay(
                    walk.start.at,
                    walk.start.pose,
                    &walk.moves,
                    self.model.allowed_last,
                )
                .is_some_and(ends_right)
    }

    fn leads_outward(&self, blocks: Offset) -> bool {
        self.shape.heading.is_none_or(|heading| {
            blocks.north * Offset::of(heading.vertical()).north <= 0
                && blocks.east * Offset::of(heading.horizontal()).east <= 0
        })
    }

    /// The least cost of going `blocks` by pumps alone. The optimum of this small integer program
    /// is at a corner, or next to the point where no straight pump is needed.
    fn pumped(&self, pumps: &PumpCosts, blocks: Offset) -> Option<u64> {
        let Offset { north: a, east: b } = blocks;
        let (i, j) = ((a + b).div_euclid(2), (a - b).div_euclid(2));
        let candidates = [
            (0, 0),
            (a, 0),
            (b, 0),
            (0, a),
            (0, -b),
            (i, j),
            (i + 1, j),
            (i, j + 1),
            (i + 1, j + 1),
        ];
        let cost = |(i, j): (i64, i64)| {
            let counts = [a - i - j, b - i + j, i, j].map(i64::unsigned_abs);
            let doubles_back =
                counts[0] + counts[1] + 2 * (counts[2] + counts[3]) > blocks.distance();
            let costs = counts.into_iter().zip(pumps).map(|(count, pump)| {
                if count == 0 {
                    Some(0)
                } else {
                    pump.map(|pump| pump * count)
                }
            });
            costs
                .sum::<Option<u64>>()
                .filter(|_| !(doubles_back && self.shape.heading.is_some()))
        };
        candidates.into_iter().filter_map(cost).min()
    }
}
