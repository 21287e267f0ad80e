//! Counting optimal routes, one layer of equal cost at a time. Only the layers that a single roll
//! can reach are held, so memory follows the width of the routes and not their length.

use super::Exact;
use crate::Move;
use crate::search::{Budget, Limit, Progress};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, hash_map::Entry};
use std::{fmt, num::NonZeroU64};

const TASK: &str = "counting routes";

/// A number of routes. It prints as its digits, or as `infinite`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    finite: Option<BigUint>,
    modulo: Option<NonZeroU64>,
}

impl Count {
    pub(super) fn infinite(modulo: Option<NonZeroU64>) -> Count {
        Count {
            finite: None,
            modulo,
        }
    }

    pub(super) fn plus(self, other: Count) -> Count {
        let reduced = |total: BigUint| match self.modulo {
            Some(modulo) => total % modulo.get(),
            None => total,
        };
        Count {
            finite: self
                .finite
                .zip(other.finite)
                .map(|(one, other)| reduced(one + other)),
            modulo: self.modulo,
        }
    }

    /// Whether an optimal route can include a cycle that costs nothing.
    pub fn is_infinite(&self) -> bool {
        self.finite.is_none()
    }

    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.finite.as_ref()?.try_into().ok()
    }

    /// What the number was reduced by, if anything.
    pub fn modulo(&self) -> Option<NonZeroU64> {
        self.modulo
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.finite {
            Some(count) => count.fmt(out),
            None => out.pad("infinite"),
        }
    }
}

/// For each state, how many optimal routes begin by reaching it.
type Layer<S> = FxHashMap<S, BigUint>;

pub(crate) fn count<E: Exact>(
    space: &E,
    modulo: Option<NonZeroU64>,
    budget: &mut Budget,
) -> Result<Count, Limit> {
    let modulus = modulo.map(|modulo| BigUint::from(modulo.get()));
    let add = |total: &mut BigUint, ways: &BigUint| {
        *total += ways;
        if let Some(modulus) = modulus.as_ref().filter(|&modulus| *total >= *modulus) {
            *total -= modulus;
        }
    };
    let mut first: Layer<E::State> = Layer::default();
    for start in space.best_starts() {
        add(first.entry(start).or_default(), &BigUint::from(1u8));
    }
    let mut layers = BTreeMap::from([(0u128, first)]);
    let mut total = BigUint::ZERO;
    // A monotone route has no cycles, so rolls make thinner layers than costs, which may be zero.
    let rise = |next: &E::State| {
        if space.is_monotone() {
            1
        } else {
            u128::from(space.cost(next))
        }
    };
    while let Some((level, mut layer)) = layers.pop_first() {
        let has_free_rolls = layer
            .keys()
            .any(|state| free_steps(space, *state).next().is_some());
        let order = if has_free_rolls {
            in_order(space, &layer, budget)?
        } else {
            Some(layer.keys().copied().collect())
        };
        let Some(order) = order else {
            return Ok(Count::infinite(modulo));
        };
        for state in order {
            let (Some(ways), Some(to_go)) = (layer.remove(&state), space.estimate(&state)) else {
                continue;
            };
            budget.tick(TASK, || {
                let held: usize = layers.values().chain([&layer]).map(Layer::capacity).sum();
                held * (size_of::<(E::State, BigUint)>() + ways.bits() as usize / 8)
            })?;
            if space.is_end(&state) {
                add(&mut total, &ways);
            }
            for next in Move::ALL
                .into_iter()
                .filter_map(|roll| space.best_step(&state, to_go, roll))
            {
                let into = match rise(&next) {
                    0 => &mut layer,
                    rise => layers.entry(level + rise).or_default(),
                };
                add(into.entry(next).or_default(), &ways);
            }
        }
    }
    Ok(Count {
        finite: Some(total),
        modulo,
    })
}

/// The optimal steps that stay in their layer.
fn free_steps<E: Exact>(space: &E, state: E::State) -> impl Iterator<Item = E::State> {
    let is_free = move |&roll: &Move| {
        !space.is_monotone()
            && space
                .step(&state, roll)
                .is_some_and(|next| space.cost(&next) == 0)
    };
    Move::ALL
        .into_iter()
        .filter(is_free)
        .filter_map(move |roll| space.best_step(&state, space.estimate(&state)?, roll))
}

#[derive(Clone, Copy, PartialEq)]
enum Traversal {
    Entered,
    Left,
}

/// The layer and all that it reaches for nothing, each state before those that it leads to. `None`
/// means that there is a cycle.
fn in_order<E: Exact>(
    space: &E,
    layer: &Layer<E::State>,
    budget: &mut Budget,
) -> Result<Option<Vec<E::State>>, Limit> {
    let mut visits: FxHashMap<E::State, Traversal> = FxHashMap::default();
    let mut stack: Vec<(E::State, Traversal)> = layer
        .keys()
        .map(|&state| (state, Traversal::Entered))
        .collect();
    let mut order: Vec<E::State> = Vec::new();
    while let Some((state, visit)) = stack.pop() {
        if visit == Traversal::Left {
            visits.insert(state, Traversal::Left);
            order.push(state);
        } else if let Entry::Vacant(unseen) = visits.entry(state) {
            unseen.insert(Traversal::Entered);
            budget.hold(visits.capacity() * 4 * size_of::<(E::State, Traversal)>())?;
            budget.check_now_and_then(Progress::new(TASK, visits.len() as u64, "states"))?;
            stack.push((state, Traversal::Left));
            // Every step is looked at before any is taken, since an endless board may have an
            // endless line of free steps.
            for next in free_steps(space, state) {
                if visits.get(&next) == Some(&Traversal::Entered) {
                    return Ok(None);
                }
                stack.push((next, Traversal::Entered));
            }
        }
    }
    order.reverse();
    Ok(Some(order))
}
