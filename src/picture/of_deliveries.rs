//! Pictures of a courier's plan.

use super::text::{Ink, Spacing, TextMap, TextPicture, check_size};
use super::{Format, MAX_MAP_SIDE, MAX_STEPS, Picture, city, replay, too_many_steps, verdict};
use crate::delivery::{Action, Check, Delivery, Plan, PlanStep, Position};
use crate::die::Offset;
use crate::{InputError, Move};
use rustc_hash::FxHashSet;

/// A picture of a delivery's plan. `name` is its title.
///
/// # Errors
/// The plan does not fit this delivery, or either is too large.
pub fn delivery(
    name: &str,
    delivery: &Delivery<'_>,
    plan: &Plan,
    format: Format,
) -> Result<Picture, InputError> {
    courier(
        name,
        delivery,
        plan.actions(),
        verdict(plan.is_optimal()),
        format,
    )
}

/// A picture of a submitted plan, as far as it is legal. `name` is its title.
///
/// # Errors
/// As for [`delivery`].
pub fn check(
    name: &str,
    delivery: &Delivery<'_>,
    check: &Check,
    format: Format,
) -> Result<Picture, InputError> {
    courier(
        name,
        delivery,
        check.legal_actions(),
        &check.summary(),
        format,
    )
}

fn courier(
    name: &str,
    delivery: &Delivery<'_>,
    actions: &[Action],
    remark: &str,
    format: Format,
) -> Result<Picture, InputError> {
    let (rows, cols) = (delivery.city.rows(), delivery.city.cols());
    if rows.max(cols) > MAX_MAP_SIDE {
        return Err(InputError::new(format!(
            "a city of {rows} x {cols} is past a picture's limit of {MAX_MAP_SIDE} x {MAX_MAP_SIDE}"
        )));
    }
    if actions.len() as u128 > MAX_STEPS {
        return Err(too_many_steps(actions.len() as u128, "actions"));
    }
    let steps: Vec<PlanStep> = delivery.trace(actions)?.steps().collect();
    let cost = steps[actions.len()].cost;
    let subtitle = format!("Cost {cost} in {} actions, {remark}", actions.len());
    let contents = match format {
        Format::Svg => city::draw(name, &subtitle, delivery, &steps),
        Format::Html | Format::Scene => replay::courier(name, &subtitle, delivery, &steps, format),
    };
    Ok(Picture { format, contents })
}

/// The map's markers, spaced out, with a line between tiles that the courier drives between.
///
/// # Errors
/// The plan does not fit this delivery, or a side is above 1,000.
pub fn delivery_text(delivery: &Delivery<'_>, plan: &Plan) -> Result<TextPicture, InputError> {
    let (city, rows, cols) = (delivery.city, delivery.city.rows(), delivery.city.cols());
    check_size("city", rows, cols)?;
    let offset = |at: Position| Offset::new((rows - 1 - at.y()) as i64, at.x() as i64);
    // A gap is known by the sum of the two tiles beside it.
    let mut last = offset(delivery.start());
    let gap_before =
        |step: PlanStep| offset(step.at) + std::mem::replace(&mut last, offset(step.at));
    let driven: FxHashSet<Offset> = delivery
        .trace(plan.actions())?
        .steps()
        .map(gap_before)
        .collect();
    let between = |at: Offset, way: Move| match driven.contains(&(at + at + Offset::of(way))) {
        true => Ink::Route(if way == Move::Up { "|" } else { "-" }.into()),
        false => Ink::BLANK,
    };
    let markers: Vec<char> = city.tiles().map(|(_, tile)| tile.marker).collect();
    let marker = |at: Offset| markers[(rows - 1 - at.north as usize) * cols + at.east as usize];
    let map = TextMap {
        rows,
        cols,
        width: 1,
        spacing: Spacing::Apart {
            margin: "",
            between: &between,
        },
    };
    Ok(map.draw(|at| Ink::Plain(marker(at).to_string().into())))
}
