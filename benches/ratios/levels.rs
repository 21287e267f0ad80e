//! Levels: small ones against a plain breadth-first search, and tours, paint, counts and designs
//! against the clock.

use crate::peer::{Faces, rolls};
use crate::race::{Race, Target};
use diepath::maze::{Design, Level, Maze, Recipe, Square};
use diepath::search::Limits;
use diepath::{Rules, Solver, Tally};
use rand_pcg::{Pcg64, rand_core::Rng};
use std::cell::LazyCell;

type Place = (i16, i16);

/// The `pathfinding` crate's search, from the south-west corner to the north-east one. `may_roll`
/// sees both cells, and the faces before the roll.
fn breadth_first(
    rows: i16,
    cols: i16,
    end_top: Option<u8>,
    may_roll: impl Fn(Place, Place, Faces) -> bool,
) -> u128 {
    let may_roll = &may_roll;
    let successors = |&(from, faces): &(Place, Faces)| {
        let next = rolls(faces).map(|(up, right, turned)| ((from.0 + up, from.1 + right), turned));
        next.into_iter().filter(move |&(to, _)| {
            (0..rows).contains(&to.0) && (0..cols).contains(&to.1) && may_roll(from, to, faces)
        })
    };
    let is_end = |&(at, faces): &(Place, Faces)| {
        at == (rows - 1, cols - 1) && end_top.is_none_or(|top| faces[2] == top)
    };
    let route = pathfinding::prelude::bfs(&((0, 0), [4, 3, 1, 6, 2, 5]), successors, is_end);
    route.expect("the benchmarks' levels are solvable").len() as u128 - 1
}

fn solved(level: &Level) -> u128 {
    level
        .puzzle()
        .expect("the level is sound")
        .solve()
        .expect("it is solvable")
        .sum()
}

fn race_small(race: &mut Race, name: &str, target: Target, level: &Level, peer: impl Fn() -> u128) {
    assert_eq!(solved(level), peer());
    let theirs = race.time(&format!("levels/the peer, {name}"), &peer);
    let ours = race.time(&format!("levels/ours, {name}"), || solved(level));
    race.ratio(
        &format!("a plain breadth-first search / ours with its set-up, {name}"),
        theirs,
        ours,
        target,
    );
}

fn walled(race: &mut Race, side: i16, target: Target) {
    let mut random = Pcg64::new(2, 1);
    // For each cell, whether there is a wall to its north and to its east.
    let walls: Vec<[bool; 2]> = (0..side * side)
        .map(|_| [(); 2].map(|()| random.next_u64().is_multiple_of(6)))
        .collect();
    let is_wall = |(row, col): Place, way: usize| walls[(row * side + col) as usize][way];
    let open = vec![vec![Square::Open(1); side as usize]; side as usize];
    let mut level = Level::new(Maze::from_rows(open).expect("it is a rectangle"));
    let sides = (0..side).flat_map(|row| {
        (0..side).flat_map(move |col| [((row, col), (row + 1, col)), ((row, col), (row, col + 1))])
    });
    let standing = sides.filter(|&(one, other)| {
        other.0.max(other.1) < side && is_wall(one, usize::from(one.0 == other.0))
    });
    let texts = standing.map(|(one, other)| {
        format!(
            "{},{}/{},{}",
            one.0 + 1,
            one.1 + 1,
            other.0 + 1,
            other.1 + 1
        )
    });
    level.set("wall", texts).expect("they are walls");
    for (name, text) in [
        ("pay", "roll"),
        ("end", "top=1"),
        ("from", "1,1"),
        ("to", &format!("{side},{side}")),
    ] {
        level.set(name, [text]).expect("it is a rule");
    }
    let peer = || {
        breadth_first(side, side, Some(1), |from, to, _| {
            !is_wall(from.min(to), usize::from(from.0 == to.0))
        })
    };
    race_small(
        race,
        &format!("walls on {side} x {side}"),
        target,
        &level,
        peer,
    );
}

