//! `diepath maze`

use super::query::{NOT_PROVED, print_optima};
use crate::cli::flags::{LevelFlags, LimitFlags, PictureFlag, SearchFlags, TallyFlags};
use crate::cli::io::{AtomicFile, Output, has_ending, name_of, terminal};
use crate::cli::{Failure, json};
use crate::maze::{Level, Puzzle};
use crate::picture::{self, TextPicture};
use crate::{Answer, Heuristic, InputError, Optima, Route, SolveError, files};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  diepath maze samples/garden.txt
  diepath maze samples/classic.txt --preset classic --picture replay.html
  diepath maze samples/garden.txt --heuristic manhattan --stats
  diepath maze samples/levels/out-and-back.toml --count
  diepath maze --game-id c4x4:1C61,8";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// A level (FILE.toml), or a maze: . is open, S the start, G the goal, # blocked, a number a
    /// weight; - reads stdin
    #[arg(required_unless_present = "game_id")]
    file: Option<PathBuf>,
    /// Solve this game of Simon Tatham's Cube, in place of a file
    #[arg(long, value_name = "ID", conflicts_with = "file")]
    game_id: Option<String>,
    /// Play these moves first, and answer with the best whole route that begins with them
    #[arg(long, value_name = "MOVES")]
    after: Option<Route>,
    /// Also write the cost to go and the best moves from every state that can be reached
    #[arg(long, value_name = "FILE.json", value_parser = json_path)]
    hints: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    tally: TallyFlags,
    #[command(flatten)]
    level: LevelFlags,
    #[command(flatten)]
    search: SearchFlags<Heuristic>,
}

/// The ending guards against a slip that would replace the level itself.
fn json_path(path: &str) -> Result<PathBuf, InputError> {
    if has_ending(Path::new(path), "json") {
        Ok(path.into())
    } else {
        Err(InputError::new("the file's name must end in .json"))
    }
}

/// The file's level, or its plain maze, with the flags' rules.
pub(super) fn read(
    path: &Path,
    flags: &LevelFlags,
    limits: &LimitFlags,
) -> Result<Level, SolveError> {
    let reading = files::read_level(path, &limits.left())?;
    reading.warnings().iter().for_each(terminal::warn);
    let mut level = reading.into_value();
    flags.overrule(&mut level)?;
    Ok(level)
}

pub(super) fn game(id: &str, flags: &LevelFlags) -> Result<Level, SolveError> {
    let mut level = Level::from_game_id(id)?;
    flags.overrule(&mut level)?;
    Ok(level)
}

impl Args {
    fn level(&self) -> Result<Level, SolveError> {
        match &self.file {
            Some(path) => read(path, &self.level, &self.search.limits),
            None => game(self.game_id.as_deref().unwrap_or_default(), &self.level),
        }
    }

    fn name(&self) -> String {
        self.file
            .as_deref()
            .map(name_of)
            .or(self.game_id.clone())
            .unwrap_or_default()
    }

    fn solve(&self, puzzle: &Puzzle<'_>) -> Result<Answer, SolveError> {
        let limits = self.search.limits.left();
        match self.search.forced()? {
            Some((algorithm, heuristic)) => puzzle.search(algorithm, heuristic, &limits),
            None => puzzle.solve_within(&limits),
        }
    }

    fn write_hints(&self, level: &Level, out: &mut Output) -> Result<(), Failure> {
        let Some(path) = &self.hints else {
            return Ok(());
        };
        let hints = level
            .hints(&self.search.limits.left())
            .map_err(|error| json::failing(error, self.json, out))?;
        let mut file = AtomicFile::create(path)?;
        let mut writer = BufWriter::new(file.file());
        json::print(&mut writer, &hints)?;
        writer.flush()?;
        drop(writer);
        Ok(file.commit()?)
    }
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    args.search.forced()?;
    let level = args
        .level()
        .map_err(|error| json::failing(error, args.json, out))?;
    let mut puzzle = level.puzzle().map_err(|error| error.in_file(args.name()))?;
    if let Some(moves) = &args.after {
        puzzle = puzzle.after(moves)?;
    }
    let title = level
        .title()
        .map_or_else(|| picture::title_of(&args.name()).into(), String::from);
    args.write_hints(&level, out)?;
    let answer = match args.solve(&puzzle) {
        Ok(answer) => answer,
        Err(error) => {
            if let Some(stats) = error.stats().filter(|_| args.search.stats && !args.json) {
                terminal::note(stats);
            }
            if matches!(error, SolveError::NoRoute(_)) {
                args.picture
                    .write(|format| Ok(picture::level(&title, &puzzle, format)))?;
                if !args.json && !puzzle.is_plain() {
                    print_drawing(picture::level_text(&puzzle), "", out)?;
                }
            }
            return Err(json::failing(error, args.json, out));
        }
    };
    let optima = args
        .tally
        .tally()
        .map(|tally| puzzle.optima(&tally, &args.search.limits.left()));
    let optima = optima
        .transpose()
        .map_err(|error| json::failing(error, args.json, out))?
        .unwrap_or_default();
    args.picture
        .write(|format| picture::maze(&title, &puzzle, &answer, format))?;
    if args.json {
        return json::print(
            out,
            &json::Joined {
                first: &answer,
                second: &optima,
            },
        );
    }
    print_answer(&answer, &optima, args.search.stats, out)?;
    print_drawing(picture::maze_text(&puzzle, &answer), "\n", out)
}

fn print_answer(
    answer: &Answer,
    optima: &Optima,
    wants_stats: bool,
    out: &mut Output,
) -> Result<(), Failure> {
    let doubt = if answer.is_optimal() {
        String::new()
    } else {
        format!(" ({NOT_PROVED})")
    };
    writeln!(out, "sum    {}{doubt}", answer.sum())?;
    writeln!(out, "rolls  {}", answer.route().len())?;
    writeln!(out, "{}", format!("route  {}", answer.route()).trim_end())?;
    print_optima(optima, out)?;
    if let Some(stats) = answer.stats().filter(|_| wants_stats) {
        writeln!(out, "stats  {stats}")?;
    }
    Ok(())
}

fn print_drawing(
    drawing: Result<TextPicture, InputError>,
    gap: &str,
    out: &mut Output,
) -> Result<(), Failure> {
    match drawing {
        Ok(drawing) => write!(
            out,
            "{gap}{}",
            drawing.styled(|mark| terminal::paint(terminal::GOOD, mark))
        )?,
        Err(too_large) => terminal::note(too_large),
    }
    Ok(())
}
