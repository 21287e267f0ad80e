//! A delivery's rules, as its pictures state them.

use super::legend::CityTile;
use super::{Decimal, Delivery};

impl Delivery<'_> {
    /// What entering this kind of tile costs with an empty bag, or `None` if it is blocked.
    pub(crate) fn ground_cost(&self, tile: &CityTile) -> Option<Decimal> {
        tile.role.cost.map(|cost| self.options.applied_to(cost))
    }

    pub(crate) fn rule_sentences(&self) -> Vec<String> {
        let [load, unload] =
            [self.load_cost, self.unload_cost].map(|cost| self.decimal(cost.into()));
        let weighed = match self.load_factor {
            0 => String::new(),
            _ => format!(", times 1 + {} x the load", self.options.load_factor),
        };
        vec![
            format!(
                "The bag holds {}. A load costs {load}, and an unload {unload}.",
                self.capacity
            ),
            format!("A move costs the tile that it enters{weighed}."),
        ]
    }
}
