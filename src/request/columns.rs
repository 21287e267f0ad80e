//! The columns of a table of queries, as its header names them.

use crate::{InputError, Reading, Settings};

pub(crate) const COORDINATES: [&str; 4] = ["from_row", "from_col", "to_row", "to_col"];
pub(crate) const ENDS: [&str; 2] = ["from", "to"];

/// The one rule that means nothing without a grid, so a column of that name is the user's own.
pub(crate) const MAZES_ONLY: &str = "match";

/// Where a table keeps its queries. Columns are counted from 0.
///
/// ```
/// use diepath::request::QueryColumns;
///
/// let columns = QueryColumns::named(&["From Row", "to_row", "from_col", "to_col"])?.into_value();
/// assert_eq!(columns.unwrap().query(), [0, 2, 1, 3]);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryColumns {
    query: Vec<usize>,
    die: Option<usize>,
}

impl QueryColumns {
    /// Reads a header as a batch file's is read. `None` means that it does not name a query's columns.
    ///
    /// # Errors
    /// It names only some of them, or one twice.
    pub fn named(header: &[impl AsRef<str>]) -> Result<Reading<Option<QueryColumns>>, InputError> {
        let find = |name: &str| find_column(header, name).map_err(|(_, error)| error);
        let is_named = |names: &&[&str]| {
            let named = header
                .iter()
                .filter(|cell| names.contains(&column_name(cell.as_ref()).as_str()));
            named.count() >= 2
        };
        let Some(names) = [&COORDINATES[..], &ENDS].into_iter().find(is_named) else {
            return Ok(Reading::sure(None));
        };
        let place = |name: &&str| find(name)?.ok_or_else(|| missing_column(name, names));
        let columns = QueryColumns {
            query: names.iter().map(place).collect::<Result<_, _>>()?,
            die: find("die")?,
        };
        let rules = header
            .iter()
            .filter_map(|cell| rule_of_column(cell.as_ref()));
        let warnings = rules
            .filter(|&rule| rule != "die")
            .map(|rule| format!("the column {rule} is named after a rule, but is not read as one"));
        Ok(Reading {
            value: Some(columns),
            warnings: warnings.collect(),
        })
    }

    /// The four columns of from_row, from_col, to_row and to_col, or else two that hold whole cells.
    pub fn query(&self) -> &[usize] {
        &self.query
    }

    /// The column that gives a row its own die, if there is one.
    pub fn die(&self) -> Option<usize> {
        self.die
    }
}

/// One spelling for all the ways that people write a column's name.
pub(crate) fn column_name(cell: &str) -> String {
    cell.trim()
        .trim_start_matches("--")
        .to_lowercase()
        .replace([' ', '-', '.'], "_")
        .replace("_column", "_col")
}

/// The place of the column that has a name. If two have it, the error comes with the second's place.
pub(crate) fn find_column(
    header: impl IntoIterator<Item: AsRef<str>>,
    name: &str,
) -> Result<Option<usize>, (usize, InputError)> {
    let wanted = column_name(name);
    let mut found = (0..)
        .zip(header)
        .filter(|(_, cell)| column_name(cell.as_ref()) == wanted)
        .map(|(place, _)| place);
    match (found.next(), found.next()) {
        (_, Some(second)) => Err((
            second,
            InputError::new(format!("the header has two {name} columns")).with_fix("rename one"),
        )),
        (first, None) => Ok(first),
    }
}

pub(crate) fn missing_column(name: &str, needed: &[&str]) -> InputError {
    InputError::new(format!("the header has no {name} column"))
        .with_fix(format!("it needs {}", needed.join(", ")))
}

/// The rule that a column is named after.
pub(crate) fn rule_of_column(name: &str) -> Option<&'static str> {
    let name = column_name(name);
    (Settings::NAMES
        .iter()
        .copied()
        .find(|rule| crate::input::names::same_name(rule, &name)))
    .filter(|&rule| rule != MAZES_ONLY)
}
