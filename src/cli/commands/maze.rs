//! `diepath maze`

use super::query::NOT_PROVED;
use crate::cli::flags::{LimitFlags, PictureFlag, RuleFlags, SearchFlags};
use crate::cli::io::{MIB, Output, name_of, read_within, terminal};
use crate::cli::{Failure, json};
use crate::maze::{Maze, Puzzle};
use crate::search::Algorithm;
use crate::{Cell, Heuristic, InputError, SolveError, picture};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Room for 4,096 x 4,096 cells of the largest weight, with separators.
const MAX_MAZE_BYTES: usize = 256 * MIB;

const EXAMPLES: &str = "\
Examples:
  diepath maze samples/garden.txt
  diepath maze samples/classic.txt --preset classic --picture replay.html
  diepath maze samples/garden.txt --heuristic manhattan --stats";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// The maze: . is open, S the start, G the goal, # blocked, a number a weight; - reads stdin
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    setting: Setting,
    #[command(flatten)]
    search: SearchFlags<Heuristic>,
}

// The flags that turn a maze into a puzzle.
#[derive(clap::Args)]
pub(super) struct Setting {
    /// Start here instead of on S
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    from: Option<Cell>,
    /// End here instead of on G
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    to: Option<Cell>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Setting {
    pub(super) fn puzzle<'a>(&self, maze: &'a Maze, path: &Path) -> Result<Puzzle<'a>, InputError> {
        maze.puzzle_between(&self.rules.rules()?, self.from, self.to)
            .map_err(|error| error.in_file(name_of(path)))
    }
}

pub(super) fn read(path: &Path, limits: &LimitFlags) -> Result<Maze, SolveError> {
    let name = name_of(path);
    let text = read_within(path, "a maze", MAX_MAZE_BYTES, &limits.limits())?;
    let reading = Maze::read(&text, &limits.left()).map_err(|error| error.in_file(&name))?;
    for warning in reading.warnings() {
        terminal::warn(format!("{name}: {warning}"));
    }
    Ok(reading.into_value())
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (algorithm, heuristic) = args
        .search
        .forced()?
        .unwrap_or((Algorithm::AStar, Heuristic::default()));
    let maze = read(&args.file, &args.search.limits)
        .map_err(|error| json::failing(error, args.json, out))?;
    let puzzle = args.setting.puzzle(&maze, &args.file)?;
    let result = puzzle.search(algorithm, heuristic, &args.search.limits.left());
    let answer = result.map_err(|error| {
        if let Some(stats) = error.stats().filter(|_| args.search.stats && !args.json) {
            terminal::note(stats);
        }
        json::failing(error, args.json, out)
    })?;
    args.picture
        .write(|format| picture::maze(&name_of(&args.file), &puzzle, &answer, format))?;
    if args.json {
        return json::print(out, &answer);
    }
    writeln!(
        out,
        "sum    {}{}",
        answer.sum(),
        if answer.is_optimal() {
            String::new()
        } else {
            format!(" ({NOT_PROVED})")
        }
    )?;
    writeln!(
        out,
        "rolls  {}\n{}",
        answer.route().len(),
        format!("route  {}", answer.route()).trim_end()
    )?;
    if let Some(stats) = answer.stats().filter(|_| args.search.stats) {
        writeln!(out, "stats  {stats}")?;
    }
    match picture::maze_text(&puzzle, &answer) {
        Ok(drawing) => write!(
            out,
            "\n{}",
            drawing.styled(|mark| terminal::paint(terminal::GOOD, mark))
        )?,
        Err(too_large) => terminal::note(too_large),
    }
    Ok(())
}
