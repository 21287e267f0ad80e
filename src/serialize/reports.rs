//! Explanations, verdicts and comparisons.

use super::object::{List, object};
use super::values::Place;
use crate::compare::{Comparison, Row};
use crate::proofs::verify::{Counterexample, Finding, Report};
use crate::route::letters;
use crate::solve::explain::{Direction, Explanation, Fold, Pump, Reasoning, Stage, Walk};

object!(Explanation, |explanation, object| {
    explanation.answer().write_keys(object)?;
    match explanation.reasoning() {
        Reasoning::Fold(fold) => object.put("fold", fold)?,
        Reasoning::Pumps(route) => {
            object.put("base_walk", &route.base_walk)?;
            object.put("pumps", &route.pumps)?;
        }
        Reasoning::Search { form_bound } => object.twinned("form_bound", Some(*form_bound))?,
    }
    if !matches!(explanation.reasoning(), Reasoning::Fold(_)) {
        object.put("directions", explanation.directions())?;
    }
    object.number("start_cost", explanation.start_cost())?;
    object.put("segments", List(|| explanation.stages()))
});

object!(Fold, |fold, object| {
    object.put("box", fold.whole_box)?;
    object.put("reduced_box", fold.reduced_box)?;
    object.number("table_entry", fold.table_entry)?;
    object.number("row_blocks", fold.row_blocks)?;
    object.number("col_blocks", fold.col_blocks)?;
    object.number("block_cost", fold.block_cost)?;
    object.number("start_waived", fold.start_waived)
});

object!(Walk, |walk, object| {
    object.put("moves", letters(&walk.moves))?;
    object.number("cost", walk.cost)
});

object!(Pump, |pump, object| {
    pump.cycle.write_keys(object)?;
    object.number("count", pump.count)?;
    object.put("after", pump.after)
});

object!(Direction, |direction, object| {
    object.put("direction", direction.name)?;
    object.number("cost_per_step", direction.cost_per_step)?;
    object.put("cycle", &direction.cycle)
});

object!(Stage<'_>, |stage, object| {
    object.put("moves", letters(stage.segment.moves()))?;
    object.number("count", stage.segment.count())?;
    object.number("adds", stage.adds)?;
    object.put(
        "end_cell",
        Place {
            row: stage.end.row(),
            col: stage.end.col(),
        },
    )?;
    object.put("end_pose", stage.end.die())
});

object!(Report, |report, object| {
    object.put("rules", report.findings())
});

object!(Finding, |finding, object| {
    object.put("name", finding.name())?;
    object.text("verdict", finding.verdict())?;
    object.put("claim", finding.claim())?;
    if let Some(meaning) = finding.meaning() {
        object.put("meaning", meaning)?;
    }
    let scope = finding.scope();
    object.put("die", scope.rules().map(|rules| rules.die))?;
    object.put("rules", scope.rules())?;
    object.put("range", scope.range())?;
    object.put("every_pose", finding.is_for_every_pose())?;
    object.put("detail", finding.detail())?;
    object.number("examined", finding.examined())?;
    finding
        .holds_from()
        .map_or(Ok(()), |side| object.number("holds_from", side))?;
    finding
        .counterexample()
        .map_or(Ok(()), |found| object.put("counterexample", found))
});

object!(Counterexample, |found, object| {
    if let Some(offset) = found.offset {
        object.number("r", offset.rows())?;
        object.number("c", offset.cols())?;
        object.optional("left", found.left)?;
        object.optional("right", found.right)?;
    }
    found.pose.map_or(Ok(()), |pose| object.put("pose", pose))?;
    found.roll.map_or(Ok(()), |roll| object.put("roll", roll))?;
    if let Some((start, target)) = found.start.zip(found.target) {
        object.put("start", start)?;
        object.put("target", target)?;
    }
    object.optional("rows", found.size.map(|size| size.rows()))?;
    object.optional("cols", found.size.map(|size| size.cols()))?;
    object.optional("claimed", found.claimed)?;
    object.optional("actual", found.actual)
});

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
