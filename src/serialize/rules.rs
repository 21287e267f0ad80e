//! Rules as a map from the names of [`Settings`] to their text, with `true` for a switch.

use super::object::object;
use crate::{Rules, Settings};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

object!(Rules, |rules, object| {
    rules
        .settings()
        .into_iter()
        .try_for_each(|(name, text)| match text.parse::<bool>() {
            Ok(switch) => object.put(name, switch),
            Err(_) => object.put(name, text),
        })
});

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        Settings::deserialize(deserializer)?
            .rules()
            .map_err(de::Error::custom)
    }
}

/// A value may be the setting's text, a switch, a whole number, a list of those, or a map from
/// faces to labels. Null states nothing.
impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Settings, D::Error> {
        deserializer.deserialize_map(SettingsVisitor)
    }
}

struct SettingsVisitor;

impl<'de> Visitor<'de> for SettingsVisitor {
    type Value = Settings;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a map of rules by name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Settings, A::Error> {
        let mut settings = Settings::default();
        while let Some(key) = map.next_key::<String>()? {
            let name = Settings::known_name(&key).map_err(de::Error::custom)?;
            if let Some(SettingText(text)) = map.next_value()? {
                settings.set(name, &text).map_err(de::Error::custom)?;
            }
        }
        Ok(settings)
    }
}

/// Any value, spelled as [`Settings::set`] takes it.
pub(super) struct SettingText(pub(super) String);

impl<'de> Deserialize<'de> for SettingText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SettingText, D::Error> {
        deserializer.deserialize_any(TextVisitor).map(SettingText)
    }
}

struct TextVisitor;

macro_rules! visit_as_text {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<String, E> {
            Ok(value.to_string())
        }
    )*};
}

impl<'de> Visitor<'de> for TextVisitor {
    type Value = String;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a rule's text, a switch, a number or a list")
    }

    visit_as_text!(visit_str: &str, visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<String, A::Error> {
        let mut items: Vec<String> = Vec::new();
        while let Some(SettingText(item)) = list.next_element()? {
            items.push(item);
        }
        Ok(items.join(","))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<String, A::Error> {
        let mut items: Vec<String> = Vec::new();
        while let Some((key, SettingText(value))) = map.next_entry::<String, _>()? {
            // With its `arbitrary_precision` feature, which any crate may turn on, serde_json hands
            // numbers over so.
            items.push(if key.starts_with("$serde_json::") {
                value
            } else {
                format!("{key}={value}")
            });
        }
        Ok(items.join(","))
    }
}
