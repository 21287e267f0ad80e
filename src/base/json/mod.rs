//! What the `serde` feature is built on. Each module's `json.rs` gives its results the keys that the
//! command's `--json` prints.
//!
//! JavaScript rounds a number past 2^53, so such a number is followed by its digits as text, under
//! its own key with `_text` added. Sums and bounds have that twin always.

mod values;

pub(crate) use values::{ValueVisitor, as_text, parsed};

use crate::Decimal;
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt::Display;

/// A number that a reader with only floats may round.
pub(crate) trait JsonNumber: Serialize + Display + Copy {
    fn survives_as_float(self) -> bool;
}

const MAX_SAFE_INTEGER: u128 = (1 << f64::MANTISSA_DIGITS) - 1;

macro_rules! whole_numbers {
    ($($whole:ty),*) => {$(
        impl JsonNumber for $whole {
            fn survives_as_float(self) -> bool {
                self.abs_diff(0) as u128 <= MAX_SAFE_INTEGER
            }
        }
    )*};
}

whole_numbers!(u64, u128, i64, i128);

impl JsonNumber for f64 {
    fn survives_as_float(self) -> bool {
        true
    }
}

impl JsonNumber for Decimal {
    fn survives_as_float(self) -> bool {
        match self.units(0) {
            Some(whole) => whole.survives_as_float(),
            None => self
                .units(self.places())
                .is_some_and(|digits| digits < 10u128.pow(f64::DIGITS)),
        }
    }
}

/// Serializes as the text that it prints as.
pub(crate) struct AsText<T>(pub(crate) T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serializes as a list, which is never held in memory.
pub(crate) struct List<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}

/// An object that is being written.
pub(crate) struct Object<M>(M);

impl<M: SerializeMap> Object<M> {
    pub(crate) fn put(&mut self, key: &str, value: impl Serialize) -> Result<(), M::Error> {
        self.0.serialize_entry(key, &value)
    }

    pub(crate) fn text(&mut self, key: &str, value: impl Display) -> Result<(), M::Error> {
        self.put(key, AsText(value))
    }

    pub(crate) fn unless_empty(
        &mut self,
        key: &str,
        items: &[impl Serialize],
    ) -> Result<(), M::Error> {
        if items.is_empty() {
            Ok(())
        } else {
            self.put(key, items)
        }
    }

    pub(crate) fn nulls(&mut self, keys: &[&str]) -> Result<(), M::Error> {
        keys.iter().try_for_each(|key| self.put(key, None::<bool>))
    }

    /// A number or null, always with its twin.
    pub(crate) fn twinned(
        &mut self,
        key: &str,
        number: Option<impl JsonNumber>,
    ) -> Result<(), M::Error> {
        self.put(key, number)?;
        self.0
            .serialize_entry(&AsText(format_args!("{key}_text")), &number.map(AsText))
    }

    /// A number or null, with its twin if it needs one.
    pub(crate) fn optional(
        &mut self,
        key: &str,
        number: Option<impl JsonNumber>,
    ) -> Result<(), M::Error> {
        if number.is_none_or(JsonNumber::survives_as_float) {
            self.put(key, number)
        } else {
            self.twinned(key, number)
        }
    }

    pub(crate) fn number(&mut self, key: &str, number: impl JsonNumber) -> Result<(), M::Error> {
        self.optional(key, Some(number))
    }
}

/// A value that is some keys of an object. One such value can write another's keys among its own.
pub(crate) trait Keys {
    fn write_keys<M: SerializeMap>(&self, object: &mut Object<M>) -> Result<(), M::Error>;

    fn serialize_keys<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = Object(serializer.serialize_map(None)?);
        self.write_keys(&mut object)?;
        object.0.end()
    }
}

/// Implements [`Keys`], and `Serialize` as an object with those keys.
macro_rules! object {
    ($type:ty, |$value:ident, $object:ident| $body:block) => {
        impl $crate::base::json::Keys for $type {
            fn write_keys<M: serde::ser::SerializeMap>(
                &self,
                $object: &mut $crate::base::json::Object<M>,
            ) -> Result<(), M::Error> {
                let $value = self;
                $body
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::base::json::Keys::serialize_keys(self, serializer)
            }
        }
    };
}

pub(crate) use object;
