//! All that counting and listing need to know of a game.

use crate::Move;
use std::hash::Hash;

/// In the order of their letters.
pub(super) const ALPHABETICAL: [Move; 4] = [Move::Down, Move::Left, Move::Right, Move::Up];

/// The states of a rolling die.
pub(crate) trait Space {
    type State: Copy + Eq + Hash;

    fn start(&self) -> Self::State;
    /// The state after `roll`, if that is legal.
    fn step(&self, state: &Self::State, roll: Move) -> Option<Self::State>;
    /// The cost of any roll that leads to `state`.
    fn cost(&self, state: &Self::State) -> u64;
    fn is_end(&self, state: &Self::State) -> bool;
    /// At most the cost to go, or `None` if no end can be reached.
    fn estimate(&self, state: &Self::State) -> Option<u128>;
    /// Whether all routes to one state are equally long.
    fn is_monotone(&self) -> bool;
}

/// A space whose estimate is the cost to go itself, wherever an optimal route passes.
pub(crate) trait Exact: Space {
    /// At most the rolls of the shortest optimal route from `state`.
    fn fewest_rolls(&self, state: &Self::State) -> u64;

    /// The state after `roll`, if an optimal route goes on that way. `to_go` is the cost from
    /// `state`.
    #[inline]
    fn best_step(&self, state: &Self::State, to_go: u128, roll: Move) -> Option<Self::State> {
        let next = self.step(state, roll)?;
        (self.estimate(&next)? + u128::from(self.cost(&next)) == to_go).then_some(next)
    }
}
