//! The table for every die, and what is built on it, against a flood of the board and against the derived
//! forms. Neither of those knows of the table.

use crate::oracle::{Faces, Game, Square, cell};
use crate::strategies::{any_die, any_game, seeded};
use diepath::unknown::{Term, UnknownSolver};
use diepath::verify::{self, Options, Verdict};
use diepath::{Cell, DiceSet, Die, DiePattern, Pay, Ranking, Rules, SetSolver, Solver};
use microlp::{ComparisonOp, OptimizationDirection, Problem};
use proptest::prelude::*;
use proptest::sample::select;

const NAMES: [&str; 6] = ["x", "y", "z", "u", "v", "w"];
const MONOTONE: &str = "sum(r, c) == monotone(r, c) for r >= 0 and c >= 0";

pub fn plain_game() -> impl Strategy<Value = Game> {
    let pay = select(vec![Pay::Top, Pay::Top, Pay::Bottom, Pay::Roll]);
    (any_die(), pay, any::<[bool; 2]>()).prop_map(|(die, pay, [free_start, rows_down])| Game {
        pay,
        free_start,
        rows_down,
        ..Game::new(die)
    })
}

/// Near the table's edges, near a mirror, or anywhere.
pub fn any_target() -> impl Strategy<Value = Square> {
    let along = || prop_oneof![0..30i64, 0..400i64, 0..=Cell::LIMIT / 2];
    (along(), along(), any::<[bool; 3]>()).prop_map(|(straight, diagonal, [south, west, wide])| {
        let (rows, cols) = if wide {
            (diagonal, straight + diagonal)
        } else {
            (straight + diagonal, diagonal)
        };
        (
            if south { -rows } else { rows },
            if west { -cols } else { cols },
        )
    })
}

/// A pattern that `die` fits, with a name on some faces, and the value of each name in order.
pub fn hiding(die: Faces, hidden: [bool; 6]) -> (DiePattern, Vec<u32>) {
    let mut values: Vec<u32> = Vec::new();
    let labels = [0, 1, 2, 3, 4, 5].map(|face| {
        if !hidden[face] {
            return die[face].to_string();
        }
        if !values.contains(&die[face]) {
            values.push(die[face]);
        }
        NAMES[values.iter().position(|&value| value == die[face]).unwrap()].into()
    });
    (labels.join(",").parse().unwrap(), values)
}

/// A route comes from a form.
pub fn by_form(game: &Game, to: Square) -> u128 {
    Solver::new(&game.rules())
        .unwrap()
        .route(cell((0, 0)), cell(to))
        .unwrap()
        .sum()
}

fn value(term: &Term, labels: &[u32]) -> u128 {
    let parts = term.coefficients().iter().zip(labels);
    term.constant()
        + parts
            .map(|((_, times), &label)| times * u128::from(label))
            .sum::<u128>()
}

fn unknown(die: &str) -> UnknownSolver {
    UnknownSolver::new(&Rules::default(), die.parse().unwrap()).unwrap()
}

fn every_die() -> UnknownSolver {
    UnknownSolver::new(&Rules::default(), DiePattern::every()).unwrap()
}

