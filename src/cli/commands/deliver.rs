//! `diepath deliver`

use super::city_files::{CityFlags, Saving};
use crate::cli::flags::{PictureFlag, SearchFlags};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::delivery::{Action, Heuristic, Plan, PlanTrace};
use crate::{SolveError, picture};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  diepath deliver samples/town
  diepath deliver samples/town --algorithm bfs --unit-costs
  diepath deliver samples/village.txt --load-factor 0.5 --trace --picture replay.html";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    /// A config.py, a folder that holds one, or a bare map; - reads stdin
    path: PathBuf,
    /// Also list each step with its position, load and pending orders
    #[arg(long)]
    trace: bool,
    /// Let a config's 'save' replace a different map file
    #[arg(long)]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    city: CityFlags,
    #[command(flatten)]
    search: SearchFlags<Heuristic>,
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let forced = args.search.forced()?;
    let loaded = args.city.load(
        &args.path,
        if args.force {
            Saving::Replace
        } else {
            Saving::IfNew
        },
    )?;
    let delivery = args.city.delivery(&loaded)?;
    let limits = args.search.limits.left();
    let result = match forced {
        Some((algorithm, heuristic)) => delivery.search(algorithm, heuristic, &limits),
        None => delivery.plan(&limits),
    };
    let map = &loaded.origin;
    let plan = match result {
        Err(error @ (SolveError::NoRoute(_) | SolveError::Unfinished(_))) if args.json => {
            json::print(
                out,
                &json::Joined {
                    first: &error,
                    second: Extras { map, trace: None },
                },
            )?;
            Err(error)
        }
        result => result,
    }?;
    args.picture
        .write(|format| picture::delivery(map, &delivery, &plan, format))?;
    let trace = args
        .trace
        .then(|| delivery.trace(plan.actions()))
        .transpose()?;
    if args.json {
        return json::print(
            out,
            &json::Joined {
                first: &plan,
                second: Extras { map, trace },
            },
        );
    }
    print_plan(&plan, out)?;
    match picture::delivery_text(&delivery, &plan) {
        Ok(drawing) => {
            writeln!(out, "\nThe courier starts and ends at {}.", plan.start())?;
            write!(
                out,
                "{}",
                drawing.styled(|mark| terminal::paint(terminal::GOOD, mark))
            )?;
        }
        Err(too_large) => terminal::note(too_large),
    }
    Ok(trace.map_or(Ok(()), |trace| print_trace(trace, out))?)
}

/// The keys that go beside a plan's own.
#[derive(Serialize)]
struct Extras<'a> {
    map: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<PlanTrace<'a>>,
}

fn print_trace(trace: PlanTrace<'_>, out: &mut Output) -> io::Result<()> {
    writeln!(out, "\nstep  action     x     y  load  pending  cost")?;
    for (number, step) in trace.steps().enumerate() {
        let (action, at) = (step.action().map_or("-", Action::name), step.position());
        write!(out, "{number:>4}  {action:<6} {:>5} {:>5}", at.x(), at.y())?;
        writeln!(
            out,
            " {:>5} {:>8}  {}",
            step.load(),
            step.pending(),
            step.cost()
        )?;
    }
    Ok(())
}

fn print_plan(plan: &Plan, out: &mut Output) -> io::Result<()> {
    const ACTIONS_EACH_LINE: usize = 16;
    let verdict = if plan.is_optimal() {
        "optimal".into()
    } else {
        let gap = plan
            .gap_percent()
            .map_or(String::new(), |gap| format!(", gap {gap:.2}%"));
        format!(
            "not proved optimal; lower bound {}{gap}",
            plan.lower_bound()
        )
    };
    let stats = plan.stats();
    writeln!(
        out,
        "cost            {} ({verdict})\nlength          {}",
        plan.cost(),
        plan.actions().len()
    )?;
    writeln!(
        out,
        "visited nodes   {0}\niterations      {0}\nlargest fringe  {1}",
        stats.visited(),
        stats.max_fringe()
    )?;
    writeln!(out, "method          {}\n", plan.method())?;
    if plan.actions().is_empty() {
        writeln!(out, "There is nothing to deliver.")?;
    }
    plan.actions()
        .chunks(ACTIONS_EACH_LINE)
        .try_for_each(|line| {
            writeln!(
                out,
                "{}",
                line.iter()
                    .map(|action| action.name())
                    .collect::<Vec<&str>>()
                    .join(" ")
            )
        })
}
