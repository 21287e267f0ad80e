//! What separates the cells of a row, in a maze or in a batch file.
//!
//! A file's separator is the first of [`Separator::ALL`] under which its rows make sense to its reader.
//!
//! A CSV crate would not do here: cells must pass through exactly as written, errors need their
//! columns, blanks can be the separator, and an unclosed quote must not swallow the rows after it.

const BLANKS: [char; 2] = [' ', '\t'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Any run of spaces and tabs.
    Blanks,
}

impl Separator {
    pub(crate) const ALL: [Separator; 4] = [
        Separator::Comma,
        Separator::Semicolon,
        Separator::Tab,
        Separator::Blanks,
    ];

    pub(crate) fn byte(self) -> u8 {
        b",;\t "[self as usize]
    }

    pub(crate) fn mark(self) -> char {
        self.byte().into()
    }

    /// Each cell as it is written, quotes and all. A quote that is never closed takes the rest of the row.
    pub(crate) fn split(self, row: &str) -> impl Iterator<Item = &str> {
        let is_blanks = self == Separator::Blanks;
        let ends_cell = move |byte: u8| byte == self.byte() || is_blanks && byte == b'\t';
        let mut rest = Some(if is_blanks {
            row.trim_matches(BLANKS)
        } else {
            row
        });
        std::iter::from_fn(move || {
            let text = rest?;
            let quoted = quoted_length(text).unwrap_or(text.len());
            let end = text
                .bytes()
                .skip(quoted)
                .position(ends_cell)
                .map(|length| quoted + length);
            rest = end.map(|end| match is_blanks {
                true => text[end..].trim_start_matches(BLANKS),
                false => &text[end + 1..],
            });
            Some(&text[..end.unwrap_or(text.len())])
        })
    }
}

/// The length of the quoted part at the front of a cell: 0 if there is none, and `None` if it never
/// closes.
pub(crate) fn quoted_length(text: &str) -> Option<usize> {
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

/// Whether it can stand between the cells of a grid.
pub(crate) fn is_separator(character: char) -> bool {
    character == ',' || character == ';' || character.is_whitespace()
}
