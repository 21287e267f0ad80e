//! Verdicts in JSON.

use super::{Counterexample, Finding, Report};
use crate::base::json::object;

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
    object.put(
        "die",
        scope
            .rules()
            .filter(|_| scope.dice().is_none())
            .map(|rules| rules.die),
    )?;
    scope
        .dice()
        .map_or(Ok(()), |dice| object.put("about", dice))?;
    if let Some((dice, holding)) = finding.dice().zip(finding.dice_holding()) {
        object.put("dice", dice)?;
        object.put("dice_holding", holding)?;
    }
    object.put("rules", scope.rules())?;
    object.put("range", scope.range())?;
    object.put("every_pose", finding.is_for_every_pose())?;
    object.put("detail", finding.detail())?;
    object.number("examined", finding.examined())?;
    finding
        .holds_from()
        .map_or(Ok(()), |side| object.number("holds_from", side))?;
    finding
        .route_rules()
        .map_or(Ok(()), |rules| object.put("route_rules", rules))?;
    finding
        .counterexample()
        .map_or(Ok(()), |found| object.put("counterexample", found))
});

object!(Counterexample, |found, object| {
    found
        .die
        .map_or(Ok(()), |die| object.put("die", die.listed()))?;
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
