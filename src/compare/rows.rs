//! The result of each run in a comparison.

use super::Entrant;
use crate::columns::Columns;
use crate::delivery::Plan;
use crate::search::{Limit, Progress, Stats};
use crate::{Answer, Decimal, SolveError};
use std::{fmt, time::Duration};
use web_time::Instant;

/// How a run ended. It prints as `found`, `no-route`, or a limit such as `state-limit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// With a route or a plan.
    Found,
    /// With the certainty that there is none.
    NoRoute,
    /// At a limit.
    Stopped(Limit),
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Status::Found => "found",
            Status::NoRoute => "no-route",
            Status::Stopped(Limit::States) => "state-limit",
            Status::Stopped(Limit::Time) => "time-limit",
            Status::Stopped(Limit::Memory) => "memory-limit",
            Status::Stopped(Limit::Depth) => "depth-limit",
            Status::Stopped(_) => "size-limit",
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    status: Status,
    cost: Option<Decimal>,
    pub(super) length: Option<u128>,
    optimal: bool,
    stats: Stats,
    time: Duration,
}

impl Run {
    fn ended(status: Status, stats: Stats) -> Run {
        Run {
            status,
            cost: None,
            length: None,
            optimal: false,
            stats,
            time: Duration::ZERO,
        }
    }

    /// Fails only if the comparison is cancelled.
    pub(super) fn timed<R: Into<Run>, T: Copy>(
        solve: impl FnOnce() -> Result<R, SolveError<T>>,
    ) -> Result<Run, Limit> {
        let started = Instant::now();
        let result = solve();
        let time = started.elapsed();
        let run = result.map_or_else(Run::from, Into::into);
        Progress::new("comparing", run.stats.visited(), "states").report()?;
        Ok(Run { time, ..run })
    }
}

impl From<Answer> for Run {
    fn from(answer: Answer) -> Run {
        let (cost, length) = (
            Some(Decimal::from_units(answer.sum(), 0)),
            Some(answer.route().len()),
        );
        Run {
            cost,
            length,
            optimal: answer.is_optimal(),
            ..Run::ended(Status::Found, answer.stats().unwrap_or_default())
        }
    }
}

impl From<Plan> for Run {
    fn from(plan: Plan) -> Run {
        let (cost, length) = (Some(plan.cost()), Some(plan.actions().len() as u128));
        Run {
            cost,
            length,
            optimal: plan.is_optimal(),
            ..Run::ended(Status::Found, plan.stats())
        }
    }
}

impl<T: Copy> From<SolveError<T>> for Run {
    fn from(error: SolveError<T>) -> Run {
        let status = match &error {
            SolveError::NoRoute(_) => Status::NoRoute,
            // The problem itself was accepted, so it can only be too large for this entrant.
            SolveError::Input(_) => Status::Stopped(Limit::Size),
            SolveError::Unfinished(stop) => Status::Stopped(stop.limit()),
        };
        Run::ended(status, error.stats().unwrap_or_default())
    }
}

/// One entrant's run on one problem.
#[derive(Clone, Debug)]
pub struct Row {
    pub(super) name: String,
    pub(super) cells: usize,
    pub(super) entrant: Entrant,
    pub(super) heuristic: Option<&'static str>,
    pub(super) run: Run,
}

impl Row {
    /// The problem's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells of its maze or city.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Who ran.
    pub fn entrant(&self) -> Entrant {
        self.entrant
    }

    /// The heuristic's name, if the entrant uses one.
    pub fn heuristic(&self) -> Option<&'static str> {
        self.heuristic
    }

    /// How it ended.
    pub fn status(&self) -> Status {
        self.run.status
    }

    /// The sum or cost of what it found.
    pub fn cost(&self) -> Option<Decimal> {
        self.run.cost
    }

    /// The rolls or actions of what it found.
    pub fn length(&self) -> Option<u128> {
        self.run.length
    }

    /// Whether that is proved optimal.
    pub fn is_optimal(&self) -> bool {
        self.run.optimal
    }

    /// The counters.
    pub fn stats(&self) -> Stats {
        self.run.stats
    }

    /// The time taken, with whatever the entrant prepares before it searches.
    pub fn time(&self) -> Duration {
        self.run.time
    }

    /// The text for each of [`Comparison::COLUMNS`], with `None` where there is no value.
    pub fn texts(&self) -> Vec<Option<String>> {
        let Run {
            status,
            cost,
            length,
            optimal,
            stats,
            time,
        } = self.run;
        let text = |value: &dyn ToString| Some(value.to_string());
        vec![
            text(&self.name),
            text(&self.cells),
            text(&self.entrant),
            self.heuristic.map(String::from),
            text(&status),
            cost.map(|cost| cost.to_string()),
            length.map(|length| length.to_string()),
            text(&optimal),
            text(&stats.visited()),
            text(&stats.generated()),
            text(&stats.max_fringe()),
            text(&stats.memory()),
            Some(format!("{:.6}", time.as_secs_f64())),
        ]
    }
}

/// A row for each problem, entrant and heuristic. It prints as a table.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub(super) rows: Vec<Row>,
}

impl Comparison {
    /// The table's headings. Later releases may add more.
    pub const COLUMNS: &[&str] = &[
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

    /// The rows, in the order they were run.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Columns::new(Comparison::COLUMNS.iter().copied());
        for row in &self.rows {
            table.push(
                row.texts()
                    .into_iter()
                    .map(|text| text.unwrap_or_else(|| "-".into())),
            );
        }
        table.fmt(out)
    }
}
