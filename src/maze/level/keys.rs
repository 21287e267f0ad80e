//! The keys that a level or a rules file can have.

use super::Level;
use crate::InputError;
use crate::base::error::ValuePart;
use crate::base::input::names::same_name;
use crate::base::input::{OptionSet, Value, options};
use crate::maze::LevelSettings;
use crate::maze::tiles::Tiles;

const NOT_RULES: [&str; 3] = ["grid", "game-id", "tiles"];

/// The key of a level that `written` spells.
pub(super) fn key_named(written: &str) -> Option<&'static str> {
    Level::names()
        .chain(NOT_RULES)
        .find(|name| same_name(name, written))
}

pub(super) fn inside(key: &str) -> impl Fn(InputError) -> InputError {
    move |error| error.within(ValuePart::Value(key.into()))
}

const KEYS_GO_ABOVE: &str =
    "a level's own keys go above [tiles], since in TOML every key after that heading belongs to it";

/// A fault in a legend at a key of the level's own is most likely a line in the wrong place.
fn with_hint_of_place(error: InputError) -> InputError {
    let is_own_key = |part: &ValuePart| matches!(part, ValuePart::Name(key) | ValuePart::Value(key) if key_named(key).is_some());
    if !error.path().iter().any(is_own_key) {
        return error;
    }
    let fix = error.fix().map_or(KEYS_GO_ABOVE.into(), |fix| {
        format!("{KEYS_GO_ABOVE}. Otherwise {fix}")
    });
    error.with_fix(fix)
}

/// Each key in its usual spelling, with its value.
pub(super) struct LevelKeys<'a>(Vec<(&'static str, &'a Value)>);

impl<'a> LevelKeys<'a> {
    pub(super) fn read(keys: &'a Value) -> Result<Self, InputError> {
        let Value::Named(written) = keys else {
            return Err(keys.is_not("the keys of a level"));
        };
        let mut known = LevelKeys(Vec::new());
        for (key, value) in written.iter().filter(|(_, value)| *value != Value::Nothing) {
            let name = key_named(key).ok_or_else(|| {
                let known: Vec<&str> = Level::names().chain(NOT_RULES).collect();
                options::unknown(key, "a key of a level", &known)
            })?;
            if known.get(name).is_some() {
                let error = InputError::new(format!("a second {name}")).with_fix("keep just one");
                return Err(error.within(ValuePart::Name(key.clone())));
            }
            known.0.push((name, value));
        }
        Ok(known)
    }

    pub(super) fn get(&self, key: &str) -> Option<&'a Value> {
        self.0
            .iter()
            .find(|entry| entry.0 == key)
            .map(|entry| entry.1)
    }

    pub(super) fn tiles(&self) -> Result<Tiles, InputError> {
        let tiles = self
            .get("tiles")
            .map_or(Ok(Tiles::default()), Tiles::from_table);
        tiles.map_err(|error| inside("tiles")(with_hint_of_place(error)))
    }

    /// `never-top = 6` under `[tiles]` reads as a symbol for a weight. It is one only if it `is_laid` in the grid.
    pub(super) fn state_rules(
        &self,
        rules: &mut LevelSettings,
        is_laid: impl Fn(&str) -> bool,
    ) -> Result<(), InputError> {
        let is_rule = |(key, value): &&(String, Value)| {
            key_named(key).is_some()
                && !is_laid(key)
                && LevelSettings::default()
                    .state("a rule", [(key.as_str(), value)])
                    .is_ok()
        };
        if let Some(Value::Named(tiles)) = self.get("tiles")
            && let Some((key, _)) = tiles.iter().find(is_rule)
        {
            let error = InputError::new(format!("{key} is a rule, but stands among the tiles"));
            return Err(inside("tiles")(
                error
                    .with_fix(KEYS_GO_ABOVE)
                    .within(ValuePart::Name(key.clone())),
            ));
        }
        let stated = self.0.iter().filter(|(name, _)| !NOT_RULES.contains(name));
        rules.state("a key of a level", stated.copied())
    }
}
