//! The types that an option can have. The plain ones are here, and the rest are beside their types.

use super::{Value, names::choose};
use crate::{Decimal, InputError, base::error::ValuePart};
use std::{num::NonZeroU64, ops::RangeInclusive, time::Duration};

/// The type of an option, for a door to declare in its own language. Any may also be given as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// True or false.
    Switch,
    /// A whole number that is not negative.
    Count,
    /// Any number.
    Real,
    /// A number whose every digit counts.
    Decimal,
    /// Text alone.
    Text,
    /// Text in the language of claims.
    Expression,
    /// One of some names.
    Choice {
        /// The usual names.
        names: Vec<&'static str>,
        /// Other names for the same things.
        aliases: Vec<&'static str>,
    },
    /// A row and a column.
    Cell,
    /// A number of rows and of columns.
    Size,
    /// A city's x and y.
    Position,
    /// The first and the last of some whole numbers.
    Span,
    /// The least and the greatest of some numbers.
    Interval,
    /// Six labels, or labels by face.
    Die,
    /// The same, where a label may be a name or a range.
    Dice,
    /// Labels by face.
    Faces,
    /// Any number of labels.
    Labels,
    /// Two cells.
    Wall,
    /// Tests of the die and of flags.
    Condition,
    /// Symbols, each with what it means. Its flag may be repeated.
    Tiles,
    /// One item or many. Its flag may be repeated.
    List(Box<OptionKind>),
}

pub(crate) trait OptionType: Clone {
    fn kind() -> OptionKind;

    fn read(value: &Value) -> Result<Self, InputError>;

    /// As a flag would be written, which is how a file stores it.
    fn spelled(&self) -> Value;

    /// Takes in a second statement of the option.
    fn add(&mut self, _more: Self) -> Result<(), InputError> {
        Err(InputError::new("it is given twice").with_fix("keep just one"))
    }

    /// In a list of these, the items of one text.
    fn items_in(text: &str) -> Vec<&str> {
        text.split(',').collect()
    }
}

/// For items that have commas of their own. No text at all is an empty list.
pub(crate) fn one_item_or_none(text: &str) -> Vec<&str> {
    Vec::from_iter((!text.is_empty()).then_some(text))
}

impl<T: OptionType> OptionType for Vec<T> {
    fn kind() -> OptionKind {
        OptionKind::List(T::kind().into())
    }

    fn read(value: &Value) -> Result<Vec<T>, InputError> {
        let read_one = |value: &Value| match value {
            Value::Text(text) => (T::items_in(text).into_iter())
                .map(|item| T::read(&item.into()))
                .collect(),
            other => Ok(vec![T::read(other)?]),
        };
        let is_one_cell = T::kind() == OptionKind::Cell && value.lists_numbers();
        let Some(items) = value.items().filter(|_| !is_one_cell) else {
            return read_one(value);
        };
        let mut list = Vec::with_capacity(items.len());
        for (place, item) in items.iter().enumerate() {
            list.extend(read_one(item).map_err(|error| error.within(ValuePart::Item(place)))?);
        }
        Ok(list)
    }

    fn spelled(&self) -> Value {
        Value::List(self.iter().map(T::spelled).collect())
    }

    fn add(&mut self, more: Vec<T>) -> Result<(), InputError> {
        self.extend(more);
        Ok(())
    }
}

impl OptionType for bool {
    fn kind() -> OptionKind {
        OptionKind::Switch
    }

    fn read(value: &Value) -> Result<bool, InputError> {
        let names = ["true", "false", "yes", "no", "on", "off", "1", "0"];
        let choices = names.into_iter().zip([true, false].into_iter().cycle());
        match *value {
            Value::Switch(switch) => Ok(switch),
            Value::Whole(bit @ (0 | 1)) => Ok(bit == 1),
            _ => choose(value.text("true or false")?, "a switch's value", choices),
        }
    }

    fn spelled(&self) -> Value {
        Value::Switch(*self)
    }
}

