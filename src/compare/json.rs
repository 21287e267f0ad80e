//! Comparisons in JSON.

use super::{Comparison, Row};
use crate::base::json::object;

object!(Comparison, |comparison, object| {
    object.put("rows", comparison.rows())
});

object!(Row, |row, object| {
    object.put("file", row.name())?;
    object.put("cells", row.cells())?;
    object.put("algorithm", row.entrant().map(|entrant| entrant.name()))?;
    object.put("heuristic", row.heuristic())?;
    object.text("status", row.status())?;
    object.optional("cost", row.cost())?;
    object.optional("length", row.length())?;
    object.put("optimal", row.is_optimal())?;
    row.stats().write_keys(object)?;
    object.put("memory_bytes", row.stats().memory())?;
    object.put("seconds", row.time().as_micros() as f64 / 1e6)?;
    if let Some(variant) = row.variant() {
        object.put("capacity", variant.capacity())?;
        object.number("load_factor", variant.load_factor())?;
        object.put("obstacles", variant.obstacles())?;
    }
    object.put("error", row.cause())
});
