//! `diepath compare`

mod rows;

use super::city_files::{CityFlags, Saving};
use super::maze;
use crate::cli::Failure;
use crate::cli::flags::{AlgorithmName, LimitFlags, Named, small_count, svg_path};
use crate::cli::io::{Output, name_of, write_file};
use crate::search::{Algorithm, Limits};
use crate::{InputError, delivery, picture};
use clap::{ValueEnum, builder::PossibleValue};
use rows::{Row, Run};
use std::path::PathBuf;

/// A run's state limit when the user sets none, so that one hopeless algorithm does not hold up the rest.
const DEFAULT_MAX_STATES: u64 = 10_000_000;

const EXAMPLES: &str = "\
Examples:
  diepath compare maze samples/garden.txt --chart algorithms.svg
  diepath compare deliver samples/town --algorithm astar
  diepath compare deliver samples/village.txt samples/town --algorithm bfs,ucs,planner --csv";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(clap::Subcommand)]
enum Kind {
    /// Compare them on mazes
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    Maze {
        #[command(flatten)]
        trial: Trial<crate::Heuristic>,
        #[command(flatten)]
        setting: maze::Setting,
        #[command(flatten)]
        limits: LimitFlags,
    },
    /// Compare them on delivery problems
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    Deliver {
        #[command(flatten)]
        trial: Trial<delivery::Heuristic>,
        #[command(flatten)]
        city: CityFlags,
        #[command(flatten)]
        limits: LimitFlags,
    },
}

/// One of the seven algorithms, or the default delivery planner.
#[derive(Clone, Copy, PartialEq)]
enum Entrant {
    Plain(AlgorithmName),
    Planner,
}

impl ValueEnum for Entrant {
    fn value_variants<'a>() -> &'a [Self] {
        use {AlgorithmName::*, Entrant::*};
        &[Plain(Bfs), Plain(Dfs), Plain(Dls), Plain(Ids), Plain(Ucs), Plain(Greedy), Plain(Astar), Planner]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Entrant::Plain(name) => name.to_possible_value(),
            Entrant::Planner => Some(PossibleValue::new("planner")),
        }
    }
}

#[derive(clap::Args)]
struct Trial<H: Copy + Send + Sync + 'static>
where
    Named<H>: ValueEnum,
{
    /// The problems
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The algorithms to run; planner is for deliveries only [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', ignore_case = true)]
    algorithm: Vec<Entrant>,
    /// The heuristics for astar and greedy [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', ignore_case = true, value_enum)]
    heuristic: Vec<Named<H>>,
    /// The most actions for dls [default: the length of the best route]
    #[arg(long, value_name = "N", value_parser = small_count, allow_negative_numbers = true)]
    depth: Option<u32>,
    /// Print comma-separated rows
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also chart visited states, cost and memory: by algorithm, or by size for several files
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    chart: Option<PathBuf>,
}

/// One problem, and the ways to run it.
struct Subject<'a, H> {
    file: String,
    cells: usize,
    search: &'a dyn Fn(Algorithm, H) -> Run,
    /// The method that the problem's own command uses.
    best: &'a dyn Fn() -> Run,
    has_planner: bool,
}

impl<H: Copy + Default + Send + Sync + ToString> Trial<H>
where
    Named<H>: ValueEnum,
{
    fn rows(&self, subject: &Subject<'_, H>) -> Vec<Row> {
        let entrants = if self.algorithm.is_empty() { Entrant::value_variants() } else { &self.algorithm };
        let heuristics = if self.heuristic.is_empty() { Named::value_variants() } else { &self.heuristic };
        let best = once_cell::unsync::Lazy::new(subject.best);
        let row = |algorithm: &'static str, heuristic: Option<H>, run: Run| Row {
            file: subject.file.clone(),
            cells: subject.cells,
            algorithm,
            heuristic: heuristic.map(|heuristic| heuristic.to_string()),
            run,
        };
        let mut rows: Vec<Row> = Vec::new();
        for &entrant in entrants {
            let Entrant::Plain(name) = entrant else {
                rows.extend(subject.has_planner.then(|| row("planner", None, best.clone())));
                continue;
            };
            let best_length = || best.length.and_then(|length| length.try_into().ok()).unwrap_or(subject.cells as u32);
            let algorithm =
                name.with_depth(if name == AlgorithmName::Dls { self.depth.unwrap_or_else(best_length) } else { 0 });
            if algorithm.uses_heuristic() {
                rows.extend(heuristics.iter().map(|&Named(heuristic)| {
                    row(algorithm.name(), Some(heuristic), (subject.search)(algorithm, heuristic))
                }));
            } else {
                rows.push(row(algorithm.name(), None, (subject.search)(algorithm, H::default())));
            }
        }
        rows
    }

    fn report(&self, rows: &[Row], out: &mut Output) -> Result<(), Failure> {
        if let Some(path) = &self.chart {
            write_file(path, &picture::chart(&rows.iter().map(Row::measurement).collect::<Vec<_>>())?)?;
        }
        match (self.json, self.csv) {
            (true, _) => rows::print_json(rows, out),
            (_, true) => Ok(rows::print_csv(rows, out)?),
            _ => Ok(rows::print_table(rows, out)?),
        }
    }
}

fn bounded(limits: Limits) -> Limits {
    if limits.states.is_none() && limits.time.is_none() { limits.max_states(DEFAULT_MAX_STATES) } else { limits }
}

/// Every file is read and checked before any is run, so that a mistake does not waste a long wait.
pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let mut rows: Vec<Row> = Vec::new();
    match &args.kind {
        Kind::Maze { trial, setting, limits } => {
            if trial.algorithm.contains(&Entrant::Planner) {
                return Err(InputError::new("the planner is for deliveries only")
                    .with_fix("use --algorithm astar")
                    .into());
            }
            let limits = bounded(limits.limits());
            let mazes = trial.files.iter().map(|path| maze::read(path)).collect::<Result<Vec<_>, InputError>>()?;
            let puzzles = mazes.iter().zip(&trial.files).map(|(maze, path)| setting.puzzle(maze, path));
            for (puzzle, path) in puzzles.collect::<Result<Vec<_>, InputError>>()?.iter().zip(&trial.files) {
                let search = &|algorithm, heuristic| Run::of_maze(|| puzzle.search(algorithm, heuristic, &limits));
                let best = &|| search(Algorithm::AStar, crate::Heuristic::default());
                let cells = puzzle.maze.rows() * puzzle.maze.cols();
                rows.extend(trial.rows(&Subject { file: name_of(path), cells, search, best, has_planner: false }));
            }
            trial.report(&rows, out)
        }
        Kind::Deliver { trial, city, limits } => {
            let limits = limits.limits();
            let cities =
                trial.files.iter().map(|path| city.load(path, Saving::Skip)).collect::<Result<Vec<_>, InputError>>()?;
            let deliveries =
                cities.iter().map(|loaded| city.delivery(loaded)).collect::<Result<Vec<_>, InputError>>()?;
            for (delivery, path) in deliveries.iter().zip(&trial.files) {
                let search = &|algorithm, heuristic| {
                    Run::of_delivery(|| delivery.search(algorithm, heuristic, &bounded(limits)))
                };
                let best = &|| Run::of_delivery(|| delivery.plan(&limits));
                let cells = delivery.city.rows() * delivery.city.cols();
                rows.extend(trial.rows(&Subject { file: name_of(path), cells, search, best, has_planner: true }));
            }
            trial.report(&rows, out)
        }
    }
}
