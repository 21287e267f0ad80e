//! Exact geometry of whole points in the plane. It knows nothing of dice.

mod columns;
mod linear;
mod polygon;
mod region;

pub(super) use crate::proofs::exact::Int;
pub(super) use linear::{Linear, Point};
pub(super) use region::{LatticeRegion, Sublattice};

#[cfg(test)]
mod tests;
