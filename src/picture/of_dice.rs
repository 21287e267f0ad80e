//! Pictures of a die on an open board or in a maze.

use super::{Format, MAX_STEPS, Picture, Track, board, replay, schematic, too_many_steps, verdict};
use crate::die::CostModel;
use crate::maze::Puzzle;
use crate::route::{DieAt, Walker};
use crate::{Answer, Cell, InputError, Route, Rules};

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
    let rules = &rules.starting_as(answer.chosen_start());
    rules.roll(from, answer.route())?;
    open_board(
        rules,
        from,
        answer.route(),
        &verdict_on(answer, rules),
        format,
    )
}

fn verdict_on(answer: &Answer, rules: &Rules) -> String {
    match answer.is_optimal() {
        true => format!("optimal: the {} sum of any route", rules.aim()),
        false => verdict(false).into(),
    }
}

/// A picture of any legal moves, which need not be finished.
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
    let (replay, model) = (rules.legal_replay(from, route)?, CostModel::new(rules)?);
    let extent = Walker::extent(&model, route);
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
        moments: Vec::new(),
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
    in_puzzle(
        name,
        puzzle,
        answer.route(),
        &verdict_on(answer, puzzle.rules()),
        format,
    )
}

/// A picture of any legal moves in a puzzle, which need not finish it.
///
/// # Errors
/// As for [`maze`].
pub fn played(
    name: &str,
    puzzle: &Puzzle<'_>,
    route: &Route,
    format: Format,
) -> Result<Picture, InputError> {
    in_puzzle(name, puzzle, route, "as given", format)
}

fn in_puzzle(
    name: &str,
    puzzle: &Puzzle<'_>,
    route: &Route,
    remark: &str,
    format: Format,
) -> Result<Picture, InputError> {
    if route.len() > MAX_STEPS {
        return Err(too_many_steps(route.len(), "rolls"));
    }
    let trace = puzzle.trace(route)?;
    let track = Track {
        title: format!(
            "{name}: from {} to {}",
            puzzle.from(),
            trace.replay().end_cell()
        ),
        subtitle: format!(
            "Sum {} in {} rolls, {remark}",
            trace.replay().sum(),
            route.len()
        ),
        is_played: true,
        steps: trace
            .walk()
            .map(|step| DieAt {
                at: puzzle.start + step.at,
                ..step
            })
            .collect(),
        moments: puzzle.story(route)?,
        ..Track::unplayed(name, puzzle, route)
    };
    Ok(track.picture(format))
}

/// A picture of a puzzle with the die on its start. It need not be solvable. `name` is its title.
pub fn level(name: &str, puzzle: &Puzzle<'_>, format: Format) -> Picture {
    let no_moves = Route::new();
    let track = Track {
        moments: puzzle.story(&no_moves).unwrap_or_default(),
        ..Track::unplayed(name, puzzle, &no_moves)
    };
    track.picture(format)
}

impl Track<'_> {
    fn picture(&self, format: Format) -> Picture {
        let contents = if format == Format::Svg {
            board::draw(self)
        } else {
            replay::die(self, format)
        };
        Picture { format, contents }
    }
}
