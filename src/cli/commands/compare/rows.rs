//! The result of each run in a comparison, and the three ways to print them.

use crate::cli::io::{Output, spreadsheet_cell, write_columns};
use crate::cli::{Failure, json};
use crate::delivery::{Decimal, Plan};
use crate::picture::Measurement;
use crate::search::{Limit, Stats};
use crate::{Answer, SolveError};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::time::{Duration, Instant};

#[derive(Clone)]
pub(super) struct Run {
    status: &'static str,
    cost: Option<Decimal>,
    pub(super) length: Option<u128>,
    optimal: bool,
    stats: Stats,
    /// With whatever the method prepares before it searches.
    time: Duration,
}

impl Run {
    pub(super) fn of_maze(solve: impl FnOnce() -> Result<Answer, SolveError>) -> Run {
        Run::timed(solve, |answer| {
            (Decimal::from_units(answer.sum(), 0), answer.route().len(), answer.is_optimal(), answer.stats())
        })
    }

    pub(super) fn of_delivery(solve: impl FnOnce() -> Result<Plan, SolveError<Decimal>>) -> Run {
        Run::timed(solve, |plan| (plan.cost(), plan.actions().len() as u128, plan.is_optimal(), Some(plan.stats())))
    }

    /// `measure` gives a result's cost, length, optimality and counters.
    fn timed<R, T: Copy>(
        solve: impl FnOnce() -> Result<R, SolveError<T>>,
        measure: fn(R) -> (Decimal, u128, bool, Option<Stats>),
    ) -> Run {
        let started = Instant::now();
        let result = solve();
        let time = started.elapsed();
        let error = match result.map(measure) {
            Ok((cost, length, optimal, stats)) => {
                return Run {
                    status: "found",
                    cost: Some(cost),
                    length: Some(length),
                    optimal,
                    stats: stats.unwrap_or_default(),
                    time,
                };
            }
            Err(error) => error,
        };
        let status = match &error {
            SolveError::NoRoute(_) => "no-route",
            SolveError::Input(_) => "size-limit",
            SolveError::Unfinished(stop) => match stop.limit() {
                Limit::States => "state-limit",
                Limit::Time => "time-limit",
                Limit::Memory => "memory-limit",
                Limit::Depth => "depth-limit",
                Limit::Size | Limit::Overflow | Limit::Observer | Limit::Cancelled => "size-limit",
            },
        };
        Run { status, cost: None, length: None, optimal: false, stats: error.stats().unwrap_or_default(), time }
    }
}

pub(super) struct Row {
    pub(super) file: String,
    pub(super) cells: usize,
    pub(super) algorithm: &'static str,
    pub(super) heuristic: Option<String>,
    pub(super) run: Run,
}

const COLUMNS: [&str; 13] = [
    "file",
    "cells",
    "algorithm",
    "heuristic",
    "status",
    "cost",
    "length",
    "optimal",
    "visited",
    "generated",
    "max_fringe",
    "memory_bytes",
    "seconds",
];

impl Row {
    fn values(&self) -> [Value; COLUMNS.len()] {
        let Run { status, cost, length, optimal, stats, time } = &self.run;
        [
            json!(self.file),
            json!(self.cells),
            json!(self.algorithm),
            json!(self.heuristic),
            json!(status),
            json!(cost.map(json::exact)),
            json!(length),
            json!(optimal),
            json!(stats.visited()),
            json!(stats.generated()),
            json!(stats.max_fringe()),
            json!(stats.memory()),
            json::exact(format!("{:.6}", time.as_secs_f64())),
        ]
    }

    fn texts(&self, absent: &str) -> [String; COLUMNS.len()] {
        self.values().map(|value| match value {
            Value::Null => absent.into(),
            Value::String(text) => text,
            other => other.to_string(),
        })
    }

    pub(super) fn measurement(&self) -> Measurement {
        let Run { status, cost, stats, .. } = &self.run;
        Measurement {
            file: self.file.clone(),
            cells: self.cells,
            method: self
                .heuristic
                .as_ref()
                .map_or(self.algorithm.into(), |heuristic| format!("{} {heuristic}", self.algorithm)),
            values: [Some(stats.visited() as f64), cost.map(Decimal::to_f64), Some(stats.memory() as f64)],
            unfinished: cost.is_none().then_some(status),
        }
    }
}

pub(super) fn print_table(rows: &[Row], out: &mut Output) -> io::Result<()> {
    write_columns(out, COLUMNS, &rows.iter().map(|row| row.texts("-")).collect::<Vec<_>>())
}

pub(super) fn print_csv(rows: &[Row], out: &mut Output) -> io::Result<()> {
    writeln!(out, "{}", COLUMNS.join(","))?;
    rows.iter()
        .try_for_each(|row| writeln!(out, "{}", row.texts("").each_ref().map(|text| spreadsheet_cell(text)).join(",")))
}

pub(super) fn print_json(rows: &[Row], out: &mut Output) -> Result<(), Failure> {
    let object = |row: &Row| COLUMNS.into_iter().zip(row.values()).collect::<Value>();
    json::print(out, &json!({ "rows": rows.iter().map(object).collect::<Value>() }))
}
