//! `diepath deliver`, which plans a courier's round, marks someone's plan, or audits a heuristic.

use super::city_files::{Saving, load};
use crate::cli::flags::{EncodingFlag, PictureFlag, Stated, flags_of, stats_flag};
use crate::cli::io::{Output, name_of, terminal};
use crate::cli::{Failure, json};
use crate::delivery::{Action, Check, Decimal, Delivery, Plan, PlanTrace};
use crate::picture::title_of;
use crate::request::{DeliverRequest, deliver::DeliverOptions};
use crate::{InputError, SolveError, files, picture};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  diepath deliver samples/town
  diepath deliver samples/town --algorithm bfs --unit-costs
  diepath deliver samples/village.txt --load-factor 0.5 --trace --picture replay.html
  diepath deliver samples/village.txt --check samples/plans/detour.txt";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = flags_of::<DeliverOptions>(), arg = stats_flag())]
pub(in crate::cli) struct Args {
    /// A config.py, a folder that holds one, or a bare map; - reads stdin
    path: PathBuf,
    /// Mark this plan instead of making one; - reads stdin. It may be repeated
    #[arg(long, value_name = "FILE")]
    check: Vec<PathBuf>,
    /// Judge --heuristic in every state: is it admissible, consistent and close?
    #[arg(long, conflicts_with_all = ["check", "trace", "picture", "algorithm", "depth"])]
    audit: bool,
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
    encoding: EncodingFlag,
    #[command(flatten)]
    picture: PictureFlag,
    /// Read this map instead of the config's
    #[arg(long, value_name = "FILE", help_heading = "Problem")]
    map: Option<PathBuf>,
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let mut request = stated.fill(DeliverRequest::default())?;
    let saving = if args.force {
        Saving::Replace
    } else {
        Saving::IfNew
    };
    let loaded = load(
        &mut request,
        &args.path,
        args.map.as_deref(),
        args.encoding.get(),
        saving,
    )?;
    let (delivery, map) = (
        request
            .delivery(loaded.city())
            .map_err(|error| loaded.blame(error))?,
        loaded.origin(),
    );
    if args.audit {
        let audit = or_fail(args, map, request.audit(&delivery, None), out)?;
        return if args.json {
            print_json(&audit, map, None, out)
        } else {
            Ok(write!(out, "{audit}")?)
        };
    }
    if !args.check.is_empty() {
        return mark_each(args, &mut request, &delivery, map, out);
    }
    let plan = or_fail(args, map, request.plan(&delivery, None), out)?;
    show(args, &delivery, map, &plan, out)
}

/// With `--json`, a failure other than bad input is printed too.
fn or_fail<T>(
    args: &Args,
    map: &str,
    result: Result<T, SolveError<Decimal>>,
    out: &mut Output,
) -> Result<T, Failure> {
    if let Err(error @ (SolveError::NoRoute(_) | SolveError::Unfinished(_))) = &result
        && args.json
    {
        print_json(error, map, None, out)?;
    }
    Ok(result?)
}

fn print_json(
    first: &impl Serialize,
    map: &str,
    trace: Option<PlanTrace<'_>>,
    out: &mut Output,
) -> Result<(), Failure> {
    json::print(
        out,
        &json::Joined {
            first,
            second: PlanExtras { map, trace },
        },
    )
}

/// Several plans each get a heading, or a line of JSON with their `file`.
fn mark_each(
    args: &Args,
    request: &mut DeliverRequest,
    delivery: &Delivery<'_>,
    map: &str,
    out: &mut Output,
) -> Result<(), Failure> {
    let is_alone = args.check.len() == 1;
    if !is_alone && args.picture.is_wanted() {
        let error = InputError::new("--picture writes one file, so it takes one plan");
        return Err(error
            .with_fix("name just one, or leave the flag out")
            .into());
    }
    let plans = args
        .check
        .iter()
        .map(|path| files::read_plan(path, args.encoding.get()));
    let checks =
        terminal::heed(request.check_each(delivery, plans.collect::<Result<Vec<_>, _>>()?));
    let mut faults: Vec<String> = Vec::new();
    for (place, (path, check)) in args.check.iter().zip(&checks).enumerate() {
        let name = name_of(path);
        if !is_alone && !args.json {
            writeln!(out, "{}{name}", if place == 0 { "" } else { "\n" })?;
        }
        mark(args, delivery, map, &name, check, out)?;
        faults.extend(check.fault().map(|fault| {
            if is_alone {
                fault
            } else {
                format!("{name}: {fault}")
            }
        }));
    }
    let last = faults.pop();
    faults.iter().for_each(terminal::error);
    last.map_or(Ok(()), |fault| Err(Failure::Negative(fault)))
}

fn mark(
    args: &Args,
    delivery: &Delivery<'_>,
    map: &str,
    file: &str,
    check: &Check,
    out: &mut Output,
) -> Result<(), Failure> {
    let title = format!("{} on {}", title_of(file), title_of(map));
    args.picture
        .write(|format| picture::check(&title, delivery, check, format))?;
    let trace = args
        .trace
        .then(|| delivery.trace(check.legal_actions()))
        .transpose()?;
    if args.json {
        let file = (args.check.len() > 1).then_some(file);
        print_json(
            &json::Joined {
                first: PlanFile { file },
                second: check,
            },
            map,
            trace,
            out,
        )?;
    } else {
        write!(out, "{check}")?;
        trace.map_or(Ok(()), |trace| print_trace(trace, out))?;
    }
    Ok(())
}

fn show(
    args: &Args,
    delivery: &Delivery<'_>,
    map: &str,
    plan: &Plan,
    out: &mut Output,
) -> Result<(), Failure> {
    args.picture
        .write(|format| picture::delivery(title_of(map), delivery, plan, format))?;
    let trace = args
        .trace
        .then(|| delivery.trace(plan.actions()))
        .transpose()?;
    if args.json {
        return print_json(plan, map, trace, out);
    }
    print_plan(plan, out)?;
    match picture::delivery_text(delivery, plan) {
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

#[derive(Serialize)]
struct PlanFile<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

/// The keys that go beside a plan's own.
#[derive(Serialize)]
struct PlanExtras<'a> {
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
