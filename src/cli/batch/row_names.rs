//! First columns that number or name the rows, as pandas and R write them.
//!
//! R gives each row a name, and the header no cell for it. So there is one rule. If the first row
//! has one cell more than the header, its first cell is a name when it is a *row number*, or a word
//! without which the row cannot be read. A row number is in quotes, or is a 1 above a 2.

use super::cells::Field;
use super::layout::{Layout, is_numeric};
use crate::Die;
use crate::input::text::Line;

pub(super) fn first_number(layout: &Layout, row: &str) -> Option<u64> {
    layout.separator.split(row).cells[0].text().parse().ok()
}

/// What is doubtful about the first row of a file with no header. `next_begins_with` asks about
/// the row after it, if there is one.
pub(super) fn doubt_without_header<E>(
    layout: &Layout,
    first: &str,
    next_begins_with: impl FnOnce(u64) -> Result<Option<bool>, E>,
) -> Result<Option<&'static str>, E> {
    let cells = layout.separator.split(first).cells;
    let after_query = cells.get(layout.query.columns().len());
    let index = first_number(layout, first)
        .filter(|&number| number <= 1 && after_query.is_some_and(is_numeric));
    Ok(
        if after_query.is_some_and(|cell| cell.text().parse::<Die>().is_ok()) {
            Some(
                "the column after the query looks like a die, but is only passed through; a header \
             with a die column makes it count",
            )
        } else if let Some(index) = index
            && next_begins_with(index + 1)?.unwrap_or(index == 0)
        {
            Some(
                "the first column looks like a row index, but is read as from_row; add a header, or \
             drop the index",
            )
        } else if cells
            .iter()
            .take(4)
            .map(|cell| cell.text())
            .eq(["0", "1", "2", "3"])
        {
            Some(
                "the first row looks like column numbers, but is read as a query; name the columns, \
             or drop that row",
            )
        } else {
            None
        },
    )
}

/// A first row with one cell more than the header.
pub(super) struct FirstRow<'a> {
    first_cell: Field<'a>,
    /// The first cell is in quotes, and some other is not.
    is_quoted: bool,
    is_in_query: bool,
    reads_with_name: bool,
    reads_without_name: bool,
}

impl<'a> FirstRow<'a> {
    pub(super) fn with_extra_cell(layout: &Layout, line: Line<'a>) -> Option<FirstRow<'a>> {
        let row = layout.separator.split(line.text);
        // An unquoted 1,000 makes one cell too many as well.
        let is_thousands =
            |cell: &Field<'_>| cell.0.len() == 3 && cell.0.starts_with('0') && is_numeric(cell);
        let is_bare = |cell: &Field<'_>| !cell.is_quoted() && !cell.is_empty();
        (row.cells.len() == layout.width + 1 && !row.cells.iter().any(is_thousands)).then(|| {
            FirstRow {
                first_cell: row.cells[0],
                is_quoted: row.cells[0].is_quoted() && row.cells.iter().any(is_bare),
                is_in_query: layout.query.columns().contains(&0),
                reads_with_name: layout.with_row_names().ends(line, &row).is_ok(),
                reads_without_name: layout.ends(line, &row).is_ok(),
            }
        })
    }

    /// `next_is_two` is asked only if it matters, since it waits for the next row.
    pub(super) fn has_name<E>(
        &self,
        next_is_two: impl FnOnce() -> Result<Option<bool>, E>,
    ) -> Result<bool, E> {
        if !is_numeric(&self.first_cell) {
            // A bare word under a column of words is more likely that column's.
            return Ok(self.reads_with_name
                && !self.reads_without_name
                && (self.is_quoted || self.is_in_query));
        }
        let is_possible = self.reads_with_name || (self.is_quoted && !self.reads_without_name);
        Ok(is_possible
            && (self.is_quoted || (self.first_cell.text() == "1" && next_is_two()? != Some(false))))
    }

    /// Only a name in quotes, or a row that reads one way, leaves no doubt.
    pub(super) fn doubt(&self, has_name: bool) -> Option<&'static str> {
        if has_name {
            (!self.is_quoted).then_some(
                "the header is one cell short, so the first cell of each row is read as its name",
            )
        } else {
            (self.reads_with_name && self.reads_without_name).then_some(
                "the rows end with a separator that the header lacks; if they begin with a name \
                 instead, give the header a cell for it",
            )
        }
    }
}
