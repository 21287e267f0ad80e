//! Bounded boards, and plain searches chosen by the caller.

use crate::forms::check;
use crate::jobs::watched;
use crate::oracle::{Game, STANDARD, cell};
use crate::strategies::{any_game, seeded};
use diepath::search::{Algorithm, Limit, Limits};
use diepath::{Cell, Heuristic, Pay, SolveError, Solver};
use proptest::{prelude::*, test_runner::TestRunner};

fn bounded(game: Game, rows: i64, cols: i64) -> Game {
    Game {
        rows: Some((1, rows)),
        cols: Some((1, cols)),
        ..game
    }
}

const AWKWARD: [u32; 6] = [4, 5, 23, 2, 50, 7];

#[test]
fn edges_cost_extra() {
    let game = bounded(Game::new(AWKWARD), 40, 40);
    check(
        &game,
        &Solver::new(&game.rules()).unwrap(),
        (1, 1),
        (40, 40),
        Some(707),
    );
}

#[test]
fn the_search_stays_local_on_the_largest_board() {
    let rules = bounded(Game::new(AWKWARD), Cell::LIMIT, Cell::LIMIT).rules();
    let (from, to) = (cell((1, 1)), cell((Cell::LIMIT, Cell::LIMIT)));
    let answer = Solver::new(&rules).unwrap().route(from, to).unwrap();
    let replay = rules.roll(from, answer.route()).unwrap();
    assert_eq!((replay.sum(), replay.end_cell()), (answer.sum(), to));
    assert_eq!(
        answer.sum()
            - Solver::new(&Game::new(AWKWARD).rules())
                .unwrap()
                .sum(from, to)
                .unwrap(),
        707 - 687
    );
}

#[test]
fn a_limit_gives_true_bounds_and_no_answer() {
    let game = bounded(Game::new(AWKWARD), 80, 80);
    let (rules, truth) = (game.rules(), game.best((1, 1), (80, 80), 0));
    let solver = Solver::new(&rules)
        .unwrap()
        .with_limits(Limits::default().max_states(3));
    let Err(SolveError::Unfinished(stop)) = solver.sum((1, 1).into(), (80, 80).into()) else {
        panic!("3 states are too few")
    };
    assert_eq!(
        (stop.limit(), stop.stats().unwrap().visited()),
        (Limit::States, 3)
    );
    assert!(
        stop.lower_bound().is_some() && stop.lower_bound() <= truth && truth <= stop.upper_bound()
    );
}

