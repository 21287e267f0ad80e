//! A level's marks and rules, drawn on its board.

use super::marks::marks;
use super::svg::{self, Anchor, GOAL, INK, Point, Svg};
use crate::die::Offset;
use crate::maze::Puzzle;

const PAINT: &str = "#a5b4fc";
const STOP: &str = "#7e22ce";

/// A legend with more sentences than this is cut short.
const MAX_SENTENCES: usize = 60;

/// What goes under the route: paint, goals and walls.
pub(super) fn draw_ground(
    svg: &mut Svg,
    puzzle: &Puzzle<'_>,
    cell: f64,
    centre: &dyn Fn(Offset) -> Point,
) {
    let half = cell / 2.0;
    for (at, mark) in marks(puzzle) {
        let corner = centre(at).moved(half, -half);
        if mark.painted {
            svg.square(centre(at), cell * 0.96, &format!(r#"fill="{PAINT}""#));
        }
        if mark.goal {
            let width = cell / 26.0;
            svg.square(centre(at), cell * 0.88, &format!(r#"fill="none" stroke="{GOAL}" stroke-width="{width:.1}" stroke-dasharray="5 3""#));
        }
        if mark.wall_north {
            svg.line(&[corner.moved(-cell, 0.0), corner], INK, cell / 10.0);
        }
        if mark.wall_east {
            svg.line(&[corner.moved(0.0, cell), corner], INK, cell / 10.0);
        }
    }
}

/// A cell's label: large where the route leaves it free, and else on the corner of its tile.
pub(super) fn draw_label(svg: &mut Svg, centre: Point, label: u32, is_covered: bool) {
    if is_covered {
        badge(svg, centre.moved(-17.0, -17.0), INK, &label.to_string());
    } else {
        svg.fitted_text(centre, 22.0, 44.0, INK, label.to_string());
    }
}

pub(super) fn draw_stops(svg: &mut Svg, puzzle: &Puzzle<'_>, centre: &dyn Fn(Offset) -> Point) {
    for (at, mark) in marks(puzzle)
        .into_iter()
        .filter(|(_, mark)| !mark.stops.is_empty())
    {
        badge(
            svg,
            centre(at).moved(14.0, -17.0),
            STOP,
            &svg::shortened(&mark.stops, 8),
        );
    }
}

fn badge(svg: &mut Svg, centre: Point, colour: &str, text: &str) {
    let width = (svg::text_width(text, 10.0) + 6.0).max(14.0);
    svg.rect(
        centre.moved(-width / 2.0, -7.0),
        width,
        14.0,
        &format!(r#"rx="7" fill="{colour}""#),
    );
    svg.text(centre, 10.0, Anchor::Middle, "#fff", text);
}

/// The key to the marks, if there are any.
pub(super) fn key(puzzle: &Puzzle<'_>) -> Option<String> {
    let key = [
        (!puzzle.goals.is_empty(), "A dashed frame is a goal."),
        (!puzzle.aims.walls.is_empty(), "A thick line is a wall."),
        (puzzle.aims.paint, "Blue is paint."),
        (
            puzzle.rules.matching.is_some(),
            "A label that the route covers moves to its cell's corner.",
        ),
    ];
    let key: Vec<&str> = key
        .into_iter()
        .filter(|&(holds, _)| holds)
        .map(|(_, sentence)| sentence)
        .collect();
    (!key.is_empty()).then(|| key.join(" "))
}

/// The rules in words.
pub(super) fn rule_sentences(puzzle: &Puzzle<'_>) -> Vec<String> {
    let mut sentences = puzzle.rule_sentences();
    if sentences.len() > MAX_SENTENCES {
        let more = sentences.len() - MAX_SENTENCES;
        sentences.splice(MAX_SENTENCES.., [format!("There are {more} more stops.")]);
    }

    sentences
}
