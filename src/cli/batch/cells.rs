//! Splitting a row into cells.
//!
//! A CSV crate would not do here: cells must pass through exactly as written, errors need their
//! columns, blanks can be the separator, and an unclosed quote must not swallow the rows after it.

use crate::cli::io::formulas::{guarded, in_quotes};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Any run of spaces and tabs.
    Blanks,
}

impl Separator {
    pub(super) const ALL: [Separator; 4] = [
        Separator::Comma,
        Separator::Semicolon,
        Separator::Tab,
        Separator::Blanks,
    ];

    pub(super) fn byte(self) -> u8 {
        b",;\t "[self as usize]
    }

    fn matches(self, byte: u8) -> bool {
        byte == self.byte() || (self == Separator::Blanks && byte == b'\t')
    }

    pub(super) fn split(self, row: &str) -> Cells<'_> {
        let blanks = self == Separator::Blanks;
        let mut rest = if blanks {
            row.trim_matches([' ', '\t'])
        } else {
            row
        };
        let mut cells: Vec<Field<'_>> = Vec::with_capacity(8);
        loop {
            let Some(after_quotes) = quoted_length(rest) else {
                cells.push(Field(rest));
                return Cells {
                    cells,
                    unclosed: true,
                };
            };
            let length = rest
                .bytes()
                .skip(after_quotes)
                .position(|byte| self.matches(byte))
                .map(|length| after_quotes + length);
            cells.push(Field(&rest[..length.unwrap_or(rest.len())]));
            let Some(length) = length else {
                return Cells {
                    cells,
                    unclosed: false,
                };
            };
            rest = if blanks {
                rest[length..].trim_start_matches([' ', '\t'])
            } else {
                &rest[length + 1..]
            };
        }
    }
}

/// The length of the quoted part at the front of a cell: 0 if there is none, and `None` if it never
/// closes.
fn quoted_length(text: &str) -> Option<usize> {
    let Some(mut inside) = text.trim_start_matches(' ').strip_prefix('"') else {
        return Some(0);
    };
    loop {
        inside = &inside[inside.find('"')? + 1..];
        match inside.strip_prefix('"') {
            Some(after_doubled) => inside = after_doubled,
            None => return Some(text.len() - inside.len()),
        }
    }
}

pub(super) struct Cells<'a> {
    pub(super) cells: Vec<Field<'a>>,
    /// The last cell opens a quote that the row does not close.
    pub(super) unclosed: bool,
}

impl Cells<'_> {
    pub(super) fn is_blank(&self) -> bool {
        !self.unclosed && self.cells.iter().all(|cell| cell.is_empty())
    }

    /// Writes one cell as it was read. If it `guards`, a spreadsheet will run nothing in it, and the
    /// result says whether that took a change.
    pub(super) fn write(
        &self,
        index: usize,
        separator: Separator,
        guards: bool,
        out: &mut Vec<u8>,
    ) -> bool {
        let cell = self.cells[index];
        let text = if cell.is_quoted() {
            cell.text()
        } else {
            cell.0.into()
        };
        let safe = guards
            .then(|| guarded(&text, separator.byte().into()))
            .flatten();
        let written: Cow<'_, str> = match &safe {
            Some(safe) if safe.needs_quotes || cell.0.contains('"') => in_quotes(&safe.text).into(),
            Some(_) => format!("'{}", cell.0).into(),
            None if self.unclosed && index + 1 == self.cells.len() => in_quotes(&text).into(),
            None => cell.0.into(),
        };
        out.extend_from_slice(written.as_bytes());
        safe.is_some()
    }
}

/// One cell as it was written, quotes and all.
#[derive(Clone, Copy)]
pub(super) struct Field<'a>(pub(super) &'a str);

impl<'a> Field<'a> {
    /// What it says, without its quotes and the blanks around it.
    pub(super) fn text(self) -> Cow<'a, str> {
        let bare = self.0.trim_matches(|character: char| {
            character.is_whitespace() || character == '\u{feff}' || character == '\u{1a}'
        });
        match bare
            .strip_prefix('"')
            .and_then(|inside| inside.strip_suffix('"'))
        {
            Some(inside) if inside.contains('"') => inside.replace("\"\"", "\"").into(),
            Some(inside) => inside.into(),
            None => bare.into(),
        }
    }

    /// Whether it is one closed pair of quotes, with nothing after them.
    pub(super) fn is_quoted(self) -> bool {
        quoted_length(self.0).is_some_and(|length| length > 0 && self.0[length..].trim().is_empty())
    }

    pub(super) fn is_empty(self) -> bool {
        self.text().trim().is_empty()
    }
}
