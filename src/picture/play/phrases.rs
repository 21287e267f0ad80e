//! Tiles and conditions, as a player knows them: by what they look like, and never by a flag or a symbol.

use crate::Face;
use crate::maze::Puzzle;
use crate::maze::tiles::{Proviso, Tile, TileTest, compass_name};
use crate::picture::tile_looks::TileLooks;
use std::ops::RangeInclusive;

/// Puts one level into a player's words.
pub(super) struct Narrator<'a> {
    pub(super) puzzle: &'a Puzzle<'a>,
    pub(super) looks: TileLooks<'a>,
}

/// As in `1, 3 or 5`.
pub(super) fn listed(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// As in `the 6 on top`.
pub(super) fn showing(labels: impl ToString, side: Face) -> String {
    let labels = labels.to_string();
    match side {
        Face::Top => format!("the {labels} on top"),
        Face::Bottom => format!("the {labels} underneath"),
        side => format!("the {labels} facing {}", side.name()),
    }
}

pub(super) fn without_repeats(mut sentences: Vec<String>) -> Vec<String> {
    let mut seen: rustc_hash::FxHashSet<String> = Default::default();
    sentences.retain(|sentence| seen.insert(sentence.clone()));
    sentences
}

impl<'a> Narrator<'a> {
    pub(super) fn new(puzzle: &'a Puzzle<'a>) -> Narrator<'a> {
        let looks = TileLooks::new(puzzle.maze.legend());
        Narrator { puzzle, looks }
    }

    pub(super) fn name(&self, tile: &Tile) -> &str {
        &self.looks.of(tile).name
    }

    /// As in `the key and the 6 on top, or the switch off`.
    pub(super) fn condition(&self, provisos: &[Proviso]) -> String {
        let all =
            |proviso: &Proviso| listed(proviso.tests.iter().map(|test| self.test(test)), "and");
        Vec::from_iter(provisos.iter().map(all)).join(", or ")
    }

    fn test(&self, test: &TileTest) -> String {
        let span = |labels: &RangeInclusive<u32>| match labels.clone().into_inner() {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low} to {high}"),
        };
        match test {
            TileTest::Shows(side, ranges) => showing(listed(ranges.iter().map(span), "or"), *side),
            TileTest::Moving(ways) => format!(
                "a move {}",
                listed(ways.iter().copied().map(compass_name), "or")
            ),
            TileTest::Flag { name, is_on } => self.flag_state(self.looks.flag_number(name), *is_on),
        }
    }

    /// As in `the key` or `the switch off`.
    pub(super) fn flag_state(&self, flag: usize, is_on: bool) -> String {
        let flag = self.looks.flag(flag);
        match (flag.is_key, is_on) {
            (true, true) => format!("the {}", flag.name()),
            (true, false) => format!("no {}", flag.name()),
            (false, true) => format!("the {} on", flag.name()),
            (false, false) => format!("the {} off", flag.name()),
        }
    }
}
