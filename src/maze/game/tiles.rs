//! What tiles do to a die that has rolled onto them.
//!
//! The die *comes onto* a cell by a roll or a slide. The cell may refuse it. If not, the cell's
//! effects happen, and a slide among them brings the die onto the next cell in turn.

use super::shortcuts::{Passing, Rest, Shortcuts};
use super::{Game, LevelState, Obstacle};
use crate::Move;
use crate::die::Offset;
use crate::maze::puzzle::{TileTable, flag};
use crate::maze::tiles::{Tile, Turn};

/// One part of a move, after its roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motion {
    Slide(Move),
    Jump,
    Turn(Turn),
}

/// Why tiles forbid a move.
#[derive(Clone, Copy)]
pub(crate) enum Mishap {
    Needs,
    Crumbled,
    /// A slide meets a cell that demands another label.
    Label,
    Falls,
    EndlessSlide,
}

impl Game<'_> {
    /// The state at rest, for a die that a roll has just brought onto its cell. `witness` is told of
    /// each motion, with the state after it.
    #[inline(never)]
    pub(super) fn come_to_rest(
        &self,
        tiles: &TileTable,
        mut state: LevelState,
        mut heading: Move,
        shortcuts: Option<&Shortcuts>,
        witness: &mut dyn FnMut(Motion, &LevelState),
    ) -> Rest {
        // A slide that never ends repeats within a few laps, and so comes back to one of these marks.
        // That is Brent's method.
        let (mut mark, mut slid, mut landmarks) = (None, 0u64, Vec::<Passing>::new());
        let rest = loop {
            heading = match self.take_effects(tiles, &mut state, heading, witness) {
                Ok(Some(onward)) => onward,
                ended => break ended.map(|_| state),
            };
            let passing = (state, state.pose, heading);
            if mark == Some(passing) {
                break Err(Obstacle::Tile(Mishap::EndlessSlide, state.cell));
            }
            slid += 1;
            if slid.is_power_of_two() {
                mark = Some(passing);
            }
            witness(Motion::Slide(heading), &state);
            if let Some(rest) =
                shortcuts.and_then(|known| known.rest_after(passing, slid, &mut landmarks))
            {
                break rest;
            }
        };
        if let Some(shortcuts) = shortcuts.filter(|_| !landmarks.is_empty()) {
            shortcuts.remember(landmarks, rest);
        }
        rest
    }

    /// Lets the die onto its cell, and has the tile act. If that slides it onto the next cell, this
    /// gives its heading.
    #[inline]
    fn take_effects(
        &self,
        tiles: &TileTable,
        state: &mut LevelState,
        heading: Move,
        witness: &mut dyn FnMut(Motion, &LevelState),
    ) -> Result<Option<Move>, Obstacle> {
        let Some(tile) = self.come_onto(tiles, state, heading)? else {
            return Ok(None);
        };
        if let Some(turn) = tile.turn {
            for roll in turn.as_rolls() {
                (state.pose, state.paint) = (state.pose.rolled(roll), state.paint.rolled(roll));
            }
            state.look = self.looks.of(state.pose);
            witness(Motion::Turn(turn), state);
        }
        if tile.jump.is_some() {
            state.cell = tiles.jumps[&state.cell];
            witness(Motion::Jump, state);
        }
        let Some(heading) = tile.slide.map(|slide| slide.heading(heading)) else {
            return Ok(None);
        };
        if !self.move_table.has_exit(state.cell, heading) {
            return match tile.falls {
                true => Err(Obstacle::Tile(Mishap::Falls, state.cell)),
                false => Ok(None),
            };
        }
        state.cell = self.move_table.beside(state.cell, heading);
        match self.move_table.takes_slide(state.cell, state.pose) {
            true => Ok(Some(heading)),
            false => Err(Obstacle::Tile(Mishap::Label, state.cell)),
        }
    }

    /// Lets the die in, and changes the flags. Gives the tile if its effects happen.
    #[inline]
    fn come_onto<'t>(
        &self,
        tiles: &'t TileTable,
        state: &mut LevelState,
        heading: Move,
    ) -> Result<Option<&'t Tile>, Obstacle> {
        let Some((tile, rules)) = tiles.at(self.move_table.offset(state.cell)) else {
            return Ok(None);
        };
        let entry = tile
            .wears_out()
            .then(|| tiles.entries[&state.cell] as usize);
        let is_used_up = entry.is_some_and(|entry| self.cell_sets.has(state.memory, entry));
        if is_used_up && tile.crumbles {
            return Err(Obstacle::Tile(Mishap::Crumbled, state.cell));
        }
        if !rules.needs.pass(state.pose, state.memory.flags(), heading) {
            return Err(Obstacle::Tile(Mishap::Needs, state.cell));
        }
        let acts = !is_used_up && rules.when.pass(state.pose, state.memory.flags(), heading);
        if let Some(entry) = entry.filter(|_| acts || tile.crumbles) {
            state.memory = self.remembering(state.memory, entry)?;
        }
        if acts {
            state.memory = state.memory.with_flags(rules.changed(state.memory.flags()));
        }
        Ok(acts.then_some(tile))
    }

    /// The places in the legend of the flags that are on.
    pub(in crate::maze) fn flags_on(&self, state: &LevelState) -> Vec<usize> {
        let count = self.maze.legend().flags().len();
        (0..count)
            .filter(|&number| state.memory.flags() & flag(number) != 0)
            .collect()
    }

    /// Whether a cell has crumbled, or has had the effects that it has once.
    pub(in crate::maze) fn is_used_up(&self, state: &LevelState, at: Offset) -> bool {
        let entry =
            (self.tiles.as_ref()).and_then(|tiles| tiles.entries.get(&self.move_table.number(at)));
        entry.is_some_and(|&entry| self.cell_sets.has(state.memory, entry as usize))
    }

    /// The places in the legend of the tiles that the flags shut, whatever the die's pose.
    pub(in crate::maze) fn shut_tiles(&self, state: &LevelState) -> Vec<usize> {
        let kinds = self
            .tiles
            .iter()
            .flat_map(|tiles| tiles.rules.iter().enumerate());
        kinds
            .filter_map(|(place, rules)| {
                rules
                    .as_ref()?
                    .needs
                    .are_shut(state.memory.flags())
                    .then_some(place)
            })
            .collect()
    }
}
