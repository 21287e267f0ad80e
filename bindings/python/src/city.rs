//! Deliveries: planning, checking, and searching with a heuristic written in Python.

use crate::failure::{Fallible, warn};
use crate::outcome::Outcome;
use crate::values::{LimitsArgument, SearchArgument};
use crate::work::{Interruption, work};
use diepath::delivery::{self, Config, Delivery, Options, Position, Recipe, Situation};
use diepath::{InputError, files, picture};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::{path::PathBuf, sync::Arc};

const TITLE: &str = "Delivery";

/// A tile's x and y.
type Tile = (usize, usize);

fn tile(at: Position) -> Tile {
    (at.x(), at.y())
}

#[derive(FromPyObject)]
struct OptionsArgument {
    unit_costs: bool,
    load_factor: String,
    capacity: Option<u32>,
    start: Option<String>,
}

#[pyclass(frozen, module = "diepath._native")]
#[derive(Clone)]
pub(crate) struct City {
    city: Arc<delivery::City>,
    options: Options,
}

/// Calls `heuristic` with the position, the load and the pending orders. After an exception every
/// state is a dead end.
fn estimator(heuristic: &Py<PyAny>, interruption: &Interruption) -> impl FnMut(&Situation) -> f64 {
    move |now| {
        let pending: Vec<(Tile, u32)> = now
            .pending()
            .iter()
            .map(|&(at, orders)| (tile(at), orders))
            .collect();
        let call = |py: Python<'_>| {
            let estimate: f64 = heuristic
                .call1(py, (tile(now.position()), now.load(), pending))?
                .extract(py)?;
            if estimate.is_nan() {
                Err(PyValueError::new_err("the heuristic returned NaN"))
            } else {
                Ok(estimate)
            }
        };
        interruption
            .guard(|| Python::attach(call))
            .unwrap_or(f64::INFINITY)
    }
}

impl City {
    fn delivery(&self) -> Result<Delivery<'_>, InputError> {
        Delivery::new(&self.city, &self.options)
    }
}

#[pymethods]
impl City {
    #[new]
    fn new(map: &str, config: Option<&str>, stated: OptionsArgument) -> Fallible<City> {
        let config: Config = config.map(str::parse).transpose()?.unwrap_or_default();
        let mut options = Options::default()
            .unit_costs(stated.unit_costs)
            .load_factor(stated.load_factor.parse()?);
        options = stated
            .capacity
            .map_or(options, |capacity| options.capacity(capacity));
        if let Some(start) = stated.start {
            options = options.start(start.parse()?);
        }
        let city = City {
            city: delivery::City::parse(map, &config)?.into(),
            options,
        };
        city.delivery()?;
        Ok(city)
    }

    fn warn(&self, py: Python<'_>) -> PyResult<()> {
        warn(py, self.city.warnings())
    }

    /// The rows, the columns, the start, the bag and the shops.
    fn layout(&self) -> Fallible<(usize, usize, Tile, u32, Vec<Tile>)> {
        let delivery = self.delivery()?;
        let shops = delivery.shops().map(tile).collect();
        Ok((
            self.city.rows(),
            self.city.cols(),
            tile(delivery.start()),
            delivery.capacity(),
            shops,
        ))
    }

    fn cost(&self, x: usize, y: usize) -> Option<f64> {
        self.city
            .cost(Position::new(x, y))
            .map(|cost| cost.to_f64())
    }

    fn plan(
        &self,
        py: Python<'_>,
        search: SearchArgument,
        own: Option<Py<PyAny>>,
        limits: LimitsArgument,
    ) -> Fallible<Outcome> {
        let (interruption, limits, city) =
            (Interruption::default(), limits.limits()?, self.clone());
        interruption.work(py, || {
            let delivery = self.delivery()?;
            let plan = match (&own, search.forced()?) {
                (Some(own), _) => delivery.search_with(
                    search.algorithm()?,
                    estimator(own, &interruption),
                    &limits,
                ),
                (None, Some((algorithm, heuristic))) => {
                    delivery.search(algorithm, heuristic, &limits)
                }
                (None, None) => delivery.plan(&limits),
            }?;
            Ok(Outcome::of(&plan).drawn(move |format| {
                Ok(picture::delivery(TITLE, &city.delivery()?, &plan, format)?)
            }))
        })
    }

    /// With no limits, the plan is not measured against the planner's.
    fn check(
        &self,
        py: Python<'_>,
        plan: &str,
        limits: Option<LimitsArgument>,
    ) -> Fallible<Outcome> {
        work(py, || {
            let (delivery, city) = (self.delivery()?, self.clone());
            let mut check = delivery.check(delivery::read_plan(plan)?);
            if let Some(limits) = limits.filter(|_| check.is_finished()) {
                check = check.against(&delivery.plan(&limits.limits()?)?);
            }
            Ok(Outcome::report(&check)
                .drawn(move |format| Ok(picture::check(TITLE, &city.delivery()?, &check, format)?)))
        })
    }

    fn audit(
        &self,
        py: Python<'_>,
        name: &str,
        own: Option<Py<PyAny>>,
        limits: LimitsArgument,
    ) -> Fallible<Outcome> {
        let (interruption, limits) = (Interruption::default(), limits.limits()?);
        interruption.work(py, || {
            let delivery = self.delivery()?;
            Ok(Outcome::report(&match &own {
                Some(own) => delivery.audit_with(estimator(own, &interruption), &limits),
                None => delivery.audit(name.parse()?, &limits),
            }?))
        })
    }
}

/// The texts of the map and of the config.
#[pyfunction]
pub(crate) fn read_city(
    py: Python<'_>,
    path: PathBuf,
    map: Option<PathBuf>,
) -> Fallible<(String, Option<String>)> {
    let reading = work(py, || Ok(files::read_city(&path, map.as_deref())?))?;
    warn(py, reading.warnings())?;
    let files = reading.value();
    Ok((
        files.city().to_string(),
        files.config_text().map(String::from),
    ))
}

#[pyfunction]
pub(crate) fn read_plan(py: Python<'_>, path: PathBuf) -> Fallible<Vec<&'static str>> {
    work(py, || {
        Ok(files::read_plan(&path)?
            .into_iter()
            .map(|action| action.name())
            .collect())
    })
}

#[derive(FromPyObject)]
pub(crate) struct RecipeArgument {
    size: String,
    seed: u64,
    density: f64,
    terrain: f64,
    customers: u32,
    orders: Option<u32>,
    shops: u32,
    capacity: u32,
}

/// The texts of the map and of the config.
#[pyfunction]
pub(crate) fn generate_city(py: Python<'_>, wanted: RecipeArgument) -> Fallible<(String, String)> {
    let recipe = Recipe::new(wanted.size.parse()?, wanted.seed)
        .density(wanted.density)
        .terrain(wanted.terrain)
        .customers(wanted.customers)
        .shops(wanted.shops)
        .capacity(wanted.capacity);
    let recipe = wanted.orders.map_or(recipe, |orders| recipe.orders(orders));
    let generated = work(py, || Ok(recipe.generate()?))?;
    Ok((
        generated.city().to_string(),
        generated.config_text("map.txt"),
    ))
}
