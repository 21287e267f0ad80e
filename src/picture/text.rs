//! Maps drawn in characters, with a route on them.

use crate::die::Offset;
use crate::{InputError, Move};
use std::{borrow::Cow, fmt, iter::repeat_n, ops::Range};

/// The most rows or columns of a map that is drawn in text.
const MAX_SIDE: usize = 1_000;

/// Lines of text, in which the route's marks can be set apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextPicture {
    text: String,
    marks: Vec<Range<usize>>,
}

impl TextPicture {
    /// The text, with each of the route's marks replaced by what `style` makes of it.
    pub fn styled(&self, style: impl Fn(&str) -> String) -> String {
        let (mut styled, mut done) = (String::new(), 0);
        for mark in &self.marks {
            styled += &self.text[done..mark.start];
            styled += &style(&self.text[mark.clone()]);
            done = mark.end;
        }
        styled + &self.text[done..]
    }

    /// Adds `ink` with so many blanks before it, and enough after it to make up the `width`.
    fn push(&mut self, ink: Ink, width: usize, before: impl FnOnce(usize) -> usize) {
        let (Ink::Plain(text) | Ink::Route(text)) = &ink;
        let spare = width.saturating_sub(text.chars().count());
        let before = before(spare);
        self.text.extend(repeat_n(' ', before));
        if matches!(ink, Ink::Route(_)) {
            self.marks
                .push(self.text.len()..self.text.len() + text.len());
        }
        self.text += text;
        self.text.extend(repeat_n(' ', spare - before));
    }

    /// Ends the line with `text`, and drops any blanks there.
    pub(super) fn end_line(&mut self, text: &str) {
        self.text += text;
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }
}

/// What is drawn in one place.
pub(super) enum Ink {
    Plain(Cow<'static, str>),
    Route(Cow<'static, str>),
}

impl Ink {
    pub(super) const BLANK: Ink = Ink::Plain(Cow::Borrowed(" "));
}

/// How a map's cells are set out.
pub(super) enum Spacing<'a> {
    /// Side by side, with a blank between them if they are more than a character wide.
    Packed,
    /// With room between them for a wall or the route. `between` says what is north or east of a
    /// cell, and `margin` stands on each side of what is east.
    Apart {
        margin: &'static str,
        between: &'a dyn Fn(Offset, Move) -> Ink,
    },
}

/// A map whose size has been checked. Cells are measured from its south-west corner.
pub(super) struct TextMap<'a> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Of the widest cell.
    pub(super) width: usize,
    pub(super) spacing: Spacing<'a>,
}

impl TextMap<'_> {
    pub(super) fn draw(&self, cell: impl Fn(Offset) -> Ink) -> TextPicture {
        let (mut picture, width, centred) =
            (TextPicture::default(), self.width, |spare: usize| spare / 2);
        for north in (0..self.rows as i64).rev() {
            let row = (0..self.cols as i64).map(|east| Offset::new(north, east));
            let Spacing::Apart { margin, between } = self.spacing else {
                let with_gap = width + usize::from(width > 1);
                row.for_each(|at| {
                    picture.push(cell(at), with_gap, |spare| spare - (with_gap - width))
                });
                picture.end_line("");
                continue;
            };
            if north + 1 < self.rows as i64 {
                for at in row.clone() {
                    picture.push(between(at, Move::Up), width, centred);
                    picture.text.extend([margin, " ", margin]);
                }
                picture.end_line("");
            }
            for at in row {
                picture.push(cell(at), width, centred);
                picture.push(between(at, Move::Right), 1 + 2 * margin.len(), centred);
            }
            picture.end_line("");
        }
        picture
    }
}

impl fmt::Display for TextPicture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

pub(super) fn check_size(what: &str, rows: usize, cols: usize) -> Result<(), InputError> {
    if rows.max(cols) > MAX_SIDE {
        return Err(InputError::new(format!(
            "a {what} with a side above {MAX_SIDE} is not drawn"
        )));
    }
    Ok(())
}
