//! `diepath table`

use crate::cli::flags::{LimitFlags, RuleFlags, svg_path};
use crate::cli::io::{Output, write_file};
use crate::cli::{Failure, json};
use crate::die::Size;
use crate::solve::SumTable;
use crate::{Solver, picture};
use serde_json::json;
use std::{io::Write, path::PathBuf};

const EXAMPLES: &str = "\
Examples:
  diepath table 7x7
  diepath table 8x8 --board 8x8 --die 4,5,23,2,50,7 --csv
  diepath table 24x24 --picture period.svg";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// The box, which does not confine the routes; --board does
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
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let solver = Solver::new(&args.rules.rules()?)?.with_limits(args.limits.limits());
    if args.picture.is_some() {
        picture::check_heat_map_size(args.size)?;
    }
    let table = SumTable::new(&solver, args.size)?;
    if let Some(path) = &args.picture {
        write_file(path, &picture::heat_map(&table, solver.rules()))?;
    }
    if args.json {
        let mut object = json::Streamed::begin(out, &json!({ "rows": args.size.rows, "cols": args.size.cols }))?;
        object.list("sums", table.rows())?;
        return object.end();
    }
    let text = |sum: &Option<u128>| sum.map_or("none".into(), |sum| sum.to_string());
    if args.csv {
        return Ok(table
            .rows()
            .try_for_each(|row| writeln!(out, "{}", row.iter().map(text).collect::<Vec<String>>().join(",")))?);
    }
    let width = table.rows().flatten().map(|sum| text(sum).len()).fold(table.cols().to_string().len(), usize::max);
    let side = args.size.rows.to_string().len().max(3);
    let line =
        |cells: &mut dyn Iterator<Item = String>| cells.map(|cell| format!(" {cell:>width$}")).collect::<String>();
    writeln!(out, "{:>side$} |{}", "", line(&mut (1..=table.cols()).map(|col| col.to_string())))?;
    writeln!(out, "{}+{}", "-".repeat(side + 1), "-".repeat((width + 1) * table.cols()))?;
    Ok((1..)
        .zip(table.rows())
        .try_for_each(|(number, row)| writeln!(out, "{number:>side$} |{}", line(&mut row.iter().map(text))))?)
}
