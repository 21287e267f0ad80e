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

/// A space that is written out state by state. Its states are numbers. The start is 0, or the choices of a start come first.
pub(crate) struct Graph<S> {
    pub(crate) states: Vec<S>,
    /// Each start, with how much more it costs than the best.
    pub(crate) starts: Vec<(u32, u128)>,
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
            starts: Vec::new(),
            nodes: Vec::new(),
            to_go: Vec::new(),
            is_monotone: space.is_monotone(),
        };
        match reach {
            Reach::OptimalRoutes => graph.explore_optimal_routes(space, budget)?,
            Reach::Everything => graph.explore_everything(space, budget)?,
        }
        Ok(graph)
    }

    /// Adds the starts, and gives the number of each state so far.
    fn add_starts(&mut self, space: &impl Space<State = S>) -> FxHashMap<S, u32> {
        let mut numbers = FxHashMap::<S, u32>::default();
        let only = [(space.start(), 0)];
        for &(state, extra) in if space.choices().is_empty() {
            &only
        } else {
            space.choices()
        } {
            let number = *numbers
                .entry(state)
                .or_insert_with(|| self.add(space, state));
            self.starts.push((number, extra));
        }
        numbers
    }

    /// Counts a state as visited, and gives it.
    #[inline]
    fn visit(
        &mut self,
        space: &impl Space<State = S>,
        number: usize,
        budget: &mut Budget,
    ) -> Result<S, Limit> {
        u32::try_from(8 * self.nodes.len()).map_err(|_| Limit::Size)?;
        budget.tick("mapping the states", || {
            self.nodes.len().saturating_mul(Self::BYTES_EACH_STATE)
        })?;
        self.nodes[number].is_end = space.is_end(&self.states[number]);
        Ok(self.states[number])
    }

    /// Breadth first, since the order does not matter.
    fn explore_everything(
        &mut self,
        space: &impl Space<State = S>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let (mut numbers, mut number) = (self.add_starts(space), 0);
        while number < self.nodes.len() {
            let state = self.visit(space, number, budget)?;
            for roll in Move::ALL {
                if let Some(next) = space.step(&state, roll) {
                    let next = *numbers.entry(next).or_insert_with(|| self.add(space, next));
                    self.nodes[number].next[roll as usize] = next;
                }
            }
            number += 1;
        }
        Ok(())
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
    fn explore_optimal_routes(
        &mut self,
        space: &impl Space<State = S>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let mut numbers = self.add_starts(space);
        let mut least = vec![u128::MAX; self.nodes.len()];
        let mut fringe: Fringe<u128, (u128, u32)> = Fringe::default();
        for &(number, extra) in &self.starts {
            least[number as usize] = extra.min(least[number as usize]);
            fringe.push(extra, (extra, number));
        }
        let mut optimum = u128::MAX;
        while let Some((_, (so_far, number))) = fringe.pop().filter(|&(key, _)| key <= optimum) {
            if so_far > least[number as usize] {
                continue;
            }
            let state = self.visit(space, number as usize, budget)?;
            if self.is_end(&number) {
                optimum = optimum.min(so_far);
            }
            for roll in Move::ALL {
                let Some(next) = space.step(&state, roll) else {
                    continue;
                };
                let cost = so_far + u128::from(space.cost(&next));
                let Some(key) = space
                    .estimate(&next)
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

impl<S> Graph<S> {
    fn cost_by(&self, &(start, extra): &(u32, u128)) -> Option<u128> {
        Some(self.estimate(&start)? + extra)
    }

    /// By move. One that is illegal leads to a number past every state's.
    #[inline]
    pub(crate) fn next_states(&self, state: u32) -> [u32; 4] {
        self.nodes[state as usize].next
    }

    /// The states that `step` leads to from `starts`, and those themselves.
    pub(crate) fn reached_from(
        &self,
        starts: impl IntoIterator<Item = u32>,
        step: impl Fn(u32, Move) -> Option<u32>,
    ) -> Vec<u32> {
        let mut is_seen = vec![false; self.nodes.len()];
        let mut is_new = |state: &u32| !std::mem::replace(&mut is_seen[*state as usize], true);
        let (mut states, mut done) = (Vec::from_iter(starts.into_iter().filter(&mut is_new)), 0);
        while let Some(&state) = states.get(done) {
            states.extend(
                Move::ALL
                    .into_iter()
                    .filter_map(|roll| step(state, roll))
                    .filter(&mut is_new),
            );
            done += 1;
        }
        states
    }

    /// How many states have no way to an end.
    pub(crate) fn dead_states(&self) -> usize {
        self.to_go.iter().filter(|to_go| to_go.is_none()).count()
    }

    /// The optimal cost, if there is a route.
    pub(crate) fn optimum(&self) -> Option<u128> {
        self.starts
            .iter()
            .filter_map(|start| self.cost_by(start))
            .min()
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
    fn best_starts(&self) -> Vec<u32> {
        let best = self
            .starts
            .iter()
            .filter(|start| self.cost_by(start) == self.optimum());
        best.map(|&(start, _)| start).collect()
    }

    fn fewest_rolls(&self, &state: &u32) -> u64 {
        self.to_go[state as usize].map_or(0, |to_go| to_go.rolls.into())
    }
}
