//! Each check must be able to fail, so these tests hand it something broken.

use super::built_in::built_in;
use super::*;
use crate::die::{CostModel, Offset, Region};
use crate::proofs::claim::Sums;
use crate::search::Budget;
use crate::solve::Estimator;
use crate::solve::form::{Form, Forms, Shape, Walk, Zone};
use crate::solve::table::{BLOCK_COST, TABLES, Tables};

fn verdict(report: &Report, name: &str) -> Verdict {
    report.finding(name).unwrap().verdict()
}

fn counterexample(report: &Report, name: &str) -> (Option<[i64; 2]>, Option<i128>, Option<i128>) {
    let found = report.finding(name).unwrap().counterexample().unwrap();
    (
        found.size.map(|size| [size.rows, size.cols]),
        found.claimed,
        found.actual,
    )
}

fn judged(tables: &Tables, block_cost: u64) -> Report {
    let solver = Solver::new(&Rules::default()).unwrap();
    let findings = built_in(
        &solver,
        &Options::default(),
        tables,
        block_cost,
        &mut solver.budget(),
    )
    .unwrap();
    Report { findings }
}

#[test]
fn the_default_die_has_two_false_conjectures() {
    let report = verify(&Rules::default(), &Options::default().up_to(1)).unwrap();
    for name in [
        "period",
        "monotone",
        "transpose",
        "anti-diagonal",
        "thirds-heuristic",
        "closed-form",
    ] {
        assert_eq!(verdict(&report, name), Verdict::Proved, "{name}");
    }
    assert_eq!(verdict(&report, "table"), Verdict::Holds);
    assert_eq!(
        counterexample(&report, "floor-formula"),
        (Some([1, 1]), Some(0), Some(1))
    );
    assert_eq!(
        counterexample(&report, "doubling"),
        (Some([3, 3]), Some(33), Some(31))
    );
    assert_eq!(report.faults().count(), 0);
}

#[test]
fn a_corrupted_sum_is_found_and_unbalances_the_equations() {
    let mut tables = TABLES.clone();
    tables.sums[5][3][4] += 1;
    let report = judged(&tables, BLOCK_COST);
    let truth = i128::from(TABLES.sums[5][3][4]);
    assert_eq!(
        counterexample(&report, "table"),
        (Some([4, 5]), Some(truth + 1), Some(truth))
    );
    assert_eq!(
        (
            folding::balanced_equations(&tables),
            report.faults().count()
        ),
        (None, 1)
    );
}

#[test]
fn a_corrupted_route_is_found() {
    let mut tables = TABLES.clone();
    tables.routes[0][2][2] ^= 1;
    let report = judged(&tables, BLOCK_COST);
    assert_eq!(
        counterexample(&report, "table"),
        (Some([3, 3]), None, Some(14))
    );
    assert!(report.failure().unwrap().ends_with("failed: table"));
}

#[test]
fn a_wrong_block_cost_is_refuted() {
    for wrong in [13, 15] {
        let report = judged(&TABLES, wrong);
        assert_eq!(
            counterexample(&report, "period"),
            (Some([1, 8]), Some(14 + i128::from(wrong)), Some(28))
        );
        assert_eq!(report.faults().count(), 1);
    }
}

#[test]
fn a_heuristic_that_overestimates_is_refuted() {
    let solver = Solver::new(&Rules::default()).unwrap();
    let too_high = Estimator::EachThree { three: 7, one: 1 };
    let finding =
        thirds::judge_thirds(&mut Sums::new(&solver), &too_high, &mut solver.budget()).unwrap();
    let found = finding.counterexample().unwrap();
    assert_eq!((found.claimed, found.actual), (Some(7), Some(6)));
}

#[test]
fn other_dice_refute_conjectures_without_a_fault() {
    let rules = Rules::default().die("4,5,23,2,50,7".parse().unwrap());
    let report = verify(&rules, &Options::default().up_to(12)).unwrap();
    assert_eq!(verdict(&report, "monotone"), Verdict::False);
    assert_eq!(
        (verdict(&report, "closed-form"), report.faults().count()),
        (Verdict::Proved, 0)
    );
}

#[test]
fn the_certificate_rejects_a_tampered_form() {
    let model = CostModel::new(&Rules::default().die("4,5,23,2,50,7".parse().unwrap())).unwrap();
    let walks: Vec<Walk> = Forms::open(model.clone())
        .get(model.start, Offset::ZERO, Region::PLANE, &Budget::default())
        .unwrap()
        .walks()
        .collect();
    let accepts = |change: &dyn Fn(&mut Vec<Walk>)| {
        let mut walks = walks.clone();
        change(&mut walks);
        certificate::check(&model, Shape::PLANE, false, &walks).is_ok()
    };
    assert!(accepts(&|_| ()));
    for index in (0..walks.len()).step_by(97) {
        assert!(walks[index].cost == 0 || !accepts(&|walks| walks[index].cost -= 1));
        assert!(!accepts(&|walks| walks[index].pumps[0]
            .as_mut()
            .unwrap()
            .pump
            .cost -= 1));
    }
    // The cheapest piece of a class is the only one that can give its own cost.
    for rolls in [0, 1, 3] {
        let needed = (0..walks.len())
            .filter(|&index| walks[index].moves.len() == rolls)
            .min_by_key(|&index| walks[index].cost)
            .unwrap();
        assert!(!accepts(&|walks| drop(walks.remove(needed))));
    }
}

#[test]
fn the_certificate_accepts_wall_forms_and_rejects_one_with_a_zone_missing() {
    let board = Region {
        low: Offset::new(-1, -1000),
        high: Offset::new(500, 2),
    };
    let awkward = Rules::default().die("4,5,23,2,50,7".parse().unwrap());
    for (rules, start, reach) in [
        (awkward.clone(), Offset::new(499, -1000), 4),
        (
            awkward.end([(crate::Face::Top, 2)]),
            Offset::new(0, -997),
            8,
        ),
        (Rules::classic(), Offset::new(-1, 1), 4),
        (
            Rules::default().die("0,0,2,0,0,2".parse().unwrap()),
            Offset::new(500, -300),
            8,
        ),
    ] {
        let (model, shape) = (
            CostModel::new(&rules).unwrap(),
            Shape::near_ends(board, start, reach),
        );
        let walks: Vec<Walk> = Form::derive(&model, shape, true, &mut Budget::default())
            .unwrap()
            .walks()
            .collect();
        assert_eq!(certificate::check(&model, shape, true, &walks), Ok(()));
        for zone in [
            Zone::Bounded,
            Zone::Open,
            Zone::NearStart { depth: 0 },
            Zone::NearStart { depth: 3 },
        ] {
            let rest: Vec<Walk> = walks
                .iter()
                .filter(|walk| walk.start.north_zone != zone)
                .cloned()
                .collect();
            assert!(
                certificate::check(&model, shape, true, &rest).is_err(),
                "{zone:?}"
            );
        }
    }
}
