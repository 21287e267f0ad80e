//! A level from its keys, whether they come from a file or from a program.

use super::{Level, LevelOptions};
use crate::base::error::ValuePart;
use crate::base::input::names::same_name;
use crate::base::input::{OptionSet, Value, options};
use crate::maze::read::GridKind;
use crate::maze::tiles::{Legend, Tiles};
use crate::maze::{LevelSettings, Maze};
use crate::search::{Budget, Limits};
use crate::{InputError, Reading, SolveError};

const NOT_RULES: [&str; 3] = ["grid", "game-id", "tiles"];

/// The key of a level that `written` spells.
pub(super) fn key_named(written: &str) -> Option<&'static str> {
    Level::names()
        .chain(NOT_RULES)
        .find(|name| same_name(name, written))
}

fn inside(key: &str) -> impl Fn(InputError) -> InputError {
    move |error| error.within(ValuePart::Value(key.into()))
}

/// `lines_above` is given if the grid's lines are those of its file, so that errors and warnings can
/// have the file's own line numbers.
fn read_grid(
    grid: &Value,
    legend: &Legend,
    lines_above: Option<usize>,
    budget: &Budget,
) -> Result<Reading<Maze>, SolveError> {
    let mut text = "\n".repeat(lines_above.unwrap_or(0));
    match grid {
        Value::List(rows) if rows.iter().any(|row| !matches!(row, Value::Text(_))) => {
            let maze = Maze::from_listed_cells(rows, legend);
            return Ok(Reading::sure(maze.map_err(inside("grid"))?));
        }
        Value::List(rows) => text.extend(
            rows.iter()
                .flat_map(|row| [row.text("a row").unwrap_or_default(), "\n"]),
        ),
        other => text += other.text("a grid").map_err(inside("grid"))?,
    }
    match Maze::read_as(&text, GridKind::InLevel, legend, budget) {
        Err(SolveError::Input(error)) if lines_above.is_none() || error.line().is_none() => {
            let line = error.line();
            let subject = line.map_or("grid".into(), |line| format!("line {line} of the grid"));
            Err(error
                .about(subject)
                .in_item("grid", line.map_or(0, |line| line - 1))
                .into())
        }
        result => result,
    }
}

impl Level {
    /// A level from the keys of its file, as [`Value::Named`]. A row of the grid is its text, or a
    /// list of its cells.
    ///
    /// # Errors
    /// The keys are not those of a level, or a limit was met.
    pub fn from_keys(keys: &Value, limits: &Limits) -> Result<Reading<Level>, SolveError> {
        Level::from_keys_at(keys, None, &LevelOptions::default(), &Budget::new(limits))
    }

    pub(crate) fn from_keys_at(
        keys: &Value,
        lines_above_grid: Option<usize>,
        options: &LevelOptions,
        budget: &Budget,
    ) -> Result<Reading<Level>, SolveError> {
        let keys = LevelKeys::read(keys)?;
        let refuse =
            |cause: &str, fix: &str| inside("game-id")(InputError::new(cause).with_fix(fix));
        let mut reading = match (keys.get("grid"), keys.get("game-id"), keys.get("tiles")) {
            (Some(grid), None, _) => {
                let legend = options.legend_with(&keys.tiles()?).map_err(inside("tiles"))?;
                read_grid(grid, &legend, lines_above_grid, budget)?.map(Level::new)
            }
            (None, Some(id), None) => {
                let level = id.text("a game's ID").and_then(Level::from_game_id);
                let mut level = level.map_err(inside("game-id"))?;
                keys.state_rules(&mut level.rules, |_| false)?;
                return Ok(options.applied_to(level)?);
            }
            (None, Some(_), Some(_)) => Err(refuse("a game-id has no symbols for the tiles to explain", "write the grid out"))?,
            (Some(_), Some(_), _) => Err(refuse("the level has both a grid and a game-id", "keep just one"))?,
            (None, None, _) => Err(InputError::new("the level has no grid")
                .with_fix("add grid = \"\"\", then its rows, then \"\"\"; or use it as the rules for a grid in another file")
                .for_setting("rules"))?,
        };
        let Level { maze, rules, .. } = &mut reading.value;
        let is_laid = |symbol: &str| {
            maze.tiling
                .iter()
                .flat_map(|tiling| tiling.laid())
                .any(|tile| tile.symbol == symbol)
        };
        keys.state_rules(rules, is_laid)?;
        Ok(options.with_rules(reading))
    }
}

const KEYS_GO_ABOVE: &str =
    "a level's own keys go above [tiles], since in TOML every key after that heading belongs to it";

/// A fault in a legend at a key of the level's own is most likely a line in the wrong place.
fn with_hint_of_place(error: InputError) -> InputError {
    let is_own_key = |part: &ValuePart| matches!(part, ValuePart::Name(key) | ValuePart::Value(key) if key_named(key).is_some());
    if !error.path().iter().any(is_own_key) {
        return error;
    }
    let fix = error.fix().map_or(KEYS_GO_ABOVE.into(), |fix| {
        format!("{KEYS_GO_ABOVE}. Otherwise {fix}")
    });
    error.with_fix(fix)
}

/// Each key in its usual spelling, with its value.
pub(super) struct LevelKeys<'a>(Vec<(&'static str, &'a Value)>);

impl<'a> LevelKeys<'a> {
    pub(super) fn read(keys: &'a Value) -> Result<Self, InputError> {
        let Value::Named(written) = keys else {
            return Err(keys.is_not("the keys of a level"));
        };
        let mut known = LevelKeys(Vec::new());
        for (key, value) in written.iter().filter(|(_, value)| *value != Value::Nothing) {
            let name = key_named(key).ok_or_else(|| {
                let known: Vec<&str> = Level::names().chain(NOT_RULES).collect();
                options::unknown(key, "a key of a level", &known)
            })?;
            if known.get(name).is_some() {
                let error = InputError::new(format!("a second {name}")).with_fix("keep just one");
                return Err(error.within(ValuePart::Name(key.clone())));
            }
            known.0.push((name, value));
        }
        Ok(known)
    }

    pub(super) fn get(&self, key: &str) -> Option<&'a Value> {
        self.0
            .iter()
            .find(|entry| entry.0 == key)
            .map(|entry| entry.1)
    }

    pub(super) fn tiles(&self) -> Result<Tiles, InputError> {
        let tiles = self
            .get("tiles")
            .map_or(Ok(Tiles::default()), Tiles::from_table);
        tiles.map_err(|error| inside("tiles")(with_hint_of_place(error)))
    }

    /// `never-top = 6` under `[tiles]` reads as a symbol for a weight. It is one only if it `is_laid` in the grid.
    pub(super) fn state_rules(
        &self,
        rules: &mut LevelSettings,
        is_laid: impl Fn(&str) -> bool,
    ) -> Result<(), InputError> {
        let is_rule = |(key, value): &&(String, Value)| {
            key_named(key).is_some()
                && !is_laid(key)
                && LevelSettings::default()
                    .state("a rule", [(key.as_str(), value)])
                    .is_ok()
        };
        if let Some(Value::Named(tiles)) = self.get("tiles")
            && let Some((key, _)) = tiles.iter().find(is_rule)
        {
            let error = InputError::new(format!("{key} is a rule, but stands among the tiles"));
            return Err(inside("tiles")(
                error
                    .with_fix(KEYS_GO_ABOVE)
                    .within(ValuePart::Name(key.clone())),
            ));
        }
        let stated = self.0.iter().filter(|(name, _)| !NOT_RULES.contains(name));
        rules.state("a key of a level", stated.copied())
    }
}
