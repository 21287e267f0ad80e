//! Formulas, sequences and programs.

use crate::base::json::{AsText, JsonNumber, List, object};
use crate::proofs::formula::{
    Case, CompleteFormula, Formula, Fraction, Program, Ray, Sector, Sequence, Shift,
};
use serde::{Serialize, Serializer};

/// The change of row, then of column.
impl Serialize for Shift {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.rows(), self.cols()].serialize(serializer)
    }
}

/// As text, such as `7/2`.
impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

object!(Formula, |formula, object| {
    object.put("sectors", formula.sectors())?;
    object.put("rays", formula.rays())
});

object!(Sector, |sector, object| {
    object.put("first", sector.first())?;
    object.put("last", sector.last())?;
    object.number("margin", sector.margin())?;
    object.put("per_row", sector.per_row())?;
    object.put("per_col", sector.per_col())?;
    object.put("period", sector.period())?;
    object.put("offsets", sector.offsets())
});

object!(Ray, |ray, object| {
    object.put("direction", ray.direction)?;
    object.put("rate", ray.rate)?;
    object.put("cycle", &ray.cycle)
});

object!(CompleteFormula, |formula, object| {
    object.put("cases", formula.cases())
});

object!(Case, |case, object| {
    object.put("when", case.when())?;
    object.put("sum", case.sum())
});

object!(Sequence, |sequence, object| {
    object.put("period", sequence.period())?;
    object.number("step", sequence.step())?;
    object.number("start", sequence.start())?;
    object.put("terms", sequence.terms())?;
    if sequence
        .terms()
        .iter()
        .flatten()
        .all(|term| term.survives_as_float())
    {
        return Ok(());
    }
    object.put(
        "terms_text",
        List(|| sequence.terms().iter().map(|term| term.map(AsText))),
    )
});

object!(Program, |program, object| {
    object.text("language", program.language())?;
    object.put("source", program.source())
});
