//! Keeping a user's text from running as a formula in a spreadsheet.

use crate::base::input::spreadsheet;
use std::borrow::Cow;

/// With their full-width forms, which East Asian spreadsheets run too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A spreadsheet may split a file at any of these, whichever the file uses.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether `text` is a signed amount such as `-5%`, `-1,234.50` or `-$3`, which can only be itself.
fn is_amount(text: &str) -> bool {
    let Some(unsigned) = text.strip_prefix(['+', '-']) else {
        return false;
    };
    let digits = unsigned
        .trim_matches(|character: char| character.is_whitespace() || "%$€£¥".contains(character));
    spreadsheet::is_number(digits) && !digits.starts_with(['+', '-'])
}

fn is_formula(text: &str) -> bool {
    let visible = text
        .trim_start_matches(|character: char| character == '"' || character.is_whitespace())
        .trim_end();
    visible.starts_with(FORMULA_STARTS) && visible != "-" && !is_amount(visible)
}

/// How to write a cell so that nothing in it runs.
pub(in crate::cli) struct Guarded {
    pub(in crate::cli) text: String,
    pub(in crate::cli) needs_quotes: bool,
}

/// `None` if `text` is harmless as a cell between `separator`s.
///
/// A formula gets an apostrophe in front. One that follows another separator is put in quotes with
/// the rest of its cell, and gets the apostrophe too where a spreadsheet that ignores those quotes
/// would find it whole.
pub(in crate::cli) fn guarded(text: &str, separator: char) -> Option<Guarded> {
    let is_other = |character: char| character != separator && SEPARATORS.contains(&character);
    let starts_formula = is_formula(text);
    let runs = |part: &str| {
        part.starts_with(FORMULA_STARTS) && is_formula(part.trim_end_matches(is_other))
    };
    let needs_quotes = text.split_inclusive(is_other).skip(1).any(runs);
    if !starts_formula && !needs_quotes {
        return None;
    }
    let mut safe = String::new();
    for (index, part) in text.split_inclusive(is_other).enumerate() {
        let needs_apostrophe = if index == 0 {
            starts_formula
        } else {
            runs(part) && part.ends_with(is_other)
        };
        safe.extend(needs_apostrophe.then_some('\''));
        safe += part;
    }
    Some(Guarded {
        text: safe,
        needs_quotes,
    })
}

pub(in crate::cli) fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// `text` as one cell of a comma-separated file.
pub(in crate::cli) fn csv_cell(text: &str) -> Cow<'_, str> {
    let safe: Cow<'_, str> = guarded(text, ',').map_or(text.into(), |guarded| guarded.text.into());
    if safe.contains(SEPARATORS) || safe.contains(['"', '\n', '\r']) {
        in_quotes(&safe).into()
    } else {
        safe
    }
}
