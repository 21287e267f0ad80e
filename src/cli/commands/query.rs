//! What `sum` and `route` share: one query, by the best method or by a forced search.

use crate::cli::flags::{Ends, RuleFlags, SearchFlags};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::{Answer, Heuristic, Optima, Solver, Tally};
use std::io::{self, Write};

pub(super) const NOT_PROVED: &str =
    "not proved optimal: this algorithm gives no such guarantee here";

#[derive(clap::Args)]
pub(super) struct Query {
    #[command(flatten)]
    pub(super) ends: Ends,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    search: SearchFlags<Heuristic>,
}

/// The count, and each listed route, on a line of its own.
pub(super) fn print_optima(optima: &Optima, out: &mut Output) -> io::Result<()> {
    if let Some(count) = optima.count() {
        match count.modulo().filter(|_| !count.is_infinite()) {
            Some(modulo) => writeln!(out, "count  {count} (modulo {modulo})")?,
            None => writeln!(out, "count  {count}")?,
        }
    }
    for (number, route) in (1..).zip(optima.routes().unwrap_or_default()) {
        writeln!(out, "{}", format!("{number:<6} {route}").trim_end())?;
    }
    Ok(())
}

impl Query {
    pub(super) fn optima(
        &self,
        solver: &Solver,
        tally: &Tally,
        out: &mut Output,
    ) -> Result<Optima, Failure> {
        let solver = solver.clone().with_limits(self.search.limits.left());
        solver
            .optima(self.ends.from, self.ends.to, tally)
            .map_err(|error| json::failing(error, self.json, out))
    }

    /// Solves it. Remarks go to stderr, so that stdout holds the result alone.
    pub(super) fn solve(&self, out: &mut Output) -> Result<(Solver, Answer), Failure> {
        let solver = Solver::new(&self.rules.rules()?)?.with_limits(self.search.limits.left());
        let Ends { from, to } = self.ends;
        let result = match self.search.forced()? {
            Some((algorithm, heuristic)) => solver.search(from, to, algorithm, heuristic),
            None => solver.route(from, to),
        };
        if self.search.stats && !self.json {
            let stats = result
                .as_ref()
                .map_or_else(|error| error.stats(), Answer::stats);
            terminal::note(stats.map_or(
                "visited 0 states: no search was needed; --algorithm forces one".into(),
                |stats| stats.to_string(),
            ));
        }
        let answer = result.map_err(|error| json::failing(error, self.json, out))?;
        if !answer.is_optimal() && !self.json {
            terminal::warn(NOT_PROVED);
        }
        // Counters that were asked for are printed even if there was no search.
        let stats = answer.stats().or(self.search.stats.then(Default::default));
        Ok((
            solver,
            Answer {
                stats: stats.map(Box::new),
                ..answer
            },
        ))
    }
}
