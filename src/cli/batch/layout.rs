//! Which column of a batch file is which, and reading a row's query from them.

use super::cells::{Cells, Field, Separator};
use crate::input::spreadsheet::{self, Doubt};
use crate::input::text::Line;
use crate::request::columns::{COORDINATES, ENDS};
use crate::{Cell, InputError};
use rustc_hash::FxHashSet;
use std::{borrow::Cow, sync::OnceLock};

/// The columns that hold a query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Query {
    /// One for each of the [`COORDINATES`].
    Coordinates([usize; 4]),
    /// One for each of the [`ENDS`], with a whole cell such as `e2` in it.
    Ends([usize; 2]),
}

impl Query {
    pub(super) fn columns(&self) -> &[usize] {
        match self {
            Query::Coordinates(columns) => columns,
            Query::Ends(columns) => columns,
        }
    }
}

/// A column that states one of a row's rules.
#[derive(Clone, Copy, Debug)]
pub(super) struct RuleColumn {
    pub(super) setting: &'static str,
    pub(super) column: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) separator: Separator,
    pub(super) query: Query,
    pub(super) rules: Vec<RuleColumn>,
    /// The header's cells, if there is one.
    pub(super) names: Option<Vec<String>>,
    /// For JSON: each heading that is neither empty nor taken. It is worked out when first needed.
    pub(super) keys: OnceLock<Vec<Option<String>>>,
    /// The number of cells in the header, or else in the first row.
    pub(super) width: usize,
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

impl Layout {
    pub(super) fn without_header(separator: Separator, query: Query, width: usize) -> Layout {
        Layout {
            separator,
            query,
            rules: Vec::new(),
            names: None,
            keys: OnceLock::new(),
            width: width.max(query.columns().len()),
        }
    }

    /// The same header over rows that each begin with a name, for which it has no cell.
    pub(super) fn with_row_names(&self) -> Layout {
        let query = match self.query {
            Query::Coordinates(columns) => Query::Coordinates(columns.map(|column| column + 1)),
            Query::Ends(columns) => Query::Ends(columns.map(|column| column + 1)),
        };
        let rules = self
            .rules
            .iter()
            .map(|rule| RuleColumn {
                column: rule.column + 1,
                ..*rule
            })
            .collect();
        let names = self
            .names
            .as_ref()
            .map(|names| [&[String::new()], &names[..]].concat());
        Layout {
            separator: self.separator,
            query,
            rules,
            names,
            keys: OnceLock::new(),
            width: self.width + 1,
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
        self.query.columns().contains(&column)
            || self.rules.iter().any(|rule| rule.column == column)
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
        let cells = match self.query {
            Query::Coordinates(columns) => {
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
            Query::Ends(columns) => {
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
        let Some(extra) = row.cells.iter().skip(self.width).find(may_have_shifted) else {
            return Ok(());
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
        Err(line.blame(
            extra.0,
            error.with_fix("put quotes around a cell that holds the separator"),
        ))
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
