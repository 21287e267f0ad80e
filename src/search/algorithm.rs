//! The seven algorithms by name, and what each guarantees.

use super::Problem;
use crate::InputError;
use crate::base::input::{OptionKind, OptionType, Value, names::choose, number};
use std::{fmt, str::FromStr};

/// The order in which states are taken from the fringe. All seven test for the goal when they take
/// a state.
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
    /// Smallest cost plus heuristic first. It finds a cheapest plan if the heuristic never
    /// overestimates.
    AStar,
}

impl Algorithm {
    /// Every algorithm, with `depth` for the depth-limited one.
    pub fn all(depth: u32) -> impl Iterator<Item = Algorithm> + Clone {
        use Algorithm::*;
        [
            BreadthFirst,
            DepthFirst,
            DepthLimited(depth),
            IterativeDeepening,
            UniformCost,
            Greedy,
            AStar,
        ]
        .into_iter()
    }

    /// The algorithm with this short name, or with this name in SimpleAI. `dls` needs a depth, and
    /// no other takes one.
    ///
    /// # Errors
    /// The name is unknown, or the depth is missing or has no use.
    pub fn named(name: &str, depth: Option<u32>) -> Result<Algorithm, InputError> {
        choose(name, "an algorithm", Algorithm::names(0))?.with_depth(depth)
    }

    /// Depth-limited search needs a depth, and no other algorithm takes one.
    pub(crate) fn with_depth(self, depth: Option<u32>) -> Result<Algorithm, InputError> {
        let error = match (self, depth) {
            (Algorithm::DepthLimited(_), None) => {
                InputError::new("dls needs a depth").with_fix("give one, or use ids")
            }
            (Algorithm::DepthLimited(_), Some(depth)) => return Ok(Algorithm::DepthLimited(depth)),
            (_, None) => return Ok(self),
            (_, Some(_)) => InputError::new(format!("a depth is only for dls, not {self}")),
        };
        Err(error.for_setting("depth"))
    }

    /// Every name, with its algorithm.
    pub(crate) fn names(depth: u32) -> impl Iterator<Item = (&'static str, Algorithm)> + Clone {
        let short = Algorithm::all(depth).map(|algorithm| (algorithm.name(), algorithm));
        let long = Algorithm::all(depth).map(|algorithm| (algorithm.simpleai_name(), algorithm));
        short.chain(long.filter(|(name, algorithm)| *name != algorithm.name()))
    }

    /// SimpleAI's names, where they differ.
    pub(crate) fn aliases() -> Vec<&'static str> {
        let long = Algorithm::names(0).filter(|(name, algorithm)| *name != algorithm.name());
        long.map(|(name, _)| name).collect()
    }

    /// The short name, such as `bfs`.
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

    /// The name of SimpleAI's function for it, such as `breadth_first`.
    pub fn simpleai_name(self) -> &'static str {
        match self {
            Algorithm::BreadthFirst => "breadth_first",
            Algorithm::DepthFirst => "depth_first",
            Algorithm::DepthLimited(_) => "limited_depth_first",
            Algorithm::IterativeDeepening => "iterative_limited_depth_first",
            Algorithm::UniformCost => "uniform_cost",
            Algorithm::Greedy | Algorithm::AStar => self.name(),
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

/// Prints the short name. `{:#}` adds the depth, as in `dls:20`, so that it parses back.
impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Algorithm::DepthLimited(depth) if out.alternate() => {
                out.pad(&format!("{}:{depth}", self.name()))
            }
            _ => out.pad(self.name()),
        }
    }
}

/// Reads a name, with the depth after a colon for `dls`, as in `dls:20`.
impl FromStr for Algorithm {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Algorithm, InputError> {
        match text.split_once(':') {
            Some((name, depth)) => {
                Algorithm::named(name, Some(number::whole(depth, "depth", 0..=u32::MAX)?))
            }
            None => Algorithm::named(text, None),
        }
    }
}

/// An option names the algorithm alone, and another gives its [depth](Algorithm::with_depth).
impl OptionType for Algorithm {
    fn kind() -> OptionKind {
        OptionKind::Choice {
            names: Algorithm::all(0).map(Algorithm::name).collect(),
            aliases: Algorithm::aliases(),
        }
    }

    fn read(value: &Value) -> Result<Algorithm, InputError> {
        choose(
            value.text("an algorithm")?,
            "an algorithm",
            Algorithm::names(0),
        )
    }

    fn spelled(&self) -> Value {
        self.name().into()
    }
}
