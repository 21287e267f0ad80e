//! Counting, limits and the observer, the same for every algorithm.

use super::{Cost, Limit, Limits, Stats, store::Store};
use std::{hash::Hash, ops::ControlFlow, time::Instant};

/// How many states pass between looks at the clock and the memory.
const CHECK_EVERY: u64 = 1024;

pub(super) struct Meter<O> {
    pub(super) stats: Stats,
    limits: Limits,
    max_states: u64,
    /// The size of an entry in the running algorithm's fringe.
    pub(super) fringe_entry_bytes: usize,
    started: Instant,
    observer: O,
}

impl<O> Meter<O> {
    pub(super) fn new(limits: &Limits, observer: O) -> Self {
        let max_states = limits.states.unwrap_or(u64::MAX);
        Meter {
            stats: Stats::default(),
            limits: *limits,
            max_states,
            fringe_entry_bytes: 0,
            started: Instant::now(),
            observer,
        }
    }

    /// Counts `state` as taken from a fringe that held `fringe` states.
    #[inline]
    pub(super) fn visit<S: Clone + Eq + Hash, C: Cost>(
        &mut self,
        state: &S,
        fringe: usize,
        store: &Store<S, C>,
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
            self.check(store.bytes(), store.bytes_to_grow())?;
        }
        (self.observer)(state, &self.stats).continue_value().ok_or(Limit::Observer)
    }

    #[cold]
    fn check(&mut self, store_bytes: usize, bytes_to_grow: usize) -> Result<(), Limit> {
        let stats = self.finish(store_bytes);
        if let Some(progress) = self.limits.progress {
            progress(&stats);
        }
        if stats.memory.saturating_add(bytes_to_grow) > self.limits.bytes {
            Err(Limit::Memory)
        } else if self.limits.time.is_some_and(|time| stats.elapsed >= time) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    pub(super) fn finish(&mut self, store_bytes: usize) -> Stats {
        self.stats.memory = store_bytes + self.stats.max_fringe as usize * self.fringe_entry_bytes;
        self.stats.elapsed = self.started.elapsed();
        self.stats
    }
}
