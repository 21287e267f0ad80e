//! Dividing the plane into sectors, strips and a centre, each as large as its expression is right.

use crate::proofs::formula::fit::{Fit, Group, RemainderTest};
use crate::proofs::formula::grid::{Index, Measure, TableShape};
use crate::proofs::formula::notation::NO_ROUTE;
use crate::proofs::formula::patches::{NO_STEP, Patch};
use crate::proofs::formula::sectors::runs;
use crate::proofs::pieces::Pieces;
use crate::proofs::shift::Shift;
use std::ops::Range;

/// A case, before those with the same sum are joined.
pub(super) struct Part {
    pub(super) bounds: String,
    pub(super) class: Option<RemainderTest>,
    pub(super) sum: String,
}

/// The targets whose measure is at least `low`, and at most `high` if there is one.
#[derive(Clone, Copy)]
struct Bound {
    measure: Measure,
    low: i64,
    high: Option<i64>,
}

impl Bound {
    fn at_least(normal: Shift, low: i64) -> Bound {
        Bound {
            measure: Measure(normal),
            low,
            high: None,
        }
    }

    fn between(normal: Shift, low: i64, high: i64) -> Bound {
        match is_backward(normal) {
            true => Bound::between(reversed(normal), -high, -low),
            false => Bound {
                high: Some(high),
                ..Bound::at_least(normal, low)
            },
        }
    }

    fn holds(self, target: Shift) -> bool {
        (self.low..=self.high.unwrap_or(i64::MAX)).contains(&self.measure.of(target))
    }

    fn index(self) -> Index {
        let Bound { measure, low, high } = self;
        Index::Listed {
            measure,
            low,
            high: high.unwrap_or(low),
        }
    }

    fn text(&self) -> String {
        let (measure, low) = (self.measure.text(), self.low);
        match self.high {
            Some(high) if high == low => format!("{measure} == {low}"),
            Some(high) => format!("{low} <= {measure} <= {high}"),
            None if is_backward(self.measure.0) => {
                format!("{} <= {}", Measure(reversed(self.measure.0)).text(), -low)
            }
            None => format!("{measure} >= {low}"),
        }
    }
}

fn reversed(way: Shift) -> Shift {
    NO_STEP.plus(-1, way)
}

/// Whether a measure would be written with a minus sign first.
fn is_backward(normal: Shift) -> bool {
    normal < NO_STEP
}

/// Measures how many lines a target is from `ray`, toward the next ray.
fn across(ray: Shift) -> Shift {
    Shift::new(ray.cols, -ray.rows)
}

/// A sector or a strip.
struct FormulaZone {
    bounds: [Bound; 2],
    /// Targets with fewer rows and fewer columns than this are left out.
    least_reach: i64,
    fit: Fit,
}

fn reach_of(target: Shift) -> i64 {
    target.rows.abs().max(target.cols.abs())
}

impl FormulaZone {
    fn holds(&self, target: Shift) -> bool {
        self.bounds.iter().all(|bound| bound.holds(target)) && reach_of(target) >= self.least_reach
    }

    /// The greatest `measure` of a target near the start that it gets wrong.
    fn last_wrong(&self, near: &[ScoredTarget], measure: impl Fn(Shift) -> i64) -> Option<i64> {
        let is_wrong = |known: &&ScoredTarget| {
            self.holds(known.target) && self.fit.score(known.target) != known.score
        };
        near.iter()
            .filter(is_wrong)
            .map(|known| measure(known.target))
            .max()
    }

    fn text(&self) -> String {
        let bounds = self.bounds.each_ref().map(Bound::text).join(" and ");
        match self.least_reach {
            0 => bounds,
            reach => format!("{bounds} and max(abs(r), abs(c)) >= {reach}"),
        }
    }
}

/// A target and its best score.
struct ScoredTarget {
    target: Shift,
    score: Option<i128>,
}

/// What is right between two neighbouring rays.
struct FittedOctant {
    fit: Fit,
    /// How many lines it leaves out beside its first ray, and beside its last. A ray is such a line.
    margins: [i64; 2],
}

/// The far part of a line beside ray number `ray`, so many lines toward the next ray or, if that is
/// negative, toward the one before.
fn line(pieces: &Pieces, ray: usize, lines: i64) -> impl Iterator<Item = Patch> {
    let (along, sideways) = (
        Shift::ray(ray),
        Shift::ray(ray + if lines < 0 { 7 } else { 1 }),
    );
    (pieces.reach..pieces.reach + 8).map(move |steps| Patch {
        corner: NO_STEP.plus(steps, along).plus(lines.abs(), sideways),
        steps: [along, NO_STEP],
    })
}

impl FittedOctant {
    fn new(pieces: &Pieces, index: usize) -> FittedOctant {
        let fit = Fit::in_octant(pieces, index);
        let margin = |ray: usize, inward: i64| {
            let is_wrong = |lines: &i64| {
                !line(pieces, ray, inward * lines).all(|patch| fit.is_right_on(pieces, &patch))
            };
            (0..pieces.reach)
                .rfind(is_wrong)
                .map_or(0, |lines| lines + 1)
        };
        FittedOctant {
            margins: [margin(index, 1), margin(index + 1, -1)],
            fit,
        }
    }
}

