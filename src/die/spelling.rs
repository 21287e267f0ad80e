//! Parsing and printing moves and faces. They are defined in `pose.rs`, which may use nothing else
//! in the crate.

use super::{Face, Move};
use crate::InputError;
use crate::base::input::names::choose;
use std::{fmt, str::FromStr};

/// Prints the move's letter.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.letter().encode_utf8(&mut [0; 4]))
    }
}

/// Reads a letter of `UDLR` or `NSWE`, or the word that it stands for, in any case.
impl FromStr for Move {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Move, InputError> {
        let spellings = [
            ["U", "D", "L", "R"],
            ["N", "S", "W", "E"],
            ["up", "down", "left", "right"],
            ["north", "south", "west", "east"],
        ];
        let names = spellings
            .into_iter()
            .flat_map(|names| names.into_iter().zip(Move::ALL));
        choose(text, "a move", names)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// Reads a face's name, or `left`, `right`, `front` or `back`, in any case.
impl FromStr for Face {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Face, InputError> {
        let names = Face::ALL.map(|face| (face.name(), face));
        let aliases = [
            ("left", Face::West),
            ("right", Face::East),
            ("front", Face::South),
            ("back", Face::North),
        ];
        choose(text, "a face", names.into_iter().chain(aliases))
    }
}
