//! Printing results as JSON.

use super::Failure;
use crate::SolveError;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Write};

pub(super) fn print(out: &mut impl Write, value: &impl Serialize) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// One object with the keys of both.
#[derive(Serialize)]
pub(super) struct Joined<A, B> {
    #[serde(flatten)]
    pub(super) first: A,
    #[serde(flatten)]
    pub(super) second: B,
}

/// Turns `error` into a failure. If JSON is `wanted`, first prints it, except for bad input.
pub(super) fn failing(error: SolveError, wanted: bool, out: &mut impl Write) -> Failure {
    let printed = if wanted && !matches!(error, SolveError::Input(_)) {
        print(out, &error)
    } else {
        Ok(())
    };
    printed.err().unwrap_or_else(|| error.into())
}

/// Prints `value` as JSON, or else as text.
pub(super) fn print_either(
    out: &mut impl Write,
    as_json: bool,
    value: &(impl Serialize + Display),
) -> Result<(), Failure> {
    if as_json {
        print(out, value)
    } else {
        Ok(write!(out, "{value}")?)
    }
}
