//! The one model of a level: a table of legal moves, any tiles, and a state with a little
//! progress in it.

mod breach;
mod cell_bits;
mod cell_sets;
mod distances;
mod gathering;
mod heuristic;
mod legs;
mod paint;
mod play;
mod rounds;
mod setup;
mod shortcuts;
mod space;
mod stop_bound;
mod stops;
mod sweep;
mod tiles;
mod tour;

pub(crate) use breach::Breach;
pub(super) use play::Played;
pub(super) use space::LevelSpace;
pub(super) use sweep::Sweep;
pub(crate) use tiles::{Mishap, Motion};

use super::Maze;
use super::puzzle::{Gates, MoveTable, TileTable};
use crate::Move;
use crate::die::{CostModel, Look, Looks, Offset, Pose, PoseSet, Refusal, Region};
use crate::search::Limit;
use cell_sets::{CellSets, Memory};
use paint::Paint;
use shortcuts::Shortcuts;
use smallvec::SmallVec;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use stops::{LooseStops, StopCell};

/// Why a level forbids a roll.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    /// The die's own rules do.
    Rule(Refusal),
    /// The way is closed, or the cell demands another label.
    Closed,
    Toured,
    Stop,
    /// On this cell.
    Tile(Mishap, u32),
    /// The roll may be legal, but a limit was met before that was known.
    Unjudged,
}

/// All that matters about a die in a level. Searches hold millions, so it has no padding. Two
/// are the same if their poses look alike.
#[derive(Clone, Copy, Eq)]
#[repr(C, packed(4))]
pub(super) struct LevelState {
    pub(super) cell: u32,
    pub(super) pose: Pose,
    look: Look,
    /// How many of the listed stops are made.
    stops: u16,
    pub(super) paint: Paint,
    memory: Memory,
}

impl LevelState {
    #[inline(always)]
    fn identity(&self) -> (u64, Paint, Memory) {
        let stops_and_look = u64::from(self.stops) << u8::BITS | self.look.index() as u64;
        (
            stops_and_look << u32::BITS | u64::from(self.cell),
            self.paint,
            self.memory,
        )
    }
}

impl PartialEq for LevelState {
    #[inline]
    fn eq(&self, other: &LevelState) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for LevelState {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

pub(super) struct Game<'a> {
    maze: &'a Maze,
    pub(super) move_table: Arc<MoveTable>,
    model: CostModel,
    /// When maximizing, the most that any roll adds.
    ceiling: Option<u64>,
    /// No roll costs less than this times its estimate for cells that weigh 1.
    scale: u32,
    /// The maze's numbers are weights, and not all 1.
    is_weighted: bool,
    /// The poses that could occur on the south-west cell are odd.
    has_odd_corner: bool,
    must_move: bool,
    /// Those that must be made in this order.
    stops: Vec<StopCell>,
    /// Their cells may be entered only to make them.
    is_strict: bool,
    loose_stops: LooseStops,
    /// The smallest rectangle with every open cell. Tours and paint number its cells.
    pub(super) frame: Region,
    /// How many cells there are to tour, or 0 if there is no tour. They come first in a state's set of cells.
    to_tour: u32,
    /// The start, if the tour is closed.
    tour_home: Option<u32>,
    has_paint: bool,
    tiles: Option<Arc<TileTable>>,
    /// Where there are slides.
    shortcuts: Option<Box<Shortcuts>>,
    finish: Option<Gates>,
    cell_sets: CellSets,
    looks: Looks,
    /// The stated pose is first. Under `any-start`, each pose that looks different follows.
    pub(super) starts: SmallVec<[LevelState; 1]>,
    pub(super) is_any_start: bool,
}

impl Game<'_> {
    /// The cell's place among the frame's bits.
    #[inline]
    fn place(&self, cell: u32) -> usize {
        self.frame.index(self.move_table.offset(cell))
    }

