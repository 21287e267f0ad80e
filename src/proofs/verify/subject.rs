//! One thing to judge, and its finding: for one die, for unknown labels, or for each die of a set.

use super::report::DiceTally;
use super::{Finding, Judgement, Role, Verdict};
use crate::proofs::claim::{
    Claim, Decision, Estimate, ForEveryDie, Poses, Question, Sums, decide, decide_for_every_die,
};
use crate::search::Budget;
use crate::{Die, DiePattern, Rules, SetSolver, Size, SolveError, Solver};

pub(super) struct Subject<'a> {
    pub(super) question: Question<'a>,
    pub(super) poses: Poses,
    pub(super) role: Role,
    pub(super) built_in: Option<BuiltIn>,
}

/// What a built-in rule has beside its claim.
pub(super) struct BuiltIn {
    pub(super) name: &'static str,
    pub(super) meaning: String,
    /// If it is about boxes, a side is this much more than `r` or `c`.
    pub(super) side_over_offset: Option<i64>,
    /// The longest side that its claim speaks of, if that leaves out some of the board.
    pub(super) up_to: Option<i64>,
}

impl<'a> Subject<'a> {
    /// A user's claims, and then both properties of each heuristic.
    pub(super) fn stated(
        claims: &'a [Claim],
        poses: Poses,
        heuristics: &'a [Estimate],
    ) -> Vec<Subject<'a>> {
        let properties = heuristics.iter().flat_map(|estimate| {
            [
                Question::Admissible(estimate),
                Question::Consistent(estimate),
            ]
        });
        let all = (claims.iter().map(|claim| (Question::Claim(claim), poses)))
            .chain(properties.map(|question| (question, Poses::Every)));
        all.map(|(question, poses)| Subject {
            question,
            poses,
            role: Role::Stated,
            built_in: None,
        })
        .collect()
    }

    fn finding(&self, rules: &Rules, decision: &Decision) -> Finding {
        let name = self
            .built_in
            .as_ref()
            .map_or("claim", |built_in| built_in.name);
        let mut finding = match self.question {
            Question::Claim(claim) => {
                Finding::of_claim(name, claim, rules, self.poses, decision, self.role)
            }
            Question::Admissible(estimate) => Finding::of_admissibility(estimate, rules, decision),
            Question::Consistent(estimate) => Finding::of_consistency(estimate, rules, decision),
        };
        let Some(BuiltIn {
            meaning,
            side_over_offset,
            up_to,
            ..
        }) = &self.built_in
        else {
            return finding;
        };
        finding.explain(meaning, |offset| {
            side_over_offset.map(|more| Size {
                rows: offset.rows + more,
                cols: offset.cols + more,
            })
        });
        if let Some(up_to) = up_to.filter(|_| finding.verdict() == Verdict::Proved) {
            let detail = format!(
                "no counterexample with sides up to {up_to}; on this board each sum needs a search"
            );
            finding.judgement = Judgement::new(Verdict::Holds, detail, decision.regions);
        }
        finding
    }

    pub(super) fn judge(
        &self,
        sums: &mut Sums<'_>,
        budget: &mut Budget,
    ) -> Result<Finding, SolveError> {
        let decision = decide(self.question, sums, self.poses, budget)?;
        Ok(self.finding(&sums.solver().rules, &decision))
    }

    pub(super) fn judge_unknown(
        &self,
        rules: &Rules,
        die: &DiePattern,
        budget: &mut Budget,
    ) -> Result<Finding, SolveError> {
        let unrefuted = |judgement: Option<Judgement>| {
            let mut finding = self.finding(
                rules,
                &Decision {
                    regions: 0,
                    refutation: None,
                },
            );
            finding.judgement = judgement.unwrap_or(finding.judgement);
            finding
        };
        let mut finding = match decide_for_every_die(self.question, rules, die, self.poses, budget)?
        {
            ForEveryDie::False(die, decision) => blaming(die, self.finding(rules, &decision)),
            ForEveryDie::Untested => unrefuted(None),
            ForEveryDie::Proved { cases } => {
                let detail = format!(
                    "true for any labels in each of {cases} cases, which cover all that there are"
                );
                unrefuted(Some(Judgement::new(Verdict::Proved, detail, cases)))
            }
            ForEveryDie::Undecided { reason } => {
                let detail = format!("no counterexample was found, but {reason}");
                unrefuted(Some(Judgement::new(Verdict::Undecided, detail, 0)))
            }
        };
        finding.scope.widen(match *die == DiePattern::every() {
            true => "every die".into(),
            false => format!("every die {}", die.by_name()),
        });
        Ok(finding)
    }
}

