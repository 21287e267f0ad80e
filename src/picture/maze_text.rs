//! A maze or a level in characters. A level's cells are spaced out, so that walls and the route go
//! between them and hide nothing.

use super::marks::marks;
use super::text::{Ink, Spacing, TextMap, TextPicture, check_size};
use super::{MAX_STEPS, level, tiles, too_many_steps};
use crate::die::Offset;
use crate::maze::{Moment, Puzzle};
use crate::{Answer, InputError, Move, Route};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// A cell that has more to say is cut short; the legend lists every stop.
const MAX_CELL_WIDTH: usize = 16;

const ARROWS: [&str; 4] = ["^", "v", "<", ">"];

/// The maze with an arrow where the die leaves each cell, and `+` where it passes more than once.
/// A level with rules of its own is drawn as by [`level_text`], with the arrows
/// between its cells.
///
/// # Errors
/// The route does not fit this puzzle, or a side is above 1,000.
pub fn maze_text(puzzle: &Puzzle<'_>, answer: &Answer) -> Result<TextPicture, InputError> {
    let maze = puzzle.maze;
    check_size("maze", maze.rows(), maze.cols())?;
    puzzle.is_finished_by(answer.route())?;
    if !puzzle.is_plain() {
        return draw_level(puzzle, answer.route());
    }
    let mut marks: FxHashMap<Offset, &str> = FxHashMap::default();
    for (at, roll) in puzzle.rolls(answer.route()) {
        marks
            .entry(at)
            .and_modify(|mark| *mark = "+")
            .or_insert(ARROWS[roll as usize]);
    }
    marks.extend([(puzzle.goals[0], "G"), (puzzle.start, "S")]);
    let heaviest = maze.region().cells().filter_map(|at| maze.weight(at)).max();
    let map = TextMap {
        rows: maze.rows(),
        cols: maze.cols(),
        width: heaviest.unwrap_or(1).to_string().len(),
        spacing: Spacing::Packed,
    };
    Ok(map.draw(|at| match marks.get(&at) {
        Some(&mark) => Ink::Route(mark.into()),
        None => Ink::Plain(weight_text(maze.weight(at))),
    }))
}

/// Formatting a million cells would take as long as solving them.
fn weight_text(weight: Option<u32>) -> Cow<'static, str> {
    match weight {
        None => "#".into(),
        Some(digit @ ..10) => "0.23456789"[digit as usize..][..1].into(),
        Some(weight) => weight.to_string().into(),
    }
}

/// The level with no route, and its rules in words. It need not be solvable.
///
/// # Errors
/// A side is above 1,000.
pub fn level_text(puzzle: &Puzzle<'_>) -> Result<TextPicture, InputError> {
    draw_level(puzzle, &Route::new())
}

/// `route` must be legal.
fn draw_level(puzzle: &Puzzle<'_>, route: &Route) -> Result<TextPicture, InputError> {
    let (maze, marks) = (puzzle.maze, marks(puzzle));
    check_size("maze", maze.rows(), maze.cols())?;
    if route.len() > MAX_STEPS && !puzzle.follows_from_rolls() {
        return Err(too_many_steps(route.len(), "rolls"));
    }
    let (moments, tiling) = (puzzle.story(route)?, maze.active_tiling());
    let mark = |at: Offset| marks.get(&at).cloned().unwrap_or_default();
    let cell = |at: Offset| {
        let letters = [
            (at == puzzle.start, "S"),
            (mark(at).goal, "G"),
            (mark(at).painted, "o"),
        ];
        let mut text: String = letters
            .into_iter()
            .filter(|&(holds, _)| holds)
            .map(|(_, letter)| letter)
            .collect();
        text += &maze
            .number(at)
            .map(|number| number.to_string())
            .unwrap_or_default();
        let tile = tiling.and_then(|tiling| tiling.tile_at(at));
        if let Some(tile) = tile.filter(|tile| tile.is_active() && text != tile.symbol) {
            text += &tile.symbol;
        }
        text += &mark(at).stops;
        text = text.chars().take(MAX_CELL_WIDTH).collect();
        if text.is_empty() {
            weight_text(maze.weight(at))
        } else {
            text.into()
        }
    };
    let width = maze
        .region()
        .cells()
        .map(|at| cell(at).chars().count())
        .max()
        .unwrap_or(1);
    // A gap is known by the sum of the two cells beside it.
    let mut arrows: FxHashMap<Offset, &str> = FxHashMap::default();
    let rolls = puzzle.follows_from_rolls().then(|| puzzle.rolls(route));
    for (at, roll) in rolls.into_iter().flatten().chain(crossings(&moments)) {
        let arrow = ARROWS[roll as usize];
        let drawn = arrows.entry(at + at + Offset::of(roll)).or_insert(arrow);
        *drawn = if *drawn == arrow { arrow } else { "+" };
    }
    let between = |at: Offset, way: Move| match arrows.get(&(at + at + Offset::of(way))) {
        Some(&arrow) => Ink::Route(arrow.into()),
        None if way == Move::Up && mark(at).wall_north => Ink::Plain("-".repeat(width).into()),
        None if way == Move::Right && mark(at).wall_east => Ink::Plain("|".into()),
        None => Ink::BLANK,
    };
    let map = TextMap {
        rows: maze.rows(),
        cols: maze.cols(),
        width,
        spacing: Spacing::Apart {
            margin: " ",
            between: &between,
        },
    };
    let mut picture = map.draw(|at| Ink::Plain(cell(at)));
    let paragraphs = [
        puzzle.rule_sentences(),
        level::event_sentences(puzzle, &moments),
    ];
    for sentences in paragraphs
        .into_iter()
        .filter(|sentences| !sentences.is_empty())
    {
        for line in std::iter::once(String::new()).chain(sentences) {
            picture.end_line(&line);
        }
    }
    Ok(picture)
}

/// Each cell that the die leaves by a roll or a slide, and which way.
fn crossings(moments: &[Moment]) -> Vec<(Offset, Move)> {
    let mut crossings: Vec<(Offset, Move)> = Vec::new();
    for line in tiles::courses(moments)
        .iter()
        .flat_map(|course| course.windows(2))
    {
        let (mut at, to) = (line[0], line[1]);
        let is_nearer =
            |at: Offset, way: Move| (to - at - Offset::of(way)).distance() < (to - at).distance();
        while let Some(way) = Move::ALL.into_iter().find(|&way| is_nearer(at, way)) {
            crossings.push((at, way));
            at = at + Offset::of(way);
        }
    }
    crossings
}
