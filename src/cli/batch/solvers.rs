//! A solver for each die that a batch file names, in bounded memory.

use crate::cli::io::MIB;
use crate::search::Limits;
use crate::{InputError, Rules, Solver};
use rustc_hash::FxHashMap;

/// When the kept solvers pass this, they are dropped, and derived again if their dice come back.
const MAX_CACHE_BYTES: usize = 12 * MIB;

pub(super) struct Solvers {
    rules: Rules,
    limits: Limits,
    /// For rows that name no die. The rules may fit only the dice that the rows do name, so this
    /// can be an error.
    pub(super) usual: Result<Solver, InputError>,
    /// By the die as it was written.
    by_die: FxHashMap<String, Solver>,
    cached_bytes: usize,
}

impl Solvers {
    pub(super) fn new(rules: Rules, limits: Limits) -> Solvers {
        let usual = Solver::new(&rules).map(|solver| solver.with_limits(limits));
        Solvers {
            rules,
            limits,
            usual,
            by_die: FxHashMap::default(),
            cached_bytes: 0,
        }
    }

    /// Calls `ask` with the solver for a die's text, which may be empty.
    pub(super) fn with<T>(
        &mut self,
        die: &str,
        ask: impl FnOnce(&Solver) -> T,
    ) -> Result<T, InputError> {
        if die.is_empty() {
            return self.usual.as_ref().map(ask).map_err(Clone::clone);
        }
        if !self.by_die.contains_key(die) {
            let solver =
                Solver::new(&self.rules.clone().die(die.parse()?))?.with_limits(self.limits);
            self.cached_bytes += die.len() + solver.memory();
            self.by_die.insert(die.into(), solver);
        }
        let solver = &self.by_die[die];
        let before = solver.memory();
        let answer = ask(solver);
        self.cached_bytes += solver.memory() - before;
        if self.cached_bytes > MAX_CACHE_BYTES {
            self.by_die.retain(|kept, _| kept == die);
            self.cached_bytes = die.len() + self.by_die[die].memory();
        }
        Ok(answer)
    }
}
