//! What tiles do to a die that has rolled onto them.
//!
//! The die *comes onto* a cell by a roll or a slide. The cell may refuse it. If not, the cell's
//! effects happen, and a slide among them brings the die onto the next cell in turn.

use super::ledger::{Flags, flag};
use super::{Game, Obstacle, State};
use crate::die::{Offset, PoseSet};
use crate::maze::Puzzle;
use crate::maze::tiles::{Legend, Proviso, Slide, Test, Tile, Tiling, Turn};

use crate::{Die, Move};
use rustc_hash::FxHashMap;

/// One part of a move, after its roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motion {
    Slide(Move),
    Jump,
    Turn(Turn),
}

/// Why tiles forbid a move.
#[derive(Clone, Copy)]
pub(in crate::maze) enum Mishap {
    Needs,
    Crumbled,
    /// A slide meets a cell that demands another label.
    Label,
    Falls,
    EndlessSlide,
}

/// A proviso, as sets to look the die up in.
struct Gate {
    poses: PoseSet,
    /// A bit for each move.
    headings: u8,
    on: Flags,
    off: Flags,
}

/// A condition, which any one gate lets the die through.
pub(super) struct Gates(Vec<Gate>);

fn flags_named<'a>(legend: &Legend, names: impl IntoIterator<Item = &'a String>) -> Flags {
    let number = |name: &String| legend.flags().iter().position(|known| known == name);
    names
        .into_iter()
        .filter_map(number)
        .fold(0, |flags, number| flags | flag(number))
}

pub(super) fn flags_at_start(puzzle: &Puzzle<'_>) -> Flags {
    flags_named(puzzle.maze.legend(), &puzzle.aims.flags_on)
}

impl Gate {
    fn new(tests: &[Test], die: Die, legend: &Legend) -> Gate {
        let mut gate = Gate {
            poses: PoseSet::ALL,
            headings: u8::MAX,
            on: 0,
            off: 0,
        };
        for test in tests {
            match test {
                Test::Shows(side, ranges) => {
                    let is_wanted = |label: u32| ranges.iter().any(|range| range.contains(&label));
                    gate.poses = gate
                        .poses
                        .filter(|pose| is_wanted(die.label(pose.face_at(*side))));
                }
                Test::Moving(headings) => {
                    gate.headings &= headings
                        .iter()
                        .fold(0, |bits, &heading| bits | 1 << heading as u8);
                }
                Test::Flag { name, is_on: true } => gate.on |= flags_named(legend, [name]),
                Test::Flag { name, is_on: false } => gate.off |= flags_named(legend, [name]),
            }
        }
        gate
    }

    #[inline]
    fn is_open(&self, flags: Flags) -> bool {
        flags & self.on == self.on && flags & self.off == 0
    }
}

impl Gates {
    /// With no condition, the die always passes.
    pub(super) fn new(condition: Option<&[Proviso]>, puzzle: &Puzzle<'_>) -> Gates {
        let gate = |tests: &[Test]| Gate::new(tests, puzzle.rules.die, puzzle.maze.legend());
        Gates(match condition {
            Some(provisos) => provisos
                .iter()
                .map(|proviso| gate(&proviso.tests))
                .collect(),
            None => vec![gate(&[])],
        })
    }

    #[inline]
    pub(super) fn pass(&self, state: &State, heading: Move) -> bool {
        self.0.iter().any(|gate| {
            gate.poses.contains(state.pose)
                && gate.headings >> heading as u8 & 1 == 1
                && gate.is_open(state.memory.flags())
        })
    }
}

/// A tile, with its conditions and flags as bits.
struct Kind<'a> {
    tile: &'a Tile,
    needs: Gates,
    when: Gates,
    set: Flags,
    clear: Flags,
    toggle: Flags,
}

/// The tiles of a game. Cells have the floor's numbers.
pub(super) struct Tiles<'a> {
    tiling: &'a Tiling,
    /// By place in the legend, for those that are active.
    kinds: Vec<Option<Kind<'a>>>,
    /// For each cell that can be used up, its number in the ledger.
    entries: FxHashMap<u32, usize>,
    /// Where each jump leads.
    pub(super) jumps: FxHashMap<u32, u32>,
}

impl<'a> Tiles<'a> {
    /// The cells that can be used up are numbered in the ledger from `first_entry` on.
    pub(super) fn new(
        puzzle: &Puzzle<'a>,
        number: impl Fn(Offset) -> u32,
        first_entry: usize,
    ) -> Option<Tiles<'a>> {
        let tiling = puzzle.maze.active_tiling()?;
        let mut kinds: Vec<Option<Kind<'a>>> = tiling.legend.tiles().iter().map(|_| None).collect();
        for (place, tile) in tiling.active() {
            let [set, clear, toggle] = [&tile.set, &tile.clear, &tile.toggle]
                .map(|names| flags_named(&tiling.legend, names));
            let [needs, when] =
                [&tile.needs, &tile.when].map(|condition| Gates::new(condition.as_deref(), puzzle));
            kinds[place] = Some(Kind {
                tile,
                needs,
                when,
                set,
                clear,
                toggle,
            });
        }
        let (mut entries, mut rings) = (FxHashMap::default(), vec![Vec::<u32>::new(); kinds.len()]);
        for at in puzzle.cells_in_reading_order() {
            let Some((place, kind)) = tiling
                .number_at(at)
                .and_then(|place| Some((place, kinds[place].as_ref()?)))
            else {
                continue;
            };
            if kind.tile.wears_out() {
                entries.insert(number(at), first_entry + entries.len());
            }
            rings[place].extend(kind.tile.jump.then(|| number(at)));
        }
        let round = |ring: &Vec<u32>| {
            ring.clone()
                .into_iter()
                .zip(ring.clone().into_iter().cycle().skip(1))
        };
        Some(Tiles {
            tiling,
            kinds,
            entries,
            jumps: rings.iter().flat_map(round).collect(),
        })
    }

    /// How many cells can be used up.
    pub(super) fn entry_count(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    fn kind_at(&self, at: Offset) -> Option<&Kind<'a>> {
        self.kinds[self.tiling.number_at(at)?].as_ref()
    }

    pub(super) fn slide_at(&self, at: Offset) -> Option<Slide> {
        self.kind_at(at)?.tile.slide
    }

    /// The ledger's number for a cell that crumbles.
    pub(super) fn crumbling_entry(&self, cell: u32, at: Offset) -> Option<usize> {
        self.kind_at(at)?.tile.crumbles.then(|| self.entries[&cell])
    }
}

