//! `diepath deliver`

use super::MAX_DRAWN_SIDE;
use super::city_files::{CityFlags, Saving};
use crate::cli::flags::{PictureFlag, SearchFlags};
use crate::cli::io::{Output, terminal};
use crate::cli::{Failure, json};
use crate::delivery::{Action, Delivery, Heuristic, Plan, PlanStep};
use crate::picture;
use serde_json::{Value, json};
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
    let (forced, limits) = (args.search.forced()?, args.search.limits.limits());
    let loaded = args.city.load(&args.path, if args.force { Saving::Replace } else { Saving::IfNew })?;
    let delivery = args.city.delivery(&loaded)?;
    let result = match forced {
        Some((algorithm, heuristic)) => delivery.search(algorithm, heuristic, &limits),
        None => delivery.plan(&limits),
    };
    let no_plan =
        || json!({ "cost": null, "length": null, "actions": null, "lower_bound": null, "map": loaded.origin });
    let plan = result.map_err(|error| json::failing(error, args.json.then(no_plan), out))?;
    args.picture.write(|format| picture::delivery(&loaded.origin, &delivery, &plan, format))?;
    if args.json {
        let mut object =
            json::Streamed::begin(out, &json::joined(summary(&delivery, &plan), json!({ "map": loaded.origin })))?;
        object.list("actions", plan.actions().iter().map(|action| action.name()))?;
        if args.trace {
            object.list("trace", delivery.steps(plan.actions()).map(step_json))?;
        }
        return object.end();
    }
    print_plan(&plan, out)?;
    if delivery.city.rows().max(delivery.city.cols()) > MAX_DRAWN_SIDE {
        terminal::note(format!("a city with a side above {MAX_DRAWN_SIDE} is not drawn"));
    } else {
        draw(&delivery, &plan, out)?;
    }
    if args.trace {
        writeln!(out, "\nstep  action     x     y  load  pending  cost")?;
        for (step, PlanStep { action, at, load, pending, cost }) in delivery.steps(plan.actions()).enumerate() {
            writeln!(
                out,
                "{step:>4}  {:<6} {:>5} {:>5} {load:>5} {pending:>8}  {cost}",
                action.map_or("-", Action::name),
                at.x(),
                at.y()
            )?;
        }
    }
    Ok(())
}

fn summary(delivery: &Delivery<'_>, plan: &Plan) -> Value {
    json!({
        "cost": json::exact(plan.cost()),
        "length": plan.actions().len(),
        "optimal": plan.is_optimal(),
        "lower_bound": json::exact(plan.lower_bound()),
        "gap_percent": plan.gap_percent().map(|gap| json::exact(format!("{gap:.2}"))),
        "method": plan.method().to_string(),
        "start": { "x": delivery.start().x(), "y": delivery.start().y() },
        "stats": json::stats(plan.stats()),
    })
}

fn step_json(PlanStep { action, at, load, pending, cost }: PlanStep) -> Value {
    json!({
        "action": action.map(Action::name),
        "x": at.x(),
        "y": at.y(),
        "load": load,
        "pending": pending,
        "cost": json::exact(cost),
    })
}

fn print_plan(plan: &Plan, out: &mut Output) -> io::Result<()> {
    const ACTIONS_EACH_LINE: usize = 16;
    let verdict = if plan.is_optimal() {
        "optimal".into()
    } else {
        let gap = plan.gap_percent().map_or(String::new(), |gap| format!(", gap {gap:.2}%"));
        format!("not proved optimal; lower bound {}{gap}", plan.lower_bound())
    };
    let stats = plan.stats();
    writeln!(out, "cost            {} ({verdict})\nlength          {}", plan.cost(), plan.actions().len())?;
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
    plan.actions().chunks(ACTIONS_EACH_LINE).try_for_each(|line| {
        writeln!(out, "{}", line.iter().map(|action| action.name()).collect::<Vec<&str>>().join(" "))
    })
}

/// The map's markers, spaced out, with a line between tiles that the courier drives between.
fn draw(delivery: &Delivery<'_>, plan: &Plan, out: &mut Output) -> io::Result<()> {
    let city = delivery.city;
    let mut canvas = vec![vec![' '; 2 * city.cols() - 1]; 2 * city.rows() - 1];
    city.tiles().for_each(|(at, tile)| canvas[2 * at.y()][2 * at.x()] = tile.marker);
    let mut last = delivery.start();
    for PlanStep { at, .. } in delivery.steps(plan.actions()) {
        if at != last {
            canvas[at.y() + last.y()][at.x() + last.x()] = if at.y() == last.y() { '-' } else { '|' };
        }
        last = at;
    }
    writeln!(out, "\nThe courier starts and ends at {}.", delivery.start())?;
    canvas.iter().enumerate().try_for_each(|(y, line)| {
        let painted = |(x, &mark): (usize, &char)| {
            if (x + y) % 2 == 1 && mark != ' ' { terminal::paint(terminal::GOOD, mark) } else { mark.into() }
        };
        writeln!(out, "{}", line.iter().enumerate().map(painted).collect::<String>().trim_end())
    })
}
