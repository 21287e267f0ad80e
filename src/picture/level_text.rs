//! A level in characters. Its cells are spaced out, so that walls and the route go between them and
//! hide nothing.

use super::marks::marks;
use super::text::{TextPicture, check_size};
use super::{MAX_STEPS, level, tiles, too_many_steps};
use crate::die::Offset;
use crate::maze::{Moment, Puzzle, Square};
use crate::{InputError, Move, Route};
use rustc_hash::FxHashMap;

/// A cell that has more to say is cut short; the legend lists every stop.
const MAX_CELL_WIDTH: usize = 16;

/// The level with no route, and its rules in words. It need not be solvable.
///
/// # Errors
/// A side is above 1,000.
pub fn level_text(puzzle: &Puzzle<'_>) -> Result<TextPicture, InputError> {
    draw(puzzle, &Route::new())
}

/// `route` must be legal.
pub(super) fn draw(puzzle: &Puzzle<'_>, route: &Route) -> Result<TextPicture, InputError> {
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
            maze.weight(at)
                .map_or(Square::Blocked, Square::Open)
                .to_string()
        } else {
            text
        }
    };
    let width = maze
        .region()
        .cells()
        .map(|at| cell(at).chars().count())
        .max()
        .unwrap_or(1);
    // A gap is known by the sum of the two cells beside it.
    let mut arrows: FxHashMap<Offset, char> = FxHashMap::default();
    let rolls = puzzle.follows_from_rolls().then(|| puzzle.rolls(route));
    for (at, roll) in rolls.into_iter().flatten().chain(crossings(&moments)) {
        let arrow = ['^', 'v', '<', '>'][roll as usize];
        let drawn = arrows.entry(at + at + Offset::of(roll)).or_insert(arrow);
        *drawn = if *drawn == arrow { arrow } else { '+' };
    }
    let arrow = |at: Offset, way: Move| arrows.get(&(at + at + Offset::of(way)));
    let mut picture = TextPicture::default();
    for north in (0..maze.rows() as i64).rev() {
        let row = (0..maze.cols() as i64).map(|east| Offset::new(north, east));
        for at in row.clone().filter(|_| north + 1 < maze.rows() as i64) {
            match arrow(at, Move::Up) {
                Some(arrow) => picture.push_mark(&format!("{arrow:^width$}")),
                None => picture.push(&if mark(at).wall_north { "-" } else { " " }.repeat(width)),
            }
            picture.push("   ");
        }
        if north + 1 < maze.rows() as i64 {
            picture.end_line();
        }
        for at in row {
            picture.push(&format!("{:^width$} ", cell(at)));
            match arrow(at, Move::Right) {
                Some(arrow) => picture.push_mark(&arrow.to_string()),
                None => picture.push(if mark(at).wall_east { "|" } else { " " }),
            }
            picture.push(" ");
        }
        picture.end_line();
    }
    let paragraphs = [
        puzzle.rule_sentences(),
        level::event_sentences(puzzle, &moments),
    ];
    for sentences in paragraphs
        .into_iter()
        .filter(|sentences| !sentences.is_empty())
    {
        for line in std::iter::once(String::new()).chain(sentences) {
            picture.push(&line);
            picture.end_line();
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
