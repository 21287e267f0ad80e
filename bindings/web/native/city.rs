//! Deliveries.

use crate::reply::{Reply, json, scene, stated};
use diepath::delivery::read_plan;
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
