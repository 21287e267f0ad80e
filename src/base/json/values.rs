//! Plain values, written and read.

use super::JsonNumber;
use crate::base::input::Value;
use crate::{Decimal, InputError};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer, ser};
use serde_json::value::RawValue;
use std::{fmt, str::FromStr};

pub(crate) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = InputError>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(de::Error::custom)
}

/// Writes each type as the text that it prints as, and reads it by parsing that.
macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&format_args!("{self:#}"))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::base::json::parsed(deserializer)
            }
        }
    )*};
}

pub(crate) use as_text;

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

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Nothing => serializer.serialize_none(),
            Value::Switch(switch) => switch.serialize(serializer),
            Value::Whole(number) => number.serialize(serializer),
            Value::Real(number) => number.serialize(serializer),
            Value::Text(text) => text.serialize(serializer),
            Value::List(_) | Value::Range { .. } => self.items().serialize(serializer),
            Value::Named(items) => {
                serializer.collect_map(items.iter().map(|(name, item)| (name, item)))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

pub(crate) struct ValueVisitor;

macro_rules! visit {
    ($($method:ident: $type:ty => $variant:ident),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<Value, E> {
            Ok(Value::$variant(value.into()))
        }
    )*};
}

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("text, a switch, a number, a list or a map")
    }

    visit!(visit_str: &str => Text, visit_bool: bool => Switch, visit_f64: f64 => Real);
    visit!(visit_i64: i64 => Whole, visit_u64: u64 => Whole, visit_i128: i128 => Whole);

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        Value::deserialize(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| map.next_entry().transpose());
        let items: Vec<(String, Value)> = items.collect::<Result<_, _>>()?;
        // With its `arbitrary_precision` feature, which any crate may turn on, serde_json hands
        // numbers over so.
        match &items[..] {
            [(key, Value::Text(digits))] if key.starts_with("$serde_json::") => digits
                .parse()
                .map(Value::Whole)
                .or_else(|_| digits.parse().map(Value::Real))
                .map_err(de::Error::custom),
            _ => Ok(Value::Named(items)),
        }
    }
}
