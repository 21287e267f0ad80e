//! `diepath maze`, which solves one maze or level, and draws its route.

use super::many_mazes::{self, FileStatus, RowStyle};
use super::marking::{self, MarkingFlags};
use super::query::{NOT_PROVED, print_optima, stats_text};
use crate::cli::flags::{EncodingFlag, PictureFlag, RulesFlag, Stated, flags_of, stats_flag};
use crate::cli::io::{AtomicFile, Output, has_ending, name_of, terminal};
use crate::cli::{Failure, json};
use crate::maze::{Hints, Rating, Unmet};
use crate::picture::{self, TextPicture};
use crate::request::{LevelSource, MazeRequest, Solved, maze::MazeOptions};
use crate::{InputError, SolveError};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  diepath maze samples/garden.txt
  diepath maze samples/classic.txt --preset classic --picture replay.html
  diepath maze samples/garden.txt --heuristic manhattan --stats
  diepath maze samples/levels/out-and-back.toml --count
  diepath maze samples/levels/*.toml
  diepath maze --rules samples/rules/pacman.toml samples/rules/*.lay
  diepath maze samples/levels/errands.toml --par 19 --no-traps
  diepath maze assignment.lay --rules pacman.toml --check answers/*.txt
  diepath maze --game-id c4x4:1C61,8";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = flags_of::<MazeOptions>(), arg = stats_flag())]
#[command(mut_arg("encoding", |flag| flag.conflicts_with("game_id")))]
pub(in crate::cli) struct Args {
    /// A level (FILE.toml), or a maze: . is open, S the start, G the goal, # blocked, a number a
    /// weight; - reads stdin. Several files give a row each
    #[arg(value_name = "FILE", required_unless_present = "game_id")]
    files: Vec<PathBuf>,
    /// Solve this game of Simon Tatham's Cube, in place of a file
    #[arg(long, value_name = "ID", conflicts_with = "files")]
    game_id: Option<String>,
    /// Also write the cost to go and the best moves from every state that can be reached
    #[arg(long, value_name = "FILE.json", value_parser = json_path)]
    hints: Option<PathBuf>,
    /// Print one JSON object, or a line of JSON for each of several files
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    picture: PictureFlag,
    /// Draw the puzzle without its solution
    #[arg(long, requires = "picture", conflicts_with = "check")]
    unsolved: bool,
    #[command(flatten)]
    marking: MarkingFlags,
    #[command(flatten)]
    rules: RulesFlag,
}

/// The ending guards against a slip that would replace the level itself.
fn json_path(path: &str) -> Result<PathBuf, InputError> {
    if has_ending(Path::new(path), "json") {
        Ok(path.into())
    } else {
        Err(InputError::new("the file's name must end in .json"))
    }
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
        stated
            .fill(MazeRequest::default())?
            .under(args.rules.read(args.encoding)?),
        args.game_id.as_deref().unwrap_or_default(),
    );
    if args.files.len() > 1 {
        if let Some(flag) = ["picture", "hints"]
            .into_iter()
            .find(|flag| stated.has(flag))
        {
            let error = InputError::new(format!("--{flag} writes one file, so it takes one level"));
            return Err(error
                .with_fix("name just one, or leave the flag out")
                .into());
        }
        if stated.has("check") {
            let error = InputError::new("--check marks routes through one level");
            return Err(error
                .with_fix("name just one, and put the routes' files after --check")
                .into());
        }
        return many_mazes::run(
            &args.files,
            args.encoding.get(),
            &request,
            RowStyle::of(stated, args.json),
            out,
        );
    }
    let (name, source) = match args.files.first() {
        Some(path) => (
            name_of(path),
            LevelSource::EncodedFile(path, args.encoding.get()),
        ),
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
    if stated.has("check") {
        let marker = marking::Marker {
            request,
            puzzle: &puzzle,
            title,
            picture: &args.picture,
            encoding: args.encoding.get(),
        };
        return marker.run(&args.marking, args.json, out);
    }
    if args.unsolved {
        args.picture
            .write(|format| Ok(picture::level(title, &puzzle, format)))?;
    }
    let mut failing = |error: SolveError| json::failing(error, args.json, out);
    if let Some(path) = &args.hints {
        write_hints(
            path,
            &request.hints_of(&level, &puzzle).map_err(&mut failing)?,
        )?;
    }
    let solved = match request.solve(&puzzle) {
        Ok(solution) => solution,
        Err(error) => {
            if let Some(stats) = error.stats().filter(|_| stated.has("stats") && !args.json) {
                terminal::note(stats);
            }
            if error.limit().is_some() && puzzle.level_rules.paint && !stated.has("algorithm") {
                terminal::note(
                    "--algorithm greedy finds a route on large boards, though not a best one",
                );
            }
            if !matches!(error, SolveError::NoRoute(_)) {
                return Err(json::failing(error, args.json, out));
            }
            args.picture
                .write(|format| Ok(picture::level(title, &puzzle, format)))?;
            let rating = stated
                .has("rate")
                .then(|| request.rating(&puzzle))
                .transpose();
            let rating = rating.map_err(|stop| json::failing(stop, args.json, out))?;
            if args.json {
                json::print(
                    out,
                    &Unsolvable {
                        error: &error,
                        rating,
                    },
                )?;
            } else {
                rating.map_or(Ok(()), |rating| write!(out, "{rating}"))?;
                if !puzzle.is_plain() {
                    print_drawing(
                        picture::level_text(&puzzle),
                        rating.map_or("", |_| "\n"),
                        out,
                    )?;
                }
            }
            return Err(error.into());
        }
    };
    if !args.unsolved {
        args.picture
            .write(|format| picture::maze(title, &puzzle, &solved.answer, format))?;
    }
    if args.json {
        let status = solved
            .unmet()
            .map(|_| FileStatus::of_solved(&solved).name());
        json::print(
            out,
            &json::Joined {
                first: Status { status },
                second: &solved,
            },
        )?;
    } else {
        print_answer(&solved, stated.has("stats"), out)?;
        print_drawing(picture::maze_text(&puzzle, &solved.answer), "\n", out)?;
    }
    match Vec::from_iter(solved.unmet().unwrap_or_default().iter().map(Unmet::name)) {
        names if names.is_empty() => Ok(()),
        names => Err(Failure::Negative(format!(
            "the level does not meet what it expects: {}",
            names.join(" and ")
        ))),
    }
}

/// Only a level with expectations has one.
#[derive(serde::Serialize)]
struct Status {
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
}

/// A level with no route can still be rated.
#[derive(serde::Serialize)]
struct Unsolvable<'a> {
    #[serde(flatten)]
    error: &'a SolveError,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
}

fn print_answer(solved: &Solved, wants_stats: bool, out: &mut Output) -> Result<(), Failure> {
    let Solved {
        answer,
        optima,
        rating,
        unmet,
    } = solved;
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
    rating.map_or(Ok(()), |rating| write!(out, "{rating}"))?;
    if let Some(unmet) = unmet {
        writeln!(out, "status {}", FileStatus::of_solved(solved).name())?;
        unmet
            .iter()
            .try_for_each(|unmet| writeln!(out, "unmet  {unmet}"))?;
    }
    if let Some(stats) = answer.stats().filter(|_| wants_stats) {
        writeln!(out, "stats  {}", stats_text(stats, answer.heuristic()))?;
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
