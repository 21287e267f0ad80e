//! Rules that are kept apart from a grid: a rules file, and single tiles.

use super::Level;
use super::keys::LevelKeys;
use super::toml::{cells, parse_toml, pointed, value_of_item, value_of_tile, with_plain_line_ends};
use crate::base::error::{ValuePart, quoted};
use crate::base::input::{OptionKind, OptionSet, OptionType, Value, options::options};
use crate::maze::read::GridKind;
use crate::maze::tiles::{Legend, Tile, Tiles};
use crate::maze::{LevelSettings, Maze};
use crate::search::{Budget, Limits};
use crate::{InputError, Reading, SolveError};
use std::str::FromStr;
use toml_edit::{Key, Value as Toml};

/// A game's rules and tiles, which serve any number of grids. It parses from a *rules file*, which is a level's
/// file with no grid.
///
/// ```
/// use diepath::maze::Rulebook;
///
/// let rules: Rulebook = "pay = 'roll'\ntiles = { 0 = '.', 1 = '#', A = 'S', B = 'G' }".parse()?;
/// let level = rules.read_level("A,1,B\n0,0,0", &Default::default())?.into_value();
/// assert_eq!(level.puzzle()?.solve()?.sum(), 4);
/// # Ok::<(), diepath::SolveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rulebook {
    rules: LevelSettings,
    tiles: Tiles,
}

impl Rulebook {
    /// Reads a plain grid under these rules. The text may also be a level's file, whose own keys and tiles beat them.
    ///
    /// # Errors
    /// As for [`Level::read_any`].
    pub fn read_level(&self, text: &str, limits: &Limits) -> Result<Reading<Level>, SolveError> {
        let options = LevelOptions {
            rulebook: Some(self.clone()),
            ..LevelOptions::default()
        };
        Level::read_any_on(text, &options, &Budget::new(limits))
    }

    fn from_keys(keys: &Value) -> Result<Rulebook, InputError> {
        let keys = LevelKeys::read(keys)?;
        if let Some(key) = ["grid", "game-id"]
            .into_iter()
            .find(|key| keys.get(key).is_some())
        {
            let error = InputError::new(format!(
                "a rules file cannot have a {key}, since it serves other grids"
            ));
            return Err(error
                .with_fix("take it out, or solve this file as a level")
                .within(ValuePart::Name(key.into())));
        }
        let (tiles, mut rules) = (keys.tiles()?, LevelSettings::default());
        keys.state_rules(&mut rules, |_| false)?;
        Ok(Rulebook { rules, tiles })
    }
}

impl FromStr for Rulebook {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Rulebook, InputError> {
        let text = with_plain_line_ends(text);
        let keys = value_of_item(parse_toml(&text)?.as_item());
        Rulebook::from_keys(&keys).map_err(|error| pointed(error, &text))
    }
}

impl OptionType for Rulebook {
    fn kind() -> OptionKind {
        OptionKind::Text
    }

    fn read(value: &Value) -> Result<Rulebook, InputError> {
        match value {
            Value::Text(text) => text.parse(),
            keys => Rulebook::from_keys(keys),
        }
    }

    fn spelled(&self) -> Value {
        let keys = self
            .rules
            .stated()
            .into_iter()
            .chain([("tiles", self.tiles.spelled())]);
        Value::Named(keys.map(|(key, value)| (key.into(), value)).collect())
    }
}

/// Reads `1=#` or `~={slide="onward"}`. The symbol may be `=` or a blank, and either side may be in TOML's quotes.
fn parse_tile(text: &str) -> Result<Tile, InputError> {
    let fix =
        "write a symbol, then =, then a square or a tile's keys, as in 1=# or ~={slide=\"onward\"}";
    let sign = text
        .char_indices()
        .skip(1)
        .find(|&(_, character)| character == '=');
    let (place, _) = sign
        .ok_or_else(|| InputError::new(format!("{} is not a tile", quoted(text))).with_fix(fix))?;
    let (symbol, meaning) = (&text[..place], text[place + 1..].trim());
    let symbol = match (symbol.trim(), symbol.parse::<Key>()) {
        ("", _) => symbol.chars().take(1).collect(),
        (_, Ok(key)) => key.get().to_string(),
        (bare, Err(_)) => bare.to_string(),
    };
    if !meaning.starts_with(['{', '"', '\'']) {
        return Tile::read(&symbol, &meaning.into());
    }
    let not_toml = |error: toml_edit::TomlError| {
        InputError::new(format!(
            "{} is not TOML: {}",
            quoted(meaning),
            error.message()
        ))
        .with_fix(fix)
    };
    Tile::read(
        &symbol,
        &value_of_item(&meaning.parse::<Toml>().map_err(not_toml)?.into()),
    )
}

