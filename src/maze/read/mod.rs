//! Reading a maze file.
//!
//! A file is split in the one way that its separator calls for. Where it could mean two things, it is
//! refused, or a warning says which was taken.

mod cells;
mod headings;
pub(super) mod layout;

use super::squares::Builder;
use super::tiles::{Legend, TileLayer};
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
        Maze::read_as(text, GridKind::Maze, Legend::NONE, budget)
    }

    pub(super) fn read_as(
        text: &str,
        kind: GridKind,
        legend: &Legend,
        budget: &Budget,
    ) -> Result<Reading<Maze>, SolveError> {
        MazeReader {
            text,
            kind,
            legend,
            budget: budget.aside(),
        }
        .read()
    }
}

/// Where a grid's text comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum GridKind {
    /// A file of its own, with one goal.
    Maze,
    /// A file of its own, whose rules are kept apart. It may have many goals.
    UnderRules,
    /// A level's file. It may have many goals, and has no heading.
    InLevel,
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
    kind: GridKind,
    legend: &'a Legend,
}

impl MazeReader<'_> {
    /// `lines` without those at either end that hold no cell.
    fn trimmed<'a, 't>(&self, lines: &'a [Line<'t>]) -> &'a [Line<'t>] {
        let is_row = |line: &Line<'_>| layout::is_row(line, self.legend);
        let end = lines.iter().rposition(is_row).map_or(0, |last| last + 1);
        &lines[lines.iter().position(is_row).unwrap_or(0)..end]
    }

    fn read(&mut self) -> Result<Reading<Maze>, SolveError> {
        let is_level = self.kind == GridKind::InLevel;
        // Blanks before the closing quotes only indent them.
        let before_quotes = self
            .text
            .rsplit_once('\n')
            .filter(|(_, last)| is_level && last.trim().is_empty());
        let (text, legend) = (
            before_quotes.map_or(self.text, |(rows, _)| rows),
            self.legend,
        );
        self.budget.reserve(text.len())?;
        let mut all = text::lines(text).skip_while(|line| !layout::is_row(line, legend));
        // There is room for a heading, and for a blank line under it.
        let lines: Vec<Line<'_>> = all.by_ref().take(MAX_GRID_SIDE + 2).collect();
        if let Some(line) = all.find(|line| layout::is_row(line, legend)) {
            return Err(line.blame(line.text, grid_too_large("rows")).into());
        }
        match is_level {
            true => self.read_rows(self.trimmed(&lines)),
            false => self.read_with_heading(self.trimmed(&lines)),
        }
    }

    /// Reads lines that are all rows.
    fn read_rows(&mut self, lines: &[Line<'_>]) -> Result<Reading<Maze>, SolveError> {
        self.read_from_column(lines, 0)
    }

    /// The same, where the cells before `first_column` are none of the maze's.
    fn read_from_column(
        &mut self,
        lines: &[Line<'_>],
        first_column: usize,
    ) -> Result<Reading<Maze>, SolveError> {
        if let Some(line) = lines.get(MAX_GRID_SIDE) {
            return Err(line.blame(line.text, grid_too_large("rows")).into());
        }
        let layout = GridLayout::under(self.legend, lines, self.kind == GridKind::InLevel)?;
        let (mut builder, mut tiles) = (
            Builder::new(self.kind != GridKind::Maze),
            TileLayer::new(self.legend),
        );
        let mut cells = CellReader::new(layout, !self.legend.tiles().is_empty());
        for line in lines {
            if layout.is_gap(line.text) {
                let error = InputError::new("a blank line splits the maze")
                    .with_fix("a file holds one maze, with no gaps");
                return Err(error.on_line(line.number, "", 0).into());
            }
            for cell in layout.cells(line.text).skip(first_column) {
                let pushed = tiles
                    .lay(cell, || cells.read(*line, cell))
                    .and_then(|square| builder.push(square));
                pushed.map_err(|error| line.blame(cell, error))?;
            }
            builder.end_row().map_err(|error| {
                error.on_line(line.number, line.text, line.text.trim_end().len())
            })?;
            self.budget.hold(builder.bytes() + tiles.bytes())?;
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
            ..tiles.finish(builder.finish()?)
        };
        let mut warnings = cells.warnings();
        warnings.extend(layout.warning(self.text, lines, &maze));
        Ok(Reading {
            value: maze,
            warnings,
        })
    }
}
