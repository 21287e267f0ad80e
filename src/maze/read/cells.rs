//! What one cell of a maze file says.

use super::layout::Layout;
use crate::error::quoted;
use crate::input::text::Line;
use crate::input::{number, spreadsheet};
use crate::maze::Square;
use crate::{Die, InputError};

/// What to do with an empty cell in a file that writes other open cells as `.`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StrayEmpty {
    Refuse,
    Warn,
}

/// Reads cells in order, and remembers the first of each kind that is open to doubt.
pub(super) struct CellReader<'a> {
    layout: Layout,
    previous: &'a str,
    has_dots: bool,
    first_empty: Option<(Line<'a>, &'a str)>,
    doubt: Option<String>,
}

impl<'a> CellReader<'a> {
    pub(super) fn new(layout: Layout) -> Self {
        CellReader {
            layout,
            previous: "",
            has_dots: false,
            first_empty: None,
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
            self.first_empty.get_or_insert((line, cell));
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
        if !spreadsheet::is_number(bare) && !spreadsheet::has_marks(bare) {
            return Err(unknown(cell, bare));
        }
        if number::whole(&bare.replacen(',', ".", 1), "weight", -1..=-1).is_ok() {
            return Ok(Square::Blocked);
        }
        let separator = match self.layout {
            Layout::Marked { mark, .. } | Layout::Mixed { mark } => mark,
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

    /// The warnings.
    pub(super) fn finish(self, stray_empty: StrayEmpty) -> Result<Vec<String>, InputError> {
        let mut warnings = Vec::from_iter(self.doubt);
        if let (Some((line, cell)), Layout::Marked { mark, .. }, true) =
            (self.first_empty, self.layout, self.has_dots)
        {
            if stray_empty == StrayEmpty::Refuse && mark != '\t' {
                let error = InputError::new("empty cell, where other open cells are written as .");
                return Err(line.blame(cell, error.with_fix("write them all one way")));
            }
            warnings.push(format!(
                "line {}: an empty cell is read as open, like the cells with a dot",
                line.number
            ));
        }
        Ok(warnings)
    }
}

fn unknown(cell: &str, bare: &str) -> InputError {
    let run_together = bare.len() > 1
        && bare
            .split_inclusive(|_| true)
            .all(|part| Square::from_symbol(part).is_some());
    let fix = if run_together {
        "some row has separators between its cells, so every row needs them"
    } else if bare.contains(super::layout::is_separator) {
        "use one separator throughout the file"
    } else {
        "a cell is . (open), S, G, o (painted), a number, or one of * # X -1 (blocked)"
    };
    InputError::new(format!("unknown cell {}", quoted(cell))).with_fix(fix)
}
