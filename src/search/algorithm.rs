//! The seven algorithms by name, and what each guarantees.

use super::Problem;
use std::fmt;

/// The order in which states are taken from the fringe. All seven test for the goal when they take a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Oldest first. It finds a plan with the fewest actions.
    BreadthFirst,
    /// Newest first. It finds some plan.
    DepthFirst,
    /// Newest first, to at most this many actions. It finds a plan whenever one is that short.
    DepthLimited(u32),
    /// Depth-limited, one action deeper each round. It finds a plan with the fewest actions.
    IterativeDeepening,
    /// Cheapest so far first. It finds a cheapest plan.
    UniformCost,
    /// Smallest heuristic first. It finds some plan.
    Greedy,
    /// Smallest cost plus heuristic first. It finds a cheapest plan if the heuristic never overestimates.
    AStar,
}

impl Algorithm {
    /// The short name that the command line uses, such as `bfs`.
    pub fn name(self) -> &'static str {
        match self {
            Algorithm::BreadthFirst => "bfs",
            Algorithm::DepthFirst => "dfs",
            Algorithm::DepthLimited(_) => "dls",
            Algorithm::IterativeDeepening => "ids",
            Algorithm::UniformCost => "ucs",
            Algorithm::Greedy => "greedy",
            Algorithm::AStar => "astar",
        }
    }

    /// Whether it consults the problem's heuristic.
    pub fn uses_heuristic(self) -> bool {
        matches!(self, Algorithm::Greedy | Algorithm::AStar)
    }

    pub(super) fn is_optimal_for(self, problem: &impl Problem) -> bool {
        match self {
            Algorithm::UniformCost => true,
            Algorithm::AStar => problem.heuristic_is_admissible(),
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => problem.costs_are_uniform(),
            Algorithm::DepthFirst | Algorithm::DepthLimited(_) | Algorithm::Greedy => false,
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
