//! Depth-limited search and iterative deepening.
//!
//! A record's cost is the state's depth. A state is queued again when it is reached in fewer
//! actions, so no plan within the limit is missed. Deepening keeps the depths from round to round,
//! which lets each round take a state only once, by a shortest path. The mark flips every round and
//! tells which states this round has reached.

use super::{
    Cost, Ending, Limit, Node, Problem, Stats, Storage, meter::Meter, store::Record, store::Store,
};
use std::ops::ControlFlow;

pub(super) struct Deep<S> {
    node: Node<S>,
    depth: u32,
}

pub(super) fn limited<P: Problem>(
    problem: &P,
    storage: &mut Storage<P::State, P::Cost>,
    meter: &mut Meter<impl FnMut(&P::State, &Stats) -> ControlFlow<()>>,
    limit: u32,
) -> Ending {
    let Storage {
        store,
        by_depth: fringe,
        ..
    } = storage;
    let mark = limit % 2 == 1;
    let state = problem.start();
    let slot = store.slot(problem, &state);
    *store.record(slot) = Record::new(P::Cost::ZERO, slot, mark);
    fringe.clear();
    fringe.push(Deep {
        node: Node { state, slot },
        depth: 0,
    });
    let mut at_limit: Vec<P::State> = Vec::new();
    while let Some(Deep { node, depth }) = storage.by_depth.pop() {
        meter.visit(&node.state, storage.by_depth.len() + 1, storage)?;
        if problem.is_goal(&node.state) {
            return Ok(Some(node.slot));
        }
        if depth == limit {
            at_limit.push(node.state);
            continue;
        }
        let deeper = P::Cost::from(depth + 1);
        let Storage {
            store,
            by_depth: fringe,
            ..
        } = storage;
        problem.actions(&node.state, |action| {
            meter.stats.generated += 1;
            let state = problem.result(&node.state, action);
            let slot = store.slot(problem, &state);
            let known = *store.record(slot);
            let from_earlier_round = deeper == known.cost() && known.is_marked() != mark;
            if !known.is_seen() || deeper < known.cost() || from_earlier_round {
                *store.record(slot) = Record::new(deeper, node.slot, mark);
                fringe.push(Deep {
                    node: Node { state, slot },
                    depth: depth + 1,
                });
            }
        });
    }
    let cut_off = at_limit
        .iter()
        .any(|state| has_unseen_successor(problem, &mut storage.store, state));
    if cut_off { Err(Limit::Depth) } else { Ok(None) }
}

fn has_unseen_successor<P: Problem>(
    problem: &P,
    store: &mut Store<P::State, P::Cost>,
    state: &P::State,
) -> bool {
    let mut unseen = false;
    problem.actions(state, |action| {
        let slot = store.slot(problem, &problem.result(state, action));
        unseen |= !store.record(slot).is_seen();
    });
    unseen
}

pub(super) fn iterative<P: Problem>(
    problem: &P,
    storage: &mut Storage<P::State, P::Cost>,
    meter: &mut Meter<impl FnMut(&P::State, &Stats) -> ControlFlow<()>>,
) -> Ending {
    let mut rounds = (0..=u32::MAX).map(|limit| limited(problem, storage, meter, limit));
    rounds
        .find(|ending| !matches!(ending, Err(Limit::Depth)))
        .unwrap_or(Err(Limit::Depth))
}
