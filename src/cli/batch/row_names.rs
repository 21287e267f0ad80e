//! First columns that number or name the rows, as pandas and R write them.

use super::cells::Field;
use super::layout::{Layout, is_numeric};
use crate::Die;
use crate::input::text::Line;

/// Whether `next` begins with the number after the one that `first` begins with, or there is no
/// such line.
fn counts_on(layout: &Layout, first: &Field<'_>, next: Option<&str>) -> bool {
    let number = |cell: &Field<'_>| cell.text().parse::<u64>().ok();
    next.is_none_or(|next| {
        number(&layout.separator.split(next).cells[0])
            == number(first).map(|first| first.saturating_add(1))
    })
}

/// What is doubtful about the first row of a file with no header. `next` is the line after it.
pub(super) fn doubt_without_header(
    layout: &Layout,
    first: &str,
    next: Option<&str>,
) -> Option<&'static str> {
    let cells = layout.separator.split(first).cells;
    let after_query = cells.get(layout.query.columns().len());
    let begins_index =
        ["0", "1"].contains(&&*cells[0].text()) && after_query.is_some_and(is_numeric);
    if after_query.is_some_and(|cell| cell.text().parse::<Die>().is_ok()) {
        Some(
            "the column after the query looks like a die, but is only passed through; a header \
             with a die column makes it count",
        )
    } else if begins_index
        && (next.is_some() || cells[0].0 == "0")
        && counts_on(layout, &cells[0], next)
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
    }
}

/// Whether rows begin with a name that the header has no cell for, as R's `write.table` saves them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowNames {
    No,
    Surely,
    Probably,
    ProbablyNot,
}

impl RowNames {
    /// `first` is the first row under the header, and `next` the line after it.
    pub(super) fn of(layout: &Layout, first: Line<'_>, next: Option<&str>) -> RowNames {
        let row = layout.separator.split(first.text);
        // An unquoted 1,000 makes one cell too many as well.
        let is_thousands =
            |cell: &Field<'_>| cell.0.len() == 3 && cell.0.starts_with('0') && is_numeric(cell);
        if row.cells.len() != layout.width + 1 || row.cells.iter().any(is_thousands) {
            return RowNames::No;
        }
        let name = &row.cells[0];
        let fits_plainly = layout.ends(first, &row).is_ok();
        let fits_named = layout.with_row_names().ends(first, &row).is_ok();
        let is_quoted_alone = name.is_quoted()
            && !row
                .cells
                .iter()
                .all(|cell| cell.is_quoted() || cell.is_empty());
        let is_first_number = name.text() == "1" && counts_on(layout, name, next);
        let takes_a_coordinate = layout.query.columns().contains(&0);
        match (fits_plainly, fits_named) {
            (true, false) => RowNames::No,
            (false, false) if is_quoted_alone && is_first_number => RowNames::Surely,
            (false, false) => RowNames::No,
            _ if is_quoted_alone && (takes_a_coordinate || is_numeric(name)) => RowNames::Surely,
            _ if is_first_number || (takes_a_coordinate && !is_numeric(name)) => RowNames::Probably,
            (false, true) if is_quoted_alone => RowNames::Probably,
            (true, true) => RowNames::ProbablyNot,
            (false, true) => RowNames::No,
        }
    }

    pub(super) fn warning(self) -> Option<&'static str> {
        match self {
            RowNames::Probably => Some(
                "the header is one cell short, so the first cell of each row is read as its name",
            ),
            RowNames::ProbablyNot => Some(
                "the rows end with a separator that the header lacks; if they begin with a name \
                 instead, give the header a cell for it",
            ),
            RowNames::No | RowNames::Surely => None,
        }
    }
}
