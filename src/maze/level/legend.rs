//! The `[tiles]` table of a level file.

use super::file::{Value, in_file_order, in_quotes, spelled, written_list};
use crate::InputError;
use crate::input::names::choose_or_suggest;
use crate::maze::tiles::{Legend, Proviso, Tile, TileValue};
use std::fmt;
use toml::de::DeValue;

/// Errors point into `file`.
pub(super) fn read(file: &str, table: &Value<'_>) -> Result<Legend, InputError> {
    let DeValue::Table(entries) = table.get_ref() else {
        let error = InputError::new("tiles is not a table")
            .with_fix("write [tiles], and under it a line for each symbol");
        return Err(error.at(file, table.span().start));
    };
    let (mut legend, mut provisos) = (Legend::default(), Vec::new());
    for (symbol, value) in in_file_order(entries) {
        let at_symbol = |error: InputError| error.at(file, symbol.span().start);
        let mut tile = Tile::new(symbol.get_ref()).map_err(at_symbol)?;
        for (key, item) in items(file, value)? {
            let tested = tile.provisos().count();
            let at_item = |error: InputError| error.about(key).at(file, item.span().start);
            tile.state(key, &spelled(item)).map_err(at_item)?;
            if tile.provisos().count() > tested {
                provisos.push(item);
            }
        }
        legend.add(tile).map_err(at_symbol)?;
    }
    for item in provisos {
        let checked = spelled(item)
            .parse()
            .and_then(|proviso: Proviso| legend.check_flags(&proviso));
        checked.map_err(|error| error.at(file, item.span().start))?;
    }
    Ok(legend)
}

/// Each key of a tile with its value, or with each item of its list in turn.
fn items<'a, 't>(
    file: &str,
    tile: &'a Value<'t>,
) -> Result<Vec<(&'static str, &'a Value<'t>)>, InputError> {
    let DeValue::Table(keys) = tile.get_ref() else {
        return Ok(vec![("is", tile)]);
    };
    let mut items: Vec<(&'static str, &Value<'_>)> = Vec::new();
    for (key, value) in in_file_order(keys) {
        let name = choose_or_suggest(key.get_ref(), "a key of a tile", Tile::KEYS.iter().copied());
        let name = name.map_err(|error| error.at(file, key.span().start))?;
        match value.get_ref() {
            DeValue::Array(list) if list.is_empty() && matches!(name, "needs" | "when") => {
                let error = InputError::new(format!(
                    "{name}: an empty list of conditions can never hold"
                ));
                return Err(error
                    .with_fix("leave the key out")
                    .at(file, value.span().start));
            }
            DeValue::Array(list) if Tile::takes_list(name) => {
                items.extend(list.iter().map(|item| (name, item)))
            }
            _ => items.push((name, value)),
        }
    }
    Ok(items)
}

pub(super) fn write(legend: &Legend, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(out, "\n[tiles]")?;
    for tile in legend.tiles() {
        let written = |(key, value): (&str, TileValue)| match value {
            TileValue::On => format!("{key} = true"),
            TileValue::Texts(texts) if texts.len() == 1 => {
                format!("{key} = {}", in_quotes(&texts[0]))
            }
            TileValue::Texts(texts) => format!("{key} = {}", written_list(&texts)),
        };
        let keys = match tile.stated() {
            keys if keys.iter().all(|&(key, _)| key == "is") => in_quotes(&tile.square.to_string()),
            keys => format!(
                "{{ {} }}",
                keys.into_iter()
                    .map(written)
                    .collect::<Vec<String>>()
                    .join(", ")
            ),
        };
        writeln!(out, "{} = {keys}", in_quotes(&tile.symbol))?;
    }
    Ok(())
}
