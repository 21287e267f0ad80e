//! A die on a terrain with one goal and no rules but its own: an open board, or a plain maze.
//!
//! Nothing is prepared for the cells, so a short route on a large board is found without a look at
//! the rest.

use super::estimate::Estimator;
use super::space::{BoardSpace, Space, Stance, diagonal_order};
use super::{SolveError, Unfinished};
use crate::Move;
use crate::die::{CostModel, Look, Looks, Offset, Pose, PoseSet, Region, Symmetries, fees_for};
use crate::search::{Budget, Limit};
use std::hash::{Hash, Hasher};

/// The store holds fewer than 2^31 states, so a search that starts within this of the goal stays
/// within `i32`.
const MAX_START_DISTANCE: u64 = 1 << 28;
/// The least memory that one more roll of distance takes: a record, a slot and a move.
const BYTES_EACH_ROLL: u64 = 32;
/// States are numbered by square tiles of this side, so that neighbours share a page.
const TILE_SIDE: usize = 4;

/// The cells under the die, measured from the goal.
pub(crate) trait Terrain {
    /// What a cell multiplies its fee by, or `None` if it is blocked. The cell is inside the
    /// search's board.
    fn weight(&self, at: Offset) -> Option<u32>;
    fn lightest(&self) -> u32;
    fn heaviest(&self) -> u32;
}

/// The terrain of an open board, where every cell weighs 1.
pub(crate) struct OpenTerrain;

impl Terrain for OpenTerrain {
    #[inline]
    fn weight(&self, _: Offset) -> Option<u32> {
        Some(1)
    }

    fn lightest(&self) -> u32 {
        1
    }

    fn heaviest(&self) -> u32 {
        1
    }
}

/// The states of a die on a terrain. Offsets are measured from the goal.
pub(crate) struct DieSpace<'a, F> {
    model: &'a CostModel,
    terrain: F,
    estimator: &'a Estimator<'a>,
    pub(super) board: Region,
    start: Offset,
    fees: [u64; Pose::COUNT],
    /// When maximizing, the most that any roll adds.
    ceiling: Option<u64>,
    /// The estimator knows nothing of weights. No roll costs less than its estimate times this.
    scale: u32,
    tiles_across: usize,
    looks: Looks,
}

/// Two are the same if their poses look alike.
#[derive(Clone, Copy, Eq)]
pub(crate) struct DieState {
    north: i32,
    east: i32,
    pose: Pose,
    look: Look,
}

impl PartialEq for DieState {
    #[inline]
    fn eq(&self, other: &DieState) -> bool {
        (self.north, self.east, self.look) == (other.north, other.east, other.look)
    }
}

impl Hash for DieState {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.north, self.east, self.look).hash(hasher);
    }
}

impl DieState {
    #[inline]
    fn new(at: Offset, pose: Pose, look: Look) -> DieState {
        DieState {
            north: at.north as i32,
            east: at.east as i32,
            pose,
            look,
        }
    }

    #[inline]
    fn at(self) -> Offset {
        Offset::new(self.north.into(), self.east.into())
    }
}

impl<'a, F: Terrain> DieSpace<'a, F> {
    pub(crate) fn new(
        model: &'a CostModel,
        terrain: F,
        estimator: &'a Estimator<'a>,
        board: Region,
        start: Offset,
    ) -> Self {
        // A monotone route that passes its goal cannot come back.
        let board = if model.monotone {
            Region::point(Offset::ZERO).including(start)
        } else {
            board
        };
        let (ceiling, scale) = model.weighted(terrain.lightest(), terrain.heaviest());
        DieSpace {
            model,
            terrain,
            estimator,
            board,
            start,
            fees: std::array::from_fn(|index| model.fee(Pose::from_index(index))),
            ceiling,
            scale,
            looks: Symmetries::of(model).looks(),
            tiles_across: usize::try_from(board.width())
                .unwrap_or(usize::MAX)
                .div_ceil(TILE_SIDE),
        }
    }

