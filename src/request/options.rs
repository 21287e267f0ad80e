//! Options by name: how a request's typed fields are read from text.

use crate::claim::{Claim, Estimate};
use crate::compare::Entrant;
use crate::delivery::{self, Position};
use crate::die::parse_switch;
use crate::formula::{Language, Shift};
use crate::input::{
    names::{choose_or_suggest, settings},
    number,
};
use crate::search::Limits;
use crate::{Cell, Decimal, Heuristic, InputError, Route, Settings, Size};
use std::{num::NonZeroU64, ops::RangeInclusive, time::Duration};

/// A field of a request, and the names of the options that set it.
pub(crate) type Named<'a> = (Vec<&'static str>, &'a mut dyn Settable);

pub(crate) trait Configurable: Sized {
    fn fields(&mut self) -> Vec<Named<'_>>;

    /// Refuses options that do not go together.
    fn check(&self) -> Result<(), InputError>;

    fn names(&mut self) -> Vec<&'static str> {
        self.fields()
            .into_iter()
            .flat_map(|(names, _)| names)
            .collect()
    }

    fn field(&mut self, name: &str) -> Option<&mut dyn Settable> {
        Some(
            self.fields()
                .into_iter()
                .find(|(names, _)| names.contains(&name))?
                .1,
        )
    }

    fn stating(
        mut self,
        options: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, InputError> {
        for (name, text) in options {
            let name =
                choose_or_suggest(name.as_ref(), "an option here", self.names().into_iter())?;
            let read = self
                .field(name)
                .map_or(Ok(()), |field| field.read(name, text.as_ref()));
            read.map_err(|error| match error.setting() {
                Some(_) => error,
                None => error.about(name).for_setting(name),
            })?;
        }
        self.check().map(|()| self)
    }
}

/// Lists a request's options, each with its field, and gives the request its `with`.
macro_rules! options {
    ($type:ty, |$request:ident| { $($names:expr => $field:expr,)* } $(, $check:expr)?) => {
        impl $crate::request::options::Configurable for $type {
            fn fields(&mut self) -> Vec<$crate::request::options::Named<'_>> {
                let $request = self;
                vec![$(($names.iter().copied().collect(), &mut $field)),*]
            }

            fn check(&self) -> Result<(), $crate::InputError> {
                $(let $request = self; $check?;)?
                Ok(())
            }
        }

        impl $type {
            /// States options, each as a name and its text. A switch takes `true` or `false`.
            ///
            /// # Errors
            /// No option has that name, its text does not suit it, or the options do not go
            /// together.
            pub fn with(self, options: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Result<Self, $crate::InputError> {
                $crate::request::options::Configurable::stating(self, options)
            }
        }
    };
}
pub(super) use options;

pub(crate) trait Settable {
    fn read(&mut self, name: &'static str, text: &str) -> Result<(), InputError>;

    /// Whether each of several texts is an item of its own, so that they cannot be joined by commas.
    #[cfg(feature = "cli")]
    fn takes_items_apart(&self, _name: &str) -> bool {
        false
    }

    /// The option's present value, unless it has none worth showing as a default.
    #[cfg(feature = "cli")]
    fn shown(&self, _name: &str) -> Option<String> {
        None
    }
}

/// A value that one option's text states whole.
pub(crate) trait OptionValue: Sized {
    fn parse(text: &str) -> Result<Self, InputError>;
}

macro_rules! values {
    ($($($type:ty),+ => $parse:expr;)*) => {$($(
        impl OptionValue for $type {
            fn parse(text: &str) -> Result<Self, InputError> {
                $parse(text)
            }
        }
    )+)*};
}

values! {
    Cell, Decimal, Entrant, Estimate, Heuristic, delivery::Heuristic, Language, Position, Route, Shift, Size => str::parse;
    u32, u64, usize => |text| number::whole(text, "count", 0..=Self::MAX);
    NonZeroU64 => |text| number::whole(text, "modulus", 1..=u64::MAX).map(|modulus| NonZeroU64::new(modulus).unwrap_or(NonZeroU64::MIN));
    bool => parse_switch;
    f64 => share;
    RangeInclusive<f64> => range;
    Duration => seconds;
}

fn share(text: &str) -> Result<f64, InputError> {
    let (number, whole) = text
        .strip_suffix('%')
        .map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number
        .trim()
        .parse::<f64>()
        .ok()
        .map(|number| number / whole);
    share
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or_else(|| {
            InputError::new("this is not a share from 0 to 1").with_fix("write 0.2 or 20%")
        })
}

fn range(text: &str) -> Result<RangeInclusive<f64>, InputError> {
    let ends = text.split_once("..");
    ends.and_then(|(low, high)| Some(low.trim().parse().ok()?..=high.trim().parse().ok()?))
        .ok_or_else(|| {
            InputError::new("this is not a range").with_fix("write both of its ends, as in 5..100")
        })
}

fn seconds(text: &str) -> Result<Duration, InputError> {
    let seconds = text.trim().trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| {
            InputError::new("this is not a number of seconds")
                .with_fix("write a number such as 10 or 0.5")
        })
}

