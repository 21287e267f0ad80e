//! Level files, which are TOML.

use super::keys::key_named;
use super::toml::{
    cells, key_in, parse_toml, pointed, shortest, toml_of, value_of_item, value_of_tile,
    with_plain_line_ends,
};
use super::{Level, LevelOptions};
use crate::base::input::text;
use crate::search::{Budget, Limits};
use crate::solve::uninterrupted;
use crate::{InputError, Reading, SolveError};
use std::{fmt, str::FromStr};
use toml_edit::Document;
use toml_writer::{ToTomlValue, TomlStringBuilder};

/// How many lines stand above the grid, if it is a block whose lines are those of the file.
fn lines_above_grid(document: &Document<&str>) -> Option<usize> {
    let (text, table) = (document.raw(), document.as_table());
    let span = table.get(key_in(table, "grid")?)?.span()?;
    let written = &text[span.clone()];
    let is_block = written.starts_with("\"\"\"\n") || written.starts_with("'''\n");
    (is_block && !written.contains('\\')).then(|| text[..span.start].matches('\n').count() + 1)
}

impl Level {
    /// Reads text that has no file name to say what it is: a level file's, or a plain maze's.
    ///
    /// # Errors
    /// As for [`Level::read`] and [`Maze::read`](crate::maze::Maze::read).
    pub fn read_any(text: &str, limits: &Limits) -> Result<Reading<Level>, SolveError> {
        Level::read_any_on(text, &LevelOptions::default(), &Budget::new(limits))
    }

    pub(crate) fn read_any_on(
        text: &str,
        options: &LevelOptions,
        budget: &Budget,
    ) -> Result<Reading<Level>, SolveError> {
        if Level::is_level_text(text) {
            Level::read_on(text, options, budget)
        } else {
            options.read_grid(text, budget)
        }
    }

    /// Whether a text is a level's file, and not a bare grid: some line gives a value to one of a level's keys.
    pub fn is_level_text(text: &str) -> bool {
        let states_a_key = |line: text::Line<'_>| {
            let (key, _) = line.text.split_once('=')?;
            key_named(key.trim().trim_matches(['"', '\'']))
        };
        text.contains('=') && text::lines(text).find_map(states_a_key).is_some()
    }

    /// Reads a level file, and tells what was doubtful about it.
    ///
    /// # Errors
    /// The text is not a level, or a limit was met.
    pub fn read(text: &str, limits: &Limits) -> Result<Reading<Level>, SolveError> {
        Level::read_on(text, &LevelOptions::default(), &Budget::new(limits))
    }

    pub(crate) fn read_on(
        text: &str,
        options: &LevelOptions,
        budget: &Budget,
    ) -> Result<Reading<Level>, SolveError> {
        let text = with_plain_line_ends(text);
        let document = parse_toml(&text)?;
        let (keys, lines_above) = (
            value_of_item(document.as_item()),
            lines_above_grid(&document),
        );
        drop(document);
        let mut reading = match Level::from_keys_at(&keys, lines_above, options, budget) {
            Err(SolveError::Input(error)) => Err(pointed(error, &text))?,
            result => result?,
        };
        reading.value.text = Some(text.into());
        Ok(reading)
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Level, InputError> {
        uninterrupted(|budget| Level::read_on(text, &LevelOptions::default(), budget))
            .map(Reading::into_value)
    }
}

fn in_quotes(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.stated() {
            writeln!(out, "{name} = {}", toml_of(&shortest(name, value)))?;
        }
        if self.maze.fits_in_rows() {
            let rows = self
                .maze
                .spaced_rows()
                .replace('\\', r"\\")
                .replace('"', r#"\""#);
            writeln!(out, "grid = \"\"\"\n{rows}\"\"\"")?;
        } else {
            writeln!(out, "grid = {}", toml_of(&cells(&self.maze)))?;
        }
        for (place, tile) in self.maze.legend().tiles().iter().enumerate() {
            let heading = if place == 0 { "\n[tiles]\n" } else { "" };
            writeln!(
                out,
                "{heading}{} = {}",
                in_quotes(&tile.symbol),
                toml_of(&value_of_tile(tile))
            )?;
        }
        Ok(())
    }
}
