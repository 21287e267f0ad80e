//! A flood: the cost to go from every cell and pose of a board, found a whole cell at a time.
//!
//! Only 12 poses can occur on a cell, so their costs fit side by side in a vector, and a roll is
//! one shuffle, one addition and one minimum. The 12 are not final at the same moment, so a cell is
//! taken again whenever any of them improves.
//!
//! Cells are grouped in pages of 8 x 8. The page with the least improved cost is drained while it
//! is in the processor's cache, which takes each cell two to four times in all. That least cost is
//! final, as in Dijkstra's algorithm, so no labels or weights can make the work grow faster than
//! the board.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;

mod flooded;
mod lanes;
mod open_board;
mod pages;

mod roll_costs;
#[cfg(all(test, feature = "simd", target_arch = "x86_64"))]
mod tests;
mod wave;

pub(crate) use flooded::Flooded;
pub(crate) use open_board::{OpenBoard, Spread};

use super::conclusion::Way;
use crate::Move;
use crate::die::{CostModel, Offset, Pose, PoseSet, Region};
use crate::search::{Budget, Limit};
use lanes::Portable;
use roll_costs::RollCosts;
use std::ops::RangeInclusive;
use wave::{AnyWave, Wave};

/// The memory that is worth holding to save flooding a board of `area` cells: that of a few floods, or
/// of many on a small board.
pub(crate) fn room_for(area: u64) -> usize {
    const LEAST_BYTES: u64 = 24 << 20;
    const BYTES_EACH_CELL: u64 = 256;
    usize::try_from(LEAST_BYTES + area * BYTES_EACH_CELL).unwrap_or(usize::MAX)
}

/// What a flood needs to know of a board.
pub(crate) trait Grid {
    fn model(&self) -> &CostModel;
    /// It has fewer than 2^32 cells.
    fn region(&self) -> Region;
    /// Whether the poses that occur on `at` are odd.
    fn has_odd_poses(&self, at: Offset) -> bool;
    /// What an open cell multiplies its fee by.
    fn weight(&self, at: Offset) -> u32;
    fn weights(&self) -> RangeInclusive<u32>;
    /// The poses in which `roll` may bring the die onto `at`, a cell of the region.
    fn entering(&self, at: Offset, roll: Move) -> PoseSet;
    /// The cells where a route may end.
    fn goals(&self) -> impl Iterator<Item = Offset>;

    /// What it costs to end in this state, if a route may.
    fn end_cost(&self, at: Offset, pose: Pose) -> Option<u128>;

    /// No end costs more.
    fn dearest_end(&self) -> u128 {
        0
    }
}

/// What a flood is wanted for. Counting rolls takes wider lanes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Costs,
    /// Rolls are counted only if some are free, so that following the costs cannot go in circles.
    Routes,
    /// The fewest rolls among the cheapest routes.
    Rolls,
}

/// The best way on from a state. A smaller one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ToGo {
    pub(crate) cost: u128,
    /// Zero where rolls are not counted.
    pub(crate) rolls: u32,
}

impl ToGo {
    pub(crate) const NOTHING: ToGo = ToGo { cost: 0, rolls: 0 };
}

/// The costs to go that are known so far on a grid. They spread from the ends, against the rolls.
pub(crate) struct Flood<G> {
    grid: G,
    roll_costs: RollCosts,
    wave: Box<dyn AnyWave<G>>,
}

impl<G: Grid> Flood<G> {
    pub(crate) fn new(grid: G, wanted: Wanted) -> Flood<G> {
        let roll_costs = RollCosts::new(&grid, wanted);
        let across = grid.region().height() + grid.region().width();
        let likely =
            roll_costs.dearest() * u128::from(across) + roll_costs.score_of(grid.dearest_end());
        let wave = Flood::wave_for(&grid, &roll_costs, likely);
        Flood {
            grid,
            roll_costs,
            wave,
        }
    }

