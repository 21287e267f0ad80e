//! The standard die's tables, fold and stitched routes.

use crate::oracle::{Game, STANDARD, Square, cell, distance, poses, turn};
use crate::strategies::{pipped, seeded};
use diepath::{Board, Cell, Method, Pay, Query, Rules, SolveError, Solver};
use proptest::prelude::*;

/// A* in all four directions, from the `pathfinding` crate.
fn searched(die: [u32; 6], from: Square, to: Square) -> u128 {
    let rolls = |&((row, col), faces): &(Square, [u32; 6])| {
        [('U', 1, 0), ('D', -1, 0), ('L', 0, -1), ('R', 0, 1)].map(|(letter, up, right)| {
            let faces = turn(faces, letter);
            (((row + up, col + right), faces), i64::from(faces[2]))
        })
    };
    let found = pathfinding::prelude::astar(
        &(from, die),
        rolls,
        |state| distance(state.0, to),
        |state| state.0 == to,
    );
    found.unwrap().1 as u128 + u128::from(die[2])
}

#[test]
fn published_figures() {
    assert_eq!(diepath::sum((23, 25), (282, 199)), 1515);
    let sum = |rules: Rules| {
        Solver::new(&rules)
            .unwrap()
            .sum((23, 25).into(), (282, 199).into())
            .unwrap()
    };
    assert_eq!(sum(Rules::default().rows_down(true)), 1517);
    assert_eq!(sum(Rules::default().free_start(true)), 1514);
    let far = Cell::LIMIT;
    assert_eq!(
        diepath::sum((1, 1), cell((far, far))),
        6_999_999_999_999_999_993
    );
    assert_eq!(
        diepath::sum(cell((-far, -far)), cell((far, far))),
        14_000_000_000_000_000_000
    );
}

#[test]
fn every_small_offset_from_every_pose_and_its_mirror_image() {
    for die in [poses(STANDARD), poses([3, 4, 1, 6, 2, 5])].concat() {
        let game = Game::new(die);
        let solver = Solver::new(&game.rules()).unwrap();
        let truth = game.flood((0, 0), (0, 0), 17);
        for to in (-12..=12).flat_map(|row| (-12..=12).map(move |col| (row, col))) {
            let answer = solver.route(cell((0, 0)), cell(to)).unwrap();
            assert_eq!(
                (answer.sum(), answer.method()),
                (truth[&to], Method::Table),
                "{die:?} to {to:?}"
            );
            assert_eq!(solver.sum(cell((0, 0)), cell(to)).unwrap(), truth[&to]);
            assert_eq!(game.replay((0, 0), to, answer.route()), truth[&to]);
            assert_eq!(answer.route().to_string().parse(), Ok(answer.into_route()));
        }
    }
}

/// Checks that a file in `tables` says what the build script wrote.
pub fn assert_kept(name: &str, built: &str) {
    let path = format!("{}/tables/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("DIEPATH_REFRESH").is_some() {
        std::fs::write(&path, built).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert!(
        kept.lines().eq(built.lines()),
        "refresh it with: DIEPATH_REFRESH=1 cargo test readable"
    );
}

#[test]
fn the_readable_tables_equal_the_built_ones() {
    let built = include_str!(concat!(env!("OUT_DIR"), "/standard.txt"));
    assert_kept("standard.txt", built);
    let entries = built.split("\n\n").skip(1).map(|table| {
        let (die, rows) = table.split_once('\n').unwrap();
        let solver = Solver::new(&Rules::default().die(die.parse().unwrap())).unwrap();
        let sums: Vec<u128> = rows
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect();
        for (index, &sum) in (0..).zip(&sums) {
            assert_eq!(
                solver
                    .sum((0, 0).into(), (index / 7, index % 7).into())
                    .unwrap(),
                sum
            );
        }
        sums.len()
    });
    assert_eq!(entries.sum::<usize>(), 24 * 49);
}

#[test]
fn a_cell_off_the_board_is_bad_input() {
    let solver = Solver::new(&Rules::default().board(Board::new(8, 8).unwrap())).unwrap();
    assert!(matches!(
        solver.sum((1, 1).into(), (9, 8).into()),
        Err(SolveError::Input(_))
    ));
    assert!(matches!(
        solver.route((1, 0).into(), (8, 8).into()),
        Err(SolveError::Input(_))
    ));
    let mut sums = Vec::new();
    let queries = [(3, 3), (9, 9)].map(|to| Query::new((1, 1).into(), to.into()));
    assert!(solver.sums(&queries, &mut sums).is_err());
    assert_eq!(sums, [Some(14)]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn sums_equal_a_star(
        die in pipped(),
        from in (-15..15i64, -15..15i64),
        to in (-15..15i64, -15..15i64),
    ) {
        let game = Game::new(die);
        let answer = Solver::new(&game.rules())
            .unwrap()
            .route(cell(from), cell(to))
            .unwrap();
        prop_assert_eq!(answer.sum(), searched(die, from, to));
        prop_assert_eq!(game.replay(from, to, answer.route()), answer.sum());
    }

    #[test]
    fn table_routes_are_optimal_on_the_tightest_board(
        die in pipped(),
        to in (1..20i64, 1..20i64),
        flags in any::<[bool; 3]>(),
    ) {
        let pay = if flags[0] { Pay::Bottom } else { Pay::Top };
        let game = Game {
            rows: Some((1, to.0)),
            cols: Some((1, to.1)),
            pay,
            free_start: flags[1],
            rows_down: flags[2],
            ..Game::new(die)
        };
        let answer = Solver::new(&game.rules())
            .unwrap()
            .route(cell((1, 1)), cell(to))
            .unwrap();
        prop_assert_eq!(
            (Some(answer.sum()), answer.method()),
            (game.best((1, 1), to, 0), Method::Table)
        );
        prop_assert_eq!(game.replay((1, 1), to, answer.route()), answer.sum());
    }

    #[test]
    fn far_routes_replay_to_their_sum(
        die in pipped(),
        at in prop::array::uniform4(-Cell::LIMIT..=Cell::LIMIT),
    ) {
        let (from, to, rules) = (
            cell((at[0], at[1])),
            cell((at[2], at[3])),
            Game::new(die).rules(),
        );
        let solver = Solver::new(&rules).unwrap();
        let answer = solver.route(from, to).unwrap();
        let replay = rules.roll(from, answer.route()).unwrap();
        prop_assert_eq!((replay.sum(), replay.end_cell()), (answer.sum(), to));
        let mut sums = Vec::new();
        solver.sums(&[Query::new(from, to)], &mut sums).unwrap();
        prop_assert_eq!(sums, [Some(answer.sum())]);
    }
}
