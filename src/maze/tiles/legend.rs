//! A level's tiles, and the flags that they change.

use super::{MAX_FLAGS, MAX_TILES, Proviso, Tile};
use crate::InputError;
use crate::base::error::{ValuePart, quoted};
use crate::base::input::{Value, separator::is_separator};
use rustc_hash::FxHashMap;

/// Some tiles as they are stated, each with a symbol of its own. They need not be a whole legend.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiles(pub(crate) Vec<Tile>);

impl Tiles {
    /// Reads the `tiles` of a level: each symbol with its keys.
    pub(crate) fn from_table(value: &Value) -> Result<Tiles, InputError> {
        let Value::Named(entries) = value else {
            return Err(InputError::new("tiles is not a table")
                .with_fix("write [tiles], and under it a line for each symbol"));
        };
        let tiles = entries
            .iter()
            .map(|(symbol, keys)| Tile::read(symbol, keys));
        tiles.collect::<Result<_, _>>().map(Tiles)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend {
    tiles: Vec<Tile>,
    /// Those that some tile sets, clears or toggles, in the order that they first appear.
    flags: Vec<String>,
    /// Those in its symbols that could otherwise separate cells.
    separators: Vec<char>,
}

impl Legend {
    /// The legend of a level that has none.
    pub(crate) const NONE: &Legend = &Legend {
        tiles: Vec::new(),
        flags: Vec::new(),
        separators: Vec::new(),
    };

    /// Of tiles with one symbol, the last counts.
    pub(crate) fn of<'a>(
        layers: impl IntoIterator<Item = &'a Tiles>,
    ) -> Result<Legend, InputError> {
        let tiles: Vec<&Tile> = layers.into_iter().flat_map(|layer| &layer.0).collect();
        let last_places: FxHashMap<&str, usize> = (tiles.iter().enumerate())
            .map(|(place, tile)| (tile.symbol.as_str(), place))
            .collect();
        let mut legend = Legend::default();
        for (place, &tile) in tiles.iter().enumerate() {
            if last_places[tile.symbol.as_str()] == place {
                let added = legend.add(tile.clone());
                added.map_err(|error| error.within(ValuePart::Name(tile.symbol.clone())))?;
            }
        }
        for tile in &legend.tiles {
            for (key, condition) in tile.conditions() {
                for (item, proviso) in condition.iter().enumerate() {
                    let in_tile = |error: InputError| {
                        error
                            .in_item(key, item)
                            .within(ValuePart::Value(tile.symbol.clone()))
                    };
                    legend.check_flags(proviso).map_err(in_tile)?;
                }
            }
        }
        Ok(legend)
    }

    fn add(&mut self, tile: Tile) -> Result<(), InputError> {
        if self.tiles.len() == MAX_TILES {
            return Err(InputError::new(format!(
                "this is past the limit of {MAX_TILES} tiles"
            )));
        }
        for flag in tile.changed_flags() {
            if self.flags.contains(flag) {
                continue;
            }
            if self.flags.len() == MAX_FLAGS {
                return Err(InputError::new(format!(
                    "the flag {flag} is past the limit of {MAX_FLAGS} flags"
                )));
            }
            self.flags.push(flag.clone());
        }
        for character in tile
            .symbol
            .chars()
            .filter(|&character| is_separator(character))
        {
            self.separators
                .extend((!self.uses(character)).then_some(character));
        }
        self.tiles.push(tile);
        Ok(())
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Whether some symbol has this separator in it.
    pub(crate) fn uses(&self, separator: char) -> bool {
        self.separators.contains(&separator)
    }

    pub(crate) fn has_blank(&self) -> bool {
        self.separators
            .iter()
            .any(|character| character.is_whitespace())
    }

    pub(crate) fn flags(&self) -> &[String] {
        &self.flags
    }

    /// A flag that is tested but can never change is taken for a misspelling.
    pub(crate) fn check_flags(&self, proviso: &Proviso) -> Result<(), InputError> {
        let Some(flag) = proviso
            .flags()
            .find(|&flag| !self.flags.iter().any(|known| known == flag))
        else {
            return Ok(());
        };
        let cause = format!(
            "the flag {} is tested, but no tile sets, clears or toggles it",
            quoted(flag)
        );
        Err(InputError::new(cause).with_fix(match &self.flags[..] {
            [] => "give some tile a set, clear or toggle for it".into(),
            flags => format!("check its spelling; the tiles change {}", flags.join(", ")),
        }))
    }
}
