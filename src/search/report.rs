//! What a search returns.

use super::{Cost, Limit, Stats};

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
