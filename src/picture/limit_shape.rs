//! The limit shape: the cells that a large budget can reach, which form a polygon with its corners
//! on the compass rays.

use super::svg::{self, Anchor, FAINT, GOAL, GRID, INK, MARGIN, PATH, START, Svg, SvgPoint, TOP};
use super::{Format, Picture};
use crate::proofs::formula::{Formula, Ray};
use crate::route::letters;

/// How far the shape reaches from its centre along either axis, and the room around that for
/// labels.
const RADIUS: f64 = 190.0;
const LABEL_WIDTH: f64 = 210.0;
const LABEL_HEIGHT: f64 = 70.0;

/// The limit shape of a formula, with each corner's rate and best cycle.
pub fn limit_shape(formula: &Formula) -> Picture {
    let (rules, rays) = (formula.rules(), formula.rays());
    let rates: Vec<Option<f64>> = rays
        .iter()
        .map(|ray| ray.rate.map(|rate| rate.to_f64()))
        .collect();
    let least = rates
        .iter()
        .flatten()
        .copied()
        .fold(f64::INFINITY, f64::min);
    let centre = SvgPoint::new(MARGIN + LABEL_WIDTH + RADIUS, TOP + LABEL_HEIGHT + RADIUS);
    // North is up, as in every other picture.
    let down = if rules.get_rows_down() { 1.0 } else { -1.0 };
    let along = |ray: &Ray, length: f64| {
        centre.moved(
            ray.direction.cols() as f64 * length,
            ray.direction.rows() as f64 * length * down,
        )
    };
    let reach = |rate: f64| {
        if rate == 0.0 {
            RADIUS
        } else {
            RADIUS * least / rate
        }
    };
    let tips: Vec<SvgPoint> = rays
        .iter()
        .zip(&rates)
        .map(|(ray, rate)| along(ray, rate.map_or(0.0, reach)))
        .collect();

    let subtitle = format!(
        "The cells whose {} sum is within a large budget",
        rules.aim()
    );
    let mut svg = Svg::new("The limit shape", &subtitle);
    for ray in rays {
        svg.line(&[centre, along(ray, RADIUS + 10.0)], GRID, 1.0);
    }
    svg.polygon(
        &tips,
        &format!(r#"fill="{PATH}" fill-opacity="0.14" stroke="{PATH}" stroke-width="2.5""#),
    );
    for (index, ray) in rays
        .iter()
        .enumerate()
        .filter(|&(index, _)| is_corner(&rates, index))
    {
        svg.circle(tips[index], 5.0, &format!(r#"fill="{GOAL}""#));
        label(&mut svg, ray, along(ray, RADIUS + 16.0), centre);
    }
    svg.circle(centre, 5.0, &format!(r#"fill="{START}""#));
    svg.make_room(centre.moved(RADIUS + LABEL_WIDTH, RADIUS + LABEL_HEIGHT));
    svg.caption(match least {
        0.0 => "Travel can be free, so the shape is endless; it is cut off here.",
        f64::INFINITY => "Under these rules the die cannot go far, so the shape is a point.",
        _ => {
            "The start is in the middle, and north is up. Between corners, routes mix their two \
             cycles."
        }
    });
    for line in rules.to_string().lines() {
        svg.caption(line);
    }
    Picture {
        format: Format::Svg,
        contents: svg.finish(),
    }
}

/// Whether a ray's rate is not just what mixing its two neighbours gives.
fn is_corner(rates: &[Option<f64>], index: usize) -> bool {
    let Some(rate) = rates[index] else {
        return false;
    };
    let (Some(before), Some(after)) = (rates[(index + 7) % 8], rates[(index + 1) % 8]) else {
        return true;
    };
    // Two diagonals make two straight steps, and two straight steps make one diagonal.
    let steps = if index.is_multiple_of(2) { 2.0 } else { 1.0 };
    steps * rate != before + after || (rate == 0.0 && index.is_multiple_of(2))
}

fn label(svg: &mut Svg, ray: &Ray, at: SvgPoint, centre: SvgPoint) {
    let Some(rate) = ray.rate else { return };
    let anchor = [Anchor::End, Anchor::Middle, Anchor::Start][(ray.direction.cols() + 1) as usize];
    let first_line = at.moved(
        0.0,
        if at.y < centre.y {
            -26.0
        } else if at.y > centre.y {
            10.0
        } else {
            -8.0
        },
    );
    let mut write = |line: f64, colour: &str, text: String| {
        let size = ((LABEL_WIDTH - 16.0) / svg::text_width(&text, 1.0)).min(14.0);
        svg.text(
            first_line.moved(0.0, 18.0 * line),
            size,
            anchor,
            colour,
            text,
        );
    };
    write(
        0.0,
        INK,
        format!(
            "{rate} for each ({}, {})",
            ray.direction.rows(),
            ray.direction.cols()
        ),
    );
    if let Some(cycle) = &ray.cycle {
        write(
            1.0,
            FAINT,
            format!("{} adds {}", letters(&cycle.moves), cycle.cost),
        );
    }
}