/// Makes option types of types that print as they are written. Each has its kind and its reader.
macro_rules! option_types {
    ($($($type:ty),+ => $kind:ident, $read:expr $(, $items_in:expr)?;)*) => {$(
        $crate::base::input::option_types!(@each [$($type),+] $kind, $read, [$($items_in)?]);
    )*};
    (@each [$($type:ty),+] $kind:ident, $read:expr, $items_in:tt) => {$(
        impl $crate::base::input::OptionType for $type {
            fn kind() -> $crate::base::input::OptionKind {
                $crate::base::input::OptionKind::$kind
            }

            fn read(value: &$crate::base::input::Value) -> Result<Self, $crate::InputError> {
                let read: fn(&$crate::base::input::Value) -> Result<Self, $crate::InputError> = $read;
                read(value)
            }

            fn spelled(&self) -> $crate::base::input::Value {
                $crate::base::input::Value::printed(self)
            }

            $crate::base::input::option_types!(@items $items_in);
        }
    )+};
    (@items [$($items_in:expr)?]) => {$(
        fn items_in(text: &str) -> Vec<&str> {
            let items_in: fn(&str) -> Vec<&str> = $items_in;
            items_in(text)
        }
    )?};
}
pub(crate) use option_types;

option_types! {
    u32, u64, usize => Count, |value| value.whole("count", 0..=Self::MAX);
    u128 => Count, |value| value.whole("score", 0..=Self::MAX);
    NonZeroU64 => Count, |value| {
        let modulus = value.whole("modulus", 1..=u64::MAX)?;
        Ok(NonZeroU64::new(modulus).unwrap_or(NonZeroU64::MIN))
    };
    // A float stands for the shortest decimal that gives it, which is what its writer typed.
    Decimal => Decimal, |value| match value {
        Value::Real(real) => real.to_string().parse(),
        other => other.word("a number")?.parse(),
    };
    String => Text, |value| match value {
        Value::Real(real) => Ok(format!("{real:?}")),
        other => Ok(other.word("text")?.into()),
    };
    Share => Real, Share::read;
}

/// A part of the whole, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share(pub(crate) f64);

impl Share {
    fn read(value: &Value) -> Result<Share, InputError> {
        let share = match value {
            Value::Text(text) if text.ends_with('%') => Value::from(&text[..text.len() - 1])
                .real()
                .map(|percent| percent / 100.0),
            other => other.real(),
        };
        let error = || {
            value
                .is_not("a share from 0 to 1")
                .with_fix("write 0.2 or 20%")
        };
        (share.filter(|share| (0.0..=1.0).contains(share)).map(Share)).ok_or_else(error)
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

impl OptionType for Duration {
    fn kind() -> OptionKind {
        OptionKind::Real
    }

    fn read(value: &Value) -> Result<Duration, InputError> {
        let seconds = match value {
            Value::Text(text) => Value::from(text.trim().trim_end_matches('s')).real(),
            other => other.real(),
        };
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.ok_or_else(|| {
            let error = value.is_not("a number of seconds");
            error.with_fix("write a number such as 10 or 0.5")
        })
    }

    fn spelled(&self) -> Value {
        Value::Real(self.as_secs_f64())
    }
}

/// The two ends of a range, both included.
pub(crate) fn ends_of(value: &Value) -> Result<[Value; 2], InputError> {
    let ends = match value {
        Value::Text(text) => (text.split_once("..=").or(text.split_once("..")))
            .map(|(low, high)| [low.into(), high.into()]),
        Value::List(items) => items.clone().try_into().ok(),
        &Value::Range {
            start,
            end,
            step: 1,
        } => Some([start.into(), i128::from(end) - 1].map(Value::Whole)),
        Value::Range { .. } => return Err(InputError::new("a range must have a step of 1")),
        _ => None,
    };
    ends.ok_or_else(|| {
        value
            .is_not("a range")
            .with_fix("write both ends, as in 1..4")
    })
}

impl OptionType for RangeInclusive<f64> {
    fn kind() -> OptionKind {
        OptionKind::Interval
    }

    fn read(value: &Value) -> Result<Self, InputError> {
        let [low, high] = ends_of(value)?.map(|end| end.real().ok_or(end.is_not("a number")));
        Ok(low?..=high?)
    }

    fn spelled(&self) -> Value {
        Value::Text(format!("{}..{}", self.start(), self.end()))
    }
}
