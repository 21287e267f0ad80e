//! Deciding claims. Each time includes parsing the claim and deriving every form that it needs.

use crate::draw::Draw;
use crate::peer;
use crate::race::{Race, Target};
use diepath::verify::{self, Options, Verdict};
use diepath::{Face, Rules, Solver, formula};

const STANDARD: &str = "4,3,1,6,2,5";
const MONOTONE: &str = "sum(r, c) == monotone(r, c) for r >= 0 and c >= 0";

const KNOWN: [(&str, &str, Verdict); 9] = [
    (
        STANDARD,
        "sum(r, c) == 7 * (r + c) // 2 for r >= 2 and c >= 2",
        Verdict::Proved,
    ),
    (
        STANDARD,
        "sum(r, c) == 7 * (r + c) // 2 for r >= 1 and c >= 2",
        Verdict::False,
    ),
    (STANDARD, "sum(r, c) == monotone(r, c)", Verdict::Proved),
    (
        STANDARD,
        "sum(r, c) - top >= 7 * (abs(r) + abs(c)) // 2 - 2",
        Verdict::Proved,
    ),
    (
        STANDARD,
        "mfs(r, c) == mfs(r % 4 + 4, c % 4 + 4) + 14 * (r // 4 + c // 4 - 2) for r >= 3 and c >= 3",
        Verdict::Proved,
    ),
    ("13,14,14,10,14,10", MONOTONE, Verdict::False),
    (
        "1000000,1000001,1000002,1000000,1000001,1000003",
        MONOTONE,
        Verdict::False,
    ),
    (
        "1000000,1000001,1000000,999999,7,1999994",
        "mfs(r, c) == mfs(r - 4, c) + 4000000 for r > 7 and c >= 1",
        Verdict::Proved,
    ),
    (
        "4,5,23,2,50,7",
        "sum(2 * r, 2 * c) <= 2 * sum(r, c) + 40",
        Verdict::Proved,
    ),
];

const RANDOM_DICE: usize = 300;

fn solver(rules: &Rules) -> Solver {
    Solver::new(rules).expect("the rules are valid")
}

fn verdict(rules: &Rules, claim: &str) -> Verdict {
    let claims = [claim.parse().expect("this is a claim")];
    let report = verify::claims(&solver(rules), &claims, &Options::default());
    report.expect("it is within the limits").findings()[0].verdict()
}

pub(crate) fn run(race: &mut Race) {
    let searched = race.time("claims/pathfinding A*", peer::headline_a_star);
    let in_ms = |race: &mut Race, name: &str, seconds: Option<f64>, target: Target| {
        if let Some((seconds, searched)) = seconds.zip(searched) {
            let detail = format!(
                "pathfinding's A* for one sum takes {:.1} times as long",
                searched / seconds
            );
            race.figure(&format!("ms for {name}"), 1e3 * seconds, &detail, target);
        }
    };
    for (number, (die, claim, expected)) in (1..).zip(KNOWN) {
        let rules = Rules::default().die(die.parse().expect("this is a die"));
        let decided = race.time(&format!("claims/known {number}"), || {
            assert_eq!(verdict(&rules, claim), expected)
        });
        in_ms(race, claim, decided, Target::AtMost(50.0));
    }
    let divided = "sum(r, c) + r % 31 + c % 29 > 0";
    let decided = race.time("claims/remainders", || verdict(&Rules::default(), divided));
    in_ms(race, divided, decided, Target::Reported);

    if !race.wants("claims/random dice") {
        return;
    }
    let mut draw = Draw::seeded(21);
    let dice: Vec<Rules> = (0..RANDOM_DICE)
        .map(|_| Rules::default().die(draw.die()))
        .collect();
    let built_in = |rules: &Rules| verify::verify(rules, &Options::default()).is_ok();
    let with_end = |rules: &Rules| {
        built_in(
            &rules
                .clone()
                .end([(Face::East, rules.get_die().label(Face::Top))]),
        )
    };
    let estimate = "min(top, bottom, north, south, east, west) * (abs(r) + abs(c))"
        .parse()
        .expect("this is an estimate");
    let heuristic = |rules: &Rules| verify::heuristic(&solver(rules), &estimate).is_ok();
    let complete = |rules: &Rules| formula::complete(&solver(rules)).is_ok();
    type Job<'a> = &'a dyn Fn(&Rules) -> bool;
    let jobs: [(&str, Job<'_>, Target); 4] = [
        ("the built-in rules", &built_in, Target::AtMost(500.0)),
        (
            "the built-in rules with an end rule for a side",
            &with_end,
            Target::Reported,
        ),
        ("judging a heuristic", &heuristic, Target::Reported),
        ("a complete formula", &complete, Target::Reported),
    ];
    for (name, job, target) in jobs {
        let mut times: Vec<f64> = dice
            .iter()
            .filter_map(|rules| Race::time_once(|| assert!(job(rules))))
            .collect();
        times.sort_by(f64::total_cmp);
        in_ms(
            race,
            &format!("{name}, the median die"),
            Some(times[RANDOM_DICE / 2]),
            Target::Reported,
        );
        in_ms(
            race,
            &format!("{name}, the worst die"),
            times.last().copied(),
            target,
        );
    }
}
