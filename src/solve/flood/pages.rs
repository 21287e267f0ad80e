//! A region's scores in square pages. A page takes memory only once the flood has reached it.

use super::lanes::{LANES, Lanes, Score};
use crate::die::{Offset, Region};
use std::num::NonZeroU64;

const SIDE: usize = 8;
const PAGE_CELLS: usize = SIDE * SIDE;

pub(super) struct Page<S> {
    pub(super) scores: [Lanes<S>; PAGE_CELLS],
    /// A bit for each cell whose scores have improved since it last offered them.
    pub(super) waiting: u64,
    /// The least of those scores.
    pub(super) least: S,
    /// What the page was last queued by, or the largest score if it is not queued.
    pub(super) queued_by: S,
}

/// A cell's page, and its place there.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub(super) page: usize,
    pub(super) place: usize,
}

pub(super) struct Pages<S> {
    corner: Offset,
    across: usize,
    pages: Vec<Option<Box<Page<S>>>>,
    in_use: usize,
}

impl<S: Score> Pages<S> {
    pub(super) fn new(region: Region) -> Pages<S> {
        let [up, across] =
            [region.height(), region.width()].map(|cells| (cells as usize).div_ceil(SIDE));
        Pages {
            corner: region.low,
            across,
            pages: std::iter::repeat_with(|| None).take(up * across).collect(),
            in_use: 0,
        }
    }

    #[inline(always)]
    pub(super) fn address(&self, at: Offset) -> Address {
        let from_corner = at - self.corner;
        let (row, col) = (from_corner.north as usize, from_corner.east as usize);
        Address {
            page: row / SIDE * self.across + col / SIDE,
            place: row % SIDE * SIDE + col % SIDE,
        }
    }

    /// A page's south-west cell.
    pub(super) fn corner(&self, page: usize) -> Offset {
        let (row, col) = (page / self.across * SIDE, page % self.across * SIDE);
        self.corner + Offset::new(row as i64, col as i64)
    }

    /// A place, as seen from its page's corner.
    #[inline(always)]
    pub(super) fn offset(place: usize) -> Offset {
        Offset::new((place / SIDE) as i64, (place % SIDE) as i64)
    }

    /// A page and the four beside it. At the region's edge some are others, or none at all.
    pub(super) fn around(&self, page: usize) -> [usize; 5] {
        [
            page,
            page + 1,
            page + self.across,
            page.wrapping_sub(1),
            page.wrapping_sub(self.across),
        ]
    }

    #[inline]
    pub(super) fn get(&self, page: usize) -> Option<&Page<S>> {
        self.pages.get(page)?.as_deref()
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, page: usize) -> &mut Page<S> {
        self.pages[page].get_or_insert_with(|| Pages::new_page(&mut self.in_use))
    }

    #[cold]
    fn new_page(in_use: &mut usize) -> Box<Page<S>> {
        *in_use += 1;
        Box::new(Page {
            scores: [[S::MAX; LANES]; PAGE_CELLS],
            waiting: 0,
            least: S::MAX,
            queued_by: S::MAX,
        })
    }

    /// The cells that have memory.
    pub(super) fn cells(&self) -> usize {
        self.in_use * PAGE_CELLS
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + self.in_use * size_of::<Page<S>>()
    }
}

/// Goes over a page's waiting cells forward and backward by turns. Scores that travel the same way
/// then cross the page in one pass.
pub(super) struct Scan {
    forward: bool,
    /// A bit for each place that this pass has yet to come to.
    ahead: u64,
}

impl Scan {
    /// It begins at the end where cells wait.
    pub(super) fn new(waiting: u64) -> Scan {
        Scan {
            forward: waiting.trailing_zeros() < waiting.leading_zeros(),
            ahead: u64::MAX,
        }
    }

    /// The next place, which then no longer waits.
    #[inline(always)]
    pub(super) fn take(&mut self, waiting: &mut u64) -> Option<usize> {
        if *waiting & self.ahead == 0 {
            (self.forward, self.ahead) = (!self.forward, u64::MAX);
        }
        let due = NonZeroU64::new(*waiting & self.ahead)?;
        let place = if self.forward {
            due.trailing_zeros()
        } else {
            due.ilog2()
        };
        let below = (1 << place) - 1;
        self.ahead = if self.forward { !below } else { below };
        *waiting ^= 1 << place;
        Some(place as usize)
    }
}
