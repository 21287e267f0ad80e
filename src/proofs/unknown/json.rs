//! Expressions in JSON.

use super::{Expression, Rates, Term, WorkedTerm, Working};
use crate::base::json::{AsText, JsonNumber, object};
use serde::{Serialize, Serializer};

/// A term's coefficients by name, each as the function writes it.
struct ByName<'a, T>(&'a Term, fn(u128) -> T);

impl<T: Serialize> Serialize for ByName<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0
                .coefficients()
                .iter()
                .map(|(name, times)| (name, self.1(*times))),
        )
    }
}

object!(Term, |term, object| {
    object.number("constant", term.constant())?;
    object.put("coefficients", ByName(term, |times| times))?;
    match term
        .coefficients()
        .iter()
        .all(|(_, times)| times.survives_as_float())
    {
        true => Ok(()),
        false => object.put("coefficients_text", ByName(term, AsText)),
    }
});

object!(Expression, |expression, object| {
    object.text("expression", expression)?;
    object.put("terms", expression.terms())
});

object!(WorkedTerm, |worked, object| {
    worked.term.write_keys(object)?;
    object.put("base", &worked.base)?;
    object.put("straight", &worked.straight)?;
    object.put("diagonal", &worked.diagonal)?;
    object.put(
        "best_for",
        worked
            .best_for
            .as_ref()
            .map(|range| [range.start(), range.end()]),
    )
});

object!(Working, |working, object| {
    object.text("expression", working.expression())?;
    object.text("die", &working.die)?;
    object.put("table_cell", working.table_cell())?;
    object.number("straight_blocks", working.blocks()[0])?;
    object.number("diagonal_blocks", working.blocks()[1])?;
    object.put("terms", working.terms())
});

object!(Rates, |rates, object| {
    object.put("straight", rates.straight())?;
    object.put("diagonal", rates.diagonal())
});
