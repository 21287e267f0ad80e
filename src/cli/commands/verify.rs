//! `diepath verify`, which prints a verdict on each claim, heuristic or built-in rule.

use crate::cli::flags::{Stated, dice_flags, flags_of};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::proofs::verify::{Finding, Verdict};
use crate::request::VerifyRequest;
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  diepath verify
  diepath verify --die 13,14,14,10,14,10
  diepath verify --claim 'sum(r, c) == 7 * (r + c) // 2 for r >= 2 and c >= 2'
  diepath verify --heuristic '2 * (abs(r) + abs(c)) - 1'
  diepath verify --every-die --claim 'sum(r + 4, c) <= sum(r, c) + top + bottom + north + south'
  diepath verify --every-arrangement --claim 'sum(r, c) == monotone(r, c) for r >= 0 and c >= 0'";

const LANGUAGE: &str = "\
A claim reads as Python does, and may end with 'for CONDITION'. It can use:
  r, c                             any whole numbers
  sum(a, b)                        the optimal sum to the cell a rows and b columns from the start
  mfs(a, b)                        the same across a box of a rows and b columns
  monotone(a, b), maximum(a, b)    the sum with --monotone, and with --maximize
  top bottom north south east west the labels at the start
  none                             no route, which is above every number
  + - * // % abs min max           with a constant for each divisor, and for one of two factors
  == != < <= > >= and or not       with true as 1 and false as 0 where a number is needed
  A if TEST else B

The exit code is 1 if a claim is false, 2 if its condition never holds, and 3 if it is about unknown
labels and stays undecided. A claim may use the names of such labels.";

const UNDECIDED: &str = "\
a claim is undecided: it was neither proved nor refuted
  help: every claim is decided for a set of dice, as with --die 1..4,1..4,1..4,1..4,1..4,1..4";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, after_help = LANGUAGE, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = [flags_of::<VerifyRequest>(), dice_flags(&["every-die"])].concat())]
pub(in crate::cli) struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn print_finding(finding: &Finding, out: &mut Output) -> io::Result<()> {
    let style = match finding.verdict() {
        _ if finding.is_fault() => terminal::BAD,
        Verdict::Proved | Verdict::Holds => terminal::GOOD,
        _ => terminal::NOTABLE,
    };
    write!(
        out,
        "{}",
        finding.lines(|verdict| terminal::paint(style, verdict))
    )
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let report = stated
        .fill(VerifyRequest::default())?
        .run_for(&stated.dice()?)?;
    if args.json {
        json::print(out, &report)?;
    } else {
        report
            .findings()
            .iter()
            .try_for_each(|finding| print_finding(finding, out))?;
    }
    let failure = report.failure().map(Failure::Negative);
    failure
        .or(report.untested().map(Failure::from))
        .or(report
            .is_undecided()
            .then(|| Failure::Limit(UNDECIDED.into())))
        .map_or(Ok(()), Err)
}
