//! Finding a whole point in a polygon, or showing that there is none.
//!
//! A polygon can be 10^18 columns long and so thin that it misses every point. But between two
//! corners its columns run from one straight floor to one straight ceiling, and two *floor sums*
//! count the points in any number of such columns, in about as many steps as Euclid's algorithm.

use super::polygon::{Polygon, Side};
use super::{Int, Linear, Point};

/// The columns from `first` to `last`, in all of which the same two sides bound a polygon.
struct ColumnRun<'a> {
    floor: &'a Linear,
    ceiling: &'a Linear,
    first: Int,
    last: Int,
}

impl Polygon {
    /// A whole point, from the middle if there is one there.
    pub(super) fn any_point(&self) -> Option<Point> {
        let mut stretches = self.stretches();
        stretches.retain(|columns| columns.first <= columns.last);
        let in_middle =
            |columns: &ColumnRun<'_>| columns.point_in(columns.first.midpoint(&columns.last));
        (stretches.iter().find_map(in_middle))
            .or_else(|| stretches.iter().find_map(ColumnRun::first_point))
    }

    /// Each floor with each ceiling, and the columns that they share.
    fn stretches(&self) -> Vec<ColumnRun<'_>> {
        let ends = self.sides.iter().skip(1).chain(self.sides.first());
        let sides = self.sides.iter().zip(ends);
        // A floor runs rightward and a ceiling leftward, since the sides go anticlockwise.
        let floors = sides
            .clone()
            .filter(|(side, _)| side.half_plane.per_y > Int::ZERO);
        let ceilings = sides.filter(|(side, _)| side.half_plane.per_y.is_negative());
        let first = |side: &Side| side.start.x.div_ceil(&side.start.scale);
        let last = |side: &Side| side.start.x.div_floor(&side.start.scale);
        let mut stretches: Vec<ColumnRun<'_>> = Vec::new();
        for (floor, floor_end) in floors {
            stretches.extend(ceilings.clone().map(|(ceiling, ceiling_end)| ColumnRun {
                floor: &floor.half_plane,
                ceiling: &ceiling.half_plane,
                first: first(floor).max(first(ceiling_end)),
                last: last(floor_end).min(last(ceiling)),
            }));
        }
        stretches
    }
}

impl ColumnRun<'_> {
    /// The middle point of column `x`.
    fn point_in(&self, x: Int) -> Option<Point> {
        let room =
            |side: &Linear| (&(&side.per_x * &x) + &side.constant).div_floor(&side.per_y.abs());
        let (lowest, highest) = (-&room(self.floor), room(self.ceiling));
        (lowest <= highest).then(|| Point {
            y: lowest.midpoint(&highest),
            x,
        })
    }

    fn first_point(&self) -> Option<Point> {
        let has_point = |last: &Int| !self.points_up_to(last).is_zero();
        has_point(&self.last)
            .then(|| least_passing(&self.first, &self.last, has_point))
            .and_then(|x| self.point_in(x))
    }

    /// How many points there are from the first column to `last`.
    fn points_up_to(&self, last: &Int) -> Int {
        let count = &(last - &self.first) + &Int::ONE;
        let room = |side: &Linear| {
            let first = &(&side.per_x * &self.first) + &side.constant;
            floor_sum(count.clone(), first, side.per_x.clone(), side.per_y.abs())
        };
        &(&room(self.floor) + &room(self.ceiling)) + &count
    }
}

/// The total of `(first + step i) / divisor`, rounded down, for each `i` below `count`.
///
/// That counts the points under a line. Once the whole parts are taken out, the line rises by less
/// than 1 a step, and the same points can be counted by rows, of which there are fewer.
fn floor_sum(mut count: Int, mut first: Int, mut step: Int, mut divisor: Int) -> Int {
    let mut total = Int::ZERO;
    while !count.is_zero() {
        let pairs = (&count * &(&count - &Int::ONE)).div_floor(&2.into());
        total = &total + &(&pairs * &step.div_floor(&divisor));
        total = &total + &(&count * &first.div_floor(&divisor));
        step = step.mod_floor(&divisor);
        let height = &(&step * &count) + &first.mod_floor(&divisor);
        (count, first) = (height.div_floor(&divisor), height.mod_floor(&divisor));
        (step, divisor) = (divisor, step);
    }
    total
}

/// The least number from `low` to `high` that passes a test. `high` must pass, as must every number
/// after one that does. It is quickest when the answer is near `low`.
pub(super) fn least_passing(low: &Int, high: &Int, passes: impl Fn(&Int) -> bool) -> Int {
    let (mut from, mut to) = (low.clone(), high.clone());
    while from < to {
        let twice_as_far = &(&from + &from) - low;
        let tried = twice_as_far.min(from.midpoint(&to));
        if passes(&tried) {
            to = tried;
        } else {
            from = &tried + &Int::ONE;
        }
    }
    to
}
