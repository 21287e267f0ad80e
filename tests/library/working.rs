//! The grounds that come with an answer agree with it: the cycles of an explanation, and the route of a counterexample.

use crate::strategies::{any_die, seeded};
use diepath::explain::{Direction, explain};
use diepath::verify::{self, Finding, Options};
use diepath::{Rules, Solver};
use proptest::prelude::*;

fn solver(labels: [u32; 6]) -> Solver {
    let die = labels.map(|label| label.to_string()).join(",");
    Solver::new(&Rules::default().die(die.parse().unwrap())).unwrap()
}

const LOADED: [u32; 6] = [4, 5, 23, 2, 50, 7];

/// A straight cycle goes 4 steps, and a diagonal one 8.
fn has_the_rate_of_its_cycle(direction: &Direction) -> bool {
    let steps = if direction.name.len() > "north-south".len() {
        8.0
    } else {
        4.0
    };
    (direction.cycle.as_ref())
        .is_some_and(|cycle| cycle.cost as f64 == direction.cost_per_step.to_f64() * steps)
}

#[test]
fn a_rate_that_no_cycle_has_is_told_as_a_mix() {
    let text = explain(&solver(LOADED), (1, 1).into(), (40, 40).into())
        .unwrap()
        .to_string();
    assert!(text.contains(
        "northeast-southwest  8.5; the best is a mix of the north-south and east-west cycles"
    ));
    assert!(!text.contains("for 88"));
}

fn sum_of_its_route(finding: &Finding) -> i128 {
    let (found, rules) = (
        finding.counterexample().unwrap(),
        finding.route_rules().unwrap(),
    );
    let sum = Solver::new(rules)
        .unwrap()
        .sum(found.start.unwrap(), found.target.unwrap());
    sum.unwrap() as i128
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_rate_is_that_of_its_cycle_or_of_a_mix(labels in any_die(), maximize: bool) {
        let rules = solver(labels).rules().clone().maximize(maximize).end([(diepath::Face::Top, labels[2])]);
        let Ok(working) = explain(&Solver::new(&rules).unwrap(), (1, 1).into(), (41, 41).into()) else { return Ok(()) };
        for direction in working.directions() {
            prop_assert_ne!(has_the_rate_of_its_cycle(direction), direction.mix.is_some(), "{:?}", direction);
            let mut parts = working.directions().iter().filter(|part| direction.mix.is_some_and(|mix| mix.contains(&part.name)));
            prop_assert!(parts.all(has_the_rate_of_its_cycle));
        }
    }

    #[test]
    fn a_counterexamples_route_has_the_sum_that_the_claim_is_about(labels in any_die(), function in "sum|monotone|maximum") {
        let (solver, options) = (solver(labels), Options::default());
        let claim = format!("{function}(r, c) < 0 for r == 39 and c == 39").parse().unwrap();
        let report = verify::claims(&solver, &[claim], &options).unwrap();
        let finding = &report.findings()[0];
        prop_assert_eq!(Some(sum_of_its_route(finding)), finding.counterexample().unwrap().left);

        let report = verify::heuristic(&solver, &"10000000000 * abs(r)".parse().unwrap()).unwrap();
        let finding = &report.findings()[0];
        prop_assert_eq!(Some(sum_of_its_route(finding)), finding.counterexample().unwrap().actual);
    }
}
