//! Algorithms side by side. `algorithm` and `heuristic` are lists, `depth` is for `dls`, and the
//! limits are for each run.

use super::deliver::CourierOptions;
use super::maze::LevelSource;
use super::options::{LimitOptions, request};
use crate::base::input::{OptionSet, options::options};
use crate::compare::{self, Comparison, Conditions, Entrant, Trial};
use crate::delivery::{self, City};
use crate::maze::LevelOptions;
use crate::search::Budget;
use crate::{Decimal, Heuristic, InputError, Reading, SolveError};

options! {
    /// `H` is the kind of heuristic.
    pub(crate) struct TrialOptions<H> {
        /// The algorithms to run; planner is for deliveries only
        "algorithm" "NAMES" => entrants: Vec<Entrant> = "all",
        /// The heuristics for astar and greedy
        "heuristic" "NAMES" => heuristics: Vec<H> = "all",
        /// The depth limit of dls, in actions
        "depth" "N" => depth: u32 = "the length of the best route",
        ..limits: LimitOptions,
    }
}

impl<H: Clone> TrialOptions<H> {
    fn trial(&self) -> Trial<H> {
        Trial {
            entrants: self.entrants.clone().unwrap_or_default(),
            heuristics: self.heuristics.clone().unwrap_or_default(),
            depth: self.depth,
            limits: self.limits.limits(),
        }
    }
}

options! {
    /// A [`Trial`] on mazes. A level's rules are options too, and beat those of each level.
    pub struct CompareMazesRequest {
        ..trial: TrialOptions<Heuristic>,
        ..level: LevelOptions,
    }
}

request!(CompareMazesRequest, |request| *request => CompareMazesRequest, request.refuse_expectations());

impl CompareMazesRequest {
    fn refuse_expectations(&self) -> Result<(), InputError> {
        self.level
            .rules
            .expected
            .stated()
            .first()
            .map_or(Ok(()), |(name, _)| {
                let error = InputError::new(format!("a comparison does not judge {name}"));
                Err(error.with_fix("leave it out, or solve the levels as mazes"))
            })
    }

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
            let level = match source.read(&self.level, &Budget::default()) {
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
            value: compare::mazes(named, &self.trial.trial())?,
            warnings,
        })
    }
}

options! {
    /// A [`Trial`] on cities. `capacity`, `load-factor` and `obstacles` list the [`Conditions`] to try,
    /// and `unit-costs` and `start` hold under all of them.
    pub struct CompareDeliveriesRequest under "Problem" {
        /// The bags to try
        "capacity" "N,..." => capacities: Vec<u32> = "the config's maxBags",
        /// The load factors to try: a move costs its tile's cost times (1 + F x load)
        "load-factor" "F,..." => load_factors: Vec<Decimal> = Decimal::default(),
        /// Run the city with its blocked tiles, with them opened, or both
        "obstacles" "on,off" => obstacles: Vec<bool> = "on",
        ..courier: CourierOptions,
        ..trial: TrialOptions<delivery::Heuristic>,
    }
}

request!(CompareDeliveriesRequest, |request| *request => CompareDeliveriesRequest);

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
        let conditions = Conditions {
            options: self.courier.options(),
            capacities: self.capacities.clone().unwrap_or_default(),
            load_factors: self.load_factors.clone().unwrap_or_default(),
            obstacles: self.obstacles.clone().unwrap_or_default(),
        };
        compare::deliveries(named, &conditions, &self.trial.trial())
    }
}
