//! `diepath table`, which prints the sums to every cell of a box.

use crate::cli::flags::{Stated, solver_flags, svg_path};
use crate::cli::io::{Output, write_file};
use crate::cli::{Failure, json};
use crate::request::TableRequest;
use crate::{Size, SolveError, SumTable, picture};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  diepath table 7x7
  diepath table 8x8 --board 8x8 --die 4,5,23,2,50,7 --csv
  diepath table 24x24 --picture period.svg";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = solver_flags())]
pub(in crate::cli) struct Args {
    /// The size of the box. Routes may leave it, unless you also give --board
    #[arg(value_name = "ROWSxCOLS")]
    size: Size,
    /// Print just the numbers, row 1 first
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write a heat map
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    picture: Option<PathBuf>,
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let solver = stated.solver()?;
    if args.picture.is_some() {
        picture::check_heat_map_size(args.size)?;
    }
    let table = match TableRequest::new(args.size).run(&solver) {
        Err(SolveError::Unfinished(stop)) if args.json => {
            json::print(
                out,
                &json::Joined {
                    first: NoTable {
                        size: args.size,
                        sums: None,
                    },
                    second: &stop,
                },
            )?;
            Err(stop.into())
        }
        result => result,
    }?;
    if let Some(path) = &args.picture {
        write_file(path, picture::heat_map(&table)?.as_str())?;
    }
    if args.json {
        json::print(out, &table)
    } else if args.csv {
        Ok(print_csv(&table, out)?)
    } else {
        Ok(print_grid(&table, out)?)
    }
}

/// A table's keys, when a limit came first.
#[derive(Serialize)]
struct NoTable {
    #[serde(flatten)]
    size: Size,
    sums: Option<()>,
}

fn text(sum: Option<u128>) -> String {
    sum.map_or("none".into(), |sum| sum.to_string())
}

fn print_csv(table: &SumTable, out: &mut Output) -> io::Result<()> {
    table
        .rows()
        .try_for_each(|row| writeln!(out, "{}", row.map(text).collect::<Vec<String>>().join(",")))
}

fn print_grid(table: &SumTable, out: &mut Output) -> io::Result<()> {
    let (rows, cols) = (table.size().rows(), table.size().cols());
    let width = table
        .rows()
        .flatten()
        .map(|sum| text(sum).len())
        .fold(cols.to_string().len(), usize::max);
    let side = rows.to_string().len().max(3);
    let padded = |cell: String| format!(" {cell:>width$}");
    let heading: String = (1..=cols).map(|col| padded(col.to_string())).collect();
    writeln!(out, "{:>side$} |{heading}", "")?;
    writeln!(
        out,
        "{}+{}",
        "-".repeat(side + 1),
        "-".repeat(heading.len())
    )?;
    for (number, row) in (1..).zip(table.rows()) {
        writeln!(
            out,
            "{number:>side$} |{}",
            row.map(text).map(padded).collect::<String>()
        )?;
    }
    Ok(())
}
