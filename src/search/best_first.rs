//! Uniform-cost search, greedy search and A*, which differ only in the key they sort by.
//!
//! A marked state is in the fringe. Reaching a state more cheaply queues it again even after it was
//! taken, which keeps A* optimal under an inconsistent heuristic. The cheaper entry has the smaller
//! key, so it comes out first and clears the mark, and the old entry is then skipped.

use super::problem::sealed::Arithmetic;
use super::{
    Algorithm, Cost, Ending, Limit, Node, Problem, Stats, Storage, meter::Meter, store::Record,
};
use std::{cmp::Ordering, ops::ControlFlow};

/// A node with its cost so far. Among equal keys the larger cost goes first, since less of its key
/// is a guess.
pub(super) struct Costed<S, C> {
    node: Node<S>,
    cost: C,
}

impl<S, C: Ord> Ord for Costed<S, C> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.cost.cmp(&other.cost)
    }
}

impl<S, C: Ord> PartialOrd for Costed<S, C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S, C: Ord> PartialEq for Costed<S, C> {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
    }
}

impl<S, C: Ord> Eq for Costed<S, C> {}

pub(super) fn search<P: Problem>(
    problem: &P,
    algorithm: Algorithm,
    storage: &mut Storage<P::State, P::Cost>,
    meter: &mut Meter<impl FnMut(&P::State, &Stats) -> ControlFlow<()>>,
    largest_key: &mut P::Cost,
) -> Ending {
    let (informed, counts_cost) = (algorithm.uses_heuristic(), algorithm != Algorithm::Greedy);
    let estimate = |state: &P::State| {
        if informed {
            problem.heuristic(state)
        } else {
            Some(P::Cost::ZERO)
        }
    };
    let Storage {
        store,
        by_key: fringe,
        ..
    } = storage;
    fringe.clear();
    let state = problem.start();
    let Some(key) = estimate(&state) else {
        return Ok(None);
    };
    let slot = store.slot(problem, &state);
    *store.record(slot) = Record::new(P::Cost::ZERO, slot, true);
    fringe.push(
        key,
        Costed {
            node: Node { state, slot },
            cost: P::Cost::ZERO,
        },
    );
    let mut waiting: usize = 1;
    // A path whose cost overflows is dearer than any that fits, so it matters only if no other is
    // found.
    let mut overflowed = false;
    while let Some((key, Costed { node, .. })) = storage.by_key.pop() {
        let record = storage.store.record(node.slot);
        if !record.is_marked() {
            continue;
        }
        record.unmark();
        let so_far = record.cost();
        *largest_key = key.max(*largest_key);
        meter.visit(&node.state, waiting, storage)?;
        waiting -= 1;
        if problem.is_goal(&node.state) {
            return Ok(Some(node.slot));
        }
        let Storage {
            store,
            by_key: fringe,
            ..
        } = storage;
        problem.actions(
            &node.state,
            #[inline(always)]
            |action| {
                meter.stats.generated += 1;
                let state = problem.result(&node.state, action);
                let step = if counts_cost {
                    problem.cost(&node.state, action, &state)
                } else {
                    P::Cost::ZERO
                };
                let Some(cost) = so_far.plus(step) else {
                    overflowed = true;
                    return;
                };
                let slot = store.slot(problem, &state);
                let known = store.record(slot);
                if known.is_seen() && known.cost() <= cost {
                    return;
                }
                let Some(to_go) = estimate(&state) else {
                    return;
                };
                let Some(key) = cost.plus(to_go) else {
                    overflowed = true;
                    return;
                };
                waiting += usize::from(!known.is_marked());
                *known = Record::new(cost, node.slot, true);
                fringe.push(
                    key,
                    Costed {
                        node: Node { state, slot },
                        cost,
                    },
                );
            },
        );
    }
    if overflowed {
        Err(Limit::Overflow)
    } else {
        Ok(None)
    }
}
