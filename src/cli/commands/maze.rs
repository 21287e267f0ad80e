//! `diepath maze`

use super::query::{NOT_PROVED, print_optima};
use crate::cli::flags::{PictureFlag, Stated, flag, level_flags, search_flags, tally_flags};
use crate::cli::io::{AtomicFile, Output, has_ending, name_of, terminal};
use crate::cli::{Failure, json};
use crate::maze::Hints;
use crate::picture::{self, TextPicture};
use crate::request::{LevelSource, MazeRequest, Solved};
use crate::{Answer, Heuristic, InputError, Optima, SolveError};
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
#[command(args = flags())]
pub(in crate::cli) struct Args {
    /// A level (FILE.toml), or a maze: . is open, S the start, G the goal, # blocked, a number a
    /// weight; - reads stdin
    #[arg(required_unless_present = "game_id")]
    file: Option<PathBuf>,
    /// Solve this game of Simon Tatham's Cube, in place of a file
    #[arg(long, value_name = "ID", conflicts_with = "file")]
    game_id: Option<String>,
    /// Also write the cost to go and the best moves from every state that can be reached
    #[arg(long, value_name = "FILE.json", value_parser = json_path)]
    hints: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureFlag,
}

/// The ending guards against a slip that would replace the level itself.
fn json_path(path: &str) -> Result<PathBuf, InputError> {
    if has_ending(Path::new(path), "json") {
        Ok(path.into())
    } else {
        Err(InputError::new("the file's name must end in .json"))
    }
}

fn flags() -> Vec<clap::Arg> {
    let own = vec![flag(
        "after",
        "MOVES",
        "Play these moves first, and answer with the best whole route that begins with \
             them",
    )];
    [
        own,
        tally_flags(),
        level_flags(),
        search_flags(Heuristic::ALL.iter().map(|heuristic| heuristic.name())),
    ]
    .concat()
}

fn write_hints(path: &Path, hints: &Hints<'_>) -> Result<(), Failure> {
    let mut file = AtomicFile::create(path)?;
    let mut writer = BufWriter::new(file.file());
    json::print(&mut writer, hints)?;
    writer.flush()?;
    drop(writer);
    Ok(file.commit()?)
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let (mut request, id) = (
        stated.fill(MazeRequest::default())?,
        args.game_id.as_deref().unwrap_or_default(),
    );
    let (name, source) = match &args.file {
        Some(path) => (name_of(path), LevelSource::File(path)),
        None => (id.into(), LevelSource::GameId(id)),
    };
    let mut failing = |error: SolveError| json::failing(error, args.json, out);
    let level = request
        .read(source)
        .map(terminal::heed)
        .map_err(&mut failing)?;
    let puzzle = request.puzzle(&level).map_err(|error| match &error {
        SolveError::Input(fault) if fault.setting() == Some("after") => failing(error),
        _ => failing(error.in_file(&name)),
    })?;
    let title = level.title().unwrap_or(picture::title_of(&name));
    if let Some(path) = &args.hints {
        write_hints(path, &request.hints(&level).map_err(&mut failing)?)?;
    }
    let Solved { answer, optima, .. } = match request.solve(&puzzle) {
        Ok(solution) => solution,
        Err(error) => {
            if let Some(stats) = error.stats().filter(|_| stated.has("stats") && !args.json) {
                terminal::note(stats);
            }
            if matches!(error, SolveError::NoRoute(_)) {
                args.picture
                    .write(|format| Ok(picture::level(title, &puzzle, format)))?;
                if !args.json && !puzzle.is_plain() {
                    print_drawing(picture::level_text(&puzzle), "", out)?;
                }
            }
            return Err(json::failing(error, args.json, out));
        }
    };
    args.picture
        .write(|format| picture::maze(title, &puzzle, &answer, format))?;
    if args.json {
        return json::print(
            out,
            &json::Joined {
                first: &answer,
                second: &optima,
            },
        );
    }
    print_answer(&answer, &optima, stated.has("stats"), out)?;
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
    if let Some(die) = answer.chosen_start() {
        writeln!(out, "start  {die}")?;
    }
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
