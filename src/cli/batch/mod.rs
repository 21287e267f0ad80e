//! `diepath batch`: a table of queries in, the same table out with a `sum` column.

mod cells;
mod fast;
mod header;
mod input;
mod layout;
mod lines;
mod rows;
mod scanner;
mod solvers;
mod stream;
mod workers;

use super::Failure;
use super::flags::{EncodingFlag, Stated, solver_flags};
use super::io::{AtomicFile, Output, is_same_file, is_stream, terminal};
use crate::request::{RuleColumns, SolverRequest};
use crate::{InputError, base::file::OpenFile};
use input::Input;
use rows::OutputStyle;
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
    /// A column named after a rule or a face sets it for its row. This is the default
    #[arg(long, conflicts_with = "no_rule_columns")]
    rule_columns: bool,
    /// Only copy such columns
    #[arg(long)]
    no_rule_columns: bool,
    /// Leave a cell as it is even if a spreadsheet would run it as a formula
    #[arg(long)]
    no_guard: bool,
    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,
    /// Write to this file, where a bad row keeps its place. It may be the input, which is replaced
    /// only if every row is answered
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    encoding: EncodingFlag,
}

pub(super) fn run(args: &Args, stated: &Stated<'_>, out: &mut Output) -> Result<(), Failure> {
    let solvers = Solvers::new(stated.fill(SolverRequest::default())?);
    let input = Input::new(OpenFile::open(&args.file)?, args.encoding.get())?;
    let appends = args.output == Path::new("-") || is_stream(&args.output);
    let is_onto_input = is_same_file(&args.file, &args.output);
    let replaces_input = is_onto_input && !appends;
    let style = OutputStyle {
        route: args.route,
        json: args.json,
        rule_columns: if args.no_rule_columns {
            RuleColumns::Copied
        } else {
            RuleColumns::Read
        },
        guards: !args.no_guard && !replaces_input,
    };
    if is_onto_input && appends {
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
        out.stop_when_closed();
        Stream::new(input, out, destination, style, solvers).run()?
    } else {
        let mut file = AtomicFile::create(&args.output)?;
        let tally = Stream::new(input, file.file(), Destination::File, style, solvers).run()?;
        if !replaces_input || tally.bad + tally.unfinished == 0 {
            file.commit()?;
        }
        tally
    };
    if tally.guarded > 0 {
        let cells = if tally.guarded == 1 { "cell" } else { "cells" };
        terminal::note(format!(
            "changed {} {cells} that a spreadsheet would run as a formula, so that it shows the text; --no-guard turns this off",
            tally.guarded
        ));
    }
    let outcome = match replaces_input {
        true => "the file is left as it was",
        false => "each keeps its place, with an empty sum",
    };
    let some_rows =
        |count: u64, fault: &str| format!("{count} of {} rows {fault}; {outcome}", tally.rows);
    match (tally.bad, tally.unfinished) {
        (0, 0) => Ok(()),
        (0, unfinished) => Err(Failure::Limit(some_rows(unfinished, "met a limit"))),
        (bad, _) => Err(InputError::new(some_rows(bad, "could not be read")).into()),
    }
}

/// Answers a file's bytes as `-o` would, for the fuzzer. `None` means that the file was refused.
#[cfg(fuzzing)]
pub fn answer_in_memory(bytes: &[u8], json: bool) -> Option<Vec<u8>> {
    let reader = Box::new(std::io::Cursor::new(bytes.to_vec()));
    let input = Input::new(
        OpenFile {
            name: "fuzz".into(),
            size: Some(bytes.len() as u64),
            reader,
        },
        Default::default(),
    )
    .ok()?;
    let style = OutputStyle {
        route: false,
        json,
        rule_columns: RuleColumns::Read,
        guards: true,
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
