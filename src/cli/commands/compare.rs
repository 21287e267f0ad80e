//! `diepath compare`

use super::city_files::{CityFlags, Saving};
use super::maze;
use crate::cli::flags::{
    HeuristicKind, LevelFlags, LimitFlags, algorithm_names, small_count, svg_path,
};
use crate::cli::io::{Output, formulas::csv_cell, name_of, terminal, write_file};
use crate::cli::{Failure, failure::advised, json};
use crate::compare::{self, Comparison, Conditions, Entrant, Trial};
use crate::delivery::{self, City};
use crate::maze::Level;
use crate::{Decimal, InputError, SolveError, picture};
use clap::builder::{PossibleValue, PossibleValuesParser};
use std::io::{self, Write};
use std::{
    marker::PhantomData,
    path::{Path, PathBuf},
};

const EXAMPLES: &str = "\
Examples:
  diepath compare maze samples/garden.txt --chart algorithms.svg
  diepath compare deliver samples/town --algorithm astar
  diepath compare deliver samples/village.txt samples/town --algorithm bfs,ucs,planner --csv
  diepath compare deliver samples/town --algorithm planner --capacity 1,2,4 --obstacles on,off";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(clap::Subcommand)]
enum Kind {
    /// Compare them on mazes and levels
    #[command(mut_arg("files", |files| files.required(false).required_unless_present("game_id")))]
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    Maze {
        #[command(flatten)]
        trial: TrialFlags<crate::Heuristic>,
        /// A game of Simon Tatham's Cube; may be repeated
        #[arg(long, value_name = "ID")]
        game_id: Vec<String>,
        #[command(flatten)]
        level: Box<LevelFlags>,
        #[command(flatten)]
        limits: LimitFlags,
    },
    /// Compare them on delivery problems
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    Deliver {
        #[command(flatten)]
        trial: TrialFlags<delivery::Heuristic>,
        #[command(flatten)]
        conditions: ConditionFlags,
        #[command(flatten)]
        limits: LimitFlags,
    },
}

#[derive(clap::Args)]
#[command(next_help_heading = "Problem")]
struct ConditionFlags {
    /// Read this map instead of the config's; may be repeated
    #[arg(long, value_name = "FILE")]
    map: Vec<PathBuf>,
    /// The bags to try [default: the config's maxBags]
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = small_count, allow_negative_numbers = true)]
    capacity: Vec<u32>,
    /// The load factors to try: a move costs its tile's cost times (1 + F x load) [default: 0]
    #[arg(
        long,
        value_name = "F,...",
        value_delimiter = ',',
        allow_negative_numbers = true
    )]
    load_factor: Vec<Decimal>,
    /// Run the city with its blocked tiles, with them opened, or both [default: on]
    #[arg(long, value_name = "on,off", value_delimiter = ',', ignore_case = true, value_parser = ["on", "off"])]
    obstacles: Vec<String>,
    #[command(flatten)]
    city: CityFlags,
}

impl ConditionFlags {
    fn conditions(&self) -> Conditions {
        Conditions::new(self.city.options())
            .capacities(self.capacity.iter().copied())
            .load_factors(self.load_factor.iter().copied())
            .obstacles(
                self.obstacles
                    .iter()
                    .map(|word| word.eq_ignore_ascii_case("on")),
            )
    }

    /// Each file with each map. A row is named after what tells it from the others.
    fn cities(&self, files: &[PathBuf]) -> Vec<(String, Result<City, InputError>)> {
        let maps: Vec<Option<&Path>> = match &self.map[..] {
            [] => vec![None],
            maps => maps.iter().map(|map| Some(map.as_path())).collect(),
        };
        let load = |file: &Path, map: Option<&Path>| {
            let name = match map.filter(|_| maps.len() > 1) {
                Some(map) if files.len() == 1 => name_of(map),
                Some(map) => format!("{} with {}", name_of(file), name_of(map)),
                None => name_of(file),
            };
            (
                name,
                self.city
                    .load(file, map, Saving::Skip)
                    .map(|loaded| loaded.city),
            )
        };
        files
            .iter()
            .flat_map(|file| maps.iter().map(|&map| load(file, map)))
            .collect()
    }
}