fn judged(solver: &UnknownSolver, claim: &str) -> verify::Finding {
    let report = verify::for_unknown(solver, &[solver.claim(claim).unwrap()], &Options::default());
    report.unwrap().findings()[0].clone()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_table_agrees_with_a_flood(game in plain_game()) {
        let others = Solver::new(&game.rules().die(Die::STANDARD)).unwrap();
        for (to, sum) in game.flood((0, 0), (0, 0), 34) {
            if to.0.abs().max(to.1.abs()) <= 28 {
                prop_assert_eq!(others.sum_for(Die::new(game.die).unwrap(), cell((0, 0)), cell(to)).unwrap(), sum, "{:?}", to);
            }
        }
    }

    /// After so many queries a solver turns from the table to its form.
    #[test]
    fn the_table_agrees_with_the_forms(game in plain_game(), targets in prop::collection::vec(any_target(), 1100)) {
        let [by_table, by_forms] = [(); 2].map(|()| Solver::new(&game.rules()).unwrap());
        let before = by_table.memory();
        for (number, to) in targets.into_iter().map(cell).enumerate() {
            prop_assert_eq!(by_table.sum(cell((0, 0)), to).unwrap(), by_forms.route(cell((0, 0)), to).unwrap().sum());
            prop_assert!(number > 1000 || by_table.memory() == before);
        }
    }

    #[test]
    fn an_expression_gives_the_sum(game in plain_game(), hidden in any::<[bool; 6]>(), to in any_target()) {
        let (pattern, labels) = hiding(game.die, hidden);
        let solver = UnknownSolver::new(&game.rules(), pattern).unwrap();
        let working = solver.explain(cell((0, 0)), cell(to));
        prop_assert_eq!(working.expression().at(&labels), Some(by_form(&game, to)));
        for worked in working.terms() {
            let steps = [&worked.straight, &worked.diagonal].into_iter().zip(working.blocks());
            let added: u128 = steps.map(|(step, blocks)| step.as_ref().map_or(0, |step| value(step, &labels)) * u128::from(blocks)).sum();
            prop_assert_eq!(value(&worked.term, &labels), value(&worked.base, &labels) + added);
        }
        // Far enough out, four more cells add the rate.
        let rates = solver.rates();
        let far = Cell::LIMIT / 4;
        let gain = |rows: i64, cols: i64| by_form(&game, (2 * far + rows, far + cols)) - by_form(&game, (2 * far, far));
        prop_assert_eq!([rates.straight().at(&labels), rates.diagonal().at(&labels)], [Some(gain(4, 0)), Some(gain(4, 4))]);
    }

    #[test]
    fn each_range_of_one_unknown_is_where_its_term_is_best(game in plain_game(), face in 0..6usize, to in any_target()) {
        let (pattern, _) = hiding(game.die, [0, 1, 2, 3, 4, 5].map(|own| own == face));
        let working = UnknownSolver::new(&game.rules(), pattern).unwrap().explain(cell((0, 0)), cell(to));
        let mut next = 0;
        for worked in working.terms() {
            let (least, greatest) = worked.best_for.clone().unwrap().into_inner();
            prop_assert_eq!(std::mem::replace(&mut next, greatest + 1), least);
            for label in [least, greatest] {
                let mut game = game.clone();
                game.die[face] = label;
                prop_assert_eq!(value(&worked.term, &[label]), by_form(&game, to));
            }
            let is_alone = |label: u32| working.terms().iter().filter(|other| value(&other.term, &[label]) <= value(&worked.term, &[label])).count() == 1;
            prop_assert!([least, greatest, least.midpoint(greatest)].into_iter().any(is_alone));
        }
        prop_assert_eq!(next, Die::MAX_LABEL + 1);
    }

    #[test]
    fn no_term_is_a_mixture_of_others(die in prop::array::uniform6(0..9u32), hidden in any::<[bool; 6]>(), to in (-30..30i64, -30..30i64)) {
        let (pattern, labels) = hiding(die, hidden);
        let sum = UnknownSolver::new(&Rules::default(), pattern).unwrap().sum(cell((0, 0)), cell(to));
        for own in sum.terms() {
            let mut problem = Problem::new(OptimizationDirection::Minimize);
            let unknowns: Vec<_> = labels.iter().map(|_| problem.add_var(1.0, (0.0, f64::INFINITY))).collect();
            for other in sum.terms().iter().filter(|&other| other != own) {
                let savings = other.coefficients().iter().zip(own.coefficients()).map(|(other, own)| other.1 as f64 - own.1 as f64);
                problem.add_constraint(Vec::from_iter(unknowns.iter().copied().zip(savings)), ComparisonOp::Ge, 0.5 + own.constant() as f64 - other.constant() as f64);
            }
            prop_assert!(problem.solve().is_ok(), "{own} in {sum}");
        }
    }

    #[test]
    fn a_set_is_its_dice_one_by_one(mut game in any_game(), face in 0..6usize, to in (-6..6i64, -6..6i64), kept in 0..4usize) {
        let mut labels = game.die.map(|label| label.to_string());
        let least = game.die[face].saturating_sub(4);
        labels[face] = format!("{least}..{}", game.die[face]);
        let solver = SetSolver::new(&game.rules(), DiceSet::new(labels.join(",").parse().unwrap()).unwrap()).unwrap();
        let sums = |ranking| Vec::from_iter(solver.sums(cell((0, 0)), cell(to), ranking).unwrap().iter().map(|row| (row.die.labels(), row.sum)));
        let mut expected = Vec::from_iter((least..=game.die[face]).map(|label| {
            game.die[face] = label;
            (game.die, game.best((0, 0), to, 12))
        }));
        prop_assert_eq!(&sums(Ranking::default()), &expected);
        let badness = |sum: Option<u128>| sum.map_or(i128::MAX, |sum| if game.maximize { -(sum as i128) } else { sum as i128 });
        expected.sort_by_key(|row| badness(row.1));
        let mut both = Vec::from_iter(expected.iter().copied().take(kept));
        prop_assert_eq!(&sums(Ranking::default().best(kept)), &both);
        expected.sort_by_key(|row| -badness(row.1));
        let worst = Vec::from_iter(expected.into_iter().take(2).filter(|row| !both.contains(row)));
        both.extend(worst);
        prop_assert_eq!(sums(Ranking::default().best(kept).worst(2)), both);
    }
}

#[test]
fn the_number_of_terms_stops_growing() {
    let terms = |to: Square| every_die().sum(cell((0, 0)), cell(to)).terms().len();
    let near = [(0, 1), (1, 1), (2, 2), (5, 5), (7, 7), (12, 5), (0, 40)];
    assert_eq!(near.map(terms), [8, 9, 19, 74, 91, 128, 69]);
    assert!((0..4).all(|more| (100..=172).contains(&terms((Cell::LIMIT - more, 77)))));
}

