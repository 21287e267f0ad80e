//! Options, each declared once with its name, its type and its help.
//!
//! [`options!`] makes a struct from such declarations. Every door fills one in by name, and the
//! command's flags, the Python keywords and the TypeScript types are all made from what it declares.

use super::names::{choose_or_suggest, same_name};
use super::{OptionKind, OptionType, Value};
use crate::{InputError, base::error::ValuePart};

/// One option, as a door needs to know it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Declared {
    /// The flag's name, without its hyphens.
    pub name: &'static str,
    /// What stands for its value in the help. A switch has nothing.
    pub value_name: &'static str,
    /// What it means.
    pub help: &'static str,
    /// The part of the help that it belongs in.
    pub heading: Option<&'static str>,
    /// The type of its value.
    pub kind: OptionKind,
    /// Its default, if that is a value.
    pub usual: Option<String>,
}

/// Where one option keeps its value.
pub(crate) trait OptionSlot {
    fn clear(&mut self);
    fn replace_with(&mut self, value: &Value) -> Result<(), InputError>;
    fn add(&mut self, value: &Value) -> Result<(), InputError>;
}

impl<T: OptionType> OptionSlot for Option<T> {
    fn clear(&mut self) {
        *self = None;
    }

    fn replace_with(&mut self, value: &Value) -> Result<(), InputError> {
        *self = match value {
            Value::Nothing => None,
            value => Some(T::read(value)?),
        };
        Ok(())
    }

    fn add(&mut self, value: &Value) -> Result<(), InputError> {
        match self {
            Some(earlier) if *value != Value::Nothing => earlier.add(T::read(value)?),
            Some(_) => Ok(()),
            None => self.replace_with(value),
        }
    }
}

/// A struct that [`options!`] made. A field is `None` until its option is stated.
pub(crate) trait OptionSet: Default {
    /// Those that it declares itself, and not through a group.
    const OWN_NAMES: &[&str];

    fn declared() -> Vec<Declared>;

    /// The option that `name` spells, with its usual spelling.
    fn slot(&mut self, name: &str) -> Option<(&'static str, &mut dyn OptionSlot)>;

    /// Each option that is stated, as a flag would be written.
    fn stated(&self) -> Vec<(&'static str, Value)>;

    /// Takes each option that `other` states.
    fn overlay(&mut self, other: &Self);

    fn unstate(&mut self, name: &str) {
        if let Some((_, slot)) = self.slot(name.trim()) {
            slot.clear();
        }
    }

    /// States each named option, in place of what an earlier call said of it. A list that is named
    /// twice gets both values, and any other option is refused. `what` says what a name must be.
    fn state<'a>(
        &mut self,
        what: &str,
        options: impl IntoIterator<Item = (&'a str, &'a Value)>,
    ) -> Result<(), InputError> {
        let mut seen: Vec<&str> = Vec::new();
        for (written, value) in options {
            let Some((name, slot)) = self.slot(written.trim()) else {
                return Err(unknown(written, what, &names::<Self>()));
            };
            let result = match seen.iter().any(|earlier| same_name(earlier, name)) {
                true => slot.add(value),
                false => slot.replace_with(value),
            };
            result.map_err(|error| {
                let error = error.about(name).for_setting(name);
                error.within(ValuePart::Value(written.into()))
            })?;
            seen.push(name);
        }
        Ok(())
    }
}

pub(crate) fn names<T: OptionSet>() -> Vec<&'static str> {
    T::declared().iter().map(|option| option.name).collect()
}

/// The error for a name that is none of `known`.
pub(crate) fn unknown(written: &str, what: &str, known: &[&'static str]) -> InputError {
    let error = choose_or_suggest(written, what, known.iter().copied()).err();
    let error = error.unwrap_or_else(|| InputError::new(format!("{written} is not {what}")));
    error.within(ValuePart::Name(written.into()))
}

/// Declares a struct of options. Each has its help, its name, the name of its value unless it is a
/// switch, its field and its type, and perhaps the default to show. `..field: Type` takes in a group.
macro_rules! options {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $type:ident $(<$parameter:ident>)? $(under $heading:literal)? {
            $(
                $(#[doc = $help:literal])+
                $name:literal $($value_name:literal)? => $field:ident: $kind:ty $(= $usual:expr)?,
            )*
            $(..$group:ident: $group_type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        $visibility struct $type $(<$parameter>)? {
            $(pub(crate) $field: Option<$kind>,)*
            $(pub(crate) $group: $group_type,)*
        }

        impl $(<$parameter: $crate::base::input::OptionType + Default>)? $crate::base::input::OptionSet for $type $(<$parameter>)? {
            const OWN_NAMES: &[&str] = &[$($name),*];

            fn declared() -> Vec<$crate::base::input::Declared> {
                let _heading: Option<&str> = None$(.or(Some($heading)))?;
                let own = vec![$($crate::base::input::Declared {
                    name: $name,
                    value_name: concat!($($value_name)?),
                    help: concat!($($help),+).trim_ascii(),
                    heading: _heading,
                    kind: <$kind as $crate::base::input::OptionType>::kind(),
                    usual: None$(.or(Some($usual.to_string())))?,
                }),*];
                let of_groups = std::iter::empty()$(.chain(<$group_type>::declared()))*;
                // An option of its own takes the place of a group's.
                let is_new = |option: &$crate::base::input::Declared| !Self::OWN_NAMES.contains(&option.name);
                own.into_iter().chain(of_groups.filter(is_new)).collect()
            }

            fn slot(&mut self, name: &str) -> Option<(&'static str, &mut dyn $crate::base::input::options::OptionSlot)> {
                $(if $crate::base::input::names::same_name(name, $name) {
                    return Some(($name, &mut self.$field));
                })*
                None$(.or_else(|| self.$group.slot(name)))*
            }

            fn stated(&self) -> Vec<(&'static str, $crate::base::input::Value)> {
                let own = [$(self.$field.as_ref().map(|value| ($name, $crate::base::input::OptionType::spelled(value))),)* None];
                own.into_iter().flatten()$(.chain(self.$group.stated()))*.collect()
            }

            fn overlay(&mut self, other: &Self) {
                $(if other.$field.is_some() {
                    self.$field.clone_from(&other.$field);
                })*
                $(self.$group.overlay(&other.$group);)*
            }
        }
    };
}
pub(crate) use options;
