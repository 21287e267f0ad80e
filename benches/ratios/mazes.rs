//! The search kernel on mazes.

use crate::peer::{self, diepath};
use crate::race::{Race, Target};
use diepath::maze::Maze;
use diepath::search::{Algorithm, Limits, Stats};
use diepath::{Answer, Heuristic, Rules};
use std::path::Path;

fn generated(side: usize, density: f64, seed: u64) -> String {
    diepath(
        Path::new("."),
        &format!("generate maze --size {side}x{side} --density {density} --seed {seed} --solvable"),
    )
}

/// Everything after reading the file: the rules, the heuristic, the search and the route.
fn solve(maze: &Maze, ends: [Option<(i32, i32)>; 2], heuristic: Heuristic) -> Answer {
    let puzzle = maze
        .puzzle_between(
            &Rules::default(),
            ends[0].map(Into::into),
            ends[1].map(Into::into),
        )
        .expect("the ends are open");
    puzzle
        .search(Algorithm::AStar, heuristic, &Limits::default())
        .expect("the maze is solvable")
}

fn stats(answer: &Answer) -> Stats {
    answer.stats().expect("a maze is searched")
}

pub(crate) fn run(race: &mut Race) {
    let parse = |text: &str| text.parse::<Maze>().expect("a generated maze parses");
    let (open, headline) = (
        parse(&generated(300, 0.0, 1)),
        [Some((23, 25)), Some((282, 199))],
    );
    let theirs = race.time("mazes/pathfinding A*", peer::headline_a_star);
    let ours = race.time("mazes/our A*", || {
        assert_eq!(solve(&open, headline, Heuristic::Manhattan).sum(), 1515)
    });
    race.ratio(
        "pathfinding's A* / ours, both with Manhattan",
        theirs,
        ours,
        Target::AtLeast(4.0),
    );

    for seed in 1..=3 {
        let text = generated(300, 0.1, seed);
        let maze = parse(&text);
        let puzzle = || maze.puzzle(&Rules::default()).expect("the ends are open");
        race.duel(
            &format!("mazes/the default against plain A* on an easy maze, seed {seed}"),
            Target::AtMost(1.2),
            || puzzle().solve(),
            || solve(&maze, [None; 2], Heuristic::ClosedForm),
        );
        let ours = race.time(&format!("mazes/closed form, seed {seed}"), || {
            solve(&maze, [None; 2], Heuristic::ClosedForm)
        });
        if ours.is_some() {
            let [plain, guided] = [Heuristic::Manhattan, Heuristic::ClosedForm]
                .map(|heuristic| solve(&maze, [None; 2], heuristic));
            let theirs = race.time(&format!("mazes/pathfinding A*, seed {seed}"), || {
                assert_eq!(peer::a_star_across(peer::STANDARD, &text), guided.sum())
            });
            race.ratio(
                &format!("pathfinding's A* / the closed form, 10% obstacles, seed {seed}"),
                theirs,
                ours,
                Target::AtLeast(50.0),
            );
            let [plain, guided] = [plain, guided].map(|answer| stats(&answer).visited());
            let claim =
                format!("states visited with Manhattan / with the closed form, seed {seed}");
            race.figure(
                &claim,
                plain as f64 / guided as f64,
                &format!("{plain} / {guided}"),
                Target::AtLeast(100.0),
            );
        }
    }

    let [small, large] = [300, 1000].map(|side| {
        let maze = parse(&generated(side, 0.1, 1));
        let time = race.time(&format!("mazes/Manhattan on {side}"), || {
            solve(&maze, [None; 2], Heuristic::Manhattan)
        })?;
        let (stats, states) = (
            stats(&solve(&maze, [None; 2], Heuristic::Manhattan)),
            12 * side * side,
        );
        let detail = format!("{} bytes, {states} states", stats.memory());
        race.figure(
            &format!("bytes for each state on {side} x {side}"),
            stats.memory() as f64 / states as f64,
            &detail,
            Target::AtMost(16.0),
        );
        Some(time / stats.visited() as f64)
    });
    race.ratio(
        "time for each state on 1000 x 1000 / on 300 x 300",
        large,
        small,
        Target::AtMost(2.0),
    );

    let [small, large] = [300, 4096].map(|side| {
        let maze = std::cell::LazyCell::new(|| parse(&generated(side, 0.0, 1)));
        race.time(&format!("mazes/short route on {side}"), || {
            solve(
                &maze,
                [Some((100, 100)), Some((200, 200))],
                Heuristic::ClosedForm,
            )
        })
    });
    race.ratio(
        "a short route in 4096 x 4096 / in 300 x 300, with 186 times the states",
        large,
        small,
        Target::AtMost(10.0),
    );
}
