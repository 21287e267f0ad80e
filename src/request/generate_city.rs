//! Seeded random cities.

use super::generate::{GridOptions, USUAL_SIZE};
use super::options::{Timeout, request};
use crate::SolveError;
use crate::base::input::{Share, options::options};
use crate::base::random::fresh_seed;
use crate::delivery::{self, GeneratedCity};
use crate::search::Budget;

fn usual_city() -> delivery::Recipe {
    delivery::Recipe::new(USUAL_SIZE, 0)
}

options! {
    pub(crate) struct GenerateCityOptions {
        /// The share of tiles that are slow ground, costing 1.5 or 3
        "terrain" "SHARE" => terrain: Share = usual_city().terrain,
        /// The number of customers
        "customers" "N" => customers: u32 = usual_city().customers,
        /// The orders in all, spread evenly
        "orders" "N" => orders: u32 = "two for each customer",
        /// The number of shops
        "shops" "N" => shops: u32 = usual_city().shops,
        /// How many orders the bag holds
        "capacity" "N" => capacity: u32 = usual_city().capacity,
        ..grid: GridOptions,
        ..timeout: Timeout,
    }
}

/// A city that can be served, from the options `size`, `seed`, `density`, `terrain`, `customers`,
/// `orders`, `shops`, `capacity` and `timeout`.
#[derive(Clone, Debug)]
pub struct GenerateCityRequest {
    options: GenerateCityOptions,
    fresh_seed: u64,
}

request!(GenerateCityRequest, |request| request.options => GenerateCityOptions);

/// It has a new seed.
impl Default for GenerateCityRequest {
    fn default() -> Self {
        GenerateCityRequest {
            options: GenerateCityOptions::default(),
            fresh_seed: fresh_seed(),
        }
    }
}

impl GenerateCityRequest {
    /// The seed that makes the same city again.
    pub fn seed(&self) -> u64 {
        self.options.grid.seed.unwrap_or(self.fresh_seed)
    }

    /// The city.
    ///
    /// # Errors
    /// As for [`delivery::Recipe::generate`], or the time ran out.
    pub fn run(&self) -> Result<GeneratedCity, SolveError> {
        let (options, usual) = (&self.options, usual_city());
        let recipe = delivery::Recipe {
            size: options.grid.size.unwrap_or(usual.size),
            seed: self.seed(),
            density: options.grid.density.map_or(usual.density, |share| share.0),
            terrain: options.terrain.map_or(usual.terrain, |share| share.0),
            customers: options.customers.unwrap_or(usual.customers),
            orders: options.orders,
            shops: options.shops.unwrap_or(usual.shops),
            capacity: options.capacity.unwrap_or(usual.capacity),
        };
        recipe.generate_on(&Budget::new(&options.timeout.limits()))
    }
}
