//! `diepath maze`

use super::MAX_DRAWN_SIDE;
use super::query::{NOT_PROVED, describe};
use crate::cli::flags::{PictureFlag, RuleFlags, SearchFlags};
use crate::cli::io::{MIB, Output, name_of, read_parsed, terminal};
use crate::cli::{Failure, json};
use crate::die::Offset;
use crate::maze::{Maze, Puzzle};
use crate::search::Algorithm;
use crate::{Cell, Heuristic, InputError, Route, picture};
use rustc_hash::FxHashMap;
use std::io::{self, Write};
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
        maze.puzzle_between(&self.rules.rules()?, self.from, self.to).map_err(|error| error.in_file(name_of(path)))
    }
}

pub(super) fn read(path: &Path) -> Result<Maze, InputError> {
    read_parsed(path, "a maze", MAX_MAZE_BYTES, str::parse)
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (algorithm, heuristic) = args.search.forced()?.unwrap_or((Algorithm::AStar, Heuristic::default()));
    let maze = read(&args.file)?;
    let puzzle = args.setting.puzzle(&maze, &args.file)?;
    let result = puzzle.search(algorithm, heuristic, &args.search.limits.limits());
    let answer = result.map_err(|error| {
        if let Some(stats) = error.stats().filter(|_| args.search.stats && !args.json) {
            terminal::note(describe(stats));
        }
        json::failing(error, args.json.then(json::no_answer), out)
    })?;
    args.picture.write(|format| picture::maze(&name_of(&args.file), &puzzle, &answer, format))?;
    if args.json {
        return json::print(out, &json::answer(&answer, puzzle.rules.die, puzzle.to()));
    }
    writeln!(
        out,
        "sum    {}{}",
        answer.sum(),
        if answer.is_optimal() { String::new() } else { format!(" ({NOT_PROVED})") }
    )?;
    writeln!(out, "rolls  {}\n{}", answer.route().len(), format!("route  {}", answer.route()).trim_end())?;
    if let Some(stats) = answer.stats().filter(|_| args.search.stats) {
        writeln!(out, "stats  {}", describe(stats))?;
    }
    if maze.rows().max(maze.cols()) > MAX_DRAWN_SIDE {
        terminal::note(format!("a maze with a side above {MAX_DRAWN_SIDE} is not drawn"));
        return Ok(());
    }
    Ok(draw(&puzzle, answer.route(), out)?)
}

/// The maze with an arrow where the die leaves each cell, and `+` where it passes more than once.
fn draw(puzzle: &Puzzle<'_>, route: &Route, out: &mut Output) -> io::Result<()> {
    let maze = puzzle.maze;
    let mut marks: FxHashMap<Offset, char> = FxHashMap::default();
    for (step, roll) in puzzle.steps(route).zip(route.moves()) {
        marks.entry(step.at).and_modify(|mark| *mark = '+').or_insert(['^', 'v', '<', '>'][roll as usize]);
    }
    marks.extend([(puzzle.goal, 'G'), (puzzle.start, 'S')]);
    let width =
        maze.region().cells().filter_map(|at| maze.weight(at)).max().map_or(1, |weight| weight.to_string().len());
    let cell = |at: Offset| match marks.get(&at) {
        Some(mark) => terminal::paint(terminal::GOOD, format!("{mark:>width$}")),
        None => format!("{:>width$}", maze.ground(at)),
    };
    writeln!(out)?;
    (0..maze.rows() as i64).rev().try_for_each(|north| {
        let cells: Vec<String> = (0..maze.cols() as i64).map(|east| cell(Offset::new(north, east))).collect();
        writeln!(out, "{}", cells.join(if width == 1 { "" } else { " " }))
    })
}
