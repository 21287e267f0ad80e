//! A claim that parses is judged without a panic, and its counterexample is one when asked alone.

#![no_main]

use diepath::claim::Claim;
use diepath::search::Limits;
use diepath::verify::{self, Finding, Verdict};
use diepath::{Rules, Solver};
use std::sync::LazyLock;

static SOLVER: LazyLock<Solver> = LazyLock::new(|| {
    let limits = Limits::default().max_states(2000);
    Solver::new(&Rules::classic()).unwrap().with_limits(limits)
});

fn judged(text: &str) -> Option<Finding> {
    let claim: Claim = text.parse().ok()?;
    let report = verify::claims(&SOLVER, &[claim], &Default::default()).ok()?;
    Some(report.findings()[0].clone())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(offset) = judged(text).and_then(|finding| finding.counterexample()?.offset) else {
        return;
    };
    let (claim, condition) = text.split_once("for").unwrap_or((text, "true"));
    let (r, c) = (offset.rows(), offset.cols());
    let alone = judged(&format!(
        "{claim} for r == {r} and c == {c} and ({condition})"
    ));
    assert!(alone.is_none_or(|finding| finding.verdict() == Verdict::False));
});
