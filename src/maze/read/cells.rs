//! What one cell of a maze file says.

use super::layout::GridLayout;
use crate::base::error::quoted;
use crate::base::input::text::Line;
use crate::base::input::{number, separator::is_separator, spreadsheet};
use crate::maze::Square;
use crate::{Die, InputError};

/// Reads cells in order, and remembers the first of each kind that is open to doubt.
pub(super) struct CellReader<'a> {
    layout: GridLayout,
    has_legend: bool,
    previous: &'a str,
    has_dots: bool,
    first_empty_line: Option<usize>,
    doubt: Option<String>,
}

impl<'a> CellReader<'a> {
    pub(super) fn new(layout: GridLayout, has_legend: bool) -> Self {
        CellReader {
            layout,
            has_legend,
            previous: "",
            has_dots: false,
            first_empty_line: None,
            doubt: None,
        }
    }

    #[inline]
    pub(super) fn read(&mut self, line: Line<'a>, cell: &'a str) -> Result<Square, InputError> {
        self.has_dots |= cell == ".";
        let square = Square::from_symbol(cell).map_or_else(|| self.read_longer(line, cell), Ok);
        self.previous = cell;
        square
    }

    fn read_longer(&mut self, line: Line<'a>, cell: &'a str) -> Result<Square, InputError> {
        let bare = cell
            .strip_prefix('"')
            .and_then(|cell| cell.strip_suffix('"'))
            .unwrap_or(cell)
            .trim();
        if bare.is_empty() {
            self.first_empty_line.get_or_insert(line.number);
            return Ok(Square::Open(1));
        }
        if let Some(square) = Square::from_symbol(bare) {
            return Ok(square);
        }
        if let Ok(weight @ ..=Die::MAX_LABEL) = bare.parse() {
            let follows_number = self.previous.len() < 3
                && self.previous.parse::<u8>().is_ok_and(|number| number > 0);
            if bare.len() == 3 && bare.starts_with('0') && follows_number {
                let previous = self.previous;
                self.doubt(line, || {
                    format!("'{previous}' and '{bare}' are read as two cells, not as one number")
                });
            }
            return Ok(Square::numbered(weight));
        }
        if !spreadsheet::is_number(bare) {
            return Err(unknown(cell, bare, self.has_legend));
        }
        if number::whole(&bare.replacen(',', ".", 1), "weight", -1..=-1).is_ok() {
            return Ok(Square::Blocked);
        }
        let separator = match self.layout {
            GridLayout::Marked(mark, _) => mark.mark(),
            // It may be a semicolon, which is the most doubtful.
            GridLayout::Mixed => ';',
            _ => ' ',
        };
        let (weight, doubt) = spreadsheet::whole(bare, separator, "weight", 0..=Die::MAX_LABEL)?;
        if let Some(doubt) = doubt {
            self.doubt(line, || doubt.describe(bare));
        }
        Ok(Square::numbered(weight))
    }

    fn doubt(&mut self, line: Line<'_>, describe: impl FnOnce() -> String) {
        self.doubt
            .get_or_insert_with(|| format!("line {}: {}", line.number, describe()));
    }

    pub(super) fn warnings(self) -> Vec<String> {
        let is_doubtful = self.has_dots && matches!(self.layout, GridLayout::Marked(..));
        let stray = self.first_empty_line.filter(|_| is_doubtful).map(|line| {
            format!("line {line}: an empty cell is read as open, like the cells with a dot")
        });
        self.doubt.into_iter().chain(stray).collect()
    }
}

fn unknown(cell: &str, bare: &str, has_legend: bool) -> InputError {
    let run_together = bare.len() > 1
        && bare
            .split_inclusive(|_| true)
            .all(|part| Square::from_symbol(part).is_some());
    let fix = if has_legend && bare.chars().nth(1).is_some() {
        "add it to the tiles; or if each blank is a cell, add \" \""
    } else if has_legend {
        "add it to the tiles, where letter case counts, or use . # S G o or a number"
    } else if run_together {
        "some row has separators between its cells, so every row needs them"
    } else if bare.contains(is_separator) {
        "use one separator throughout the file"
    } else {
        "a cell is . (open), S, G, o (painted), a number, or one of * # X -1 (blocked); tiles give other symbols a meaning"
    };
    InputError::new(format!("unknown cell {}", quoted(cell))).with_fix(fix)
}
