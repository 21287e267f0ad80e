//! `diepath compare`, which runs search algorithms side by side, and prints a row for each run.

use super::city_files::{Saving, load};
use crate::base::input::OptionSet;
use crate::cli::flags::{EncodingFlag, RulesFlag, Stated, flags_of, flags_without, svg_path};
use crate::cli::io::{Output, formulas::csv_cell, name_of, terminal, write_file};
use crate::cli::{Failure, failure::advised, json};
use crate::compare::Comparison;
use crate::delivery::City;
use crate::maze::Expectations;
use crate::request::{CompareDeliveriesRequest, CompareMazesRequest, DeliverRequest, LevelSource};
use crate::{InputError, picture};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
    kind: CompareKind,
}

#[derive(clap::Subcommand)]
enum CompareKind {
    /// Compare them on mazes and levels
    #[command(mut_arg("files", |files| files.required(false).required_unless_present("game_id")))]
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    #[command(args = flags_without::<CompareMazesRequest>(Expectations::OWN_NAMES))]
    Maze {
        #[command(flatten)]
        shared: SharedArgs,
        /// A game of Simon Tatham's Cube; may be repeated
        #[arg(long, value_name = "ID")]
        game_id: Vec<String>,
        #[command(flatten)]
        rules: RulesFlag,
    },
    /// Compare them on delivery problems
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    #[command(args = flags_of::<CompareDeliveriesRequest>())]
    Deliver {
        #[command(flatten)]
        shared: SharedArgs,
        /// Read this map instead of the config's; may be repeated
        #[arg(long, value_name = "FILE", help_heading = "Problem")]
        map: Vec<PathBuf>,
    },
}

/// Each file with each map. A row is named after what tells it from the others.
fn cities(
    SharedArgs {
        files, encoding, ..
    }: &SharedArgs,
    maps: &[PathBuf],
    mut reader: DeliverRequest,
) -> Vec<(String, Result<City, InputError>)> {
    let maps: Vec<Option<&Path>> = match maps {
        [] => vec![None],
        maps => maps.iter().map(|map| Some(map.as_path())).collect(),
    };
    let pairs = files
        .iter()
        .flat_map(|file| maps.iter().map(move |&map| (file, map)));
    let named_city = |(file, map): (&PathBuf, Option<&Path>)| {
        let name = match map.filter(|_| maps.len() > 1) {
            Some(map) if files.len() == 1 => name_of(map),
            Some(map) => format!("{} with {}", name_of(file), name_of(map)),
            None => name_of(file),
        };
        (
            name,
            load(&mut reader, file, map, encoding.get(), Saving::Skip).map(|loaded| loaded.city),
        )
    };
    pairs.map(named_city).collect()
}

#[derive(clap::Args)]
struct SharedArgs {
    /// The files to run them on
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print comma-separated rows
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also chart visited states, cost and memory: by algorithm, or by size for several files
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    chart: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl SharedArgs {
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

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    match &args.kind {
        CompareKind::Maze {
            shared,
            game_id,
            rules,
        } => {
            let files = shared.files.iter().map(|path| {
                (
                    name_of(path),
                    LevelSource::EncodedFile(path, shared.encoding.get()),
                )
            });
            let games = game_id
                .iter()
                .map(|id| (id.clone(), LevelSource::GameId(id)));
            let mut request = stated.fill(CompareMazesRequest::default())?;
            request.level.rulebook = rules.read(shared.encoding)?;
            shared.report(&terminal::heed(request.run(files.chain(games))?), out)
        }
        CompareKind::Deliver { shared, map } => {
            let (request, mut reader) = (
                stated.fill(CompareDeliveriesRequest::default())?,
                DeliverRequest::default(),
            );
            reader.options.city.courier = request.courier.clone();
            shared.report(&request.run(&cities(shared, map, reader))?, out)
        }
    }
}
