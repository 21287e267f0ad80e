//! A space written out state by state, with the exact cost to go from each.

use super::{Exact, Space};
use crate::Move;
use crate::search::{Budget, Fringe, Limit, Progress};
use crate::solve::flood::ToGo;
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap};

const NO_NODE: u32 = u32::MAX;

/// Which states a graph must hold.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    OptimalRoutes,
    Everything,
}

struct Node {
    /// By move.
    next: [u32; 4],
    cost: u64,
    is_end: bool,
}

/// Its states are numbers, and the start is 0.
pub(crate) struct Graph<S> {
    pub(crate) states: Vec<S>,
    nodes: Vec<Node>,
    to_go: Vec<Option<ToGo>>,
    is_monotone: bool,
}

impl<S: Copy + Eq + std::hash::Hash> Graph<S> {
    /// The most that a state takes at once: its node, and its share of the map and the fringe.
    const BYTES_EACH_STATE: usize = 4 * size_of::<S>() + 2 * size_of::<Node>() + 96;

    pub(crate) fn new(
        space: &impl Space<State = S>,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut graph = Graph::explored(space, reach, budget)?;
        graph.work_backward(budget)?;
        Ok(graph)
    }

    /// Every state of a space that already knows its costs to go.
    pub(crate) fn of_exact(
        space: &impl Exact<State = S>,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut graph = Graph::explored(space, Reach::Everything, budget)?;
        let to_go = |state: &S| {
            Some(ToGo {
                cost: space.estimate(state)?,
                rolls: space.fewest_rolls(state) as u32,
            })
        };
        graph.to_go = graph.states.iter().map(to_go).collect();
        Ok(graph)
    }

    fn explored(
        space: &impl Space<State = S>,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut graph = Graph {
            states: Vec::new(),
            nodes: Vec::new(),
            to_go: Vec::new(),
            is_monotone: space.is_monotone(),
        };
        graph.explore(space, reach, budget)?;
        Ok(graph)
    }

    fn add(&mut self, space: &impl Space<State = S>, state: S) -> u32 {
        self.states.push(state);
        self.nodes.push(Node {
            next: [NO_NODE; 4],
            cost: space.cost(&state),
            is_end: false,
        });
        self.nodes.len() as u32 - 1
    }

    /// A* that goes on past the first end, until every state that ties with it has been expanded.
    fn explore(
        &mut self,
        space: &impl Space<State = S>,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let estimate = |state: &S| {
            if reach == Reach::Everything {
                Some(0)
            } else {
                space.estimate(state)
            }
        };
        let mut numbers: FxHashMap<S, u32> = [(space.start(), self.add(space, space.start()))]
            .into_iter()
            .collect();
        let mut least: Vec<u128> = vec![0];
        let mut fringe: Fringe<u128, (u128, u32)> = Fringe::default();
        fringe.push(0, (0, 0));
        let mut optimum = u128::MAX;
        while let Some((_, (so_far, number))) = fringe.pop().filter(|&(key, _)| key <= optimum) {
            if so_far > least[number as usize] {
                continue;
            }
            u32::try_from(8 * self.nodes.len()).map_err(|_| Limit::Size)?;
            budget.tick("mapping the states", || {
                self.nodes.len().saturating_mul(Self::BYTES_EACH_STATE)
            })?;
            let state = self.states[number as usize];
            self.nodes[number as usize].is_end = space.is_end(&state);
            if reach == Reach::OptimalRoutes && space.is_end(&state) {
                optimum = optimum.min(so_far);
            }
            for roll in Move::ALL {
                let Some(next) = space.step(&state, roll) else {
                    continue;
                };
                let cost = so_far + u128::from(space.cost(&next));
                let Some(key) = estimate(&next)
                    .map(|to_go| cost + to_go)
                    .filter(|&key| key <= optimum)
                else {
                    continue;
                };
                let next = *numbers.entry(next).or_insert_with(|| self.add(space, next));
                self.nodes[number as usize].next[roll as usize] = next;
                least.resize(self.nodes.len(), u128::MAX);
                if cost < least[next as usize] {
                    least[next as usize] = cost;
                    fringe.push(key, (cost, next));
                }
            }
        }
        Ok(())
    }

    /// Dijkstra's algorithm from the ends, against the rolls.
    fn work_backward(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        // Edge `4 * node + roll` is linked to the previous edge into the same node.
        let mut last_into = vec![NO_NODE; self.nodes.len()];
        let mut earlier = vec![NO_NODE; 4 * self.nodes.len()];
        for (edge, &next) in self.nodes.iter().flat_map(|node| &node.next).enumerate() {
            if let Some(last) = last_into.get_mut(next as usize) {
                earlier[edge] = std::mem::replace(last, edge as u32);
            }
        }
        self.to_go = self
            .nodes
            .iter()
            .map(|node| node.is_end.then_some(ToGo::NOTHING))
            .collect();
        let ends = (0..)
            .zip(&self.to_go)
            .filter_map(|(number, &to_go)| Some(Reverse((to_go?, number))));
        let mut queue: BinaryHeap<Reverse<(ToGo, u32)>> = ends.collect();
        let mut settled: u64 = 0;
        while let Some(Reverse((to_go, number))) = queue.pop() {
            if Some(to_go) != self.to_go[number as usize] {
                continue;
            }
            settled += 1;
            let progress = Progress::new("working out costs to go", settled, "states");
            budget.check_now_and_then(progress.of(self.nodes.len() as u64))?;
            let through = ToGo {
                cost: to_go.cost + u128::from(self.nodes[number as usize].cost),
                rolls: to_go.rolls + 1,
            };
            let mut edge = last_into[number as usize];
            while edge != NO_NODE {
                let known = &mut self.to_go[edge as usize / 4];
                if known.is_none_or(|known| through < known) {
                    *known = Some(through);
                    queue.push(Reverse((through, edge / 4)));
                }
                edge = earlier[edge as usize];
            }
        }
        Ok(())
    }
}

impl<S> Space for Graph<S> {
    type State = u32;

    fn start(&self) -> u32 {
        0
    }

    fn step(&self, &state: &u32, roll: Move) -> Option<u32> {
        Some(self.nodes[state as usize].next[roll as usize]).filter(|&next| next != NO_NODE)
    }

    fn cost(&self, &state: &u32) -> u64 {
        self.nodes[state as usize].cost
    }

    fn is_end(&self, &state: &u32) -> bool {
        self.nodes[state as usize].is_end
    }

    fn estimate(&self, &state: &u32) -> Option<u128> {
        self.to_go[state as usize].map(|to_go| to_go.cost)
    }

    fn is_monotone(&self) -> bool {
        self.is_monotone
    }
}

impl<S> Exact for Graph<S> {
    fn fewest_rolls(&self, &state: &u32) -> u64 {
        self.to_go[state as usize].map_or(0, |to_go| to_go.rolls.into())
    }
}
