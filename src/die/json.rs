//! Plain values and rules in JSON. Rules are a map from the names of [`Settings`] to their values.

use super::{Cell, Die, Face, Match, Move, Pay, Rules, Settings, Size};
use crate::base::input::{OptionSet, Value};
use crate::base::json::{ValueVisitor, as_text, object};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

as_text!(Move, Face, Pay, Match);

/// A row and a column, which may be out of a [`Cell`]'s range.
pub(crate) struct JsonCell {
    pub(crate) row: i64,
    pub(crate) col: i64,
}

object!(JsonCell, |place, object| {
    object.number("row", place.row)?;
    object.number("col", place.col)
});

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        JsonCell {
            row: self.row(),
            col: self.col(),
        }
        .serialize(serializer)
    }
}

/// A twin beats its number, which may have been rounded on the way.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        Cell::try_from(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

object!(Die, |die, object| {
    die.by_name()
        .into_iter()
        .try_for_each(|(face, label)| object.put(face.name(), label))
});

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Die, D::Error> {
        Die::try_from(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

object!(Size, |size, object| {
    object.number("rows", size.rows())?;
    object.number("cols", size.cols())
});

object!(Rules, |rules, object| {
    let stated = Settings::from(rules).stated();
    stated
        .iter()
        .try_for_each(|(name, value)| object.put(name, value))
});

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        Settings::deserialize(deserializer)?
            .rules()
            .map_err(de::Error::custom)
    }
}

/// A value may be the setting's text, a switch, a number, a list, or a map such as one from faces to
/// labels. Null states nothing.
impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Settings, D::Error> {
        let mut settings = Settings::default();
        let stated = match deserializer.deserialize_map(ValueVisitor)? {
            Value::Named(rules) => settings.state(
                "the name of a rule",
                rules.iter().map(|(name, value)| (name.as_str(), value)),
            ),
            other => Err(other.is_not("a map of rules by name")),
        };
        stated.map(|()| settings).map_err(de::Error::custom)
    }
}
