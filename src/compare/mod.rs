//! Algorithms and heuristics side by side, on mazes or on deliveries.
//!
//! ```
//! use diepath::compare::{self, Trial};
//! use diepath::{Rules, maze::Maze};
//!
//! let maze: Maze = "S..#\n.#..\n...G".parse()?;
//! let puzzle = maze.puzzle(&Rules::default())?;
//! let trial = Trial::default().entrants(["ucs".parse()?, "astar".parse()?]);
//! let comparison = compare::mazes([("small", &puzzle)], &trial)?;
//! assert!(comparison.rows().iter().all(|row| row.cost() == comparison.rows()[0].cost()));
//! println!("{comparison}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod rows;
mod trial;

pub use rows::{Comparison, Row, Status};
pub use trial::{Entrant, Trial};

use crate::delivery::{self, Delivery};
use crate::maze::Puzzle;
use crate::search::{Algorithm, Limit, Limits};
use crate::{Heuristic, InputError, SolveError};
use rows::Run;

/// A plain search's state limit when there is no other, so that one hopeless algorithm does not
/// hold up the rest.
const DEFAULT_MAX_STATES: u64 = 10_000_000;

/// A problem that the entrants can be run on.
trait Subject {
    type Heuristic: Copy + Default + 'static;
    const HEURISTICS: &[Self::Heuristic];
    const HAS_PLANNER: bool;

    fn heuristic_name(heuristic: Self::Heuristic) -> &'static str;
    fn cells(&self) -> usize;
    fn search(
        &self,
        algorithm: Algorithm,
        heuristic: Self::Heuristic,
        limits: &Limits,
    ) -> Result<Run, Limit>;
    /// The problem's own best method.
    fn best(&self, limits: &Limits) -> Result<Run, Limit>;
}

impl Subject for Puzzle<'_> {
    type Heuristic = Heuristic;
    const HEURISTICS: &'static [Heuristic] = Heuristic::ALL;
    const HAS_PLANNER: bool = false;

    fn heuristic_name(heuristic: Heuristic) -> &'static str {
        heuristic.name()
    }

    fn cells(&self) -> usize {
        self.maze().rows() * self.maze().cols()
    }

    fn search(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        limits: &Limits,
    ) -> Result<Run, Limit> {
        Run::timed(|| Puzzle::search(self, algorithm, heuristic, &bounded(limits)))
    }

    fn best(&self, limits: &Limits) -> Result<Run, Limit> {
        Subject::search(self, Algorithm::AStar, Heuristic::default(), limits)
    }
}

impl Subject for Delivery<'_> {
    type Heuristic = delivery::Heuristic;
    const HEURISTICS: &'static [delivery::Heuristic] = delivery::Heuristic::ALL;
    const HAS_PLANNER: bool = true;

    fn heuristic_name(heuristic: delivery::Heuristic) -> &'static str {
        heuristic.name()
    }

    fn cells(&self) -> usize {
        self.city().rows() * self.city().cols()
    }

    fn search(
        &self,
        algorithm: Algorithm,
        heuristic: delivery::Heuristic,
        limits: &Limits,
    ) -> Result<Run, Limit> {
        Run::timed(|| Delivery::search(self, algorithm, heuristic, &bounded(limits)))
    }

    fn best(&self, limits: &Limits) -> Result<Run, Limit> {
        Run::timed(|| self.plan(limits))
    }
}

fn bounded(limits: &Limits) -> Limits {
    if limits.states.is_none() && limits.time.is_none() {
        limits.max_states(DEFAULT_MAX_STATES)
    } else {
        *limits
    }
}

/// Runs the trial on each named puzzle. A run that meets a limit is a row that says so.
///
/// # Errors
/// The trial names the planner, or was cancelled.
pub fn mazes<'a>(
    puzzles: impl IntoIterator<Item = (impl AsRef<str>, &'a Puzzle<'a>)>,
    trial: &Trial<Heuristic>,
) -> Result<Comparison, SolveError> {
    if trial.entrants.contains(&Entrant::Planner) {
        let error = InputError::new("the planner is for deliveries only").with_fix("use astar");
        return Err(error.for_setting("algorithm").into());
    }
    run_all(puzzles, trial)
}

/// Runs the trial on each named delivery. A run that meets a limit is a row that says so.
///
/// # Errors
/// It was cancelled.
pub fn deliveries<'a>(
    deliveries: impl IntoIterator<Item = (impl AsRef<str>, &'a Delivery<'a>)>,
    trial: &Trial<delivery::Heuristic>,
) -> Result<Comparison, SolveError> {
    run_all(deliveries, trial)
}

fn run_all<'a, S: Subject + 'a>(
    subjects: impl IntoIterator<Item = (impl AsRef<str>, &'a S)>,
    trial: &Trial<S::Heuristic>,
) -> Result<Comparison, SolveError> {
    let mut rows: Vec<Row> = Vec::new();
    for (name, subject) in subjects {
        run_each(name.as_ref(), subject, trial, &mut rows).map_err(SolveError::at_limit)?;
    }
    Ok(Comparison { rows })
}

fn run_each<S: Subject>(
    name: &str,
    subject: &S,
    trial: &Trial<S::Heuristic>,
    rows: &mut Vec<Row>,
) -> Result<(), Limit> {
    let entrants: Vec<Entrant> = if trial.entrants.is_empty() {
        Entrant::all().collect()
    } else {
        trial.entrants.clone()
    };
    let heuristics = if trial.heuristics.is_empty() {
        S::HEURISTICS
    } else {
        &trial.heuristics
    };
    let (cells, limits) = (subject.cells(), &trial.limits);
    let best = once_cell::unsync::Lazy::new(|| subject.best(limits));
    let mut record = |entrant: Entrant, heuristic: Option<S::Heuristic>, run: Run| {
        rows.push(Row {
            name: name.into(),
            cells,
            entrant,
            heuristic: heuristic.map(S::heuristic_name),
            run,
        });
    };
    for entrant in entrants {
        let algorithm = match entrant {
            Entrant::Planner if S::HAS_PLANNER => {
                record(entrant, None, (*best)?);
                continue;
            }
            Entrant::Planner => continue,
            Entrant::Search(algorithm) => algorithm,
            Entrant::DepthLimited => Algorithm::DepthLimited(match trial.depth {
                Some(depth) => depth,
                None => (*best)?
                    .length
                    .and_then(|length| length.try_into().ok())
                    .unwrap_or(cells as u32),
            }),
        };
        if !algorithm.uses_heuristic() {
            record(
                Entrant::Search(algorithm),
                None,
                subject.search(algorithm, Default::default(), limits)?,
            );
            continue;
        }
        for &heuristic in heuristics {
            record(
                entrant,
                Some(heuristic),
                subject.search(algorithm, heuristic, limits)?,
            );
        }
    }
    Ok(())
}