fn designed(size: &str, rules: &Rules, rolls: u64, seed: u64) -> Level {
    let design = Design::new(Recipe::new(size.parse().expect("it is a size"), seed));
    design
        .unique(true)
        .min_rolls(rolls)
        .generate(rules)
        .expect("the aim is met")
}

fn matched(race: &mut Race, size: &str, rolls: u64, target: Target) {
    let level = designed(size, &Rules::abbott(), rolls, 1);
    let text = format!("{:#}", level.maze());
    let lines: Vec<&[u8]> = text.lines().rev().map(str::as_bytes).collect();
    let may_roll =
        |_: Place, (row, col): Place, faces: Faces| match lines[row as usize][col as usize] {
            b'#' => false,
            digit @ b'1'..=b'6' => digit - b'0' == faces[2],
            _ => true,
        };
    let peer = || breadth_first(lines.len() as i16, lines[0].len() as i16, None, may_roll);
    race_small(
        race,
        &format!("matched cells on {size}"),
        target,
        &level,
        peer,
    );
}

/// The fewest rolls that press each cell but the first with one face on top: a plain breadth-first search over the
/// cell, that face's place and the plates.
fn pressing_every_plate(rows: i16, cols: i16) -> u128 {
    let all = (1usize << (rows * cols)) - 2;
    let mut seen = vec![0u8; (all / 2 + 1) * (rows * cols) as usize];
    let mut layer: Vec<(Place, Faces, usize)> = vec![((0, 0), [0, 1, 0, 0, 0, 0], all)];
    let mut count = 0;
    while layer.iter().all(|&(.., due)| due != 0) {
        let mut next: Vec<(Place, Faces, usize)> = Vec::new();
        for (from, faces, due) in layer {
            for (up, right, turned) in rolls(faces) {
                let to = (from.0 + up, from.1 + right);
                if !(0..rows).contains(&to.0) || !(0..cols).contains(&to.1) {
                    continue;
                }
                let cell = (to.0 * cols + to.1) as usize;
                let (due, side) = (
                    due & !(usize::from(turned[2]) << cell),
                    1 << turned.iter().position(|&face| face == 1).unwrap_or(0),
                );
                let sides = &mut seen[due / 2 * (rows * cols) as usize + cell];
                next.extend((*sides & side == 0).then_some((to, turned, due)));
                *sides |= side;
            }
        }
        (layer, count) = (next, count + 1);
    }
    count
}

/// A room of 12 x 28 with the start and some plates on seeded cells.
fn scattered_plates(count: usize) -> String {
    let (mut random, mut cells) = (Pcg64::new(1, 1), ['.'; 12 * 28]);
    while cells.iter().filter(|&&cell| cell == 'p').count() < count {
        cells[1 + random.next_u64() as usize % (cells.len() - 1)] = 'p';
    }
    cells[0] = 'S';
    cells
        .chunks(28)
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect()
}

fn plates(race: &mut Race) {
    let level = |rows: usize, cols: usize| -> Level {
        let (plates, first) = (format!("{}\n", "p".repeat(cols)), "p".repeat(cols - 1));
        let grid = format!("{}S{first}", plates.repeat(rows - 1));
        format!("pay = 'roll'\ngrid = '''\n{grid}'''\ntiles.p.stop = 'top=3'")
            .parse()
            .expect("it is a level")
    };
    let scattered: Level = format!(
        "grid = '''\n{}'''\ntiles.p.stop = true",
        scattered_plates(20)
    )
    .parse()
    .expect("it is a level");
    if let Some(time) = race.time("levels/20 scattered plates, adding faces", || {
        solved(&scattered)
    }) {
        race.figure(
            "milliseconds for 20 scattered plates, adding faces",
            time * 1e3,
            "whole job",
            Target::Reported,
        );
    }
    for (rows, cols, target) in [(3, 5, Target::AtLeast(1.0)), (3, 6, Target::Reported)] {
        let name = format!("{} plates", rows * cols - 1);
        if race.wants(&format!("levels/ours, {name}")) {
            race_small(race, &name, target, &level(rows, cols), || {
                pressing_every_plate(rows as i16, cols as i16)
            });
        }
    }
}

