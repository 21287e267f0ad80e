//! The pieces that the commands' JSON objects share.

use super::Failure;
use crate::search::Stats;
use crate::{Answer, Cell, Die, Face, SolveError};
use serde::{Serialize, Serializer};
use serde_json::{Number, Value, json};
use std::{fmt::Display, io, io::Write};

pub(super) fn print(out: &mut impl Write, value: &impl Serialize) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// The keys of `object`, then those of `more`.
pub(super) fn joined(mut object: Value, more: Value) -> Value {
    if let (Some(keys), Value::Object(more)) = (object.as_object_mut(), more) {
        keys.extend(more);
    }
    object
}

/// A whole or decimal number, digit for digit.
pub(super) fn exact(number: impl Display) -> Value {
    number.to_string().parse::<Number>().map_or(Value::Null, Value::Number)
}

pub(super) fn sum(sum: Option<u128>) -> Value {
    json!({ "sum": sum, "sum_text": sum.map(|sum| sum.to_string()) })
}

pub(super) fn cell(cell: Cell) -> Value {
    coordinates([cell.row(), cell.col()])
}

/// A place on a route, which may be out of a [`Cell`]'s range.
pub(super) fn coordinates([row, col]: [i64; 2]) -> Value {
    json!({ "row": row, "col": col })
}

pub(super) fn pose(die: Die) -> Value {
    let faces = [Face::Top, Face::Bottom, Face::North, Face::South, Face::East, Face::West];
    faces.into_iter().map(|face| (face.name(), die.label(face))).collect()
}

pub(super) fn stats(stats: Stats) -> Value {
    json!({ "visited": stats.visited(), "generated": stats.generated(), "max_fringe": stats.max_fringe() })
}

/// The `stats` key, if there was a search.
pub(super) fn stats_key(counters: Option<Stats>) -> Value {
    counters.map_or(json!({}), |counters| json!({ "stats": stats(counters) }))
}

/// What `sum`, `route`, `explain` and `maze` print for an answer that starts with `die` and ends on `to`.
pub(super) fn answer(answer: &Answer, die: Die, to: Cell) -> Value {
    let keys = json!({
        "rolls": answer.route().len(),
        "end_cell": cell(to),
        "end_pose": pose(answer.route().turn(die)),
        "route": answer.route().to_string(),
        "method": answer.method().to_string(),
        "optimal": answer.is_optimal(),
    });
    joined(joined(sum(Some(answer.sum())), keys), stats_key(answer.stats()))
}

/// The keys of [`answer`] when there is none.
pub(super) fn no_answer() -> Value {
    joined(sum(None), json!({ "rolls": null, "end_cell": null, "end_pose": null, "route": null, "method": null }))
}

/// Turns `error` into a failure. If `blank` is given, first prints it with the reason and bounds, except for bad input.
pub(super) fn failing<T: Display + Copy>(error: SolveError<T>, blank: Option<Value>, out: &mut impl Write) -> Failure {
    let keys = match &error {
        SolveError::Input(_) => return error.into(),
        SolveError::NoRoute(none) => json!({ "optimal": null, "reason": none.to_string() }),
        SolveError::Unfinished(stop) => json!({
            "optimal": false,
            "lower_bound": stop.lower_bound().map(exact),
            "upper_bound": stop.upper_bound().map(exact),
            "reason": stop.to_string(),
        }),
    };
    let printed = blank.map_or(Ok(()), |blank| print(out, &joined(joined(blank, keys), stats_key(error.stats()))));
    printed.err().unwrap_or_else(|| error.into())
}

/// An object whose last keys hold lists too long to build in memory.
pub(super) struct Streamed<'a, W>(&'a mut W);

impl<'a, W: Write> Streamed<'a, W> {
    /// `first` is an object with at least one key.
    pub(super) fn begin(out: &'a mut W, first: &Value) -> io::Result<Self> {
        let text = first.to_string();
        out.write_all(&text.as_bytes()[..text.len() - 1])?;
        Ok(Streamed(out))
    }

    pub(super) fn list(&mut self, key: &str, items: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
        write!(self.0, ",\"{key}\":")?;
        Ok(serde_json::Serializer::new(&mut *self.0).collect_seq(items)?)
    }

    pub(super) fn end(self) -> Result<(), Failure> {
        Ok(writeln!(self.0, "}}")?)
    }
}