impl<T: OptionValue + ToString> Settable for T {
    fn read(&mut self, _: &str, text: &str) -> Result<(), InputError> {
        T::parse(text).map(|value| *self = value)
    }

    #[cfg(feature = "cli")]
    fn shown(&self, _: &str) -> Option<String> {
        Some(self.to_string())
    }
}

impl<T: OptionValue> Settable for Option<T> {
    fn read(&mut self, _: &str, text: &str) -> Result<(), InputError> {
        T::parse(text).map(|value| *self = Some(value))
    }
}

/// An option with a default, which knows whether it was stated.
#[derive(Clone, Debug)]
pub(super) struct Usual<T> {
    pub(super) value: T,
    pub(super) is_stated: bool,
}

impl<T> Usual<T> {
    pub(super) fn new(value: T) -> Usual<T> {
        Usual {
            value,
            is_stated: false,
        }
    }
}

impl<T: Settable> Settable for Usual<T> {
    fn read(&mut self, name: &'static str, text: &str) -> Result<(), InputError> {
        self.is_stated = true;
        self.value.read(name, text)
    }

    #[cfg(feature = "cli")]
    fn shown(&self, name: &str) -> Option<String> {
        self.value.shown(name)
    }
}

/// A list is joined by commas.
impl<T: OptionValue> Settable for Vec<T> {
    fn read(&mut self, _: &str, text: &str) -> Result<(), InputError> {
        text.split(',')
            .try_for_each(|item| T::parse(item).map(|value| self.push(value)))
    }
}

impl Settable for Vec<Claim> {
    fn read(&mut self, _: &str, text: &str) -> Result<(), InputError> {
        text.parse().map(|claim| self.push(claim))
    }

    #[cfg(feature = "cli")]
    fn takes_items_apart(&self, _: &str) -> bool {
        true
    }
}

impl Settable for Settings {
    fn read(&mut self, name: &str, text: &str) -> Result<(), InputError> {
        self.set(name, text)
    }
}

settings! {
    enum LimitOption {
        MaxStates = "max-states",
        Timeout = "timeout",
        MaxMemory = "max-memory",
    }
}

pub(super) const LIMITS: &[&str] = LimitOption::NAMES;
const MIB: usize = 1 << 20;

impl Settable for Limits {
    fn read(&mut self, name: &'static str, text: &str) -> Result<(), InputError> {
        match LimitOption::named(name)? {
            LimitOption::MaxStates => self.states.read(name, text),
            LimitOption::Timeout => self.time.read(name, text),
            LimitOption::MaxMemory => <u32 as OptionValue>::parse(text).map(|mebibytes| {
                // No more than this can be allocated at once.
                self.bytes = (mebibytes as usize)
                    .saturating_mul(MIB)
                    .min(isize::MAX as usize);
            }),
        }
    }

    #[cfg(feature = "cli")]
    fn shown(&self, name: &str) -> Option<String> {
        (name == "max-memory").then(|| (self.bytes / MIB).to_string())
    }
}

options!(Limits, |limits| {
    LIMITS => *limits,
});
