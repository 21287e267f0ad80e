//! `diepath generate`, which writes a random maze or city, or designed levels.

use super::city_files::check_replaceable;
use crate::InputError;
use crate::cli::Failure;
use crate::cli::flags::{
    FlagKind, Stated, flag, match_flag, rule_flags, switch, timeout_flag, under, with_defaults,
};
use crate::cli::io::{Output, name_of, terminal, write_file};
use crate::files::{city::CONFIG_NAME, is_level_file};
use crate::request::{GenerateCityRequest, GenerateMazeRequest, LevelSource, MazeRequest};
use clap::Arg;
use std::io::Write;
use std::path::{Path, PathBuf};

const MAP_NAME: &str = "map.txt";
const DESIGN_HEADING: &str = "Design (each implies --solvable)";

const EXAMPLES: &str = "\
Examples:
  diepath generate maze --size 20x40 --density 0.2 --seed 7 --solvable -o maze.txt
  diepath generate maze --size 6x5 --preset abbott --unique --min-rolls 40 -o level.toml
  diepath generate maze --size 6x6 --preset abbott --unique --effort 5..100 --levels 20 -o pack
  diepath generate maze --like samples/levels/frozen-gate.toml --unique -o more.toml
  diepath generate city --size 30x30 --customers 6 --seed 7 -o city";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(clap::Subcommand)]
enum Kind {
    /// A maze or a level, by default from the south-west corner to the north-east one
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    #[command(args = maze_flags())]
    Maze {
        /// Write it to this file; FILE.toml is a level, which keeps the rules
        #[arg(short, long, value_name = "FILE", default_value = "-")]
        output: PathBuf,
        /// Make new levels with the size, rules and tiles of this one
        #[arg(long, value_name = "LEVEL.toml", help_heading = DESIGN_HEADING)]
        like: Option<PathBuf>,
    },
    /// A config.py and a map.txt for deliver, always solvable
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    #[command(args = city_flags())]
    City {
        /// The folder to write them to
        #[arg(short, long, value_name = "FOLDER", default_value = "city")]
        output: PathBuf,
    },
}

fn grid_flags() -> [Arg; 4] {
    [
        flag("size", "ROWSxCOLS", "The number of rows and columns"),
        flag(
            "density",
            "SHARE",
            "The share of cells that are blocked, as 0.2 or 20%",
        ),
        flag(
            "seed",
            "N",
            "The same seed gives the same problem on every platform [default: a new one, \
             which is printed]",
        ),
        switch("force", "Replace files that hold something else"),
    ]
}

fn maze_flags() -> Vec<Arg> {
    let own = [
        flag(
            "max-weight",
            "N",
            "Give open cells random weights from 1 to N",
        ),
        switch(
            "solvable",
            "Make sure that it can be solved under the rule flags",
        ),
    ];
    let design = [
        switch("unique", "Exactly one route is optimal"),
        flag("min-rolls", "N", "The solution has at least N rolls"),
        flag("max-rolls", "N", "The solution has at most N rolls"),
        flag(
            "effort",
            "LOW..HIGH",
            "The effort, as maze --rate gives it, is in this range, and every open cell can be reached",
        ),
        flag("from", "CELL", "Put S here").signed(),
        flag(
            "to",
            "CELL",
            "Put G here; on the start, it makes a round trip",
        )
        .signed(),
        flag(
            "levels",
            "K",
            "Write K levels of rising effort or length into the folder that -o names",
        ),
        match_flag(),
    ];
    let own = with_defaults(
        GenerateMazeRequest::default(),
        grid_flags().into_iter().chain(own),
    );
    [
        own,
        under(DESIGN_HEADING, design),
        rule_flags(),
        vec![timeout_flag()],
    ]
    .concat()
}

