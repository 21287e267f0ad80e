//! A courier's actions replayed step by step.

use super::{Action, Decimal, Delivery, Position};
use crate::InputError;

/// The courier after an action, or at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanStep {
    pub(crate) action: Option<Action>,
    pub(crate) at: Position,
    pub(crate) load: u32,
    pub(crate) pending: u32,
    pub(crate) cost: Decimal,
}

impl PlanStep {
    /// The action that led here; `None` at the start.
    pub fn action(&self) -> Option<Action> {
        self.action
    }

    /// Where the courier is.
    pub fn position(&self) -> Position {
        self.at
    }

    /// The orders in the bag.
    pub fn load(&self) -> u32 {
        self.load
    }

    /// The orders not yet delivered.
    pub fn pending(&self) -> u32 {
        self.pending
    }

    /// The cost so far.
    pub fn cost(&self) -> Decimal {
        self.cost
    }
}

/// Legal actions, ready to be followed one by one. See [`Delivery::trace`].
#[derive(Clone, Copy, Debug)]
pub struct PlanTrace<'a> {
    delivery: &'a Delivery<'a>,
    actions: &'a [Action],
}

impl<'a> PlanTrace<'a> {
    /// The start, and then the courier after each action.
    pub fn steps(self) -> impl Iterator<Item = PlanStep> + 'a {
        self.delivery.steps(self.actions)
    }
}

impl Delivery<'_> {
    /// Replays actions from the start. They need not finish the delivery.
    ///
    /// # Errors
    /// An action is illegal; the first such is named.
    pub fn trace<'a>(&'a self, actions: &'a [Action]) -> Result<PlanTrace<'a>, InputError> {
        match self.first_bad_step(actions) {
            Some(bad_step) => Err(InputError::new(bad_step.to_string())),
            None => Ok(PlanTrace {
                delivery: self,
                actions,
            }),
        }
    }

    /// Replays actions that are known to be legal.
    pub(super) fn steps(&self, actions: &[Action]) -> impl Iterator<Item = PlanStep> {
        let (mut tile, mut load, mut pending, mut cost) = (self.home, 0, self.orders, 0);
        std::iter::once(None)
            .chain(actions.iter().copied().map(Some))
            .map(move |action| {
                if let Some(action) = action {
                    tile = self.after(tile, action);
                    cost += u128::from(self.cost(action, tile, load));
                    match action {
                        Action::Load => load += 1,
                        Action::Unload => (load, pending) = (load - 1, pending - 1),
                        _ => {}
                    }
                }
                PlanStep {
                    action,
                    at: self.position(tile),
                    load,
                    pending,
                    cost: self.decimal(cost),
                }
            })
    }
}