    /// The pose after `roll`, as far as the rules that never change decide.
    #[inline(always)]
    fn fixed_roll(
        &self,
        cell: u32,
        pose: Pose,
        is_fresh: bool,
        roll: Move,
    ) -> Result<Pose, Obstacle> {
        let pose = self
            .model
            .roll(pose, is_fresh, roll)
            .map_err(Obstacle::Rule)?;
        self.move_table
            .permits(cell, roll, pose)
            .then_some(pose)
            .ok_or(Obstacle::Closed)
    }

    /// The state after `roll`, and all that follows from it.
    #[inline]
    pub(super) fn roll(&self, state: &LevelState, roll: Move) -> Result<LevelState, Obstacle> {
        self.roll_by(state, roll, self.shortcuts.as_deref(), &mut |_, _| ())
    }

    /// `witness` is told of each motion that tiles add to the roll, with the state after it, but for
    /// those that `shortcuts` skip.
    #[inline(always)]
    fn roll_by(
        &self,
        state: &LevelState,
        roll: Move,
        shortcuts: Option<&Shortcuts>,
        witness: &mut dyn FnMut(Motion, &LevelState),
    ) -> Result<LevelState, Obstacle> {
        let pose = self.fixed_roll(state.cell, state.pose, state.look.is_fresh(), roll)?;
        let mut next = LevelState {
            cell: self.move_table.beside(state.cell, roll),
            pose,
            look: self.looks.of(pose),
            ..*state
        };
        if self.to_tour != 0 {
            next.memory = self.tour_after(&next)?;
        }
        if self.has_paint {
            next.paint = next.paint.rolled(roll);
        }
        if let Some(tiles) = &self.tiles {
            let [start, from] =
                [self.starts[0].cell, state.cell].map(|cell| self.move_table.offset(cell));
            self.model
                .advance(start, from, roll, Region::PLANE)
                .map_err(Obstacle::Rule)?;
            next = self.come_to_rest(tiles, next, roll, shortcuts, witness)?;
        }
        if self.has_paint {
            next.paint = next
                .paint
                .swapped(self.move_table.offset(next.cell), self.frame);
        }
        if !self.stops.is_empty() {
            next.stops = self.stops_after(&next)?;
        }
        if !self.loose_stops.is_empty() {
            next.memory = self.loose_stops_after(&next)?;
        }
        Ok(next)
    }

    /// `arrival` still has the cells that were toured before it.
    #[inline]
    fn tour_after(&self, arrival: &LevelState) -> Result<Memory, Obstacle> {
        let place = self.place(arrival.cell);
        if !self.cell_sets.has(arrival.memory, place) {
            self.remembering(arrival.memory, place)
        } else if self.tour_home == Some(arrival.cell) && self.has_toured_all(arrival) {
            Ok(arrival.memory)
        } else {
            Err(Obstacle::Toured)
        }
    }

    fn has_toured_all(&self, state: &LevelState) -> bool {
        let cells = self.frame.area() as usize;
        self.cell_sets.count_below(state.memory, cells) == self.to_tour
    }

    /// The cells that a tour has visited.
    pub(super) fn toured(&self, state: &LevelState) -> impl Iterator<Item = Offset> {
        let is_toured = |&at: &Offset| {
            self.to_tour != 0 && self.cell_sets.has(state.memory, self.frame.index(at))
        };
        self.frame.cells().filter(is_toured)
    }

    #[inline]
    fn remembering(&self, memory: Memory, entry: usize) -> Result<Memory, Obstacle> {
        self.cell_sets.with(memory, entry).ok_or(Obstacle::Unjudged)
    }

    /// Fails if some roll could not be judged. Whatever has been worked out may then be wrong, since
    /// that roll was taken for illegal.
    pub(super) fn judged_every_roll(&self) -> Result<(), Limit> {
        match self.cell_sets.has_overflowed() {
            true => Err(Limit::Memory),
            false => self
                .shortcuts
                .as_ref()
                .and_then(|shortcuts| shortcuts.stopped_by())
                .map_or(Ok(()), Err),
        }
    }

