//! How greedy search collects paint that lies far apart.
//!
//! A die with most of its faces painted cannot travel, since nearly every roll drops some. So the
//! search is led to bring the paint to one *hub* first, a little at a time, and to pick it all up
//! there. This is a way to some route, and no bound on the best.

use super::distances::{Distances, rolls_to};
use super::{Game, LevelState};
use crate::die::Offset;
use crate::maze::Puzzle;
use crate::search::{Budget, Limit};

/// Paint that is no more rolls than this from the hub has been gathered.
const HUB_REACH: u32 = 3;

/// Bringing paint one cell nearer counts for more than any walk to fetch some.
const EACH_CELL: u128 = 1 << 10;

pub(super) struct Gathering(Distances<u32>);

impl Gathering {
    /// The hub is where the route must end, or else the painted cell that is nearest to the others.
    pub(super) fn new(
        puzzle: &Puzzle<'_>,
        game: &Game<'_>,
        budget: &mut Budget,
    ) -> Result<Gathering, Limit> {
        let spread = |&hub: &Offset| {
            puzzle
                .painted()
                .map(|at| (at - hub).distance())
                .sum::<u64>()
        };
        let hub = (puzzle.goals.iter().copied().min_by_key(spread))
            .or(puzzle.stops().last())
            .or_else(|| puzzle.painted().min_by_key(spread));
        rolls_to(hub.as_slice(), game, budget).map(Gathering)
    }

    /// How much gathering is left to do, which is 0 once all the paint is near the hub.
    pub(super) fn work_left(&self, game: &Game<'_>, state: &LevelState) -> u128 {
        let remoteness = |cell: u32| {
            self.0
                .from(cell, state.pose)
                .map_or(0, |rolls| rolls.saturating_sub(HUB_REACH))
        };
        let (die, carried) = (
            game.move_table.offset(state.cell),
            state.paint.painted_sides() * remoteness(state.cell),
        );
        let painted = state
            .paint
            .cells(game.frame)
            .map(|at| (at, remoteness(game.move_table.number(at))));
        let remote = painted.filter(|&(_, remoteness)| remoteness > 0);
        let lying: u32 = remote.clone().map(|(_, remoteness)| remoteness).sum();
        let to_fetch = remote
            .map(|(at, _)| (at - die).distance())
            .min()
            .filter(|_| carried == 0);
        u128::from(carried + lying) * EACH_CELL + u128::from(to_fetch.unwrap_or(0))
    }
}
