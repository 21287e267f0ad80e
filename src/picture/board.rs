//! A die's route on its board or in its maze, cell by cell.

use super::grid::SvgGrid;
use super::svg::{self, FAINT, GOAL, INK, MARGIN, PATH, START, Svg, SvgPoint, TOP};
use super::tile_looks::TileLooks;
use super::{MAX_MAP_SIDE, Track, level, tiles};
use crate::Face;
use crate::die::Offset;
use crate::route::DieAt;
use rustc_hash::FxHashMap;

/// A board with no longer side than this is shown whole, however little of it the route uses.
pub(super) const WHOLE_BOARD_SIDE: u64 = 16;

/// Up to these, every cell of the route is labelled.
const MAX_LABELLED_SIDE: u64 = 48;
const MAX_LABELLED_STEPS: usize = 2_000;

const LABELLED_CELL: f64 = 52.0;
const REDUCED_SIDE: f64 = 1024.0;

pub(super) fn has_room_for_labels(track: &Track<'_>) -> bool {
    track.region.height().max(track.region.width()) <= MAX_LABELLED_SIDE
        && track.steps.len() <= MAX_LABELLED_STEPS
}

pub(super) fn draw(track: &Track<'_>) -> String {
    let mut svg = Svg::new(&track.title, &track.subtitle);
    let region = track.region;
    let (rows, cols, labelled) = (
        region.height() as usize,
        region.width() as usize,
        has_room_for_labels(track),
    );
    let offset = |row: usize, col: usize| {
        Offset::new(region.high.north - row as i64, region.low.east + col as i64)
    };
    let name = |row: usize, col: usize| track.rules.coordinates(track.origin, offset(row, col));
    let gutter = [name(0, 0)[0], name(rows - 1, 0)[0], name(0, 0)[1] / 10]
        .map(|number| svg::text_width(&number.to_string(), 11.0));
    let cell = if labelled {
        LABELLED_CELL
    } else {
        (REDUCED_SIDE / rows.max(cols) as f64).min(LABELLED_CELL)
    };
    let grid = SvgGrid {
        corner: SvgPoint::new(MARGIN + gutter.into_iter().fold(0.0, f64::max), TOP),
        cell,
        rows,
        cols,
    };
    let centre = |at: Offset| {
        grid.centre(
            (region.high.north - at.north) as usize,
            (at.east - region.low.east) as usize,
        )
    };
    let drawn_maze = track.puzzle.filter(|_| rows.max(cols) <= MAX_MAP_SIDE);
    if let Some(puzzle) = drawn_maze {
        grid.fill(&mut svg, |row, col| {
            svg::ground_colour(puzzle.weight(offset(row, col)).map(f64::from))
        });
    }
    grid.frame(&mut svg, |row| name(row, 0)[0], |col| name(0, col)[1]);
    if let Some(puzzle) = track.level() {
        if drawn_maze.is_some() {
            tiles::draw_ground(&mut svg, puzzle, &track.moments, cell, &centre);
        }
        level::draw_ground(&mut svg, puzzle, cell, &centre);
    }
    draw_route(&mut svg, track, cell, &centre);
    if labelled {
        let notes = label_cells(&mut svg, track, &centre);
        if let Some(puzzle) = track.level() {
            level::draw_stops(&mut svg, puzzle, &centre);
        }
        svg.captions(notes.into_iter().map(String::from));
    } else {
        let (first, last) = (track.steps[0], track.steps[track.steps.len() - 1]);
        for (at, colour) in [(first.at, START), (last.at, GOAL)] {
            svg.circle(
                centre(at),
                6.0,
                &format!(r##"fill="{colour}" stroke="#fff" stroke-width="2""##),
            );
        }
        svg.caption(&format!(
            "Green starts, orange ends. Faces are shown only up to {MAX_LABELLED_SIDE} cells a \
             side and {MAX_LABELLED_STEPS} rolls."
        ));
    }
    if track.puzzle.is_some() && drawn_maze.is_none() {
        svg.caption(&format!(
            "Walls are drawn only up to {MAX_MAP_SIDE} cells a side."
        ));
    }
    svg.captions(track.level().into_iter().flat_map(level::key));
    svg.captions(track.rule_sentences());
    svg.captions(track.puzzle.map_or(Vec::new(), |puzzle| {
        level::event_sentences(puzzle, &track.moments)
    }));
    svg.finish()
}

fn draw_route(svg: &mut Svg, track: &Track<'_>, cell: f64, centre: &dyn Fn(Offset) -> SvgPoint) {
    let courses = match track.moments.is_empty() {
        true => vec![track.steps.iter().map(|step| step.at).collect()],
        false => tiles::courses(&track.moments),
    };
    let (is_labelled, mut jumped_from) = (has_room_for_labels(track), None);
    for course in courses {
        let points: Vec<SvgPoint> = course.into_iter().map(centre).collect();
        if let Some(from) = jumped_from.replace(points[points.len() - 1]) {
            tiles::draw_jump(svg, from, points[0]);
        }
        svg.line(
            &points,
            PATH,
            if is_labelled {
                3.0
            } else {
                (cell / 3.0).clamp(2.0, 4.0)
            },
        );
        for pair in points.windows(2).filter(|_| is_labelled) {
            svg.arrow(pair[0], pair[1], 5.5, PATH);
        }
    }
}

/// Gives the captions that explain the labels.
fn label_cells(
    svg: &mut Svg,
    track: &Track<'_>,
    centre: &dyn Fn(Offset) -> SvgPoint,
) -> Vec<&'static str> {
    let mut notes = vec![
        "Each square is the top face on that cell, above the sum so far. Green starts, orange ends.",
    ];
    let mut visits: FxHashMap<Offset, Vec<&DieAt>> = FxHashMap::default();
    track
        .steps
        .iter()
        .for_each(|step| visits.entry(step.at).or_default().push(step));
    let (first, last) = (track.steps[0].at, track.steps[track.steps.len() - 1].at);
    for at in track.region.cells() {
        let Some(steps) = visits.get(&at) else {
            continue;
        };
        let colour = if at == first {
            START
        } else if at == last {
            GOAL
        } else {
            PATH
        };
        let ring = if at == first || at == last { 3.0 } else { 1.2 };
        svg.square(
            centre(at),
            35.0,
            &format!(r##"rx="7" fill="#fff" stroke="{colour}" stroke-width="{ring}""##),
        );
        // A cell that is passed more than once lists its visits in order.
        let listed = |value: &dyn Fn(&DieAt) -> u128| {
            svg::shortened(
                &steps
                    .iter()
                    .map(|step| value(step).to_string())
                    .collect::<Vec<String>>()
                    .join(" "),
                24,
            )
        };
        svg.fitted_text(
            centre(at).moved(0.0, -5.0),
            17.0,
            31.0,
            INK,
            listed(&|step| track.rules.die.in_pose(step.pose).label(Face::Top).into()),
        );
        svg.fitted_text(
            centre(at).moved(0.0, 10.0),
            10.0,
            31.0,
            FAINT,
            listed(&|step| step.sum),
        );
    }
    if visits.values().any(|steps| steps.len() > 1) {
        notes.push("A square with several faces and sums is a cell that is visited several times, in that order.");
    }
    if let Some(puzzle) = track.puzzle {
        for at in track.region.cells() {
            if let Some(weight) = puzzle.weight(at).filter(|&weight| weight != 1) {
                level::draw_weight(svg, centre(at), weight);
                notes.push("A mark such as ×3 is a weight, which multiplies what its cell adds.");
            }
        }
        let looks = TileLooks::new(puzzle.maze.legend());
        for (at, _, tile) in tiles::laid(puzzle) {
            level::draw_tile_name(
                svg,
                centre(at),
                tile,
                &looks.of(tile).glyph,
                visits.contains_key(&at),
            );
        }
    }
    if let Some(puzzle) = track
        .puzzle
        .filter(|puzzle| puzzle.rules.matching.is_some())
    {
        for (at, label) in track
            .region
            .cells()
            .filter_map(|at| Some((at, puzzle.maze.number(at)?)))
        {
            level::draw_label(svg, centre(at), label, visits.contains_key(&at));
        }
    }
    notes.dedup();
    notes
}
