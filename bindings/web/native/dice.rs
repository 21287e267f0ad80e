//! Jobs for dice whose labels may be names or ranges. `dice` are their rules and limits.

use crate::reply::{Failure, Reply, Report, argument, json, stated};
use diepath::request::{DiceRequest, DiceSumsRequest, FormulaRequest, VerifyRequest};
use wasm_bindgen::prelude::wasm_bindgen;

fn request(dice: &str) -> Result<DiceRequest, Failure> {
    Ok(DiceRequest::default().with(stated(dice)?)?)
}

#[wasm_bindgen]
pub fn expression(from: &str, to: &str, dice: &str) -> Reply {
    json(
        &request(dice)?
            .unknown()?
            .sum(argument(from)?, argument(to)?),
    )
}

#[wasm_bindgen]
pub fn explain_expression(from: &str, to: &str, dice: &str) -> Reply {
    json(&Report::of(
        request(dice)?
            .unknown()?
            .explain(argument(from)?, argument(to)?),
    ))
}

#[wasm_bindgen]
pub fn rates(dice: &str) -> Reply {
    json(&Report::of(request(dice)?.unknown()?.rates()))
}

#[wasm_bindgen]
pub fn program(dice: &str, options: &str) -> Reply {
    Ok(FormulaRequest::default()
        .with(stated(options)?)?
        .run_for(&request(dice)?)?
        .to_string())
}

#[wasm_bindgen]
pub fn dice_sums(from: &str, to: &str, dice: &str, options: &str) -> Reply {
    let sums = DiceSumsRequest::new(argument(from)?, argument(to)?).with(stated(options)?)?;
    json(&sums.run(&request(dice)?.set()?)?)
}

#[wasm_bindgen]
pub fn verify(dice: &str, options: &str) -> Reply {
    let verify = VerifyRequest::default().with(stated(options)?)?;
    json(&Report::of(verify.run_for(&request(dice)?)?))
}
