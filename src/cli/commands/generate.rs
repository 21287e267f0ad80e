//! `diepath generate`, which writes a random maze or city, or designed levels.

use super::city_files::check_replaceable;
use crate::InputError;
use crate::cli::Failure;
use crate::cli::flags::{EncodingFlag, RulesFlag, Stated, flags_of, tile_flag};
use crate::cli::io::{Output, name_of, terminal, write_file};
use crate::delivery::files::CONFIG_NAME;
use crate::maze::files::is_level_file;
use crate::request::{GenerateCityRequest, GenerateMazeRequest, LevelSource, MazeRequest};
use crate::request::{generate_city::GenerateCityOptions, generate_maze::GenerateMazeOptions};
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
    kind: GenerateKind,
    /// Replace files that hold something else
    #[arg(long, global = true)]
    force: bool,
}

#[derive(clap::Subcommand)]
enum GenerateKind {
    /// A maze or a level, by default from the south-west corner to the north-east one
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    Maze(MazeArgs),
    /// A config.py and a map.txt for deliver, always solvable
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    #[command(args = flags_of::<GenerateCityOptions>())]
    City {
        /// The folder to write them to
        #[arg(short, long, value_name = "FOLDER", default_value = "city")]
        output: PathBuf,
    },
}

#[derive(clap::Args)]
#[command(args = flags_of::<GenerateMazeOptions>(), arg = tile_flag().requires("like"))]
#[command(mut_arg("encoding", |flag| flag.requires("like")), mut_arg("rules_file", |flag| flag.requires("like")))]
struct MazeArgs {
    /// Write it to this file. FILE.toml is a level, which a maze with any rules must be
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Make new levels with the size, rules and tiles of this one
    #[arg(long, value_name = "LEVEL", help_heading = DESIGN_HEADING)]
    like: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    rules: RulesFlag,
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    match &args.kind {
        GenerateKind::Maze(args) => generate_maze(args, stated, out),
        GenerateKind::City { output } => generate_city(output, stated),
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
    MazeArgs {
        output,
        like,
        encoding,
        rules,
    }: &MazeArgs,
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
    // A file with any other ending is read back as a bare grid.
    let may_be_level = is_pack || is_level_file(output) || output.extension().is_none();
    let loses_rules = || {
        let error = InputError::new(
            "this level has rules, and a bare grid without them would be another puzzle",
        );
        Err(error.with_fix("give -o a name that ends in .toml").into())
    };
    if !may_be_level && (like.is_some() || request.states_rules()) {
        return loses_rules();
    }
    if let Some(path) = like {
        let mut reader = MazeRequest::default()
            .with(stated.texts("tile"))?
            .under(rules.read(*encoding)?);
        let model = terminal::heed(reader.read(LevelSource::EncodedFile(path, encoding.get()))?);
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
    let text = match &levels[0] {
        level if level.is_bare_grid() && !is_level_file(output) => format!("{:#}", level.maze()),
        level if may_be_level => level.to_string(),
        _ => return loses_rules(),
    };
    if output == Path::new("-") {
        Ok(out.write_all(text.as_bytes())?)
    } else {
        write_all(&[(output.clone(), text)], stated)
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
