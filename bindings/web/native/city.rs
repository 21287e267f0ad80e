//! Deliveries.

use crate::reply::{Failure, LimitOptions, Reply, json, scene};
use diepath::delivery::{City, Config, Delivery, MapSource, Options, Plan};
use diepath::picture::{self, Format};
use diepath::search::Algorithm;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case", default)]
struct Request {
    algorithm: Option<String>,
    heuristic: Option<String>,
    depth: Option<u32>,
    capacity: Option<u32>,
    load_factor: Option<String>,
    unit_costs: bool,
    scene: bool,
}

impl Request {
    fn options(&self) -> Result<Options, Failure> {
        let load_factor = self.load_factor.as_deref().unwrap_or("0").parse()?;
        let options = Options::default()
            .unit_costs(self.unit_costs)
            .load_factor(load_factor);
        Ok(self
            .capacity
            .map_or(options, |capacity| options.capacity(capacity)))
    }
}

#[derive(Serialize)]
struct Planned<'a> {
    plan: &'a Plan,
    warnings: &'a [String],
    /// Left out if it was not asked for, or is too large to draw.
    scene: Option<Box<RawValue>>,
}

/// With no map, a config that asks for a random one gets it.
fn city(map: &str, config: &str) -> Result<City, Failure> {
    let config = match config.trim() {
        "" => Config::default(),
        _ => config
            .parse()
            .map_err(|error: diepath::InputError| error.in_file("config.py"))?,
    };
    let city = match config.map_source() {
        MapSource::Random { size, seed, .. } if map.trim().is_empty() => {
            City::random(&config, size, seed.unwrap_or(1))
        }
        _ => City::parse(map, &config),
    };
    Ok(city.map_err(|error| error.in_file("map.txt"))?)
}

#[wasm_bindgen]
pub fn deliver(map: &str, config: &str, options: &str) -> Reply {
    let (city, request): (City, Request) = (city(map, config)?, serde_json::from_str(options)?);
    let limits = serde_json::from_str::<LimitOptions>(options)?.limits()?;
    let delivery = Delivery::new(&city, &request.options()?)?;
    let plan = match (&request.algorithm, &request.heuristic) {
        (None, None) => delivery.plan(&limits),
        (algorithm, heuristic) => {
            let algorithm =
                Algorithm::named(algorithm.as_deref().unwrap_or("astar"), request.depth)?;
            let heuristic = heuristic.as_deref().map(str::parse).transpose()?;
            delivery.search(algorithm, heuristic.unwrap_or_default(), &limits)
        }
    }?;
    let picture = request
        .scene
        .then(|| picture::delivery("", &delivery, &plan, Format::Scene).ok());
    json(&Planned {
        plan: &plan,
        warnings: city.warnings(),
        scene: picture.flatten().map(scene),
    })
}
