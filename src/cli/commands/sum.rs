//! `diepath sum`, which prints the smallest sum between two cells.

use super::query::QueryFlags;
use crate::cli::{Failure, flags::Stated, io::Output, json};
use crate::request::Solved;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  diepath sum 23,25 282,199
  diepath sum -5,3 1e18,1e18 --die 4,5,23,2,50,7
  diepath sum 23,25 282,199 --algorithm astar --stats";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    query: QueryFlags,
}

pub(in crate::cli) fn run(
    Args { query }: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    if !query.json
        && !stated.has("stats")
        && let Some(sum) = query.request(stated)?.sum(&stated.solver()?)?
    {
        return Ok(writeln!(out, "{sum}")?);
    }
    let (_, Solved { answer, .. }) = query.solve(stated, out)?;
    if query.json {
        json::print(out, &answer)
    } else {
        Ok(writeln!(out, "{}", answer.sum())?)
    }
}
