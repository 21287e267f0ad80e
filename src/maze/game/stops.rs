//! Making stops. Those in a listed order are counted. A *loose* stop may be made at any time, so a state has
//! a bit for each.

use super::cell_sets::Memory;
use super::{Game, LevelState, Obstacle};
use crate::Move;
use crate::die::{Offset, PoseSet};
use crate::maze::puzzle::{Gates, MoveTable};
use crate::maze::{Puzzle, StopOrder};
use rustc_hash::FxHashMap;

/// Some of the loose stops, as a bit for each.
pub(super) type StopSet = u64;

pub(super) struct StopCell {
    pub(super) cell: u32,
    /// Those in which it can be made.
    pub(super) poses: PoseSet,
}

pub(super) struct LooseStops {
    pub(super) cells: Vec<StopCell>,
    /// For each, what it needs of the die and of the flags.
    pub(super) needs: Vec<Gates>,
    on_cell: FxHashMap<u32, StopSet>,
    /// Where they begin in a state's set of cells.
    first_entry: usize,
}

impl LooseStops {
    /// The listed stops, and the loose ones. Together they are in the order of [`Puzzle::stops`].
    pub(super) fn split(
        puzzle: &Puzzle<'_>,
        move_table: &MoveTable,
        first_entry: usize,
    ) -> (Vec<StopCell>, LooseStops) {
        let (level_rules, die) = (puzzle.level_rules, puzzle.rules.die);
        let mut listed: Vec<StopCell> = (level_rules.stops.iter())
            .map(|stop| StopCell {
                cell: move_table.number(puzzle.offset(stop.cell)),
                poses: PoseSet::showing(die, &stop.labels),
            })
            .collect();
        let mut loose = LooseStops {
            cells: Vec::new(),
            needs: Vec::new(),
            on_cell: FxHashMap::default(),
            first_entry,
        };
        if level_rules.stop_order == StopOrder::Any && listed.len() > 1 {
            listed
                .drain(..)
                .for_each(|stop| loose.add(stop.cell, Gates::for_poses(stop.poses)));
        }
        for &(at, tile) in &puzzle.stop_tiles {
            loose.add(
                move_table.number(at),
                Gates::new(tile.stop_needs.as_deref(), die, puzzle.maze.legend()),
            );
        }
        (listed, loose)
    }

    fn add(&mut self, cell: u32, needs: Gates) {
        *self.on_cell.entry(cell).or_default() |= 1 << self.cells.len();
        self.cells.push(StopCell {
            cell,
            poses: needs.pose_sets().fold(PoseSet::NONE, PoseSet::or),
        });
        self.needs.push(needs);
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    #[inline]
    pub(super) fn all(&self) -> StopSet {
        !StopSet::MAX.unbounded_shl(self.len() as u32)
    }
}

/// The numbers of the stops in a set, lowest first.
#[inline]
pub(super) fn members(mut set: StopSet) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

impl Game<'_> {
    /// `arrival` still has the stops that were made before it.
    pub(super) fn stops_after(&self, arrival: &LevelState) -> Result<u16, Obstacle> {
        let makes =
            |stop: &StopCell| stop.cell == arrival.cell && stop.poses.contains(arrival.pose);
        if self
            .stops
            .get(usize::from(arrival.stops))
            .is_some_and(makes)
        {
            Ok(arrival.stops + 1)
        } else if self.is_strict && self.stops.iter().any(|stop| stop.cell == arrival.cell) {
            Err(Obstacle::Stop)
        } else {
            Ok(arrival.stops)
        }
    }

    /// Likewise.
    pub(super) fn loose_stops_after(&self, arrival: &LevelState) -> Result<Memory, Obstacle> {
        let LooseStops {
            needs,
            on_cell,
            first_entry,
            ..
        } = &self.loose_stops;
        let here = on_cell
            .get(&arrival.cell)
            .map_or(0, |here| here & self.loose_stops_due(arrival));
        // No test of a stop looks at a heading.
        members(here)
            .filter(|&stop| needs[stop].pass(arrival.pose, arrival.memory.flags(), Move::Up))
            .try_fold(arrival.memory, |memory, stop| {
                self.remembering(memory, first_entry + stop)
            })
    }

    #[inline]
    pub(super) fn loose_stops_due(&self, state: &LevelState) -> StopSet {
        match self.loose_stops.all() {
            0 => 0,
            all => {
                all & !self
                    .cell_sets
                    .bits_from(state.memory, self.loose_stops.first_entry)
            }
        }
    }

    /// The stops that are made, by their places among the puzzle's.
    pub(in crate::maze) fn stops_made(&self, state: &LevelState) -> impl Iterator<Item = usize> {
        let loose = members(self.loose_stops.all() ^ self.loose_stops_due(state));
        (0..usize::from(state.stops)).chain(loose.map(|stop| self.stops.len() + stop))
    }

    /// The cells of the others.
    pub(in crate::maze) fn stops_left(&self, state: &LevelState) -> impl Iterator<Item = Offset> {
        let loose = members(self.loose_stops_due(state)).map(|stop| &self.loose_stops.cells[stop]);
        self.stops[state.stops.into()..]
            .iter()
            .chain(loose)
            .map(|stop| self.move_table.offset(stop.cell))
    }
}
