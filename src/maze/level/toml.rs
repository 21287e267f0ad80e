//! Between TOML and stated values, and from an error back to its place in a file.

use crate::InputError;
use crate::base::error::ValuePart;
use crate::base::input::names::same_name;
use crate::base::input::{Value, text};
use crate::maze::{Maze, tiles::Tile};
use toml_edit::{Document, InlineTable, Item, TableLike, Value as Toml};

fn value_of_table(table: &dyn TableLike) -> Value {
    let items = table
        .iter()
        .map(|(key, item)| (key.into(), value_of_item(item)));
    Value::Named(items.collect())
}

pub(super) fn value_of_item(item: &Item) -> Value {
    match item {
        Item::None => Value::Nothing,
        Item::Value(value) => value_of(value),
        Item::Table(table) => value_of_table(table),
        Item::ArrayOfTables(tables) => {
            Value::List(tables.iter().map(|table| value_of_table(table)).collect())
        }
    }
}

fn value_of(value: &Toml) -> Value {
    match value {
        Toml::String(text) => text.value().into(),
        Toml::Integer(number) => Value::Whole((*number.value()).into()),
        Toml::Float(number) => Value::Real(*number.value()),
        Toml::Boolean(switch) => Value::Switch(*switch.value()),
        Toml::Datetime(time) => Value::printed(time.value()),
        Toml::Array(items) => Value::List(items.iter().map(value_of).collect()),
        Toml::InlineTable(table) => value_of_table(table),
    }
}

/// The key of `table` that is `name`, or else that is another spelling of it.
pub(super) fn key_in<'a>(table: &'a dyn TableLike, name: &'a str) -> Option<&'a str> {
    let respelled = || {
        table
            .iter()
            .map(|(key, _)| key)
            .find(|key| same_name(key, name))
    };
    table.contains_key(name).then_some(name).or_else(respelled)
}

/// Where the file has the part that `path` leads to, or else the last part on the way that it has.
fn offset_of(path: &[ValuePart], item: &Item) -> Option<usize> {
    let (step, rest) = path.split_first()?;
    let (key, inner) = match step {
        ValuePart::Item(place) => (None, item.get(place)?),
        ValuePart::Name(name) | ValuePart::Value(name) => {
            let table = item.as_table_like()?;
            let (key, inner) = table.get_key_value(key_in(table, name)?)?;
            (key.span(), inner)
        }
    };
    let own = inner
        .span()
        .filter(|_| !matches!(step, ValuePart::Name(_)))
        .or(key);
    offset_of(rest, inner).or(own.map(|span| span.start))
}

/// Makes `error` point at the part of the file `text` that it lies in.
pub(super) fn pointed(error: InputError, text: &str) -> InputError {
    let offset = |document: Document<&str>| offset_of(error.path(), document.as_item());
    match Document::parse(text).ok().and_then(offset) {
        Some(offset) => error.at(text, offset),
        None => error,
    }
}

pub(super) fn parse_toml(text: &str) -> Result<Document<&str>, InputError> {
    Document::parse(text).map_err(|error| {
        InputError::new(format!("this is not TOML: {}", error.message()))
            .with_fix("write each rule as name = \"text\", and the grid between triple quotes")
            .at(text, error.span().map_or(0, |span| span.start))
    })
}

/// TOML knows no line that ends in a lone CR.
pub(super) fn with_plain_line_ends(text: &str) -> String {
    text::unmarked(text)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// A stated value as a file writes it: text, a switch, a list of texts, or a table of those.
pub(super) fn toml_of(value: &Value) -> Toml {
    match value {
        Value::Switch(switch) => (*switch).into(),
        Value::List(items) => items.iter().map(toml_of).collect(),
        Value::Named(items) => {
            let items = items.iter().map(|(key, item)| (key, toml_of(item)));
            items.collect::<InlineTable>().into()
        }
        &Value::Whole(number) => {
            i64::try_from(number).map_or_else(|_| number.to_string().into(), Toml::from)
        }
        other => other.text("text").unwrap_or_default().into(),
    }
}

/// A list of one item is written as that item, but for a rule that seldom has just one.
pub(super) fn shortest(name: &str, value: Value) -> Value {
    match value {
        Value::List(mut items)
            if items.len() == 1 && !["wall", "stop", "flags-on"].contains(&name) =>
        {
            items.remove(0)
        }
        Value::Text(digits) if name == "par" => {
            digits.parse().map_or(Value::Text(digits), Value::Whole)
        }
        other => other,
    }
}

/// A tile that is only another name for a square is written as that square.
pub(super) fn value_of_tile(tile: &Tile) -> Value {
    let keys = tile.stated();
    if keys.iter().all(|(key, _)| *key == "is") {
        return Value::printed(tile.square);
    }
    Value::Named(
        keys.into_iter()
            .map(|(key, value)| (key.into(), shortest(key, value)))
            .collect(),
    )
}

/// The grid as a list of rows, each a list of its cells.
pub(super) fn cells(maze: &Maze) -> Value {
    let cell = |symbol: String| match symbol.parse::<u32>() {
        Ok(number) if number.to_string() == symbol => Value::Whole(number.into()),
        _ => Value::Text(symbol),
    };
    Value::List(
        maze.symbol_rows()
            .map(|row| Value::List(row.map(cell).collect()))
            .collect(),
    )
}
