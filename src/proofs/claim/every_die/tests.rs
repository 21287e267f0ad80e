//! The proof alone, with no sample of dice to catch a false claim first, against the procedure for one die.

use super::*;
use crate::proofs::claim::{Sums, decide};
use crate::{Pay, Solver};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// Each name is from 0 up to but not including this.
const LABELS: u32 = 4;

fn any_number() -> impl Strategy<Value = String> {
    let leaf = select(vec![
        "sum(r, c)",
        "sum(r, c)",
        "sum(r + 4, c)",
        "sum(c, r)",
        "sum(r - 1, -c)",
        "mfs(r, 3)",
        "sum(2, 1)",
        "monotone(r, c)",
        "x",
        "y",
        "top",
        "north",
        "3",
        "abs(r)",
        "c",
        "x * abs(r)",
        "y * (r + c)",
        "min(x, y) * r",
        "[x, 2, y][r % 3]",
    ]);
    leaf.prop_map(String::from).prop_recursive(2, 4, 2, |part| {
        let shapes = select(vec![
            "(A + B)",
            "(A - B)",
            "(A - B)",
            "min(A, B)",
            "max(A, B)",
            "abs(A - B)",
            "(A // 2)",
            "(A % 3)",
            "(-2 * A)",
            "(A // -3)",
            "(A if x > y else B)",
            "(A if B > 9 else 0)",
        ]);
        (shapes, part.clone(), part)
            .prop_map(|(shape, one, other)| shape.replace('A', &one).replace('B', &other))
    })
}

fn any_setting() -> impl Strategy<Value = (Rules, DiePattern, &'static str)> {
    let die = select(vec![
        "x,y,1,6,2,5",
        "4,3,x,y,x,0",
        "x,x,y,y,3,3",
        "y,9,x,2,0,x",
        "1,x,1,1,y,1",
    ]);
    let offsets = select(vec![
        "r == 2 and c == -1",
        "r >= 17 and c == 0",
        "r == c + 1 and c <= -21",
        "-3 <= r <= 2 and c == 1",
        "r >= c + 16 and c >= 22",
        "30 <= c <= 90 and r == 5",
        "r == 1000000 and c == 7",
        "r == 3 * c and c >= 20",
    ]);
    let rules = (select(vec![Pay::Top, Pay::Bottom]), any::<[bool; 2]>())
        .prop_map(|(pay, [free, down])| Rules::default().pay(pay).free_start(free).rows_down(down));
    (rules, die.prop_map(|die| die.parse().unwrap()), offsets)
}

/// A bound that is exactly tight for small labels makes a true claim, and one less a near miss.
#[test]
fn no_near_miss_is_proved_and_most_tight_bounds_are() {
    let rounds: usize =
        40 * std::env::var("DIEPATH_SOAK").map_or(1, |times| times.parse().unwrap());
    let (mut runner, mut tight, mut proved) = (TestRunner::deterministic(), 0, 0);
    for _ in 0..rounds {
        let ((rules, die, offsets), one, other) = (any_setting(), any_number(), any_number())
            .new_tree(&mut runner)
            .unwrap()
            .current();
        let dice =
            (0..LABELS * LABELS).map(|number| die.die_with(&[number / LABELS, number % LABELS]));
        let solvers = Vec::from_iter(dice.map(|die| Solver::new(&rules.clone().die(die)).unwrap()));
        let mut sums = Vec::from_iter(solvers.iter().map(Sums::new));
        let claim = |most: i64| {
            let text = format!(
                "{one} <= {other} + {most} for {offsets} and x < {LABELS} and y < {LABELS}"
            );
            Claim::about(&text, Some(&die)).unwrap()
        };
        let mut holds = |most: i64| {
            let decision = |sums: &mut Sums<'_>| {
                decide(
                    Question::Claim(&claim(most)),
                    sums,
                    Poses::AsStated,
                    &mut Budget::default(),
                )
            };
            sums.iter_mut()
                .all(|sums| decision(sums).unwrap().refutation.is_none())
        };
        let is_proved = |most: i64| {
            let trials = Trials {
                question: Question::Claim(&claim(most)),
                rules: &rules,
                die: &die,
                poses: Poses::AsStated,
            };
            matches!(
                prove(trials, &[Pose::START], &mut Budget::default().trial(5_000)),
                Ok(Ending::Proved(_))
            )
        };
        let (mut fails_at, mut holds_at) = (-(1 << 27), 1 << 27);
        if !holds(holds_at) {
            assert!(!is_proved(holds_at), "{} for {die}", claim(holds_at));
            continue;
        }
        while holds_at - fails_at > 1 {
            let most = i64::midpoint(fails_at, holds_at);
            *(if holds(most) {
                &mut holds_at
            } else {
                &mut fails_at
            }) = most;
        }
        assert!(!is_proved(fails_at), "{} for {die}", claim(fails_at));
        (tight, proved) = (tight + 1, proved + usize::from(is_proved(holds_at)));
    }
    assert!(
        2 * tight > rounds && 10 * proved > 9 * tight,
        "{proved} of {tight} were proved"
    );
}
