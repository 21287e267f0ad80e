//! Deliveries: planning, checking, and searching with a heuristic written in Python.

use crate::failure::{Fallible, warn};
use crate::outcome::Outcome;
use crate::values::{Stated, encoding_named};
use crate::work::{Interruption, work};
use diepath::delivery::{self, Delivery, Position, Situation};
use diepath::request::{DeliverRequest, GenerateCityRequest, OwnHeuristic};
use diepath::{InputError, files, picture};
use pyo3::prelude::*;
use std::{path::PathBuf, sync::Arc};

const TITLE: &str = "Delivery";

/// A tile's x and y.
type Tile = (usize, usize);

fn tile(at: Position) -> Tile {
    (at.x(), at.y())
}

#[pyclass(frozen, module = "diepath._native")]
#[derive(Clone)]
pub(crate) struct City {
    city: Arc<delivery::City>,
    /// Those that pose the problem.
    options: Stated,
    warnings: Vec<String>,
}

/// Calls `heuristic` with the position, the load and the pending orders.
fn estimator(heuristic: &Py<PyAny>, interruption: &Interruption) -> impl FnMut(&Situation) -> f64 {
    move |now| {
        let pending: Vec<(Tile, u32)> = now
            .pending()
            .iter()
            .map(|&(at, orders)| (tile(at), orders))
            .collect();
        interruption.estimate(heuristic, (tile(now.position()), now.load(), pending))
    }
}

impl City {
    fn request(&self, more: Stated) -> Result<DeliverRequest, InputError> {
        DeliverRequest::default().with(self.options.iter().cloned().chain(more))
    }

    fn delivery(&self) -> Result<Delivery<'_>, InputError> {
        self.request(Stated::new())?.delivery(&self.city)
    }

    /// Runs `job` with the caller's heuristic, if there is one.
    fn guided(
        &self,
        py: Python<'_>,
        own: Option<Py<PyAny>>,
        job: impl FnOnce(&Delivery<'_>, Option<OwnHeuristic<'_>>) -> Fallible<Outcome> + Send,
    ) -> Fallible<Outcome> {
        let interruption = Interruption::default();
        interruption.work(py, || {
            let mut own = own.as_ref().map(|own| estimator(own, &interruption));
            job(
                &self.delivery()?,
                own.as_mut().map(|own| own as OwnHeuristic<'_>),
            )
        })
    }

    fn drawn_check(&self, check: delivery::Check) -> Outcome {
        let city = self.clone();
        Outcome::report(&check)
            .drawn(move |format| Ok(picture::check(TITLE, &city.delivery()?, &check, format)?))
    }
}

#[pymethods]
impl City {
    #[new]
    fn new(map: &str, config: &str, options: Stated) -> Fallible<City> {
        let reading = DeliverRequest::default()
            .with(options.clone())?
            .read(map, config)?;
        let city = City {
            warnings: reading.warnings().into(),
            city: reading.into_value().into(),
            options,
        };
        city.delivery()?;
        Ok(city)
    }

    fn warn(&self, py: Python<'_>) -> PyResult<()> {
        warn(py, &self.warnings)
    }

    fn map(&self) -> String {
        self.city.to_string()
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

    fn plan(&self, py: Python<'_>, options: Stated, own: Option<Py<PyAny>>) -> Fallible<Outcome> {
        let (mut request, city) = (self.request(options)?, self.clone());
        self.guided(py, own, |delivery, own| {
            let plan = request.plan(delivery, own)?;
            Ok(Outcome::of(&plan).drawn(move |format| {
                Ok(picture::delivery(TITLE, &city.delivery()?, &plan, format)?)
            }))
        })
    }

    fn check(&self, py: Python<'_>, plan: &str, options: Stated) -> Fallible<Outcome> {
        let mut request = self.request(options)?;
        let reading = work(py, || {
            Ok(request.check(&self.delivery()?, delivery::read_plan(plan)?))
        })?;
        warn(py, reading.warnings())?;
        Ok(self.drawn_check(reading.into_value()))
    }

    /// A plan that is only to be drawn, and so is not measured against the best.
    fn replay(&self, plan: &str) -> Fallible<Outcome> {
        Ok(self.drawn_check(self.delivery()?.check(delivery::read_plan(plan)?)))
    }

    fn audit(&self, py: Python<'_>, options: Stated, own: Option<Py<PyAny>>) -> Fallible<Outcome> {
        let mut request = self.request(options)?;
        self.guided(py, own, |delivery, own| {
            Ok(Outcome::report(&request.audit(delivery, own)?))
        })
    }
}

/// The texts of the map and of the config.
#[pyfunction]
pub(crate) fn read_city(
    py: Python<'_>,
    path: PathBuf,
    map: Option<PathBuf>,
    encoding: Option<&str>,
    options: Stated,
) -> Fallible<(String, Option<String>)> {
    let reading = work(py, || {
        Ok(DeliverRequest::default().with(options)?.read_files(
            &path,
            map.as_deref(),
            encoding_named(encoding)?,
        )?)
    })?;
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
        Ok(files::read_plan(&path, files::Encoding::default())?
            .into_iter()
            .map(|action| action.name())
            .collect())
    })
}

/// The texts of the map and of the config.
#[pyfunction]
pub(crate) fn generate_city(py: Python<'_>, options: Stated) -> Fallible<(String, String)> {
    let request = GenerateCityRequest::default().with(options)?;
    let generated = work(py, || Ok(request.run()?))?;
    Ok((
        generated.city().to_string(),
        generated.config_text("map.txt"),
    ))
}
