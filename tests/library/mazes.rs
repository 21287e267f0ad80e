//! Mazes: the file format, every algorithm, and admissibility under any rules and weights.

use crate::faults::assert_points_at;
use crate::oracle::{Game, cell};
use crate::strategies::{any_game, mutated, noise, seeded};
use diepath::maze::Maze;
use diepath::search::{Algorithm, Limits};
use diepath::{Heuristic, Pay, Rules, SolveError};
use proptest::prelude::*;
use proptest::sample::select;

const PIECES: &[&str] = &[
    ".", "S", "G", "#", "-1", "7", "1e9", " ", ",", ";", "\t", "\n", "\r\n", "\"",
];

/// Rows from the north, with -1 for a wall.
fn grids() -> impl Strategy<Value = Vec<Vec<i64>>> {
    let weights = select(vec![
        vec![1],
        vec![1, 1, 1, 1, -1],
        vec![0, 1, 2, 9, -1],
        vec![3, 4, 5],
        vec![0, 1_000_000_000, 999_999_999],
    ]);
    (weights, 1..7usize, 2..8usize).prop_flat_map(|(weights, rows, cols)| {
        prop::collection::vec(prop::collection::vec(select(weights), cols), rows)
    })
}

#[test]
fn every_way_of_writing_a_maze_reads_the_same() {
    let plain: Maze = "S.#\n.7G\n".parse().unwrap();
    for text in [
        "\u{feff}\r\n\r\ns.x  \r\n.7g",
        "S . *\n. 7 G",
        "S . −1\n. 7e0 G",
        "S 1.00 -1.00\n1 7 G",
        "S,1,-1,,\n1,7.0,G,,\n,,,,\n",
        "\"S\";.;X\r.;7;G\r",
        "  S\t.\t#\n  .\t7\tG\t",
        "S, ., #\r\r\n., 7, G",
    ] {
        assert_eq!(text.parse(), Ok(plain.clone()), "{text:?}");
    }
}

#[test]
fn faults_in_a_maze_are_pointed_at() {
    let (wide, tall) = (".".repeat(4097), ".\n".repeat(4097));
    for (text, cause, line, column) in [
        ("S.?\n..G", "unknown cell '?'", 1, 3),
        ("\nS.S\n..G", "a second S", 2, 3),
        ("S.G\n.g.", "a second G", 2, 2),
        ("\n...\n..G", "no S", 2, 1),
        ("S..", "no G", 1, 1),
        ("S..\n.G", "has 2 of", 2, 3),
        ("S.\n.G.", "longer", 2, 3),
        ("S.\n\n.G", "blank line", 2, 1),
        ("S   #\n#   G", "blanks may be open cells", 1, 2),
        ("S 1000000001\n. G", "out of range", 1, 3),
        ("S 1.5\n. G", "whole", 1, 3),
        (&wide, "4096", 1, 4097),
        (&tall, "4096", 4097, 1),
    ] {
        let error = text
            .parse::<Maze>()
            .and_then(|maze| maze.puzzle(&Rules::default()).map(drop))
            .unwrap_err();
        assert_points_at(&error, cause, line, column);
    }
    assert!(
        wide[1..].parse::<Maze>().is_ok()
            && tall[2..].parse::<Maze>().is_ok()
            && " \n".parse::<Maze>().is_err()
    );
}

#[test]
fn given_ends_must_be_open_cells() {
    let maze: Maze = "S#\n.G".parse().unwrap();
    let cause = |to: (i32, i32)| {
        maze.puzzle_between(&Rules::default(), None, Some(to.into()))
            .unwrap_err()
            .cause()
            .to_string()
    };
    assert!(
        cause((2, 2)).contains("blocked")
            && cause((3, 1)).contains("outside")
            && cause((1, 0)).contains("outside")
    );
}