#[test]
fn arrangements_of_ranges_that_overlap_come_once() {
    let set = DiceSet::every_arrangement("1..2,2..3,1,1,1,1".parse().unwrap()).unwrap();
    let mut dice = Vec::from_iter(set.dice().map(Die::labels));
    dice.sort();
    let all = (0..3u32.pow(6))
        .map(|number| [5, 4, 3, 2, 1, 0].map(|place| 1 + number / 3u32.pow(place) % 3));
    let fits = |die: &Faces| {
        let mut sorted = *die;
        sorted.sort();
        matches!(sorted, [1, 1, 1, 1, 1 | 2, 2 | 3])
    };
    assert_eq!(dice, Vec::from_iter(all.filter(fits)));
}

#[test]
fn claims_for_every_die_get_their_verdicts() {
    let equal_sums = |least: u32| {
        format!(
            "sum(r + 4, c) == sum(r, c) + 2 * (top + bottom) for r >= {least} and top + bottom == north + south == east + west"
        )
    };
    for (claim, verdict) in [
        (
            "sum(r + 4, c) <= sum(r, c) + top + bottom + north + south",
            Verdict::Proved,
        ),
        (&equal_sums(3), Verdict::Proved),
        (&equal_sums(2), Verdict::False),
        (
            "sum(r + 4, c) == sum(r, c) + top + bottom + north + south for r >= 100",
            Verdict::False,
        ),
        (MONOTONE, Verdict::False),
        (
            "sum(r, c) >= top + (abs(r) + abs(c)) * min(top, bottom, north, south, east, west)",
            Verdict::Proved,
        ),
        (
            "sum(r, c) != 1234567 for r == 1000 and c == 300",
            Verdict::False,
        ),
        (
            "sum(r, 0) <= monotone(r, 0) <= maximum(r, 0)",
            Verdict::Proved,
        ),
        (
            "sum(r, c) < 0 for 2 * top == 2 * east + 1",
            Verdict::Untested,
        ),
        ("top * top >= top", Verdict::Undecided),
    ] {
        let finding = judged(&every_die(), claim);
        assert_eq!(finding.verdict(), verdict, "{claim}");
        let Some(found) = finding.counterexample() else {
            continue;
        };
        let alone = Solver::new(&Rules::default().die(found.die.unwrap())).unwrap();
        let report =
            verify::claims(&alone, &[claim.parse().unwrap()], &Options::default()).unwrap();
        assert_eq!(
            report.findings()[0].counterexample().unwrap().offset,
            found.offset
        );
    }
}

#[test]
fn an_expression_can_be_claimed() {
    for solver in [
        every_die(),
        unknown("4,3,1,x,2,5"),
        unknown("x,x,Big_1,y,7,1000000000"),
    ] {
        let sum = solver.sum(cell((0, 0)), cell((2, -2)));
        assert_eq!(
            judged(&solver, &format!("sum(2, -2) == {sum}")).verdict(),
            Verdict::Proved
        );
        for (number, term) in sum.terms().iter().enumerate() {
            let others = sum
                .terms()
                .iter()
                .filter(|&other| other != term)
                .map(|other| format!("{other}, "));
            let claim = format!("sum(2, -2) == min({}none, none)", String::from_iter(others));
            assert_eq!(
                judged(&solver, &claim).verdict(),
                Verdict::False,
                "term {number} of {sum}"
            );
        }
    }
}

#[test]
fn a_heuristic_is_judged_for_every_die() {
    let verdicts = |estimate: &str| {
        let request = diepath::request::VerifyRequest::default()
            .with([("heuristic", estimate), ("every-die", "true")]);
        let report = request
            .unwrap()
            .run(&Solver::new(&Rules::default()).unwrap())
            .unwrap();
        Vec::from_iter(report.findings().iter().map(|finding| finding.verdict()))
    };
    assert_eq!(verdicts("abs(r) + abs(c)"), [Verdict::False; 2]);
    assert_eq!(
        verdicts("min(top, bottom, north, south, east, west) if abs(r) == 1 and c == 0 else 0"),
        [Verdict::Proved; 2]
    );
}

#[test]
fn the_monotone_rule_holds_for_80_arrangements() {
    let set = DiceSet::every_arrangement("1,2,3,4,5,6".parse().unwrap()).unwrap();
    let solver = SetSolver::new(&Rules::default(), set).unwrap();
    let report =
        verify::for_set(&solver, &[MONOTONE.parse().unwrap()], &Options::default()).unwrap();
    let finding = &report.findings()[0];
    assert_eq!(
        (finding.verdict(), finding.dice(), finding.dice_holding()),
        (Verdict::False, Some(720), Some(80))
    );
    assert_eq!(
        finding.counterexample().unwrap().die.unwrap().labels(),
        [1, 2, 3, 4, 5, 6]
    );
}
