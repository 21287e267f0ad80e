//! Derived forms for the plane and for strips, against Dijkstra's algorithm.

use crate::oracle::{Game, STANDARD, Square, cell};
use crate::strategies::{any_die, any_game, seeded};
use diepath::{Cell, Face, Method, Pay, Rules, SolveError, Solver};
use proptest::prelude::*;

/// Wider than any detour that an optimal route has been seen to need.
const MARGIN: i64 = 10;

pub fn check(game: &Game, solver: &Solver, from: Square, to: Square, truth: Option<u128>) {
    match solver.route(cell(from), cell(to)) {
        Ok(answer) => {
            assert_eq!(
                Some(answer.sum()),
                truth,
                "{game:?} from {from:?} to {to:?}"
            );
            assert_eq!(solver.sum(cell(from), cell(to)).unwrap(), answer.sum());
            assert_eq!(game.replay(from, to, answer.route()), answer.sum());
            assert!(answer.is_optimal());
        }
        Err(SolveError::NoRoute(_)) => assert_eq!(None, truth, "{game:?} from {from:?} to {to:?}"),
        Err(error) => panic!("{game:?} from {from:?} to {to:?}: {error}"),
    }
}

fn check_all(game: &Game, from: Square, far: Square, targets: impl Iterator<Item = Square>) {
    let solver = Solver::new(&game.rules()).unwrap();
    let monotone = game.monotone || game.maximize;
    let truth = game.flood(from, far, MARGIN + 6);
    for to in targets {
        check(
            game,
            &solver,
            from,
            to,
            if monotone {
                game.best(from, to, 0)
            } else {
                truth.get(&to).copied()
            },
        );
    }
}

#[test]
fn published_figures() {
    let sum = |rules: Rules, from: Square, to: Square| {
        Solver::new(&rules).unwrap().sum(cell(from), cell(to)).ok()
    };
    let die = |text: &str| Rules::default().die(text.parse().unwrap());
    assert_eq!(sum(die("4,5,23,2,50,7"), (1, 1), (40, 40)), Some(687));
    assert_eq!(sum(die("1,648,2,1,263,2"), (0, 0), (0, 37)), Some(267));
    assert_eq!(
        sum(
            Rules::default().pay(Pay::Roll).end([(Face::Top, 6)]),
            (1, 1),
            (1, 1)
        ),
        Some(6)
    );
    assert_eq!(
        sum(Rules::classic(), (1, 1), (Cell::LIMIT, 5)),
        Some(1_000_000_000_000_000_007)
    );
    assert_eq!(
        sum(Rules::default().never_top([4, 5, 6]), (1, 1), (50, 50)),
        None
    );
    assert_eq!(
        sum(
            die("top=1,south=2,west=3").rows_down(true).maximize(true),
            (1, 1),
            (3, 3)
        ),
        Some(19)
    );
}

#[test]
fn the_largest_sum_does_not_wrap() {
    let solver = Solver::new(&Game::new([1_000_000_000; 6]).rules()).unwrap();
    let far = Cell::LIMIT;
    assert_eq!(
        solver.sum(cell((-far, far)), cell((far, -far))).unwrap(),
        4 * 10u128.pow(27) + 10u128.pow(9)
    );
}

#[test]
fn an_end_pose_of_the_wrong_parity_is_explained() {
    let solver = Solver::new(&Rules::default().end([(Face::Top, 1), (Face::South, 2)])).unwrap();
    assert!(
        solver
            .sum((1, 1).into(), (1, 2).into())
            .unwrap_err()
            .to_string()
            .contains("parity")
    );
}

#[test]
fn a_label_that_the_die_lacks_is_refused() {
    assert!(Solver::new(&Rules::default().never_top([7])).is_err());
    assert!(Solver::new(&Rules::default().end([(Face::East, 0)])).is_err());
}

#[test]
fn threads_share_one_solver() {
    let solver = Solver::new(&Game::new([4, 5, 23, 2, 50, 7]).rules()).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(solver.sum((1, 1).into(), (40, 40).into()).unwrap(), 687));
        }
    });
}

