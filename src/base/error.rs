//! The error for bad input of any kind.

use std::{error::Error, fmt};

/// Input that is malformed, impossible or past a limit. It names the cause and, where known, the
/// place and the fix.
///
/// ```
/// let error = "S.\n.?".parse::<diepath::maze::Maze>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: String,
    fix: Option<String>,
    setting: Option<&'static str>,
    file: Option<String>,
    place: Option<SourcePlace>,
    /// The way into a nested value to the fault, the outermost part first.
    path: Vec<ValuePart>,
}

/// One step into a nested value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ValuePart {
    /// The name of an item.
    Name(String),
    /// The item that has this name.
    Value(String),
    /// The item at this place in a list.
    Item(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SourcePlace {
    line: usize,
    column: usize,
    /// The text around the fault, and how many of its characters come before the fault.
    excerpt: String,
    indent: usize,
}

/// How many characters of a long line to show on each side of a fault.
const CONTEXT: usize = 48;

impl InputError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        InputError(Box::new(Details {
            cause: cause.into(),
            fix: None,
            setting: None,
            file: None,
            place: None,
            path: Vec::new(),
        }))
    }

    pub(crate) fn with_fix(mut self, fix: impl Into<String>) -> Self {
        self.0.fix = Some(fix.into());
        self
    }

    /// Names the setting that is wrong, or that would mend the fault.
    pub(crate) fn for_setting(mut self, name: &'static str) -> Self {
        self.0.setting = Some(name);
        self
    }

    pub(crate) fn for_no_setting(mut self) -> Self {
        self.0.setting = None;
        self
    }

    /// Says that the fault lies inside `part`, so that a file's reader can find its line.
    pub(crate) fn within(mut self, part: ValuePart) -> Self {
        self.0.path.insert(0, part);
        self
    }

    /// Says that the fault lies in one item of a rule.
    pub(crate) fn in_item(self, rule: &str, item: usize) -> Self {
        self.within(ValuePart::Item(item))
            .within(ValuePart::Value(rule.into()))
    }

    pub(crate) fn path(&self) -> &[ValuePart] {
        &self.0.path
    }

    /// Puts what was being read in front of the cause.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.cause = format!("{subject}: {}", self.0.cause);
        self
    }

    /// Names the file that was being read, unless the error has one already.
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// Points at byte `offset` of `text`, which is line number `line`.
    pub(crate) fn on_line(mut self, line: usize, text: &str, offset: usize) -> Self {
        let before = text
            .char_indices()
            .take_while(|(start, _)| *start < offset)
            .count();
        let skipped = before.saturating_sub(CONTEXT);
        let shown = text.chars().skip(skipped).take(before - skipped + CONTEXT);
        let excerpt = shown
            .map(|character| {
                if character.is_control() {
                    ' '
                } else {
                    character
                }
            })
            .collect();
        self.0.place = Some(SourcePlace {
            line,
            column: before + 1,
            excerpt,
            indent: before - skipped,
        });
        self
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The likely fix, where there is one.
    pub fn fix(&self) -> Option<&str> {
        self.0.fix.as_deref()
    }

    /// The setting that is wrong or that would mend the fault, such as `die` or `from`, where there
    /// is one. A program can use it to point at its own flag, keyword or field.
    pub fn setting(&self) -> Option<&'static str> {
        self.0.setting
    }

    /// The line of the fault, counted from 1, when the input was a file's text.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details {
            cause,
            fix,
            file,
            place,
            ..
        } = &*self.0;
        if let Some(file) = file {
            write!(out, "{file}{}", if place.is_some() { ", " } else { ": " })?;
        }
        if let Some(SourcePlace { line, column, .. }) = place {
            write!(out, "line {line}, column {column}: ")?;
        }
        out.write_str(cause)?;
        if let Some(SourcePlace {
            excerpt, indent, ..
        }) = place.as_ref().filter(|place| !place.excerpt.is_empty())
        {
            write!(out, "\n  | {}\n  | {:indent$}^", excerpt.trim_end(), "")?;
        }
        fix.as_ref()
            .map_or(Ok(()), |fix| write!(out, "\n  help: {fix}"))
    }
}

impl Error for InputError {}

/// A user's text in quotes for a message: cut short, with invisible characters spelled out.
pub(crate) fn quoted(text: &str) -> String {
    let mut shown = String::from("'");
    for character in text.chars().take(CONTEXT) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
        + if text.chars().nth(CONTEXT).is_some() {
            "...'"
        } else {
            "'"
        }
}
