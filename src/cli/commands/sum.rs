//! `diepath sum`, which prints the smallest sum between two cells: for one die, for unknown labels, or for
//! each die of a set.

use super::query::QueryFlags;
use crate::base::input::options::names;
use crate::cli::flags::{Ends, Stated, dice_flags, flags_of};
use crate::cli::{Failure, io::Output, json};
use crate::request::dice::RankingOptions;
use crate::request::{Dice, DiceSumsRequest, Solved, options::SearchOptions};
use crate::{DieSum, Heuristic, InputError, Ranking, SetSolver, Solver};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  diepath sum 23,25 282,199
  diepath sum -5,3 1e18,1e18 --die 4,5,23,2,50,7
  diepath sum 23,25 282,199 --algorithm astar --stats
  diepath sum 1,1 100,100 --die 4,3,1,x,2,5
  diepath sum 1,1 8,8 --every-arrangement --worst 3";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = [dice_flags(&[]), flags_of::<RankingOptions>()].concat())]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    query: QueryFlags,
}

pub(in crate::cli) fn run(
    Args { query }: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let (request, Ends { from, to }) = (stated.dice()?, &query.ends);
    let ranking = stated.fill(DiceSumsRequest::new(*from, *to))?.ranking();
    let dice = match ranking == Ranking::default() {
        true => request.run()?,
        false => Dice::Set(request.set()?.into()),
    };
    let of_search = names::<SearchOptions<Heuristic>>()
        .into_iter()
        .chain(["stats", "any-start"])
        .find(|name| stated.has(name));
    match (dice, of_search) {
        (Dice::One(solver), _) => print_sum(query, &solver, stated, out),
        (_, Some(name)) => {
            let error = InputError::new(format!("{name} is for a query with one die"));
            Err(error
                .with_fix("drop it, or give a number for every label")
                .for_setting(name)
                .into())
        }
        (Dice::Unknown(solver), None) if query.json => json::print(out, &solver.sum(*from, *to)),
        (Dice::Unknown(solver), None) => Ok(writeln!(out, "{}", solver.sum(*from, *to))?),
        (Dice::Set(solver), None) => print_rows(query, &solver, ranking, out),
    }
}

fn print_sum(
    query: &QueryFlags,
    solver: &Solver,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    if !query.json
        && !stated.has("stats")
        && let Some(sum) = query.request(stated)?.sum(solver)?
    {
        return Ok(writeln!(out, "{sum}")?);
    }
    let Solved { answer, .. } = query.solve(solver, stated, out)?;
    if query.json {
        json::print(out, &answer)
    } else {
        Ok(writeln!(out, "{}", answer.sum())?)
    }
}

/// The header waits for the first result, so that bad input prints nothing.
fn print_rows(
    query: &QueryFlags,
    solver: &SetSolver,
    ranking: Ranking,
    out: &mut Output,
) -> Result<(), Failure> {
    let mut header = if query.json { "" } else { "die,sum\n" };
    out.stop_when_closed();
    solver.each_sum(
        query.ends.from,
        query.ends.to,
        ranking,
        |row @ DieSum { die, sum }| {
            out.write_all(std::mem::take(&mut header).as_bytes())?;
            match sum {
                _ if query.json => json::print(out, &row),
                Some(sum) => Ok(writeln!(out, "\"{}\",{sum}", die.listed())?),
                None => Ok(writeln!(out, "\"{}\",none", die.listed())?),
            }
        },
    )?;
    Ok(out.write_all(header.as_bytes())?)
}
