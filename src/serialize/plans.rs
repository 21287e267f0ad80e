//! A delivery's plans and traces.

use super::object::object;
use crate::delivery::{Plan, PlanStep, PlanTrace};
use serde::{Serialize, Serializer};

object!(Plan, |plan, object| {
    object.twinned("cost", Some(plan.cost()))?;
    object.put("length", plan.actions().len())?;
    object.put("optimal", plan.is_optimal())?;
    object.twinned("lower_bound", Some(plan.lower_bound()))?;
    object.put(
        "gap_percent",
        plan.gap_percent().map(|gap| (gap * 100.0).round() / 100.0),
    )?;
    object.text("method", plan.method())?;
    object.put("start", plan.start())?;
    object.put("stats", plan.stats())?;
    object.put("actions", plan.actions())
});

object!(PlanStep, |step, object| {
    object.put("action", step.action())?;
    object.put("x", step.position().x())?;
    object.put("y", step.position().y())?;
    object.put("load", step.load())?;
    object.put("pending", step.pending())?;
    object.number("cost", step.cost())
});

/// A list of its steps.
impl Serialize for PlanTrace<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.steps())
    }
}
