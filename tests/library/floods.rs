//! Floods, on boards large enough to call for them, against Dijkstra's algorithm.

use crate::jobs::watched;
use crate::oracle::{Game, STANDARD, cell};
use crate::strategies::{any_game, seeded};
use diepath::maze::{Maze, Square};
use diepath::search::{Limit, Limits, Progress};
use diepath::{Heuristic, Pay, SolveError, Solver};
use proptest::{prelude::*, sample::select, test_runner::TestRunner};
use std::cell::Cell;

const SIDE: i64 = 44;

fn was_flooded(reports: &[Progress]) -> bool {
    reports
        .iter()
        .any(|report| report.task() == "flooding the board")
}

/// The maze whose weights `weight` gives, with -1 for a blocked cell. `game` learns them too.
fn maze_of(game: &mut Game, (rows, cols): (i64, i64), weight: impl Fn(i64, i64) -> i64) -> Maze {
    let mut lines: Vec<Vec<Square>> = Vec::new();
    for row in 1..=rows {
        let weights = (1..=cols).map(|col| u32::try_from(weight(row, col)).ok());
        game.weights.extend(
            (1..)
                .zip(weights.clone())
                .filter_map(|(col, weight)| Some(((row, col), weight?))),
        );
        lines.push(
            weights
                .map(|weight| weight.map_or(Square::Blocked, Square::Open))
                .collect(),
        );
    }
    if !game.rows_down {
        lines.reverse();
    }
    Maze::from_rows(lines).unwrap()
}

#[test]
fn hard_mazes_agree_with_dijkstra() {
    let weights = select(vec![
        vec![1, 1, 1, 1, 1, -1],
        vec![1, 2, 3, 4, 5, 6, 7, 8, 9, -1],
        vec![0, 1, 2, 9, 9, 9, -1],
        vec![1, 1, 1_000_000_000, 999_999_999],
        vec![0, 1_000_000_000, 999_999_999],
    ]);
    let grids = weights
        .prop_flat_map(|weights| prop::collection::vec(select(weights), (SIDE * SIDE) as usize));
    let floods = Cell::new(0);
    let check = |(mut game, grid): (Game, Vec<i64>)| {
        let (from, to) = ((SIDE - 1, 2), (3, SIDE));
        let maze = maze_of(&mut game, (SIDE, SIDE), |row, col| {
            let weight = grid[((row - 1) * SIDE + col - 1) as usize];
            if [from, to].contains(&(row, col)) {
                weight.abs()
            } else {
                weight
            }
        });
        let puzzle = maze
            .puzzle_between(&game.rules(), Some(cell(from)), Some(cell(to)))
            .unwrap();
        let (result, reports) = watched(|_| false, || puzzle.solve());
        floods.set(floods.get() + u32::from(was_flooded(&reports)));
        let truth = game.best(from, to, SIDE);
        match result {
            Ok(answer) => {
                prop_assert_eq!((Some(answer.sum()), answer.is_optimal()), (truth, true));
                prop_assert_eq!(game.replay(from, to, answer.route()), answer.sum());
            }
            Err(error) => prop_assert!(truth.is_none() && matches!(error, SolveError::NoRoute(_))),
        }
        Ok(())
    };
    TestRunner::new(seeded(80))
        .run(&(any_game(), grids), check)
        .unwrap();
    assert!(floods.get() >= 20, "only {} were flooded", floods.get());
}

/// The route winds so far that it outgrows the lanes that the maze's size suggests.
#[test]
fn lanes_widen_when_costs_outgrow_them() {
    for (label, weight) in [(1, 3_000_000), (12_000_000, 1_000_000_000)] {
        let mut game = Game::new(STANDARD.map(|pips| pips * label));
        let maze = maze_of(&mut game, (95, 96), |row, col| {
            let gap = if row % 8 == 4 { 94..=96 } else { 1..=3 };
            if row % 4 == 0 && !gap.contains(&col) {
                -1
            } else {
                weight
            }
        });
        let (from, to) = ((1, 1), (95, 1));
        let puzzle = maze
            .puzzle_between(&game.rules(), Some(cell(from)), Some(cell(to)))
            .unwrap();
        let (answer, reports) = watched(|_| false, || puzzle.solve().unwrap());
        let narrow = if label == 1 {
            u32::MAX.into()
        } else {
            u128::from(u64::MAX)
        };
        assert!(was_flooded(&reports) && answer.sum() > narrow);
        assert_eq!(Some(answer.sum()), game.best(from, to, 100));
        assert_eq!(game.replay(from, to, answer.route()), answer.sum());
    }
}

