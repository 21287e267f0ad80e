//! Reading a maze file.

use super::{BLOCKED, Mark, Maze};
use crate::die::{MAX_GRID_SIDE, Offset, grid_too_large};
use crate::error::quoted;
use crate::text::{self, Line};
use crate::{Die, InputError, number};
use std::str::FromStr;

/// What stands between cells. It is the same for the whole file.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Nothing,
    Blanks,
    /// One comma or semicolon, so that an empty cell is noticed rather than skipped.
    Mark(char),
}

impl Gap {
    fn of<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Gap {
        let found = |test: &dyn Fn(char) -> bool| lines.clone().any(|line| line.text.trim().contains(test));
        match [';', ','].into_iter().find(|&mark| lines.clone().any(|line| line.text.contains(mark))) {
            Some(mark) => Gap::Mark(mark),
            None if found(&char::is_whitespace) || lines.clone().any(|line| line.text.trim() == "-1") => Gap::Blanks,
            None => Gap::Nothing,
        }
    }

    /// Calls `take` with each cell of `line`.
    fn split<'a>(self, line: &'a str, take: impl FnMut(&'a str) -> Result<(), InputError>) -> Result<(), InputError> {
        let line = line.trim();
        match self {
            Gap::Nothing => line.split_inclusive(|_| true).try_for_each(take),
            Gap::Blanks => line.split_whitespace().try_for_each(take),
            Gap::Mark(_) => {
                let cells = line.trim_end_matches(is_gap).split([',', ';']).map(str::trim);
                cells.flat_map(|cell| cell.split_whitespace().chain(cell.is_empty().then_some(cell))).try_for_each(take)
            }
        }
    }
}

fn is_gap(character: char) -> bool {
    character == ',' || character == ';' || character.is_whitespace()
}

enum Square {
    Weighted(u32),
    Start,
    Goal,
}

fn square(cell: &str) -> Result<Square, InputError> {
    let bare = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
    Ok(match bare.as_bytes() {
        b"." => Square::Weighted(1),
        b"*" | b"#" | b"X" | b"x" | b"-1" => Square::Weighted(BLOCKED),
        b"S" | b"s" => Square::Start,
        b"G" | b"g" => Square::Goal,
        [digit @ b'0'..=b'9'] => Square::Weighted((digit - b'0').into()),
        b"" => return Err(InputError::new("empty cell").with_fix("write . for an open cell")),
        [first, ..] if !first.is_ascii_digit() && number::whole(bare, "weight", -1..=-1).is_ok() => {
            Square::Weighted(BLOCKED)
        }
        _ if number::is_number(bare) => Square::Weighted(number::whole(bare, "weight", 0..=Die::MAX_LABEL)?),
        _ => {
            let run_together =
                bare.chars().count() > 1 && bare.split_inclusive(|_| true).all(|part| square(part).is_ok());
            let fix = match run_together {
                true => "some row has separators between its cells, so every row needs them",
                false => "a cell is . (open), S, G, a weight, or one of * # X -1 (blocked)",
            };
            return Err(InputError::new(format!("unknown cell {}", quoted(cell))).with_fix(fix));
        }
    })
}

/// Where a letter was seen: its row from the top, its column from the left, and its line in the file.
#[derive(Clone, Copy)]
struct Sighting {
    row: usize,
    col: usize,
    line: usize,
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Maze, InputError> {
        let is_empty = |line: &Line<'_>| line.text.chars().all(is_gap);
        let filled = text::lines(text).filter(|line| !is_empty(line));
        if let Some(line) = filled.clone().nth(MAX_GRID_SIDE) {
            return Err(line.blame(line.text, grid_too_large("rows")));
        }
        let lines: Vec<Line<'_>> = filled.collect();
        let first =
            lines.first().ok_or_else(|| InputError::new("the maze is empty").with_fix("write rows such as S..G"))?;
        let gap = Gap::of(lines.iter().copied());
        let mut weights: Vec<u32> = Vec::new();
        let (mut start, mut goal): (Option<Sighting>, Option<Sighting>) = (None, None);
        let mut cols = MAX_GRID_SIDE;
        for (row, line) in lines.iter().enumerate() {
            if line.number != first.number + row {
                let error =
                    InputError::new("a blank line splits the maze").with_fix("a file holds one maze, with no gaps");
                return Err(error.on_line(first.number + row, "", 0));
            }
            let ragged = |cause: &str| InputError::new(format!("this row {cause} the first row's {cols} cells"));
            let mut col = 0;
            gap.split(line.text, |cell| {
                let square = square(cell).map_err(|error| line.blame(cell, error))?;
                if col == cols {
                    return Err(
                        line.blame(cell, if row == 0 { grid_too_large("columns") } else { ragged("is longer than") })
                    );
                }
                let sight = |seen: &mut Option<Sighting>| match seen.replace(Sighting { row, col, line: line.number }) {
                    Some(earlier) => {
                        let error = InputError::new(format!(
                            "a second {}; the first is on line {}",
                            cell.to_uppercase(),
                            earlier.line
                        ));
                        Err(line.blame(cell, error.with_fix("keep just one")))
                    }
                    None => Ok(1),
                };
                weights.push(match square {
                    Square::Weighted(weight) => weight,
                    Square::Start => sight(&mut start)?,
                    Square::Goal => sight(&mut goal)?,
                });
                col += 1;
                Ok(())
            })?;
            if row > 0 && col < cols {
                let error = ragged(&format!("has {col} of")).with_fix("every row needs the same number of cells");
                return Err(error.on_line(line.number, line.text, line.text.trim_end().len()));
            }
            cols = col;
        }
        let mark = |seen: Option<Sighting>, letter: &str, setting: &'static str| -> Mark {
            seen.map(|Sighting { row, col, .. }| Offset::new((lines.len() - 1 - row) as i64, col as i64)).ok_or_else(
                || {
                    let fix = format!("mark a cell with {letter}, or give that cell separately");
                    first.blame(
                        first.text,
                        InputError::new(format!("the maze that begins here has no {letter}"))
                            .with_fix(fix)
                            .for_setting(setting),
                    )
                },
            )
        };
        // The text runs from the north, and the maze from the south.
        weights.reverse();
        weights.chunks_mut(cols).for_each(<[u32]>::reverse);
        Ok(Maze::new(cols, weights, mark(start, "S", "from"), mark(goal, "G", "to")))
    }
}
