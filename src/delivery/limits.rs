//! The largest numbers that a city may have.

use crate::{Decimal, Die, InputError};

/// The most orders in a city.
pub(super) const MAX_ORDERS: u32 = 100_000;
pub(super) const MAX_CAPACITY: u32 = 1_000_000_000;

pub(super) fn check_cost(cost: Decimal) -> Result<Decimal, InputError> {
    if cost > Die::MAX_LABEL.into() {
        Err(InputError::new(format!(
            "{cost} is above the limit of {}",
            Die::MAX_LABEL
        )))
    } else {
        Ok(cost)
    }
}
