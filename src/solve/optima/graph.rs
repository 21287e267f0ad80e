//! A space as a graph, with the exact cost to go from each of its states.

use super::{Exact, Space};
use crate::Move;
use crate::search::{Budget, DistanceMap, Edge, Limit, NOWHERE, StateGraph};

/// A cost to go is kept above the count of its rolls, so that the least has the fewest of them.
const ROLL_BITS: u32 = u32::BITS;

/// Which states a graph must hold.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// Those on the optimal routes. Fewer others are looked at if their cost is known.
    OptimalRoutes(Option<u128>),
    Everything,
}

/// Its own states are numbers. The start is 0, or the choices of a start come first.
pub(crate) struct Graph<S> {
    /// Each state has an edge for each move, in their order.
    graph: StateGraph<S>,
    /// Each start, with how much more it costs than the best.
    pub(crate) starts: Vec<(u32, u128)>,
    /// By state: the cost of a roll that leads to it.
    costs: Vec<u64>,
    is_end: Vec<bool>,
    to_go: DistanceMap<u128>,
    is_monotone: bool,
}

impl<S: Copy + Eq + std::hash::Hash> Graph<S> {
    pub(crate) fn new(
        space: &impl Space<State = S>,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let mut graph = Graph {
            graph: StateGraph::new(),
            starts: Vec::new(),
            costs: Vec::new(),
            is_end: Vec::new(),
            to_go: DistanceMap::new(0),
            is_monotone: space.is_monotone(),
        };
        let only = [(space.start(), 0)];
        let starts = if space.choices().is_empty() {
            &only
        } else {
            space.choices()
        };
        graph.starts = starts
            .iter()
            .map(|&(state, extra)| (graph.number(space, state), extra))
            .collect();
        match reach {
            Reach::OptimalRoutes(cost) => {
                graph.explore_optimal_routes(space, cost.unwrap_or(u128::MAX), budget)?
            }
            Reach::Everything => graph.explore_everything(space, budget)?,
        }
        graph.graph.finish();
        let ends = (0..)
            .zip(&graph.is_end)
            .filter_map(|(state, is_end)| is_end.then_some(state));
        let through = |edge: usize, to_go: u128| {
            let cost = graph.costs[graph.graph.edges[edge].to as usize];
            Some(to_go + (u128::from(cost) << ROLL_BITS) + 1)
        };
        graph.to_go = graph.graph.costs_to_go(ends, through, budget)?;
        Ok(graph)
    }

    #[inline]
    fn number(&mut self, space: &impl Space<State = S>, state: S) -> u32 {
        let number = self.graph.number(state);
        if number as usize == self.costs.len() {
            self.costs.push(space.cost(&state));
            self.is_end.push(false);
            self.graph.edges.extend(Move::ALL.map(|_| Edge {
                from: number,
                to: NOWHERE,
            }));
        }
        number
    }

    /// Counts a state as visited, and gives it.
    #[inline]
    fn visit(
        &mut self,
        space: &impl Space<State = S>,
        number: u32,
        budget: &mut Budget,
    ) -> Result<S, Limit> {
        self.graph.visit(6 * size_of_val(&self.costs[..]), budget)?;
        let state = self.graph.states[number as usize];
        self.is_end[number as usize] = space.is_end(&state);
        Ok(state)
    }

    /// Gives the number of `next`.
    #[inline]
    fn link(&mut self, space: &impl Space<State = S>, from: u32, roll: Move, next: S) -> u32 {
        let next = self.number(space, next);
        self.graph.edges[edge_of(from, roll)].to = next;
        next
    }

    /// Breadth first, since the order does not matter.
    fn explore_everything(
        &mut self,
        space: &impl Space<State = S>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let mut number = 0;
        while (number as usize) < self.costs.len() {
            let state = self.visit(space, number, budget)?;
            for roll in Move::ALL {
                if let Some(next) = space.step(&state, roll) {
                    self.link(space, number, roll, next);
                }
            }
            number += 1;
        }
        Ok(())
    }