#[test]
fn a_search_that_cannot_fit_in_memory_is_refused_at_once() {
    let solver = Solver::new(&Game::new(STANDARD).rules()).unwrap();
    let result = solver.search(
        (1, 1).into(),
        cell((Cell::LIMIT, 1)),
        Algorithm::AStar,
        Heuristic::ClosedForm,
    );
    assert!(
        matches!(result, Err(SolveError::Unfinished(stop)) if stop.limit() == Limit::Memory && stop.stats().is_none())
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn boards_equal_dijkstra(
        game in any_game(),
        rows in prop_oneof![1..9i64, 30..70i64],
        cols in prop_oneof![1..9i64, 30..70i64],
    ) {
        let game = bounded(game, rows, cols);
        let solver = Solver::new(&game.rules()).unwrap();
        let truth = game.flood((1, 1), (rows, cols), 0);
        let targets = [(rows, cols), (1, cols), (rows, 1), (1, 1), (rows / 2 + 1, cols)];
        for to in targets.into_iter().take(if game.monotone || game.maximize { 1 } else { 5 }) {
            check(&game, &solver, (1, 1), to, truth.get(&to).copied());
        }
    }

    #[test]
    fn every_algorithm_ends_on_the_open_plane(game in any_game(), to in (-4..5i64, -4..5i64)) {
        let solver = Solver::new(&game.rules())
            .unwrap()
            .with_limits(Limits::default().max_states(20_000));
        let truth = game.best((0, 0), to, 10);
        let blind = [
            Algorithm::BreadthFirst,
            Algorithm::DepthFirst,
            Algorithm::IterativeDeepening,
            Algorithm::UniformCost,
        ];
        let informed = Heuristic::ALL.iter().flat_map(|&heuristic| {
            [
                (Algorithm::AStar, heuristic),
                (Algorithm::Greedy, heuristic),
            ]
        });
        for (algorithm, heuristic) in blind
            .map(|algorithm| (algorithm, Heuristic::Zero))
            .into_iter()
            .chain(informed)
        {
            match solver.search(cell((0, 0)), cell(to), algorithm, heuristic) {
                Ok(answer) => {
                    prop_assert_eq!(game.replay((0, 0), to, answer.route()), answer.sum());
                    prop_assert!(
                        !answer.is_optimal() || Some(answer.sum()) == truth,
                        "{algorithm} {heuristic}"
                    );
                }
                Err(SolveError::Unfinished(stop)) => {
                    prop_assert!(!matches!(
                        algorithm,
                        Algorithm::DepthFirst | Algorithm::Greedy
                    ));
                    prop_assert!(
                        stop.lower_bound() <= truth
                            && stop.upper_bound().is_none_or(|upper| Some(upper) >= truth)
                    );
                }
                Err(_) => prop_assert_eq!(truth, None),
            }
        }
    }
}

/// Both ends lie by edges, on boards that are large enough for a wall form and small enough for the
/// oracle.
#[test]
fn wall_forms_equal_dijkstra() {
    let by_wall = || prop_oneof![0..2i64, 0..7i64];
    let ends = prop::array::uniform4((by_wall(), any::<bool>()));
    let cases = (
        any_game(),
        prop_oneof![5..14i64, 44..50i64, 65..70i64],
        0..4i64,
        ends,
    );
    let (config, by_wall_form) = (seeded(80), std::cell::Cell::new(0));
    let least = config.cases / 2;
    let result = TestRunner::new(config).run(&cases, |(game, rows, extra, ends)| {
        let cols = 2000 / rows.min(40) + extra;
        let game = Game {
            monotone: false,
            maximize: false,
            ..bounded(game, rows, cols)
        };
        let place = |(depth, far): (i64, bool), side: i64| {
            (if far { side - depth } else { 1 + depth }).clamp(1, side)
        };
        let from = (place(ends[0], rows), place(ends[1], cols));
        let (solver, truth) = (
            Solver::new(&game.rules()).unwrap(),
            game.flood(from, (1, 1), rows + cols),
        );
        for corner in 0..16 {
            let (far_row, far_col, inward) = (corner % 2 == 1, corner / 2 % 2 == 1, corner / 4);
            let to = (
                place((ends[2].0 + inward % 2, far_row), rows),
                place((ends[3].0 + inward / 2, far_col), cols),
            );
            let (answer, reports) = watched(|_| false, || solver.route(cell(from), cell(to)));
            let searched_board = reports.iter().any(|report| report.task() == "searching");
            let derived = answer
                .is_ok_and(|answer| answer.stats().is_some_and(|stats| stats.visited() > 1024));
            by_wall_form.set(by_wall_form.get() + u32::from(derived && !searched_board));
            check(&game, &solver, from, to, truth.get(&to).copied());
        }
        Ok(())
    });
    result.unwrap();
    assert!(
        by_wall_form.get() >= least,
        "only {} answers came from wall forms",
        by_wall_form.get()
    );
}

/// Edges cost what they do on a board that the oracle can search, plus the plane's cost for the
/// rest of the way.
#[test]
fn edges_at_both_ends_of_a_huge_board_are_settled() {
    let free = Game {
        pay: Pay::Bottom,
        ..Game::new([0, 0, 2, 0, 0, 2])
    };
    let fussy = Game {
        pay: Pay::Bottom,
        end: vec![(0, 5)],
        never_top: vec![4],
        ..Game::new([3, 5, 1, 4, 2, 6])
    };
    let uneven = Game {
        end: vec![(2, 3)],
        ..Game::new([72828, 388431, 0, 2, 3, 0])
    };
    type Ends = fn(i64, i64) -> [(i64, i64); 2];
    let cases: [(Game, i64, i64, Ends); 4] = [
        (free.clone(), 1000, 16_000, |rows, cols| {
            [(rows, 1), (rows, cols)]
        }),
        (free, 14_000, 14_000, |rows, cols| [(rows, 1), (rows, cols)]),
        (fussy, 60_004, 60_003, |rows, cols| [(1, 1), (rows, cols)]),
        (uneven, 1_524_327_814, 1_451_459_137, |rows, cols| {
            [(1, cols), (rows, 1)]
        }),
    ];
    for (game, rows, cols, ends) in cases {
        let on_plane = |[from, to]: [(i64, i64); 2]| {
            Solver::new(&game.rules())
                .unwrap()
                .sum(cell(from), cell(to))
                .unwrap()
        };
        let (small_rows, small_cols) = (
            48 + (rows - cols).clamp(0, 32) / 8 * 8 + rows % 8,
            48 + cols % 8,
        );
        let [from, to] = ends(small_rows, small_cols);
        let extra = bounded(game.clone(), small_rows, small_cols)
            .best(from, to, 99)
            .unwrap()
            - on_plane([from, to]);

        let (rules, [from, to]) = (bounded(game.clone(), rows, cols).rules(), ends(rows, cols));
        let answer = Solver::new(&rules)
            .unwrap()
            .route(cell(from), cell(to))
            .unwrap();
        let replay = rules.roll(cell(from), answer.route()).unwrap();
        assert_eq!(
            (answer.sum(), replay.sum(), replay.end_cell()),
            (on_plane([from, to]) + extra, answer.sum(), cell(to))
        );
    }
}
