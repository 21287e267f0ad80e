//! A route too long to draw to scale, as its segments and their repeat counts.

use super::Track;
use super::svg::{self, Anchor, FAINT, GOAL, INK, MARGIN, PALETTE, START, Svg, SvgPoint, TOP};
use crate::route::{DieAt, Walker, letters};
use crate::{Face, Segment};

const MAX_SEGMENTS: usize = 24;
const SKETCH_WIDTH: f64 = 620.0;
const SKETCH_HEIGHT: f64 = 300.0;
const LINE_HEIGHT: f64 = 22.0;

pub(super) fn draw(track: &Track<'_>) -> String {
    let mut svg = Svg::new(&track.title, &track.subtitle);
    let segments: Vec<Segment<'_>> = track.route.segments().take(MAX_SEGMENTS).collect();
    let ends: Vec<DieAt> = Walker::segment_ends(&track.model, track.route)
        .take(MAX_SEGMENTS + 1)
        .collect();
    let omitted = track.route.segments().len() - segments.len();
    sketch(&mut svg, &ends, omitted == 0);
    list(&mut svg, track, &segments, &ends);
    svg.caption("Not to scale: each segment is drawn by the logarithm of its length. North is up.");
    if omitted > 0 {
        svg.caption(&format!(
            "Only the first {MAX_SEGMENTS} segments are shown; {omitted} more follow."
        ));
    }
    svg.captions(track.rule_sentences());
    svg.finish()
}

fn badge(svg: &mut Svg, at: SvgPoint, segment: usize) {
    svg.circle(
        at,
        9.0,
        &format!(r#"fill="{}""#, PALETTE[segment % PALETTE.len()]),
    );
    svg.text(at, 11.0, Anchor::Middle, "#fff", segment + 1);
}

fn sketch(svg: &mut Svg, ends: &[DieAt], complete: bool) {
    let mut corners = vec![SvgPoint::new(0.0, 0.0)];
    for pair in ends.windows(2) {
        let shift = pair[1].at - pair[0].at;
        let length = (shift.north as f64).hypot(shift.east as f64).max(1.0);
        let scale = (4.0 + length.log10()) / length;
        corners.push(
            corners[corners.len() - 1]
                .moved(shift.east as f64 * scale, -shift.north as f64 * scale),
        );
    }
    let span = |axis: fn(&SvgPoint) -> f64| {
        [
            corners.iter().map(axis).fold(0.0, f64::min),
            corners.iter().map(axis).fold(0.0, f64::max),
        ]
    };
    let ([left, right], [top, bottom]) = (span(|point| point.x), span(|point| point.y));
    let scale =
        (SKETCH_WIDTH / (right - left).max(1.0)).min(SKETCH_HEIGHT / (bottom - top).max(1.0));
    let placed = |point: &SvgPoint| {
        SvgPoint::new(
            2.0 * MARGIN + (point.x - left) * scale,
            TOP + MARGIN + (point.y - top) * scale,
        )
    };
    let points: Vec<SvgPoint> = corners.iter().map(placed).collect();
    for (segment, pair) in points.windows(2).enumerate() {
        let (from, to, colour) = (pair[0], pair[1], PALETTE[segment % PALETTE.len()]);
        let length = (to.x - from.x).hypot(to.y - from.y).max(1.0);
        svg.line(pair, colour, 4.0);
        svg.arrow(from, to, 8.0, colour);
        let middle = SvgPoint::new((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
        badge(
            svg,
            middle.moved(
                20.0 * (to.y - from.y) / length,
                -20.0 * (to.x - from.x) / length,
            ),
            segment,
        );
    }
    for (point, colour) in [
        (points[0], START),
        (
            points[points.len() - 1],
            if complete { GOAL } else { FAINT },
        ),
    ] {
        svg.circle(
            point,
            7.0,
            &format!(r##"fill="{colour}" stroke="#fff" stroke-width="2""##),
        );
    }
}

fn list(svg: &mut Svg, track: &Track<'_>, segments: &[Segment<'_>], ends: &[DieAt]) {
    let row = |moves: String, count: String, step: &DieAt| {
        let ([row, col], die) = (
            track.rules.coordinates(track.origin, step.at),
            track.rules.die.in_pose(step.pose),
        );
        [
            moves,
            count,
            format!("{row},{col}"),
            die.label(Face::Top).to_string(),
            step.sum.to_string(),
        ]
    };
    let mut rows = vec![
        ["moves", "repeats", "ends on", "top", "sum so far"].map(String::from),
        row("start".into(), String::new(), &ends[0]),
    ];
    for (segment, step) in segments.iter().zip(&ends[1..]) {
        rows.push(row(
            svg::shortened(&letters(segment.moves()), 24),
            format!("× {}", segment.count()),
            step,
        ));
    }
    let top = svg.bottom() + 32.0;
    let mut left = MARGIN + 28.0;
    for column in 0..rows[0].len() {
        for (line, row) in rows.iter().enumerate() {
            svg.text(
                SvgPoint::new(left, top + line as f64 * LINE_HEIGHT),
                13.0,
                Anchor::Start,
                if line == 0 { FAINT } else { INK },
                &row[column],
            );
        }
        left += rows
            .iter()
            .map(|row| svg::text_width(&row[column], 15.0))
            .fold(0.0, f64::max)
            + MARGIN;
    }
    (0..segments.len()).for_each(|segment| {
        badge(
            svg,
            SvgPoint::new(MARGIN + 9.0, top + (segment + 2) as f64 * LINE_HEIGHT),
            segment,
        )
    });
}
