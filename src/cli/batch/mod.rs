//! `diepath batch`: a table of queries in, the same table out with a `sum` column.

mod cells;
mod fast;
mod layout;
mod lines;
mod rows;
mod scanner;
mod solvers;
mod stream;

use super::Failure;
use super::flags::{LimitFlags, RuleFlags};
use super::io::{AtomicFile, Input, Output};
use crate::InputError;
use rows::Style;
use solvers::Solvers;
use std::path::{Path, PathBuf};
use stream::{Destination, Stream};

const EXAMPLES: &str = "\
Examples:
  diepath batch samples/queries.csv
  diepath batch samples/queries.csv --route -o answers.csv
  echo 23 25 282 199 | diepath batch - --json";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(super) struct Args {
    /// Rows of from_row,from_col,to_row,to_col, with or without a header; - reads stdin
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Add a column with a compact route
    #[arg(long)]
    route: bool,
    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,
    /// Write to this file, atomically; it may be the input file
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub(super) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let solvers = Solvers::new(args.rules.rules()?, args.limits.limits());
    let input = Input::open(&args.file)?;
    let style = Style {
        route: args.route,
        json: args.json,
    };
    let tally = if args.output == Path::new("-") {
        let destination = if out.is_terminal() {
            Destination::Terminal
        } else {
            Destination::Pipe
        };
        Stream::new(input, out, destination, style, solvers).run()?
    } else {
        let mut file = AtomicFile::create(&args.output)?;
        let tally = Stream::new(input, file.file(), Destination::File, style, solvers).run()?;
        file.commit()?;
        tally
    };
    let some_rows = |count: u64| format!("{count} of {} rows", tally.rows);
    if tally.bad > 0 {
        Err(InputError::new(format!(
            "{} could not be read; each keeps its place, with an empty sum",
            some_rows(tally.bad)
        ))
        .into())
    } else if tally.unfinished > 0 {
        Err(Failure::Limit(format!(
            "{} met a limit; each keeps its place, with an empty sum",
            some_rows(tally.unfinished)
        )))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests;
