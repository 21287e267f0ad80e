//! What was found out about each rule.

use crate::Size;
use std::fmt;

/// How a rule fared. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// True for every size.
    Proved,
    /// True in every case examined.
    Holds,
    /// There was no case to examine.
    Untested,
    /// Refuted.
    False,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["proved", "holds", "untested", "false"][*self as usize])
    }
}

/// The smallest case where a rule fails.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The box, where the rule is about one.
    pub size: Option<Size>,
    /// What the rule gives. `None` is no route, or that the rule is not about a sum.
    pub claimed: Option<i128>,
    /// The truth, likewise.
    pub actual: Option<i128>,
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

    /// `source` says what gives the claimed sum.
    pub(super) fn refuted(source: &str, found: Counterexample, examined: u64) -> Judgement {
        let place = found.size.map_or(String::new(), |size| {
            format!("at {} x {}, ", size.rows, size.cols)
        });
        let [claimed, actual] = [found.claimed, found.actual]
            .map(|sum| sum.map_or("no route".into(), |sum| sum.to_string()));
        let detail = format!("{place}{source} gives {claimed} against the true {actual}");
        Judgement {
            verdict: Verdict::False,
            detail,
            examined,
            counterexample: Some(found),
        }
    }

    /// A proof, if there is one and no counterexample gainsays it.
    pub(super) fn or_proved(self, reason: Option<&str>) -> Judgement {
        match reason {
            Some(reason) if self.verdict != Verdict::False => {
                Judgement::new(Verdict::Proved, reason, self.examined)
            }
            _ => self,
        }
    }
}

/// One rule, and how it fared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) name: &'static str,
    pub(super) claim: String,
    pub(super) judgement: Judgement,
    pub(super) relied_on: bool,
}

impl Finding {
    /// The rule's short name, such as `period`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the rule says.
    pub fn claim(&self) -> &str {
        &self.claim
    }

    /// How it fared.
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    /// The grounds for the verdict, in words.
    pub fn detail(&self) -> &str {
        &self.judgement.detail
    }

    /// How many cases were examined: boxes, table entries, distances or pieces.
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
        self.relied_on && self.verdict() == Verdict::False
    }
}

/// A finding for each rule.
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
}
