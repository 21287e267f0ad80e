//! `diepath explain`: enough of the working to redo a sum on paper.

use super::query::describe;
use crate::cli::flags::{Ends, LimitFlags, RuleFlags};
use crate::cli::io::{Output, write_columns};
use crate::cli::{Failure, json};
use crate::die::{CostModel, Offset};
use crate::number::Decimal;
use crate::route::{DieAt, Walker, letters};
use crate::solve::form::{DIRECTIONS, Form, PumpedRoute};
use crate::solve::table::{BLOCK_COST, Folded};
use crate::{Answer, Face, Move, Route, SolveError, Solver};
use serde_json::{Value, json};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  diepath explain 23,25 282,199
  diepath explain 1,1 1000,400 --die 4,5,23,2,50,7";

/// The names of the [`DIRECTIONS`], with their opposites.
const DIRECTION_NAMES: [&str; 4] = ["north-south", "east-west", "northeast-southwest", "northwest-southeast"];

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    ends: Ends,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

/// Part of the working, for people and for programs.
struct Part {
    text: String,
    keys: Value,
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let solver = Solver::new(&rules)?.with_limits(args.limits.limits());
    let Ends { from, to } = args.ends;
    let answer = solver.route(from, to).map_err(|error| json::failing(error, args.json.then(json::no_answer), out))?;
    let (model, travel) = (&solver.model, rules.travel(from, to));
    let parts = working(&solver, &args.ends, &answer)?;
    let ends: Vec<DieAt> = Walker::segment_ends(model, answer.route()).collect();
    let segments = answer.route().segments().zip(ends.windows(2));
    // A route may swing a little past the last coordinate, so its ends need not be `Cell`s.
    let place = |step: &DieAt| rules.coordinates(from, step.at);
    if args.json {
        let segments = segments.map(|(segment, pair)| {
            json!({
                "moves": letters(segment.moves()),
                "count": segment.count(),
                "adds": pair[1].sum - pair[0].sum,
                "end_cell": json::coordinates(place(&pair[1])),
                "end_pose": json::pose(rules.die.in_pose(pair[1].pose)),
            })
        });
        let keys = json!({ "start_cost": model.start_fee(), "segments": segments.collect::<Value>() });
        let object = parts
            .into_iter()
            .map(|part| part.keys)
            .chain([keys])
            .fold(json::answer(&answer, rules.die, to), json::joined);
        return json::print(out, &object);
    }
    let way = |cells: i64, ahead: &str, back: &str| format!("{} {}", cells.abs(), if cells < 0 { back } else { ahead });
    writeln!(
        out,
        "From {from} to {to} is {} and {}.",
        way(travel.north, "north", "south"),
        way(travel.east, "east", "west")
    )?;
    writeln!(out, "The die starts with {}.", rules.die)?;
    parts.iter().try_for_each(|part| write!(out, "\n{}", part.text))?;
    let row = |name: String, adds: u128, step: &DieAt| {
        let ([row, col], die) = (place(step), rules.die.in_pose(step.pose));
        let [top, south, east] = [Face::Top, Face::South, Face::East].map(|face| die.label(face).to_string());
        [name, adds.to_string(), step.sum.to_string(), format!("{row},{col}"), top, south, east]
    };
    let rows = segments.map(|(segment, pair)| row(segment.to_string(), pair[1].sum - pair[0].sum, &pair[1]));
    let rows: Vec<[String; 7]> = std::iter::once(row("start".into(), ends[0].sum, &ends[0])).chain(rows).collect();
    writeln!(out)?;
    write_columns(out, ["segment", "adds", "sum", "ends on", "top", "south", "east"], &rows)?;
    Ok(writeln!(out, "\nThe {} sum is {}.", if model.ceiling.is_some() { "largest" } else { "minimal" }, answer.sum())?)
}

fn working(solver: &Solver, &Ends { from, to }: &Ends, answer: &Answer) -> Result<Vec<Part>, SolveError> {
    let (model, travel) = (&solver.model, solver.rules().travel(from, to));
    if solver.table.is_some() {
        return Ok(vec![folding(model, travel, answer)]);
    }
    let (form, relaxed) = solver.relaxed(travel, to)?;
    let how = match solver.pumped(from, to, answer) {
        Some(working) => pumping(model, &working, answer),
        None => {
            let (bound, stats) = (model.sum(relaxed, travel.distance()), describe(answer.stats().unwrap_or_default()));
            let text = format!(
                "The closed form gives {bound}, but its route leaves the board, so a search found this one\n({stats}).\n"
            );
            Part { text, keys: json!({ "form_bound": bound }) }
        }
    };
    Ok(vec![how, cycles(model, form)])
}

