//! `diepath batch`: a table of queries in, the same table out with a `sum` column.

mod cells;
mod detect;
mod fast;
mod input;
mod layout;
mod lines;
mod row_names;
mod rows;
mod scanner;
mod solvers;
mod stream;
mod workers;

use super::Failure;
use super::flags::{Stated, solver_flags};
use super::io::{AtomicFile, Output, is_stdout, is_stream};
use crate::request::SolverRequest;
use crate::{InputError, files::input::OpenFile};
use detect::RuleColumns;
use input::Input;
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
#[command(args = solver_flags())]
pub(super) struct Args {
    /// Rows of from_row,from_col,to_row,to_col or of from,to, with or without a header; - reads
    /// stdin
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Add a column with a compact route
    #[arg(long)]
    route: bool,
    /// Let a column named after any rule flag set that rule for its row, as a die column does
    #[arg(long)]
    rule_columns: bool,
    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,
    /// Write to this file, which may be the input. A run that fails leaves it as it was
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

pub(super) fn run(args: &Args, stated: &Stated<'_>, out: &mut Output) -> Result<(), Failure> {
    let solvers = Solvers::new(stated.fill(SolverRequest::default())?);
    let input = Input::new(OpenFile::open(&args.file)?)?;
    let rule_columns = if args.rule_columns {
        RuleColumns::All
    } else {
        RuleColumns::OnlyDie
    };
    let style = Style {
        route: args.route,
        json: args.json,
        rule_columns,
    };
    let appends = args.output == Path::new("-") || is_stream(&args.output);
    if appends && is_stdout(&args.file) {
        let error = InputError::new("the output goes to the input file, which would never end")
            .with_fix("name the file with -o instead");
        return Err(error.in_file(&input.source.name).into());
    }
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

/// Answers a file's bytes as `-o` would, for the fuzzer. `None` means that the file was refused.
#[cfg(fuzzing)]
pub fn answer_in_memory(bytes: &[u8], json: bool) -> Option<Vec<u8>> {
    let reader = Box::new(std::io::Cursor::new(bytes.to_vec()));
    let input = Input::new(OpenFile {
        name: "fuzz".into(),
        size: Some(bytes.len() as u64),
        reader,
    })
    .ok()?;
    let style = Style {
        route: false,
        json,
        rule_columns: RuleColumns::All,
    };
    let solvers = Solvers::new(
        SolverRequest::default()
            .with([("max-states", "5000")])
            .ok()?,
    );
    let mut out: Vec<u8> = Vec::new();
    let mut stream = Stream::new(input, &mut out, Destination::File, style, solvers);
    stream.tell = Box::new(drop);
    stream.run().ok()?;
    Some(out)
}

#[cfg(test)]
mod tests;