fn city_flags() -> Vec<Arg> {
    let own = [
        flag(
            "terrain",
            "SHARE",
            "The share of tiles that are slow ground, costing 1.5 or 3",
        ),
        flag("customers", "N", "The number of customers"),
        flag(
            "orders",
            "N",
            "The orders in all, spread evenly [default: two for each customer]",
        ),
        flag("shops", "N", "The number of shops"),
        flag("capacity", "N", "How many orders the bag holds"),
        timeout_flag(),
    ];
    with_defaults(
        GenerateCityRequest::default(),
        grid_flags().into_iter().chain(own),
    )
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    match &args.kind {
        Kind::Maze { output, like } => generate_maze(output, like.as_deref(), stated, out),
        Kind::City { output } => generate_city(output, stated),
    }
}

fn tell_seed(seed: u64, stated: &Stated<'_>) {
    if !stated.has("seed") {
        terminal::note(format!("--seed {seed} makes this again"));
    }
}

/// Writes all of the files, or none if one may not be replaced.
fn write_all(files: &[(PathBuf, String)], stated: &Stated<'_>) -> Result<(), Failure> {
    files
        .iter()
        .try_for_each(|(path, text)| check_replaceable(path, text, stated.has("force")))?;
    Ok(files
        .iter()
        .try_for_each(|(path, text)| write_file(path, text))?)
}

fn needs_folder(cause: &str) -> Failure {
    InputError::new(cause)
        .with_fix("name a folder with -o")
        .into()
}

fn make_folder(folder: &Path) -> Result<(), InputError> {
    std::fs::create_dir_all(folder).map_err(|error| {
        InputError::new(format!("cannot make this folder: {error}")).in_file(folder.display())
    })
}

fn generate_maze(
    output: &Path,
    like: Option<&Path>,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let (mut request, is_pack) = (
        stated.fill(GenerateMazeRequest::default())?,
        stated.has("levels"),
    );
    if is_pack && (output == Path::new("-") || is_level_file(output)) {
        return Err(needs_folder("a pack is many files"));
    }
    let is_whole_level = is_level_file(output) || like.is_some() && output == Path::new("-");
    if let Some(path) = like {
        if !is_pack && !is_whole_level {
            let error = InputError::new(
                "a level like another needs its rules, which a bare grid would lose",
            );
            return Err(error.with_fix("give -o a name that ends in .toml").into());
        }
        let model = terminal::heed(MazeRequest::default().read(LevelSource::File(path))?);
        model
            .puzzle()
            .map_err(|error| error.in_file(name_of(path)))?;
        request = request.like(model);
    }
    tell_seed(request.seed(), stated);
    let levels = request.run()?;
    if is_pack {
        let digits = levels.len().to_string().len().max(2);
        let path = |number: usize| output.join(format!("level-{number:0digits$}.toml"));
        let files: Vec<_> = (1..)
            .map(path)
            .zip(levels.iter().map(ToString::to_string))
            .collect();
        make_folder(output)?;
        return write_all(&files, stated);
    }
    let text = if is_whole_level {
        levels[0].to_string()
    } else {
        format!("{:#}", levels[0].maze())
    };
    if output == Path::new("-") {
        Ok(out.write_all(text.as_bytes())?)
    } else {
        write_all(&[(output.into(), text)], stated)
    }
}

fn generate_city(folder: &Path, stated: &Stated<'_>) -> Result<(), Failure> {
    let request = stated.fill(GenerateCityRequest::default())?;
    if folder == Path::new("-") {
        return Err(needs_folder(
            "a city is two files, so it cannot go to stdout",
        ));
    }
    tell_seed(request.seed(), stated);
    let generated = request.run()?;
    make_folder(folder)?;
    let map = (folder.join(MAP_NAME), generated.city().to_string());
    write_all(
        &[
            map,
            (folder.join(CONFIG_NAME), generated.config_text(MAP_NAME)),
        ],
        stated,
    )?;
    terminal::note(format!(
        "wrote {CONFIG_NAME} and {MAP_NAME} in {}",
        folder.display()
    ));
    Ok(())
}
