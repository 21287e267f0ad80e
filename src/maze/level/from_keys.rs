//! A level from its keys, whether they come from a file or from a program.

use super::keys::{LevelKeys, inside};
use super::{Level, LevelOptions};
use crate::base::input::Value;
use crate::maze::Maze;
use crate::maze::read::GridKind;
use crate::maze::tiles::Legend;
use crate::search::{Budget, Limits};
use crate::{InputError, Reading, SolveError};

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