/// The finding, with the die that its counterexample is for.
fn blaming(die: Die, mut finding: Finding) -> Finding {
    if let Some(found) = &mut finding.judgement.counterexample {
        found.die = Some(die);
        finding
            .judgement
            .detail
            .insert_str(0, &format!("for the die {}, ", die.listed()));
    }
    finding
}

/// One subject's findings for the dice so far.
#[derive(Default)]
struct Merged {
    tally: DiceTally,
    examined: u64,
    /// The first that is false, or else the first that was tested.
    telling: Option<Finding>,
}

impl Merged {
    fn add(&mut self, finding: Finding) {
        self.tally.dice += 1;
        self.tally.failing += u64::from(finding.verdict() == Verdict::False);
        self.tally.untested += u64::from(finding.verdict() == Verdict::Untested);
        self.examined += finding.examined();
        let weight = |finding: &Finding| {
            (
                finding.verdict() == Verdict::False,
                finding.verdict() != Verdict::Untested,
            )
        };
        if self
            .telling
            .as_ref()
            .is_none_or(|earlier| weight(&finding) > weight(earlier))
        {
            self.telling = Some(finding);
        }
    }

    fn finding(self, dice: String) -> Option<Finding> {
        let (mut finding, tally) = (self.telling?, self.tally);
        let mut counts = format!(
            "it holds for {} of {} dice",
            tally.dice - tally.failing,
            tally.dice
        );
        if tally.untested > 0 {
            counts += &format!(
                ", though {} of those never meet its condition",
                tally.untested
            );
        }
        let Judgement {
            verdict,
            detail,
            examined,
            ..
        } = &mut finding.judgement;
        *examined = self.examined;
        *detail = match verdict {
            Verdict::Proved => counts,
            Verdict::Untested => format!("{detail}, for any of {} dice", tally.dice),
            _ => format!("{counts}; {detail}"),
        };
        finding.tally = Some(tally);
        finding.scope.widen(dice);
        Some(finding)
    }
}

pub(super) fn judge_set(
    subjects: &[Subject<'_>],
    dice: &SetSolver,
) -> Result<Vec<Finding>, SolveError> {
    let judge = |solver: &Solver| {
        let (mut sums, mut budget, die) = (Sums::new(solver), solver.budget(), solver.rules.die);
        let findings = subjects
            .iter()
            .map(|subject| match subject.judge(&mut sums, &mut budget) {
                Err(SolveError::Input(error)) => {
                    Err(error.about(format!("for the die {}", die.listed())).into())
                }
                result => result.map(|finding| blaming(die, finding)),
            });
        findings.collect::<Result<Vec<Finding>, SolveError>>()
    };
    let mut merged: Vec<Merged> = subjects.iter().map(|_| Merged::default()).collect();
    dice.each_solver(&dice.solver.budget(), judge, |_, findings| {
        merged
            .iter_mut()
            .zip(findings)
            .for_each(|(merged, finding)| merged.add(finding));
        Ok::<(), SolveError>(())
    })?;
    Ok(merged
        .into_iter()
        .filter_map(|merged| merged.finding(dice.set.to_string()))
        .collect())
}
