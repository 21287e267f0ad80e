//! When to give up on A* and flood the board instead.

use crate::search::{Cost, Problem, Stats};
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
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    granted: u64,
    to_earn: u64,
}

impl Patience {
    pub(crate) const ENDLESS: Patience = Patience {
        granted: u64::MAX,
        to_earn: 0,
    };

    /// For a board of `area` cells, with the goal `distance` away.
    pub(crate) fn new(area: u64, distance: u64) -> Patience {
        let flooded = area.min(2 * distance.saturating_mul(distance));
        Patience {
            granted: LEAST_STATES + area / PREPARED_CELLS_EACH_STATE,
            to_earn: flooded / CELLS_EACH_STATE,
        }
    }

    /// An observer that stops the search once this runs out.
    pub(crate) fn observing<P: Problem>(
        self,
        problem: &P,
    ) -> impl FnMut(&P::State, &Stats) -> ControlFlow<()> {
        let estimate =
            |state: &P::State| problem.heuristic(state).unwrap_or(P::Cost::MAX).into() as f64;
        let at_start = estimate(&problem.start()).max(1.0);
        let mut least = at_start;
        move |state, stats| {
            if stats.visited < self.granted || !stats.visited.is_multiple_of(LOOK_EVERY) {
                return ControlFlow::Continue(());
            }
            least = least.min(estimate(state));
            let earned = self.to_earn as f64 * (1.0 - least / at_start);
            if (stats.visited - self.granted) as f64 > earned {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        }
    }
}
