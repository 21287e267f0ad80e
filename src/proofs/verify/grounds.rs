//! The grounds of a verdict: turning the decision on a claim or a heuristic into a finding, in
//! words.

use super::{Counterexample, Finding, Judgement, Role, Scope, Verdict};
use crate::proofs::claim::{Claim, Decision, Estimate, Poses, Refutation};
use crate::proofs::shift::Shift;
use crate::{Rules, Size};

const EVERY_OFFSET: &str = "every r and c";

impl Finding {
    pub(super) fn of_claim(
        name: &'static str,
        claim: &Claim,
        rules: &Rules,
        poses: Poses,
        decision: &Decision,
        role: Role,
    ) -> Finding {
        let judgement = judgement(decision, poses, |refutation| {
            refutation.sides.map(|sides| {
                let [left, right] = sides.map(or_none);
                format!("the left side is {left} and the right side is {right}")
            })
        });
        Finding {
            poses,
            route_rules: route_rules(decision, rules),
            ..Finding::new(
                name,
                claim.to_string(),
                Scope::of_offsets(
                    rules,
                    if claim.has_condition() {
                        "the r and c that meet its condition"
                    } else {
                        EVERY_OFFSET
                    },
                ),
                judgement,
                role,
            )
        }
    }

    /// Gives a built-in rule its words. Each has the true sum on the left of its comparisons.
    pub(super) fn explain(&mut self, meaning: &str, box_at: impl FnOnce(Shift) -> Option<Size>) {
        self.meaning = Some(meaning.into());
        if let Some(found) = &mut self.judgement.counterexample {
            (found.actual, found.claimed) = (found.left, found.right);
            found.size = found.offset.and_then(box_at);
        }
    }

    pub(super) fn of_admissibility(
        estimate: &Estimate,
        rules: &Rules,
        decision: &Decision,
    ) -> Finding {
        let claim = format!("{estimate} is never above what is still to pay");
        Finding::of_estimate(
            "admissible",
            claim,
            rules,
            decision,
            |_, estimate, truth| {
                format!("the estimate is {estimate}, but only {truth} is still to pay")
            },
        )
    }

    pub(super) fn of_consistency(
        estimate: &Estimate,
        rules: &Rules,
        decision: &Decision,
    ) -> Finding {
        let claim = format!("No roll lowers {estimate} by more than it costs");
        Finding::of_estimate(
            "consistent",
            claim,
            rules,
            decision,
            |refutation, estimate, after| {
                let roll = refutation.roll.map_or('?', |roll| roll.letter());
                format!(
                    "the estimate is {estimate}, but the roll {roll} and the estimate after it come to {after}"
                )
            },
        )
    }

    /// The estimate is the left side of each comparison.
    fn of_estimate(
        name: &'static str,
        claim: String,
        rules: &Rules,
        decision: &Decision,
        contrast: fn(&Refutation, String, String) -> String,
    ) -> Finding {
        let mut judgement = judgement(decision, Poses::Every, |refutation| {
            let [left, right] = refutation.sides?.map(or_none);
            Some(contrast(refutation, left, right))
        });
        if let Some(found) = &mut judgement.counterexample {
            (found.claimed, found.actual) = (found.left, found.right);
        }
        Finding {
            poses: Poses::Every,
            // An estimate leaves out the cell that the die is on.
            route_rules: route_rules(decision, &rules.clone().free_start(true)),
            ..Finding::new(
                name,
                claim,
                Scope::of_offsets(rules, EVERY_OFFSET),
                judgement,
                Role::Stated,
            )
        }
    }
}

fn route_rules(decision: &Decision, stated: &Rules) -> Option<Rules> {
    let refutation = decision.refutation.as_ref()?;
    let rules = refutation.route_kind.rules(stated.clone());
    refutation.target.map(|_| rules.die(refutation.die))
}

fn or_none(value: Option<i128>) -> String {
    value.map_or("none".into(), |value| value.to_string())
}

/// `contrast` says what is wrong at a counterexample.
fn judgement(
    decision: &Decision,
    poses: Poses,
    contrast: impl Fn(&Refutation) -> Option<String>,
) -> Judgement {
    let regions = decision.regions;
    let Some(refutation) = &decision.refutation else {
        let of_poses = if poses == Poses::Every {
            " from every pose"
        } else {
            ""
        };
        let (verdict, detail) = match regions {
            0 => (Verdict::Untested, "its condition never holds".into()),
            1 => (
                Verdict::Proved,
                format!("true{of_poses} in 1 region, which covers every case"),
            ),
            _ => (
                Verdict::Proved,
                format!("true{of_poses} in each of {regions} regions, which cover every case"),
            ),
        };
        return Judgement::new(verdict, detail, regions);
    };
    let Refutation {
        offset,
        die,
        sides,
        roll,
        start,
        target,
        ..
    } = *refutation;
    let pose = (poses == Poses::Every).then_some(die);
    let mut detail = format!("at r = {}, c = {}", offset.rows, offset.cols);
    detail.extend(pose.map(|die| format!(", from the pose {die}")));
    detail.extend(contrast(refutation).map(|contrast| format!(", {contrast}")));
    let [left, right] = sides.unwrap_or_default();
    let found = Counterexample {
        offset: Some(offset),
        left,
        right,
        pose,
        roll,
        start: target.and(Some(start)),
        target,
        ..Counterexample::default()
    };
    Judgement::refuted(detail, found, regions)
}
