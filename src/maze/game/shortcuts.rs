//! Shortcuts along slides.
//!
//! Many rolls can lead onto one long belt, and following it anew from each would take time that grows
//! with the square of its length. So some cells are *landmarks*. Where a slide ends is remembered for
//! each landmark that it passes, and a later slide that meets one in the same state goes no further.

use super::{LevelState, Obstacle};
use crate::Move;
use crate::die::Pose;
use crate::search::{Budget, Limit, Progress};
use rustc_hash::FxHashMap;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// One cell in two to this power is a landmark.
const LANDMARK_BITS: u32 = 6;
/// A shorter slide is followed sooner than it is looked up.
const SHORTEST_WORTH_LOOKING_UP: u64 = 8;
const CELLS_EACH_CHECK: u64 = 1 << 16;
/// With room for the map to double, and for the list of landmarks that a slide has passed.
const BYTES_EACH_SHORTCUT: usize = 4 * size_of::<(Passing, Rest)>();

/// A die that slides onto a cell, with its very pose and its heading.
pub(super) type Passing = (LevelState, Pose, Move);
/// The state at rest, unless the move is illegal.
pub(super) type Rest = Result<LevelState, Obstacle>;

pub(super) struct Shortcuts {
    rests: Mutex<FxHashMap<Passing, Rest>>,
    capacity: usize,
    /// A single slide may cross the whole board many times, so it looks at the clock itself.
    budget: Budget,
    stopped_by: OnceLock<Limit>,
}

impl Shortcuts {
    /// They take at most an eighth of the budget's memory.
    pub(super) fn new(cells: usize, budget: &mut Budget) -> Result<Box<Shortcuts>, Limit> {
        let capacity = (cells / 2).min(budget.limits.bytes / 8 / BYTES_EACH_SHORTCUT);
        budget.reserve(capacity * BYTES_EACH_SHORTCUT)?;
        Ok(Box::new(Shortcuts {
            rests: Mutex::default(),
            capacity,
            budget: budget.aside(),
            stopped_by: OnceLock::new(),
        }))
    }

    fn rests(&self) -> MutexGuard<'_, FxHashMap<Passing, Rest>> {
        self.rests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How a slide ends, if that is known once it has `slid` so many cells. Any landmark that it is on
    /// is otherwise added to those that it has `passed`.
    #[inline]
    pub(super) fn rest_after(
        &self,
        passing: Passing,
        slid: u64,
        passed: &mut Vec<Passing>,
    ) -> Option<Rest> {
        if slid.is_multiple_of(CELLS_EACH_CHECK)
            && let Err(limit) = self
                .budget
                .check(Progress::new("following a slide", slid, "cells"))
        {
            self.stopped_by.get_or_init(|| limit);
            return Some(Err(Obstacle::Unjudged));
        }
        if slid < SHORTEST_WORTH_LOOKING_UP || !is_landmark(passing.0.cell) {
            return None;
        }
        let known = self.rests().get(&passing).copied();
        if known.is_none() && passed.len() < self.capacity {
            passed.push(passing);
        }
        known
    }

    /// When there is no room, all that was known is forgotten.
    pub(super) fn remember(&self, passed: Vec<Passing>, rest: Rest) {
        let mut rests = self.rests();
        if rests.len() + passed.len() > self.capacity {
            rests.clear();
        }
        rests.extend(passed.into_iter().map(|passing| (passing, rest)));
    }

    pub(super) fn forget(&self) {
        self.rests().clear();
    }

    /// The limit that cut some slide short.
    pub(super) fn stopped_by(&self) -> Option<Limit> {
        self.stopped_by.get().copied()
    }
}

/// Landmarks are scattered, so that no row or column is without them.
#[inline]
fn is_landmark(cell: u32) -> bool {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    let mixed = cell.wrapping_mul(GOLDEN_RATIO);
    (mixed ^ mixed >> 16).wrapping_mul(GOLDEN_RATIO) >> (u32::BITS - LANDMARK_BITS) == 0
}
