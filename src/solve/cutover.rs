//! The cutover: the rule for when A* is making too little progress, and the board should be flooded
//! instead.

use super::flood;
use super::space::Space;
use crate::search::Stats;
use std::ops::ControlFlow;

/// A* visits one state in about the time that a flood covers this many cells.
const CELLS_EACH_STATE: u64 = 2;

/// The same for the cells of a board that are only prepared for a flood.
const PREPARED_CELLS_EACH_STATE: u64 = 64;

/// So few states take less than a millisecond.
const LEAST_STATES: u64 = 4096;

/// How many states pass between looks at the estimate.
const LOOK_EVERY: u64 = 16;

/// A* may take as long as a flood would, but earns that time only as its estimate falls. Where the
/// estimate is weak, the states grow as the square of the progress, so that shows early.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FloodCutover {
    granted: u64,
    to_earn: u64,
    /// With many stops, A* holds the states of every leg at once, where floods need only one.
    most_bytes: usize,
}

impl FloodCutover {
    pub(crate) const NEVER: FloodCutover = FloodCutover {
        granted: u64::MAX,
        to_earn: 0,
        most_bytes: usize::MAX,
    };

    /// For a board of `area` cells, with a flood for each of these distances.
    pub(crate) fn new(area: u64, distances: impl IntoIterator<Item = u64>) -> FloodCutover {
        let flooded = |distance: u64| area.min(2 * distance.saturating_mul(distance));
        FloodCutover {
            granted: LEAST_STATES + area / PREPARED_CELLS_EACH_STATE,
            to_earn: distances.into_iter().map(flooded).sum::<u64>() / CELLS_EACH_STATE,
            most_bytes: flood::room_for(area),
        }
    }

    pub(super) fn on(self, space: &impl Space) -> CutoverWatch {
        let at_start = space.estimate(&space.start()).unwrap_or(0).max(1) as f64;
        CutoverWatch {
            cutover: self,
            at_start,
            least: at_start,
            is_reached: false,
        }
    }
}

/// The rule, applied to one search.
pub(super) struct CutoverWatch {
    cutover: FloodCutover,
    /// The estimate at the start, and the least since.
    at_start: f64,
    least: f64,
    pub(super) is_reached: bool,
}

impl CutoverWatch {
    /// Stops the search at the cutover. `estimate` is that of the state being visited.
    #[inline]
    pub(super) fn observe(
        &mut self,
        stats: &Stats,
        estimate: impl FnOnce() -> Option<u128>,
    ) -> ControlFlow<()> {
        let FloodCutover {
            granted,
            to_earn,
            most_bytes,
        } = self.cutover;
        if stats.visited < granted || !stats.visited.is_multiple_of(LOOK_EVERY) {
            return ControlFlow::Continue(());
        }
        self.least = self.least.min(estimate().unwrap_or(u128::MAX) as f64);
        let earned = to_earn as f64 * (1.0 - self.least / self.at_start);
        self.is_reached = (stats.visited - granted) as f64 > earned || stats.memory > most_bytes;
        if self.is_reached {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
