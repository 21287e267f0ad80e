//! `diepath explain`: enough of the working to redo a sum on paper.

use crate::cli::flags::{Ends, Stated, dice_flags};
use crate::cli::{Failure, io::Output, json};
use crate::request::Dice;
use crate::solve::explain::explain;

const EXAMPLES: &str = "\
Examples:
  diepath explain 23,25 282,199
  diepath explain 1,1 1000,400 --die 4,5,23,2,50,7
  diepath explain 1,1 100,100 --die 4,3,1,x,2,5";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = dice_flags(&["every-arrangement"]))]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    ends: Ends,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let dice = stated.dice()?;
    let Dice::One(solver) = dice.run()? else {
        return json::print_either(
            out,
            args.json,
            &dice.unknown()?.explain(args.ends.from, args.ends.to),
        );
    };
    let explanation = explain(&solver, args.ends.from, args.ends.to)
        .map_err(|error| json::failing(error, args.json, out))?;
    json::print_either(out, args.json, &explanation)
}
