//! `diepath verify`

use crate::cli::flags::{RuleFlags, small_count};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::verify::{Counterexample, Finding, Verdict, verify};
use serde_json::{Value, json};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  diepath verify
  diepath verify --die 4,5,23,2,50,7 --up-to 60";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// The longest side of the boxes searched for counterexamples
    #[arg(long, value_name = "N", default_value = "24", value_parser = small_count, allow_negative_numbers = true)]
    up_to: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn describe(found: &Counterexample) -> String {
    let place = found.size.map_or(String::new(), |[rows, cols]| format!("at {rows} x {cols}, "));
    let sum = |sum: Option<i128>| sum.map_or("no route".into(), |sum| sum.to_string());
    match found.claimed == found.actual {
        true => found.detail.clone(),
        false => format!("{place}{} gives {} against the true {}", found.detail, sum(found.claimed), sum(found.actual)),
    }
}

/// The verdict's name, and the grounds for it.
fn verdict(finding: &Finding) -> (&'static str, String) {
    match &finding.verdict {
        Verdict::Proved(reason) => ("proved", reason.clone()),
        Verdict::Holds(extent) => ("holds", extent.clone()),
        Verdict::False(found) => ("false", describe(found)),
    }
}

fn to_json(finding: &Finding) -> Value {
    let (name, grounds) = verdict(finding);
    let keys = json!({ "name": finding.name, "verdict": name, "claim": finding.claim, "detail": grounds });
    let Verdict::False(Counterexample { size, claimed, actual, .. }) = &finding.verdict else { return keys };
    let (rows, cols) = (size.map(|size| size[0]), size.map(|size| size[1]));
    json::joined(
        keys,
        json!({ "counterexample": { "rows": rows, "cols": cols, "claimed": claimed, "actual": actual } }),
    )
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let findings = verify(&args.rules.rules()?, args.up_to.into())?;
    if args.json {
        json::print(out, &json!({ "rules": findings.iter().map(to_json).collect::<Value>() }))?;
    } else {
        for finding in &findings {
            let (name, grounds) = verdict(finding);
            let style = match finding.verdict {
                _ if finding.is_fault() => terminal::BAD,
                Verdict::False(_) => terminal::NOTABLE,
                _ => terminal::GOOD,
            };
            writeln!(
                out,
                "{:<17} {}  {}\n{:26}{grounds}",
                finding.name,
                terminal::paint(style, format!("{name:<6}")),
                finding.claim,
                ""
            )?;
        }
    }
    let faults: Vec<&str> = findings.iter().filter(|finding| finding.is_fault()).map(|finding| finding.name).collect();
    if faults.is_empty() {
        Ok(())
    } else {
        Err(Failure::Negative(format!("rules that diepath relies on failed: {}", faults.join(", "))))
    }
}
