//! Each check must be able to fail, so these tests hand it something broken.

use super::*;
use crate::die::Offset;
use crate::solve::Estimator;
use crate::solve::form::{Forms, Shape, Walk};

fn verdict(findings: &[Finding], name: &str) -> Verdict {
    findings.iter().find(|finding| finding.name == name).unwrap().verdict.clone()
}

fn counterexample(findings: &[Finding], name: &str) -> (Option<[i64; 2]>, Option<i128>, Option<i128>) {
    let Verdict::False(found) = verdict(findings, name) else { panic!("{name} should be false") };
    (found.size, found.claimed, found.actual)
}

#[test]
fn the_default_die_has_two_false_conjectures() {
    let findings = verify(&Rules::default(), 1).unwrap();
    for name in ["period", "monotone", "transpose", "anti-diagonal", "thirds-heuristic", "closed-form"] {
        assert!(matches!(verdict(&findings, name), Verdict::Proved(_)), "{name}");
    }
    assert!(matches!(verdict(&findings, "table"), Verdict::Holds(_)));
    assert_eq!(counterexample(&findings, "floor-formula"), (Some([1, 1]), Some(0), Some(1)));
    assert_eq!(counterexample(&findings, "doubling"), (Some([3, 3]), Some(33), Some(31)));
    assert!(!findings.iter().any(Finding::is_fault));
}

#[test]
fn a_corrupted_sum_is_found_and_nothing_is_proved_from_it() {
    let mut tables = TABLES.clone();
    tables.sums[5][3][4] += 1;
    let findings = judge(&Rules::default(), 12, &tables, BLOCK_COST).unwrap();
    let truth = i128::from(TABLES.sums[5][3][4]);
    assert_eq!(counterexample(&findings, "table"), (Some([4, 5]), Some(truth + 1), Some(truth)));
    assert!(matches!(verdict(&findings, "period"), Verdict::Holds(_)));
    assert!(findings.iter().any(Finding::is_fault));
}

#[test]
fn a_corrupted_route_is_found() {
    let mut tables = TABLES.clone();
    tables.routes[0][2][2] ^= 1;
    let findings = judge(&Rules::default(), 12, &tables, BLOCK_COST).unwrap();
    assert_eq!(counterexample(&findings, "table"), (Some([3, 3]), None, Some(14)));
    assert!(matches!(verdict(&findings, "monotone"), Verdict::Holds(_)));
}

#[test]
fn a_wrong_block_cost_is_refuted() {
    for wrong in [13, 15] {
        let findings = judge(&Rules::default(), 12, &TABLES, wrong).unwrap();
        assert_eq!(counterexample(&findings, "period"), (Some([1, 8]), Some(14 + i128::from(wrong)), Some(28)));
        assert!(findings.iter().any(Finding::is_fault));
    }
}

#[test]
fn a_heuristic_that_overestimates_is_refuted() {
    let model = CostModel::new(&Rules::default()).unwrap();
    let Verdict::False(found) = thirds::judge_estimator(&model, &Estimator::EachThree { three: 7, one: 1 }) else {
        panic!("7 is too much")
    };
    assert_eq!((found.claimed, found.actual), (Some(7), Some(6)));
}

#[test]
fn other_dice_refute_conjectures_without_a_fault() {
    let findings = verify(&Rules::default().die("4,5,23,2,50,7".parse().unwrap()), 12).unwrap();
    assert!(matches!(verdict(&findings, "monotone"), Verdict::False(_)));
    assert!(matches!(verdict(&findings, "closed-form"), Verdict::Proved(_)));
    assert!(!findings.iter().any(Finding::is_fault));
}

#[test]
fn the_certificate_rejects_a_tampered_form() {
    let model = CostModel::new(&Rules::default().die("4,5,23,2,50,7".parse().unwrap())).unwrap();
    let walks: Vec<Walk> =
        Forms::open(model.clone()).get(model.start, Offset::ZERO, || Shape::PLANE.board()).unwrap().walks().collect();
    let accepts = |change: &dyn Fn(&mut Vec<Walk>)| {
        let mut walks = walks.clone();
        change(&mut walks);
        certificate::check(&model, Shape::PLANE, false, &walks).is_ok()
    };
    assert!(accepts(&|_| ()));
    for index in (0..walks.len()).step_by(97) {
        assert!(walks[index].cost == 0 || !accepts(&|walks| walks[index].cost -= 1));
        assert!(!accepts(&|walks| walks[index].pumps[0].as_mut().unwrap().pump.cost -= 1));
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
