//! A solver for each set of rules that a batch file's rows state, in bounded memory.

use super::cells::Field;
use crate::cli::io::MIB;
use crate::request::SolverRequest;
use crate::{InputError, Solver};
use rustc_hash::FxHashMap;

/// When the kept solvers pass this, they are dropped, and derived again if their rules come back.
const MAX_CACHE_BYTES: usize = 12 * MIB;

/// How R writes an empty cell.
const NOT_AVAILABLE: &str = "NA";

pub(super) struct Solvers {
    /// From the flags.
    request: SolverRequest,
    /// For rows that state no rule. The flags may fit only the dice that rows name, so this can be
    /// an error.
    pub(super) usual: Result<Solver, InputError>,
    /// By the names and texts of a row's rule cells.
    by_rules: FxHashMap<String, Solver>,
    cached_bytes: usize,
    max_cached_bytes: usize,
}

/// What is wrong with a row's rules, and the cell to blame, if there is one.
pub(super) struct BadRule<'a> {
    pub(super) error: InputError,
    pub(super) cell: Option<Field<'a>>,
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

    /// Calls `ask` with the solver for a row's rule cells, each with its setting's name. A cell
    /// that is empty leaves the flag as it is.
    pub(super) fn with<'a, T>(
        &mut self,
        cells: impl Iterator<Item = (&'static str, Field<'a>)> + Clone,
        ask: impl FnOnce(&Solver) -> T,
    ) -> Result<T, BadRule<'a>> {
        let stated = cells.filter(|(_, cell)| !cell.is_empty() && cell.text() != NOT_AVAILABLE);
        let key: String = stated
            .clone()
            .flat_map(|(setting, cell)| [setting.into(), cell.text(), "\n".into()])
            .collect();
        let blame = |cell: Option<Field<'a>>| move |error: InputError| BadRule { error, cell };
        let first_cell = stated.clone().next().map(|(_, cell)| cell);
        if key.is_empty() {
            return self
                .usual
                .as_ref()
                .map(ask)
                .map_err(|error| blame(None)(error.clone()));
        }
        if !self.by_rules.contains_key(&key) {
            let mut request = self.request.clone();
            for (setting, cell) in stated {
                request
                    .settings
                    .set(setting, cell.text())
                    .map_err(blame(Some(cell)))?;
            }
            let solver = request.run().map_err(blame(first_cell))?;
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
