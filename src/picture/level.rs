//! A level's marks and rules, drawn on its board.

use super::marks::marks;
use super::svg::{self, Anchor, FAINT, GOAL, INK, Svg, SvgPoint};
use crate::die::Offset;
use crate::maze::tiles::Tile;
use crate::maze::{Moment, Puzzle, Square};

const PAINT: &str = "#a5b4fc";
const STOP: &str = "#7e22ce";
const WEIGHT: &str = "#92400e";

/// From a cell's centre to a badge at its top, which clears the numbers of the route.
const BADGE_TOP: f64 = -19.5;

/// A legend with more sentences than this is cut short.
const MAX_SENTENCES: usize = 60;

/// What goes under the route: paint, goals and walls.
pub(super) fn draw_ground(
    svg: &mut Svg,
    puzzle: &Puzzle<'_>,
    cell: f64,
    centre: &dyn Fn(Offset) -> SvgPoint,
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
pub(super) fn draw_label(svg: &mut Svg, centre: SvgPoint, label: u32, is_covered: bool) {
    if is_covered {
        badge(svg, centre.moved(-17.0, BADGE_TOP), INK, &label.to_string());
    } else {
        svg.fitted_text(centre, 22.0, 44.0, INK, label.to_string());
    }
}

pub(super) fn draw_weight(svg: &mut Svg, centre: SvgPoint, weight: u32) {
    let text = format!("×{weight}");
    let from_left = badge_width(&text) / 2.0 - 25.0;
    badge(svg, centre.moved(from_left, BADGE_TOP), WEIGHT, &text);
}

/// A tile's symbol goes in a corner. Its glyph takes the middle, unless the route or a label does.
pub(super) fn draw_tile_name(
    svg: &mut Svg,
    centre: SvgPoint,
    tile: &Tile,
    glyph: &str,
    is_covered: bool,
) {
    let symbol = svg::shortened(&tile.symbol, 5);
    let has_number = !matches!(
        tile.square,
        Square::Open(1) | Square::Start | Square::Goal | Square::Painted
    );
    let name = match is_covered || has_number {
        true => format!("{glyph} {symbol}"),
        false => {
            svg.text(centre, 22.0, Anchor::Middle, INK, glyph);
            symbol
        }
    };
    badge(svg, centre.moved(-12.0, 22.0), FAINT, &name);
}

pub(super) fn draw_stops(svg: &mut Svg, puzzle: &Puzzle<'_>, centre: &dyn Fn(Offset) -> SvgPoint) {
    for (at, mark) in marks(puzzle)
        .into_iter()
        .filter(|(_, mark)| !mark.stops.is_empty())
    {
        badge(
            svg,
            centre(at).moved(14.0, BADGE_TOP),
            STOP,
            &svg::shortened(&mark.stops, 8),
        );
    }
}

/// It is never wider than a cell.
fn badge_width(text: &str) -> f64 {
    (svg::text_width(text, 10.0) + 6.0).clamp(14.0, 50.0)
}

fn badge(svg: &mut Svg, centre: SvgPoint, colour: &str, text: &str) {
    let width = badge_width(text);
    svg.rect(
        centre.moved(-width / 2.0, -6.5),
        width,
        13.0,
        &format!(r#"rx="7" fill="{colour}""#),
    );
    svg.fitted_text(centre, 10.0, 44.0, "#fff", text);
}

/// The key to the marks, two sentences to a line.
pub(super) fn key(puzzle: &Puzzle<'_>) -> Vec<String> {
    let key = [
        (!puzzle.goals.is_empty(), "A dashed frame is a goal."),
        (
            !puzzle.level_rules.walls.is_empty(),
            "A thick line is a wall.",
        ),
        (puzzle.level_rules.paint, "Blue is paint."),
        (
            puzzle.maze.has_tile(Tile::wears_out),
            "A crossed tile is used up by the end.",
        ),
        (
            puzzle.maze.has_tile(|tile| {
                tile.needs
                    .iter()
                    .flatten()
                    .any(|proviso| proviso.flags().next().is_some())
            }),
            "A tile in a dark frame is shut at the end.",
        ),
        (
            puzzle.maze.has_tile(|tile| tile.jump.is_some()),
            "A dotted line is a jump.",
        ),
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
    key.chunks(2).map(|line| line.join(" ")).collect()
}

/// The rules in words.
pub(super) fn rule_sentences(puzzle: &Puzzle<'_>) -> Vec<String> {
    cut_short(puzzle.rule_sentences(), "rules")
}

/// What the tiles do along a route, in words.
pub(super) fn event_sentences(puzzle: &Puzzle<'_>, moments: &[Moment]) -> Vec<String> {
    cut_short(puzzle.event_sentences(moments), "such rolls")
}

fn cut_short(mut sentences: Vec<String>, what: &str) -> Vec<String> {
    if sentences.len() > MAX_SENTENCES {
        let more = sentences.len() - MAX_SENTENCES;
        sentences.splice(MAX_SENTENCES.., [format!("There are {more} more {what}.")]);
    }
    sentences
}
