//! The table for every die: one sum, expressions, claims, the certificate and sets of dice.

use crate::draw::Draw;
use crate::peer::queries;
use crate::race::{Race, Target};
use diepath::unknown::UnknownSolver;
use diepath::verify::{self, Options};
use diepath::{Cell, DiceSet, Die, DiePattern, Ranking, Rules, SetSolver, Solver};

const MONOTONE: &str = "sum(r, c) == monotone(r, c) for r >= 0 and c >= 0";
const CLAIMS: [&str; 6] = [
    "sum(r + 4, c) <= sum(r, c) + top + bottom + north + south",
    "sum(r + 4, c) == sum(r, c) + 2 * (top + bottom) for r >= 3 and top + bottom == north + south == east + west",
    "sum(r + 4, c) == sum(r, c) + 2 * (top + bottom) for r >= 2 and top + bottom == north + south == east + west",
    "sum(r + 4, c) == sum(r, c) + top + bottom + north + south for r >= 100",
    MONOTONE,
    "sum(r, c) >= top + (abs(r) + abs(c)) * min(top, bottom, north, south, east, west)",
];

fn solver(die: Die) -> Solver {
    Solver::new(&Rules::default().die(die)).expect("any die is valid")
}

fn new_dice(race: &mut Race) {
    let (mut draw, standard) = (Draw::seeded(1), solver(Die::STANDARD));
    for (name, reach) in [("near", 12), ("middling", 100), ("far", Cell::LIMIT)] {
        let cases: Vec<(Die, [Cell; 2])> = queries(4096, reach)
            .into_iter()
            .map(|ends| (draw.die(), ends))
            .collect();
        let derived = race.time_each(
            &format!("every-die/a form and a {name} route"),
            &cases[..128],
            |&(die, [from, to])| solver(die).route(from, to).is_ok(),
        );
        let made = race.time_each(
            &format!("every-die/a new solver and a {name} sum"),
            &cases,
            |&(die, [from, to])| solver(die).sum(from, to).unwrap_or(0),
        );
        let asked = race.time_each(
            &format!("every-die/sum_for, {name}"),
            &cases,
            |&(die, [from, to])| standard.sum_for(die, from, to).unwrap_or(0),
        );
        race.ratio(
            &format!("deriving a form / a new solver and a {name} sum"),
            derived,
            made,
            Target::AtLeast(200.0),
        );
        race.ratio(
            &format!("deriving a form / a {name} sum_for"),
            derived,
            asked,
            Target::AtLeast(200.0),
        );
    }
    // The Python package's benchmark has the same work, and reads this time.
    let mut small_die =
        || Die::new([(); 6].map(|()| draw.below(1000) as u32)).expect("the labels are small");
    let rows: Vec<(Die, [Cell; 2])> = queries(100_000, 500_000_000)
        .into_iter()
        .map(|ends| (small_die(), ends))
        .collect();
    race.time_each("every-die/100000 rows", &rows, |&(die, [from, to])| {
        standard.sum_for(die, from, to).unwrap_or(0)
    });
}

fn seconds<T>(race: &mut Race, name: &str, target: Target, work: impl FnOnce() -> T) {
    if let Some(seconds) = race
        .wants(&format!("every-die/{name}"))
        .then(|| Race::time_once(work))
        .flatten()
    {
        race.figure(name, seconds, "seconds", target);
    }
}

pub(crate) fn run(race: &mut Race) {
    new_dice(race);
    let unknown =
        |die: DiePattern| UnknownSolver::new(&Rules::default(), die).expect("the names are free");
    for die in [
        "4,3,1,x,2,5",
        "x,y,z,u,w,7",
        "west,east,top,bottom,south,north",
    ] {
        let solver = unknown(die.parse().expect("this is a pattern"));
        let targets = [12, 1000, Cell::LIMIT]
            .map(|reach| queries(30, reach))
            .concat();
        if race.wants(&format!("every-die/expressions for {die}")) {
            let times = targets
                .iter()
                .filter_map(|&[from, to]| Race::time_once(|| solver.explain(from, to).to_string()));
            race.figure(
                &format!("the slowest of 90 expressions for {die}"),
                1e3 * times.fold(0.0, f64::max),
                "ms",
                Target::AtMost(100.0),
            );
        }
    }
    let every = unknown(DiePattern::every());
    let judge = |claim: &str| {
        verify::for_unknown(
            &every,
            &[claim.parse().expect("this is a claim")],
            &Options::default(),
        )
        .expect("no limit is met")
    };
    for claim in CLAIMS {
        seconds(race, claim, Target::AtMost(10.0), || judge(claim));
    }
    seconds(
        race,
        "a true claim that is given up as undecided",
        Target::Reported,
        || {
            judge(
                "sum(r, c) + sum(c, r) <= sum(r, c + 1) + sum(c + 1, r) + 40 * max(top, bottom, north, south, east, west)",
            )
        },
    );
    seconds(race, "verify --every-die", Target::AtMost(30.0), || {
        assert!(
            verify::verify(&Rules::default(), &Options::default().every_die(true))
                .is_ok_and(|report| report.failure().is_none())
        );
    });
    let set = |set: Result<DiceSet, _>| {
        SetSolver::new(&Rules::default(), set.expect("it is small enough"))
            .expect("no rule names a label")
    };
    let arrangements = set(DiceSet::every_arrangement(Die::STANDARD.into()));
    seconds(
        race,
        "a claim over 720 arrangements",
        Target::AtMost(2.0),
        || {
            assert!(
                verify::for_set(
                    &arrangements,
                    &[MONOTONE.parse().expect("this is a claim")],
                    &Options::default()
                )
                .is_ok()
            );
        },
    );
    let million = set(DiceSet::new(
        ["1..10"; 6].join(",").parse().expect("this is a pattern"),
    ));
    seconds(
        race,
        "the worst of a million dice",
        Target::Reported,
        || {
            assert!(
                million
                    .sums(
                        (1, 1).into(),
                        (1000, 400).into(),
                        Ranking::default().worst(1)
                    )
                    .is_ok()
            );
        },
    );
}
