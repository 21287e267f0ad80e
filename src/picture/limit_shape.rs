//! The limit shape: the cells that a large budget can reach, which form a polygon with its corners
//! on the compass rays.

use super::svg::{Anchor, FAINT, GOAL, GRID, INK, MARGIN, PATH, START, Svg, SvgPoint, TOP};
use super::{Format, Picture};
use crate::proofs::formula::{Formula, Ray};
use crate::route::letters;

/// How far the shape reaches from its centre along either axis, and the room around that for
/// its corners' letters. The drawing is narrow, so that it can be read on a phone.
const RADIUS: f64 = 150.0;
const LETTER_ROOM: f64 = 26.0;
const WIDTH: f64 = 2.0 * (RADIUS + LETTER_ROOM);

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
    let centre = SvgPoint::new(MARGIN + WIDTH / 2.0, TOP + WIDTH / 2.0);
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

    let subtitle = format!("Where the {} sum is within a budget", rules.aim());
    let mut svg = Svg::new("The limit shape", &subtitle);
    for ray in rays {
        svg.line(&[centre, along(ray, RADIUS + 6.0)], GRID, 1.0);
    }
    svg.polygon(
        &tips,
        &format!(r#"fill="{PATH}" fill-opacity="0.14" stroke="{PATH}" stroke-width="2.5""#),
    );
    let corners = ('A'..).zip((0..rays.len()).filter(|&index| is_corner(&rates, index)));
    for (letter, index) in corners.clone() {
        svg.circle(tips[index], 5.0, &format!(r#"fill="{GOAL}""#));
        svg.text(
            along(&rays[index], RADIUS + 18.0),
            16.0,
            Anchor::Middle,
            GOAL,
            letter,
        );
    }
    svg.circle(centre, 5.0, &format!(r#"fill="{START}""#));
    svg.make_room(centre.moved(WIDTH / 2.0, WIDTH / 2.0 + 6.0));
    for (letter, index) in corners {
        svg.paragraph(&corner_text(letter, &rays[index]), INK, WIDTH);
    }
    let remark = match least {
        0.0 => "Travel can be free, so the shape is endless; it is cut off here.",
        f64::INFINITY => "Under these rules the die cannot go far, so the shape is a point.",
        _ => {
            "The budget is large. The start is in the middle, and north is up. Between corners, routes mix \
             their two cycles."
        }
    };
    svg.paragraph(remark, FAINT, WIDTH);
    svg.paragraph(&rules.to_string().replace('\n', " "), FAINT, WIDTH);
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

fn corner_text(letter: char, ray: &Ray) -> String {
    let (rows, cols) = (ray.direction.rows(), ray.direction.cols());
    let rate = ray
        .rate
        .map(|rate| format!("{letter}: {rate} for each ({rows}, {cols})"));
    let cycle = (ray.cycle.as_ref())
        .map(|cycle| format!("; {} adds {}", letters(&cycle.moves), cycle.cost));
    rate.into_iter().chain(cycle).collect()
}
