//! Bounded boards, and plain searches chosen by the caller.

use crate::forms::check;
use crate::oracle::{Game, STANDARD, cell};
use crate::strategies::{any_game, seeded};
use diepath::search::{Algorithm, Limit, Limits};
use diepath::{Cell, Heuristic, SolveError, Solver};
use proptest::prelude::*;

fn walled(game: Game, rows: i64, cols: i64) -> Game {
    Game { rows: Some((1, rows)), cols: Some((1, cols)), ..game }
}

const AWKWARD: [u32; 6] = [4, 5, 23, 2, 50, 7];

#[test]
fn walls_cost_extra() {
    let game = walled(Game::new(AWKWARD), 40, 40);
    check(&game, &Solver::new(&game.rules()).unwrap(), (1, 1), (40, 40), Some(707));
}

#[test]
fn the_search_stays_local_on_the_largest_board() {
    let rules = walled(Game::new(AWKWARD), Cell::LIMIT, Cell::LIMIT).rules();
    let (from, to) = (cell((1, 1)), cell((Cell::LIMIT, Cell::LIMIT)));
    let answer = Solver::new(&rules).unwrap().route(from, to).unwrap();
    let replay = rules.roll(from, answer.route()).unwrap();
    assert_eq!((replay.sum(), replay.end_cell()), (answer.sum(), to));
    assert_eq!(answer.sum() - Solver::new(&Game::new(AWKWARD).rules()).unwrap().sum(from, to).unwrap(), 707 - 687);
}

#[test]
fn a_limit_gives_true_bounds_and_no_answer() {
    let game = walled(Game::new(AWKWARD), 80, 80);
    let (rules, truth) = (game.rules(), game.best((1, 1), (80, 80), 0));
    let solver = Solver::new(&rules).unwrap().with_limits(Limits::default().max_states(3));
    let Err(SolveError::Unfinished(stop)) = solver.sum((1, 1).into(), (80, 80).into()) else {
        panic!("3 states are too few")
    };
    assert_eq!((stop.limit(), stop.stats().unwrap().visited()), (Limit::States, 3));
    assert!(stop.lower_bound().is_some() && stop.lower_bound() <= truth && truth <= stop.upper_bound());
}

#[test]
fn a_search_that_cannot_fit_in_memory_is_refused_at_once() {
    let solver = Solver::new(&Game::new(STANDARD).rules()).unwrap();
    let result = solver.search((1, 1).into(), cell((Cell::LIMIT, 1)), Algorithm::AStar, Heuristic::ClosedForm);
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
        let game = walled(game, rows, cols);
        let solver = Solver::new(&game.rules()).unwrap();
        let truth = game.flood((1, 1), (rows, cols), 0);
        let targets = [(rows, cols), (1, cols), (rows, 1), (1, 1), (rows / 2 + 1, cols)];
        for to in targets.into_iter().take(if game.monotone || game.maximize { 1 } else { 5 }) {
            check(&game, &solver, (1, 1), to, truth.get(&to).copied());
        }
    }

    #[test]
    fn every_algorithm_ends_on_the_open_plane(game in any_game(), to in (-4..5i64, -4..5i64)) {
        let solver = Solver::new(&game.rules()).unwrap().with_limits(Limits::default().max_states(20_000));
        let truth = game.best((0, 0), to, 10);
        let blind = [Algorithm::BreadthFirst, Algorithm::DepthFirst, Algorithm::IterativeDeepening, Algorithm::UniformCost];
        let informed = Heuristic::ALL.iter().flat_map(|&heuristic| [(Algorithm::AStar, heuristic), (Algorithm::Greedy, heuristic)]);
        for (algorithm, heuristic) in blind.map(|algorithm| (algorithm, Heuristic::Zero)).into_iter().chain(informed) {
            match solver.search(cell((0, 0)), cell(to), algorithm, heuristic) {
                Ok(answer) => {
                    prop_assert_eq!(game.replay((0, 0), to, answer.route()), answer.sum());
                    prop_assert!(!answer.is_optimal() || Some(answer.sum()) == truth, "{algorithm} {heuristic}");
                }
                Err(SolveError::Unfinished(stop)) => {
                    prop_assert!(!matches!(algorithm, Algorithm::DepthFirst | Algorithm::Greedy));
                    prop_assert!(stop.lower_bound() <= truth && stop.upper_bound().is_none_or(|upper| Some(upper) >= truth));
                }
                Err(_) => prop_assert_eq!(truth, None),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// On boards this large both ends are searched locally. The whole-board search, tested above, is their twin.
    #[test]
    fn local_searches_equal_a_whole_search(
        game in any_game(),
        rows in prop_oneof![4..70i64, 330..400i64],
        corner in any::<bool>(),
    ) {
        let cols = 110_000 / rows;
        let rules = walled(game, rows, cols).rules();
        let solver = Solver::new(&rules).unwrap();
        let (from, to) = (cell((1, 1)), cell((if corner { rows } else { 1 }, cols)));
        let answer = solver.route(from, to).ok();
        let whole = solver.search(from, to, Algorithm::AStar, Heuristic::ClosedForm).ok();
        prop_assert_eq!(answer.as_ref().map(|answer| answer.sum()), whole.map(|answer| answer.sum()));
        if let Some(answer) = answer {
            let replay = rules.roll(from, answer.route()).unwrap();
            prop_assert_eq!((replay.sum(), replay.end_cell()), (answer.sum(), to));
        }
    }
}
