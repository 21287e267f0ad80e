//! Complete formulas, read by the claims' own parser and by Python.

use crate::claim_twin::Twin;
use crate::claims::{any_offset, judged};
use crate::oracle::Game;
use crate::strategies::{any_game, seeded};
use diepath::formula::{CompleteFormula, complete};
use diepath::verify::Verdict;
use diepath::{Rules, Solver};
use proptest::prelude::*;
use std::io::Write;
use std::process::{Command, Stdio};

fn formula(rules: &Rules) -> CompleteFormula {
    complete(&Solver::new(rules).unwrap()).unwrap()
}

#[test]
fn simple_rules_have_few_cases() {
    let counts = [
        Rules::default(),
        Rules::classic(),
        Rules::default().pay(diepath::Pay::Roll),
    ]
    .map(|rules| formula(&rules).cases().len());
    assert_eq!(counts, [9, 9, 4]);
    let one_pose =
        formula(&Rules::default().end([(diepath::Face::Top, 1), (diepath::Face::South, 2)]));
    assert!(
        one_pose
            .cases()
            .iter()
            .any(|case| (case.when(), case.sum()) == ("(r + c) % 2 == 1", "None"))
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_case_that_applies_gives_the_solvers_sum(game in any_game(), targets in prop::collection::vec(any_offset(), 6)) {
        let (formula, twin) = (formula(&game.rules()), Twin::new(&game));
        prop_assert!(formula.cases().len() <= 40);
        for (r, c) in targets {
            let sum = twin.sum(0, r.into(), c.into()).map_or("none".into(), |sum| sum.to_string());
            let verdicts = formula.cases().iter().map(|case| {
                let claim = format!("{} == {sum} for r == {r} and c == {c} and ({})", case.sum(), case.when());
                judged(&Rules::default(), &claim).verdict()
            });
            let applied: Vec<Verdict> = verdicts.filter(|&verdict| verdict != Verdict::Untested).collect();
            prop_assert!(!applied.is_empty() && !applied.contains(&Verdict::False));
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn python_reads_a_formula_as_it_stands(game in any_game(), far in prop::collection::vec(any_offset(), 300)) {
        let near = (-25..=25).flat_map(|r| (-25..=25).map(move |c| (r, c)));
        prop_assert!(python_agrees(&game, near.chain(far)));
    }
}

fn python_agrees(game: &Game, targets: impl Iterator<Item = (i64, i64)>) -> bool {
    let (formula, twin) = (formula(&game.rules()), Twin::new(game));
    let cases: String = formula
        .cases()
        .iter()
        .map(|case| {
            format!(
                "(lambda r, c: {}, lambda r, c: {}),",
                case.when(),
                case.sum()
            )
        })
        .collect();
    let known = |(r, c): (i64, i64)| {
        let sum = twin
            .sum(0, r.into(), c.into())
            .map_or("None".into(), |sum| sum.to_string());
        format!("({r}, {c}, {sum}),")
    };

    let program = format!(
        "{formula}cases = [{cases}]\nfor r, c, known in [{}]:\n    \
         assert {{sum(r, c) for when, sum in cases if when(r, c)}} == {{known}} == {{best_sum(r, c)}}, (r, c)\n",
        targets.map(known).collect::<String>()
    );
    let mut python = Command::new("python3")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    python
        .stdin
        .take()
        .unwrap()
        .write_all(program.as_bytes())
        .unwrap();
    python.wait().unwrap().success()
}
