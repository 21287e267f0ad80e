//! The flags that choose and bound a search.

use super::{count, small_count};
use crate::cli::io::{MIB, terminal};
use crate::search::{Algorithm, Limits};
use crate::{InputError, delivery};
use clap::builder::{PossibleValue, PossibleValuesParser};
use std::{marker::PhantomData, str::FromStr, time::Duration};

/// The algorithms' short names, with SimpleAI's as aliases.
pub(in crate::cli) fn algorithm_names() -> impl Iterator<Item = PossibleValue> {
    Algorithm::all(0)
        .map(|algorithm| PossibleValue::new(algorithm.name()).alias(algorithm.simpleai_name()))
}

/// A die's heuristics, or a delivery's.
pub(in crate::cli) trait HeuristicKind:
    FromStr<Err = InputError> + Default + Send + Sync + 'static
{
    fn names() -> PossibleValuesParser;
}

impl HeuristicKind for crate::Heuristic {
    fn names() -> PossibleValuesParser {
        Self::ALL.iter().map(|heuristic| heuristic.name()).into()
    }
}

impl HeuristicKind for delivery::Heuristic {
    fn names() -> PossibleValuesParser {
        Self::ALL.iter().map(|heuristic| heuristic.name()).into()
    }
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct LimitFlags {
    /// Stop after visiting this many states
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    max_states: Option<u64>,
    /// Stop after this long; batch and compare allow it for each row
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Stop before needing more memory than this [default: 2048]
    #[arg(long, value_name = "MIB", value_parser = small_count, allow_negative_numbers = true)]
    max_memory: Option<u32>,
}

fn seconds(text: &str) -> Result<Duration, InputError> {
    let time = text
        .trim()
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| {
        InputError::new("this is not a number of seconds")
            .with_fix("write a number such as 10 or 0.5")
    })
}

impl LimitFlags {
    /// What is left for a command that has one job: its clock began with the command.
    pub(in crate::cli) fn left(&self) -> Limits {
        let limits = self.limits();
        self.timeout.map_or(limits, |time| {
            limits.timeout(time.saturating_sub(terminal::running_for()))
        })
    }

    /// The limits of each row of a batch, or of each run of a comparison.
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
pub(in crate::cli) struct SearchFlags<H: HeuristicKind> {
    /// Force a plain search with this algorithm
    #[arg(
        long,
        value_name = "NAME",
        ignore_case = true,
        value_parser = PossibleValuesParser::new(algorithm_names())
    )]
    algorithm: Option<String>,
    /// The most actions for dls
    #[arg(long, value_name = "N", value_parser = small_count, allow_negative_numbers = true)]
    depth: Option<u32>,
    /// The estimate for astar and greedy; the last listed is the default. Alone, it forces astar
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = H::names())]
    heuristic: Option<String>,
    /// Print the search's counters
    #[arg(long)]
    pub(in crate::cli) stats: bool,
    #[command(flatten)]
    pub(in crate::cli) limits: LimitFlags,
    #[arg(skip)]
    kind: PhantomData<H>,
}

impl<H: HeuristicKind> SearchFlags<H> {
    /// The plain search that was asked for, if any.
    pub(in crate::cli) fn forced(&self) -> Result<Option<(Algorithm, H)>, InputError> {
        if self.algorithm.is_none() && self.heuristic.is_none() && self.depth.is_none() {
            return Ok(None);
        }
        let name = self.algorithm.as_deref().unwrap_or(Algorithm::AStar.name());
        let heuristic = self.heuristic.as_deref().map(str::parse).transpose()?;
        Ok(Some((
            Algorithm::named(name, self.depth)?,
            heuristic.unwrap_or_default(),
        )))
    }
}
