//! A delivery, from its city to a plan, a verdict on someone's plan, or an audit.

use super::options::{LimitOptions, SearchOptions, request};
use super::steps::Steps;
use crate::base::input::options::options;
use crate::delivery::{
    self, Action, Check, City, CityAudit, Config, Delivery, Heuristic, MapSource, Plan, Position,
    Situation,
};
use crate::search::Budget;
use crate::{Decimal, InputError, Reading, SolveError};

/// A caller's own estimate, as [`Delivery::search_with`] takes it.
pub type OwnHeuristic<'a> = &'a mut dyn FnMut(&Situation) -> f64;

options! {
    /// Those that hold for a whole comparison too.
    pub(crate) struct CourierOptions under "Problem" {
        /// Every tile, load and unload costs 1
        "unit-costs" => unit_costs: bool,
        /// Where the courier starts, counted from 0 at the top left
        "start" "X,Y" => start: Position,
    }
}

impl CourierOptions {
    pub(super) fn options(&self) -> delivery::Options {
        delivery::Options {
            unit_costs: self.unit_costs == Some(true),
            start: self.start,
            ..delivery::Options::default()
        }
    }
}

options! {
    pub(crate) struct CityOptions under "Problem" {
        /// A move costs its tile's cost times (1 + F x load)
        "load-factor" "F" => load_factor: Decimal = Decimal::default(),
        /// How many orders the bag holds
        "capacity" "N" => capacity: u32 = "the config's maxBags",
        /// The seed of a random map whose config gives none
        "seed" "N" => seed: u64 = "a new one",
        ..courier: CourierOptions,
    }
}

options! {
    pub(crate) struct DeliverOptions {
        ..city: CityOptions,
        ..search: SearchOptions<Heuristic>,
        ..limits: LimitOptions,
    }
}

/// The options are `unit-costs`, `load-factor`, `capacity` and `start`; the `seed` of a random map
/// whose config gives none; `algorithm`, `depth` and `heuristic`, which force a plain search in
/// place of the planner; and the limits.
#[derive(Debug, Default)]
pub struct DeliverRequest {
    pub(crate) options: DeliverOptions,
    steps: Steps,
}

request!(DeliverRequest, |request| request.options => DeliverOptions, request.options.search.forced());

impl DeliverRequest {
    fn step<T>(&mut self, step: impl FnOnce(&DeliverOptions, &mut Budget) -> T) -> T {
        let limits = self.options.limits.limits();
        self.steps
            .take(limits, |budget| step(&self.options, budget))
    }

    /// The city in the texts of a map and a config. A blank config is that of a bare map. With a
    /// blank map, a config that asks for a random one gets it.
    ///
    /// # Errors
    /// A text cannot be parsed. The error names it as `config.py` or `map.txt`.
    pub fn read(&mut self, map: &str, config: &str) -> Result<Reading<City>, InputError> {
        self.step(|options, _| {
            let config: Config = match config.trim() {
                "" => Config::default(),
                _ => config
                    .parse()
                    .map_err(|error: InputError| error.in_file("config.py"))?,
            };
            let (seed, mut warnings) = (config.seed_or(options.city.seed), Vec::new());
            let city = match config.map_source() {
                MapSource::Random {
                    size, seed: own, ..
                } if map.trim().is_empty() => {
                    let is_new = own.or(options.city.seed).is_none();
                    warnings.extend(is_new.then(|| format!("made a random map with seed {seed}")));
                    City::random(&config, size, seed)
                }
                _ => City::parse(map, &config),
            };
            let value = city.map_err(|error| error.in_file("map.txt"))?;
            warnings.extend_from_slice(value.warnings());
            Ok(Reading { value, warnings })
        })
    }

    /// The city in some files. See [`files::read_city`](crate::files::read_city).
    ///
    /// # Errors
    /// A file cannot be found, read or parsed.
    #[cfg(feature = "files")]
    pub fn read_files(
        &mut self,
        path: &std::path::Path,
        map: Option<&std::path::Path>,
        encoding: crate::files::Encoding,
    ) -> Result<Reading<crate::files::CityFiles>, InputError> {
        self.step(|options, _| {
            crate::delivery::files::read_seeded_city(path, map, encoding, options.city.seed)
        })
    }

    /// The problem that the options pose in `city`.
    ///
    /// # Errors
    /// As for [`Delivery::new`].
    pub fn delivery<'a>(&self, city: &'a City) -> Result<Delivery<'a>, InputError> {
        let stated = &self.options.city;
        let options = delivery::Options {
            load_factor: stated.load_factor.unwrap_or_default(),
            capacity: stated.capacity,
            ..stated.courier.options()
        };
        Delivery::new(city, &options)
    }

    /// A plan, by the planner or by a plain search. A heuristic of one's `own` forces one too.
    ///
    /// # Errors
    /// As for [`Delivery::plan`] and [`Delivery::search`].
    pub fn plan(
        &mut self,
        delivery: &Delivery<'_>,
        own: Option<OwnHeuristic<'_>>,
    ) -> Result<Plan, SolveError<Decimal>> {
        self.step(|options, budget| match (own, options.search.forced()?) {
            (Some(own), _) => {
                delivery.search_with(options.search.algorithm()?, own, &budget.left())
            }
            (None, Some((algorithm, heuristic))) => {
                delivery.search(algorithm, heuristic, &budget.left())
            }
            (None, None) => delivery.plan(&budget.left()),
        })
    }

    /// The verdict on someone's plan. A finished one is measured against [the best](Self::plan),
    /// and if there is none, a warning says why.
    pub fn check(&mut self, delivery: &Delivery<'_>, actions: Vec<Action>) -> Reading<Check> {
        self.check_each(delivery, [actions])
            .map(|mut checks| checks.remove(0))
    }

    /// The same for several plans, with one search for the best.
    pub fn check_each(
        &mut self,
        delivery: &Delivery<'_>,
        plans: impl IntoIterator<Item = Vec<Action>>,
    ) -> Reading<Vec<Check>> {
        let value: Vec<Check> = plans
            .into_iter()
            .map(|actions| delivery.check(actions))
            .collect();
        match value
            .iter()
            .any(Check::is_finished)
            .then(|| self.plan(delivery, None))
        {
            Some(Ok(best)) => {
                let measured = |check: Check| {
                    if check.is_finished() {
                        check.against(&best)
                    } else {
                        check
                    }
                };
                Reading::sure(value.into_iter().map(measured).collect())
            }
            Some(Err(error)) => Reading {
                value,
                warnings: vec![format!("the gap is not known: {error}")],
            },
            None => Reading::sure(value),
        }
    }

    /// The verdict on a heuristic of one's `own`, or else on the one that is named.
    ///
    /// # Errors
    /// As for [`Delivery::audit`].
    pub fn audit(
        &mut self,
        delivery: &Delivery<'_>,
        own: Option<OwnHeuristic<'_>>,
    ) -> Result<CityAudit, SolveError<Decimal>> {
        self.step(|options, budget| match own {
            Some(own) => delivery.audit_with(own, &budget.left()),
            None => delivery.audit(options.search.heuristic.unwrap_or_default(), &budget.left()),
        })
    }
}
