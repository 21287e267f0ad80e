//! The general path: one row read, answered and written.

use super::cells::{Cells, Separator};
use super::detect::RuleColumns;
use super::layout::{COORDINATES, Ends, Layout};
use super::solvers::Solvers;
use crate::cli::{Failure, json};
use crate::serialize::{Keys, Object};
use crate::text::Line;
use crate::{Cell, InputError, Route, SolveError, Solver};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) route: bool,
    pub(super) json: bool,
    pub(super) rule_columns: RuleColumns,
}

/// What became of a row.
pub(super) struct Reply {
    pub(super) ends: Option<[Cell; 2]>,
    pub(super) doubt: Option<String>,
    pub(super) result: Result<(u128, Option<Route>), SolveError>,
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
        layout: &Layout,
        solvers: &mut Solvers,
        style: Style,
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
        let ask = |solver: &Solver| match style.route {
            true => solver
                .route(from, to)
                .map(|answer| (answer.sum(), Some(answer.into_route()))),
            false => solver.sum(from, to).map(|sum| (sum, None)),
        };
        let result = match solvers.with(line, row, &layout.rules, ask) {
            Ok(Err(SolveError::Input(error))) => Err(line.blame(line.text, error).into()),
            Ok(result) => result,
            Err(error) => Err(error.into()),
        };
        Reply {
            ends: Some([from, to]),
            doubt,
            result,
        }
    }

    /// The cells that go after the row's own.
    pub(super) fn cells(&self) -> [String; 2] {
        match &self.result {
            Ok((sum, route)) => [
                sum.to_string(),
                route.as_ref().map(Route::to_string).unwrap_or_default(),
            ],
            Err(SolveError::NoRoute(_)) => ["none".into(), String::new()],
            Err(_) => Default::default(),
        }
    }

    pub(super) fn write_json(
        &self,
        line: usize,
        row: &Cells<'_>,
        layout: &Layout,
        style: Style,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        let mut columns: Vec<(String, Cow<'_, str>)> = Vec::new();
        let mut taken: rustc_hash::FxHashSet<&String> = Default::default();
        for (index, cell) in row.cells.iter().enumerate() {
            if self.ends.is_none() || !layout.query.columns().contains(&index) {
                let name = layout.names.as_ref().and_then(|names| names.get(index));
                let name = name.filter(|name| !name.is_empty() && taken.insert(*name));
                columns.push((
                    name.cloned()
                        .unwrap_or_else(|| format!("column {}", index + 1)),
                    cell.text(),
                ));
            }
        }
        json::print(
            out,
            &JsonRow {
                line,
                reply: self,
                shows_route: style.route,
                columns: OtherColumns(columns),
            },
        )
    }
}

struct JsonRow<'a> {
    line: usize,
    reply: &'a Reply,
    shows_route: bool,
    columns: OtherColumns<'a>,
}

/// The cells that pass through, by name.
struct OtherColumns<'a>(Vec<(String, Cow<'a, str>)>);

impl Serialize for OtherColumns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, text)| (name, text)))
    }
}

impl Keys for JsonRow<'_> {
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
        if self.columns.0.is_empty() {
            Ok(())
        } else {
            object.put("columns", &self.columns)
        }
    }
}

impl Serialize for JsonRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_keys(serializer)
    }
}

/// Writes a row with `added` in the new columns. A header fixes where those are, however long the
/// row is.
pub(super) fn write_row(row: &Cells<'_>, added: &[String], layout: &Layout, out: &mut Vec<u8>) {
    let own = match layout.names {
        _ if added.is_empty() => row.cells.len(),
        Some(_) => layout.width,
        None => row.cells.len().max(layout.query.columns().len()),
    };
    let separator = layout.separator.byte();
    for column in 0..own {
        out.extend((column > 0).then_some(separator));
        if column < row.cells.len() {
            row.write(column, layout.separator, out);
        } else if layout.separator == Separator::Blanks {
            out.extend_from_slice(b"\"\"");
        }
    }
    for cell in added {
        out.push(separator);
        out.extend_from_slice(cell.as_bytes());
    }
    let last_filled = row
        .cells
        .iter()
        .rposition(|cell| !cell.is_empty())
        .unwrap_or(0);
    for column in own..=last_filled {
        out.push(separator);
        row.write(column, layout.separator, out);
    }
}
