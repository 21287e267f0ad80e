//! A level's tiles, and the flags that they change.

use super::{MAX_FLAGS, MAX_TILES, Proviso, Tile};
use crate::InputError;
use crate::base::error::{ValuePart, quoted};
use crate::base::input::Value;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend {
    tiles: Vec<Tile>,
    /// Those that some tile sets, clears or toggles, in the order that they first appear.
    flags: Vec<String>,
}

impl Legend {
    /// The legend of a level that has none.
    pub(crate) const NONE: &Legend = &Legend {
        tiles: Vec::new(),
        flags: Vec::new(),
    };

    /// Reads the `tiles` of a level: each symbol with its keys.
    pub(crate) fn read(value: &Value) -> Result<Legend, InputError> {
        let Value::Named(entries) = value else {
            return Err(InputError::new("tiles is not a table")
                .with_fix("write [tiles], and under it a line for each symbol"));
        };
        let mut legend = Legend::default();
        for (symbol, keys) in entries {
            let added = legend.add(Tile::read(symbol, keys)?);
            added.map_err(|error| error.within(ValuePart::Name(symbol.clone())))?;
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
        self.tiles.push(tile);
        Ok(())
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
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
