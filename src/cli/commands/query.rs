//! What `sum` and `route` share: one query, by the best method or by a forced search.

use crate::cli::flags::{Ends, Stated, flags_of, stats_flag};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::request::{QueryRequest, Solved, open_board::StartOptions, options::SearchOptions};
use crate::search::Stats;
use crate::{Die, Heuristic, InputError, Optima, Route, Solver};
use std::io::{self, Write};

pub(super) const NOT_PROVED: &str =
    "not proved optimal: this algorithm gives no such guarantee here";

#[derive(clap::Args)]
#[command(args = [flags_of::<StartOptions>(), flags_of::<SearchOptions<Heuristic>>(), vec![stats_flag()]].concat())]
pub(super) struct QueryFlags {
    #[command(flatten)]
    pub(super) ends: Ends,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

/// The count, and each listed route, on a line of its own.
pub(super) fn print_optima(optima: &Optima, out: &mut Output) -> io::Result<()> {
    if let Some(count) = optima.count() {
        match count.modulo().filter(|_| !count.is_infinite()) {
            Some(modulo) => writeln!(out, "count  {count} (modulo {modulo})")?,
            None => writeln!(out, "count  {count}")?,
        }
    }
    for (number, route) in (1..).zip(listed_routes(optima).into_iter().flatten()) {
        writeln!(out, "{}", format!("{number:<6} {route}").trim_end())?;
    }
    Ok(())
}

/// The text of each route, if a list was asked for. A list may be long, so each is made when it is needed.
pub(super) fn listed_routes(optima: &Optima) -> Option<impl Iterator<Item = String>> {
    let starts = optima.chosen_starts();
    let text = move |(place, route): (usize, &Route)| {
        with_start(route, starts.map(|starts| starts[place]))
    };
    Some(optima.routes()?.iter().enumerate().map(text))
}

/// A route, and the pose that it starts in if that was chosen.
pub(super) fn with_start(route: &Route, chosen_start: Option<Die>) -> String {
    match chosen_start {
        Some(die) => format!("{route} from {die}"),
        None => route.to_string(),
    }
}

pub(super) fn stats_text(stats: Stats, heuristic: Option<Heuristic>) -> String {
    match heuristic {
        Some(heuristic) => format!("{stats}, heuristic {heuristic}"),
        None => stats.to_string(),
    }
}

impl QueryFlags {
    pub(super) fn request(&self, stated: &Stated<'_>) -> Result<QueryRequest, InputError> {
        stated.fill(QueryRequest::new(self.ends.from, self.ends.to))
    }

    /// Solves it. Remarks go to stderr, so that stdout holds the result alone.
    pub(super) fn solve(
        &self,
        solver: &Solver,
        stated: &Stated<'_>,
        out: &mut Output,
    ) -> Result<Solved, Failure> {
        let (request, wants_stats) = (self.request(stated)?, stated.has("stats"));
        let result = request.run(solver);
        if wants_stats && !self.json {
            let stats = result
                .as_ref()
                .map_or_else(|error| error.stats(), |solution| solution.answer.stats());
            terminal::note(stats.map_or(
                "visited 0 states: no search was needed; --algorithm forces one".into(),
                |stats| stats_text(stats, request.heuristic()),
            ));
        }
        let mut solution = result.map_err(|error| json::failing(error, self.json, out))?;
        if !solution.answer.is_optimal() && !self.json {
            terminal::warn(NOT_PROVED);
        }
        if let Some(die) = solution.answer.chosen_start().filter(|_| !self.json) {
            terminal::note(format!("the die starts with {die}"));
        }
        // Counters that were asked for are printed even if there was no search.
        if wants_stats {
            solution.answer.stats.get_or_insert_default();
        }
        Ok(solution)
    }
}