    /// Refuses a search whose route alone would be too large.
    pub(crate) fn check_distance(&self, budget: &Budget) -> Result<(), SolveError> {
        if self.start.distance() > MAX_START_DISTANCE {
            return Err(Unfinished::new(Limit::Memory)
                .fixed("no search can hold a route of more than 2^28 rolls")
                .into());
        }
        if self.start.distance() > budget.limits.bytes as u64 / BYTES_EACH_ROLL {
            return Err(Limit::Memory.into());
        }
        Ok(())
    }
}

impl<F: Terrain> Space for DieSpace<'_, F> {
    type State = DieState;

    fn start(&self) -> DieState {
        let pose = self.model.start;
        DieState::new(
            self.start,
            pose,
            self.looks.of(pose).fresh_if(!self.model.may_roll_on(pose)),
        )
    }

    #[inline(always)]
    fn step(&self, state: &DieState, roll: Move) -> Option<DieState> {
        let model = self.model;
        let pose = model.roll(state.pose, state.look.is_fresh(), roll).ok()?;
        let at = model
            .advance(self.start, state.at(), roll, self.board)
            .ok()?;
        let ends = if at == Offset::ZERO {
            model.ends
        } else {
            PoseSet::NONE
        };
        let is_of_use =
            model.worth_entering(ends).contains(pose) && self.terrain.weight(at).is_some();
        is_of_use.then(|| DieState::new(at, pose, self.looks.of(pose)))
    }

    #[inline]
    fn cost(&self, state: &DieState) -> u64 {
        let fee =
            self.fees[state.pose.index()] * u64::from(self.terrain.weight(state.at()).unwrap_or(0));
        self.ceiling.map_or(fee, |ceiling| ceiling - fee)
    }

    #[inline]
    fn is_end(&self, state: &DieState) -> bool {
        state.at() == Offset::ZERO && self.model.may_end(state.pose)
    }

    #[inline(always)]
    fn estimate(&self, state: &DieState) -> Option<u128> {
        Some(self.estimator.estimate(state.at(), state.pose)? * u128::from(self.scale))
    }

    fn is_monotone(&self) -> bool {
        self.model.monotone
    }
}

impl<F: Terrain> BoardSpace for DieSpace<'_, F> {
    fn model(&self) -> &CostModel {
        self.model
    }

    fn stance(&self, state: &DieState) -> Stance {
        Stance {
            at: state.at(),
            pose: state.pose,
            is_fresh: state.look.is_fresh(),
        }
    }

    fn sum(&self, cost: u128) -> u128 {
        let start_fee =
            self.model.start_fee() * u64::from(self.terrain.weight(self.start).unwrap_or(0));
        u128::from(start_fee) + fees_for(self.ceiling, cost, self.start.distance())
    }

    #[inline]
    fn roll_order(&self, state: &DieState) -> [Move; 4] {
        diagonal_order(if self.estimator.is_closed_form() {
            -state.at()
        } else {
            Offset::ZERO
        })
    }

    fn costs_are_uniform(&self) -> bool {
        let weights = [self.terrain.lightest(), self.terrain.heaviest()];
        let weighed = |pose: Pose| weights.map(|weight| self.model.fee(pose) * u64::from(weight));
        let fees = self.model.allowed_last.iter().flat_map(weighed);
        fees.clone().min() == fees.max()
    }

    fn has_free_detours(&self) -> bool {
        !self.model.monotone && (self.terrain.lightest() == 0 || self.model.has_free_rolls())
    }

    fn rolls_needed(&self, state: &DieState) -> u64 {
        state.at().distance()
    }

    fn state_count(&self) -> Option<usize> {
        let tiles_up = usize::try_from(self.board.height())
            .ok()?
            .div_ceil(TILE_SIDE);
        self.tiles_across
            .checked_mul(tiles_up)?
            .checked_mul(TILE_SIDE * TILE_SIDE * self.looks.each_cell())
    }

    #[inline]
    fn state_number(&self, state: &DieState) -> usize {
        if state.look.is_fresh() {
            return usize::MAX;
        }
        let from_corner = state.at() - self.board.low;
        let (row, col) = (from_corner.north as usize, from_corner.east as usize);
        let tile = row / TILE_SIDE * self.tiles_across + col / TILE_SIDE;
        let cell = (tile * TILE_SIDE + row % TILE_SIDE) * TILE_SIDE + col % TILE_SIDE;
        cell * self.looks.each_cell() + state.look.place_on_cell()
    }
}
