//! Reading a maze file.

use super::squares::Builder;
use super::{Maze, Source, Square};
use crate::die::{MAX_GRID_SIDE, grid_too_large};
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
        let found =
            |test: &dyn Fn(char) -> bool| lines.clone().any(|line| line.text.trim().contains(test));
        match [';', ',']
            .into_iter()
            .find(|&mark| lines.clone().any(|line| line.text.contains(mark)))
        {
            Some(mark) => Gap::Mark(mark),
            None if found(&char::is_whitespace)
                || lines.clone().any(|line| line.text.trim() == "-1") =>
            {
                Gap::Blanks
            }
            None => Gap::Nothing,
        }
    }

    /// Calls `take` with each cell of `line`.
    fn split<'a>(
        self,
        line: &'a str,
        take: impl FnMut(&'a str) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let line = line.trim();
        match self {
            Gap::Nothing => line.split_inclusive(|_| true).try_for_each(take),
            Gap::Blanks => line.split_whitespace().try_for_each(take),
            Gap::Mark(_) => {
                let cells = line
                    .trim_end_matches(is_gap)
                    .split([',', ';'])
                    .map(str::trim);
                cells
                    .flat_map(|cell| {
                        cell.split_whitespace()
                            .chain(cell.is_empty().then_some(cell))
                    })
                    .try_for_each(take)
            }
        }
    }
}

fn is_gap(character: char) -> bool {
    character == ',' || character == ';' || character.is_whitespace()
}

fn square(cell: &str) -> Result<Square, InputError> {
    let bare = cell
        .strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'))
        .unwrap_or(cell);
    Ok(match bare.as_bytes() {
        b"." => Square::Open(1),
        b"*" | b"#" | b"X" | b"x" | b"-1" => Square::Blocked,
        b"S" | b"s" => Square::Start,
        b"G" | b"g" => Square::Goal,
        [digit @ b'0'..=b'9'] => Square::Open((digit - b'0').into()),
        b"" => return Err(InputError::new("empty cell").with_fix("write . for an open cell")),
        [first, ..]
            if !first.is_ascii_digit() && number::whole(bare, "weight", -1..=-1).is_ok() =>
        {
            Square::Blocked
        }
        _ if number::is_number(bare) => {
            Square::Open(number::whole(bare, "weight", 0..=Die::MAX_LABEL)?)
        }
        _ => {
            let run_together = bare.chars().count() > 1
                && bare
                    .split_inclusive(|_| true)
                    .all(|part| square(part).is_ok());
            let fix = match run_together {
                true => "some row has separators between its cells, so every row needs them",
                false => "a cell is . (open), S, G, a weight, or one of * # X -1 (blocked)",
            };
            return Err(InputError::new(format!("unknown cell {}", quoted(cell))).with_fix(fix));
        }
    })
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
        let gap = Gap::of(lines.iter().copied());
        let mut builder = Builder::default();
        for (row, line) in lines.iter().enumerate() {
            if line.number != lines[0].number + row {
                let error = InputError::new("a blank line splits the maze")
                    .with_fix("a file holds one maze, with no gaps");
                return Err(error.on_line(lines[0].number + row, "", 0));
            }
            gap.split(line.text, |cell| {
                square(cell)
                    .and_then(|square| builder.push(square))
                    .map_err(|error| line.blame(cell, error))
            })?;
            builder.end_row().map_err(|error| {
                error.on_line(line.number, line.text, line.text.trim_end().len())
            })?;
        }
        let source = lines.first().map(|line| Source {
            first_line_number: line.number,
            first_line: line.text.into(),
        });
        Ok(Maze {
            source,
            ..builder.finish()?
        })
    }
}