/// The sample of the VNOI problem XUCXAC.
#[test]
fn weights_multiply_the_face() {
    let rules = Rules::default()
        .rows_down(true)
        .pay(Pay::Bottom)
        .die("top=2,south=1,east=3".parse().unwrap());
    let maze: Maze = "1 2 3\n4 5 6\n7 8 9".parse().unwrap();
    assert_eq!(
        maze.puzzle_between(&rules, Some((2, 2).into()), Some((3, 3).into()))
            .unwrap()
            .solve()
            .unwrap()
            .sum(),
        52
    );
}

#[test]
fn sums_beyond_64_bits_are_exact() {
    let maze: Maze = format!("S {}G", "1e9 ".repeat(40)).parse().unwrap();
    let puzzle = maze.puzzle(&Game::new([1_000_000_000; 6]).rules()).unwrap();
    for algorithm in [
        Algorithm::AStar,
        Algorithm::UniformCost,
        Algorithm::BreadthFirst,
        Algorithm::Greedy,
    ] {
        assert_eq!(
            puzzle
                .search(algorithm, Heuristic::ClosedForm, &Limits::default())
                .unwrap()
                .sum(),
            40 * 10u128.pow(18) + 2 * 10u128.pow(9)
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn searches_and_heuristics_agree_with_dijkstra(
        mut game in any_game(),
        grid in grids(),
        picks in any::<[prop::sample::Index; 2]>(),
    ) {
        let text: Vec<String> = grid
            .iter()
            .map(|row| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" "))
            .collect();
        let maze: Maze = text.join("\n").parse().unwrap();
        let mut open = Vec::new();
        for (line, row) in (0..).zip(&grid) {
            for (col, &weight) in (1..).zip(row).filter(|(_, weight)| **weight >= 0) {
                open.push((
                    if game.rows_down {
                        line + 1
                    } else {
                        grid.len() as i64 - line
                    },
                    col,
                ));
                game.weights.insert(open[open.len() - 1], weight as u32);
            }
        }
        prop_assume!(!open.is_empty());
        let [from, to] = picks.map(|pick| *pick.get(&open));
        let truth = game.best(from, to, 10);
        let puzzle = maze
            .puzzle_between(&game.rules(), Some(cell(from)), Some(cell(to)))
            .unwrap();
        for &heuristic in Heuristic::ALL {
            let bound = puzzle.bound(heuristic).ok();
            prop_assert!(
                truth.is_none_or(|truth| bound.is_some_and(|bound| if game.maximize {
                    bound >= truth
                } else {
                    bound <= truth
                })),
                "{heuristic}"
            );
        }
        let blind = [
            Algorithm::BreadthFirst,
            Algorithm::DepthFirst,
            Algorithm::IterativeDeepening,
            Algorithm::UniformCost,
            Algorithm::Greedy,
        ];
        let runs = blind
            .map(|algorithm| (algorithm, Heuristic::ClosedForm))
            .into_iter();
        for (algorithm, heuristic) in runs.chain(
            Heuristic::ALL
                .iter()
                .map(|&heuristic| (Algorithm::AStar, heuristic)),
        ) {
            match puzzle.search(algorithm, heuristic, &Limits::default()) {
                Ok(answer) => {
                    prop_assert_eq!(game.replay(from, to, answer.route()), answer.sum());
                    prop_assert!(answer.is_optimal() || algorithm != Algorithm::AStar);
                    prop_assert!(
                        !answer.is_optimal() || Some(answer.sum()) == truth,
                        "{algorithm} {heuristic}"
                    );
                }
                Err(error) => prop_assert!(
                    truth.is_none() && matches!(error, SolveError::NoRoute(_)),
                    "{error}"
                ),
            }
        }
    }

    #[test]
    fn whatever_parses_prints_back(
        text in prop_oneof![
            noise(PIECES),
            mutated("S . 12 #\n. -1 3 G\n", PIECES),
            mutated("S..#\n.#.G\n", PIECES)
        ],
    ) {
        match text.parse::<Maze>() {
            Ok(maze) => prop_assert_eq!(
                maze.to_string().parse::<Maze>().unwrap().to_string(),
                maze.to_string()
            ),
            Err(error) => prop_assert!(error.line().is_some() || error.cause().contains("empty")),
        }
    }
}
