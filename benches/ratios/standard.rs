//! The standard die: sums, compact routes and spelling routes out.

use crate::peer::{self, queries};
use crate::race::{Race, Target, each};
use diepath::{Cell, Query, Route, Rules, Solver};
use std::{cell::RefCell, hint::black_box};

pub(crate) fn run(race: &mut Race) {
    let solver = Solver::new(&Rules::default()).expect("the default rules are valid");
    let (near, far) = (queries(4096, 10), queries(4096, Cell::LIMIT));
    let table = black_box([[[1u8; 7]; 7]; 24]);
    let within = |number: i64, count: usize| number.unsigned_abs() as usize % count;
    let places: Vec<[usize; 3]> = far
        .iter()
        .map(|[from, to]| {
            [
                within(from.row(), 24),
                within(to.row(), 7),
                within(to.col(), 7),
            ]
        })
        .collect();

    let sum = |&[from, to]: &[Cell; 2]| solver.sum(from, to).unwrap_or(0);
    let lookups = || each(&places, |&[pose, row, col]| table[pose][row][col]);
    race.duel(
        "standard/4096 sums against bare lookups",
        Target::AtMost(5.0),
        || each(&far, sum),
        lookups,
    );
    race.duel(
        "standard/4096 sums at 10^18 against at 10",
        Target::AtMost(1.2),
        || each(&far, sum),
        || each(&near, sum),
    );
    let routes = || each(&far, |&[from, to]| solver.route(from, to));
    race.duel(
        "standard/4096 compact routes against sums",
        Target::AtMost(10.0),
        routes,
        || each(&far, sum),
    );

    let slice: Vec<Query> = far.iter().map(|&[from, to]| Query::new(from, to)).collect();
    let (mut sums, mut singles): (Vec<Option<u128>>, Vec<Option<u128>>) = Default::default();
    let mut sliced = || {
        sums.clear();
        solver.sums(black_box(&slice), black_box(&mut sums))
    };
    let stored = || {
        singles.clear();
        let answers = black_box(&far)
            .iter()
            .map(|&[from, to]| solver.sum(from, to).ok());
        black_box(&mut singles).extend(answers);
    };
    race.duel(
        "standard/4096 sums in a slice against one by one",
        Target::AtMost(1.1),
        &mut sliced,
        stored,
    );
    // This peer writes nothing, so the ratio follows the cache's speed.
    race.duel(
        "standard/4096 sums in a slice against one by one and dropped",
        Target::Reported,
        sliced,
        || each(&far, sum),
    );

    let headline = [(23, 25), (282, 199)].map(Cell::from);
    let searched = race.time("standard/pathfinding A*", || {
        assert_eq!(peer::headline_a_star(), sum(&headline))
    });
    let looked_up = race.time("standard/headline sum", || sum(black_box(&headline)));
    race.ratio(
        "pathfinding's A* / a sum",
        searched,
        looked_up,
        Target::AtLeast(1e7),
    );

    // A program with one query pays for the solver too.
    let afresh = race.time("standard/a new solver and a sum", || {
        Solver::new(&Rules::default()).map(|solver| solver.sum(headline[0], headline[1]))
    });
    race.ratio(
        "pathfinding's A* / a new solver and a sum",
        searched,
        afresh,
        Target::Reported,
    );
    let turned = diepath::Die::STANDARD
        .poses()
        .last()
        .expect("a die has poses");
    let to_go = || {
        each(&far, |&[from, to]| {
            solver.cost_to_go(from, turned, to).unwrap_or(0)
        })
    };
    race.duel(
        "standard/4096 costs to go against sums",
        Target::Reported,
        to_go,
        || each(&far, sum),
    );

    let buffer = RefCell::new(vec![0u8; 8_000_000]);
    let straight = solver
        .route((0, 0).into(), (4_000_000, 4_000_000).into())
        .expect("the plane has routes")
        .into_route();
    let winding: Route = "(RRURDRU)^2000000".parse().expect("this is a route");
    for (name, route) in [("a table route", straight), ("a winding route", winding)] {
        let expand = || route.expand_into(black_box(&mut buffer.borrow_mut()));
        let fill = || black_box(&mut buffer.borrow_mut()).fill(b'R');
        race.duel(
            &format!("standard/expanding {name} against a plain fill"),
            Target::AtMost(1.5),
            expand,
            fill,
        );
    }
}
