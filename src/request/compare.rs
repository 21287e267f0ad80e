//! Algorithms side by side. `algorithm` and `heuristic` are lists, `depth` is for `dls`, and the
//! limits are for each run.

use super::maze::{LevelSource, Overrides};
use super::options::{LIMITS, options};
use crate::compare::{self, Comparison, Conditions, Trial};
use crate::delivery::{self, City};
use crate::search::Limits;
use crate::{Heuristic, InputError, Reading, SolveError};

/// A [`Trial`] on mazes. A level's rules are options too, and beat those of each level.
#[derive(Clone, Debug, Default)]
pub struct CompareMazesRequest {
    trial: Trial<Heuristic>,
    overrides: Overrides,
}

options!(CompareMazesRequest, |request| {
    ["algorithm"] => request.trial.entrants,
    ["heuristic"] => request.trial.heuristics,
    ["depth"] => request.trial.depth,
    LIMITS => request.trial.limits,
    Overrides::names() => request.overrides,
});

impl CompareMazesRequest {
    /// Runs it on each named level. One that cannot be read is a row that says so.
    ///
    /// # Errors
    /// As for [`compare::mazes`].
    pub fn run<'a>(
        &self,
        sources: impl IntoIterator<Item = (String, LevelSource<'a>)>,
    ) -> Result<Reading<Comparison>, SolveError> {
        let (mut levels, mut warnings) = (Vec::new(), Vec::new());
        for (name, source) in sources {
            let level = match self.overrides.applied_to(source, &Limits::default()) {
                Ok(reading) => {
                    warnings.extend(reading.warnings);
                    Ok(reading.value)
                }
                Err(SolveError::Input(error)) => Err(error),
                Err(stopped) => return Err(stopped),
            };
            levels.push((name, level));
        }
        let puzzles: Vec<_> = levels
            .iter()
            .map(|(name, level)| {
                level
                    .as_ref()
                    .map_err(Clone::clone)?
                    .puzzle()
                    .map_err(|error| error.in_file(name))
            })
            .collect();
        let named = levels
            .iter()
            .zip(&puzzles)
            .map(|((name, _), puzzle)| (name, puzzle.as_ref()));
        Ok(Reading {
            value: compare::mazes(named, &self.trial)?,
            warnings,
        })
    }
}

/// A [`Trial`] on cities. `capacity`, `load-factor` and `obstacles` list the [`Conditions`] to try,
/// and `unit-costs` and `start` hold under all of them.
#[derive(Clone, Debug, Default)]
pub struct CompareDeliveriesRequest {
    trial: Trial<delivery::Heuristic>,
    pub(crate) conditions: Conditions,
}

options!(CompareDeliveriesRequest, |request| {
    ["algorithm"] => request.trial.entrants,
    ["heuristic"] => request.trial.heuristics,
    ["depth"] => request.trial.depth,
    LIMITS => request.trial.limits,
    ["capacity"] => request.conditions.capacities,
    ["load-factor"] => request.conditions.load_factors,
    ["obstacles"] => request.conditions.obstacles,
    ["unit-costs"] => request.conditions.options.unit_costs,
    ["start"] => request.conditions.options.start,
});

impl CompareDeliveriesRequest {
    /// Runs it on each named city.
    ///
    /// # Errors
    /// As for [`compare::deliveries`].
    pub fn run(
        &self,
        cities: &[(String, Result<City, InputError>)],
    ) -> Result<Comparison, SolveError> {
        let named = cities.iter().map(|(name, city)| (name, city.as_ref()));
        compare::deliveries(named, &self.conditions, &self.trial)
    }
}
