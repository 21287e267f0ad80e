//! Pictures of a courier's plan.

use super::{Format, MAX_MAP_SIDE, MAX_STEPS, Picture, city, replay, too_many_steps, verdict};
use crate::InputError;
use crate::delivery::{Action, Check, Delivery, Plan, PlanStep};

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
