//! A meter: it counts a search's states, checks its limits and tells its observer, in the same way
//! for every algorithm.

use super::budget::CHECK_EVERY;
use super::{Budget, Cost, Limit, Limits, Progress, Stats, Storage};
use std::{hash::Hash, ops::ControlFlow};

pub(super) struct Meter<O> {
    pub(super) stats: Stats,
    budget: Budget,
    max_states: u64,
    observer: O,
}

impl<O> Meter<O> {
    pub(super) fn new(limits: &Limits, observer: O) -> Self {
        let budget = Budget::new(limits);
        Meter {
            stats: Stats::default(),
            max_states: budget.limits.states.unwrap_or(u64::MAX),
            budget,
            observer,
        }
    }

    /// Counts `state` as taken from a fringe that held `fringe` states.
    #[inline]
    pub(super) fn visit<S: Clone + Eq + Hash, C: Cost>(
        &mut self,
        state: &S,
        fringe: usize,
        storage: &Storage<S, C>,
    ) -> Result<(), Limit>
    where
        O: FnMut(&S, &Stats) -> ControlFlow<()>,
    {
        if self.stats.visited == self.max_states {
            return Err(Limit::States);
        }
        self.stats.max_fringe = self.stats.max_fringe.max(fringe as u64);
        self.stats.visited += 1;
        if self.stats.visited.is_multiple_of(CHECK_EVERY) {
            self.check(storage.bytes(), storage.store.bytes_to_grow())?;
        }
        (self.observer)(state, &self.stats)
            .continue_value()
            .ok_or(Limit::Observer)
    }

    #[cold]
    fn check(&mut self, bytes: usize, bytes_to_grow: usize) -> Result<(), Limit> {
        let visited = self.refresh(bytes).visited;
        if bytes.saturating_add(bytes_to_grow) > self.budget.limits.bytes {
            return Err(Limit::Memory);
        }
        self.budget
            .check(Progress::new("searching", visited, "states"))
    }

    /// The counters, with the memory and the time brought up to date.
    pub(super) fn refresh(&mut self, bytes: usize) -> Stats {
        self.stats.memory = bytes;
        self.stats.elapsed = self.budget.spent().elapsed;
        self.stats
    }
}
