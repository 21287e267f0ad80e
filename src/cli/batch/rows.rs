//! The general path: one row read, answered and written.

use super::cells::{Cells, Field};
use super::layout::{Ends, TableLayout};
use super::solvers::Solvers;
use crate::base::error::ValuePart;
use crate::base::input::separator::Separator;
use crate::base::input::text::Line;
use crate::base::json::{Keys, Object};
use crate::cli::{Failure, json};
use crate::request::{RuleColumns, columns::COORDINATES};
use crate::{Cell, InputError, Route, SolveError, Solver};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::io::Write;

#[derive(Clone, Copy, Debug)]
pub(super) struct OutputStyle {
    pub(super) route: bool,
    pub(super) json: bool,
    pub(super) rule_columns: RuleColumns,
    /// Whether a cell that a spreadsheet would run is marked as text.
    pub(super) guards: bool,
}

/// A sum, with its route if that is wanted.
type RowAnswer = Result<(u128, Option<Route>), SolveError>;

impl OutputStyle {
    #[inline(always)]
    pub(super) fn ask(self, solver: &Solver, from: Cell, to: Cell) -> RowAnswer {
        if self.route {
            solver
                .route(from, to)
                .map(|answer| (answer.sum(), Some(answer.into_route())))
        } else {
            solver.sum(from, to).map(|sum| (sum, None))
        }
    }
}

/// What became of a row.
pub(super) struct Reply {
    pub(super) ends: Option<[Cell; 2]>,
    pub(super) doubt: Option<String>,
    pub(super) result: RowAnswer,
}

impl Reply {
    pub(super) fn bad(error: InputError) -> Reply {
        Reply {
            ends: None,
            doubt: None,
            result: Err(error.into()),
        }
    }

    pub(super) fn to(
        line: Line<'_>,
        row: &Cells<'_>,
        layout: &TableLayout,
        solvers: &mut Solvers,
        style: OutputStyle,
    ) -> Reply {
        let Ends {
            cells: [from, to],
            doubt,
        } = match layout.ends(line, row) {
            Ok(ends) => ends,
            Err(error) => {
                return Reply::bad(error);
            }
        };
        let cell = |column: usize| row.cells.get(column).copied().unwrap_or(Field(""));
        let stated = layout.columns.rules().map(cell);
        let result = match solvers.with(&layout.columns, stated, |solver| {
            style.ask(solver, from, to)
        }) {
            Ok(Err(SolveError::Input(error))) => Err(line.blame(line.text, error).into()),
            Ok(result) => result,
            Err(error) => {
                let rule = match error.path() {
                    [ValuePart::Value(rule), ..] => Some(rule.as_str()),
                    _ => error.setting(),
                };
                let culprit = rule.and_then(|rule| row.cells.get(layout.columns.column_of(rule)?));
                Err(line
                    .blame(culprit.map_or(line.text, |cell| cell.0), error)
                    .into())
            }
        };
        Reply {
            ends: Some([from, to]),
            doubt,
            result,
        }
    }

    /// The cells that go after the row's own, each with the separator before it.
    #[inline(always)]
    pub(super) fn write_cells(&self, separator: Separator, style: OutputStyle, out: &mut Vec<u8>) {
        match self.result {
            Ok((sum, _)) => write_sum(sum, separator, out),
            Err(SolveError::NoRoute(_)) => out.extend([separator.byte()].iter().chain(b"none")),
            Err(_) => out.push(separator.byte()),
        }
        out.extend(style.route.then_some(separator.byte()));
        if let Ok((_, Some(route))) = &self.result {
            // Writing to memory cannot fail.
            let _ = write!(out, "{route}");
        }
    }

    /// `cells` are the row's own, each with its column.
    pub(super) fn write_json<'a>(
        &self,
        line: usize,
        cells: impl Iterator<Item = (usize, Field<'a>)> + Clone,
        layout: &TableLayout,
        style: OutputStyle,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        let is_answered =
            |column: &usize| self.ends.is_some() && layout.columns.query().contains(column);
        let others = cells.filter(move |(column, _)| !is_answered(column));
        let row = JsonRow {
            line,
            reply: self,
            shows_route: style.route,
            columns: OtherColumns {
                cells: others,
                layout,
            },
        };
        json::print(out, &row)
    }
}

