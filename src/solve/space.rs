//! A space: the states of a rolling die, and the rolls between them. Searching, counting and
//! listing know an open board, a maze or a level only as one of these.

use crate::Move;
use crate::die::{CostModel, Offset, Pose};
use std::hash::Hash;

/// The states of a rolling die.
pub(crate) trait Space {
    type State: Copy + Eq + Hash;

    fn start(&self) -> Self::State;
    /// If the die may begin in several ways: each, with how much more it costs than the best. The
    /// start is then a *root*, which stands for the moment before the choice.
    fn choices(&self) -> &[(Self::State, u128)] {
        &[]
    }
    #[inline(always)]
    fn is_root(&self, _: &Self::State) -> bool {
        false
    }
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
    /// The states that optimal routes begin in. One may be there twice, for two choices.
    fn best_starts(&self) -> Vec<Self::State> {
        vec![self.start()]
    }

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

/// Where the die stands in some state, and how it lies.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub(crate) at: Offset,
    pub(crate) pose: Pose,
    /// It has not rolled yet, and the rules tell that apart from coming back.
    pub(crate) is_fresh: bool,
}

/// A space that lies on a board, so that it can be searched or flooded.
pub(crate) trait BoardSpace: Space {
    fn model(&self) -> &CostModel;

    fn stance(&self, state: &Self::State) -> Stance;

    /// The user's sum for a whole route whose rolls from the start cost `cost`.
    fn sum(&self, cost: u128) -> u128;

    /// The order to offer the rolls in. Among routes that tie, the last is tried first.
    fn roll_order(&self, state: &Self::State) -> [Move; 4];

    /// What greedy search goes by. It promises no optimum, so this may overestimate.
    fn hunch(&self, state: &Self::State) -> Option<u128> {
        self.estimate(state)
    }

    fn costs_are_uniform(&self) -> bool;

    /// Whether some roll costs nothing, and routes may differ in length.
    fn has_free_detours(&self) -> bool;

    /// No route from `state` has fewer rolls.
    fn rolls_needed(&self, state: &Self::State) -> u64;

    /// As for the kernel's [`Problem`](crate::search::Problem).
    fn state_count(&self) -> Option<usize>;

    fn state_number(&self, state: &Self::State) -> usize;
}

/// Under a closed form, routes tie in droves. Closing the longer `gap` to the target first keeps the
/// die on the diagonal, where an edge leaves it the most other ways.
#[inline(always)]
pub(crate) fn diagonal_order(gap: Offset) -> [Move; 4] {
    match gap.north.abs() > gap.east.abs() {
        true => [Move::Left, Move::Right, Move::Up, Move::Down],
        false => Move::ALL,
    }
}
