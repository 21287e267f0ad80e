//! A solver for each set of rules that a batch file's rows state, in bounded memory.

use super::cells::Cells;
use super::layout::RuleColumn;
use crate::cli::io::MIB;
use crate::search::Limits;
use crate::text::Line;
use crate::{InputError, Settings, Solver};
use rustc_hash::FxHashMap;

/// When the kept solvers pass this, they are dropped, and derived again if their rules come back.
const MAX_CACHE_BYTES: usize = 12 * MIB;

/// How R writes an empty cell.
const NOT_AVAILABLE: &str = "NA";

pub(super) struct Solvers {
    /// From the flags.
    settings: Settings,
    limits: Limits,
    /// For rows that state no rule. The flags may fit only the dice that rows name, so this can be
    /// an error.
    pub(super) usual: Result<Solver, InputError>,
    /// By the names and texts of a row's rule cells.
    by_rules: FxHashMap<String, Solver>,
    cached_bytes: usize,
}

fn solver(settings: &Settings, limits: Limits) -> Result<Solver, InputError> {
    Ok(Solver::new(&settings.rules()?)?.with_limits(limits))
}

impl Solvers {
    pub(super) fn new(settings: Settings, limits: Limits) -> Solvers {
        Solvers {
            usual: solver(&settings, limits),
            settings,
            limits,
            by_rules: FxHashMap::default(),
            cached_bytes: 0,
        }
    }

    /// Calls `ask` with the solver for a row's rules. A cell that is empty leaves the flag as it
    /// is.
    pub(super) fn with<T>(
        &mut self,
        line: Line<'_>,
        row: &Cells<'_>,
        columns: &[RuleColumn],
        ask: impl FnOnce(&Solver) -> T,
    ) -> Result<T, InputError> {
        let cells = columns
            .iter()
            .filter_map(|rule| Some((rule.setting, *row.cells.get(rule.column)?)));
        let stated = cells.filter(|(_, cell)| !cell.is_empty() && cell.text() != NOT_AVAILABLE);
        let key: String = stated
            .clone()
            .flat_map(|(setting, cell)| [setting.into(), cell.text(), "\n".into()])
            .collect();
        let first_cell = stated.clone().next().map_or(line.text, |(_, cell)| cell.0);
        if key.is_empty() {
            return self
                .usual
                .as_ref()
                .map(ask)
                .map_err(|error| line.blame(line.text, error.clone()));
        }
        if !self.by_rules.contains_key(&key) {
            let mut settings = self.settings.clone();
            for (setting, cell) in stated {
                settings
                    .set(setting, &cell.text())
                    .map_err(|error| line.blame(cell.0, error))?;
            }
            let solver =
                solver(&settings, self.limits).map_err(|error| line.blame(first_cell, error))?;
            self.cached_bytes += key.len() + solver.memory();
            self.by_rules.insert(key.clone(), solver);
        }
        let solver = &self.by_rules[&key];
        let before = solver.memory();
        let answer = ask(solver);
        self.cached_bytes = (self.cached_bytes + solver.memory()).saturating_sub(before);
        if self.cached_bytes > MAX_CACHE_BYTES {
            self.by_rules.retain(|kept, _| *kept == key);
            self.cached_bytes = key.len() + self.by_rules[&key].memory();
        }
        Ok(answer)
    }
}
