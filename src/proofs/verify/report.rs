//! What was found out about each rule.

use crate::proofs::claim::{Poses, start_cell};
use crate::proofs::shift::Shift;
use crate::{Board, Cell, Die, InputError, Move, Rules, Size};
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
    /// It is about unknown labels, and neither a proof nor a counterexample was found.
    Undecided,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["proved", "holds", "untested", "false", "undecided"][*self as usize])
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
    /// The die that it fails for, if it is about many.
    pub die: Option<Die>,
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
    pub(super) detail: String,
    pub(super) examined: u64,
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

/// What a verdict is about. It prints as a phrase that names the die, the rules and the range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    /// `None` means every die, under any rules.
    rules: Option<Rules>,
    /// In words, if they are not just the die of the rules.
    dice: Option<String>,
    range: String,
}

impl Scope {
    pub(super) fn new(rules: Option<&Rules>, range: impl Into<String>) -> Scope {
        Scope {
            rules: rules.cloned(),
            dice: None,
            range: range.into(),
        }
    }

    /// The `offsets`, from the start that claims have under `rules`.
    pub(super) fn of_offsets(rules: &Rules, offsets: &str) -> Scope {
        let start = (rules.board != Board::PLANE)
            .then(|| format!(", starting on {}", start_cell(&rules.board)));
        Scope::new(
            Some(rules),
            format!("{offsets}, from -2e18 to 2e18{}", start.unwrap_or_default()),
        )
    }

    /// The rules, with the die as it starts. `None` means that the verdict is about every die.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref()
    }

    /// Which dice, in words, if the verdict is about unknown labels or a set. The die of the rules then means
    /// nothing.
    pub fn dice(&self) -> Option<&str> {
        self.dice.as_deref()
    }

    /// The same range and rules, for these dice.
    pub(super) fn widen(&mut self, dice: String) {
        if let Some(rules) = &mut self.rules {
            (rules.die, rules.is_one_of_many) = (Die::STANDARD, false);
        }
        self.dice = Some(dice);
    }

    /// The targets that were looked at, in words.
    pub fn range(&self) -> &str {
        &self.range
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(rules) = &self.rules else {
            return write!(out, "every die; {}", self.range);
        };
        let stated = rules
            .settings()
            .into_iter()
            .filter(|(name, _)| *name != "die");
        let stated: Vec<String> = stated
            .map(|(name, text)| {
                if text == "true" {
                    name.into()
                } else {
                    format!("{name} {text}")
                }
            })
            .collect();
        let others = if stated.is_empty() {
            "the default rules".into()
        } else {
            stated.join("; ")
        };
        let dice = self
            .dice
            .clone()
            .unwrap_or_else(|| format!("the die {}", rules.die));
        write!(out, "{dice}; {others}; {}", self.range)
    }
}

/// How a rule fared among the dice of a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DiceTally {
    pub(super) dice: u64,
    pub(super) failing: u64,
    /// Its condition never holds for these.
    pub(super) untested: u64,
}

/// One rule, and how it fared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) name: &'static str,
    pub(super) claim: String,
    pub(super) meaning: Option<String>,
    pub(super) poses: Poses,
    pub(super) scope: Scope,
    pub(super) judgement: Judgement,
    pub(super) role: Role,
    pub(super) holds_from: Option<i64>,
    pub(super) tally: Option<DiceTally>,
    pub(super) route_rules: Option<Rules>,
}

impl Finding {
    pub(super) fn new(
        name: &'static str,
        claim: impl Into<String>,
        scope: Scope,
        judgement: Judgement,
        role: Role,
    ) -> Finding {
        Finding {
            name,
            claim: claim.into(),
            meaning: None,
            poses: Poses::AsStated,
            scope,
            judgement,
            role,
            holds_from: None,
            tally: None,
            route_rules: None,
        }
    }

    pub(super) fn set_holds_from(&mut self, side: Option<i64>) {
        let remark = side.map(|side| format!("; it holds for all sides of {side} and more"));
        self.judgement.detail.extend(remark);
        self.holds_from = side;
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

    /// The die, the rules and the range that the verdict is about.
    pub fn scope(&self) -> &Scope {
        &self.scope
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

    /// The rules under which the best route to the counterexample's target is the one that the claim
    /// is about. They have its die and pose, and are monotone if it calls `monotone`, say.
    pub fn route_rules(&self) -> Option<&Rules> {
        self.route_rules.as_ref()
    }

    /// If it is a built-in rule that is false only of small boxes on the plane: the least number such
    /// that it is proved for every box with that many rows and columns or more.
    pub fn holds_from(&self) -> Option<i64> {
        self.holds_from
    }

    /// How many dice it was judged for, if they are a set.
    pub fn dice(&self) -> Option<u64> {
        self.tally.map(|tally| tally.dice)
    }

    /// How many of those have no counterexample.
    pub fn dice_holding(&self) -> Option<u64> {
        self.tally.map(|tally| tally.dice - tally.failing)
    }

    /// Whether it is false although this crate's answers depend on it. A false conjecture is no
    /// fault.
    pub fn is_fault(&self) -> bool {
        self.role == Role::Foundation && self.verdict() == Verdict::False
    }

    /// Its lines of a report, with the verdict as `dress` writes it.
    pub(crate) fn lines(&self, dress: impl FnOnce(String) -> String) -> String {
        let verdict = dress(format!("{:<9}", self.verdict()));
        let claim = self.claim.split_whitespace().collect::<Vec<_>>().join(" ");
        let scope = format!("about {}", self.scope);
        let lines: Vec<&str> = self
            .meaning()
            .into_iter()
            .chain([&claim[..], self.detail(), &scope])
            .collect();
        format!(
            "{:<17} {verdict} {}\n",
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

    /// The error for a user's claim that is [untested](Verdict::Untested), if there is one.
    pub fn untested(&self) -> Option<InputError> {
        let mut stated = self
            .findings
            .iter()
            .filter(|finding| finding.role == Role::Stated);
        stated
            .any(|finding| finding.verdict() == Verdict::Untested)
            .then(|| {
                InputError::new("a claim is untested, since its condition never holds")
                    .with_fix("widen the condition")
            })
    }

    /// Whether a user's claim or heuristic is [undecided](Verdict::Undecided).
    pub fn is_undecided(&self) -> bool {
        (self.findings.iter())
            .any(|finding| finding.role == Role::Stated && finding.verdict() == Verdict::Undecided)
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
