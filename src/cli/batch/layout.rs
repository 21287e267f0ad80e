//! What a batch file's first rows say about the rest: the separator, and which column is which.

use super::cells::{Cells, Field, Separator};
use crate::error::quoted;
use crate::text::Line;
use crate::{Cell, InputError, number};

pub(super) const COORDINATES: [&str; 4] = ["from_row", "from_col", "to_row", "to_col"];

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) separator: Separator,
    /// The column of each of the [`COORDINATES`].
    pub(super) coordinates: [usize; 4],
    pub(super) die: Option<usize>,
    /// The header's cells, if there is one.
    pub(super) names: Option<Vec<String>>,
    /// The number of cells in the header, or else in the first row.
    pub(super) width: usize,
}

fn column_name(cell: Field<'_>) -> String {
    cell.text()
        .trim()
        .to_lowercase()
        .replace([' ', '-'], "_")
        .replace("_column", "_col")
}

fn is_numeric(cell: &Field<'_>) -> bool {
    crate::cli::io::is_spreadsheet_number(&cell.text())
}

/// Whether a number is written as a program prints a float, and has lost digits in the float or in
/// the printing.
fn may_be_rounded(text: &str) -> bool {
    const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let Some((mantissa, exponent)) = text
        .split_once(['e', 'E'])
        .filter(|_| number::is_number(text))
    else {
        return false;
    };
    let places = mantissa
        .split_once('.')
        .map(|(_, fraction)| fraction.len() as i64);
    let typed_by_hand = places.is_none() && !exponent.starts_with('+');
    let shows_every_digit = exponent
        .parse::<i64>()
        .is_ok_and(|exponent| exponent <= places.unwrap_or(0))
        && text
            .parse::<f64>()
            .is_ok_and(|value| value.abs() < EXACT_FLOATS);
    !typed_by_hand && !shows_every_digit
}

impl Layout {
    /// The layout that `line` begins, as a header or as a first query. `None` means that it is
    /// neither, like a title.
    pub(super) fn detect(line: Line<'_>) -> Result<Option<Layout>, InputError> {
        let splits = Separator::ALL.map(|separator| (separator, separator.split(line.text).cells));
        let known_names = |cells: &[Field<'_>]| {
            cells
                .iter()
                .filter(|&&cell| COORDINATES.contains(&column_name(cell).as_str()))
                .count()
        };
        let numbers =
            |cells: &[Field<'_>]| cells.iter().take(4).filter(|cell| is_numeric(cell)).count();
        // Reversed, so that the first of equally good separators wins.
        let best = |score: &dyn Fn(&[Field<'_>]) -> usize| {
            splits
                .iter()
                .rev()
                .max_by_key(|(_, cells)| score(cells))
                .unwrap_or(&splits[0])
        };
        let (separator, cells) = best(&known_names);
        if known_names(cells) >= 2 {
            return Layout::from_header(line, *separator, cells).map(Some);
        }
        let (separator, cells) = best(&numbers);
        let is_query = numbers(cells) >= 3
            || (numbers(cells) == 2 && *separator != Separator::Blanks && cells.len() >= 4);
        Ok(is_query.then(|| Layout::plain(*separator, cells.len())))
    }

    pub(super) fn plain(separator: Separator, width: usize) -> Layout {
        Layout {
            separator,
            coordinates: [0, 1, 2, 3],
            die: None,
            names: None,
            width: width.max(4),
        }
    }

    fn from_header(
        line: Line<'_>,
        separator: Separator,
        cells: &[Field<'_>],
    ) -> Result<Layout, InputError> {
        let find = |name: &str| {
            let mut found = (0..cells.len()).filter(|&index| column_name(cells[index]) == name);
            match (found.next(), found.next()) {
                (_, Some(second)) => Err(line.blame(
                    cells[second].0,
                    InputError::new(format!("the header has two {name} columns"))
                        .with_fix("rename one"),
                )),
                (first, None) => Ok(first),
            }
        };
        let mut coordinates = [0; 4];
        for (column, name) in coordinates.iter_mut().zip(COORDINATES) {
            let missing = InputError::new(format!("the header has no {name} column"))
                .with_fix(format!("it needs {}", COORDINATES.join(", ")));
            *column = find(name)?.ok_or_else(|| line.blame(line.text, missing))?;
        }
        let names = Some(cells.iter().map(|cell| cell.text().into_owned()).collect());
        Ok(Layout {
            separator,
            coordinates,
            die: find("die")?,
            names,
            width: cells.len(),
        })
    }

    pub(super) fn is_input(&self, column: usize) -> bool {
        self.coordinates.contains(&column) || self.die == Some(column)
    }

    /// A row's start and target.
    pub(super) fn ends(&self, line: Line<'_>, row: &Cells<'_>) -> Result<[Cell; 2], InputError> {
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
        if let Some(extra) = row.cells.iter().skip(self.width).find(may_have_shifted) {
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
            return Err(line.blame(
                extra.0,
                error.with_fix("put quotes around a cell that holds the separator"),
            ));
        }
        let coordinate = |index: usize| {
            let (name, cell) = (COORDINATES[index], row.cells.get(self.coordinates[index]));
            match cell.filter(|cell| !cell.is_empty()) {
                Some(cell) => self
                    .coordinate(cell.text().trim(), name)
                    .map_err(|error| line.blame(cell.0, error)),
                None => Err(line.blame(
                    cell.map_or(&line.text[line.text.len()..], |cell| cell.0),
                    InputError::new(format!("{name} is missing")),
                )),
            }
        };
        Ok([
            Cell::new(coordinate(0)?, coordinate(1)?)?,
            Cell::new(coordinate(2)?, coordinate(3)?)?,
        ])
    }

    fn coordinate(&self, text: &str, name: &str) -> Result<i64, InputError> {
        if let Some(plain) = text
            .parse::<i64>()
            .ok()
            .filter(|plain| plain.unsigned_abs() <= Cell::LIMIT as u64)
        {
            return Ok(plain);
        }
        let pointed = text.replacen(',', ".", 1);
        if may_be_rounded(&pointed) {
            return Err(InputError::new(format!(
                "{name} {} was rounded by a spreadsheet, so its digits are lost",
                quoted(text)
            ))
            .with_fix("format the column as text, and enter the number again in full"));
        }
        // Where semicolons separate cells, a point often separates thousands; and a comma may
        // anywhere.
        let thousands = pointed
            .split_once('.')
            .is_some_and(|(_, rest)| rest.split(['.', ',']).all(|group| group.len() == 3));
        if thousands && (text.contains(',') || self.separator == Separator::Semicolon) {
            return Err(InputError::new(format!(
                "{name} {} is ambiguous: its mark may separate thousands or decimals",
                quoted(text)
            ))
            .with_fix("write it with digits alone"));
        }
        number::whole(
            if number::is_number(&pointed) {
                &pointed
            } else {
                text
            },
            name,
            -Cell::LIMIT..=Cell::LIMIT,
        )
    }
}
