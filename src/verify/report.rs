//! What was found out about each rule.

use crate::claim::Poses;
use crate::die::Shift;
use crate::{Cell, Die, Move, Size};
use std::fmt;

/// How a rule fared. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// True at every distance.
    Proved,
    /// True in every case examined, which is not every case that there is.
    Holds,
    /// It speaks of no case at all, as when its condition never holds.
    Untested,
    /// Refuted.
    False,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["proved", "holds", "untested", "false"][*self as usize])
    }
}

/// The smallest case where a rule fails. For a claim, that is one with the least |r| + |c|.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The box, for a built-in rule that is about one.
    pub size: Option<Size>,
    /// What a built-in rule or a heuristic gives. `None` is no route, or that it is neither.
    pub claimed: Option<i128>,
    /// The truth, likewise.
    pub actual: Option<i128>,
    /// `r` and `c`, for a claim or a heuristic.
    pub offset: Option<Shift>,
    /// The left side of the comparison that failed there. `None` is no route.
    pub left: Option<i128>,
    /// Its right side, likewise.
    pub right: Option<i128>,
    /// How the die starts, if several poses were tried.
    pub pose: Option<Die>,
    /// The roll that shows a heuristic to be inconsistent.
    pub roll: Option<Move>,
    /// Where the route to `target` begins.
    pub start: Option<Cell>,
    /// The target of the first sum in the comparison that failed, or the one that a heuristic
    /// misjudges. `None` means that there is no such sum, or that its target is out of range.
    pub target: Option<Cell>,
}

/// A verdict with its grounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Judgement {
    pub(super) verdict: Verdict,
    detail: String,
    examined: u64,
    pub(super) counterexample: Option<Counterexample>,
}

impl Judgement {
    pub(super) fn new(verdict: Verdict, detail: impl Into<String>, examined: u64) -> Judgement {
        let counterexample = (verdict == Verdict::False).then(Counterexample::default);
        Judgement {
            verdict,
            detail: detail.into(),
            examined,
            counterexample,
        }
    }

    pub(super) fn refuted(detail: String, found: Counterexample, examined: u64) -> Judgement {
        Judgement {
            counterexample: Some(found),
            ..Judgement::new(Verdict::False, detail, examined)
        }
    }
}

/// What it means if a rule is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Nothing: it was only ever a guess.
    Conjecture,
    /// This crate's answers cannot be trusted.
    Foundation,
    /// The user's own check has failed.
    Stated,
}

/// One rule, and how it fared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) name: &'static str,
    pub(super) claim: String,
    pub(super) meaning: Option<String>,
    pub(super) poses: Poses,
    pub(super) judgement: Judgement,
    pub(super) role: Role,
}

impl Finding {
    pub(super) fn new(
        name: &'static str,
        claim: impl Into<String>,
        judgement: Judgement,
        role: Role,
    ) -> Finding {
        Finding {
            name,
            claim: claim.into(),
            meaning: None,
            poses: Poses::AsStated,
            judgement,
            role,
        }
    }

    /// The rule's short name, such as `period`. A user's own is named `claim`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the rule says: as a [claim](crate::claim) if it is one, and otherwise in words.
    pub fn claim(&self) -> &str {
        &self.claim
    }

    /// The same in words, for a built-in rule that is a claim.
    pub fn meaning(&self) -> Option<&str> {
        self.meaning.as_deref()
    }

    /// Whether it was judged for each of the die's starting poses.
    pub fn is_for_every_pose(&self) -> bool {
        self.poses == Poses::Every
    }

    /// How it fared.
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    /// The grounds for the verdict, in words.
    pub fn detail(&self) -> &str {
        &self.judgement.detail
    }

    /// How many cases were examined: regions of offsets, table entries or pieces.
    pub fn examined(&self) -> u64 {
        self.judgement.examined
    }

    /// The smallest case where it fails, if it is false.
    pub fn counterexample(&self) -> Option<Counterexample> {
        self.judgement.counterexample
    }

    /// Whether it is false although this crate's answers depend on it. A false conjecture is no
    /// fault.
    pub fn is_fault(&self) -> bool {
        self.role == Role::Foundation && self.verdict() == Verdict::False
    }

    /// Its lines of a report, with the verdict as `dress` writes it.
    pub(crate) fn lines(&self, dress: impl FnOnce(String) -> String) -> String {
        let verdict = dress(format!("{:<8}", self.verdict()));
        let claim = self.claim.split_whitespace().collect::<Vec<_>>().join(" ");
        let lines: Vec<&str> = self
            .meaning()
            .into_iter()
            .chain([&claim[..], self.detail()])
            .collect();
        format!(
            "{:<17} {verdict}  {}\n",
            self.name,
            lines.join(&format!("\n{:28}", ""))
        )
    }
}

/// A finding for each rule. It prints as the command's report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) findings: Vec<Finding>,
}

impl Report {
    /// Every finding.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The finding for the rule with this name.
    pub fn finding(&self, name: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.name == name)
    }

    /// The rules that this crate relies on and that failed.
    pub fn faults(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.is_fault())
    }

    /// What has failed, in words, if a user's claim or heuristic is false or there is a
    /// [fault](Report::faults).
    pub fn failure(&self) -> Option<String> {
        let faults: Vec<&str> = self.faults().map(Finding::name).collect();
        if !faults.is_empty() {
            return Some(format!(
                "rules that diepath relies on failed: {}",
                faults.join(", ")
            ));
        }
        let is_refuted = |finding: &&Finding| {
            finding.role == Role::Stated && finding.verdict() == Verdict::False
        };
        self.findings
            .iter()
            .find(is_refuted)
            .map(|finding| match finding.name {
                "claim" => "a claim is false".into(),
                property => format!("the heuristic is not {property}"),
            })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.findings.iter())
            .try_for_each(|finding| out.write_str(&finding.lines(|verdict| verdict)))
    }
}
