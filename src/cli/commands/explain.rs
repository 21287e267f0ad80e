//! `diepath explain`: enough of the working to redo a sum on paper.

use crate::Solver;
use crate::cli::flags::{Ends, LimitFlags, RuleFlags};
use crate::cli::{Failure, io::Output, json};
use crate::explain::explain;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  diepath explain 23,25 282,199
  diepath explain 1,1 1000,400 --die 4,5,23,2,50,7";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    ends: Ends,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let solver = Solver::new(&args.rules.rules()?)?.with_limits(args.limits.left());
    let explanation = explain(&solver, args.ends.from, args.ends.to)
        .map_err(|error| json::failing(error, args.json, out))?;
    if args.json {
        json::print(out, &explanation)
    } else {
        Ok(write!(out, "{explanation}")?)
    }
}
