//! What a problem must say about itself to be searched.

use std::{fmt::Debug, hash::Hash};

/// A state space with a start, goals and costs. See the [module's example](super).
///
/// Every method must give the same answer each time it is asked: the plan is rebuilt by asking
/// again.
pub trait Problem {
    /// Everything that matters about a situation.
    type State: Clone + Eq + Hash;
    /// A step from one state to the next.
    type Action: Copy;
    /// `u32`, `u64` or `u128`. Scale decimal costs to whole numbers.
    type Cost: Cost;

    /// The state to search from.
    fn start(&self) -> Self::State;

    /// Calls `offer` with each action that is legal in `state`.
    fn actions(&self, state: &Self::State, offer: impl FnMut(Self::Action));

    /// The state after a legal action.
    fn result(&self, state: &Self::State, action: Self::Action) -> Self::State;

    /// What it costs to go from `state` to `next` by `action`.
    fn cost(&self, state: &Self::State, action: Self::Action, next: &Self::State) -> Self::Cost;

    /// Whether the search may end in `state`.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// An estimate of the cost from `state` to a goal, or `None` if no goal can be reached from it.
    ///
    /// Greedy search and A* use it. It need not be consistent. The default is zero.
    fn heuristic(&self, _state: &Self::State) -> Option<Self::Cost> {
        Some(Self::Cost::ZERO)
    }

    /// Whether [`heuristic`](Self::heuristic) never overestimates. Return `false` if it may, so
    /// that A* does not call its result optimal.
    fn heuristic_is_admissible(&self) -> bool {
        true
    }

    /// Whether all actions cost the same, which makes a shortest plan optimal.
    fn costs_are_uniform(&self) -> bool {
        false
    }

    /// How many numbers [`state_number`](Self::state_number) uses, if the problem numbers its
    /// states.
    ///
    /// Numbered states need no hashing, and take 12 bytes each with `u64` costs. Memory is taken in
    /// pages of 256 numbers as they are reached, so give neighbouring states nearby numbers. A
    /// count above 2^32 is ignored.
    fn state_count(&self) -> Option<usize> {
        None
    }

    /// A number below [`state_count`](Self::state_count) that no other reachable state has.
    ///
    /// A state with any larger number is hashed instead. That is the default, so a count alone
    /// changes nothing.
    fn state_number(&self, _state: &Self::State) -> usize {
        usize::MAX
    }
}

/// An unsigned whole number that a [`Problem`] counts costs in: `u32`, `u64` or `u128`.
pub trait Cost:
    sealed::Arithmetic + Copy + Ord + Debug + From<u32> + Into<u128> + TryFrom<u128>
{
    /// No cost.
    const ZERO: Self;
    /// The largest cost.
    const MAX: Self;
}

/// Anything too large for `C` becomes its largest value, which makes the kernel report an overflow.
#[inline]
pub(crate) fn narrow<C: Cost>(cost: u128) -> C {
    C::try_from(cost).unwrap_or(C::MAX)
}

pub(super) mod sealed {
    /// The kernel's own arithmetic. Users cannot name this trait, so it can grow.
    pub trait Arithmetic: Sized {
        fn plus(self, other: Self) -> Option<Self>;
        fn minus(self, other: Self) -> Option<Self>;
        fn low_bits(self) -> u32;
    }
}

macro_rules! impl_cost {
    ($($number:ty),*) => {$(
        impl Cost for $number {
            const ZERO: Self = 0;
            const MAX: Self = <$number>::MAX;
        }

        impl sealed::Arithmetic for $number {
            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }

            #[inline]
            fn minus(self, other: Self) -> Option<Self> {
                self.checked_sub(other)
            }

            #[inline]
            fn low_bits(self) -> u32 {
                self as u32
            }
        }
    )*};
}

impl_cost!(u32, u64, u128);