#[test]
fn the_widest_strip_has_a_form() {
    let game = Game {
        rows: Some((1, 64)),
        ..Game::new([4, 5, 23, 2, 50, 7])
    };
    let solver = Solver::new(&game.rules()).unwrap();
    check(
        &game,
        &solver,
        (1, 0),
        (64, 30),
        game.best((1, 0), (64, 30), MARGIN),
    );
    assert_eq!(
        solver
            .route(cell((1, 0)), cell((64, Cell::LIMIT)))
            .unwrap()
            .method(),
        Method::Strip
    );
}

/// The cheapest belt avoids the start, so getting onto it pays only after hundreds of cells.
#[test]
fn the_best_cycle_can_change_far_from_the_start() {
    let game = Game {
        rows: Some((0, 2)),
        ..Game::new([100, 100, 100, 101, 99, 100])
    };
    check_all(
        &game,
        (0, 0),
        (2, 900),
        (0..900).step_by(7).map(|col| (0, col)),
    );
    let solver = Solver::new(&game.rules()).unwrap();
    let block = |col: i64| {
        solver.sum(cell((0, 0)), cell((0, col + 4))).unwrap()
            - solver.sum(cell((0, 0)), cell((0, col))).unwrap()
    };
    assert!(block(100) > block(800));
}

#[test]
fn every_set_of_forbidden_faces() {
    for mask in 1..64 {
        let game = Game {
            never_top: (1..=6)
                .filter(|label| mask >> (label - 1) & 1 == 1)
                .collect(),
            ..Game::new(STANDARD)
        };
        check_all(
            &game,
            (0, 0),
            (0, 0),
            (-6..=6).flat_map(|row| (-6..=6).map(move |col| (row, col))),
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_plane_equals_dijkstra(game in any_game(), far in (-14..14i64, -14..14i64)) {
        let around = |(row, col): Square| {
            (-3..=3).flat_map(move |up| (-3..=3).map(move |right| (row + up, col + right)))
        };
        check_all(&game, (0, 0), far, around((0, 0)).chain(around(far)));
    }

    #[test]
    fn strips_equal_dijkstra(
        game in any_game(),
        width in 1..9i64,
        lane in 0..8i64,
        upright in any::<bool>(),
    ) {
        let span = Some((3, 2 + width));
        let game = if upright {
            Game { cols: span, ..game }
        } else {
            Game { rows: span, ..game }
        };
        let square = |lane: i64, along: i64| {
            if upright {
                (along, 3 + lane)
            } else {
                (3 + lane, along)
            }
        };
        let targets = (0..width).flat_map(|lane| (-5..24).map(move |along| square(lane, along)));
        check_all(
            &game,
            square(lane % width, 0),
            square(width - 1, 24),
            targets,
        );
    }

    #[test]
    fn far_routes_replay_to_their_sum(
        game in any_game(),
        at in prop::array::uniform4(-Cell::LIMIT..=Cell::LIMIT),
    ) {
        let (from, to, rules) = (cell((at[0], at[1])), cell((at[2], at[3])), game.rules());
        match Solver::new(&rules).unwrap().route(from, to) {
            Ok(answer) => {
                let replay = rules.roll(from, answer.route()).unwrap();
                prop_assert_eq!((replay.sum(), replay.end_cell()), (answer.sum(), to));
            }
            Err(error) => {
                prop_assert!(matches!(error, SolveError::NoRoute(_)), "{error}");
                // A die that can travel at all has cycles that take it 8 cells either way, so a
                // near target is as good.
                let near = |cells: i64| cells.signum() * (16 + cells.abs() % 8);
                prop_assert_eq!(
                    game.best((0, 0), (near(at[2] - at[0]), near(at[3] - at[1])), MARGIN),
                    None
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn long_thin_windows_equal_dijkstra(
        die in any_die(),
        base in 0..300u32,
        close in any::<bool>(),
    ) {
        let game = Game::new(if close {
            die.map(|label| base + label % 3)
        } else {
            die
        });
        check_all(
            &game,
            (0, 0),
            (0, 500),
            (0..500).step_by(3).map(|col| (col % 5 - 2, col)),
        );
    }
}
