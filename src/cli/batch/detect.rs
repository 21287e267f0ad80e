//! Working out a batch file's separator and columns, from its header or its first row.

use super::cells::{Field, Separator};
use super::layout::{Layout, Query, RuleColumn, is_numeric};
use crate::input::text::Line;
use crate::request::columns::{
    COORDINATES, ENDS, MAZES_ONLY, column_name, find_column, missing_column, rule_of_column,
};
use crate::{Cell, InputError, Settings};

/// Which columns named after rules count as rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RuleColumns {
    OnlyDie,
    All,
}

pub(super) struct Detector {
    /// One if the file names its own, and otherwise all.
    pub(super) separators: Vec<Separator>,
    pub(super) rule_columns: RuleColumns,
}

/// The separator that Excel's `sep=;` line names.
pub(super) fn named_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_matches([' ', '"']).split_once('=')?;
    let is_named = |separator: &Separator| {
        !value.is_empty() && value.bytes().all(|byte| byte == separator.byte())
    };
    Separator::ALL
        .into_iter()
        .find(is_named)
        .filter(|_| key.eq_ignore_ascii_case("sep"))
}

/// Whether a row begins with two whole cells. Letters past `h` are left to headings such as `x1`.
fn begins_with_two_cells(cells: &[Field<'_>]) -> bool {
    let is_cell = |field: &Field<'_>| {
        let text = field.text();
        text.parse::<Cell>().is_ok()
            && !text.starts_with(|first: char| matches!(first.to_ascii_lowercase(), 'i'..='z'))
    };
    cells.iter().take_while(|field| is_cell(field)).count() == 2
}

impl Detector {
    /// The layout that `line` begins, as a header or as a first query. `None` means that it is
    /// neither, like a title.
    pub(super) fn detect(&self, line: Line<'_>) -> Result<Option<Layout>, InputError> {
        let splits: Vec<(Separator, Vec<Field<'_>>)> = self
            .separators
            .iter()
            .map(|&separator| (separator, separator.split(line.text).cells))
            .collect();
        // Reversed, so that the first of equally good separators wins.
        let best = |score: &dyn Fn(&[Field<'_>]) -> usize| {
            let (separator, cells) = splits
                .iter()
                .rev()
                .max_by_key(|(_, cells)| score(cells))
                .unwrap_or(&splits[0]);
            (*separator, cells, score(cells))
        };
        let named = |cells: &[Field<'_>], names: &[&str]| {
            cells
                .iter()
                .filter(|cell| names.contains(&column_name(&cell.text()).as_str()))
                .count()
        };
        if let (separator, cells, 2..) = best(&|cells| named(cells, &COORDINATES)) {
            return Header {
                line,
                separator,
                cells,
            }
            .layout(self, |header| {
                header.columns(COORDINATES).map(Query::Coordinates)
            });
        }
        // In a title, other words stand between "from" and "to".
        if let (separator, cells, 2..) = best(&|cells| named(cells, &ENDS))
            && (separator != Separator::Blanks
                || cells.windows(2).any(|pair| named(pair, &ENDS) == 2))
        {
            return Header {
                line,
                separator,
                cells,
            }
            .layout(self, |header| header.columns(ENDS).map(Query::Ends));
        }
        let (separator, cells, numbers) =
            best(&|cells| cells.iter().take(4).filter(|cell| is_numeric(cell)).count());
        // pandas heads an index and four unnamed columns so.
        if cells
            .iter()
            .take(5)
            .map(|cell| cell.text())
            .eq(["", "0", "1", "2", "3"])
        {
            return Header {
                line,
                separator,
                cells,
            }
            .layout(self, |_| Ok(Query::Coordinates([1, 2, 3, 4])));
        }
        if numbers >= 3
            || (numbers == 2
                && separator != Separator::Blanks
                && cells.len() >= 4
                && !begins_with_two_cells(cells))
        {
            return Ok(Some(Layout::without_header(
                separator,
                Query::Coordinates([0, 1, 2, 3]),
                cells.len(),
            )));
        }
        let with_ends = splits
            .iter()
            .find(|(_, cells)| begins_with_two_cells(cells));
        Ok(with_ends.map(|(separator, cells)| {
            Layout::without_header(*separator, Query::Ends([0, 1]), cells.len())
        }))
    }

    /// The header's names that are those of rules, but are only passed through.
    pub(super) fn ignored_rules(layout: &Layout) -> Vec<&'static str> {
        let names = layout
            .names
            .iter()
            .flatten()
            .enumerate()
            .filter(|(column, _)| !layout.is_input(*column));
        names.filter_map(|(_, name)| rule_of_column(name)).collect()
    }
}

struct Header<'a> {
    line: Line<'a>,
    separator: Separator,
    cells: &'a [Field<'a>],
}

impl Header<'_> {
    fn find(&self, name: &str) -> Result<Option<usize>, InputError> {
        let names = self.cells.iter().map(|cell| cell.text());
        find_column(names, name)
            .map_err(|(second, error)| self.line.blame(self.cells[second].0, error))
    }

    fn columns<const N: usize>(&self, names: [&str; N]) -> Result<[usize; N], InputError> {
        let mut columns = [0; N];
        for (column, name) in columns.iter_mut().zip(names) {
            let missing = missing_column(name, &names);
            *column = self
                .find(name)?
                .ok_or_else(|| self.line.blame(self.line.text, missing))?;
        }
        Ok(columns)
    }

    fn layout(
        &self,
        detector: &Detector,
        query: impl FnOnce(&Self) -> Result<Query, InputError>,
    ) -> Result<Option<Layout>, InputError> {
        let mut rules: Vec<RuleColumn> = Vec::new();
        for &setting in Settings::NAMES.iter().filter(|&&name| name != MAZES_ONLY) {
            if setting == "die" || detector.rule_columns == RuleColumns::All {
                rules.extend(
                    self.find(setting)?
                        .map(|column| RuleColumn { setting, column }),
                );
            }
        }
        let names = Some(
            self.cells
                .iter()
                .map(|cell| cell.text().into_owned())
                .collect(),
        );
        Ok(Some(Layout {
            separator: self.separator,
            query: query(self)?,
            rules,
            names,
            keys: Default::default(),
            width: self.cells.len(),
        }))
    }
}