    /// A wave with the narrowest lanes that hold `score`.
    fn wave_for(grid: &G, roll_costs: &RollCosts, score: u128) -> Box<dyn AnyWave<G>> {
        if score < u32::MAX.into() {
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            if let Some(avx2) = avx2::Avx2::detect() {
                return Box::new(Wave::new(avx2, grid, roll_costs));
            }
            Box::new(Wave::<u32, _>::new(Portable, grid, roll_costs))
        } else if score < u64::MAX.into() {
            Box::new(Wave::<u64, _>::new(Portable, grid, roll_costs))
        } else {
            Box::new(Wave::<u128, _>::new(Portable, grid, roll_costs))
        }
    }

    /// Floods until `is_enough`, or until nothing is left.
    pub(crate) fn until(
        &mut self,
        mut is_enough: impl FnMut(&Flood<G>) -> bool,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        while self.frontier().is_some() && !is_enough(self) {
            match self.wave.advance(&self.grid, budget) {
                Err(Limit::Overflow) => {
                    self.wave = Flood::wave_for(&self.grid, &self.roll_costs, self.wave.capacity());
                }
                result => result?,
            }
        }
        Ok(())
    }

    /// Floods until every state on a cheapest way on from this one has its final cost.
    pub(crate) fn settle(
        &mut self,
        at: Offset,
        pose: Pose,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let is_settled = |flood: &Flood<G>| {
            let best = flood.rolling_on(at, pose);
            best.is_some_and(|best| Some(best.cost) < flood.frontier())
        };
        self.until(is_settled, budget)
    }

    /// Costs up to this are final, and no other state costs less. `None` means that all are final.
    pub(crate) fn frontier(&self) -> Option<u128> {
        Some(self.roll_costs.to_go(self.wave.frontier()?).cost)
    }

    /// No way on from this state costs less, however far the flood has got.
    pub(crate) fn least_cost(&self, at: Offset, pose: Pose) -> u128 {
        let known = self.rolling_on(at, pose).map(|best| best.cost);
        known.into_iter().chain(self.frontier()).min().unwrap_or(0)
    }

    /// The best way that is known from a state to an end.
    #[inline]
    pub(crate) fn to_go(&self, at: Offset, pose: Pose) -> Option<ToGo> {
        Some(self.roll_costs.to_go(self.wave.score(at, pose)?))
    }

    /// The same, if the die must roll at least once.
    pub(crate) fn rolling_on(&self, at: Offset, pose: Pose) -> Option<ToGo> {
        Some(self.roll_costs.to_go(self.best_roll(at, pose)?.1))
    }

    /// The first roll of that way, and the whole way's score.
    fn best_roll(&self, at: Offset, pose: Pose) -> Option<(Move, u128)> {
        let score_by = |roll: Move| {
            let (at, pose) = (at + Offset::of(roll), pose.rolled(roll));
            let is_legal =
                self.grid.region().contains(at) && self.grid.entering(at, roll).contains(pose);
            let onward = is_legal.then(|| self.wave.score(at, pose))??;
            Some((
                roll,
                self.roll_costs.score(pose, self.grid.weight(at)) + onward,
            ))
        };
        let rolls = Move::ALL.into_iter().filter_map(score_by);
        rolls.min_by_key(|&(_, score)| score)
    }

    /// A cheapest route of at least one roll from a [settled](Flood::settle) state, and its cost.
    pub(crate) fn route(&self, mut at: Offset, mut pose: Pose) -> Option<Way> {
        let cost = self.rolling_on(at, pose)?.cost;
        let mut moves: Vec<Move> = Vec::new();
        while moves.is_empty() || self.grid.end_cost(at, pose).is_none() {
            let (roll, _) = self.best_roll(at, pose)?;
            moves.push(roll);
            (at, pose) = (at + Offset::of(roll), pose.rolled(roll));
        }
        Some(Way { moves, cost })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.wave.bytes()
    }
}
