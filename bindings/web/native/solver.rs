//! Queries on an open board. `rules` is a JSON list of each setting's name and text.

use crate::reply::{Failure, LimitOptions, Reply, Report, json};
use diepath::picture::{self, Format};
use diepath::{Cell, Route, Rules, Settings, Solver};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) fn rules_from(stated: &str) -> Result<Rules, Failure> {
    let mut settings = Settings::default();
    for (name, text) in serde_json::from_str::<Vec<(String, String)>>(stated)? {
        settings.set(&name, &text)?;
    }
    Ok(settings.rules()?)
}

/// A game asks many questions under the same rules, so the last solver is kept with its forms.
fn solver_for(rules: &str) -> Result<Rc<Solver>, Failure> {
    thread_local!(static LAST: RefCell<Option<(String, Rc<Solver>)>> = const { RefCell::new(None) });
    if let Some((_, solver)) =
        LAST.with_borrow(|last| last.clone().filter(|(kept, _)| kept == rules))
    {
        return Ok(solver);
    }
    let solver = Solver::new(&rules_from(rules)?)?.with_limits(LimitOptions::default().limits()?);
    let solver = Rc::new(solver);
    LAST.set(Some((rules.into(), Rc::clone(&solver))));
    Ok(solver)
}

#[wasm_bindgen]
pub fn cell(text: &str) -> Reply {
    json(&text.parse::<Cell>()?)
}

#[wasm_bindgen]
pub fn die(rules: &str) -> Reply {
    json(&rules_from(rules)?.get_die())
}

#[wasm_bindgen]
pub fn sum(from: &str, to: &str, rules: &str) -> Reply {
    Ok(solver_for(rules)?
        .sum(from.parse()?, to.parse()?)?
        .to_string())
}

#[wasm_bindgen]
pub fn route(from: &str, to: &str, rules: &str) -> Reply {
    json(&solver_for(rules)?.route(from.parse()?, to.parse()?)?)
}

#[wasm_bindgen]
pub fn best_move(from: &str, die: &str, to: &str, rules: &str) -> Reply {
    json(&solver_for(rules)?.best_move(from.parse()?, die.parse()?, to.parse()?)?)
}

#[wasm_bindgen]
pub fn roll(moves: &str, from: &str, rules: &str) -> Reply {
    json(&rules_from(rules)?.roll(from.parse()?, &moves.parse()?)?)
}

/// Up to `take` letters of a route, after the first `skip`.
#[wasm_bindgen]
pub fn letters(route: &str, skip: &str, take: u16) -> Reply {
    let skip: u128 = skip
        .parse()
        .map_err(|_| Failure::input("the moves to skip are not a count"))?;
    let slice = route.parse::<Route>()?.slice(skip, take.into());
    Ok(slice.moves().map(|roll| roll.letter()).collect())
}

#[wasm_bindgen]
pub fn explain(from: &str, to: &str, rules: &str) -> Reply {
    json(&Report::of(diepath::explain::explain(
        &*solver_for(rules)?,
        from.parse()?,
        to.parse()?,
    )?))
}

#[wasm_bindgen]
pub fn formula(rules: &str) -> Reply {
    json(&Report::of(diepath::formula::formula(&*solver_for(
        rules,
    )?)?))
}

#[wasm_bindgen]
pub fn program(language: &str, rules: &str) -> Reply {
    Ok(diepath::formula::program(&*solver_for(rules)?, language.parse()?)?.to_string())
}

#[wasm_bindgen]
pub fn limit_shape(rules: &str) -> Reply {
    Ok(picture::limit_shape(&diepath::formula::formula(&*solver_for(rules)?)?).to_string())
}

/// The scene of the first `most` rolls of a route.
#[wasm_bindgen]
pub fn route_scene(from: &str, route: &str, rules: &str, most: u16) -> Reply {
    let route: Route = route.parse()?;
    let (shown, rules) = (route.slice(0, most.into()), rules_from(rules)?);
    let rules = if shown.len() < route.len() {
        rules.end([])
    } else {
        rules
    };
    Ok(picture::moves(&rules, from.parse()?, &shown, Format::Scene)?.to_string())
}
