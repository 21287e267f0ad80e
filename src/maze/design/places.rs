//! Moving the *places* of a draft: the ends, stops and walls that its rules name by their cells.

use super::draft::Draft;
use crate::base::random::Random;
use crate::die::{Offset, Pose};
use crate::maze::{LevelRules, Square, Wall};
use crate::{Cell, Move};

/// A place is put on a random cell this many times over before it is left where it was.
const TRIES: usize = 50;

/// Places are numbered from 0: the ends, then the stops, then the walls.
pub(super) fn count(level_rules: &LevelRules) -> usize {
    ends(level_rules).count() + level_rules.stops.len() + level_rules.walls.len()
}

fn ends(level_rules: &LevelRules) -> impl Iterator<Item = Cell> {
    level_rules.from.iter().chain(&level_rules.to).copied()
}

/// Moves every place to a random cell.
pub(super) fn scatter(draft: &mut Draft<'_>, random: &mut Random) {
    for place in 0..count(&draft.level_rules) {
        (0..TRIES).find(|_| shift(draft, place, random.below(draft.pieces.len()), random));
    }
}

/// Moves a place to the cell at `index`, and says whether it could go there. A stop gets new labels too.
pub(super) fn shift(
    draft: &mut Draft<'_>,
    place: usize,
    index: usize,
    random: &mut Random,
) -> bool {
    let basis = draft.basis;
    let open_cell = |at: Offset| {
        let is_open = basis.level.maze().region().contains(at)
            && draft.pieces[basis.index(at)].square != Square::Blocked;
        basis.cell(at).filter(|_| is_open)
    };
    let (at, level_rules) = (basis.offset(index), &mut draft.level_rules);
    let Some(cell) = open_cell(at) else {
        return false;
    };
    let end = ends(level_rules).nth(place);
    if let Some(old) = end {
        // Both ends of a round trip move together, and any end that is in the way takes their place.
        for end in level_rules.from.iter_mut().chain(&mut level_rules.to) {
            if *end == old {
                *end = cell;
            } else if *end == cell {
                *end = old;
            }
        }
        return true;
    }
    let number = place - ends(level_rules).count();
    if let Some(wall) = number.checked_sub(level_rules.stops.len()) {
        let is_new = |other: &Cell| {
            !level_rules
                .walls
                .iter()
                .any(|Wall(cells)| cells.contains(&cell) && cells.contains(other))
        };
        let Some(other) = open_cell(at + Offset::of(random.pick(&Move::ALL))).filter(is_new) else {
            return false;
        };
        level_rules.walls[wall] = Wall([cell, other]);
        return true;
    }
    if level_rules.stops.iter().any(|stop| stop.cell == cell) {
        return false;
    }
    let (stop, die) = (
        &mut level_rules.stops[number],
        basis
            .rules
            .die
            .in_pose(Pose::from_index(random.below(Pose::COUNT))),
    );
    stop.cell = cell;
    stop.labels
        .iter_mut()
        .for_each(|(side, label)| *label = die.label(*side));
    true
}