impl Game<'_> {
    /// The state at rest, for a die that a roll has just brought onto its cell. `witness` is told of
    /// each motion, with the state after it.
    #[inline(never)]
    pub(super) fn come_to_rest(
        &self,
        tiles: &Tiles<'_>,
        mut state: State,
        mut heading: Move,
        witness: &mut dyn FnMut(Motion, &State),
    ) -> Result<State, Obstacle> {
        // A slide that never ends repeats within a few laps, and so comes back to one of these marks.
        // That is Brent's method.
        let (mut mark, mut slid) = (None, 0u64);
        loop {
            let Some(tile) = self.come_onto(tiles, &mut state, heading)? else {
                return Ok(state);
            };
            if let Some(turn) = tile.turn {
                state.pose = turn
                    .as_rolls()
                    .into_iter()
                    .fold(state.pose, |pose, roll| pose.rolled(roll));
                state.paint = turn
                    .as_rolls()
                    .into_iter()
                    .fold(state.paint, |paint, roll| paint.rolled(roll));
                witness(Motion::Turn(turn), &state);
            }
            if tile.jump {
                state.cell = tiles.jumps[&state.cell];
                witness(Motion::Jump, &state);
            }
            let Some(slide) = tile.slide else {
                return Ok(state);
            };
            heading = slide.heading(heading);
            if !self.floor.has_exit(state.cell, heading) {
                return if tile.falls {
                    Err(Obstacle::Tile(Mishap::Falls, state.cell))
                } else {
                    Ok(state)
                };
            }
            state.cell = self.floor.beside(state.cell, heading);
            if !self.floor.takes_slide(state.cell, state.pose) {
                return Err(Obstacle::Tile(Mishap::Label, state.cell));
            }
            if mark == Some((state, heading)) {
                return Err(Obstacle::Tile(Mishap::EndlessSlide, state.cell));
            }
            slid += 1;
            if slid.is_power_of_two() {
                mark = Some((state, heading));
            }
            witness(Motion::Slide(heading), &state);
        }
    }

    /// Lets the die in, and changes the flags. Gives the tile if its effects happen.
    #[inline]
    fn come_onto<'t>(
        &self,
        tiles: &Tiles<'t>,
        state: &mut State,
        heading: Move,
    ) -> Result<Option<&'t Tile>, Obstacle> {
        let Some(kind) = tiles.kind_at(self.floor.offset(state.cell)) else {
            return Ok(None);
        };
        let entry = kind.tile.wears_out().then(|| tiles.entries[&state.cell]);
        let is_used_up = entry.is_some_and(|entry| self.ledger.has(state.memory, entry));
        if is_used_up && kind.tile.crumbles {
            return Err(Obstacle::Tile(Mishap::Crumbled, state.cell));
        }
        if !kind.needs.pass(state, heading) {
            return Err(Obstacle::Tile(Mishap::Needs, state.cell));
        }
        let acts = !is_used_up && kind.when.pass(state, heading);
        if let Some(entry) = entry.filter(|_| acts || kind.tile.crumbles) {
            state.memory = self.remembering(state.memory, entry)?;
        }
        if acts {
            let flags = ((state.memory.flags() | kind.set) & !kind.clear) ^ kind.toggle;
            state.memory = state.memory.with_flags(flags);
        }
        Ok(acts.then_some(kind.tile))
    }

    /// The places in the legend of the flags that are on.
    pub(in crate::maze) fn flags_on(&self, state: &State) -> Vec<usize> {
        let count = self.maze.legend().flags().len();
        (0..count)
            .filter(|&number| state.memory.flags() & flag(number) != 0)
            .collect()
    }

    /// Whether a cell has crumbled, or has had the effects that it has once.
    pub(in crate::maze) fn is_used_up(&self, state: &State, at: Offset) -> bool {
        let entry =
            (self.tiles.as_ref()).and_then(|tiles| tiles.entries.get(&self.floor.number(at)));
        entry.is_some_and(|&entry| self.ledger.has(state.memory, entry))
    }

    /// The places in the legend of the tiles that the flags shut, whatever the die's pose.
    #[cfg(feature = "picture")]
    pub(in crate::maze) fn shut_tiles(&self, state: &State) -> Vec<usize> {
        let kinds = self
            .tiles
            .iter()
            .flat_map(|tiles| tiles.kinds.iter().enumerate());
        let is_shut = |kind: &Kind<'_>| {
            !kind
                .needs
                .0
                .iter()
                .any(|gate| gate.is_open(state.memory.flags()))
        };
        kinds
            .filter(|(_, kind)| kind.as_ref().is_some_and(is_shut))
            .map(|(place, _)| place)
            .collect()
    }
}
