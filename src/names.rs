//! Reading a value that is chosen by name.

use crate::InputError;
use crate::error::quoted;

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

fn same_name(one: &str, other: &str) -> bool {
    let plain = |byte: u8| {
        if byte == b'_' {
            b'-'
        } else {
            byte.to_ascii_lowercase()
        }
    };
    one.bytes().map(plain).eq(other.bytes().map(plain))
}
