//! Breadth-first and depth-first search. Neither queues a state that it has seen.

use super::{Cost, Ending, Node, Problem, Stats, Storage, meter::Meter, store::Record};
use std::ops::ControlFlow;

#[derive(Clone, Copy)]
pub(super) enum Take {
    Oldest,
    Newest,
}

pub(super) fn search<P: Problem>(
    problem: &P,
    storage: &mut Storage<P::State, P::Cost>,
    meter: &mut Meter<impl FnMut(&P::State, &Stats) -> ControlFlow<()>>,
    take: Take,
) -> Ending {
    let Storage {
        store,
        by_age: fringe,
        ..
    } = storage;
    let state = problem.start();
    let slot = store.slot(problem, &state);
    *store.record(slot) = Record::new(P::Cost::ZERO, slot, false);
    fringe.clear();
    fringe.push_back(Node { state, slot });
    while let Some(node) = match take {
        Take::Oldest => storage.by_age.pop_front(),
        Take::Newest => storage.by_age.pop_back(),
    } {
        meter.visit(&node.state, storage.by_age.len() + 1, storage)?;
        if problem.is_goal(&node.state) {
            return Ok(Some(node.slot));
        }
        let Storage {
            store,
            by_age: fringe,
            ..
        } = storage;
        problem.actions(&node.state, |action| {
            meter.stats.generated += 1;
            let state = problem.result(&node.state, action);
            let slot = store.slot(problem, &state);
            if !store.record(slot).is_seen() {
                *store.record(slot) = Record::new(P::Cost::ZERO, node.slot, false);
                fringe.push_back(Node { state, slot });
            }
        });
    }
    Ok(None)
}
