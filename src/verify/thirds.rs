//! The thirds heuristic, proved admissible by a finite check.
//!
//! Cut a route where it first gets three cells nearer its target, then six, and so on. Each part
//! ends at least three cells from where it began, so it is enough to check distances up to three,
//! from every pose.

use super::{Counterexample, Judgement, Verdict};
use crate::SolveError;
use crate::die::{CostModel, Offset, Region};
use crate::solve::{Estimator, flood::Spread};

pub(super) fn judge(model: &CostModel) -> Result<Judgement, SolveError> {
    judge_estimator(model, &Estimator::thirds(model))
}

pub(super) fn judge_estimator(
    model: &CostModel,
    estimator: &Estimator<'_>,
) -> Result<Judgement, SolveError> {
    // A walk that leaves this square has already been three cells away inside it.
    let region = Region::point(Offset::ZERO).grown(3);
    let floods = Spread::from_each_pose(model, 3)?;
    let cheapest = |distance: u64| {
        let ends = region.cells().filter(move |at| at.distance() == distance);
        ends.flat_map(|at| floods.iter().flat_map(move |flood| flood.reached(at)))
            .map(|(_, cost)| cost as i128)
            .min()
    };
    let estimate = |distance: u64| {
        estimator
            .estimate(Offset::new(0, distance as i64), model.start)
            .map(|cost| cost as i128)
    };
    if let Some(distance) = (1..=3)
        .find(|&distance| cheapest(distance).is_some_and(|cost| estimate(distance) > Some(cost)))
    {
        let found = Counterexample {
            size: None,
            claimed: estimate(distance),
            actual: cheapest(distance),
        };
        return Ok(Judgement::refuted(
            &format!("the estimate at distance {distance}"),
            found,
            distance,
        ));
    }
    let drops_too_fast = estimate(3)
        .zip(estimate(2))
        .zip(cheapest(1))
        .is_some_and(|((three, two), roll)| three - two > roll);
    let remark = if drops_too_fast {
        "; it is not consistent, so A* must reopen states"
    } else {
        ""
    };
    Ok(Judgement::new(
        Verdict::Proved,
        format!("no three cells of progress cost less, from any pose{remark}"),
        3,
    ))
}