    /// A* that goes on past the first end, until every state that ties with it has been expanded. A
    /// state's key is its cost so far plus its estimate.
    fn explore_optimal_routes(
        &mut self,
        space: &impl Space<State = S>,
        mut optimum: u128,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let mut keys = DistanceMap::new(self.costs.len());
        let mut estimates: Vec<u128> = self
            .graph
            .states
            .iter()
            .map(|start| space.estimate(start).unwrap_or(0))
            .collect();
        for &(number, extra) in &self.starts {
            keys.offer(number, extra + estimates[number as usize]);
        }
        while let Some((number, key)) = keys.take().filter(|&(_, key)| key <= optimum) {
            let state = self.visit(space, number, budget)?;
            let so_far = key - estimates[number as usize];
            if self.is_end(&number) {
                optimum = optimum.min(so_far);
            }
            for roll in Move::ALL {
                let Some(next) = space.step(&state, roll) else {
                    continue;
                };
                let cost = so_far + u128::from(space.cost(&next));
                if let Some(to_go) = space
                    .estimate(&next)
                    .filter(|&to_go| cost + to_go <= optimum)
                {
                    let next = self.link(space, number, roll, next);
                    estimates.resize(self.costs.len(), to_go);
                    keys.grow_to(self.costs.len());
                    keys.offer(next, cost + estimates[next as usize]);
                }
            }
        }
        Ok(())
    }
}

#[inline]
fn edge_of(state: u32, roll: Move) -> usize {
    Move::ALL.len() * state as usize + roll as usize
}

impl<S> Graph<S> {
    /// By number.
    pub(crate) fn states(&self) -> &[S] {
        &self.graph.states
    }

    fn cost_by(&self, &(start, extra): &(u32, u128)) -> Option<u128> {
        Some(self.estimate(&start)? + extra)
    }

    /// By move. One that is illegal leads to a number past every state's.
    #[inline]
    pub(crate) fn next_states(&self, state: u32) -> [u32; 4] {
        let edges = &self.graph.edges[edge_of(state, Move::ALL[0])..][..Move::ALL.len()];
        std::array::from_fn(|roll| edges[roll].to)
    }

    /// The states that `step` leads to from `starts`, and those themselves.
    pub(crate) fn reached_from(
        &self,
        starts: impl IntoIterator<Item = u32>,
        step: impl Fn(u32, Move) -> Option<u32>,
    ) -> Vec<u32> {
        let mut is_seen = vec![false; self.costs.len()];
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

    /// The states that a player can reach without rolling on from an end, the nearest first.
    pub(crate) fn in_play(&self) -> Vec<u32> {
        let starts = self.starts.iter().map(|&(start, _)| start);
        self.reached_from(starts, |state, roll| {
            self.step(&state, roll).filter(|_| !self.is_end(&state))
        })
    }

    /// Those among them that have no way to an end.
    pub(crate) fn traps(&self) -> impl Iterator<Item = u32> {
        self.in_play()
            .into_iter()
            .filter(|state| self.estimate(state).is_none())
    }

    /// The fewest moves to a state that is in play, and the place among the starts of the one that they begin in.
    pub(crate) fn way_to(&self, target: u32) -> (usize, Vec<Move>) {
        let mut found_by: Vec<Option<(u32, Move)>> = vec![None; self.costs.len()];
        for state in self
            .in_play()
            .into_iter()
            .filter(|state| !self.is_end(state))
        {
            for (roll, next) in Move::ALL
                .into_iter()
                .filter_map(|roll| Some((roll, self.step(&state, roll)?)))
            {
                found_by[next as usize].get_or_insert((state, roll));
            }
        }
        let (mut state, mut moves) = (target, Vec::new());
        loop {
            if let Some(place) = self.starts.iter().position(|&(start, _)| start == state) {
                moves.reverse();
                return (place, moves);
            }
            let (before, roll) = found_by[state as usize].expect("the state is in play");
            moves.push(roll);
            state = before;
        }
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
        Some(self.graph.edges[edge_of(state, roll)].to).filter(|&next| next != NOWHERE)
    }

    fn cost(&self, &state: &u32) -> u64 {
        self.costs[state as usize]
    }

    fn is_end(&self, &state: &u32) -> bool {
        self.is_end[state as usize]
    }

    fn estimate(&self, &state: &u32) -> Option<u128> {
        Some(self.to_go.cost(state)? >> ROLL_BITS)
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
        self.to_go
            .cost(state)
            .map_or(0, |to_go| (to_go as u32).into())
    }
}
