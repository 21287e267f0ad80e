//! Claims with known verdicts, and text that is no claim.

use crate::claims::{failure, judged};
use crate::strategies::{mutated, noise, seeded};
use diepath::claim::{Claim, Estimate};
use diepath::search::{Limit, Limits};
use diepath::verify::{self, Options, Verdict};
use diepath::{Board, Rules, SolveError, Solver};
use proptest::prelude::*;

const STANDARD: &str = "4,3,1,6,2,5";
const AWKWARD: &str = "4,5,23,2,50,7";

fn with_die(die: &str) -> Rules {
    Rules::default().die(die.parse().unwrap())
}

fn first_wrong(rules: &Rules, claim: &str) -> Option<(i64, i64)> {
    let finding = judged(rules, claim);
    assert_ne!(finding.verdict(), Verdict::Untested, "{claim}");
    failure(&finding).map(|(at, _)| at)
}

fn refusal(solver: &Solver, claim: &str) -> SolveError {
    let judge = |claim: Claim| verify::claims(solver, &[claim], &Options::default());
    claim
        .parse()
        .map_err(SolveError::from)
        .and_then(judge)
        .expect_err(claim)
}

#[test]
fn known_claims_get_their_known_verdicts() {
    let monotone = "sum(r, c) == monotone(r, c) for r >= 0 and c >= 0";
    for (die, claim, expected) in [
        (
            STANDARD,
            "sum(r, c) == 7 * (r + c) // 2 for r >= 2 and c >= 2",
            None,
        ),
        (
            STANDARD,
            "sum(r, c) == floor(7(r + c) / 2) for r >= 1 and c >= 2",
            Some((1, 2)),
        ),
        (STANDARD, "sum(r, c) == monotone(r, c)", None),
        (
            STANDARD,
            "sum(r, c) - top >= 7 * (abs(r) + abs(c)) // 2 - 2",
            None,
        ),
        (
            STANDARD,
            "mfs(r, c) == mfs(r - 4, c) + 14 for r > 7 and c >= 1",
            None,
        ),
        (
            STANDARD,
            "mfs(r, c) == mfs(r % 4 + 4, c % 4 + 4) + 14 * (r // 4 + c // 4 - 2) for r >= 3 and c >= 3",
            None,
        ),
        ("13,14,14,10,14,10", monotone, Some((0, 31))),
        (
            "1000000,1000001,1000002,1000000,1000001,1000003",
            monotone,
            Some((2_666_671, 0)),
        ),
        (
            "1000000,1000001,1000000,999999,7,1999994",
            "mfs(r, c) == mfs(r - 4, c) + 4000000 for r > 7 and c >= 1",
            None,
        ),
        (AWKWARD, "sum(2 * r, 2 * c) <= 2 * sum(r, c) + 40", None),
    ] {
        assert_eq!(
            first_wrong(&with_die(die), claim),
            expected,
            "{die}: {claim}"
        );
    }
}

#[test]
fn a_built_in_rule_that_fails_far_out_is_false() {
    let report = verify::verify(&with_die("13,14,14,10,14,10"), &Options::default()).unwrap();
    let found = report
        .finding("monotone")
        .unwrap()
        .counterexample()
        .unwrap();
    assert_eq!(
        (found.size, found.actual, found.claimed),
        ("1x32".parse().ok(), Some(407), Some(408))
    );
}

#[test]
fn it_reads_as_python_does() {
    for claim in [
        "-7 // 2 == -4 and 7 // -2 == -4 and -7 % 2 == 1 and 7 % -2 == -1",
        "2 + 3 * 4 == 14 and 2 - 3 - 4 == -5 and 24 // 4 * 2 == 12 and 2 * 7 // 4 == 3 and - -1 == +1",
        "not 1 > 2 and 1 < 2 < 3 and not 1 < 3 < 2 and (True or False and False) and not (1 == 2 == 2)",
        "3r - 15c == 3 * (r - 5 * c) and -3r == 0 - r * 3 and 2abs(r) >= 2r and r mod 4 == r % 4",
        "floor((3r + 15c + 1) / 2) == (3 * r + 15 * c + 1) // 2 and floor(-7(r + c) / 2) == -7 * (r + c) // 2",
        "1_000 == 1e3 and 2east == 6 and top * r == r and min(top, bottom, 9,) * c == c and sum(2, 2) * r == 14r",
        "[[1, 2], [3, 4]][r % 2][c % 2] == 1 + 2(r % 2) + c % 2 and [5, 6, 7][-1] == 7",
        "none == None and none > 1e38 and none + 1 == none and 0 * none == none",
        "min(none, 3) == 3 and max(none, 3) == none and abs(none) == none and sum(none, 0) == none",
        "r // 1e18 <= 2 and (1000000r + 5) // 1000000 == r\n\tand r % 10000 < 10000",
    ] {
        assert_eq!(first_wrong(&Rules::default(), claim), None, "{claim}");
    }
}