fn entrant_names() -> PossibleValuesParser {
    algorithm_names()
        .chain([PossibleValue::new(Entrant::Planner.name())])
        .into()
}

#[derive(clap::Args)]
struct TrialFlags<H: HeuristicKind> {
    /// The problems
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The algorithms to run; planner is for deliveries only [default: all]
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        ignore_case = true,
        value_parser = entrant_names()
    )]
    algorithm: Vec<String>,
    /// The heuristics for astar and greedy [default: all]
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        ignore_case = true,
        value_parser = H::names()
    )]
    heuristic: Vec<String>,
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
    #[arg(skip)]
    kind: PhantomData<H>,
}

impl<H: HeuristicKind> TrialFlags<H> {
    fn trial(&self, limits: &LimitFlags) -> Result<Trial<H>, InputError> {
        let entrants: Result<Vec<Entrant>, _> =
            self.algorithm.iter().map(|name| name.parse()).collect();
        let heuristics: Result<Vec<H>, _> =
            self.heuristic.iter().map(|name| name.parse()).collect();
        let trial = Trial::default()
            .entrants(entrants?)
            .heuristics(heuristics?)
            .limits(limits.limits());
        Ok(match self.depth {
            Some(depth) => trial.depth(depth),
            None => trial,
        })
    }

    fn report(&self, comparison: &Comparison, out: &mut Output) -> Result<(), Failure> {
        if self.json {
            json::print(out, comparison)?;
        } else if self.csv {
            print_csv(comparison, out)?;
        } else {
            write!(out, "{comparison}")?;
        }
        let errors: Vec<&InputError> = comparison
            .rows()
            .iter()
            .filter_map(|row| row.error())
            .collect();
        if let Some(path) = self
            .chart
            .as_ref()
            .filter(|_| errors.len() < comparison.rows().len())
        {
            write_file(path, picture::chart(comparison)?.as_str())?;
        }
        let Some((&last, others)) = errors.split_last() else {
            return Ok(());
        };
        others
            .iter()
            .for_each(|error| terminal::error(advised(error)));
        Err(last.clone().into())
    }
}

fn print_csv(comparison: &Comparison, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{}", comparison.columns().join(","))?;
    for texts in comparison.texts() {
        let cell = |text: Option<String>| csv_cell(&text.unwrap_or_default()).into_owned();
        writeln!(
            out,
            "{}",
            texts
                .into_iter()
                .map(cell)
                .collect::<Vec<String>>()
                .join(",")
        )?;
    }
    Ok(())
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    match &args.kind {
        Kind::Maze {
            trial,
            game_id,
            level,
            limits,
        } => {
            let files = trial
                .files
                .iter()
                .map(|path| maze::read(path, level, &LimitFlags::default()));
            let games = game_id.iter().map(|id| maze::game(id, level));
            let mut levels: Vec<Result<Level, InputError>> = Vec::new();
            for level in files.chain(games) {
                levels.push(match level {
                    Err(SolveError::Input(error)) => Err(error),
                    level => Ok(level?),
                });
            }
            let names: Vec<String> = trial
                .files
                .iter()
                .map(|path| name_of(path))
                .chain(game_id.iter().cloned())
                .collect();
            let puzzles: Vec<_> = (levels.iter().zip(&names))
                .map(|(level, name)| {
                    level
                        .as_ref()
                        .map_err(Clone::clone)?
                        .puzzle()
                        .map_err(|error| error.in_file(name))
                })
                .collect();
            let puzzles = names.iter().zip(puzzles.iter().map(Result::as_ref));
            trial.report(&compare::mazes(puzzles, &trial.trial(limits)?)?, out)
        }
        Kind::Deliver {
            trial,
            conditions,
            limits,
        } => {
            let cities = conditions.cities(&trial.files);
            let cities = cities.iter().map(|(name, city)| (name, city.as_ref()));
            let comparison =
                compare::deliveries(cities, &conditions.conditions(), &trial.trial(limits)?)?;
            trial.report(&comparison, out)
        }
    }
}
