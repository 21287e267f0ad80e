//! `diepath roll`, which replays given moves under the rules.

use crate::cli::flags::{EncodingFlag, PictureFlag, Stated, flags_of};
use crate::cli::io::{Output, read_moves, terminal};
use crate::cli::{Failure, json};
use crate::request::{RollRequest, open_board::RollOptions};
use crate::{Move, Route, Settings, picture};
use std::{io::Write, path::Path};

const MAX_TRACED_ROLLS: u128 = 10_000_000;

const EXAMPLES: &str = "\
Examples:
  diepath roll RRUUR --trace
  diepath roll '(RRRR)^1000000U' --from 5,5
  diepath route 23,25 282,199 | diepath roll - --from 23,25";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = flags())]
pub(in crate::cli) struct Args {
    /// Letters (UDLR or NSWE), words, arrows or a compact route; - reads stdin
    moves: String,
    /// Also list each step
    #[arg(long)]
    trace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    picture: PictureFlag,
}

/// A replay does no search, so it has no limits.
fn flags() -> Vec<clap::Arg> {
    let mut flags = [flags_of::<RollOptions>(), flags_of::<Settings>()].concat();
    flags.retain(|flag| flag.get_id() != Settings::FOR_MAZES);
    flags
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let solver = stated.solver()?;
    let reading = match args.moves.as_str() {
        "-" => read_moves(Path::new("-"), args.encoding.get())?,
        moves => Route::read(moves)?,
    };
    let route = terminal::heed(reading);
    let request = stated.fill(RollRequest::new(route.clone()))?;
    let trace = request
        .run(solver.rules())
        .map_err(|error| match error.setting() {
            Some("end") => error.for_setting("unfinished"),
            _ => error,
        })?;
    let replay = trace.replay();
    if args.trace && replay.rolls() > MAX_TRACED_ROLLS {
        let cause = format!(
            "a trace of {} rolls is past the limit of {MAX_TRACED_ROLLS}; the sum is {}",
            replay.rolls(),
            replay.sum()
        );
        return Err(Failure::Limit(format!(
            "{cause}\n  help: drop --trace, or trace a slice from route --skip N --take N"
        )));
    }
    args.picture
        .write(|format| picture::moves(solver.rules(), request.from(), &route, format))?;
    if args.json {
        return if args.trace {
            json::print(out, &trace)
        } else {
            json::print(out, &replay)
        };
    }
    if args.trace {
        writeln!(out, "step  move  cell         sum  pose")?;
        for step in trace.steps() {
            let (letter, cell) = (
                step.last_move().map_or('-', Move::letter),
                format!("{},{}", step.row(), step.col()),
            );
            writeln!(
                out,
                "{:>4}  {letter:<4}  {cell:<9} {:>6}  {}",
                step.rolls(),
                step.sum(),
                step.die()
            )?;
        }
        writeln!(out)?;
    }
    writeln!(
        out,
        "sum       {}\nrolls     {}",
        replay.sum(),
        replay.rolls()
    )?;
    Ok(writeln!(
        out,
        "end cell  {}\nend pose  {}",
        replay.end_cell(),
        replay.end_die()
    )?)
}
