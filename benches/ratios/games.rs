//! Levels with tiles, large tours and paint, and many levels in one command.

use crate::draw::Draw;
use crate::peer::DIEPATH;
use crate::process::run_once;
use crate::race::{Race, Target};
use diepath::maze::Level;
use diepath::search::{Algorithm, Limits};
use diepath::{Heuristic, Tally};
use std::path::PathBuf;

const MANY: usize = 5000;

fn solve_and_count(level: &Level) -> bool {
    let puzzle = level.puzzle().expect("the level is sound");
    puzzle.solve().is_ok()
        && puzzle
            .optima(&Tally::default().count(), &Limits::default())
            .is_ok()
}

fn milliseconds(race: &mut Race, name: &str, target: Target, job: impl Fn() -> bool) {
    if let Some(seconds) = race.time(&format!("games/{name}"), job) {
        race.figure(
            &format!("ms for {name}"),
            1e3 * seconds,
            "the fastest sample",
            target,
        );
    }
}

/// The slowest tour and the slowest other level in the folder `DIEPATH_LEVELS`, or in the samples.
fn hardest(race: &mut Race) {
    let samples = || concat!(env!("CARGO_MANIFEST_DIR"), "/samples/levels").into();
    let folder: PathBuf = std::env::var_os("DIEPATH_LEVELS")
        .unwrap_or_else(samples)
        .into();
    let paths = folder
        .read_dir()
        .expect("the folder exists")
        .filter_map(|entry| Some(entry.ok()?.path()));
    let read = |path: PathBuf| {
        let level: Level = std::fs::read_to_string(&path).ok()?.parse().ok()?;
        Some((
            Race::time_once(|| solve_and_count(&level))?,
            path.file_name()?.display().to_string(),
            level,
        ))
    };
    let levels: Vec<(f64, String, Level)> = paths.filter_map(read).collect();
    for (is_tour, kind, most) in [(false, "level", 100.0), (true, "tour", 5000.0)] {
        let of_kind = levels
            .iter()
            .filter(|(.., level)| level.stated().any(|(name, _)| name == "tour") == is_tour);
        if let Some((_, name, level)) = of_kind.max_by(|one, other| one.0.total_cmp(&other.0)) {
            let name = format!("the hardest {kind}, {name}, with its count");
            milliseconds(race, &name, Target::AtMost(most), || solve_and_count(level));
        }
    }
}

fn level(
    keys: &str,
    side: usize,
    mut cell: impl FnMut(usize, usize) -> char,
    legend: &str,
) -> Level {
    let row = |row: usize| {
        (0..side)
            .map(|col| cell(row, col))
            .chain(['\n'])
            .collect::<String>()
    };
    let grid: String = (0..side).map(row).collect();
    format!("{keys}\ngrid = '''\n{grid}'''\n{legend}")
        .parse()
        .expect("it is a level")
}

/// The same maze with no legend, with one that it does not use, and with a tile that changes nothing.
fn price_of_tiles(race: &mut Race) {
    let maze = |tile: char, legend: &str| {
        let mut draw = Draw::seeded(3);
        let cell = |row, col| match (row, col) {
            (50, 50) => tile,
            _ if (row + col) % 198 != 0 && draw.below(10) == 0 => '#',
            _ => '.',
        };
        level(
            "from = '100,1'\nto = '1,100'\ndie = '2,3,4,5,6,9'\nstop = '50,51'",
            100,
            cell,
            legend,
        )
    };
    let legend = "[tiles]\nt = { needs = 'top=0..9' }";
    let solve = |level: &Level| level.puzzle().ok().map(|puzzle| puzzle.solve().is_ok());
    let (plain, unused, used) = (maze('.', ""), maze('.', legend), maze('t', legend));
    race.duel(
        "games/a legend that is not used, against none",
        Target::AtMost(1.1),
        || solve(&unused),
        || solve(&plain),
    );
    race.duel(
        "games/a tile that changes nothing, against none",
        Target::Reported,
        || solve(&used),
        || solve(&plain),
    );
}

/// `rules` gives the keys that say what each level pays.
fn many_files(race: &mut Race, kind: &str, target: Target, rules: impl Fn(&mut Draw) -> String) {
    let title = format!("games/many levels {kind} in one command, against cat");
    if !race.wants(&title) {
        return;
    }
    let (folder, mut draw) = (
        tempfile::tempdir().expect("there is a temporary folder"),
        Draw::seeded(1),
    );
    let names: Vec<String> = (0..MANY).map(|number| format!("{number}.toml")).collect();
    for name in &names {
        let rules = rules(&mut draw);
        let mut cell = || format!("'{},{}'", 1 + draw.below(5), 1 + draw.below(5));
        let keys = format!(
            "{rules}\nwall = ['2,2/2,3', '4,1/5,1']\nfrom = {}\nto = {}",
            cell(),
            cell()
        );
        std::fs::write(
            folder.path().join(name),
            level(&keys, 5, |_, _| '.', "").to_string(),
        )
        .expect("it can be written");
    }
    let with_names = |command: &[&'static str]| -> Vec<&str> {
        command
            .iter()
            .copied()
            .chain(names.iter().map(String::as_str))
            .collect()
    };
    let (ours, cat) = (
        with_names(&[DIEPATH, "maze", "--json"]),
        with_names(&["cat"]),
    );
    race.duel(
        &title,
        target,
        || run_once(folder.path(), &ours, false),
        || run_once(folder.path(), &cat, false),
    );
}

pub(crate) fn run(race: &mut Race) {
    hardest(race);
    price_of_tiles(race);
    let crumbling = level(
        "pay = 'roll'\nfrom = '1,1'\nto = '8,8'\nend = 'top=6'",
        8,
        |_, _| 'x',
        "[tiles]\nx = { crumbles = true }",
    );
    milliseconds(
        race,
        "8 x 8 cells that all crumble, with the count",
        Target::Reported,
        || solve_and_count(&crumbling),
    );
    let tour = level(
        "pay = 'roll'\ntour = true\nmust-move = true\nfrom = '1,1'\nto = '1,1'",
        32,
        |_, _| '.',
        "",
    );
    milliseconds(race, "a closed tour of 32 x 32", Target::Reported, || {
        tour.puzzle().is_ok_and(|puzzle| puzzle.solve().is_ok())
    });
    let painted = [(0, 49), (49, 0), (49, 49), (24, 24), (1, 0), (30, 3)];
    let paint = level(
        "pay = 'roll'\npaint = true\nfrom = '1,2'",
        50,
        |row, col| {
            if painted.contains(&(row, col)) {
                'o'
            } else {
                '.'
            }
        },
        "",
    );
    milliseconds(
        race,
        "greedy search for paint on 50 x 50",
        Target::Reported,
        || {
            let puzzle = paint.puzzle().expect("the level is sound");
            puzzle
                .search(Algorithm::Greedy, Heuristic::ClosedForm, &Limits::default())
                .is_ok()
        },
    );
    many_files(race, "that count rolls", Target::AtMost(4.0), |_| {
        "pay = 'roll'\nend = 'top=1'".into()
    });
    many_files(race, "that add faces", Target::AtMost(4.0), |_| {
        String::new()
    });
    many_files(race, "with a die each", Target::AtMost(4.0), |draw| {
        let labels = [(); 6].map(|()| (1 + draw.below(1000)).to_string());
        format!("die = '{}'", labels.join(","))
    });
}
