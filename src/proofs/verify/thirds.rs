//! The claim that the thirds heuristic never overestimates.

use super::{Finding, Role};
use crate::die::Offset;
use crate::proofs::claim::{Poses, Question, Sums, decide};
use crate::search::Budget;
use crate::solve::Estimator;
use crate::{Face, Pay, SolveError};

/// Edges only add to a sum, so what never overestimates on the plane never does on any board.
pub(super) fn judge_thirds(
    on_plane: &mut Sums<'_>,
    estimator: &Estimator<'_>,
    budget: &mut Budget,
) -> Result<Finding, SolveError> {
    let solver = on_plane.solver();
    let model = &solver.model;
    let [one, three] = [1, 3].map(|cells| {
        estimator
            .estimate(Offset::new(0, cells), model.start)
            .unwrap_or(0)
    });
    let to_pay = match solver.rules.get_pay() {
        _ if !model.pays_start => "sum(r, c)",
        Pay::Bottom => "sum(r, c) - bottom",
        _ => "sum(r, c) - top",
    };
    let cells = "(abs(r) + abs(c))";
    let estimate = format!("{three} * ({cells} // 3) + {one} * ({cells} % 3)");
    let claim = match model.ceiling {
        Some(most) => format!("{to_pay} <= {most} * {cells} - ({estimate}) for sum(r, c) != none"),
        None => format!("{to_pay} >= {estimate}"),
    };
    let claim = claim.parse()?;
    // Only an end rule for a side of the die can tell north from east.
    let is_for_side = |&(face, _): &(Face, u32)| !matches!(face, Face::Top | Face::Bottom);
    let poses = match solver.rules.get_end().iter().any(is_for_side) {
        true => Poses::Every,
        false => Poses::EachTop,
    };
    let decision = decide(Question::Claim(&claim), on_plane, poses, budget)?;
    let mut finding = Finding::of_claim(
        "thirds-heuristic",
        &claim,
        &solver.rules,
        Poses::Every,
        &decision,
        Role::Foundation,
    );
    finding.explain(
        "The thirds heuristic never overestimates, from any pose",
        |_| None,
    );
    Ok(finding)
}