impl OptionType for Tiles {
    fn kind() -> OptionKind {
        OptionKind::Tiles
    }

    fn read(value: &Value) -> Result<Tiles, InputError> {
        match value {
            Value::Named(_) => Tiles::from_table(value),
            Value::List(items) => items.iter().try_fold(Tiles::default(), |mut tiles, item| {
                tiles.add(Tiles::read(item)?).map(|()| tiles)
            }),
            other => Ok(Tiles(vec![parse_tile(other.text("a tile")?)?])),
        }
    }

    fn spelled(&self) -> Value {
        Value::Named(
            self.0
                .iter()
                .map(|tile| (tile.symbol.clone(), value_of_tile(tile)))
                .collect(),
        )
    }

    fn add(&mut self, more: Tiles) -> Result<(), InputError> {
        for tile in more.0 {
            if self.0.iter().any(|earlier| earlier.symbol == tile.symbol) {
                return Err(InputError::new(format!(
                    "the symbol {} is given twice",
                    quoted(&tile.symbol)
                ))
                .with_fix("keep just one"));
            }
            self.0.push(tile);
        }
        Ok(())
    }
}

options! {
    /// All that can be stated of a level from outside its own text.
    pub(crate) struct LevelOptions under "Level" {
        /// The text of a rules file, which is a level's file with no grid. A level's own keys and tiles beat it
        "rules" "TEXT" => rulebook: Rulebook,
        /// What a symbol of the grid means, as in 1=# or ~={slide="onward"}
        "tile" "SYMBOL=MEANING" => tiles: Tiles,
        ..rules: LevelSettings,
    }
}

impl LevelOptions {
    /// The legend for a grid that has these tiles of its `own`.
    pub(super) fn legend_with(&self, own: &Tiles) -> Result<Legend, InputError> {
        let shared = self.rulebook.iter().map(|rulebook| &rulebook.tiles);
        Legend::of(shared.chain([own]).chain(&self.tiles))
    }

    pub(super) fn read_grid(
        &self,
        text: &str,
        budget: &Budget,
    ) -> Result<Reading<Level>, SolveError> {
        let kind = match (&self.rulebook, &self.tiles) {
            (None, None) => GridKind::Maze,
            _ => GridKind::UnderRules,
        };
        let reading = Maze::read_as(text, kind, &self.legend_with(&Tiles::default())?, budget)?;
        Ok(self.with_rules(reading.map(Level::new)))
    }

    /// Puts the rulebook's rules under the level's own, and the other options over them.
    pub(super) fn with_rules(&self, mut reading: Reading<Level>) -> Reading<Level> {
        let level = &mut reading.value;
        if let Some(rulebook) = &self.rulebook {
            let (own, restated) = (
                std::mem::replace(&mut level.rules, rulebook.rules.clone()),
                level.restated.clone(),
            );
            level.restate(&own);
            level.restated = restated;
        }
        level.restate(&self.rules);
        let is_idle = |flag: &&String| !level.maze.legend().flags().contains(flag);
        let idle = level.level_rules.flags_on.iter().filter(is_idle);
        reading
            .warnings
            .extend(idle.map(|flag| format!("flags-on names {flag}, which no tile changes")));
        reading
    }

    /// For a level that has been read already. Its symbols are those that it prints.
    pub(crate) fn applied_to(&self, mut level: Level) -> Result<Reading<Level>, InputError> {
        let legend = self.legend_with(&Tiles(level.maze.legend().tiles().into()))?;
        if legend != *level.maze.legend() {
            let rows = cells(&level.maze);
            level.maze = Maze::from_listed_cells(&rows.items().unwrap_or_default(), &legend)?;
        }
        Ok(self.with_rules(Reading::sure(level)))
    }
}
