//! `diepath compare`

use super::city_files::{CityFlags, Saving};
use super::maze;
use crate::cli::flags::{
    HeuristicKind, LevelFlags, LimitFlags, algorithm_names, small_count, svg_path,
};
use crate::cli::io::{Output, formulas::csv_cell, name_of, write_file};
use crate::cli::{Failure, json};
use crate::compare::{self, Comparison, Entrant, Trial};
use crate::{InputError, delivery, picture};
use clap::builder::{PossibleValue, PossibleValuesParser};
use std::io::{self, Write};
use std::{marker::PhantomData, path::PathBuf};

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
        city: CityFlags,
        #[command(flatten)]
        limits: LimitFlags,
    },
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

    fn names(&self) -> impl Iterator<Item = String> {
        self.files.iter().map(|path| name_of(path))
    }

    fn report(&self, comparison: &Comparison, out: &mut Output) -> Result<(), Failure> {
        if let Some(path) = &self.chart {
            write_file(path, picture::chart(comparison)?.as_str())?;
        }
        if self.json {
            json::print(out, comparison)
        } else if self.csv {
            Ok(print_csv(comparison, out)?)
        } else {
            Ok(write!(out, "{comparison}")?)
        }
    }
}

fn print_csv(comparison: &Comparison, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{}", Comparison::COLUMNS.join(","))?;
    for row in comparison.rows() {
        let cell = |text: Option<String>| csv_cell(&text.unwrap_or_default()).into_owned();
        writeln!(
            out,
            "{}",
            row.texts()
                .into_iter()
                .map(cell)
                .collect::<Vec<String>>()
                .join(",")
        )?;
    }
    Ok(())
}

/// Every file is read and checked before any is run, so that a mistake does not waste a long wait.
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
            let levels = files.chain(games).collect::<Result<Vec<_>, _>>()?;
            let names: Vec<String> = trial.names().chain(game_id.iter().cloned()).collect();
            let puzzles = levels
                .iter()
                .zip(&names)
                .map(|(level, name)| level.puzzle().map_err(|error| error.in_file(name)));
            let puzzles = puzzles.collect::<Result<Vec<_>, InputError>>()?;
            trial.report(
                &compare::mazes(names.iter().zip(&puzzles), &trial.trial(limits)?)?,
                out,
            )
        }
        Kind::Deliver {
            trial,
            city,
            limits,
        } => {
            let cities = trial.files.iter().map(|path| city.load(path, Saving::Skip));
            let cities = cities.collect::<Result<Vec<_>, InputError>>()?;
            let deliveries = cities.iter().map(|loaded| city.delivery(loaded));
            let deliveries = deliveries.collect::<Result<Vec<_>, InputError>>()?;
            trial.report(
                &compare::deliveries(trial.names().zip(&deliveries), &trial.trial(limits)?)?,
                out,
            )
        }
    }
}
