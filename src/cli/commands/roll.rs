//! `diepath roll`

use crate::cli::flags::{PictureFlag, RuleFlags};
use crate::cli::io::{MIB, Output, read_parsed};
use crate::cli::{Failure, json};
use crate::die::CostModel;
use crate::route::Walker;
use crate::{Cell, Route, picture};
use serde_json::json;
use std::{io::Write, path::Path};

const MAX_MOVES_BYTES: usize = 256 * MIB;
const MAX_TRACED_ROLLS: u128 = 10_000_000;

const EXAMPLES: &str = "\
Examples:
  diepath roll RRUUR --trace
  diepath roll '(RRRR)^1000000U' --from 5,5
  diepath route 23,25 282,199 | diepath roll - --from 23,25";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// Letters (UDLR or NSWE) or a compact route; - reads stdin
    moves: String,
    /// The start, as ROW,COL
    #[arg(long, value_name = "CELL", default_value = "1,1", allow_hyphen_values = true)]
    from: Cell,
    /// Also list each step
    #[arg(long)]
    trace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let route: Route = match args.moves.as_str() {
        "-" => read_parsed(Path::new("-"), "moves", MAX_MOVES_BYTES, str::parse)?,
        moves => moves.parse()?,
    };
    let replay = rules.roll(args.from, &route)?;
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
    args.picture.write(|format| picture::replayed(&rules, args.from, &route, format))?;
    let model = CostModel::new(&rules)?;
    let letters = std::iter::once(None).chain(route.moves().map(|roll| Some(roll.letter())));
    let trace = Walker::steps(&model, &route)
        .zip(letters)
        .map(|(step, letter)| (step, letter, rules.coordinates(args.from, step.at), rules.die.in_pose(step.pose)));
    if args.json {
        let keys = json!({
            "rolls": replay.rolls(),
            "end_cell": json::cell(replay.end_cell()),
            "end_pose": json::pose(replay.end_die()),
        });
        let steps = trace.map(|(step, letter, place, die)| {
            json!({
                "step": step.rolls,
                "move": letter,
                "cell": json::coordinates(place),
                "pose": json::pose(die),
                "sum": step.sum,
            })
        });
        let mut object = json::Streamed::begin(out, &json::joined(json::sum(Some(replay.sum())), keys))?;
        if args.trace {
            object.list("trace", steps)?;
        }
        return object.end();
    }
    if args.trace {
        writeln!(out, "step  move  cell         sum  pose")?;
        for (step, letter, [row, col], die) in trace {
            writeln!(
                out,
                "{:>4}  {:<4}  {:<9} {:>6}  {die}",
                step.rolls,
                letter.unwrap_or('-'),
                format!("{row},{col}"),
                step.sum
            )?;
        }
        writeln!(out)?;
    }
    writeln!(out, "sum       {}\nrolls     {}", replay.sum(), replay.rolls())?;
    Ok(writeln!(out, "end cell  {}\nend pose  {}", replay.end_cell(), replay.end_die())?)
}
