//! Where bytes become text.

use crate::{InputError, base::error::quoted};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use std::{borrow::Cow, str::FromStr};

/// The encoding of a file that has no byte order mark. The default is UTF-8, and any other parses
/// from [its label](https://encoding.spec.whatwg.org/#names-and-labels), such as `windows-1250`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Encoding {
        Encoding(UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = InputError;

    fn from_str(label: &str) -> Result<Encoding, InputError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding);
        // In the one other, ISO-2022-JP, a comma's byte may be half of a character.
        let usable = known.filter(|known| known.0.is_ascii_compatible() || known.is_utf16());
        usable.ok_or_else(|| {
            InputError::new(format!(
                "{} is not an encoding that diepath reads",
                quoted(label)
            ))
            .with_fix("use a label such as utf-8, utf-16le, windows-1252 or shift_jis")
        })
    }
}

impl Encoding {
    pub(crate) fn is_utf16(self) -> bool {
        [UTF_16LE, UTF_16BE].contains(&self.0)
    }

    /// The text of a whole file, without its byte order mark.
    pub(crate) fn decode(self, mut bytes: Vec<u8>) -> Result<String, InputError> {
        let (text, used, is_malformed) = self.0.decode(&bytes);
        if is_malformed || text.contains('\0') {
            let first = text.find(['\0', char::REPLACEMENT_CHARACTER]);
            return Err(Encoding(used).does_not_fit().at(&text, first.unwrap_or(0)));
        }
        match text {
            Cow::Owned(text) => Ok(text),
            // A maze may have hundreds of megabytes, so they are not copied.
            Cow::Borrowed(text) => {
                bytes.drain(..bytes.len() - text.len());
                String::from_utf8(bytes).map_err(|_| self.does_not_fit())
            }
        }
    }

    /// The error for bytes that are not text in this encoding.
    pub(crate) fn does_not_fit(self) -> InputError {
        InputError::new(format!("this is not text in {}", self.0.name()))
            .with_fix("name the file's encoding, or save it as plain text in UTF-8; a workbook or other binary file cannot be read")
            .for_setting("encoding")
    }
}
