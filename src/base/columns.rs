//! Text in aligned columns.

use crate::base::input::number;
use std::fmt;

/// One long cell does not push the rest of every line farther than this.
const MAX_WIDTH: usize = 200;

/// A heading and rows. A column that holds only numbers and `-` is set to the right.
pub(crate) struct TextTable {
    lines: Vec<Vec<String>>,
}

impl TextTable {
    pub(crate) fn new<'a>(heading: impl IntoIterator<Item = &'a str>) -> TextTable {
        TextTable {
            lines: vec![heading.into_iter().map(String::from).collect()],
        }
    }

    /// `row` has a cell for each heading.
    pub(crate) fn push(&mut self, row: impl IntoIterator<Item = String>) {
        self.lines.push(
            row.into_iter()
                .map(|cell| cell.replace(char::is_control, " "))
                .collect(),
        );
    }
}

impl fmt::Display for TextTable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = |column: usize| {
            let cells = self.lines.iter().map(move |line| &line[column]);
            let width = cells
                .clone()
                .map(|cell| cell.chars().count())
                .max()
                .unwrap_or(0);
            (
                width.min(MAX_WIDTH),
                cells
                    .skip(1)
                    .all(|cell| cell == "-" || number::is_number(cell)),
            )
        };
        let layouts: Vec<(usize, bool)> = (0..self.lines[0].len()).map(layout).collect();
        for line in &self.lines {
            let padded = line
                .iter()
                .zip(&layouts)
                .map(|(cell, &(width, is_numeric))| {
                    if is_numeric {
                        format!("{cell:>width$}")
                    } else {
                        format!("{cell:<width$}")
                    }
                });
            writeln!(
                out,
                "{}",
                padded.collect::<Vec<String>>().join("  ").trim_end()
            )?;
        }
        Ok(())
    }
}

/// A verdict, as a report's column shows it.
pub(crate) fn yes_or_no(verdict: bool) -> &'static str {
    if verdict { "yes" } else { "no" }
}
