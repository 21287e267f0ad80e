//! Cells that demand a face.

use super::{Face, Move};
use crate::base::input::names::known_by_name;

/// Where a die must have a numbered cell's label in order to enter it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Match {
    /// On top, before the roll.
    TopBefore,
    /// On top, after the roll.
    Top,
    /// Underneath, after the roll.
    Bottom,
}

impl Match {
    /// Every way to match.
    pub const ALL: &[Match] = &[Match::TopBefore, Match::Top, Match::Bottom];

    /// The name that it parses from and prints as.
    pub fn name(self) -> &'static str {
        ["top-before", "top", "bottom"][self as usize]
    }

    /// Where the matched face points once `roll` is made.
    pub(crate) fn side_after(self, roll: Move) -> Face {
        match self {
            Match::TopBefore => [Face::North, Face::South, Face::West, Face::East][roll as usize],
            Match::Top => Face::Top,
            Match::Bottom => Face::Bottom,
        }
    }

    /// Where the matched face points on a die that slides, and so keeps its pose.
    pub(crate) fn side_in_slide(self) -> Face {
        match self {
            Match::TopBefore | Match::Top => Face::Top,
            Match::Bottom => Face::Bottom,
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        [
            "on top before the roll",
            "on top after the roll",
            "underneath after the roll",
        ][self as usize]
    }
}

known_by_name!(Match, "a way to match");
