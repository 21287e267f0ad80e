//! Algorithms and heuristics side by side, on mazes or on deliveries.
//!
//! ```
//! use diepath::compare::{self, Trial};
//! use diepath::{Rules, maze::Maze};
//!
//! let maze: Maze = "S..#\n.#..\n...G".parse()?;
//! let puzzle = maze.puzzle(&Rules::default())?;
//! let trial = Trial::default().entrants(["ucs".parse()?, "astar".parse()?]);
//! let comparison = compare::mazes([("small", Ok(&puzzle))], &trial)?;
//! assert!(comparison.rows().iter().all(|row| row.cost() == comparison.rows()[0].cost()));
//! println!("{comparison}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod conditions;
#[cfg(feature = "serde")]
mod json;
mod rows;
mod trial;

pub use conditions::{Conditions, Variant};
pub use rows::{Comparison, Row, Status};
pub use trial::{Entrant, Trial};

use crate::delivery::{self, City, Delivery};
use crate::maze::Puzzle;
use crate::search::{Algorithm, Limit, Limits};
use crate::{Heuristic, InputError, SolveError};
use rows::{RowSubject, TimedRun};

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
    ) -> Result<TimedRun, Limit>;
    /// The problem's own best method.
    fn best(&self, limits: &Limits) -> Result<TimedRun, Limit>;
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
    ) -> Result<TimedRun, Limit> {
        TimedRun::timed(|| Puzzle::search(self, algorithm, heuristic, &bounded(limits)))
    }

    fn best(&self, limits: &Limits) -> Result<TimedRun, Limit> {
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
    ) -> Result<TimedRun, Limit> {
        TimedRun::timed(|| Delivery::search(self, algorithm, heuristic, &bounded(limits)))
    }

    fn best(&self, limits: &Limits) -> Result<TimedRun, Limit> {
        TimedRun::timed(|| self.plan(limits))
    }
}

fn bounded(limits: &Limits) -> Limits {
    if limits.states.is_none() && limits.time.is_none() {
        limits.max_states(DEFAULT_MAX_STATES)
    } else {
        *limits
    }
}

/// Runs the trial on each named puzzle. A run that meets a limit is a row that says so, and so is a
/// puzzle that could not be read.
///
/// # Errors
/// The trial names the planner, or was cancelled.
pub fn mazes<'a>(
    puzzles: impl IntoIterator<Item = (impl AsRef<str>, Result<&'a Puzzle<'a>, &'a InputError>)>,
    trial: &Trial<Heuristic>,
) -> Result<Comparison, SolveError> {
    if trial.entrants.contains(&Entrant::Planner) {
        let error = InputError::new("the planner is for deliveries only").with_fix("use astar");
        return Err(error.for_setting("algorithm").into());
    }
    let mut rows: Vec<Row> = Vec::new();
    for (name, puzzle) in puzzles {
        let case = RowSubject::named(name.as_ref());
        match puzzle {
            Ok(puzzle) => run_each(case, puzzle, trial, &mut rows)?,
            Err(error) => rows.push(case.failed(error.clone())),
        }
    }
    Ok(Comparison {
        rows,
        has_variants: false,
    })
}

/// Runs the trial on each named city, under each combination of the conditions. A run that meets a
/// limit is a row that says so, and so is a city that could not be read or posed.
///
/// # Errors
/// It was cancelled.
pub fn deliveries<'a>(
    cities: impl IntoIterator<Item = (impl AsRef<str>, Result<&'a City, &'a InputError>)>,
    conditions: &Conditions,
    trial: &Trial<delivery::Heuristic>,
) -> Result<Comparison, SolveError> {
    let mut rows: Vec<Row> = Vec::new();
    for (name, city) in cities {
        let name = name.as_ref();
        let city = match city {
            Ok(city) => city,
            Err(error) => {
                rows.push(RowSubject::named(name).failed(error.clone()));
                continue;
            }
        };
        for variant in conditions.variants(city) {
            let case = RowSubject {
                variant: Some(variant),
                ..RowSubject::named(name)
            };
            let opened = (!variant.has_obstacles()).then(|| city.without_obstacles());
            match Delivery::new(
                opened.as_ref().unwrap_or(city),
                &conditions.options(variant),
            ) {
                Ok(delivery) => run_each(case, &delivery, trial, &mut rows)?,
                Err(error) => rows.push(case.failed(error.in_file(name))),
            }
        }
    }
    Ok(Comparison {
        rows,
        has_variants: true,
    })
}

fn run_each<S: Subject>(
    case: RowSubject,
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
    let mut record = |entrant: Entrant, heuristic: Option<S::Heuristic>, run: TimedRun| {
        rows.push(Row {
            case: RowSubject {
                cells,
                ..case.clone()
            },
            entrant: Some(entrant),
            error: None,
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