fn folding(model: &CostModel, travel: Offset, answer: &Answer) -> Part {
    let Folded { rows, cols, row_blocks, col_blocks, .. } = Folded::new(travel);
    let (whole, reduced) = ([travel.north.abs() + 1, travel.east.abs() + 1], [rows + 1, cols + 1]);
    let blocks = row_blocks + col_blocks;
    let waived = model.fee(model.start) - model.start_fee();
    let entry = answer.sum() - u128::from(blocks * BLOCK_COST) + u128::from(waived);
    let side = |axis: usize, blocks: u64| format!("{} = {} + 4 x {blocks}", whole[axis], reduced[axis]);
    let free_start = if waived > 0 { format!(" - {waived} for the free start") } else { String::new() };
    let text = format!(
        "Four rolls in a line restore the pose and cost {BLOCK_COST}, so a side above 7 folds by blocks of four.\n  \
         rows     {}\n  columns  {}\n  table    the {} x {} box costs {entry} from this pose, start included\n  \
         sum      {entry} + {BLOCK_COST} x {blocks}{free_start} = {}\n",
        side(0, row_blocks),
        side(1, col_blocks),
        reduced[0],
        reduced[1],
        answer.sum()
    );
    let keys = json!({ "fold": {
        "box": { "rows": whole[0], "cols": whole[1] },
        "reduced_box": { "rows": reduced[0], "cols": reduced[1] },
        "table_entry": entry,
        "row_blocks": row_blocks,
        "col_blocks": col_blocks,
        "block_cost": BLOCK_COST,
    }});
    Part { text, keys }
}

fn pumping(model: &CostModel, PumpedRoute { walk, repeats, .. }: &PumpedRoute, answer: &Answer) -> Part {
    let fees = |cost: u64, moves: &[Move]| model.fees_for(cost.into(), moves.len() as u64);
    let (base, base_cost) = (letters(&walk.moves), fees(walk.cost, &walk.moves));
    let mut text =
        String::from("The route is a base walk with pumps: cycles that restore the pose, and so can repeat.\n");
    text += &format!("  base walk  {} costs {base_cost}\n", if base.is_empty() { "no rolls, which" } else { &base });
    let mut total = format!("{} for the start + {base_cost}", model.start_fee());
    let mut pumps: Vec<Value> = Vec::new();
    for repeat in repeats {
        let (moves, cost) = (letters(&repeat.pump.moves), fees(repeat.pump.cost, &repeat.pump.moves));
        text += &format!(
            "  pump       {moves} costs {cost}, and is made {} times after {} of the base walk's rolls\n",
            repeat.count, repeat.after
        );
        total += &format!(" + {cost} x {}", repeat.count);
        pumps.push(json!({ "moves": moves, "cost": cost, "count": repeat.count, "after": repeat.after }));
    }
    text += &format!("  sum        {total} = {}\n", answer.sum());
    Part { text, keys: json!({ "base_walk": { "moves": base, "cost": base_cost }, "pumps": pumps }) }
}

/// The best cycles that this die can reach, and what a cell of travel costs in the long run.
fn cycles(model: &CostModel, form: &Form) -> Part {
    let (pumps, rates) = (form.best_pumps(model.start), form.far_rates(model.start));
    let mut text = String::from("Far from the start, a step (one cell of Manhattan distance) costs:\n");
    let mut directions: Vec<Value> = Vec::new();
    for way in 0..DIRECTIONS.len() {
        let Some(two_blocks) = rates[way] else { continue };
        let steps = 8 * DIRECTIONS[way].distance();
        let per_step = Decimal::from_units(model.fees_for(two_blocks, steps) * 10_000 / u128::from(steps), 4);
        let cycle = pumps[way].as_ref().map(|pump| {
            (pump.moves.iter().copied().collect::<Route>(), model.fees_for(pump.cost.into(), pump.moves.len() as u64))
        });
        let best =
            cycle.as_ref().map_or(String::new(), |(moves, cost)| format!("; the best cycle is {moves}, for {cost}"));
        text += &format!("  {:<20} {per_step}{best}\n", DIRECTION_NAMES[way]);
        let cycle = cycle.map(|(moves, cost)| json!({ "moves": moves.to_string(), "cost": cost }));
        directions
            .push(json!({ "direction": DIRECTION_NAMES[way], "cost_per_step": json::exact(per_step), "cycle": cycle }));
    }
    if directions.is_empty() {
        text = "Under these rules the die has no cycle that carries it far.\n".into();
    }
    Part { text, keys: json!({ "directions": directions }) }
}
