//! Breadth-first and depth-first search. Neither queues a state that it has seen.

use super::{Cost, Ending, Node, Problem, Stats, meter::Meter, store::Record, store::Store};
use std::{collections::VecDeque, ops::ControlFlow};

#[derive(Clone, Copy)]
pub(super) enum Take {
    Oldest,
    Newest,
}

pub(super) fn search<P: Problem>(
    problem: &P,
    store: &mut Store<P::State, P::Cost>,
    meter: &mut Meter<impl FnMut(&P::State, &Stats) -> ControlFlow<()>>,
    take: Take,
) -> Ending {
    meter.fringe_entry_bytes = size_of::<Node<P::State>>();
    let state = problem.start();
    let slot = store.slot(problem, &state);
    *store.record(slot) = Record::new(P::Cost::ZERO, slot, false);
    let mut fringe = VecDeque::from([Node { state, slot }]);
    while let Some(node) = match take {
        Take::Oldest => fringe.pop_front(),
        Take::Newest => fringe.pop_back(),
    } {
        meter.visit(&node.state, fringe.len() + 1, store)?;
        if problem.is_goal(&node.state) {
            return Ok(Some(node.slot));
        }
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
