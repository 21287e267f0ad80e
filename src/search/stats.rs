//! What a search has spent.

use std::{fmt, time::Duration};

/// A search's counters. Iterative deepening adds up its rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(crate) visited: u64,
    pub(crate) generated: u64,
    pub(crate) max_fringe: u64,
    pub(crate) memory: usize,
    pub(crate) elapsed: Duration,
}

impl Stats {
    /// States taken from the fringe, the goal included.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Successors produced, repeats included.
    pub fn generated(&self) -> u64 {
        self.generated
    }

    /// The most states in the fringe, measured just before taking one.
    pub fn max_fringe(&self) -> u64 {
        self.max_fringe
    }

    /// The bytes allocated for stored states and the fringe, without any heap memory that states
    /// own. A reused searcher counts what it kept from earlier runs.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The time taken. An observer sees it, and the memory, refreshed every 1,024 states.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The counters of two searches run one after the other.
    pub(crate) fn then(self, next: Stats) -> Stats {
        Stats {
            visited: self.visited + next.visited,
            generated: self.generated + next.generated,
            max_fringe: self.max_fringe.max(next.max_fringe),
            memory: self.memory.max(next.memory),
            elapsed: self.elapsed + next.elapsed,
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "visited {}, generated {}, largest fringe {}",
            self.visited, self.generated, self.max_fringe
        )
    }
}
