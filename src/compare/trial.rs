//! What a comparison is asked to run.

use crate::InputError;
use crate::base::input::names::choose;
use crate::base::input::{OptionKind, OptionType, Value};
use crate::search::{Algorithm, Limits};
use std::{fmt, str::FromStr};

/// One way to solve a problem. It parses from and prints as an algorithm's name, or `planner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entrant {
    /// A plain search.
    Search(Algorithm),
    /// Depth-limited search to the [trial's depth](Trial::depth).
    DepthLimited,
    /// The default delivery planner.
    Planner,
}

impl Entrant {
    /// The seven algorithms, and the planner.
    pub fn all() -> impl Iterator<Item = Entrant> + Clone {
        Algorithm::all(0)
            .map(Entrant::without_depth)
            .chain([Entrant::Planner])
    }

    fn without_depth(algorithm: Algorithm) -> Entrant {
        if matches!(algorithm, Algorithm::DepthLimited(_)) {
            Entrant::DepthLimited
        } else {
            Entrant::Search(algorithm)
        }
    }

    /// Its short name.
    pub fn name(self) -> &'static str {
        match self {
            Entrant::Search(algorithm) => algorithm.name(),
            Entrant::DepthLimited => Algorithm::DepthLimited(0).name(),
            Entrant::Planner => "planner",
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Entrant {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Entrant, InputError> {
        let searches =
            Algorithm::names(0).map(|(name, algorithm)| (name, Entrant::without_depth(algorithm)));
        choose(
            text,
            "an algorithm",
            searches.chain([(Entrant::Planner.name(), Entrant::Planner)]),
        )
    }
}

impl OptionType for Entrant {
    fn kind() -> OptionKind {
        OptionKind::Choice {
            names: Entrant::all().map(Entrant::name).collect(),
            aliases: Algorithm::aliases(),
        }
    }

    fn read(value: &Value) -> Result<Entrant, InputError> {
        value.text("an algorithm")?.parse()
    }

    fn spelled(&self) -> Value {
        self.name().into()
    }
}

/// Who runs, and under what limits. `H` is the kind of heuristic. The default runs every entrant
/// with every heuristic.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Trial<H> {
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) heuristics: Vec<H>,
    pub(crate) depth: Option<u32>,
    pub(crate) limits: Limits,
}

impl<H> Trial<H> {
    /// Sets who runs. None means all.
    pub fn entrants(self, entrants: impl IntoIterator<Item = Entrant>) -> Self {
        Trial {
            entrants: entrants.into_iter().collect(),
            ..self
        }
    }

    /// Sets the heuristics for greedy search and A*. None means all.
    pub fn heuristics(self, heuristics: impl IntoIterator<Item = H>) -> Self {
        Trial {
            heuristics: heuristics.into_iter().collect(),
            ..self
        }
    }

    /// Sets the depth of [`Entrant::DepthLimited`]. The default is the length of the best route or
    /// plan.
    pub fn depth(self, depth: u32) -> Self {
        Trial {
            depth: Some(depth),
            ..self
        }
    }

    /// Sets the limits of each run. With none on states or time, a plain search may visit 10
    /// million states.
    pub fn limits(self, limits: Limits) -> Self {
        Trial { limits, ..self }
    }
}
