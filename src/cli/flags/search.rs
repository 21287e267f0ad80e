//! The flags that choose and bound a search.

use super::{count, small_count};
use crate::cli::io::MIB;
use crate::search::{Algorithm, Limits};
use crate::{InputError, delivery};
use clap::{ValueEnum, builder::PossibleValue};
use std::time::Duration;

/// The aliases are SimpleAI's names.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(in crate::cli) enum AlgorithmName {
    #[value(alias = "breadth_first")]
    Bfs,
    #[value(alias = "depth_first")]
    Dfs,
    #[value(alias = "limited_depth_first")]
    Dls,
    #[value(alias = "iterative_limited_depth_first")]
    Ids,
    #[value(alias = "uniform_cost")]
    Ucs,
    Greedy,
    Astar,
}

impl AlgorithmName {
    pub(in crate::cli) fn with_depth(self, depth: u32) -> Algorithm {
        match self {
            AlgorithmName::Bfs => Algorithm::BreadthFirst,
            AlgorithmName::Dfs => Algorithm::DepthFirst,
            AlgorithmName::Dls => Algorithm::DepthLimited(depth),
            AlgorithmName::Ids => Algorithm::IterativeDeepening,
            AlgorithmName::Ucs => Algorithm::UniformCost,
            AlgorithmName::Greedy => Algorithm::Greedy,
            AlgorithmName::Astar => Algorithm::AStar,
        }
    }
}

/// The library's heuristics, under a name that may implement clap's trait without making clap part of the API.
#[derive(Clone, Copy)]
pub(in crate::cli) struct Named<H>(pub(in crate::cli) H);

impl ValueEnum for Named<crate::Heuristic> {
    fn value_variants<'a>() -> &'a [Self] {
        use crate::Heuristic::{ClosedForm, Manhattan, Thirds, Zero};
        &[Named(Zero), Named(Manhattan), Named(Thirds), Named(ClosedForm)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()))
    }
}

impl ValueEnum for Named<delivery::Heuristic> {
    fn value_variants<'a>() -> &'a [Self] {
        use delivery::Heuristic::{Manhattan, Trips, Zero};
        &[Named(Zero), Named(Manhattan), Named(Trips)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct LimitFlags {
    /// Stop a search after it has visited this many states
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    max_states: Option<u64>,
    /// Stop a search after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Stop a search when it would need more memory than this [default: 2048]
    #[arg(long, value_name = "MIB", value_parser = small_count, allow_negative_numbers = true)]
    max_memory: Option<u32>,
}

fn seconds(text: &str) -> Result<Duration, InputError> {
    let time =
        text.trim().trim_end_matches('s').parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| InputError::new("this is not a number of seconds").with_fix("write a number such as 10 or 0.5"))
}

impl LimitFlags {
    pub(in crate::cli) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        if let Some(states) = self.max_states {
            limits = limits.max_states(states);
        }
        if let Some(time) = self.timeout {
            limits = limits.timeout(time);
        }
        if let Some(mebibytes) = self.max_memory {
            limits = limits.max_memory((mebibytes as usize).saturating_mul(MIB));
        }
        limits
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(in crate::cli) struct SearchFlags<H: Copy + Send + Sync + 'static>
where
    Named<H>: ValueEnum,
{
    /// Force a plain search with this algorithm
    #[arg(long, value_name = "NAME", ignore_case = true)]
    algorithm: Option<AlgorithmName>,
    /// The most actions for dls
    #[arg(long, value_name = "N", value_parser = small_count, allow_negative_numbers = true)]
    depth: Option<u32>,
    /// The estimate for astar and greedy; the last listed is the default. Alone, it forces astar
    #[arg(long, value_name = "NAME", ignore_case = true, value_enum)]
    heuristic: Option<Named<H>>,
    /// Print the search's counters
    #[arg(long)]
    pub(in crate::cli) stats: bool,
    #[command(flatten)]
    pub(in crate::cli) limits: LimitFlags,
}

impl<H: Copy + Default + Send + Sync + 'static> SearchFlags<H>
where
    Named<H>: ValueEnum,
{
    /// The plain search that was asked for, if any.
    pub(in crate::cli) fn forced(&self) -> Result<Option<(Algorithm, H)>, InputError> {
        let name = self.algorithm.or(self.heuristic.map(|_| AlgorithmName::Astar));
        match (name == Some(AlgorithmName::Dls), self.depth) {
            (true, None) => Err(InputError::new("dls needs a depth").with_fix("add --depth N, or use --algorithm ids")),
            (false, Some(_)) => Err(InputError::new("--depth is only for dls").with_fix("add --algorithm dls")),
            (_, depth) => Ok(name.map(|name| {
                (name.with_depth(depth.unwrap_or(0)), self.heuristic.map(|named| named.0).unwrap_or_default())
            })),
        }
    }
}
