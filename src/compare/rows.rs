//! The result of each run in a comparison.

use super::{Entrant, Variant};
use crate::base::columns::TextTable;
use crate::delivery::Plan;
use crate::search::Budget;
use crate::search::{Limit, Progress, Stats};
use crate::{Answer, Decimal, InputError, SolveError};
use std::{fmt, time::Duration};

/// How a run ended. It prints as `found`, `no-route`, `error`, or a limit such as `state-limit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// With a route or a plan.
    Found,
    /// With the certainty that there is none.
    NoRoute,
    /// At a limit.
    Stopped(Limit),
    /// Before it began, because the problem could not be read.
    Error,
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Status::Found => "found",
            Status::NoRoute => "no-route",
            Status::Error => "error",
            Status::Stopped(Limit::States) => "state-limit",
            Status::Stopped(Limit::Time) => "time-limit",
            Status::Stopped(Limit::Memory) => "memory-limit",
            Status::Stopped(Limit::Depth) => "depth-limit",
            Status::Stopped(_) => "size-limit",
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TimedRun {
    status: Status,
    cost: Option<Decimal>,
    pub(super) length: Option<u128>,
    optimal: bool,
    stats: Stats,
    time: Duration,
}

impl TimedRun {
    fn ended(status: Status, stats: Stats) -> TimedRun {
        TimedRun {
            status,
            cost: None,
            length: None,
            optimal: false,
            stats,
            time: Duration::ZERO,
        }
    }

    /// Fails only if the comparison is cancelled.
    pub(super) fn timed<R: Into<TimedRun>, T: Copy>(
        solve: impl FnOnce() -> Result<R, SolveError<T>>,
    ) -> Result<TimedRun, Limit> {
        let budget = Budget::default();
        let result = solve();
        let time = budget.spent().elapsed;
        let run = result.map_or_else(TimedRun::from, Into::into);
        budget.check(Progress::new("comparing", run.stats.visited(), "states"))?;
        Ok(TimedRun { time, ..run })
    }
}

impl From<Answer> for TimedRun {
    fn from(answer: Answer) -> TimedRun {
        let (cost, length) = (
            Some(Decimal::from_units(answer.sum(), 0)),
            Some(answer.route().len()),
        );
        TimedRun {
            cost,
            length,
            optimal: answer.is_optimal(),
            ..TimedRun::ended(Status::Found, answer.stats().unwrap_or_default())
        }
    }
}

impl From<Plan> for TimedRun {
    fn from(plan: Plan) -> TimedRun {
        let (cost, length) = (Some(plan.cost()), Some(plan.actions().len() as u128));
        TimedRun {
            cost,
            length,
            optimal: plan.is_optimal(),
            ..TimedRun::ended(Status::Found, plan.stats())
        }
    }
}

impl<T: Copy> From<SolveError<T>> for TimedRun {
    fn from(error: SolveError<T>) -> TimedRun {
        let status = match &error {
            SolveError::NoRoute(_) => Status::NoRoute,
            // The problem itself was accepted, so it can only be too large for this entrant.
            SolveError::Input(_) => Status::Stopped(Limit::Size),
            SolveError::Unfinished(stop) => Status::Stopped(stop.limit()),
        };
        TimedRun::ended(status, error.stats().unwrap_or_default())
    }
}

/// The problem that a row is about.
#[derive(Clone, Debug)]
pub(super) struct RowSubject {
    pub(super) name: String,
    pub(super) cells: usize,
    pub(super) variant: Option<Variant>,
}

impl RowSubject {
    pub(super) fn named(name: &str) -> RowSubject {
        RowSubject {
            name: name.into(),
            cells: 0,
            variant: None,
        }
    }

    pub(super) fn failed(self, error: InputError) -> Row {
        Row {
            case: self,
            entrant: None,
            heuristic: None,
            run: TimedRun::ended(Status::Error, Stats::default()),
            error: Some(error),
        }
    }
}

/// One entrant's run on one problem, or a problem that could not be read.
#[derive(Clone, Debug)]
pub struct Row {
    pub(super) case: RowSubject,
    pub(super) entrant: Option<Entrant>,
    pub(super) error: Option<InputError>,
    pub(super) heuristic: Option<&'static str>,
    pub(super) run: TimedRun,
}

impl Row {
    /// The problem's name.
    pub fn name(&self) -> &str {
        &self.case.name
    }

    /// The cells of its maze or city.
    pub fn cells(&self) -> usize {
        self.case.cells
    }

    /// The conditions of a delivery.
    pub fn variant(&self) -> Option<Variant> {
        self.case.variant
    }

    /// Why the problem could not be run.
    pub fn error(&self) -> Option<&InputError> {
        self.error.as_ref()
    }

    /// The error on one line.
    pub(crate) fn cause(&self) -> Option<String> {
        Some(self.error()?.to_string().lines().next()?.into())
    }

    /// Who ran, unless there was an error.
    pub fn entrant(&self) -> Option<Entrant> {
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

    /// The text for each of the columns that every comparison has.
    fn texts(&self) -> Vec<Option<String>> {
        let TimedRun {
            status,
            cost,
            length,
            optimal,
            stats,
            time,
        } = self.run;
        let measured = |value: &dyn ToString| self.error.is_none().then(|| value.to_string());
        vec![
            Some(self.name().into()),
            measured(&self.cells()),
            self.entrant.map(|entrant| entrant.to_string()),
            self.heuristic.map(String::from),
            Some(status.to_string()),
            cost.map(|cost| cost.to_string()),
            length.map(|length| length.to_string()),
            measured(&optimal),
            measured(&stats.visited()),
            measured(&stats.generated()),
            measured(&stats.max_fringe()),
            measured(&stats.memory()),
            measured(&format!("{:.6}", time.as_secs_f64())),
        ]
    }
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

/// A row for each problem, entrant and heuristic. It prints as a table.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub(super) rows: Vec<Row>,
    pub(super) has_variants: bool,
}

impl Comparison {
    /// The rows, in the order they were run.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The table's headings. Deliveries add their conditions, and `error` comes last if any row has
    /// one. Later releases may add more.
    pub fn columns(&self) -> Vec<&'static str> {
        let variants = Variant::COLUMNS.into_iter().filter(|_| self.has_variants);
        COLUMNS
            .into_iter()
            .chain(variants)
            .chain(self.has_errors().then_some("error"))
            .collect()
    }

    /// Each row's text for each of the columns, with `None` where there is no value.
    pub fn texts(&self) -> impl Iterator<Item = Vec<Option<String>>> {
        let has_errors = self.has_errors();
        self.rows.iter().map(move |row| {
            let mut texts = row.texts();
            if self.has_variants {
                texts.extend(
                    row.variant()
                        .map(|variant| variant.texts().map(Some))
                        .unwrap_or_default(),
                );
            }
            texts.extend(has_errors.then(|| row.cause()));
            texts
        })
    }

    fn has_errors(&self) -> bool {
        self.rows.iter().any(|row| row.error.is_some())
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = TextTable::new(self.columns());
        for texts in self.texts() {
            table.push(
                texts
                    .into_iter()
                    .map(|text| text.unwrap_or_else(|| "-".into())),
            );
        }
        table.fmt(out)
    }
}
