//! Tiles in a drawing, and the course that they give the die.

use super::svg::{FAINT, INK, PATH, Svg, SvgPoint};
use super::tile_looks::TileLooks;
use crate::die::Offset;
use crate::maze::tiles::Tile;
use crate::maze::{Moment, Motion, Puzzle};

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
    let looks = TileLooks::new(puzzle.maze.legend());
    for (at, number, tile) in laid(puzzle) {
        let colour = looks.of(tile).colour;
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
