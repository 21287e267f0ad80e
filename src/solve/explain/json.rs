//! The working behind a sum in JSON.

use crate::base::json::{List, object};
use crate::die::json::JsonCell;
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
    object.put("cycle", &direction.cycle)?;
    object.put("mix", direction.mix)
});

object!(Stage<'_>, |stage, object| {
    object.put("moves", letters(stage.segment.moves()))?;
    object.number("count", stage.segment.count())?;
    object.number("adds", stage.adds)?;
    object.put(
        "end_cell",
        JsonCell {
            row: stage.end.row(),
            col: stage.end.col(),
        },
    )?;
    object.put("end_pose", stage.end.die())
});
