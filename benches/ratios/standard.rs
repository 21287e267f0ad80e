//! The standard die: sums, compact routes and spelling routes out.

use crate::peer::{self, queries};
use crate::race::{Race, Target};
use diepath::{Cell, Query, Route, Rules, Solver};
use std::hint::black_box;

pub(crate) fn run(race: &mut Race) {
    let solver = Solver::new(&Rules::default()).expect("the default rules are valid");
    let (near, far) = (queries(4096, 10), queries(4096, Cell::LIMIT));
    let table = black_box([1u8; 24 * 49]);
    let places: Vec<usize> = far.iter().map(|[from, _]| from.row().unsigned_abs() as usize % table.len()).collect();

    let lookup = race.time_each("standard/bare lookup", &places, |&place| table[place]);
    let sum = |&[from, to]: &[Cell; 2]| solver.sum(from, to).unwrap_or(0);
    let (near_sum, far_sum) = (race.time_each("standard/sum near", &near, sum), race.time_each("standard/sum far", &far, sum));
    race.ratio("a sum / a bare lookup", far_sum, lookup, Target::AtMost(5.0));
    race.ratio("a sum at 10^18 / at 10", far_sum, near_sum, Target::AtMost(1.2));

    let headline = [(23, 25), (282, 199)].map(Cell::from);
    let searched = race.time("standard/pathfinding A*", || assert_eq!(peer::headline_a_star(), sum(&headline)));
    let looked_up = race.time("standard/headline sum", || sum(black_box(&headline)));
    race.ratio("pathfinding's A* / a sum", searched, looked_up, Target::AtLeast(1e7));

    let route = race.time_each("standard/compact route", &far, |&[from, to]| solver.route(from, to));
    race.ratio("a compact route / a sum", route, far_sum, Target::AtMost(10.0));

    let slice: Vec<Query> = far.iter().map(|&[from, to]| Query::new(from, to)).collect();
    let mut sums: Vec<Option<u128>> = Vec::new();
    let sliced = race.time("standard/slice of sums", || {
        sums.clear();
        solver.sums(black_box(&slice), &mut sums)
    });
    race.ratio("a sum in a slice / a single sum", sliced.map(|all| all / slice.len() as f64), far_sum, Target::AtMost(1.1));

    let mut buffer = vec![0u8; 8_000_000];
    let fill = race.time("standard/plain fill", || black_box(&mut buffer).fill(b'R'));
    let straight = solver.route((0, 0).into(), (4_000_000, 4_000_000).into()).expect("the plane has routes").into_route();
    let winding: Route = "(RRURDRU)^2000000".parse().expect("this is a route");
    for (name, route) in [("a table route", straight), ("a winding route", winding)] {
        let expanded = race.time(&format!("standard/expand {name}"), || route.expand_into(black_box(&mut buffer)));
        race.ratio(&format!("expanding {name} / a plain fill"), expanded, fill, Target::AtMost(1.5));
    }
}