#[test]
fn a_flood_that_is_stopped_gives_a_true_bound() {
    let mut game = Game::new(STANDARD);
    let maze = maze_of(&mut game, (200, 200), |row, col| {
        1 + (row * row + 7 * col * row) % 9
    });
    let puzzle = maze
        .puzzle_between(&game.rules(), Some(cell((1, 1))), Some(cell((200, 200))))
        .unwrap();
    let (answer, estimate) = (
        puzzle.solve().unwrap(),
        puzzle.bound(Heuristic::ClosedForm).unwrap(),
    );
    let all_states = answer.stats().unwrap().visited();
    for (limits, limit) in [
        (Limits::default().max_states(all_states / 2), Limit::States),
        (Limits::default().max_memory(1_500_000), Limit::Memory),
        (Limits::default().max_states(all_states - 1), Limit::States),
    ] {
        let (result, reports) = watched(|_| false, || puzzle.solve_within(&limits));
        let Err(SolveError::Unfinished(stop)) = result else {
            panic!("{result:?}")
        };
        let bound = stop.lower_bound().unwrap();
        assert!(was_flooded(&reports) && stop.limit() == limit);
        assert!(estimate < bound && bound <= answer.sum());
    }
}

/// On a board this small, searching it is less work than a wall form. End poses that the edges make
/// dear or impossible leave A* with no guide.
#[test]
fn small_boards_agree_with_dijkstra() {
    const DEAR: u32 = 1_000_000_000;
    let games = [
        (
            Game {
                end: vec![(5, 1), (1, 3)],
                never_top: vec![3],
                ..Game::new([1, 6, 5, 2, 4, 3])
            },
            (30, 35),
        ),
        (
            Game {
                end: vec![(5, 1), (1, 433)],
                pay: Pay::Bottom,
                ..Game::new([15, 1, DEAR, 433, DEAR, 0])
            },
            (30, 48),
        ),
        (
            Game {
                end: vec![(4, 255), (2, DEAR)],
                rows_down: true,
                ..Game::new([2, DEAR, 1, 22, 255, 27])
            },
            (46, 35),
        ),
    ];
    for (game, (rows, cols)) in games {
        let mut floods = 0;
        for to in [
            (rows, cols),
            (rows + 1, cols + 1),
            (rows + 4, cols),
            (rows, cols + 4),
        ] {
            let game = Game {
                rows: Some((1, to.0)),
                cols: Some((1, to.1)),
                ..game.clone()
            };
            let solver = Solver::new(&game.rules()).unwrap();
            let (result, reports) = watched(|_| false, || solver.route(cell((1, 1)), cell(to)));
            floods += u32::from(was_flooded(&reports));
            let replayed = result
                .as_ref()
                .ok()
                .map(|answer| game.replay((1, 1), to, answer.route()));
            assert_eq!(replayed, game.best((1, 1), to, 0));
            assert_eq!(replayed, result.ok().map(|answer| answer.sum()));
        }
        assert!(floods > 0, "{game:?} was never flooded");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Only the board near the box is flooded, and cheap routes may stray beyond that.
    #[test]
    fn a_table_on_a_large_board_equals_its_queries(game in any_game(), side in select(vec![70, 4000, 1_000_000_000])) {
        let game = Game { rows: Some((1, side)), cols: Some((1, side)), ..game };
        let solver = Solver::new(&game.rules()).unwrap();
        let table = solver.sum_table("3x7".parse().unwrap()).unwrap();
        for to in [(1, 1), (1, 2), (2, 1), (2, 4), (1, 7), (3, 1), (3, 6), (3, 7)].map(cell) {
            prop_assert_eq!(table.sum(to), solver.sum(cell((1, 1)), to).ok());
        }
    }
}
