//! A guide: what a search of a space goes by, and the units that it counts in.

use super::space::BoardSpace;
use crate::search::Algorithm;

/// No route that a search can hold has this many rolls.
const ROLLS_IN_ONE: u64 = 1 << 31;
/// The kernel counts in whole numbers, and a user's estimate may have a fraction.
const MILLIONTHS_IN_ONE: u64 = 1_000_000;
/// Half of the range is left for the cost so far.
const LARGEST_ESTIMATE: u128 = u128::MAX / 2;

type Estimate<'a, State> = Box<dyn Fn(&State) -> Option<u128> + 'a>;

pub(crate) struct Guide<'a, S: BoardSpace> {
    pub(super) space: &'a S,
    /// How many of its units make a cost of 1.
    units_in_one: u64,
    /// The units that each roll adds beside its cost.
    each_roll: u64,
    /// In its units, and in place of the space's own.
    estimate: Option<Estimate<'a, S::State>>,
    pub(super) is_admissible: bool,
}

impl<'a, S: BoardSpace> Guide<'a, S> {
    /// The space's own costs and estimate.
    pub(crate) fn plain(space: &'a S, algorithm: Algorithm) -> Self {
        let hunch = || -> Estimate<'a, S::State> { Box::new(|state| space.hunch(state)) };
        Guide {
            space,
            units_in_one: 1,
            each_roll: 0,
            estimate: (algorithm == Algorithm::Greedy).then(hunch),
            is_admissible: true,
        }
    }

    /// Free rolls would let a best route wander, so where there are any, the fewest rolls break ties.
    pub(super) fn without_detours(space: &'a S) -> Self {
        let plain = Guide::plain(space, Algorithm::AStar);
        if !space.has_free_detours() {
            return plain;
        }
        let estimate = |state: &S::State| {
            Some(
                space.estimate(state)? * u128::from(ROLLS_IN_ONE)
                    + u128::from(space.rolls_needed(state)),
            )
        };
        Guide {
            units_in_one: ROLLS_IN_ONE,
            each_roll: 1,
            estimate: Some(Box::new(estimate)),
            ..plain
        }
    }

    /// A user's estimate. Even an infinite one only puts a state last, so "no route" stays certain.
    pub(crate) fn own(space: &'a S, estimate: impl Fn(&S::State) -> f64 + 'a) -> Self {
        let in_units = move |state: &S::State| {
            let estimate = if space.is_root(state) {
                0.0
            } else {
                estimate(state)
            };
            Some(((estimate * MILLIONTHS_IN_ONE as f64).round() as u128).min(LARGEST_ESTIMATE))
        };
        Guide {
            space,
            units_in_one: MILLIONTHS_IN_ONE,
            each_roll: 0,
            estimate: Some(Box::new(in_units)),
            is_admissible: false,
        }
    }

    #[inline(always)]
    pub(super) fn estimate(&self, state: &S::State) -> Option<u128> {
        match &self.estimate {
            None => self.space.estimate(state),
            Some(estimate) => estimate(state),
        }
    }

    /// The units of one roll that has this cost.
    #[inline(always)]
    pub(super) fn units_of(&self, cost: u128) -> u128 {
        cost * u128::from(self.units_in_one) + u128::from(self.each_roll)
    }

    /// The whole cost in so many units.
    pub(super) fn cost_of(&self, units: u128) -> u128 {
        units / u128::from(self.units_in_one)
    }

    /// The same with its fraction.
    pub(super) fn amount_of(&self, units: u128) -> f64 {
        match units {
            LARGEST_ESTIMATE => f64::INFINITY,
            _ => units as f64 / self.units_in_one as f64,
        }
    }
}
