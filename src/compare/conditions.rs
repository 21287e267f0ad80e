//! The variants of a city that a comparison runs.

use crate::Decimal;
use crate::delivery::{City, Options};

/// What to vary about each city. Every combination is run. The default varies nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Conditions {
    pub(crate) options: Options,
    pub(crate) capacities: Vec<u32>,
    pub(crate) load_factors: Vec<Decimal>,
    pub(crate) obstacles: Vec<bool>,
}

impl Conditions {
    /// Starts from these options.
    pub fn new(options: Options) -> Conditions {
        Conditions {
            options,
            ..Conditions::default()
        }
    }

    /// Sets the bags to try.
    pub fn capacities(self, capacities: impl IntoIterator<Item = u32>) -> Conditions {
        Conditions {
            capacities: capacities.into_iter().collect(),
            ..self
        }
    }

    /// Sets the load factors to try.
    pub fn load_factors(self, load_factors: impl IntoIterator<Item = Decimal>) -> Conditions {
        Conditions {
            load_factors: load_factors.into_iter().collect(),
            ..self
        }
    }

    /// Sets whether the city is run with its obstacles, [without them](City::without_obstacles), or
    /// both.
    pub fn obstacles(self, obstacles: impl IntoIterator<Item = bool>) -> Conditions {
        Conditions {
            obstacles: obstacles.into_iter().collect(),
            ..self
        }
    }

    pub(super) fn variants(&self, city: &City) -> Vec<Variant> {
        fn or<T: Copy>(listed: &[T], otherwise: T) -> Vec<T> {
            if listed.is_empty() {
                vec![otherwise]
            } else {
                listed.to_vec()
            }
        }
        let mut variants: Vec<Variant> = Vec::new();
        for capacity in or(&self.capacities, self.options.capacity_in(city)) {
            for load_factor in or(&self.load_factors, self.options.load_factor) {
                let variant = |has_obstacles: bool| Variant {
                    capacity,
                    load_factor,
                    has_obstacles,
                };
                variants.extend(or(&self.obstacles, true).into_iter().map(variant));
            }
        }
        variants
    }

    pub(super) fn options(&self, variant: Variant) -> Options {
        self.options
            .capacity(variant.capacity)
            .load_factor(variant.load_factor)
    }
}

/// One combination of [`Conditions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    capacity: u32,
    load_factor: Decimal,
    has_obstacles: bool,
}

impl Variant {
    pub(super) const COLUMNS: [&str; 3] = ["capacity", "load_factor", "obstacles"];

    /// How many orders the bag holds.
    pub fn capacity(&self) -> u32 {
        self.capacity
    }

    /// The load factor.
    pub fn load_factor(&self) -> Decimal {
        self.load_factor
    }

    /// Whether the city keeps its blocked tiles.
    pub fn has_obstacles(&self) -> bool {
        self.has_obstacles
    }

    /// As the flag `--obstacles` writes it.
    pub(crate) fn obstacles(&self) -> &'static str {
        if self.has_obstacles { "on" } else { "off" }
    }

    pub(super) fn texts(&self) -> [String; 3] {
        [
            self.capacity.to_string(),
            self.load_factor.to_string(),
            self.obstacles().into(),
        ]
    }
}