#[test]
fn offsets_run_to_the_farthest_target_and_no_farther() {
    let (rules, far) = (Rules::default(), 2 * 10i64.pow(18));
    assert_eq!(first_wrong(&rules, "max(abs(r), abs(c)) <= 2e18"), None);
    assert_eq!(first_wrong(&rules, "r - c < 4e18"), Some((far, -far)));
    assert_eq!(
        judged(&rules, "r == 0 for c > 2e18").verdict(),
        Verdict::Untested
    );
    assert_eq!(
        judged(&rules, "false for 2r == 2c + 1").verdict(),
        Verdict::Untested
    );
    // These lines cross between whole points, where a corner has more than 128 bits.
    let steep = "1000000000000000003r - 999999999999999989c != 1";
    assert_eq!(
        first_wrong(&rules, steep),
        Some((357_142_857_142_857_139, 357_142_857_142_857_144))
    );
}

#[test]
fn bad_text_is_refused_with_its_place() {
    let solver = Solver::new(&Rules::default()).unwrap();
    let (deep, long) = ("(".repeat(5000), "r + ".repeat(30_000));
    for (claim, column, says) in [
        ("r * c > 0", Some(3), "both factors"),
        ("2r * (c + 1) > 0", Some(4), "both factors"),
        ("sum(r, c) * sum(1, c) > 0", Some(11), "both factors"),
        ("12 % r == 0", Some(4), "divisor depends"),
        ("r // 0 == 1", Some(3), "by zero"),
        ("r % (top - 1) == 1", Some(3), "by zero"),
        ("r % 10007 >= 0", Some(3), "limit of 10000"),
        ("r / 2 == 1", Some(3), "x // n"),
        ("floor(r + c / 2) == 1", Some(9), "floor(x / n)"),
        ("r = c", Some(3), "write =="),
        ("r ** 2 >= 0", Some(3), "no powers"),
        ("r ≥ 0", Some(3), "as Python does"),
        ("r > 1.5", Some(5), "not a whole number"),
        ("r < 1e39", Some(5), "out of range"),
        ("summ(r, c) > 0", Some(1), "did you mean sum?"),
        ("sum(r) > 0", Some(1), "takes 2 numbers, not 1"),
        ("sum(r, c)", Some(1), "comparison is needed"),
        ("r > 0 for c", Some(11), "comparison is needed"),
        ("r > 0 for r > 1 for r > 2", Some(17), "the end"),
        ("r > 0 for r > 1, c > 1", Some(16), "the word and"),
        ("(r > 0", Some(7), "expected ')'"),
        ("", Some(1), "found the end"),
        ("[[1, 2], [3]][r][c] > 0", Some(1), "differ in length"),
        ("[1, 2] > 0", Some(1), "needs an index"),
        ("1 <= [1, 2][r]", Some(6), "outside this table"),
        ("1e38 * 1e38 * 1e38 * 1e38 * 1e38 > r", Some(27), "2^512"),
        ("1e38 * r < 1e38 * 1000", None, "false at r = 1000, c = 0"),
        (&deep, Some(42), "limit of 40"),
        (&long, None, "limit of 100000"),
    ] {
        let SolveError::Input(error) = refusal(&solver, claim) else {
            panic!("{claim}")
        };
        assert!(
            error.column() == column && error.to_string().contains(says),
            "{error}"
        );
    }
    assert!(
        "r > 0"
            .parse::<Estimate>()
            .unwrap_err()
            .cause()
            .contains("number is needed")
    );
}

#[test]
fn a_board_with_edges_is_judged_cell_by_cell_or_refused() {
    let on = |side: i64| with_die(AWKWARD).board(Board::new(side, side).unwrap());
    assert_eq!(
        first_wrong(&on(9), "sum(r, c) != none for min(r, c) >= 0"),
        Some((0, 9))
    );
    assert_eq!(
        first_wrong(&on(10i64.pow(9)), "sum(r, c) >= top for r < 12 and c < 12"),
        None
    );
    let solver = Solver::new(&on(1000)).unwrap();
    assert!(
        refusal(&solver, "sum(r, c) >= top")
            .to_string()
            .contains("cannot be decided")
    );
    assert!(
        verify::heuristic(&solver, &"0".parse().unwrap())
            .unwrap_err()
            .to_string()
            .contains("edges")
    );

    let verdict = |rules: Rules, up_to: u32| {
        let report = verify::verify(
            &rules.pay(diepath::Pay::Roll),
            &Options::default().up_to(up_to),
        );
        report.unwrap().finding("transpose").unwrap().verdict()
    };
    assert_eq!(
        [6, 5].map(|up_to| verdict(on(6), up_to)),
        [Verdict::Proved, Verdict::Holds]
    );
}

