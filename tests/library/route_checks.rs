//! Marking submitted routes, against a roll-by-roll twin.

use crate::claims::any_ground;
use crate::oracle::{Game, Square, cell, distance, turn};
use crate::strategies::seeded;
use diepath::{Cell, Rules, Solver};
use proptest::prelude::*;

/// The first bad roll, or else where the die ends and whether it may end so.
fn walked(game: &Game, from: Square, to: Square, letters: &str) -> Result<(Square, bool), u128> {
    let (mut at, mut faces) = (from, game.die);
    let north = if game.rows_down { -1 } else { 1 };
    let inside =
        |span: Option<(i64, i64)>, at: i64| span.is_none_or(|(low, high)| low <= at && at <= high);
    for (number, letter) in (1..).zip(letters.chars()) {
        let (rows, cols) = [(north, 0), (-north, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
        let next = (at.0 + rows, at.1 + cols);
        let leads_away = (game.monotone || game.maximize) && distance(next, to) > distance(at, to);
        (at, faces) = (next, turn(faces, letter));
        let is_early = number < letters.len() as u128 && game.between.contains(&faces[2]);
        if leads_away
            || is_early
            || game.never_top.contains(&faces[2])
            || !inside(game.rows, at.0)
            || !inside(game.cols, at.1)
        {
            return Err(number);
        }
    }
    Ok((
        at,
        game.end.iter().all(|&(face, label)| faces[face] == label),
    ))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_route_is_marked_as_the_twin_would(game in any_ground(), letters in "[UURRDL]{0,7}", (rows, cols) in (0..3i64, 0..3i64)) {
        let span = |span: Option<(i64, i64)>| span.unwrap_or((1, 9));
        let from = (span(game.rows).0, span(game.cols).0);
        let elsewhere = (span(game.rows).1.min(from.0 + rows), span(game.cols).1.min(from.1 + cols));
        let free = Game { monotone: false, maximize: false, ..game.clone() };
        let solver = Solver::new(&game.rules()).unwrap();
        for to in [elsewhere, walked(&free, from, from, &letters).map_or(from, |(end, _)| end)] {
            let route = letters.parse().unwrap();
            let (check, twin) = (solver.check(cell(from), cell(to), &route).unwrap(), walked(&game, from, to, &letters));
            prop_assert_eq!((check.first_bad_roll(), check.arrives()), (twin.err(), twin == Ok((to, true))));
            let optimum = solver.sum(cell(from), cell(to)).ok();
            let gap = check.arrives().then(|| game.replay(from, to, &route).abs_diff(optimum.unwrap()));
            prop_assert_eq!((check.optimum(), check.gap(), check.fault().is_none()), (optimum, gap, gap.is_some()));
        }
    }
}

#[test]
fn a_route_of_any_length_is_marked_without_being_expanded() {
    let rules = Rules::default().die("1,648,2,1,263,2".parse().unwrap());
    let (solver, from, to) = (
        Solver::new(&rules).unwrap(),
        cell((1, 1)),
        cell((Cell::LIMIT, 1)),
    );
    assert!(
        solver
            .check(from, to, solver.route(from, to).unwrap().route())
            .unwrap()
            .is_optimal()
    );

    let straight = solver
        .check(from, to, &"(U)^999999999999999999".parse().unwrap())
        .unwrap();
    assert_eq!(straight.sum(), 268 * 10u128.pow(18) / 4);
    assert_eq!(
        straight.gap(),
        Some(straight.sum() - solver.sum(from, to).unwrap())
    );

    let careful = Solver::new(&rules.never_top([648])).unwrap();
    let late = careful
        .check(from, to, &"(UUUU)^100000000000000000L".parse().unwrap())
        .unwrap();
    assert_eq!(late.first_bad_roll(), Some(4 * 10u128.pow(17) + 1));
}
