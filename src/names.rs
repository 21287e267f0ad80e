//! Reading a value that is chosen by name.

use crate::InputError;
use crate::error::quoted;

/// Looks `text` up among `choices`, ignoring case and the difference between `-` and `_`.
pub(crate) fn choose<T: Copy>(text: &str, what: &str, choices: &[(&str, T)]) -> Result<T, InputError> {
    let wanted = normalized(text);
    let found = choices.iter().find(|(name, _)| normalized(name) == wanted);
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        InputError::new(format!("{} is not {what}", quoted(text))).with_fix(format!("use one of {}", names.join(", ")))
    })
}

fn normalized(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace('_', "-")
}
