//! A lower bound on a *round*: a way through every loose stop that is due, and on to a goal.
//!
//! A round is made of *legs*. Given the least cost of each, that is the travelling salesman's problem. For a few
//! stops a table solves it. For more, any round holds a tree that joins them all, so the cheapest tree is a bound.

use super::Game;
use super::stops::{StopCell, StopSet, members};
use crate::die::Pose;
use crate::search::{Budget, Limit, Progress};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// The table for so many takes 8 MiB, and about 10 milliseconds.
const MAX_TABLED_STOPS: usize = 16;
/// Past this many entries, about 9 MB, the bound forgets what it has worked out.
const MAX_REMEMBERED: usize = 400_000;
/// The cost of a leg that cannot be made.
const NEVER: u64 = u64::MAX;

/// Where a leg leads.
#[derive(Clone, Copy)]
pub(super) enum LegEnd {
    LooseStop(usize),
    Goal,
}

pub(super) struct Rounds {
    /// From each stop to each.
    between: Vec<Vec<u64>>,
    to_goal: Vec<u64>,
    /// Held and Karp's table: for each set of stops that are due, the rest of the round from each other stop.
    onward: Vec<u64>,
    /// If there is no table: for a set of stops, the rest of the round from the first of them.
    trees: RefCell<FxHashMap<StopSet, u64>>,
}

impl Rounds {
    /// `leg` gives the least cost from a cell and a pose, unless there is no way.
    pub(super) fn new(
        game: &Game<'_>,
        leg: impl Fn(u32, Pose, LegEnd) -> Option<u64>,
        budget: &mut Budget,
    ) -> Result<Rounds, Limit> {
        let stops = &game.loose_stops.cells;
        let (mut between, mut to_goal) = (Vec::new(), Vec::new());
        for &StopCell { cell, poses } in stops {
            let poses = game.poses_on(cell, poses);
            let least = |end: LegEnd| {
                poses
                    .iter()
                    .filter_map(|pose| leg(cell, pose, end))
                    .min()
                    .unwrap_or(NEVER)
            };
            between.push(
                (0..stops.len())
                    .map(|stop| least(LegEnd::LooseStop(stop)))
                    .collect(),
            );
            to_goal.push(least(LegEnd::Goal));
        }
        let mut rounds = Rounds {
            between,
            to_goal,
            onward: Vec::new(),
            trees: RefCell::default(),
        };
        if stops.len() <= MAX_TABLED_STOPS {
            rounds.fill_table(game.loose_stops.all(), budget)?;
        }
        Ok(rounds)
    }

    fn fill_table(&mut self, all: StopSet, budget: &mut Budget) -> Result<(), Limit> {
        let count = self.to_goal.len();
        budget.reserve((count << count) * size_of::<u64>())?;
        self.onward = vec![0; count << count];
        self.onward[..count].copy_from_slice(&self.to_goal);
        for due in 1..=all {
            budget.check_now_and_then(Progress::new("ordering the stops", due, "sets").of(all))?;
            for last in members(all ^ due) {
                let by =
                    |next: usize| self.between[last][next].saturating_add(self.after(next, due));
                self.onward[due as usize * count + last] = members(due).map(by).min().unwrap_or(0);
            }
        }
        Ok(())
    }

    /// From the table: the rest of the round, once `next` has been made.
    #[inline]
    fn after(&self, next: usize, due: StopSet) -> u64 {
        self.onward[(due ^ 1 << next) as usize * self.to_goal.len() + next]
    }

    /// `leg` gives the least cost from where the die is. `None` means that no round exists.
    #[inline]
    pub(super) fn cost(&self, due: StopSet, leg: impl Fn(LegEnd) -> Option<u64>) -> Option<u64> {
        if due == 0 {
            return leg(LegEnd::Goal);
        }
        let tree = self.onward.is_empty().then(|| self.tree(due));
        let (mut best, mut by_farthest) = (NEVER, 0);
        for next in members(due) {
            let first_leg = leg(LegEnd::LooseStop(next))?;
            best =
                best.min(first_leg.saturating_add(tree.unwrap_or_else(|| self.after(next, due))));
            by_farthest = by_farthest.max(first_leg.saturating_add(self.to_goal[next]));
        }
        Some(best.max(by_farthest)).filter(|&cost| cost != NEVER)
    }

    fn tree(&self, due: StopSet) -> u64 {
        let mut known = self.trees.borrow_mut();
        if known.len() == MAX_REMEMBERED {
            known.clear();
        }
        *known.entry(due).or_insert_with(|| {
            let last_leg = members(due)
                .map(|stop| self.to_goal[stop])
                .min()
                .unwrap_or(0);
            self.cheapest_tree(due)
                .max(self.cheapest_arrivals(due))
                .saturating_add(last_leg)
        })
    }

    /// This is Prim's algorithm. A leg counts in its cheaper direction.
    fn cheapest_tree(&self, due: StopSet) -> u64 {
        let (mut joining, mut total) = ([NEVER; StopSet::BITS as usize], 0u64);
        let (mut newest, mut outside) = (due.trailing_zeros() as usize, due & (due - 1));
        while outside != 0 {
            for stop in members(outside) {
                joining[stop] =
                    joining[stop].min(self.between[newest][stop].min(self.between[stop][newest]));
            }
            newest = members(outside)
                .min_by_key(|&stop| joining[stop])
                .unwrap_or(newest);
            (total, outside) = (total.saturating_add(joining[newest]), outside ^ 1 << newest);
        }
        total
    }

    /// A leg leads to each stop but the first. That tells more where legs cost less one way than the other.
    fn cheapest_arrivals(&self, due: StopSet) -> u64 {
        let cheapest_into = |stop: usize| {
            members(due ^ 1 << stop)
                .map(|from| self.between[from][stop])
                .min()
                .unwrap_or(0)
        };
        let (total, dearest) = members(due)
            .map(cheapest_into)
            .fold((0u128, 0), |(total, dearest), cost| {
                (total + u128::from(cost), cost.max(dearest))
            });
        u64::try_from(total - u128::from(dearest)).unwrap_or(NEVER)
    }
}
