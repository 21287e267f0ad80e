//! Deliveries.

use crate::reply::{Reply, json, scene, stated};
use diepath::delivery::{Config, MapSource, read_plan};
use diepath::picture::{self, Format};
use diepath::request::{DeliverRequest, GenerateCityRequest};
use serde::Serialize;
use serde_json::value::RawValue;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
struct Warned<'a, T> {
    result: &'a T,
    warnings: &'a [String],
    /// Left out if it was not asked for, or is too large to draw.
    scene: Option<Box<RawValue>>,
}

#[wasm_bindgen]
pub fn deliver(map: &str, config: &str, options: &str, wants_scene: bool) -> Reply {
    let mut request = DeliverRequest::default().with(stated(options)?)?;
    let city = request.read(map, config)?;
    let delivery = request.delivery(city.value())?;
    let plan = request.plan(&delivery, None)?;
    let picture = wants_scene.then(|| picture::delivery("", &delivery, &plan, Format::Scene).ok());
    json(&Warned {
        result: &plan,
        warnings: city.warnings(),
        scene: picture.flatten().map(scene),
    })
}

/// The scene of a city with no plan.
#[wasm_bindgen]
pub fn city_scene(map: &str, config: &str, options: &str) -> Reply {
    let mut request = DeliverRequest::default().with(stated(options)?)?;
    let city = request.read(map, config)?;
    let delivery = request.delivery(city.value())?;
    Ok(picture::check("", &delivery, &delivery.check(Vec::new()), Format::Scene)?.to_string())
}

/// The places of the config and of the map in a list of files, each a path and a text.
#[wasm_bindgen]
pub fn pick_city(files: &str) -> Reply {
    let picked = diepath::files::pick_city(&serde_json::from_str::<Vec<(String, String)>>(files)?)?;
    json(&[picked.config(), picked.map()])
}

#[wasm_bindgen]
pub fn asks_for_random_map(config: &str) -> Reply {
    json(
        &config
            .parse::<Config>()
            .is_ok_and(|config| matches!(config.map_source(), MapSource::Random { .. })),
    )
}

#[wasm_bindgen]
pub fn check(map: &str, config: &str, plan: &str, options: &str) -> Reply {
    let mut request = DeliverRequest::default().with(stated(options)?)?;
    let city = request.read(map, config)?;
    let check = request.check(&request.delivery(city.value())?, read_plan(plan)?);
    json(&Warned {
        result: check.value(),
        warnings: &[city.warnings(), check.warnings()].concat(),
        scene: None,
    })
}

/// The texts of the map and of the config.
#[wasm_bindgen]
pub fn generate_city(options: &str) -> Reply {
    let generated = GenerateCityRequest::default()
        .with(stated(options)?)?
        .run()?;
    json(&[
        generated.city().to_string(),
        generated.config_text("map.txt"),
    ])
}
