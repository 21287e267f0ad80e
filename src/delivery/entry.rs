//! Reading a config's values as the types that they must have.

use super::Decimal;
use super::limits::check_cost;
use super::literal::{Literal, PythonValue};
use crate::InputError;
use crate::base::error::quoted;
use crate::base::input::number;
use std::{fmt::Display, ops::RangeInclusive};

/// A value with its name and its file, so that an error can point at it.
#[derive(Clone, Copy)]
pub(super) struct ConfigEntry<'a> {
    pub(super) text: &'a str,
    pub(super) name: &'a str,
    pub(super) literal: &'a Literal,
}

impl<'a> ConfigEntry<'a> {
    pub(super) fn blame(self, error: InputError) -> InputError {
        error.at(self.text, self.literal.offset)
    }

    pub(super) fn must_be(self, what: &str) -> InputError {
        self.blame(InputError::new(format!(
            "{} must be {what}",
            quoted(self.name)
        )))
    }

    /// A dict's entries that have names. As in Python, a repeated key keeps its last value.
    pub(super) fn entries(self) -> Result<Vec<ConfigEntry<'a>>, InputError> {
        let PythonValue::Dict(pairs) = &self.literal.value else {
            return Err(self.must_be("a dict"));
        };
        let mut seen = rustc_hash::FxHashSet::default();
        let named = pairs
            .iter()
            .rev()
            .filter_map(|(key, literal)| match &key.value {
                PythonValue::Text(name) | PythonValue::Number(name) => Some(ConfigEntry {
                    name,
                    literal,
                    ..self
                }),
                _ => None,
            });
        let mut entries: Vec<ConfigEntry<'a>> =
            named.filter(|entry| seen.insert(entry.name)).collect();
        entries.reverse();
        Ok(entries)
    }

    /// A dict's entry, unless it is absent or `None`.
    pub(super) fn get(self, name: &str) -> Result<Option<ConfigEntry<'a>>, InputError> {
        Ok(self
            .entries()?
            .into_iter()
            .find(|entry| entry.name == name && !matches!(entry.literal.value, PythonValue::None)))
    }

    pub(super) fn read<T>(
        self,
        name: &str,
        read: impl FnOnce(ConfigEntry<'a>) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.get(name)?.map(read).transpose()
    }

    pub(super) fn need(self, name: &str) -> Result<ConfigEntry<'a>, InputError> {
        self.get(name)?.ok_or_else(|| {
            self.blame(InputError::new(format!(
                "{} has no '{name}'",
                quoted(self.name)
            )))
        })
    }

    pub(super) fn string(self) -> Result<&'a str, InputError> {
        if let PythonValue::Text(text) = &self.literal.value {
            Ok(text)
        } else {
            Err(self.must_be("a string"))
        }
    }

    pub(super) fn numeral(self) -> Result<&'a str, InputError> {
        match &self.literal.value {
            PythonValue::Number(text) => Ok(text),
            PythonValue::Bool(value) => Ok(if *value { "1" } else { "0" }),
            _ => Err(self.must_be("a number")),
        }
    }

    pub(super) fn flag(self) -> Result<bool, InputError> {
        Ok(self
            .whole(0..=1u8)
            .map_err(|_| self.must_be("True or False"))?
            == 1)
    }

    pub(super) fn whole<T: TryFrom<i128> + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T, InputError> {
        number::whole(self.numeral()?, self.name, range).map_err(|error| self.blame(error))
    }

    pub(super) fn cost(self) -> Result<Decimal, InputError> {
        self.numeral()?
            .parse()
            .and_then(check_cost)
            .map_err(|error| self.blame(error.about(self.name)))
    }

    pub(super) fn pair(self, range: RangeInclusive<usize>) -> Result<[usize; 2], InputError> {
        match &self.literal.value {
            PythonValue::List(items) if items.len() == 2 => {
                let item = |literal| ConfigEntry { literal, ..self }.whole(range.clone());
                Ok([item(&items[0])?, item(&items[1])?])
            }
            _ => Err(self.must_be("two numbers, as in [3, 4]")),
        }
    }

    pub(super) fn marker(self) -> Result<char, InputError> {
        let text = self
            .string()
            .or_else(|_| self.numeral())
            .unwrap_or_default();
        let marker = text
            .parse::<char>()
            .ok()
            .filter(|marker| !marker.is_whitespace() && !marker.is_control());
        marker.ok_or_else(|| self.must_be("one visible character"))
    }
}
