//! What can be decided: a claim, or a property of a heuristic. Each is judged on one symbolic point at a time.

use super::evaluate::{Bindings, Evaluation};
use super::geometry::Linear;
use super::language::Relation;
use super::sums::{RouteKind, Start, Sums};
use super::symbolic_point::{NumberOrNone, Symbolic, SymbolicPoint};
use super::{Claim, Estimate};
use crate::Move;
use crate::die::{Offset, Pose};
use crate::search::Budget;

#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    Claim(&'a Claim),
    /// The estimate is never above what is still to pay.
    Admissible(&'a Estimate),
    /// No roll lowers the estimate by more than it costs.
    Consistent(&'a Estimate),
}

/// What is so in all of a symbolic point's region.
pub(super) enum Truth {
    /// The claim's condition does not hold there.
    Silent,
    True,
    False(Box<Evidence>),
}

/// What shows that something is false.
pub(super) struct Evidence {
    pub(super) compared: Option<[NumberOrNone; 2]>,
    /// The kind of route that shows it, and where that ends, in rows and columns from the start.
    pub(super) target: Option<(RouteKind, [Linear; 2])>,
    /// The roll that shows an estimate to be inconsistent.
    pub(super) roll: Option<Move>,
}

impl Question<'_> {
    pub(super) fn text(&self) -> &str {
        match self {
            Question::Claim(claim) => &claim.text,
            Question::Admissible(estimate) | Question::Consistent(estimate) => &estimate.text,
        }
    }

    pub(super) fn judge(
        &self,
        point: &mut SymbolicPoint,
        sums: &mut Sums<'_>,
        pose: Pose,
        budget: &mut Budget,
    ) -> Symbolic<Truth> {
        let is_paid = matches!(self, Question::Claim(_)) && sums.solver().model.pays_start;
        let offset = point.region.offset.clone();
        let mut evaluation = Evaluation {
            scope: Bindings {
                start: Start { pose, is_paid },
                offset: offset.clone(),
            },
            point,
            sums,
            budget,
            text: self.text(),
            compared: None,
            target: None,
        };
        let mut roll = None;
        let is_true = match self {
            Question::Claim(Claim { statement, .. }) => {
                if !evaluation.test(&statement.condition)? {
                    return Ok(Truth::Silent);
                }
                (evaluation.compared, evaluation.target) = (None, None);
                evaluation.test(&statement.claim)?
            }
            Question::Admissible(estimate) => {
                let truth = evaluation.sum(RouteKind::AsStated, &offset)?;
                let estimate = evaluation.number(&estimate.number)?;
                evaluation.compare(estimate, Relation::AtMost, truth)
            }
            Question::Consistent(estimate) => {
                roll = too_steep_roll(&mut evaluation, estimate)?;
                roll.is_none()
            }
        };
        Ok(match is_true {
            true => Truth::True,
            false => Truth::False(Box::new(Evidence {
                compared: evaluation.compared,
                target: match self {
                    Question::Claim(_) => evaluation.target,
                    Question::Admissible(_) | Question::Consistent(_) => {
                        Some((RouteKind::AsStated, offset))
                    }
                },
                roll,
            })),
        })
    }
}

/// The first roll that a search could make, and that costs less than the estimate falls.
fn too_steep_roll(
    evaluation: &mut Evaluation<'_, '_>,
    estimate: &Estimate,
) -> Symbolic<Option<Move>> {
    let (solver, here) = (evaluation.sums.solver(), evaluation.scope.clone());
    let (model, before) = (&solver.model, evaluation.number(&estimate.number)?);
    for roll in Move::ALL {
        let Ok(pose) = model.roll(here.start.pose, true, roll) else {
            continue;
        };
        let step = Offset::of(roll);
        let step = [
            step.north * Offset::of(solver.rules.next_row()).north,
            step.east,
        ]
        .map(i128::from);
        let offset = [0, 1].map(|axis| here.offset[axis].clone().plus(-step[axis]));
        let point = &mut *evaluation.point;
        // Once the die has passed the target's row or column, the step points away from it.
        let overshoot = Linear::new(step[0], step[1], 0).of(&offset);
        if model.monotone && point.is_negative(&overshoot) {
            continue;
        }
        let is_zero = |axis: &Linear| point.is_equal(&Some(axis.clone()), &Some(Linear::fixed(0)));
        if !(model.may_roll_on(pose) || model.may_end(pose) && offset.iter().all(is_zero)) {
            continue;
        }
        evaluation.scope = Bindings {
            start: Start {
                pose,
                is_paid: false,
            },
            offset,
        };
        let after = evaluation.number(&estimate.number)?;
        let paid_and_after = after.map(|after| after.plus(model.fee(pose).into()));
        if !evaluation.compare(before.clone(), Relation::AtMost, paid_and_after) {
            return Ok(Some(roll));
        }
    }
    Ok(None)
}
