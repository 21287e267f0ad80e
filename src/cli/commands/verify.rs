//! `diepath verify`

use crate::cli::flags::{RuleFlags, small_count};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::verify::{Finding, Options, Verdict, verify};
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  diepath verify
  diepath verify --every-die
  diepath verify --die 4,5,23,2,50,7 --up-to 60";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// The longest side of the boxes searched for counterexamples
    #[arg(
        long,
        value_name = "N",
        default_value = "24",
        value_parser = small_count,
        allow_negative_numbers = true
    )]
    up_to: u32,
    /// Also check the theorem that every die has a closed form on the plane
    #[arg(long)]
    every_die: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn print_finding(finding: &Finding, out: &mut Output) -> io::Result<()> {
    let style = match finding.verdict() {
        _ if finding.is_fault() => terminal::BAD,
        Verdict::Proved | Verdict::Holds => terminal::GOOD,
        _ => terminal::NOTABLE,
    };
    let verdict = terminal::paint(style, format!("{:<8}", finding.verdict()));
    writeln!(out, "{:<17} {verdict}  {}", finding.name(), finding.claim())?;
    writeln!(out, "{:28}{}", "", finding.detail())
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let report = verify(
        &args.rules.rules()?,
        &Options::default()
            .up_to(args.up_to)
            .every_die(args.every_die),
    )?;
    if args.json {
        json::print(out, &report)?;
    } else {
        report
            .findings()
            .iter()
            .try_for_each(|finding| print_finding(finding, out))?;
    }
    let faults: Vec<&str> = report.faults().map(Finding::name).collect();
    if faults.is_empty() {
        Ok(())
    } else {
        Err(Failure::Negative(format!(
            "rules that diepath relies on failed: {}",
            faults.join(", ")
        )))
    }
}
