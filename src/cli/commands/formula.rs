//! `diepath formula`

use crate::cli::flags::{RuleFlags, small_count, svg_path};
use crate::cli::io::{Output, write_file};
use crate::cli::{Failure, json};
use crate::formula::{self, Language, Path, Shift};
use crate::{Cell, Solver, picture};
use clap::builder::PossibleValuesParser;
use serde::Serialize;
use std::{fmt::Display, io::Write, path::PathBuf};

const EXAMPLES: &str = "\
Examples:
  diepath formula
  diepath formula --die 1,648,2,1,263,2 --picture shape.svg
  diepath formula --along 0,1 --rows 1..4 --die 4,5,23,2,50,7
  diepath formula --preset classic --emit cpp > reference.cpp";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// Print the sequence of sums as the target moves by this many rows and columns
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    along: Option<Shift>,
    /// The sequence's start [default: 1,1]
    #[arg(
        long,
        value_name = "CELL",
        requires = "along",
        allow_hyphen_values = true
    )]
    from: Option<Cell>,
    /// The sequence's first target [default: the start]
    #[arg(
        long,
        value_name = "CELL",
        requires = "along",
        allow_hyphen_values = true
    )]
    to: Option<Cell>,
    /// How many terms to list [default: 40]
    #[arg(
        long,
        value_name = "N",
        requires = "along",
        value_parser = small_count,
        allow_negative_numbers = true
    )]
    terms: Option<u32>,
    /// Print a program that answers any query on the plane
    #[arg(
        long,
        value_name = "LANGUAGE",
        conflicts_with = "along",
        ignore_case = true,
        value_parser = language_names()
    )]
    emit: Option<String>,
    /// Also draw the limit shape
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    picture: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn language_names() -> PossibleValuesParser {
    Language::ALL.iter().map(|language| language.name()).into()
}

impl Args {
    fn path(&self, step: Shift) -> Path {
        let path = Path::along(step);
        let path = self.from.map_or(path, |from| path.from(from));
        let path = self.to.map_or(path, |to| path.to(to));
        self.terms.map_or(path, |terms| path.terms(terms as usize))
    }

    fn print(&self, result: impl Display + Serialize, out: &mut Output) -> Result<(), Failure> {
        if self.json {
            json::print(out, &result)
        } else {
            Ok(write!(out, "{result}")?)
        }
    }
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let solver = Solver::new(&args.rules.rules()?)?;
    let sectors = once_cell::unsync::Lazy::new(|| formula::formula(&solver));
    if let Some(path) = &args.picture {
        write_file(path, picture::limit_shape(&sectors.clone()?).as_str())?;
    }
    match (args.along, &args.emit) {
        (Some(step), _) => args.print(formula::sequence(&solver, &args.path(step))?, out),
        (_, Some(language)) => args.print(formula::program(&solver, language.parse()?)?, out),
        _ => args.print(sectors.clone()?, out),
    }
}
