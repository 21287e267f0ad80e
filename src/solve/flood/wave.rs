//! The flood's inner loop, for one width of lane and one instruction set.

use super::Grid;

use super::lanes::{
    LaneRollCosts, LaneSet, Lanes, Score, Shuffle, Vectors, lane_of, pose_in, shuffle,
};
use super::pages::{Address, Pages, Scan};
use super::roll_costs::RollCosts;
use crate::Move;
use crate::die::{Offset, Pose};
use crate::search::{Budget, Limit, Progress};
use std::{cmp::Reverse, collections::BinaryHeap};

/// How many pages pass between looks at the clock.
const CHECK_EVERY: u64 = 64;

/// A [`Wave`], whatever its lanes.
pub(super) trait AnyWave<G> {
    /// Drains the page with the least waiting score. [`Limit::Overflow`] asks for wider lanes.
    fn advance(&mut self, grid: &G, budget: &mut Budget) -> Result<(), Limit>;
    /// At most the least waiting score.
    fn frontier(&self) -> Option<u128>;
    fn score(&self, at: Offset, pose: Pose) -> Option<u128>;
    /// The least score that a lane cannot hold.
    fn capacity(&self) -> u128;
    fn bytes(&self) -> usize;
}

pub(super) struct Wave<S, V> {
    vectors: V,
    roll_costs: LaneRollCosts<S>,
    /// By the parity of the poses after a roll, and by move.
    shuffles: [[Shuffle; 4]; 2],
    pages: Pages<S>,
    queue: BinaryHeap<Reverse<(S, usize)>>,
    drained: u64,
}

impl<S: Score, V: Vectors<S>> Wave<S, V> {
    pub(super) fn new(vectors: V, grid: &impl Grid, roll_costs: &RollCosts) -> Self {
        let mut wave = Wave {
            vectors,
            roll_costs: roll_costs.in_lanes(),
            shuffles: [false, true].map(|odd| Move::ALL.map(|roll| shuffle(roll, odd))),
            // With a margin, every cell has four neighbours.
            pages: Pages::new(grid.region().grown(1)),
            queue: BinaryHeap::new(),
            drained: 0,
        };
        for at in grid.goals() {
            let address = wave.pages.address(at);
            let page = wave.pages.get_mut(address.page);
            for (lane, score) in page.scores[address.place].iter_mut().enumerate() {
                if let Some(cost) = grid.end_cost(at, pose_in(lane, grid.has_odd_poses(at))) {
                    *score = S::wrapping_from(roll_costs.score_of(cost));
                }
            }
            (page.waiting, page.least) = (page.waiting | 1 << address.place, S::ZERO);
            wave.enqueue(address.page);
        }
        wave
    }

    fn enqueue(&mut self, number: usize) {
        if self
            .pages
            .get(number)
            .is_some_and(|page| page.least < page.queued_by)
        {
            let page = self.pages.get_mut(number);
            page.queued_by = page.least;
            self.queue.push(Reverse((page.least, number)));
        }
    }

    /// Offers `entered` to the cell from which `roll` leads onto `at`.
    #[inline(always)]
    fn offer(&mut self, grid: &impl Grid, at: Offset, roll: Move, entered: &Lanes<S>) {
        let odd = grid.has_odd_poses(at);
        let permitted = LaneSet::new(grid.entering(at, roll), odd);
        let shuffle = &self.shuffles[usize::from(odd)][roll as usize];
        let Address { page, place } = self.pages.address(at - Offset::of(roll));
        let page = self.pages.get_mut(page);
        let gain = self
            .vectors
            .improve(&mut page.scores[place], entered, shuffle, permitted);
        page.waiting |= u64::from(gain != S::MAX) << place;
        page.least = page.least.min(gain);
    }

    /// Takes a page's waiting cells until it has none.
    #[inline(always)]
    fn drain(&mut self, number: usize, grid: &impl Grid, budget: &mut Budget) -> Result<(), Limit> {
        let corner = self.pages.corner(number);
        let mut scan = Scan::new(self.pages.get_mut(number).waiting);
        loop {
            let page = self.pages.get_mut(number);
            let Some(place) = scan.take(&mut page.waiting) else {
                (page.least, page.queued_by) = (S::MAX, S::MAX);
                return Ok(());
            };
            budget.visit()?;
            budget.counters.generated += Move::ALL.len() as u64;
            let at = corner + Pages::<S>::offset(place);
            let (scores, odd) = (&page.scores[place], grid.has_odd_poses(at));
            let entered = self
                .vectors
                .entered(scores, &self.roll_costs, odd, grid.weight(at));
            let entered = entered.ok_or(Limit::Overflow)?;
            // Written out, so that each roll's arithmetic is done when compiling.
            self.offer(grid, at, Move::Up, &entered);
            self.offer(grid, at, Move::Down, &entered);
            self.offer(grid, at, Move::Left, &entered);
            self.offer(grid, at, Move::Right, &entered);
        }
    }

    fn memory(&self) -> usize {
        self.pages.bytes() + self.queue.capacity() * size_of::<(S, usize)>()
    }
}

impl<S: Score, V: Vectors<S>, G: Grid> AnyWave<G> for Wave<S, V> {
    fn advance(&mut self, grid: &G, budget: &mut Budget) -> Result<(), Limit> {
        let Some(&Reverse((least, number))) = self.queue.peek() else {
            return Ok(());
        };
        budget.counters.max_fringe = budget.counters.max_fringe.max(self.queue.len() as u64);
        // It may have been queued again by a lesser score, and drained then.
        if self.pages.get_mut(number).queued_by == least {
            self.vectors.enabled(
                #[inline(always)]
                || self.drain(number, grid, budget),
            )?;
        }
        self.queue.pop();
        for page in self.pages.around(number) {
            self.enqueue(page);
        }
        budget.hold(self.memory())?;
        if self.drained.is_multiple_of(CHECK_EVERY) {
            let area = grid.region().area() as u64;
            let cells = area.min(self.pages.cells() as u64);
            budget.check(Progress::new("flooding the board", cells, "cells").of(area))?;
        }
        self.drained += 1;
        Ok(())
    }

    fn frontier(&self) -> Option<u128> {
        self.queue.peek().map(|&Reverse((least, _))| least.into())
    }

    fn score(&self, at: Offset, pose: Pose) -> Option<u128> {
        let Address { page, place } = self.pages.address(at);
        let score = self.pages.get(page)?.scores[place][lane_of(pose)];
        (score != S::MAX).then(|| score.into())
    }

    fn capacity(&self) -> u128 {
        S::MAX.into()
    }

    fn bytes(&self) -> usize {
        self.memory()
    }
}
