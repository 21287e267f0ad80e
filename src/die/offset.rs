//! Compass geometry. Solvers work in offsets, so none of them knows which way rows are numbered.

use super::Move;
use std::ops::{Add, Neg, Sub};

/// A displacement in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Offset {
    pub(crate) north: i64,
    pub(crate) east: i64,
}

impl Offset {
    pub(crate) const ZERO: Offset = Offset::new(0, 0);

    #[inline]
    pub(crate) const fn new(north: i64, east: i64) -> Offset {
        Offset { north, east }
    }

    #[inline]
    pub(crate) const fn of(roll: Move) -> Offset {
        // A table inside the function would be built on the stack at each call.
        static STEPS: [Offset; 4] = [
            Offset::new(1, 0),
            Offset::new(-1, 0),
            Offset::new(0, -1),
            Offset::new(0, 1),
        ];
        STEPS[roll as usize]
    }

    /// The fewest rolls that cover it.
    #[inline]
    pub(crate) const fn distance(self) -> u64 {
        self.north.unsigned_abs() + self.east.unsigned_abs()
    }

    pub(crate) fn in_words(self) -> String {
        let way = |cells: i64, ahead: &str, back: &str| {
            format!("{} {}", cells.abs(), if cells < 0 { back } else { ahead })
        };
        format!(
            "{} and {}",
            way(self.north, "north", "south"),
            way(self.east, "east", "west")
        )
    }

    /// Whether every walk that covers it has an odd number of rolls.
    #[inline]
    pub(crate) const fn is_odd(self) -> bool {
        (self.north ^ self.east) & 1 == 1
    }
}

impl Add for Offset {
    type Output = Offset;

    #[inline]
    fn add(self, other: Offset) -> Offset {
        Offset::new(self.north + other.north, self.east + other.east)
    }
}

impl Sub for Offset {
    type Output = Offset;

    #[inline]
    fn sub(self, other: Offset) -> Offset {
        self + -other
    }
}

impl Neg for Offset {
    type Output = Offset;

    #[inline]
    fn neg(self) -> Offset {
        Offset::new(-self.north, -self.east)
    }
}

/// The quadrant that a route heads into. A displacement of zero counts as north, or as east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Heading {
    pub(crate) south: bool,
    pub(crate) west: bool,
}

impl Heading {
    pub(crate) const COUNT: usize = 4;

    #[inline]
    pub(crate) const fn of(travel: Offset) -> Heading {
        Heading {
            south: travel.north < 0,
            west: travel.east < 0,
        }
    }

    pub(crate) const fn from_index(index: usize) -> Heading {
        Heading {
            south: index & 2 != 0,
            west: index & 1 != 0,
        }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.south as usize * 2 + self.west as usize
    }

    pub(crate) const fn vertical(self) -> Move {
        if self.south { Move::Down } else { Move::Up }
    }

    pub(crate) const fn horizontal(self) -> Move {
        if self.west { Move::Left } else { Move::Right }
    }

    /// Whether rolls toward the target alone can make `travel`.
    #[inline]
    pub(crate) fn includes(self, travel: Offset) -> bool {
        let agrees = |cells: i64, heads_negative: bool| cells == 0 || (cells < 0) == heads_negative;
        agrees(travel.north, self.south) && agrees(travel.east, self.west)
    }

    pub(crate) fn permits(self, roll: Move) -> bool {
        roll == self.vertical() || roll == self.horizontal()
    }
}

/// A rectangle of offsets, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub(crate) low: Offset,
    pub(crate) high: Offset,
}

impl Region {
    /// Stands for "no edge": past any two cells' distance, yet safe to add to one and to double.
    pub(crate) const FAR: i64 = 4_000_000_000_000_000_000;

    pub(crate) const PLANE: Region = Region {
        low: Offset::new(-Region::FAR, -Region::FAR),
        high: Offset::new(Region::FAR, Region::FAR),
    };

    pub(crate) const fn point(at: Offset) -> Region {
        Region { low: at, high: at }
    }

    #[inline]
    pub(crate) const fn contains(self, at: Offset) -> bool {
        self.low.north <= at.north
            && at.north <= self.high.north
            && self.low.east <= at.east
            && at.east <= self.high.east
    }

    pub(crate) const fn holds(self, inner: Region) -> bool {
        self.contains(inner.low) && self.contains(inner.high)
    }

    pub(crate) fn including(self, at: Offset) -> Region {
        Region {
            low: Offset::new(self.low.north.min(at.north), self.low.east.min(at.east)),
            high: Offset::new(self.high.north.max(at.north), self.high.east.max(at.east)),
        }
    }

    /// The part inside `outer`, which it must meet.
    pub(crate) fn within(self, outer: Region) -> Region {
        Region {
            low: Offset::new(
                self.low.north.max(outer.low.north),
                self.low.east.max(outer.low.east),
            ),
            high: Offset::new(
                self.high.north.min(outer.high.north),
                self.high.east.min(outer.high.east),
            ),
        }
    }

    /// Those of its four edges that are not on the edge of `outer`.
    pub(crate) fn edges_inside(self, outer: Region) -> impl Iterator<Item = Region> {
        let Region { low, high } = self;
        let edge = move |roll: Move| match roll {
            Move::Up => Region {
                low: Offset::new(high.north, low.east),
                high,
            },
            Move::Down => Region {
                low,
                high: Offset::new(low.north, high.east),
            },
            Move::Left => Region {
                low,
                high: Offset::new(high.north, low.east),
            },
            Move::Right => Region {
                low: Offset::new(low.north, high.east),
                high,
            },
        };
        let is_inside = move |&roll: &Move| outer.holds(edge(roll).shifted(Offset::of(roll)));
        Move::ALL.into_iter().filter(is_inside).map(edge)
    }

    pub(crate) fn grown(self, margin: i64) -> Region {
        Region {
            low: self.low - Offset::new(margin, margin),
            high: self.high + Offset::new(margin, margin),
        }
    }

    pub(crate) fn shifted(self, by: Offset) -> Region {
        Region {
            low: self.low + by,
            high: self.high + by,
        }
    }

    pub(crate) const fn height(self) -> u64 {
        self.high.north.abs_diff(self.low.north) + 1
    }

    pub(crate) const fn width(self) -> u64 {
        self.high.east.abs_diff(self.low.east) + 1
    }

    pub(crate) const fn area(self) -> u128 {
        self.height() as u128 * self.width() as u128
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Offset> + Clone {
        let row = move |north: i64| {
            (self.low.east..=self.high.east).map(move |east| Offset::new(north, east))
        };
        (self.low.north..=self.high.north).flat_map(row)
    }

    /// Numbers the cells of a small region from 0.
    #[inline]
    pub(crate) const fn index(self, at: Offset) -> usize {
        (at.north - self.low.north) as usize * self.width() as usize
            + (at.east - self.low.east) as usize
    }
}
