//! Mazes and levels. A level travels as the text of its file.

use crate::reply::{Failure, LimitOptions, Reply, json, raw};
use crate::solver::rules_from;
use diepath::maze::{Design, Level, Maze, Puzzle, Recipe, Square};
use diepath::picture::{self, Format};
use diepath::search::Limits;
use diepath::{Route, Tally};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wasm_bindgen::prelude::wasm_bindgen;

/// Each rule's name, with a text for each of its items.
type Stated = Vec<(String, Vec<String>)>;

fn read(text: &str) -> Result<Level, Failure> {
    Ok(Level::read_any(text, &LimitOptions::default().limits()?)?.into_value())
}

fn restated(mut level: Level, rules: &str) -> Reply {
    for (name, texts) in serde_json::from_str::<Stated>(rules)? {
        match &texts[..] {
            [title] if name == "title" => level.set_title(title),
            _ => level.set(&name, texts)?,
        }
    }
    Ok(level.to_string())
}

fn limits(options: &str) -> Result<Limits, Failure> {
    serde_json::from_str::<LimitOptions>(options)?.limits()
}

fn after<'a>(level: &'a Level, moves: &str) -> Result<Puzzle<'a>, Failure> {
    Ok(level.puzzle()?.after(&moves.parse()?)?)
}

/// The text of a level file, from that of a level or a maze, with `rules` on top of its own.
#[wasm_bindgen]
pub fn level_with(text: &str, rules: &str) -> Reply {
    restated(read(text)?, rules)
}

/// The same from rows of squares, each as a maze file spells it.
#[wasm_bindgen]
pub fn level_from(grid: &str, rules: &str) -> Reply {
    let square = |text: &String| {
        let marks = [
            Square::Open(1),
            Square::Blocked,
            Square::Start,
            Square::Goal,
            Square::Painted,
            Square::One,
        ];
        let marked = marks.into_iter().find(|mark| mark.to_string() == *text);
        let square = marked.or_else(|| text.parse().ok().map(Square::Open));
        square.ok_or_else(|| Failure::input(format!("{text:?} is not a square")))
    };
    let rows: Vec<Vec<String>> = serde_json::from_str(grid)?;
    let rows: Result<Vec<Vec<Square>>, Failure> = rows
        .iter()
        .map(|row| row.iter().map(square).collect())
        .collect();
    restated(Level::new(Maze::from_rows(rows?)?), rules)
}

#[derive(Serialize)]
struct Description<'a> {
    level: &'a Level,
    warnings: &'a [String],
}

#[wasm_bindgen]
pub fn describe(text: &str) -> Reply {
    let reading = Level::read_any(text, &LimitOptions::default().limits()?)?;
    json(&Description {
        level: reading.value(),
        warnings: reading.warnings(),
    })
}

#[wasm_bindgen]
pub fn solve(text: &str, moves: &str, options: &str) -> Reply {
    json(&after(&read(text)?, moves)?.solve_within(&limits(options)?)?)
}

#[wasm_bindgen]
pub fn count(text: &str, moves: &str, options: &str) -> Reply {
    json(&after(&read(text)?, moves)?.optima(&Tally::default().count(), &limits(options)?)?)
}

#[wasm_bindgen]
pub fn list(text: &str, moves: &str, most: u16, options: &str) -> Reply {
    json(
        &after(&read(text)?, moves)?
            .optima(&Tally::default().list(most.into()), &limits(options)?)?,
    )
}

#[wasm_bindgen]
pub fn hints(text: &str, options: &str) -> Reply {
    json(&read(text)?.hints(&limits(options)?)?)
}

#[derive(Serialize)]
struct Position {
    replay: Box<RawValue>,
    finished: bool,
}

#[wasm_bindgen]
pub fn play(text: &str, moves: &str) -> Reply {
    let (level, moves): (Level, Route) = (read(text)?, moves.parse()?);
    let puzzle = level.puzzle()?;
    let replay = raw(&puzzle.trace(&moves)?.replay());
    json(&Position {
        replay,
        finished: puzzle.is_finished_by(&moves)?,
    })
}

#[wasm_bindgen]
pub fn level_scene(text: &str) -> Reply {
    Ok(picture::level("", &read(text)?.puzzle()?, Format::Scene).to_string())
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Wanted {
    size: String,
    seed: u64,
    density: f64,
    max_weight: u32,
    unique: bool,
    min_rolls: u64,
    max_rolls: Option<u64>,
}

#[wasm_bindgen]
pub fn generate(wanted: &str, rules: &str) -> Reply {
    let wanted: Wanted = serde_json::from_str(wanted)?;
    let recipe = Recipe::new(wanted.size.parse()?, wanted.seed)
        .density(wanted.density)
        .max_weight(wanted.max_weight);
    let design = Design::new(recipe)
        .unique(wanted.unique)
        .min_rolls(wanted.min_rolls);
    let design = wanted
        .max_rolls
        .map_or(design, |rolls| design.max_rolls(rolls));
    Ok(design.generate(&rules_from(rules)?)?.to_string())
}
