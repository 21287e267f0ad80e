//! The hard cases: mazes on which the closed form barely guides A*, and tables on large boards.

use crate::peer::{self, DIEPATH, Faces, STANDARD, diepath};
use crate::process::run_once;
use crate::race::{Race, Target};
use diepath::maze::Maze;
use diepath::search::{Algorithm, Limits};
use diepath::{Die, Heuristic, Rules};
use std::{cell::LazyCell, path::Path};

const UNEVEN: Faces = [4, 5, 23, 2, 50, 7];

fn generated(side: usize, flags: &str) -> String {
    diepath(
        Path::new("."),
        &format!("generate maze --size {side}x{side} --seed 1 --solvable {flags}"),
    )
}

fn parsed(text: &str) -> Maze {
    text.parse().expect("a generated maze parses")
}

fn rules(labels: [u32; 6]) -> Rules {
    Rules::default().die(Die::new(labels).expect("the labels are in range"))
}

fn solve(maze: &Maze, rules: &Rules) -> u128 {
    let puzzle = maze.puzzle(rules).expect("the ends are open");
    puzzle.solve().expect("the maze is solvable").sum()
}

fn hard_maze(race: &mut Race, name: &str, die: Faces, flags: &str) {
    let (text, rules) = (
        LazyCell::new(|| generated(1000, flags)),
        rules(die.map(u32::from)),
    );
    let maze = LazyCell::new(|| parsed(&text));
    let ours = race.time(&format!("floods/1000 x 1000, {name}"), || {
        solve(&maze, &rules)
    });
    let Some(ours) = ours else { return };
    let sum = solve(&maze, &rules);
    let theirs = Race::time_once(|| assert_eq!(peer::a_star_across(die, &text), sum));
    race.ratio(
        &format!("pathfinding's A* / our solve, {name}"),
        theirs,
        Some(ours),
        Target::AtLeast(25.0),
    );

    let large = parsed(&generated(4096, flags));
    let each_cell = Race::time_once(|| solve(&large, &rules)).map(|time| time / (4096.0 * 4096.0));
    let claim = format!("time for each cell on 4096 x 4096 / on 1000 x 1000, {name}");
    race.ratio(&claim, each_cell, Some(ours / 1e6), Target::AtMost(2.0));
}

/// The unfavourable cases: lanes too wide for the vector path, and mazes near the point where A* is
/// given up.
fn against_plain_a_star(race: &mut Race) {
    for (name, labels, flags) in [
        (
            "labels near 10^9",
            UNEVEN.map(|label| u32::from(label) * 20_000_000),
            "--density 0.1",
        ),
        ("labels of 0", [0, 0, 2, 0, 5, 2], "--density 0.1"),
        ("20% obstacles", STANDARD.map(u32::from), "--density 0.2"),
        ("25% obstacles", STANDARD.map(u32::from), "--density 0.25"),
    ] {
        let (maze, rules) = (
            LazyCell::new(|| parsed(&generated(500, flags))),
            rules(labels),
        );
        let a_star = || {
            let puzzle = maze.puzzle(&rules).expect("the ends are open");
            puzzle.search(Algorithm::AStar, Heuristic::ClosedForm, &Limits::default())
        };
        let claim = format!("floods/plain A* against the default on 500 x 500, {name}");
        race.duel(&claim, Target::Reported, a_star, || solve(&maze, &rules));
    }
}

fn tables(race: &mut Race, folder: &Path) {
    let table = |size: &str, board: &str| {
        run_once(
            folder,
            &[
                DIEPATH,
                "table",
                size,
                "--board",
                board,
                "--die",
                "4,5,23,2,50,7",
            ],
            false,
        );
    };
    for (size, board) in [
        ("200x200", "4000x4000"),
        ("1000x1000", "1000000000x1000000000"),
        ("2x20000", "20000x20000"),
    ] {
        let claim = format!("floods/table {size} on {board} against on its own board");
        race.duel(
            &claim,
            Target::Reported,
            || table(size, board),
            || table(size, size),
        );
    }
}

pub(crate) fn run(race: &mut Race) {
    let temporary = tempfile::tempdir().expect("there is a temporary folder");
    let folder = temporary.path();
    hard_maze(race, "an uneven die", UNEVEN, "--density 0.1");
    hard_maze(
        race,
        "weights 1 to 9",
        STANDARD,
        "--density 0.1 --max-weight 9",
    );
    against_plain_a_star(race);
    tables(race, folder);
}
