//! The lines of a chart. Equal lines would hide each other, so they take turns in stripes, and their dots nest.

use super::svg::{PALETTE, Svg, SvgPoint};
use crate::compare::Status;

const STRIPE: usize = 9;
/// In pixels: marks that are nearer than this look like one.
const NEAR: f64 = 2.5;
/// The most that all the rings around a dot add to it.
const NEST: f64 = 9.0;

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) at: SvgPoint,
    pub(super) status: Status,
}

pub(super) struct Series {
    pub(super) colour: String,
    pub(super) marks: Vec<Mark>,
}

impl Series {
    /// Line number `index` of a chart.
    pub(super) fn new(index: usize, marks: Vec<Mark>) -> Series {
        const MORE_COLOURS: [&str; 3] = ["#f472b6", "#facc15", "#111827"];
        // A turn of the golden angle keeps any number of further hues apart.
        let spare = || {
            format!(
                "hsl({:.1}, 60%, {}%)",
                index as f64 * 137.508 % 360.0,
                30 + 15 * (index % 3)
            )
        };
        let named = PALETTE.iter().chain(&MORE_COLOURS).nth(index);
        let colour = named.map_or_else(spare, |colour| colour.to_string());
        Series { colour, marks }
    }

    fn passes(&self, marks: &[Mark]) -> bool {
        let is_near = |(one, other): (&Mark, &Mark)| {
            (one.at.x - other.at.x).hypot(one.at.y - other.at.y) < NEAR
        };
        self.marks
            .windows(marks.len())
            .any(|own| own.iter().zip(marks).all(is_near))
    }
}

pub(super) fn draw(svg: &mut Svg, all: &[Series]) {
    let sharing =
        |some: &[Series], marks: &[Mark]| some.iter().filter(|other| other.passes(marks)).count();
    for (index, Series { colour, marks }) in all.iter().enumerate() {
        for pair in marks.windows(2) {
            // Each line leaves a stripe of every earlier one in sight.
            let [before, from_here] =
                [&all[..index], &all[index..]].map(|some| STRIPE * sharing(some, pair));
            let stripes =
                format!(r#"stroke-linecap="butt" stroke-dasharray="0 {before} {from_here} 0""#);
            let paint = format!(
                r#"stroke="{colour}" stroke-width="3" {}"#,
                if before > 0 { &stripes } else { "" }
            );
            svg.polyline(&[pair[0].at, pair[1].at], paint.trim_end());
        }
    }
    for (index, Series { colour, marks }) in all.iter().enumerate() {
        for mark in marks {
            let ring = (NEST / sharing(all, &[*mark]) as f64).min(1.5);
            let radius = 3.0 + ring * sharing(&all[index + 1..], &[*mark]) as f64;
            let fill = if mark.status == Status::Found {
                colour
            } else {
                "#fff"
            };
            svg.circle(
                mark.at,
                radius,
                &format!(r#"fill="{fill}" stroke="{colour}" stroke-width="1.5""#),
            );
        }
    }
}
