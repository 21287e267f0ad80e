//! The delivery heuristics by name.

use crate::base::input::names::known_by_name;

/// An estimate of a delivery's cost still to come. None of them ever overestimates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// No estimate.
    Zero,
    /// The way home by the farthest waiting customer as if nothing were blocked, plus the loads and
    /// unloads still due.
    Manhattan,
    /// True map distances and the trips still needed, plus the loads and unloads still due.
    #[default]
    Trips,
}

impl Heuristic {
    /// Every heuristic, weakest first.
    pub const ALL: &[Heuristic] = &[Heuristic::Zero, Heuristic::Manhattan, Heuristic::Trips];

    /// The name that it parses from and prints as.
    pub fn name(self) -> &'static str {
        ["zero", "manhattan", "trips"][self as usize]
    }
}

known_by_name!(Heuristic, "a heuristic for a delivery");
