//! What a caller may change about a city's rules.

use super::{City, Decimal, Position};

/// Changes to what a [`City`]'s config says.
///
/// ```
/// let options = diepath::delivery::Options::default().capacity(4).load_factor("0.5".parse()?);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) unit_costs: bool,
    pub(crate) load_factor: Decimal,
    pub(crate) capacity: Option<u32>,
    pub(crate) start: Option<Position>,
}

impl Options {
    /// Sets whether every tile, load and unload costs 1. A load factor still applies.
    pub fn unit_costs(self, unit_costs: bool) -> Options {
        Options { unit_costs, ..self }
    }

    /// Makes a move cost its tile's cost times `1 + load_factor * load`.
    pub fn load_factor(self, load_factor: Decimal) -> Options {
        Options {
            load_factor,
            ..self
        }
    }

    /// Sets how many orders the bag holds.
    pub fn capacity(self, capacity: u32) -> Options {
        Options {
            capacity: Some(capacity),
            ..self
        }
    }

    pub(crate) fn capacity_in(&self, city: &City) -> u32 {
        self.capacity.unwrap_or(city.config.capacity)
    }

    /// What a tile, load or unload costs when the config says `cost`.
    pub(super) fn applied_to(&self, cost: Decimal) -> Decimal {
        if self.unit_costs { 1.into() } else { cost }
    }

    /// Sets where the courier starts and ends.
    pub fn start(self, start: Position) -> Options {
        Options {
            start: Some(start),
            ..self
        }
    }
}
