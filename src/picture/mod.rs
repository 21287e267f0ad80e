//! Drawings, replays and charts, made from finished results.
//!
//! ```
//! use diepath::picture::{self, Format};
//! use diepath::{Rules, Solver};
//!
//! let (rules, from) = (Rules::default(), (1, 1).into());
//! let answer = Solver::new(&rules)?.route(from, (4, 6).into())?;
//! let drawing = picture::route(&rules, from, &answer, Format::Svg)?;
//! assert!(drawing.as_str().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A title or name is only ever shown as text. `docs/limits.md` gives the sizes past which a
//! picture is reduced or refused.

mod board;
mod chart;
mod city;
mod grid;
mod heat_map;
mod level;
mod level_text;
mod limit_shape;
mod marks;
mod replay;
mod scale;
mod schematic;
mod svg;
mod text;

pub use chart::chart;
pub use heat_map::{check_heat_map_size, heat_map};
pub use level_text::level_text;
pub use limit_shape::limit_shape;
pub use text::{TextPicture, delivery_text, maze_text};

use crate::delivery::{Action, Check, Delivery, Plan, PlanStep};
use crate::die::{CostModel, Offset, Region};
use crate::maze::Puzzle;
use crate::route::{DieAt, Walker};
use crate::{Answer, Cell, InputError, Route, Rules};
use std::fmt;

/// The most rolls or actions that a drawing follows one by one, and that a replay holds.
const MAX_STEPS: u128 = 100_000;

/// The most rows or columns of a city that is drawn, and of a maze whose walls are.
const MAX_MAP_SIDE: usize = 512;

/// The kind of file that a picture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A drawing.
    Svg,
    /// A replay: one page that uses no network.
    Html,
    /// The JSON that a replay draws from. It is for this release's playground, and its keys may
    /// change.
    Scene,
}

/// A finished picture. It prints as the contents of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    format: Format,
    contents: String,
}

impl Picture {
    /// The kind of file that it is.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The contents of its file.
    pub fn as_str(&self) -> &str {
        &self.contents
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.contents)
    }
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
    puzzle: Option<&'a Puzzle<'a>>,
    /// The route is an answer, and not just the die on its start.
    is_played: bool,
    steps: Vec<DieAt>,
}

fn too_many_steps(count: u128, what: &str) -> InputError {
    InputError::new(format!(
        "{count} {what} are past a picture's limit of {MAX_STEPS}"
    ))
}

/// A file's name without its folders. The course calls every map `map.txt`, so such a file goes by
/// its folder.
pub(crate) fn title_of(path: &str) -> &str {
    let mut parts = path
        .rsplit(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | ".."));
    let name = parts.next().unwrap_or(path);
    match name {
        "map.txt" | "config.py" => parts.next().unwrap_or(name),
        _ => name,
    }
}

fn sentences(rules: &Rules) -> Vec<String> {
    rules.to_string().lines().map(String::from).collect()
}

fn verdict(optimal: bool) -> &'static str {
    if optimal {
        "optimal"
    } else {
        "not proved optimal"
    }
}

/// A picture of a solver's answer to a query that began on `from`.
///
/// # Errors
/// The route breaks these rules, or is too long for a replay.
pub fn route(
    rules: &Rules,
    from: Cell,
    answer: &Answer,
    format: Format,
) -> Result<Picture, InputError> {
    open_board(
        rules,
        from,
        answer.route(),
        verdict(answer.is_optimal()),
        format,
    )
}

/// A picture of any moves.
///
/// # Errors
/// As for [`route`].
pub fn moves(
    rules: &Rules,
    from: Cell,
    route: &Route,
    format: Format,
) -> Result<Picture, InputError> {
    open_board(rules, from, route, "as given", format)
}

fn open_board(
    rules: &Rules,
    from: Cell,
    route: &Route,
    remark: &str,
    format: Format,
) -> Result<Picture, InputError> {
    let (replay, model) = (rules.roll(from, route)?, CostModel::new(rules)?);
    let extent = Walker::new(&model, model.start)
        .along(route)
        .map_or(Region::point(Offset::ZERO), |walker| walker.extent);
    let board = rules.board_from(from);
    let region = if board.height().max(board.width()) <= board::WHOLE_BOARD_SIDE {
        board
    } else {
        extent.grown(1).within(board)
    };
    let steps = if route.len() <= MAX_STEPS {
        Walker::steps(&model, route).collect()
    } else {
        Vec::new()
    };
    let title = format!("From {from} to {}", replay.end_cell());
    let subtitle = format!("Sum {} in {} rolls, {remark}", replay.sum(), replay.rolls());
    let track = Track {
        title,
        subtitle,
        rules,
        model,
        route,
        origin: from,
        region,
        puzzle: None,
        is_played: true,
        steps,
    };
    let repeats = route.segments().any(|segment| segment.count() > 1);
    let contents = match format {
        Format::Html | Format::Scene if track.steps.is_empty() => {
            return Err(too_many_steps(route.len(), "rolls")
                .with_fix("an SVG shows any route as a schematic"));
        }
        Format::Html | Format::Scene => replay::die(&track, format),
        Format::Svg
            if track.steps.is_empty() || (repeats && !board::has_room_for_labels(&track)) =>
        {
            schematic::draw(&track)
        }
        Format::Svg => board::draw(&track),
    };
    Ok(Picture { format, contents })
}

