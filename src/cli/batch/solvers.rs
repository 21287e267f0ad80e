//! A solver for each set of rules that a batch file's rows state, in bounded memory.

use super::cells::Field;
use crate::cli::io::MIB;
use crate::request::{QueryColumns, SolverRequest, Value};
use crate::{InputError, Solver};
use rustc_hash::FxHashMap;

/// When the kept solvers pass this, they are dropped, and derived again if their rules come back.
const MAX_CACHE_BYTES: usize = 12 * MIB;

pub(super) struct Solvers {
    /// From the flags.
    request: SolverRequest,
    /// For rows that state no rule. The flags may fit only the dice that rows name, so this can be
    /// an error.
    pub(super) usual: Result<Solver, InputError>,
    /// By the texts of a row's rule cells.
    by_rules: FxHashMap<String, Solver>,
    cached_bytes: usize,
    max_cached_bytes: usize,
}

impl Solvers {
    pub(super) fn new(request: SolverRequest) -> Solvers {
        Solvers {
            usual: request.run(),
            request,
            by_rules: FxHashMap::default(),
            cached_bytes: 0,
            max_cached_bytes: MAX_CACHE_BYTES,
        }
    }

    /// Shares out its memory among `count` threads. Returns solvers for the others.
    pub(super) fn split(&mut self, count: usize) -> impl Iterator<Item = Solvers> {
        self.max_cached_bytes /= count;
        (1..count).map(|_| Solvers {
            request: self.request.clone(),
            usual: self.usual.clone(),
            by_rules: FxHashMap::default(),
            cached_bytes: 0,
            ..*self
        })
    }

    /// Calls `ask` with the solver for a row, whose `cells` are those of the rule columns.
    pub(super) fn with<'a, T>(
        &mut self,
        columns: &QueryColumns,
        cells: impl Iterator<Item = Field<'a>> + Clone,
        ask: impl FnOnce(&Solver) -> T,
    ) -> Result<T, InputError> {
        if cells.clone().all(Field::is_empty) {
            return self.usual.as_ref().map(ask).map_err(Clone::clone);
        }
        let key: String = cells.clone().flat_map(|cell| [cell.0, "\n"]).collect();
        if !self.by_rules.contains_key(&key) {
            let values = cells.map(|cell| Value::from(cell.text()));
            let solver = columns.request_for(&self.request, values)?.run()?;
            self.cached_bytes += key.len() + solver.memory();
            self.by_rules.insert(key.clone(), solver);
        }
        let solver = &self.by_rules[&key];
        let before = solver.memory();
        let answer = ask(solver);
        self.cached_bytes = (self.cached_bytes + solver.memory()).saturating_sub(before);
        if self.cached_bytes > self.max_cached_bytes {
            self.by_rules.retain(|kept, _| *kept == key);
            self.cached_bytes = key.len() + self.by_rules[&key].memory();
        }
        Ok(answer)
    }
}
