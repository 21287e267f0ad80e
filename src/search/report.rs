//! What a search returns.

use super::{Cost, Limit};
use std::{fmt, time::Duration};

/// How a search ended, and what it spent.
#[derive(Clone, Debug)]
pub struct Report<A, C> {
    pub(crate) outcome: Outcome<A, C>,
    pub(crate) stats: Stats,
    pub(crate) lower_bound: C,
}

impl<A, C: Cost> Report<A, C> {
    /// How it ended.
    pub fn outcome(&self) -> &Outcome<A, C> {
        &self.outcome
    }

    /// How it ended, by value.
    pub fn into_outcome(self) -> Outcome<A, C> {
        self.outcome
    }

    /// The counters.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// No plan costs less than this. Uniform-cost search and A* raise it as they go, so it is of
    /// use after a limit.
    pub fn lower_bound(&self) -> C {
        self.lower_bound
    }
}

/// The three ways a search can end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<A, C> {
    /// A goal was reached.
    Found(Solution<A, C>),
    /// No goal can be reached.
    Exhausted,
    /// The search stopped early, so a goal may or may not be reachable.
    LimitReached(Limit),
}

/// A plan from the start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<A, C> {
    pub(crate) actions: Vec<A>,
    pub(crate) cost: C,
    pub(crate) optimal: bool,
}

impl<A, C: Cost> Solution<A, C> {
    /// The actions, in order.
    pub fn actions(&self) -> &[A] {
        &self.actions
    }

    /// Their total cost.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// Whether the algorithm guarantees, for this problem's costs, that no plan is cheaper.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }
}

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
