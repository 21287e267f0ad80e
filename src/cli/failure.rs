//! Every way a command can end without an answer, and its exit code.

use super::io::terminal;
use crate::search::Limit;
use crate::{InputError, SolveError, Unfinished};
use std::{fmt::Display, io};

#[derive(Debug)]
pub(super) enum Failure {
    /// Whoever was reading the output has gone, which is no fault.
    ClosedPipe,
    /// No route exists, or a check failed.
    Negative(String),
    Input(InputError),
    Limit(String),
}

impl Failure {
    pub(super) fn report(&self) -> u8 {
        let (code, message): (u8, &dyn Display) = match self {
            Failure::ClosedPipe => return 0,
            Failure::Negative(message) => (1, message),
            Failure::Input(error) => (2, &advised(error)),
            Failure::Limit(message) => (3, message),
        };
        terminal::error(message);
        code
    }
}

/// The library names a setting; the command knows how its flag is written.
pub(super) fn advised(error: &InputError) -> String {
    let advice = match error.setting() {
        None => return error.to_string(),
        Some("from") => "--from ROW,COL gives the start".into(),
        Some("to") => "--to ROW,COL gives the goal".into(),
        Some("start") => "--start X,Y moves the courier".into(),
        Some("rows-down") => "--rows-down makes row 1 the first line".into(),
        Some("unfinished") => "--unfinished replays a route that is not at its end yet".into(),
        Some("rule-columns") => {
            "--no-rule-columns only copies a column that is named after a rule".into()
        }
        Some("weights") => "--weights says that the numbers are weights, and --tile 0=. --tile '1=#' that 1 is a wall".into(),
        Some("encoding") => "--encoding LABEL names it, as in --encoding windows-1252".into(),
        Some(name) => format!("see --{name}"),
    };
    format!("{error}\n  flag: {advice}")
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Failure {
        Failure::Input(error)
    }
}

/// Readers turn their own errors into [`InputError`]s, so any that is left came from writing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => InputError::new(format!("cannot write the output: {error}")).into(),
        }
    }
}

impl<T: Display + Copy> From<SolveError<T>> for Failure {
    fn from(error: SolveError<T>) -> Failure {
        match error {
            SolveError::Input(error) => Failure::Input(error),
            SolveError::NoRoute(none) => Failure::Negative(none.to_string()),
            SolveError::Unfinished(stop) => Failure::Limit(format!(
                "{stop}\n  help: {}",
                stop.advice().unwrap_or(how_to_lift(&stop))
            )),
        }
    }
}

fn how_to_lift<T: Copy>(stop: &Unfinished<T>) -> &'static str {
    match stop.limit() {
        Limit::Memory if stop.fixed_limit().is_some() => {
            "no flag lifts this limit; without --algorithm and --heuristic, most queries need no \
             search"
        }
        Limit::States => "allow more with --max-states N",
        Limit::Time => "allow longer with --timeout SECONDS",
        Limit::Memory => "allow more with --max-memory MIB, or bound the work with --max-states N",
        Limit::Depth => "go deeper with --depth N, or use --algorithm ids",
        Limit::Drafts | Limit::Size | Limit::Overflow | Limit::Observer | Limit::Cancelled => {
            "this limit is fixed, so ask for less; docs/limits.md lists the limits"
        }
    }
}