/// Every part of the formula: the sectors once round the compass, then the strips, then the centre.
pub(super) fn parts(pieces: &Pieces) -> Vec<Part> {
    // Every target beyond these lies on a far line or in a wedge.
    let span = -2 * pieces.reach..=2 * pieces.reach;
    let targets =
        (span.clone()).flat_map(|rows| span.clone().map(move |cols| Shift::new(rows, cols)));
    let near: Vec<ScoredTarget> = targets
        .map(|target| ScoredTarget {
            target,
            score: pieces.best_score(target),
        })
        .collect();

    let octants: Vec<FittedOctant> = (0..8)
        .map(|index| FittedOctant::new(pieces, index))
        .collect();
    let left_out = |ray: usize| {
        [
            1 - octants[(ray + 7) % 8].margins[1],
            octants[ray].margins[0] - 1,
        ]
    };
    let mut zones = sectors(&octants, &near);
    zones.extend((0..8).filter_map(|ray| strip(pieces, ray, left_out(ray), &near)));

    let mut parts: Vec<Part> = Vec::new();
    for zone in &zones {
        let part = |Group { class, sum }| Part {
            bounds: zone.text(),
            class,
            sum,
        };
        parts.extend(zone.fit.groups(pieces.sign).into_iter().map(part));
    }
    parts.extend(centre(&zones, &near, pieces.sign));
    parts
}

/// Neighbouring octants with one expression make one sector, of less than half a turn.
fn sectors(octants: &[FittedOctant], near: &[ScoredTarget]) -> Vec<FormulaZone> {
    let continues: Vec<bool> = (0..8)
        .map(|ray| {
            let (before, after) = (&octants[(ray + 7) % 8], &octants[ray]);
            before.fit.is_same_as(&after.fit) && before.margins[1] == 0 && after.margins[0] == 0
        })
        .collect();
    let sector = |run: Range<usize>| {
        let (first, last) = (&octants[run.start % 8], &octants[(run.end - 1) % 8]);
        let mut bounds = [
            Bound::at_least(across(Shift::ray(run.start)), first.margins[0]),
            Bound::at_least(reversed(across(Shift::ray(run.end))), last.margins[1]),
        ];
        // A bound on r alone is written first, and then one on c alone.
        if bounds[0].measure.0.cols != 0 && bounds[1].measure.0.rows * bounds[1].measure.0.cols == 0
        {
            bounds.reverse();
        }
        let zone = FormulaZone {
            bounds,
            least_reach: 0,
            fit: first.fit.clone(),
        };
        let least_reach = zone.last_wrong(near, reach_of).map_or(0, |reach| reach + 1);
        FormulaZone {
            least_reach,
            ..zone
        }
    };
    runs(&continues).into_iter().map(sector).collect()
}

/// The lines from `low` to `high` beside a ray, if there are any.
fn strip(
    pieces: &Pieces,
    ray: usize,
    [low, high]: [i64; 2],
    near: &[ScoredTarget],
) -> Option<FormulaZone> {
    let patches: Vec<Patch> = (low..=high)
        .flat_map(|lines| line(pieces, ray, lines))
        .collect();
    let way = patches.first()?.steps[0];
    let (along, forward) = match way.cols {
        0 => (Measure::ROWS, way),
        _ => (Measure::COLS, Shift::new(0, way.cols)),
    };
    let lines = Bound::between(across(way), low, high);
    let rates =
        |[slope, _]: [i128; 2]| [forward.rows, forward.cols].map(|sign| slope * i128::from(sign));
    let fit = Fit::new(
        pieces,
        TableShape([lines.index(), Index::repeating(along)]),
        &patches,
        rates,
    );
    let mut zone = FormulaZone {
        bounds: [lines, Bound::at_least(forward, 0)],
        least_reach: 0,
        fit,
    };
    let last_wrong = zone.last_wrong(near, |target| Measure(forward).of(target));
    zone.bounds[1].low = last_wrong.map_or(0, |steps| steps + 1);
    Some(zone)
}

/// A table for the smallest rectangle that holds every target outside the zones.
fn centre(zones: &[FormulaZone], near: &[ScoredTarget], sign: i128) -> Option<Part> {
    let targets = near.iter().map(|known| known.target);
    let left: Vec<Shift> = targets
        .filter(|&target| !zones.iter().any(|zone| zone.holds(target)))
        .collect();
    let extent = |measure: Measure| {
        let values = left.iter().map(|&target| measure.of(target));
        Some(Bound::between(
            measure.0,
            values.clone().min()?,
            values.max()?,
        ))
    };
    let bounds = [extent(Measure::ROWS)?, extent(Measure::COLS)?];
    let inside = near
        .iter()
        .filter(|known| bounds.iter().all(|bound| bound.holds(known.target)));
    let scores: Vec<(Shift, Option<i128>)> =
        inside.map(|known| (known.target, known.score)).collect();
    let write =
        |score: Option<i128>| score.map_or(NO_ROUTE.into(), |score| (sign * score).to_string());
    Some(Part {
        bounds: bounds.each_ref().map(Bound::text).join(" and "),
        class: None,
        sum: TableShape(bounds.map(Bound::index))
            .table(&scores)
            .text(write),
    })
}
