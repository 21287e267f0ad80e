//! A changed grid, in the style of the text that it was read from.

use super::read::layout::{GridLayout, is_row};
use crate::base::input::text::{self, Line};
use crate::maze::Maze;

/// A row's text in pieces: the space before each cell and the cell, and then the space at its end.
struct Pattern<'a> {
    cells: Vec<(&'a str, &'a str)>,
    end: &'a str,
}

impl<'a> Pattern<'a> {
    fn of(row: &'a str, cells: Vec<&'a str>) -> Pattern<'a> {
        let mut done = 0;
        let with_space = |cell: &'a str| {
            let start = cell.as_ptr().addr() - row.as_ptr().addr();
            (
                &row[std::mem::replace(&mut done, start + cell.len())..start],
                cell,
            )
        };
        let cells = cells.into_iter().map(with_space).collect();
        Pattern {
            cells,
            end: &row[done..],
        }
    }

    /// The row with the symbols `new`. A cell that still has its `old` symbol keeps its spelling.
    fn filled(&self, old: &[String], new: &[String], least_gap: &str) -> String {
        let mut row = String::new();
        for (col, symbol) in new.iter().enumerate() {
            let like = col.min(self.cells.len() - 1);
            let (space, spelled) = self.cells[like];
            row += if col > 0 && (like == 0 || space.is_empty()) {
                least_gap
            } else {
                space
            };
            // A blank that an editor dropped must come back if anything follows it.
            row += if old.get(col) == Some(symbol)
                && (!spelled.is_empty() || !space.is_empty() || col == 0)
            {
                spelled
            } else {
                symbol
            };
        }
        row + self.end
    }
}

impl Maze {
    /// `text`, which is `old`'s, changed to be this grid's. Rows come and go at the bottom.
    pub(super) fn redrawn(&self, old: &Maze, text: &str) -> Option<String> {
        let lines: Vec<Line<'_>> = text::lines(text).collect();
        let is_row = |line: &Line<'_>| is_row(line, old.legend());
        // Any heading comes before the rows.
        let end = lines.iter().rposition(is_row)? + 1;
        let rows = &lines[end.checked_sub(old.rows)?..end];
        let layout = GridLayout::under(old.legend(), rows, true).ok()?;
        let pattern = |line: &Line<'_>| {
            let row = &text[line.start..][..line.text.len()];
            let cells: Vec<&str> = layout.cells(row).collect();
            (cells.len() == old.cols).then(|| Pattern::of(row, cells))
        };
        let patterns: Vec<Pattern<'_>> = rows.iter().map(pattern).collect::<Option<_>>()?;
        let [before, after] =
            [old, self].map(|maze| maze.symbol_rows().map(Vec::from_iter).collect::<Vec<_>>());
        let has_words = after
            .iter()
            .flatten()
            .any(|symbol| symbol.chars().nth(1).is_some());
        let filled = after.iter().enumerate().map(|(line, new)| {
            let old = before.get(line).map_or(&[][..], Vec::as_slice);
            patterns[line.min(patterns.len() - 1)].filled(
                old,
                new,
                if has_words { " " } else { "" },
            )
        });
        let (first, last) = (rows.first()?, rows.last()?);
        let filled = filled.collect::<Vec<String>>().join("\n");
        Some(
            [
                &text[..first.start],
                &filled,
                &text[last.start + last.text.len()..],
            ]
            .concat(),
        )
    }
}
