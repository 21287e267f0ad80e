//! A delivery's plans, checks, audits and traces.

use crate::Decimal;
use crate::base::json::{List, as_text, object};
use crate::delivery::{Action, Check, Heuristic, Plan, PlanStep, PlanTrace, Position, Situation};
use crate::search::json::audit_in_json;
use serde::{Serialize, Serializer};

as_text!(Action, Heuristic);

object!(Position, |position, object| {
    object.put("x", position.x())?;
    object.put("y", position.y())
});

object!(Plan, |plan, object| {
    object.twinned("cost", Some(plan.cost()))?;
    object.put("length", plan.actions().len())?;
    object.put("optimal", plan.is_optimal())?;
    object.twinned("lower_bound", Some(plan.lower_bound()))?;
    object.put("gap_percent", plan.gap_percent().map(rounded))?;
    object.text("method", plan.method())?;
    object.put("start", plan.start())?;
    object.put("stats", plan.stats())?;
    object.put("actions", plan.actions())
});

fn rounded(percent: f64) -> f64 {
    (percent * 100.0).round() / 100.0
}

object!(Check, |check, object| {
    object.put("legal", check.is_legal())?;
    object.put("finished", check.is_finished())?;
    object.put(
        "first_bad_step",
        check.first_bad_step().map(|step| step.number()),
    )?;
    object.put("reason", check.fault())?;
    object.twinned("cost", Some(check.cost()))?;
    object.put("length", check.actions().len())?;
    object.put("pending", check.end().pending())?;
    object.put("optimal", check.is_optimal())?;
    object.twinned("optimum", check.optimum())?;
    object.twinned("lower_bound", check.lower_bound())?;
    object.put("gap_percent", check.gap_percent().map(rounded))?;
    object.put("actions", check.actions())
});

audit_in_json!(Situation, Action, Decimal);

#[derive(Serialize)]
struct Waiting {
    x: usize,
    y: usize,
    orders: u32,
}

object!(Situation, |situation, object| {
    let waiting = |&(at, orders): &(Position, u32)| Waiting {
        x: at.x(),
        y: at.y(),
        orders,
    };
    object.put("x", situation.position().x())?;
    object.put("y", situation.position().y())?;
    object.put("load", situation.load())?;
    object.put("pending", List(|| situation.pending().iter().map(waiting)))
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
