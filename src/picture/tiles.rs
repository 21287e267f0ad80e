//! How each kind of tile looks, in every kind of picture.

use super::svg::{FAINT, INK, PATH, Svg, SvgPoint};
use crate::Move;
use crate::die::Offset;
use crate::maze::tiles::{Slide, Tile, Turn};
use crate::maze::{Moment, Motion, Puzzle};
use serde::Serialize;

/// A tile that does several things looks like the most striking of them.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Look {
    pub(super) name: &'static str,
    pub(super) glyph: char,
    /// It is laid thinly over the floor, so it suits a dark theme too.
    pub(super) colour: &'static str,
}

impl Look {
    pub(super) fn of(tile: &Tile) -> Look {
        let (name, glyph, colour) = match (tile.slide, tile.turn) {
            _ if tile.jump.is_some() => ("teleport", '◎', "#a855f7"),
            (Some(Slide::Onward), _) => ("ice", '≈', "#22d3ee"),
            (Some(Slide::Toward(heading)), _) => ("conveyor", arrow(heading), "#14b8a6"),
            (_, Some(Turn::Left)) => ("turntable", '↺', "#ec4899"),
            (_, Some(Turn::Right)) => ("turntable", '↻', "#ec4899"),
            _ if tile.has_effects() => ("switch", '⚑', "#84cc16"),
            _ if tile.crumbles => ("crumbling floor", '░', "#a16207"),
            _ => ("gate", '∩', "#eab308"),
        };
        Look {
            name,
            glyph,
            colour,
        }
    }
}

fn arrow(heading: Move) -> char {
    ['↑', '↓', '←', '→'][heading as usize]
}

/// Each cell whose tile does something, with that tile's place in the legend.
pub(super) fn laid<'a>(puzzle: &Puzzle<'a>) -> impl Iterator<Item = (Offset, usize, &'a Tile)> {
    let (tiling, region) = (puzzle.maze.active_tiling(), puzzle.maze.region());
    tiling.into_iter().flat_map(move |tiling| {
        let tiles = region
            .cells()
            .filter_map(|at| Some((at, tiling.number_at(at)?, tiling.tile_at(at)?)));
        tiles.filter(|(.., tile)| tile.is_active())
    })
}

/// Tints each tile, and shows how the last of the `moments` leaves it.
pub(super) fn draw_ground(
    svg: &mut Svg,
    puzzle: &Puzzle<'_>,
    moments: &[Moment],
    cell: f64,
    centre: &dyn Fn(Offset) -> SvgPoint,
) {
    let shut = moments.last().map_or(&[][..], |moment| &moment.shut);
    for (at, number, tile) in laid(puzzle) {
        let colour = Look::of(tile).colour;
        svg.square(
            centre(at),
            cell * 0.96,
            &format!(r#"fill="{colour}" fill-opacity="0.35""#),
        );
        if shut.contains(&number) {
            let width = cell / 13.0;
            svg.square(
                centre(at),
                cell * 0.86,
                &format!(r#"fill="none" stroke="{INK}" stroke-width="{width:.1}""#),
            );
        }
    }
    let reach = cell * 0.46;
    for &at in moments.iter().flat_map(|moment| &moment.used_up) {
        for way in [reach, -reach] {
            svg.line(
                &[centre(at).moved(-reach, way), centre(at).moved(reach, -way)],
                FAINT,
                cell / 35.0,
            );
        }
    }
}

/// The cells that the die passes, as one line between each two jumps.
pub(super) fn courses(moments: &[Moment]) -> Vec<Vec<Offset>> {
    let mut courses: Vec<Vec<Offset>> = vec![Vec::new()];
    for moment in moments {
        let course = |courses: &mut Vec<Vec<Offset>>, at: Offset| {
            courses
                .last_mut()
                .into_iter()
                .for_each(|course| course.push(at))
        };
        course(&mut courses, moment.rolled_onto);
        for &(motion, at) in &moment.motions {
            match motion {
                Motion::Slide(_) => course(&mut courses, at),
                Motion::Jump => courses.push(vec![at]),
                Motion::Turn(_) => {}
            }
        }
    }
    courses
}

pub(super) fn draw_jump(svg: &mut Svg, from: SvgPoint, to: SvgPoint) {
    const DOTS: u8 = 24;
    for share in (1..DOTS).map(|dot| f64::from(dot) / f64::from(DOTS)) {
        let at = from.moved((to.x - from.x) * share, (to.y - from.y) * share);
        svg.circle(at, 1.6, &format!(r#"fill="{PATH}""#));
    }
}
