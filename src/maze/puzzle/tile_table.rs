//! A level's tiles, lowered for its die: what each kind asks and does, which cells can be used up, and
//! where each jump leads.

use super::gates::{Flags, Gates, flags_named};
use super::{MoveTable, Puzzle};
use crate::die::Offset;
use crate::maze::tiles::{Jump, Tile, Tiling};
use crate::search::{Budget, Limit, Progress};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A kind of tile's conditions and flags, as bits.
pub(in crate::maze) struct TileRules {
    pub(in crate::maze) needs: Gates,
    pub(in crate::maze) when: Gates,
    set: Flags,
    clear: Flags,
    toggle: Flags,
}

impl TileRules {
    /// The flags once the tile has acted.
    #[inline]
    pub(in crate::maze) fn changed(&self, flags: Flags) -> Flags {
        ((flags | self.set) & !self.clear) ^ self.toggle
    }
}

/// Cells have the move table's numbers.
pub(in crate::maze) struct TileTable {
    tiling: Arc<Tiling>,
    /// By place in the legend, for those that are active.
    pub(in crate::maze) rules: Vec<Option<TileRules>>,
    /// For each cell that can be used up, its number in a state's set of cells.
    pub(in crate::maze) entries: FxHashMap<u32, u32>,
    /// Where each jump leads.
    pub(in crate::maze) jumps: FxHashMap<u32, u32>,
}

impl TileTable {
    /// The cells that can be used up are numbered from `first_entry` on.
    pub(super) fn new(
        puzzle: &Puzzle<'_>,
        tiling: &Arc<Tiling>,
        move_table: &MoveTable,
        first_entry: usize,
        budget: &mut Budget,
    ) -> Result<TileTable, Limit> {
        let (die, legend) = (puzzle.rules.die, &tiling.legend);
        let mut table = TileTable {
            tiling: Arc::clone(tiling),
            rules: legend.tiles().iter().map(|_| None).collect(),
            entries: FxHashMap::default(),
            jumps: FxHashMap::default(),
        };
        let mut landings: Vec<Option<Offset>> = vec![None; table.rules.len()];
        for (place, tile) in tiling.active() {
            landings[place] = puzzle.landing(tile).ok().flatten();
            table.rules[place] = Some(TileRules {
                needs: Gates::new(tile.needs.as_deref(), die, legend),
                when: Gates::new(tile.when.as_deref(), die, legend),
                set: flags_named(legend, &tile.set),
                clear: flags_named(legend, &tile.clear),
                toggle: flags_named(legend, &tile.toggle),
            });
        }
        // Each kind of jump makes a ring, which a new cell joins between its last and its first.
        let mut last_jumps: Vec<Option<u32>> = vec![None; table.rules.len()];
        for (done, at) in (0..).zip(puzzle.cells_in_reading_order()) {
            budget.check_now_and_then(Progress::new("preparing the tiles", done, "cells"))?;
            let Some(place) = tiling.number_at(at) else {
                continue;
            };
            let (tile, cell) = (&legend.tiles()[place], move_table.number(at));
            if tile.wears_out() {
                let entry = first_entry + table.entries.len();
                table.entries.insert(cell, entry as u32);
            }
            if let Some(landing) = landings[place] {
                table.jumps.insert(cell, move_table.number(landing));
            } else if tile.jump == Some(Jump::Next) {
                let last = last_jumps[place].replace(cell);
                let first = last.and_then(|last| table.jumps.insert(last, cell));
                table.jumps.insert(cell, first.unwrap_or(cell));
            }
            // A map that grows holds its old entries too.
            budget.hold(2 * table.bytes())?;
        }
        Ok(table)
    }

    pub(in crate::maze) fn bytes(&self) -> usize {
        (self.entries.capacity() + self.jumps.capacity()) * 3 * size_of::<u32>()
    }

    /// The tile on a cell, if it does anything.
    #[inline]
    pub(in crate::maze) fn at(&self, at: Offset) -> Option<(&Tile, &TileRules)> {
        let place = self.tiling.number_at(at)?;
        Some((
            &self.tiling.legend.tiles()[place],
            self.rules[place].as_ref()?,
        ))
    }
}