    /// Whether a route may end here, as far as the rules that never change decide.
    #[inline(always)]
    fn may_end(&self, cell: u32, pose: Pose, is_fresh: bool) -> bool {
        self.move_table.is_goal(cell) && self.model.may_end(pose) && !(self.must_move && is_fresh)
    }

    #[inline]
    pub(super) fn is_end(&self, state: &LevelState) -> bool {
        self.may_end(state.cell, state.pose, state.look.is_fresh())
            && usize::from(state.stops) == self.stops.len()
            && self.loose_stops_due(state) == 0
            && state.paint.is_floor_clean()
            && (self.to_tour == 0 || self.has_toured_all(state))
            && self.meets_finish(state)
    }

    #[inline]
    pub(super) fn meets_finish(&self, state: &LevelState) -> bool {
        // No test of the finish looks at a heading.
        self.finish
            .as_ref()
            .is_none_or(|finish| finish.pass(state.pose, state.memory.flags(), Move::Up))
    }

    /// What an open cell multiplies its fee by.
    #[inline]
    fn weight_at(&self, at: Offset) -> u32 {
        if self.is_weighted {
            self.maze.weight(at).unwrap_or(0)
        } else {
            1
        }
    }

    /// What the cell under the die adds to the sum.
    #[inline]
    pub(super) fn fee(&self, state: &LevelState) -> u64 {
        self.fee_on(state.cell, state.pose)
    }

    #[inline]
    fn fee_on(&self, cell: u32, pose: Pose) -> u64 {
        // Finding the cell takes a division.
        let weight = if self.is_weighted {
            self.weight_at(self.move_table.offset(cell))
        } else {
            1
        };
        self.model.fee(pose) * u64::from(weight)
    }

    /// The cost of a roll that leaves the die on `cell` in `pose`.
    #[inline]
    fn cost_on(&self, cell: u32, pose: Pose) -> u64 {
        let fee = self.fee_on(cell, pose);
        self.ceiling.map_or(fee, |ceiling| ceiling - fee)
    }

    /// On a cell that weighs 1.
    fn cheapest_roll(&self) -> u64 {
        self.model.face_costs().first().copied().unwrap_or(0)
    }

    /// Those of `poses` that can occur on `cell`. Rolls alone bring only half of them there.
    fn poses_on(&self, cell: u32, poses: PoseSet) -> PoseSet {
        let is_odd = self.has_odd_corner != self.move_table.offset(cell).is_odd();
        let has_any = self.is_any_start
            || self
                .maze
                .has_tile(|tile| tile.carries() || tile.turn.is_some());
        poses.filter(|pose| has_any || pose.is_odd() == is_odd)
    }

    /// What `rolls` rolls that cost `cost` add to the sum.
    pub(super) fn fees_for(&self, cost: u128, rolls: u64) -> u128 {
        crate::die::fees_for(self.ceiling, cost, rolls)
    }

    /// The sum before any roll.
    fn start_fee(&self, start: &LevelState) -> u128 {
        if self.model.pays_start {
            self.fee(start).into()
        } else {
            0
        }
    }

    /// Whether two states can differ in their poses alone.
    pub(super) fn minds_pose(&self) -> bool {
        self.looks != Looks::BLIND
    }

    /// Whether every roll costs the same, so that a shortest route is optimal.
    fn is_uniform(&self) -> bool {
        self.model.has_one_fee() && !self.is_weighted
    }

    /// Whether a state is just its cell, its stops and one of the 12 poses that can occur there.
    fn has_few_states(&self) -> bool {
        self.to_tour == 0
            && !self.has_paint
            && self.tiles.is_none()
            && self.finish.is_none()
            && !self.is_any_start
    }

    /// Whether it has few states, and no stops.
    pub(super) fn has_fixed_rules(&self) -> bool {
        self.stops.is_empty() && self.loose_stops.is_empty() && self.has_few_states()
    }
}
