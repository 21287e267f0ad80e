//! What the top of a batch file says about its separator and its columns.
//!
//! The table begins at the first row that is a header or a query, under any one separator.

use super::cells::{Cells, Field};
use super::layout::{TableLayout, is_numeric};
use crate::base::input::separator::Separator;
use crate::base::input::text::Line;
use crate::request::{QueryColumns, RuleColumns};
use crate::{Cell, Die, InputError};

/// The separator that Excel's `sep=;` line names.
pub(super) fn named_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_matches([' ', '"']).split_once('=')?;
    let is_named = |separator: &Separator| {
        !value.is_empty() && value.bytes().all(|byte| byte == separator.byte())
    };
    let named = Separator::ALL.into_iter().find(is_named);
    named.filter(|_| key.eq_ignore_ascii_case("sep"))
}

/// Letters past `h` are left to headings such as `x1`.
fn is_whole_cell(field: &&Field<'_>) -> bool {
    let text = field.text();
    text.parse::<Cell>().is_ok()
        && !text.starts_with(|first: char| matches!(first.to_ascii_lowercase(), 'i'..='z'))
}

impl TableLayout {
    /// The layout that `line` begins, as a header or as a first query. `None` means that it is neither.
    pub(super) fn begun_by(
        line: Line<'_>,
        separator: Separator,
        rule_columns: RuleColumns,
    ) -> Result<Option<TableLayout>, InputError> {
        let cells = Cells::of(line.text, separator).cells;
        let names: Vec<String> = cells.iter().map(|cell| cell.text().into()).collect();
        let named = QueryColumns::read(&names, rule_columns)
            .map_err(|error| line.blame(line.text, error))?;
        // In a title, other words stand between "from" and "to".
        let is_title = |columns: &QueryColumns| {
            separator == Separator::Blanks
                && matches!(*columns.query(), [from, to] if from.abs_diff(to) > 1)
        };
        // pandas heads an index and four columns that have no names so.
        let is_numbered = names.iter().take(5).eq(["", "0", "1", "2", "3"]);
        let numbers = cells.get(..4).map_or(0, |first| {
            first.iter().filter(|cell| is_numeric(cell)).count()
        });
        let (columns, has_header) = match named.filter(|columns| !is_title(columns)) {
            Some(columns) => (columns, true),
            None if is_numbered => (QueryColumns::at(vec![1, 2, 3, 4]), true),
            // One bad number makes a bad query, and not a title.
            None if numbers >= 3 => (QueryColumns::at(vec![0, 1, 2, 3]), false),
            None if cells.iter().take_while(is_whole_cell).count() == 2 => {
                (QueryColumns::at(vec![0, 1]), false)
            }
            None => return Ok(None),
        };
        Ok(Some(TableLayout::new(
            separator,
            columns,
            cells.len(),
            has_header.then_some(names),
        )))
    }

    /// What is doubtful about the first row of a table that has no header.
    pub(super) fn doubt_without_header(&self, first: &str) -> Option<&'static str> {
        let cells = Cells::of(first, self.separator).cells;
        let could_count = |cell: &Field<'_>| is_numeric(cell) || cell.text().parse::<Die>().is_ok();
        let counts_columns = cells
            .iter()
            .map(|cell| cell.text())
            .eq(["0", "1", "2", "3"]);
        (counts_columns
            || cells
                .get(self.columns.query().len())
                .is_some_and(could_count))
        .then_some(
            "there is no header, so each row is a query in its first columns, and the rest is only \
             copied; if there is a row index, a row of column numbers or a die, add a header",
        )
    }

    /// NumPy writes `#` before a header, and between blanks that looks like a column of its own. It is
    /// none if the first row has one cell fewer.
    pub(super) fn without_comment_mark(
        &self,
        first: Line<'_>,
        rule_columns: RuleColumns,
    ) -> Option<TableLayout> {
        let (mark, names) = self.names.as_ref()?.split_first()?;
        let is_short = Cells::of(first.text, self.separator).cells.len() == names.len();
        let columns = QueryColumns::read(names, rule_columns).ok()??;
        (self.separator == Separator::Blanks && mark == "#" && is_short)
            .then(|| TableLayout::new(self.separator, columns, names.len(), Some(names.into())))
    }

    /// R writes a name before each row, and the header has no cell for it. So if the first row has one
    /// cell more, that is its name when the first two rows are numbered 1 and 2, or when it is no bare
    /// number and the row cannot be read otherwise.
    pub(super) fn row_names(&self, first: Line<'_>) -> RowNames {
        let row = Cells::of(first.text, self.separator);
        if row.cells.len() != self.width + 1 || self.with_row_names().ends(first, &row).is_err() {
            return RowNames::None;
        }
        let (name, reads_without) = (row.cells[0], self.ends(first, &row).is_ok());
        if !reads_without && (name.is_quoted() || !is_numeric(&name)) {
            return RowNames::Surely;
        }
        RowNames::IfNumbered {
            first_is_one: name.text() == "1",
            reads_without,
        }
    }
}

/// Whether the rows begin with names.
pub(super) enum RowNames {
    None,
    Surely,
    IfNumbered {
        first_is_one: bool,
        reads_without: bool,
    },
}
