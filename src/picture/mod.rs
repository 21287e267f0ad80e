//! Drawings, replays and charts, made from finished results.

mod board;
mod chart;
mod city;
mod heat_map;
mod replay;
mod schematic;
mod svg;

pub(crate) use chart::{Measurement, chart};
pub(crate) use heat_map::{check_heat_map_size, heat_map};

use crate::delivery::{Delivery, Plan};
use crate::die::{CostModel, Offset, Region};
use crate::maze::{Maze, Puzzle};
use crate::route::{DieAt, Walker};
use crate::{Answer, Cell, InputError, Route, Rules};

/// The most rolls or actions that a drawing follows one by one, and that a replay holds.
const MAX_STEPS: u128 = 100_000;

/// The most rows or columns of a city that is drawn, and of a maze whose walls are.
const MAX_MAP_SIDE: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Svg,
    Html,
}

/// A die's route with all that is needed to show it.
struct Track<'a> {
    title: String,
    subtitle: String,
    rules: &'a Rules,
    model: CostModel,
    route: &'a Route,
    /// The cell at offset zero.
    origin: Cell,
    /// The cells to show.
    region: Region,
    maze: Option<&'a Maze>,
    steps: Vec<DieAt>,
}

fn too_many_steps(count: u128, what: &str) -> InputError {
    InputError::new(format!("{count} {what} are past a picture's limit of {MAX_STEPS}"))
}

fn verdict(optimal: bool) -> &'static str {
    if optimal { "optimal" } else { "not proved optimal" }
}

/// A picture of a route that a solver found.
pub(crate) fn route(
    rules: &Rules,
    from: Cell,
    route: &Route,
    optimal: bool,
    format: Format,
) -> Result<String, InputError> {
    open_board(rules, from, route, verdict(optimal), format)
}

/// A picture of a user's own moves.
pub(crate) fn replayed(rules: &Rules, from: Cell, route: &Route, format: Format) -> Result<String, InputError> {
    open_board(rules, from, route, "as given", format)
}

fn open_board(rules: &Rules, from: Cell, route: &Route, remark: &str, format: Format) -> Result<String, InputError> {
    let (replay, model) = (rules.roll(from, route)?, CostModel::new(rules)?);
    let extent =
        Walker::new(&model, model.start).along(route).map_or(Region::point(Offset::ZERO), |walker| walker.extent);
    let board = rules.board_from(from);
    let region = if board.height().max(board.width()) <= board::WHOLE_BOARD_SIDE {
        board
    } else {
        extent.grown(1).within(board)
    };
    let steps = if route.len() <= MAX_STEPS { Walker::steps(&model, route).collect() } else { Vec::new() };
    let title = format!("From {from} to {}", replay.end_cell());
    let subtitle = format!("Sum {} in {} rolls, {remark}", replay.sum(), replay.rolls());
    let track = Track { title, subtitle, rules, model, route, origin: from, region, maze: None, steps };
    let repeats = route.segments().any(|segment| segment.count() > 1);
    match format {
        Format::Html if track.steps.is_empty() => {
            Err(too_many_steps(route.len(), "rolls").with_fix("a .svg picture shows any route as a schematic"))
        }
        Format::Html => Ok(replay::die(&track)),
        Format::Svg if track.steps.is_empty() || (repeats && !board::has_room_for_labels(&track)) => {
            Ok(schematic::draw(&track))
        }
        Format::Svg => Ok(board::draw(&track)),
    }
}

pub(crate) fn maze(name: &str, puzzle: &Puzzle<'_>, answer: &Answer, format: Format) -> Result<String, InputError> {
    let (rules, route) = (&puzzle.rules, answer.route());
    if route.len() > MAX_STEPS {
        return Err(too_many_steps(route.len(), "rolls"));
    }
    let track = Track {
        title: format!("{name}: from {} to {}", puzzle.from(), puzzle.to()),
        subtitle: format!("Sum {} in {} rolls, {}", answer.sum(), route.len(), verdict(answer.is_optimal())),
        rules,
        model: CostModel::new(rules)?,
        route,
        origin: rules.cell_at(puzzle.from(), -puzzle.start)?,
        region: puzzle.maze.region(),
        maze: Some(puzzle.maze),
        steps: puzzle.steps(route).collect(),
    };
    Ok(if format == Format::Svg { board::draw(&track) } else { replay::die(&track) })
}

pub(crate) fn delivery(name: &str, delivery: &Delivery<'_>, plan: &Plan, format: Format) -> Result<String, InputError> {
    let (rows, cols) = (delivery.city.rows(), delivery.city.cols());
    if rows.max(cols) > MAX_MAP_SIDE {
        return Err(InputError::new(format!(
            "a city of {rows} x {cols} is past a picture's limit of {MAX_MAP_SIDE} x {MAX_MAP_SIDE}"
        )));
    }
    if plan.actions().len() as u128 > MAX_STEPS {
        return Err(too_many_steps(plan.actions().len() as u128, "actions"));
    }
    let subtitle = format!("Cost {} in {} actions, {}", plan.cost(), plan.actions().len(), verdict(plan.is_optimal()));
    Ok(if format == Format::Svg {
        city::draw(name, &subtitle, delivery, plan)
    } else {
        replay::courier(name, &subtitle, delivery, plan)
    })
}
