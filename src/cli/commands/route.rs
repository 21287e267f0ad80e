//! `diepath route`, which prints an optimal route or a slice of one, or marks someone else's.

use super::query::{QueryFlags, print_optima};
use crate::base::input::number;
use crate::cli::flags::{EncodingFlag, PictureFlag, Stated, flags_of, solver_flags};
use crate::cli::io::{Output, read_moves, terminal};
use crate::cli::{Failure, json};
use crate::request::{Solved, options::TallyOptions};
use crate::solve::json::Excerpt;
use crate::{InputError, Route, picture};
use std::io::Write;
use std::path::{Path, PathBuf};

const MAX_LETTERS: u128 = 10_000_000_000;
const MAX_LETTERS_ON_TERMINAL: u128 = 2_000;

/// The flags that only bear on a route that diepath finds.
const FOR_FINDING: [&str; 10] = [
    "compact",
    "skip",
    "take",
    "count",
    "modulo",
    "list",
    "algorithm",
    "depth",
    "heuristic",
    "stats",
];

const EXAMPLES: &str = "\
Examples:
  diepath route 1,1 5,8
  diepath route 1,1 1e18,1e18 --compact
  diepath route 1,1 1e18,1e18 --skip 1e17 --take 40
  diepath route 1,1 5,5 --count --list 3
  diepath route 1,1 5,8 --picture replay.html
  diepath route 1,1 5,8 --check answer.txt";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = [solver_flags(), flags_of::<TallyOptions>()].concat(), mut_arg("encoding", |flag| flag.requires("check")))]
pub(in crate::cli) struct Args {
    /// Print repeated groups, as in RRU(RRRR)^42
    #[arg(long)]
    compact: bool,
    /// Leave out the first N rolls
    #[arg(long, value_name = "N", value_parser = rolls, allow_negative_numbers = true)]
    skip: Option<u128>,
    /// Print at most N rolls
    #[arg(long, value_name = "N", value_parser = rolls, allow_negative_numbers = true)]
    take: Option<u128>,
    /// Mark the moves in this file instead of finding a route; - reads stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = FOR_FINDING)]
    check: Option<PathBuf>,
    /// With --check, a route that is not the best fails too
    #[arg(long, requires = "check")]
    optimal: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    query: QueryFlags,
}

fn rolls(text: &str) -> Result<u128, InputError> {
    number::whole(text, "count", 0..=Route::MAX_LEN)
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    if let Some(path) = &args.check {
        return check(args, path, stated, out);
    }
    let solver = stated.solver()?;
    let Solved { answer, optima, .. } = args.query.solve(&solver, stated, out)?;
    args.picture
        .write(|format| picture::route(solver.rules(), args.query.ends.from, &answer, format))?;
    let route = &answer
        .route()
        .slice(args.skip.unwrap_or(0), args.take.unwrap_or(u128::MAX));
    if args.query.json {
        return json::print(
            out,
            &json::Joined {
                first: Excerpt {
                    answer: &answer,
                    route,
                },
                second: &optima,
            },
        );
    }
    out.stop_when_closed();
    let spelled_out = |limit: u128| args.take.is_some() || route.len() <= limit;
    if args.compact {
        write!(out, "{route}")?;
    } else if out.is_terminal() && !spelled_out(MAX_LETTERS_ON_TERMINAL) {
        terminal::note(format!(
            "the route has {} rolls, so it is shown compactly; pipe it or use --take for letters",
            route.len()
        ));
        write!(out, "{route}")?;
    } else if spelled_out(MAX_LETTERS) {
        route.write_letters(&mut *out)?;
    } else {
        return Err(Failure::Limit(format!(
            "the route has {} letters, past the limit of 10^10; its sum is {}\n  help: use --compact, --json or --take N",
            route.len(),
            answer.sum()
        )));
    }
    writeln!(out)?;
    Ok(print_optima(&optima, out)?)
}

fn check(args: &Args, path: &Path, stated: &Stated<'_>, out: &mut Output) -> Result<(), Failure> {
    let (solver, ends) = (stated.solver()?, &args.query.ends);
    let route = terminal::heed(read_moves(path, args.encoding.get())?);
    let check = (args.query.request(stated)?.check(&solver, &route))
        .map_err(|error| json::failing(error, args.query.json, out))?;

    let rules = solver.rules().starting_as(check.replay().chosen_start());
    args.picture
        .write(|format| picture::moves(&rules, ends.from, check.legal_part(), format))?;
    json::print_either(out, args.query.json, &check)?;
    let fault = if args.optimal {
        check.fault_if_optimal_is_required()
    } else {
        check.fault()
    };
    fault.map_or(Ok(()), |fault| Err(Failure::Negative(fault)))
}
