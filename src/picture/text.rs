//! Maps drawn in characters, with a route on them.

use crate::delivery::{Delivery, Plan};
use crate::die::Offset;
use crate::maze::{Puzzle, Square};
use crate::{Answer, InputError};
use rustc_hash::FxHashMap;
use std::{fmt, ops::Range};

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

    pub(super) fn push(&mut self, text: &str) {
        self.text += text;
    }

    pub(super) fn push_mark(&mut self, mark: &str) {
        self.marks
            .push(self.text.len()..self.text.len() + mark.len());
        self.text += mark;
    }

    fn push_square(&mut self, weight: Option<u32>, width: usize) {
        // Formatting a million cells would take as long as solving them.
        match (weight, width) {
            (None, 1) => self.text.push('#'),
            (Some(1), 1) => self.text.push('.'),
            (Some(digit), 1) => self.text.extend(char::from_digit(digit, 10)),
            _ => self.text += &format!("{:>width$}", weight.map_or(Square::Blocked, Square::Open)),
        }
    }

    pub(super) fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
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

/// The maze with an arrow where the die leaves each cell, and `+` where it passes more than once.
/// A level with rules of its own is drawn as by [`level_text`](super::level_text), with the arrows
/// between its cells.
///
/// # Errors
/// The route does not fit this puzzle, or a side is above 1,000.
pub fn maze_text(puzzle: &Puzzle<'_>, answer: &Answer) -> Result<TextPicture, InputError> {
    let maze = puzzle.maze;
    check_size("maze", maze.rows(), maze.cols())?;
    puzzle.is_finished_by(answer.route())?;
    if !puzzle.is_plain() {
        return super::level_text::draw(puzzle, answer.route());
    }
    let mut marks: FxHashMap<Offset, char> = FxHashMap::default();
    for (at, roll) in puzzle.rolls(answer.route()) {
        let arrow = ['^', 'v', '<', '>'][roll as usize];
        marks
            .entry(at)
            .and_modify(|mark| *mark = '+')
            .or_insert(arrow);
    }
    marks.extend([(puzzle.goals[0], 'G'), (puzzle.start, 'S')]);
    let heaviest = maze.region().cells().filter_map(|at| maze.weight(at)).max();
    let width = heaviest.unwrap_or(1).to_string().len();
    let mut picture = TextPicture::default();
    for north in (0..maze.rows() as i64).rev() {
        for at in (0..maze.cols() as i64).map(|east| Offset::new(north, east)) {
            match marks.get(&at) {
                Some(mark) => picture.push_mark(&format!("{mark:>width$}")),
                None => picture.push_square(maze.weight(at), width),
            }
            picture.text.extend((width > 1).then_some(' '));
        }
        picture.end_line();
    }
    Ok(picture)
}

/// The map's markers, spaced out, with a line between tiles that the courier drives between.
///
/// # Errors
/// The plan does not fit this delivery, or a side is above 1,000.
pub fn delivery_text(delivery: &Delivery<'_>, plan: &Plan) -> Result<TextPicture, InputError> {
    let city = delivery.city;
    check_size("city", city.rows(), city.cols())?;
    let mut canvas = vec![vec![' '; 2 * city.cols() - 1]; 2 * city.rows() - 1];
    for (at, tile) in city.tiles() {
        canvas[2 * at.y()][2 * at.x()] = tile.marker;
    }
    let mut last = delivery.start();
    for at in delivery.trace(plan.actions())?.steps().map(|step| step.at) {
        if at != last {
            canvas[at.y() + last.y()][at.x() + last.x()] =
                if at.y() == last.y() { '-' } else { '|' };
        }
        last = at;
    }
    let mut picture = TextPicture::default();
    for (y, line) in canvas.iter().enumerate() {
        for (x, &character) in line.iter().enumerate() {
            let is_between_tiles = (x + y) % 2 == 1;
            if is_between_tiles && character != ' ' {
                picture.push_mark(&character.to_string());
            } else {
                picture.text.push(character);
            }
        }
        picture.end_line();
    }
    Ok(picture)
}