fn seconds<T>(race: &mut Race, name: &str, most: f64, work: impl FnMut() -> T) {
    if let Some(time) = race.time(&format!("levels/{name}"), work) {
        race.figure(
            &format!("milliseconds for {name}"),
            time * 1e3,
            "whole job",
            Target::AtMost(most * 1e3),
        );
    }
}

/// Records the time of the slowest of some seeded jobs.
fn slowest<T>(race: &mut Race, name: &str, most: f64, seeds: u64, job: impl Fn(u64) -> T) {
    let timed = |&seed: &u64| {
        let started = std::time::Instant::now();
        job(seed);
        started.elapsed()
    };
    let worst = LazyCell::new(|| (0..seeds).max_by_key(timed).unwrap_or(0));
    seconds(
        race,
        &format!("the slowest of {seeds} {name}"),
        most,
        || job(*worst),
    );
}

fn paint_board(side: usize, seed: u64) -> Level {
    let (mut random, cells) = (Pcg64::new(seed.into(), 1), side * side);
    let mut painted: u64 = 0;
    while painted.count_ones() < 6 {
        painted |= 1 << (random.next_u64() % cells as u64);
    }
    let (digits, start) = (cells / 4, random.next_u64() % cells as u64);
    Level::from_game_id(&format!("c{side}x{side}:{painted:0digits$X},{start}"))
        .expect("it is an ID")
}

fn designs(race: &mut Race) {
    let design =
        |size: &str, seed| Design::new(Recipe::new(size.parse().expect("it is a size"), seed));
    let abbott = Rules::abbott();
    slowest(race, "packs of 20 that rise in effort", 10.0, 20, |seed| {
        let design = design("6x6", seed).unique(true).effort(5.0..=100.0);
        design.pack(&abbott, 20).expect("the aim is met")
    });
    seconds(race, "an Abbott design of 60 x 60", 30.0, || {
        design("60x60", 1)
            .generate(&abbott)
            .expect("the aim is met")
    });
    for size in ["50x50", "100x100"] {
        seconds(race, &format!("a unique design of {size}"), 30.0, || {
            designed(size, &Rules::default(), 0, 1)
        });
    }
    seconds(race, "giving up on 100 rolls in 3 x 3", 30.0, || {
        design("3x3", 1)
            .min_rolls(100)
            .generate(&abbott)
            .expect_err("no such level is known")
    });
}

pub(crate) fn run(race: &mut Race) {
    walled(race, 10, Target::AtLeast(3.0));
    walled(race, 5, Target::AtLeast(3.0));
    matched(race, "10x10", 100, Target::AtLeast(3.0));
    matched(race, "6x5", 50, Target::AtLeast(3.0));
    matched(race, "3x3", 8, Target::Reported);

    let grid = format!("S......G\n{}", "........\n".repeat(7));
    let tour: Level = format!(
        "tour = true\npay = 'roll'\nend = 'top=1'\nnever-top-between = 1\ngrid = '''\n{grid}'''"
    )
    .parse()
    .expect("it is a level");
    let count = Tally::default().count();
    seconds(race, "Gardner's tour and its count", 1.0, || {
        tour.puzzle()
            .map(|puzzle| (puzzle.solve(), puzzle.optima(&count, &Limits::default())))
    });
    plates(race);
    slowest(race, "paint boards of 4 x 4", 0.1, 2000, |seed| {
        solved(&paint_board(4, seed))
    });
    slowest(race, "paint boards of 6 x 6", 10.0, 500, |seed| {
        solved(&paint_board(6, seed))
    });
    slowest(race, "classic designs of 40 rolls", 5.0, 100, |seed| {
        designed("7x7", &Rules::classic(), 40, seed)
    });
    slowest(race, "Abbott designs of 50 rolls", 5.0, 100, |seed| {
        designed("6x5", &Rules::abbott(), 50, seed)
    });
    designs(race);
    let solver = Solver::new(&Rules::default()).expect("the rules are sound");
    seconds(race, "the count to 1000,1000", 5.0, || {
        solver.optima((1, 1).into(), (1000, 1000).into(), &count)
    });
}
