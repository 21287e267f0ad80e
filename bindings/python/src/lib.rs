//! The native part of the Python package. Each call takes plain values, makes one call to the
//! library, and hands back an [`Outcome`]. The classes that users see are in `python/`.

mod audit;
mod city;
mod columns;
mod dice;
mod failure;
mod level;
mod outcome;
mod problem;
mod route;
mod search;
mod solver;
mod sum;
mod values;
mod work;

use pyo3::prelude::*;
use std::ffi::OsString;

#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| diepath::run_command(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        audit::audit,
        city::{City, generate_city, read_city, read_plan},
        columns::QueryColumns,
        dice::Dice,
        level::{Level, generate_levels},
        outcome::Outcome,
        route::Route,
        run_command,
        search::search,
        solver::{Solver, cell, poses, position, rolled},
        sum::{forget_solvers, sum},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
