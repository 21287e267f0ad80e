//! Reading a maze file.
//!
//! A file is split in the one way that its separator calls for. Where it could mean two things, it is
//! refused, or a warning says which was taken.

mod cells;
mod headings;
pub(super) mod layout;

use super::squares::Builder;
use super::{Maze, Source};
use crate::base::input::text::{self, Line};
use crate::die::{MAX_GRID_SIDE, grid_too_large};
use crate::search::{Budget, Limits, Progress};
use crate::solve::uninterrupted;
use crate::{InputError, Reading, SolveError};
use cells::CellReader;
use layout::GridLayout;
use std::str::FromStr;

/// How many bytes are read between looks at the clock.
const CHECK_EVERY: usize = 1 << 20;

impl Maze {
    /// Reads a maze file, and tells what was doubtful about it. `limits` bound the time, and the
    /// memory of the text and the maze together.
    ///
    /// [`str::parse`] reads the same way and drops the warnings.
    ///
    /// ```
    /// let reading = diepath::maze::Maze::read("12\n40\n61", &Default::default())?;
    /// assert_eq!(reading.value().cols(), 2);
    /// assert!(reading.warnings()[0].contains("each digit is read as a cell"));
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// The text is not a maze, or a limit was met.
    pub fn read(text: &str, limits: &Limits) -> Result<Reading<Maze>, SolveError> {
        Maze::read_on(text, &Budget::new(limits))
    }

    pub(super) fn read_on(text: &str, budget: &Budget) -> Result<Reading<Maze>, SolveError> {
        MazeReader {
            budget: budget.aside(),
            is_level: false,
            text,
        }
        .read()
    }

    /// A level's grid has no heading, and may have many goals.
    pub(super) fn read_level_grid(
        text: &str,
        budget: &Budget,
    ) -> Result<Reading<Maze>, SolveError> {
        MazeReader {
            budget: budget.aside(),
            is_level: true,
            text,
        }
        .read()
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Maze, InputError> {
        uninterrupted(|budget| Maze::read_on(text, budget)).map(Reading::into_value)
    }
}

struct MazeReader<'a> {
    text: &'a str,
    budget: Budget,
    is_level: bool,
}

/// `lines` without those at either end that hold no cell.
fn trimmed<'a, 't>(lines: &'a [Line<'t>]) -> &'a [Line<'t>] {
    let is_filled = |line: &Line<'_>| !layout::is_empty(line.text);
    let end = lines.iter().rposition(is_filled).map_or(0, |last| last + 1);
    &lines[lines.iter().position(is_filled).unwrap_or(0)..end]
}

impl MazeReader<'_> {
    fn read(&mut self) -> Result<Reading<Maze>, SolveError> {
        let text = self.text;
        self.budget.reserve(text.len())?;
        let mut all = text::lines(text).skip_while(|line| layout::is_empty(line.text));
        // There is room for a heading, and for a blank line under it.
        let lines: Vec<Line<'_>> = all.by_ref().take(MAX_GRID_SIDE + 2).collect();
        if let Some(line) = all.find(|line| !layout::is_empty(line.text)) {
            return Err(line.blame(line.text, grid_too_large("rows")).into());
        }
        if self.is_level {
            return self.read_rows(trimmed(&lines));
        }
        self.read_with_heading(trimmed(&lines))
    }

    /// Reads lines that are all rows.
    fn read_rows(&mut self, lines: &[Line<'_>]) -> Result<Reading<Maze>, SolveError> {
        if let Some(line) = lines.get(MAX_GRID_SIDE) {
            return Err(line.blame(line.text, grid_too_large("rows")).into());
        }
        let layout = GridLayout::of(lines, self.is_level)?;
        let (mut builder, mut cells) = (Builder::new(self.is_level), CellReader::new(layout));
        for line in lines {
            if layout.is_gap(line.text) {
                let error = InputError::new("a blank line splits the maze")
                    .with_fix("a file holds one maze, with no gaps");
                return Err(error.on_line(line.number, "", 0).into());
            }
            for cell in layout.cells(line.text) {
                let pushed = cells
                    .read(*line, cell)
                    .and_then(|square| builder.push(square));
                pushed.map_err(|error| line.blame(cell, error))?;
            }
            builder.end_row().map_err(|error| {
                error.on_line(line.number, line.text, line.text.trim_end().len())
            })?;
            self.budget.hold(builder.bytes())?;
            if line.start % CHECK_EVERY + line.text.len() >= CHECK_EVERY {
                let progress = Progress::new(
                    "reading the maze",
                    (line.number - lines[0].number) as u64,
                    "rows",
                );
                self.budget.check(progress.of(lines.len() as u64))?;
            }
        }
        let source = lines.first().map(|line| Source {
            first_line_number: line.number,
            first_line: line.text.into(),
        });
        let maze = Maze {
            source,
            ..builder.finish()?
        };
        let mut warnings = cells.warnings();
        warnings.extend(layout.warning(self.text, lines, &maze));
        Ok(Reading {
            value: maze,
            warnings,
        })
    }
}
