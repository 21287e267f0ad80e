//! Reading a value that is chosen by name.

use crate::InputError;
use crate::base::error::quoted;

const LONGEST_COMPARED: usize = 64;

/// Looks `text` up among `choices`, ignoring case and the difference between `-` and `_`.
pub(crate) fn choose<'a, T>(
    text: &str,
    what: &str,
    choices: impl IntoIterator<Item = (&'a str, T), IntoIter: Clone>,
) -> Result<T, InputError> {
    let choices = choices.into_iter();
    let found = choices
        .clone()
        .find(|(name, _)| same_name(name, text.trim()));
    found.map(|(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.map(|(name, _)| name).collect();
        InputError::new(format!("{} is not {what}", quoted(text)))
            .with_fix(format!("use one of {}", names.join(", ")))
    })
}

/// Like [`choose`] among names, but the error suggests the nearest.
pub(crate) fn choose_or_suggest(
    text: &str,
    what: &str,
    names: impl Iterator<Item = &'static str> + Clone,
) -> Result<&'static str, InputError> {
    choose(text, what, names.clone().map(|name| (name, name))).map_err(|error| {
        let typed: String = text
            .chars()
            .take(LONGEST_COMPARED)
            .collect::<String>()
            .to_lowercase();
        let likeness = |name: &str| strsim::jaro_winkler(&typed, name);
        let nearest = names
            .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
            .unwrap_or_default();
        let fix = format!(
            "did you mean {nearest}? Otherwise {}",
            error.fix().unwrap_or_default()
        );
        error.with_fix(fix)
    })
}

pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let plain = |byte: u8| {
        if byte == b'_' {
            b'-'
        } else {
            byte.to_ascii_lowercase()
        }
    };
    one.bytes().map(plain).eq(other.bytes().map(plain))
}

/// The words of a name in lower case, however they are joined: `From Row`, `from_row` or `fromRow`.
pub(crate) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut follows_lower_case) = (String::new(), false);
    for letter in name.chars() {
        if follows_lower_case && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        follows_lower_case = letter.is_lowercase();
    }
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Prints and parses an enum that has `ALL` and `name`, and makes it the type of an option. `$what`
/// says what one is, for errors. Any aliases follow it.
macro_rules! known_by_name {
    ($type:ident, $what:literal $(, $alias:literal => $meant:ident)*) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::InputError;

            fn from_str(text: &str) -> Result<$type, $crate::InputError> {
                let choices = $type::ALL.iter().map(|&choice| (choice.name(), choice));
                $crate::base::input::names::choose(text, $what, choices$(.chain([($alias, $type::$meant)]))*)
            }
        }

        impl $crate::base::input::OptionType for $type {
            fn kind() -> $crate::base::input::OptionKind {
                let names = $type::ALL.iter().map(|choice| choice.name()).collect();
                $crate::base::input::OptionKind::Choice { names, aliases: vec![$($alias),*] }
            }

            fn read(value: &$crate::base::input::Value) -> Result<$type, $crate::InputError> {
                value.text($what)?.parse()
            }

            fn spelled(&self) -> $crate::base::input::Value {
                self.name().into()
            }
        }
    };
}
pub(crate) use known_by_name;
