//! What `sum` and `route` share: one query, by the best method or by a forced search.

use crate::cli::flags::{Ends, RuleFlags, SearchFlags};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::{Answer, Heuristic, Solver};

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

impl Query {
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
