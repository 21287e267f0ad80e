//! `diepath table`, which prints the sums to every cell of a box.

use crate::cli::flags::{Stated, flags_of, solver_flags, svg_path};
use crate::cli::io::{Output, write_file};
use crate::cli::{Failure, json};
use crate::request::{TableRequest, open_board::TableOptions};
use crate::{Count, Move, Route, Size, SolveError, SumTable, picture};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  diepath table 7x7
  diepath table 7x7 --route --count
  diepath table 8x8 --board 8x8 --die 4,5,23,2,50,7 --csv
  diepath table 24x24 --picture period.svg";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = [flags_of::<TableOptions>(), solver_flags()].concat())]
pub(in crate::cli) struct Args {
    /// The size of the box. Routes may leave it, unless you also give --board
    #[arg(value_name = "ROWSxCOLS")]
    size: Size,
    /// Print just the numbers, row 1 first; with --route or --count, a line for each cell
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
    let table = match stated.fill(TableRequest::new(args.size))?.run(&solver) {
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
    let sheets = Sheet::all(&table);
    if args.json {
        return json::print(out, &table);
    } else if args.csv {
        return Ok(print_csv(&sheets, args.size, out)?);
    }
    print_grid(&sheets[0], args.size, out)?;
    for sheet in &sheets[1..] {
        writeln!(out, "\n{}s", sheet.name)?;
        print_grid(sheet, args.size, out)?;
    }
    Ok(())
}

/// A table's keys, when a limit came first.
#[derive(Serialize)]
struct NoTable {
    #[serde(flatten)]
    size: Size,
    sums: Option<()>,
}

/// One thing about every cell, as text, row 1 first.
struct Sheet<'a> {
    name: &'static str,
    texts: Box<dyn Fn() -> Box<dyn Iterator<Item = String> + 'a> + 'a>,
}

impl<'a> Sheet<'a> {
    fn new<T>(
        name: &'static str,
        values: impl Iterator<Item = Option<T>> + Clone + 'a,
        text: fn(T) -> String,
    ) -> Sheet<'a>
    where
        T: 'a,
    {
        let text = move |value: Option<T>| value.map_or("none".into(), text);
        Sheet {
            name,
            texts: Box::new(move || Box::new(values.clone().map(text))),
        }
    }

    /// The sums, and then whatever else was asked for.
    fn all(table: &'a SumTable) -> Vec<Sheet<'a>> {
        let mut sheets = vec![Sheet::new("sum", table.rows().flatten(), |sum| {
            sum.to_string()
        })];
        if let Some(routes) = table.routes() {
            let letters = |route: &Route| route.moves().map(Move::letter).collect();
            sheets.push(Sheet::new(
                "route",
                routes.flatten().map(Option::as_ref),
                letters,
            ));
        }
        if let Some(counts) = table.counts() {
            sheets.push(Sheet::new(
                "count",
                counts.flatten().map(Option::as_ref),
                Count::to_string,
            ));
        }
        sheets
    }
}

/// The sums alone keep the shape of the box. With more, each cell gets a line.
fn print_csv(sheets: &[Sheet<'_>], size: Size, out: &mut Output) -> io::Result<()> {
    let mut columns: Vec<_> = sheets.iter().map(|sheet| (sheet.texts)()).collect();
    if let [sums] = &mut columns[..] {
        let mut row = || Vec::from_iter(sums.take(size.cols() as usize)).join(",");
        return (0..size.rows()).try_for_each(|_| writeln!(out, "{}", row()));
    }
    writeln!(
        out,
        "row,col,{}",
        Vec::from_iter(sheets.iter().map(|sheet| sheet.name)).join(",")
    )?;
    for (row, col) in (1..=size.rows()).flat_map(|row| (1..=size.cols()).map(move |col| (row, col)))
    {
        let texts = Vec::from_iter(columns.iter_mut().filter_map(Iterator::next));
        writeln!(out, "{row},{col},{}", texts.join(","))?;
    }
    Ok(())
}

fn print_grid(sheet: &Sheet<'_>, size: Size, out: &mut Output) -> io::Result<()> {
    let (rows, cols, mut texts) = (size.rows(), size.cols(), (sheet.texts)());
    let width = (sheet.texts)()
        .map(|text| text.len())
        .fold(cols.to_string().len(), usize::max);
    let side = rows.to_string().len().max(3);
    // The standard library pads to a width of 65,535 at most.
    let padded = |cell: String| " ".repeat(1 + width - cell.len()) + &cell;
    let heading: String = (1..=cols).map(|col| padded(col.to_string())).collect();
    writeln!(out, "{:>side$} |{heading}", "")?;
    writeln!(
        out,
        "{}+{}",
        "-".repeat(side + 1),
        "-".repeat(heading.len())
    )?;
    for number in 1..=rows {
        let row: String = texts.by_ref().take(cols as usize).map(padded).collect();
        writeln!(out, "{number:>side$} |{row}")?;
    }
    Ok(())
}
