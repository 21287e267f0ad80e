//! Mazes and levels. A level travels as the text of its file.

use crate::reply::{Failure, Reply, json, stated};
use crate::watcher::Watcher;
use diepath::Replay;
use diepath::maze::Level;
use diepath::picture::{self, Format};
use diepath::request::{GenerateMazeRequest, LevelSource, MazeRequest};
use diepath::search::Limits;
use serde::Serialize;
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

fn read(source: LevelSource<'_>, options: &str) -> Result<(MazeRequest, Level), Failure> {
    let mut request = MazeRequest::default().with(stated(options)?)?;
    let level = request.read(source)?.into_value();
    Ok((request, level))
}

/// The text of a level file, from that of a level or a maze, with `rules` on top of its own.
#[wasm_bindgen]
pub fn level_with(text: &str, rules: &str) -> Reply {
    Ok(read(LevelSource::Text(text), rules)?.1.to_string())
}

/// `keys` is the JSON of a level's keys.
fn from_keys(keys: &str, rules: &str) -> Result<Level, Failure> {
    Ok(read(LevelSource::Keys(&serde_json::from_str(keys)?), rules)?.1)
}

/// The same from a level's keys.
#[wasm_bindgen]
pub fn level_from(keys: &str, rules: &str) -> Reply {
    Ok(from_keys(keys, rules)?.to_string())
}

/// The file of the level with these keys, made by changing `original` as little as possible.
#[wasm_bindgen]
pub fn written_over(keys: &str, original: &str) -> Reply {
    Ok(from_keys(keys, "[]")?.written_over(original))
}

#[wasm_bindgen]
pub fn tile_looks(text: &str) -> Reply {
    Ok(picture::legend(read(LevelSource::Text(text), "[]")?.1.maze()).to_string())
}

#[derive(Serialize)]
struct Description<'a> {
    level: &'a Level,
    warnings: &'a [String],
}

#[wasm_bindgen]
pub fn is_level_text(text: &str) -> Reply {
    json(&Level::is_level_text(text))
}

/// The file with a flag renamed, and otherwise as it was.
#[wasm_bindgen]
pub fn rename_flag(text: &str, old: &str, new: &str) -> Reply {
    let (_, level) = read(LevelSource::Text(text), "[]")?;
    Ok(level.with_flag_renamed(old, new)?.written_over(text))
}

#[wasm_bindgen]
pub fn describe(text: &str) -> Reply {
    let reading = MazeRequest::default().read(LevelSource::Text(text))?;
    json(&Description {
        level: reading.value(),
        warnings: reading.warnings(),
    })
}

#[wasm_bindgen]
pub fn solve(text: &str, options: &str) -> Reply {
    let (mut request, level) = read(LevelSource::Text(text), options)?;
    let puzzle = request.puzzle(&level)?;
    json(&request.solve(&puzzle)?)
}

#[wasm_bindgen]
pub fn optima(text: &str, options: &str) -> Reply {
    let (mut request, level) = read(LevelSource::Text(text), options)?;
    let puzzle = request.puzzle(&level)?;
    json(&request.optima(&puzzle)?)
}

#[wasm_bindgen]
pub fn rate(text: &str, options: &str, watcher: Watcher) -> Reply {
    let (mut request, level) = read(LevelSource::Text(text), options)?;
    let puzzle = request.puzzle(&level)?;
    json(&watcher.over(|| request.rating(&puzzle))?)
}

#[wasm_bindgen]
pub fn hints(text: &str, options: &str) -> Reply {
    let (mut request, level) = read(LevelSource::Text(text), options)?;
    json(&request.hints(&level)?)
}

#[derive(Serialize)]
struct Refused<'a> {
    #[serde(flatten)]
    replay: Replay,
    reason: &'a str,
}

#[wasm_bindgen]
pub fn play(text: &str, moves: &str, is_lenient: bool) -> Reply {
    let (_, level) = read(LevelSource::Text(text), "[]")?;
    let (puzzle, moves) = (level.puzzle()?, moves.parse()?);
    let replay = puzzle.replay(&moves)?;
    if replay.is_legal() {
        return json(&replay);
    }
    // Only a refusal says why a roll is illegal.
    match puzzle.is_finished_by(&moves) {
        Ok(_) => json(&replay),
        Err(refusal) if is_lenient => json(&Refused {
            replay,
            reason: refusal.cause(),
        }),
        Err(refusal) => Err(refusal.into()),
    }
}

#[wasm_bindgen]
pub fn level_scene(text: &str, moves: &str) -> Reply {
    let (_, level) = read(LevelSource::Text(text), "[]")?;
    Ok(picture::played("", &level.puzzle()?, &moves.parse()?, Format::Scene)?.to_string())
}

#[wasm_bindgen]
pub fn news(text: &str, moves: &str) -> Reply {
    let (_, level) = read(LevelSource::Text(text), "[]")?;
    json(&picture::news(&level.puzzle()?, &moves.parse()?)?)
}

#[wasm_bindgen]
pub fn winnable_rolls(text: &str, moves: &str, seconds: u32) -> Reply {
    let (_, level) = read(LevelSource::Text(text), "[]")?;
    let limits = Limits::default().timeout(Duration::from_secs(seconds.into()));
    json(&level.puzzle()?.winnable_rolls(&moves.parse()?, &limits)?)
}

/// The text of each level. `model` is that of a level that they are to be like.
#[wasm_bindgen]
pub fn generate(options: &str, model: Option<String>, watcher: Watcher) -> Reply {
    let mut request = GenerateMazeRequest::default().with(stated(options)?)?;
    if let Some(text) = model {
        request = request.like(read(LevelSource::Text(&text), "[]")?.1);
    }
    let levels = watcher.over(|| request.run())?;
    json(&levels.iter().map(Level::to_string).collect::<Vec<String>>())
}
