//! `diepath verify`

use crate::cli::flags::{Stated, flag, limit_flags, rule_flags, switch, with_defaults};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::request::VerifyRequest;
use crate::verify::{Finding, Verdict};
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  diepath verify
  diepath verify --every-die
  diepath verify --die 4,5,23,2,50,7 --up-to 60";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = flags())]
pub(in crate::cli) struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn flags() -> Vec<clap::Arg> {
    let own = [
        flag(
            "up-to",
            "N",
            "The longest side of the boxes searched for counterexamples",
        ),
        switch(
            "every-die",
            "Also check the theorem that every die has a closed form on the plane",
        ),
    ];
    [
        with_defaults(VerifyRequest::default(), own),
        rule_flags(),
        limit_flags(),
    ]
    .concat()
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

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let report = stated
        .fill(VerifyRequest::default())?
        .run(&stated.solver()?)?;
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
