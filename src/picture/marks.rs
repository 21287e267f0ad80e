//! What a level puts on and between its cells. Every kind of picture draws these.

use crate::die::Offset;
use crate::maze::{Puzzle, Wall};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CellMarks {
    pub(super) goal: bool,
    pub(super) painted: bool,
    /// As in `@1@4`.
    pub(super) stops: String,
    pub(super) wall_north: bool,
    pub(super) wall_east: bool,
}

/// The cells that have any mark.
pub(super) fn marks(puzzle: &Puzzle<'_>) -> BTreeMap<Offset, CellMarks> {
    let mut marks: BTreeMap<Offset, CellMarks> = BTreeMap::new();
    for &goal in &puzzle.goals {
        marks.entry(goal).or_default().goal = true;
    }
    for at in puzzle.painted() {
        marks.entry(at).or_default().painted = true;
    }
    for (number, at) in (1..).zip(puzzle.stops()) {
        marks.entry(at).or_default().stops += &format!("@{number}");
    }
    for &Wall(cells) in &puzzle.level_rules.walls {
        let [one, other] = cells.map(|cell| puzzle.offset(cell));
        let mark = marks.entry(one.min(other)).or_default();
        mark.wall_north |= one.east == other.east;
        mark.wall_east |= one.north == other.north;
    }
    marks
}

/// As the page names a cell.
pub(super) fn place_name(at: Offset) -> String {
    format!("{},{}", at.east, at.north)
}
