//! Reading a maze file.
//!
//! A file is split in the one way that its separator calls for. If that fails, looser ways are
//! tried, but never one that would cut a number such as `1,000` in two. Where a file could mean two
//! things, a warning says which was taken.

mod cells;
mod headings;
mod layout;

use super::squares::Builder;
use super::{Maze, Source};
use crate::die::{MAX_GRID_SIDE, grid_too_large};
use crate::input::text::{self, Line};
use crate::search::{Budget, Limits, Progress};
use crate::{InputError, Reading, SolveError};
use cells::{CellReader, StrayEmpty};
use layout::{Layout, Separator};
use std::str::FromStr;

/// How many bytes are read between looks at the clock.
const CHECK_EVERY: usize = 1 << 20;

impl Maze {
    /// Reads a maze file, and tells what was doubtful about it. `limits` bound the time, and the
    /// memory of the text and the maze together.
    ///
    /// [`str::parse`] reads the same way and drops the warnings, with one exception. Between commas
    /// or semicolons, it refuses an empty cell in a file that writes other open cells as `.`.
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
        Reader {
            budget: Budget::new(limits),
            stray_empty: StrayEmpty::Warn,
            is_level: false,
        }
        .read(text)
    }

    /// A level's grid has no heading, and may have many goals.
    pub(super) fn read_level_grid(
        text: &str,
        limits: &Limits,
    ) -> Result<Reading<Maze>, SolveError> {
        Reader {
            budget: Budget::new(limits),
            stray_empty: StrayEmpty::Warn,
            is_level: true,
        }
        .read(text)
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Maze, InputError> {
        let mut reader = Reader {
            budget: Budget::of_job(),
            stray_empty: StrayEmpty::Refuse,
            is_level: false,
        };
        reader
            .read(text)
            .map(Reading::into_value)
            .map_err(SolveError::into_input)
    }
}

struct Reader {
    budget: Budget,
    stray_empty: StrayEmpty,
    is_level: bool,
}

/// `lines` without those at either end that hold no cell.
fn trimmed<'a, 't>(lines: &'a [Line<'t>]) -> &'a [Line<'t>] {
    let is_filled = |line: &Line<'_>| !layout::is_empty(line.text);
    let end = lines.iter().rposition(is_filled).map_or(0, |last| last + 1);
    &lines[lines.iter().position(is_filled).unwrap_or(0)..end]
}

impl Reader {
    fn read(&mut self, text: &str) -> Result<Reading<Maze>, SolveError> {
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
        let mut reading = self.read_with_heading(trimmed(&lines))?;
        reading
            .warnings
            .extend(layout::dropped_edges(text, trimmed(&lines)));
        Ok(reading)
    }

    /// Reads lines that are all rows.
    fn read_rows(&mut self, lines: &[Line<'_>]) -> Result<Reading<Maze>, SolveError> {
        if let Some(line) = lines.get(MAX_GRID_SIDE) {
            return Err(line.blame(line.text, grid_too_large("rows")).into());
        }
        let separator = Separator::of(lines);
        let first_try = self.read_as(lines, Layout::strict(separator, lines));
        if !matches!(first_try, Err(SolveError::Input(_))) || separator.keeps_a_number_whole(lines)
        {
            return first_try;
        }
        for layout in Layout::looser(separator, lines) {
            match self.read_as(lines, layout) {
                Err(SolveError::Input(_)) if !layout.is_corridors() => {}
                result => return result,
            }
        }
        first_try
    }

    fn read_as(&mut self, lines: &[Line<'_>], layout: Layout) -> Result<Reading<Maze>, SolveError> {
        let (mut builder, mut cells) = (Builder::new(self.is_level), CellReader::new(layout));
        for line in lines {
            if layout.is_gap(line.text) {
                let error = InputError::new("a blank line splits the maze")
                    .with_fix("a file holds one maze, with no gaps");
                return Err(error.on_line(line.number, "", 0).into());
            }
            layout.split(line.text, |cell| {
                let square = cells.read(*line, cell);
                square
                    .and_then(|square| builder.push(square))
                    .map_err(|error| line.blame(cell, error))
            })?;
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
        let mut warnings = cells.finish(self.stray_empty)?;
        warnings.extend(layout.warning(lines, &maze));
        Ok(Reading {
            value: maze,
            warnings,
        })
    }
}