/// A picture of a puzzle's answer. `name` goes in its title.
///
/// # Errors
/// The route does not fit this puzzle, or is too long.
pub fn maze(
    name: &str,
    puzzle: &Puzzle<'_>,
    answer: &Answer,
    format: Format,
) -> Result<Picture, InputError> {
    let route = answer.route();
    if route.len() > MAX_STEPS {
        return Err(too_many_steps(route.len(), "rolls"));
    }
    let trace = puzzle.trace(route)?;
    let track = Track {
        title: format!("{name}: from {} to {}", puzzle.from(), answer.end_cell()),
        subtitle: format!(
            "Sum {} in {} rolls, {}",
            answer.sum(),
            route.len(),
            verdict(answer.is_optimal())
        ),
        is_played: true,
        steps: trace
            .walk()
            .map(|step| DieAt {
                at: puzzle.start + step.at,
                ..step
            })
            .collect(),
        ..Track::unplayed(name, puzzle, route)
    };
    Ok(track.picture(format))
}

/// A picture of a puzzle with the die on its start. It need not be solvable. `name` is its title.
pub fn level(name: &str, puzzle: &Puzzle<'_>, format: Format) -> Picture {
    Track::unplayed(name, puzzle, &Route::new()).picture(format)
}

impl<'a> Track<'a> {
    fn unplayed(name: &str, puzzle: &'a Puzzle<'a>, route: &'a Route) -> Track<'a> {
        let model = puzzle.model.clone();
        let sum =
            u128::from(model.start_fee()) * u128::from(puzzle.weight(puzzle.start).unwrap_or(0));
        Track {
            title: name.into(),
            subtitle: "No route is shown".into(),
            rules: &puzzle.rules,
            steps: vec![DieAt {
                at: puzzle.start,
                pose: model.start,
                sum,
                rolls: 0,
            }],
            model,
            route,
            origin: puzzle.corner,
            region: puzzle.maze.region(),
            puzzle: Some(puzzle),
            is_played: false,
        }
    }

    /// The puzzle, if the route alone would leave some of its rules unseen.
    fn level(&self) -> Option<&'a Puzzle<'a>> {
        self.puzzle
            .filter(|puzzle| !(self.is_played && puzzle.is_plain()))
    }

    /// The rules in words.
    fn rule_sentences(&self) -> Vec<String> {
        self.puzzle
            .map_or_else(|| sentences(self.rules), level::rule_sentences)
    }

    fn picture(&self, format: Format) -> Picture {
        let contents = if format == Format::Svg {
            board::draw(self)
        } else {
            replay::die(self, format)
        };
        Picture { format, contents }
    }
}

/// A picture of a delivery's plan. `name` is its title.
///
/// # Errors
/// The plan does not fit this delivery, or either is too large.
pub fn delivery(
    name: &str,
    delivery: &Delivery<'_>,
    plan: &Plan,
    format: Format,
) -> Result<Picture, InputError> {
    courier(
        name,
        delivery,
        plan.actions(),
        verdict(plan.is_optimal()),
        format,
    )
}

/// A picture of a submitted plan, as far as it is legal. `name` is its title.
///
/// # Errors
/// As for [`delivery`].
pub fn check(
    name: &str,
    delivery: &Delivery<'_>,
    check: &Check,
    format: Format,
) -> Result<Picture, InputError> {
    courier(
        name,
        delivery,
        check.legal_actions(),
        &check.summary(),
        format,
    )
}

fn courier(
    name: &str,
    delivery: &Delivery<'_>,
    actions: &[Action],
    remark: &str,
    format: Format,
) -> Result<Picture, InputError> {
    let (rows, cols) = (delivery.city.rows(), delivery.city.cols());
    if rows.max(cols) > MAX_MAP_SIDE {
        return Err(InputError::new(format!(
            "a city of {rows} x {cols} is past a picture's limit of {MAX_MAP_SIDE} x {MAX_MAP_SIDE}"
        )));
    }
    if actions.len() as u128 > MAX_STEPS {
        return Err(too_many_steps(actions.len() as u128, "actions"));
    }
    let steps: Vec<PlanStep> = delivery.trace(actions)?.steps().collect();
    let cost = steps[actions.len()].cost;
    let subtitle = format!("Cost {cost} in {} actions, {remark}", actions.len());
    let contents = match format {
        Format::Svg => city::draw(name, &subtitle, delivery, &steps),
        Format::Html | Format::Scene => replay::courier(name, &subtitle, delivery, &steps, format),
    };
    Ok(Picture { format, contents })
}
