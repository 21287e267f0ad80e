//! What `sum` and `route` share: one query, by the best method or by a forced search.

use crate::cli::flags::{Ends, RuleFlags, SearchFlags};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::search::Stats;
use crate::{Answer, Heuristic, Solver};
use serde_json::Value;

pub(super) const NOT_PROVED: &str = "not proved optimal: this algorithm gives no such guarantee here";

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

pub(super) fn describe(stats: Stats) -> String {
    format!("visited {}, generated {}, largest fringe {}", stats.visited(), stats.generated(), stats.max_fringe())
}

impl Query {
    /// Solves it. Remarks go to stderr, so that stdout holds the result alone.
    pub(super) fn solve(&self, out: &mut Output) -> Result<(Solver, Answer), Failure> {
        let solver = Solver::new(&self.rules.rules()?)?.with_limits(self.search.limits.limits());
        let Ends { from, to } = self.ends;
        let result = match self.search.forced()? {
            Some((algorithm, heuristic)) => solver.search(from, to, algorithm, heuristic),
            None => solver.route(from, to),
        };
        if self.search.stats && !self.json {
            let stats = result.as_ref().map_or_else(|error| error.stats(), Answer::stats);
            terminal::note(
                stats.map_or("visited 0 states: no search was needed; --algorithm forces one".into(), describe),
            );
        }
        let answer = result.map_err(|error| json::failing(error, self.json.then(json::no_answer), out))?;
        if !answer.is_optimal() && !self.json {
            terminal::warn(NOT_PROVED);
        }
        let stats = answer.stats().or(self.search.stats.then(Stats::default));
        Ok((solver, Answer { stats: stats.map(Box::new), ..answer }))
    }

    pub(super) fn to_json(&self, solver: &Solver, answer: &Answer) -> Value {
        json::answer(answer, solver.rules().die, self.ends.to)
    }
}
