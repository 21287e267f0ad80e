//! Exact geometry of whole points in the plane. It knows nothing of dice.

mod columns;
mod linear;
mod polygon;
mod region;
mod whole;

pub(super) use linear::{Linear, Point};
pub(super) use region::{LatticeRegion, Sublattice};
pub(super) use whole::Whole;

#[cfg(test)]
mod tests;