#[test]
fn a_long_decision_stops_at_its_limits() {
    let endless = "sum(r, c) + r % 9973 + c % 9967 >= 0";
    for (limits, limit) in [
        (Limits::default().max_states(500), Limit::States),
        (
            Limits::default().timeout(std::time::Duration::from_millis(20)),
            Limit::Time,
        ),
        (Limits::default().max_memory(1 << 20), Limit::Memory),
    ] {
        let solver = Solver::new(&Rules::default()).unwrap().with_limits(limits);
        assert!(
            matches!(refusal(&solver, endless), SolveError::Unfinished(stop) if stop.limit() == limit)
        );
    }
}

#[test]
fn a_hopeless_claim_is_given_up_early_and_a_sparse_one_is_not() {
    let reports = std::rc::Rc::new(std::cell::Cell::new(0));
    let counted = std::rc::Rc::clone(&reports);
    let watcher = move |progress: &diepath::search::Progress| {
        counted.set(progress.done());
        std::ops::ControlFlow::Continue(())
    };
    let solver = Solver::new(&Rules::default()).unwrap();
    let error = diepath::search::watch(watcher, || refusal(&solver, "r % 9973 + c % 9967 >= 0"));
    assert!(error.to_string().contains("state limit") && reports.get() < 250_000);
    let sparse = "not (r % 997 == 996 and r % 991 == 990 and r % 983 == 982) for r >= 0";
    assert_eq!(
        first_wrong(&Rules::default(), sparse),
        Some((997 * 991 * 983 - 1, 0))
    );
}

const PIECES: &[&str] = &[
    "r", "c", "sum(", "min(", "abs(", "floor(", "(", ")", "[", "]", ",", " ", "0", "7", "1e18",
    "1e38", "+", "-", "*", "//", "/", "%", "<", "==", " and ", " not ", " for ", "none", "top",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_causes_a_panic(text in prop_oneof![
        noise(PIECES),
        mutated("sum(r, c) - [1, top][c % 2] >= floor(7(abs(r) + c) / 2) for not r < 0", PIECES),
    ]) {
        static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(|| {
            Solver::new(&Rules::default()).unwrap().with_limits(Limits::default().max_states(300))
        });
        match text.parse::<Claim>() {
            Ok(claim) => {
                prop_assert_eq!(claim.to_string(), text);
                _ = verify::claims(&SOLVER, &[claim], &Options::default());
            }
            Err(error) => prop_assert!(error.column().is_some(), "{}", error),
        }
    }
}

#[test]
fn choices_and_truths_are_as_in_python() {
    for claim in [
        "(1 if r > 0 else 0) == (r > 0)",
        "(r > 0) == (r >= 1)",
        "(r if r > 0 else -r if r < 0 else 0) == abs(r)",
        "r > 0 if r == abs(r) != 0 else r <= 0",
        "[5, 8][r > 0] + 3 * (r <= 0) == 8 * True",
        "12 // (2top) == 12 // 2 * top == 2top * 3",
    ] {
        assert_eq!(first_wrong(&Rules::default(), claim), None, "{claim}");
    }
    assert_eq!(
        first_wrong(&Rules::default(), "(r > 0) == (r >= 0)"),
        Some((0, 0))
    );
    for (claim, advice) in [
        ("12 // 2top == 6", "write the * out"),
        ("r % -2(top) == 0", "write the * out"),
        ("floor(r / 2top) == 0", "write the * out"),
        ("r == 1 if r > 0 else 0", "x == (a if TEST else b)"),
        ("r > 0 if r > 1", "CLAIM for CONDITION"),
        ("(r > 0) * r >= 0", "must be linear"),
    ] {
        let error = claim.parse::<diepath::claim::Claim>().unwrap_err();
        assert!(error.to_string().contains(advice), "{error}");
    }
}

#[test]
fn a_sum_that_may_be_none_is_not_negated() {
    let rules = Rules::default().never_top([6]);
    for claim in [
        "sum(r, 0) - monotone(r, 0) >= 0",
        "-monotone(r, 0) <= 0",
        "monotone(r, 0) * (top - 2) <= 0",
        "monotone(r, 0) // -1 <= 0",
    ] {
        let error = refusal(&Solver::new(&rules).unwrap(), claim).to_string();
        assert!(
            error.contains("negates a sum that is none") && error.contains("other side"),
            "{error}"
        );
        assert_eq!(
            first_wrong(&rules, &format!("{claim} for monotone(r, 0) != none")),
            None
        );
        assert_eq!(first_wrong(&Rules::default(), claim), None);
    }
    assert_eq!(
        first_wrong(&rules, "sum(r, 0) >= monotone(r, 0)"),
        Some((2, 0))
    );
}
