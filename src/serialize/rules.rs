//! Rules as a map from the names of [`Settings`] to their values.

use super::object::object;
use crate::base::input::{Options, Value};
use crate::{Rules, Settings};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer};
use std::fmt;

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

struct ValueVisitor;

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
