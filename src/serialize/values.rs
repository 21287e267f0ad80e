//! Plain values. Those that users state can be read back as well.

use super::object::{Number, object};
use crate::base::input::Value;
use crate::delivery::{self, Action, Position};
use crate::maze::Maze;
use crate::search::{Algorithm, Stats};
use crate::{Cell, Decimal, Die, Face, Heuristic, InputError, Method, Move, Pay, Route, Size};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;
use std::str::FromStr;

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = InputError>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(de::Error::custom)
}

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&format_args!("{self:#}"))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                parsed(deserializer)
            }
        }
    )*};
}

as_text!(
    Move,
    Face,
    Pay,
    crate::Match,
    Route,
    Maze,
    Algorithm,
    Heuristic,
    delivery::Heuristic,
    Action
);

impl Serialize for Method {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A number, digit for digit. One with a fraction and more than 15 digits can be written exactly
/// only by `serde_json`.
impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(whole) = self.units(0) {
            return serializer.serialize_u128(whole);
        }
        let digits = self.to_string();
        match digits.parse::<f64>() {
            Ok(float) if self.survives_as_float() => serializer.serialize_f64(float),
            _ => RawValue::from_string(digits)
                .map_err(ser::Error::custom)?
                .serialize(serializer),
        }
    }
}

/// A row and a column, which may be out of a [`Cell`]'s range.
pub(super) struct Place {
    pub(super) row: i64,
    pub(super) col: i64,
}

object!(Place, |place, object| {
    object.number("row", place.row)?;
    object.number("col", place.col)
});

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Place {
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

object!(Position, |position, object| {
    object.put("x", position.x())?;
    object.put("y", position.y())
});

object!(Stats, |stats, object| {
    object.number("visited", stats.visited())?;
    object.number("generated", stats.generated())?;
    object.number("max_fringe", stats.max_fringe())
});
