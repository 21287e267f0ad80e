//! The cells of a batch row, each as it was written.

use crate::base::input::separator::{Separator, quoted_length};
use crate::cli::io::formulas::{guarded, in_quotes};
use std::borrow::Cow;

pub(super) struct Cells<'a> {
    pub(super) cells: Vec<Field<'a>>,
    /// The last cell opens a quote that the row does not close.
    pub(super) unclosed: bool,
}

impl<'a> Cells<'a> {
    pub(super) fn of(row: &'a str, separator: Separator) -> Cells<'a> {
        let mut cells: Vec<Field<'_>> = Vec::with_capacity(8);
        cells.extend(separator.split(row).map(Field));
        Cells {
            unclosed: cells
                .last()
                .is_some_and(|last| quoted_length(last.0).is_none()),
            cells,
        }
    }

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
