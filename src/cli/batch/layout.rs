//! Which column of a batch file is which, and reading a row's query from them.

use super::cells::{Cells, Field};
use crate::base::input::separator::Separator;
use crate::base::input::spreadsheet::{self, Doubt};
use crate::base::input::text::Line;
use crate::request::QueryColumns;
use crate::request::columns::{COORDINATES, ENDS};
use crate::{Cell, InputError};
use rustc_hash::FxHashSet;
use std::{borrow::Cow, sync::OnceLock};

#[derive(Clone, Debug)]
pub(super) struct TableLayout {
    pub(super) separator: Separator,
    pub(super) columns: QueryColumns,
    /// The header's cells, if there is one.
    pub(super) names: Option<Vec<String>>,
    /// For JSON: each heading that is neither empty nor taken. It is worked out when first needed.
    keys: OnceLock<Vec<Option<String>>>,
    /// The number of cells in the header, or else in the first row.
    pub(super) width: usize,
    /// Whether a row with fewer cells may lack any of them, and not just its last ones.
    needs_every_cell: bool,
}

/// A row's start and target.
pub(super) struct Ends {
    pub(super) cells: [Cell; 2],
    /// What is doubtful about one of its numbers.
    pub(super) doubt: Option<String>,
}

pub(super) fn is_numeric(cell: &Field<'_>) -> bool {
    spreadsheet::is_number(&cell.text())
}

impl TableLayout {
    pub(super) fn new(
        separator: Separator,
        columns: QueryColumns,
        width: usize,
        names: Option<Vec<String>>,
    ) -> TableLayout {
        TableLayout {
            separator,
            width: width.max(columns.query().len()),
            needs_every_cell: separator == Separator::Blanks && names.is_some(),
            columns,
            names,
            keys: OnceLock::new(),
        }
    }

    /// The same header over rows that each begin with a name, for which it has no cell.
    pub(super) fn with_row_names(&self) -> TableLayout {
        let names = self
            .names
            .as_ref()
            .map(|names| [&[String::new()], &names[..]].concat());
        TableLayout {
            needs_every_cell: true,
            ..TableLayout::new(
                self.separator,
                self.columns.clone().shifted(),
                self.width + 1,
                names,
            )
        }
    }

    /// What a column is called in JSON.
    pub(super) fn key(&self, column: usize) -> Cow<'_, str> {
        let keys = self.keys.get_or_init(|| {
            let mut taken: FxHashSet<&String> = FxHashSet::default();
            let names = self.names.iter().flatten();
            names
                .map(|name| (!name.is_empty() && taken.insert(name)).then(|| name.clone()))
                .collect()
        });
        let heading = keys.get(column).and_then(Option::as_deref);
        heading.map_or_else(|| format!("column {}", column + 1).into(), Cow::Borrowed)
    }

    pub(super) fn is_input(&self, column: usize) -> bool {
        self.columns.query().contains(&column) || self.columns.rules().any(|own| own == column)
    }

    pub(super) fn ends(&self, line: Line<'_>, row: &Cells<'_>) -> Result<Ends, InputError> {
        self.check_shape(line, row)?;
        let field = |column: usize, name: &str| match row.cells.get(column) {
            Some(cell) if !cell.is_empty() => Ok(*cell),
            absent => {
                let place = absent.map_or(&line.text[line.text.len()..], |cell| cell.0);
                Err(line.blame(place, InputError::new(format!("{name} is missing"))))
            }
        };
        let mut doubt = None;
        let cells = match self.columns.query() {
            columns @ [_, _, _, _] => {
                let mut read = |index: usize| {
                    let (name, cell) = (
                        COORDINATES[index],
                        field(columns[index], COORDINATES[index])?,
                    );
                    self.coordinate(cell.text().trim(), name, &mut doubt)
                        .map_err(|error| line.blame(cell.0, error))
                };
                [
                    Cell::new(read(0)?, read(1)?)?,
                    Cell::new(read(2)?, read(3)?)?,
                ]
            }
            columns => {
                let read = |index: usize| {
                    let cell = field(columns[index], ENDS[index])?;
                    cell.text()
                        .parse()
                        .map_err(|error: InputError| line.blame(cell.0, error.about(ENDS[index])))
                };
                [read(0)?, read(1)?]
            }
        };
        Ok(Ends { cells, doubt })
    }

    fn check_shape(&self, line: Line<'_>, row: &Cells<'_>) -> Result<(), InputError> {
        if let Some(last) = row.cells.last().filter(|_| row.unclosed) {
            return Err(line.blame(last.0, InputError::new("this quote is never closed")));
        }
        // One comma too many, as in 1,000 or an unquoted die, shifts every cell after it.
        let may_have_shifted = |cell: &&Field<'_>| {
            if self.names.is_some() {
                !cell.is_empty()
            } else {
                is_numeric(cell)
            }
        };
        let extra = row.cells.iter().skip(self.width).find(may_have_shifted);
        let (place, fix) = match extra {
            Some(extra) => (
                extra.0,
                "put quotes around a cell that holds the separator, and give each column a heading",
            ),
            None if self.needs_every_cell && row.cells.len() < self.width => (
                line.text,
                "write \"\" for an empty cell, and put quotes around a heading that has a blank",
            ),
            None => return Ok(()),
        };
        let first = if self.names.is_some() {
            "header"
        } else {
            "first row"
        };
        let error = InputError::new(format!(
            "this row has {} cells, and the {first} has {}",
            row.cells.len(),
            self.width
        ));
        Err(line.blame(place, error.with_fix(fix)))
    }

    fn coordinate(
        &self,
        text: &str,
        name: &str,
        doubt: &mut Option<String>,
    ) -> Result<i64, InputError> {
        let range = -Cell::LIMIT..=Cell::LIMIT;
        if let Some(plain) = text.parse().ok().filter(|plain| range.contains(plain)) {
            return Ok(plain);
        }
        match spreadsheet::whole(text, self.separator.byte().into(), name, range)? {
            (_, Some(Doubt::MayBeRounded)) => Err(spreadsheet::rounded(name, text)),
            (value, other) => {
                *doubt = other.map(|other| other.describe(text)).or(doubt.take());
                Ok(value)
            }
        }
    }
}
