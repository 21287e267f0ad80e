//! The delivery heuristics by name.

use crate::InputError;
use crate::input::names::choose;
use std::{fmt, str::FromStr};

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

impl FromStr for Heuristic {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Heuristic, InputError> {
        choose(
            text,
            "a heuristic for a delivery",
            Heuristic::ALL
                .iter()
                .map(|&heuristic| (heuristic.name(), heuristic)),
        )
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