#[inline(always)]
pub(super) fn write_sum(sum: u128, separator: Separator, out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    // Printing 128 bits is slow, and the standard die never needs them.
    let sum = match u64::try_from(sum) {
        Ok(narrow) => digits.format(narrow),
        Err(_) => digits.format(sum),
    };
    out.push(separator.byte());
    out.extend_from_slice(sum.as_bytes());
}

struct JsonRow<'a, I> {
    line: usize,
    reply: &'a Reply,
    shows_route: bool,
    columns: OtherColumns<'a, I>,
}

/// The cells that pass through, by name.
struct OtherColumns<'a, I> {
    cells: I,
    layout: &'a TableLayout,
}

impl<'a, I: Iterator<Item = (usize, Field<'a>)> + Clone> Serialize for OtherColumns<'_, I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.cells.clone();
        serializer.collect_map(cells.map(|(column, cell)| (self.layout.key(column), cell.text())))
    }
}

impl<'a, I: Iterator<Item = (usize, Field<'a>)> + Clone> Keys for JsonRow<'_, I> {
    fn write_keys<M: SerializeMap>(&self, object: &mut Object<M>) -> Result<(), M::Error> {
        let Reply { ends, result, .. } = self.reply;
        object.put("line", self.line)?;
        let numbers = ends.map(|[from, to]| [from.row(), from.col(), to.row(), to.col()]);
        for (index, name) in COORDINATES.into_iter().enumerate() {
            object.optional(name, numbers.map(|numbers| numbers[index]))?;
        }
        let answer = result.as_ref().ok();
        object.twinned("sum", answer.map(|(sum, _)| *sum))?;
        if self.shows_route {
            object.put("route", answer.map(|(_, route)| route))?;
        }
        match result {
            Ok(_) => {}
            Err(SolveError::NoRoute(none)) => object.text("reason", none)?,
            Err(SolveError::Input(error)) => object.put("error", error.cause())?,
            Err(SolveError::Unfinished(stop)) => {
                object.text("error", stop)?;
                object.twinned("lower_bound", stop.lower_bound())?;
                object.twinned("upper_bound", stop.upper_bound())?;
            }
        }
        if self.columns.cells.clone().next().is_none() {
            Ok(())
        } else {
            object.put("columns", &self.columns)
        }
    }
}

impl<'a, I: Iterator<Item = (usize, Field<'a>)> + Clone> Serialize for JsonRow<'_, I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_keys(serializer)
    }
}

/// Writes a row with the new columns, if any are `added`, and returns how many cells the guard
/// changed. A header fixes where the new columns are, however long the row is.
pub(super) fn write_row(
    row: &Cells<'_>,
    added: Option<&[u8]>,
    layout: &TableLayout,
    style: OutputStyle,
    out: &mut Vec<u8>,
) -> u64 {
    let own = match layout.names {
        _ if added.is_none() => row.cells.len(),
        Some(_) => layout.width,
        None => row.cells.len().max(layout.columns.query().len()),
    };
    let (separator, mut guarded) = (layout.separator.byte(), 0);
    let mut write = |column: usize, out: &mut Vec<u8>| {
        out.extend((column > 0).then_some(separator));
        if column < row.cells.len() {
            guarded += u64::from(row.write(column, layout.separator, style.guards, out));
        } else if layout.separator == Separator::Blanks {
            out.extend_from_slice(b"\"\"");
        }
    };
    (0..own).for_each(|column| write(column, out));
    out.extend_from_slice(added.unwrap_or_default());
    let last_filled = row.cells.iter().rposition(|cell| !cell.is_empty());
    (own..=last_filled.unwrap_or(0)).for_each(|column| write(column, out));
    guarded
}
