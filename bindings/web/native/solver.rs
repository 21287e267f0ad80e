//! Queries on an open board. `rules` are a solver's options, and `options` the job's own.

use crate::reply::{Failure, Reply, Report, argument, json, stated};
use diepath::picture::{self, Format};
use diepath::request::{FormulaRequest, QueryRequest, RollRequest, SolverRequest, TableRequest};
use diepath::{Cell, Route, Size, Solver};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::wasm_bindgen;

/// A game asks many questions under the same rules, so the last solver is kept with its forms.
fn solver_for(rules: &str) -> Result<Rc<Solver>, Failure> {
    thread_local!(static LAST: RefCell<Option<(String, Rc<Solver>)>> = const { RefCell::new(None) });
    if let Some((_, solver)) =
        LAST.with_borrow(|last| last.clone().filter(|(kept, _)| kept == rules))
    {
        return Ok(solver);
    }
    let solver = Rc::new(SolverRequest::default().with(stated(rules)?)?.run()?);
    LAST.set(Some((rules.into(), Rc::clone(&solver))));
    Ok(solver)
}

#[wasm_bindgen]
pub fn cell(text: &str) -> Reply {
    json(&text.parse::<Cell>()?)
}

#[wasm_bindgen]
pub fn size(text: &str) -> Reply {
    json(&text.parse::<Size>()?)
}

#[wasm_bindgen]
pub fn rules(stated: &str) -> Reply {
    json(solver_for(stated)?.rules())
}

#[wasm_bindgen]
pub fn die(rules: &str) -> Reply {
    json(&solver_for(rules)?.rules().get_die())
}

#[wasm_bindgen]
pub fn sum(from: &str, to: &str, rules: &str) -> Reply {
    Ok(solver_for(rules)?
        .sum(argument(from)?, argument(to)?)?
        .to_string())
}

#[wasm_bindgen]
pub fn route(from: &str, to: &str, rules: &str, options: &str) -> Reply {
    let request = QueryRequest::new(argument(from)?, argument(to)?).with(stated(options)?)?;
    json(request.run(&*solver_for(rules)?)?.answer())
}

#[wasm_bindgen]
pub fn table(size: &str, rules: &str, options: &str) -> Reply {
    let request = TableRequest::new(argument(size)?).with(stated(options)?)?;
    json(&request.run(&*solver_for(rules)?)?)
}

#[wasm_bindgen]
pub fn check_route(from: &str, to: &str, moves: &str, rules: &str, options: &str) -> Reply {
    let request = QueryRequest::new(argument(from)?, argument(to)?).with(stated(options)?)?;
    json(&request.check(&*solver_for(rules)?, &moves.parse()?)?)
}

#[wasm_bindgen]
pub fn best_move(from: &str, die: &str, to: &str, rules: &str) -> Reply {
    json(&solver_for(rules)?.best_move(argument(from)?, argument(die)?, argument(to)?)?)
}

#[wasm_bindgen]
pub fn roll(moves: &str, rules: &str, options: &str) -> Reply {
    let request = RollRequest::new(moves.parse()?).with(stated(options)?)?;
    json(&request.run(solver_for(rules)?.rules())?.replay())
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
        argument(from)?,
        argument(to)?,
    )?))
}

#[wasm_bindgen]
pub fn formula(rules: &str, options: &str) -> Reply {
    let request = FormulaRequest::default().with(stated(options)?)?;
    json(&Report::of(request.run(&*solver_for(rules)?)?))
}

#[wasm_bindgen]
pub fn limit_shape(rules: &str) -> Reply {
    Ok(picture::limit_shape(&diepath::formula::formula(&*solver_for(rules)?)?).to_string())
}

/// The scene of the first `most` rolls of a route.
#[wasm_bindgen]
pub fn route_scene(from: &str, route: &str, rules: &str, most: u16) -> Reply {
    let (shown, solver) = (
        route.parse::<Route>()?.slice(0, most.into()),
        solver_for(rules)?,
    );
    Ok(picture::moves(solver.rules(), argument(from)?, &shown, Format::Scene)?.to_string())
}
