//! A problem written out as numbered states and the edges between them. Audits, counts, hints and
//! ratings all work on one.

use super::{Budget, DistanceMap, Limit, Progress};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// Where an edge leads if its action is illegal. It is past every state's number.
pub(crate) const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
}

/// States are numbered from 0, in the order that they were met.
pub(crate) struct StateGraph<S> {
    pub(crate) states: Vec<S>,
    pub(crate) edges: Vec<Edge>,
    numbers: FxHashMap<S, u32>,
}

impl<S: Clone + Eq + Hash> StateGraph<S> {
    pub(crate) fn new() -> Self {
        StateGraph {
            states: Vec::new(),
            edges: Vec::new(),
            numbers: FxHashMap::default(),
        }
    }

    /// A state that is new gets the next number.
    #[inline]
    pub(crate) fn number(&mut self, state: S) -> u32 {
        *self.numbers.entry(state).or_insert_with_key(|state| {
            self.states.push(state.clone());
            self.states.len() as u32 - 1
        })
    }

    /// Counts a state as visited. The caller holds `own_bytes` beside the graph.
    #[inline]
    pub(crate) fn visit(&self, own_bytes: usize, budget: &mut Budget) -> Result<(), Limit> {
        // There is room for the lists and the map to double, and for working out the costs to go.
        let each_state = 4 * size_of::<(S, u32)>() + 4 * size_of::<u128>();
        let each_edge = 2 * size_of::<Edge>() + size_of::<u32>();
        if self.edges.len().max(self.states.len()) > NOWHERE as usize / 2 {
            return Err(Limit::Size);
        }
        budget.tick("mapping the states", || {
            (self.states.len().saturating_mul(each_state))
                .saturating_add(self.edges.len().saturating_mul(each_edge))
                .saturating_add(own_bytes)
        })
    }

    /// Frees what only [`StateGraph::number`] needs.
    pub(crate) fn finish(&mut self) {
        self.numbers = FxHashMap::default();
    }

    /// The least cost from each state to any of `ends`. `through` adds an edge, by its place in the
    /// list, to the cost from where it leads. It gives `None` if that overflows.
    pub(crate) fn costs_to_go(
        &self,
        ends: impl IntoIterator<Item = u32>,
        through: impl Fn(usize, u128) -> Option<u128>,
        budget: &Budget,
    ) -> Result<DistanceMap<u128>, Limit> {
        // The edges into each state form a chain.
        let mut last_into = vec![NOWHERE; self.states.len()];
        let link = |(place, edge): (u32, &Edge)| {
            last_into
                .get_mut(edge.to as usize)
                .map_or(NOWHERE, |last| std::mem::replace(last, place))
        };
        let earlier: Vec<u32> = (0..).zip(&self.edges).map(link).collect();
        let (mut costs, mut taken) = (DistanceMap::new(self.states.len()), 0);
        for end in ends {
            costs.offer(end, 0);
        }
        while let Some((state, cost)) = costs.take() {
            taken += 1;
            let progress = Progress::new("working out costs to go", taken, "states");
            budget.check_now_and_then(progress.of(self.states.len() as u64))?;
            let mut place = last_into[state as usize] as usize;
            while let Some(edge) = self.edges.get(place) {
                match through(place, cost).filter(|&total| total < u128::MAX) {
                    Some(total) => _ = costs.offer(edge.from, total),
                    None if costs.cost(edge.from).is_none() => return Err(Limit::Overflow),
                    None => {}
                }
                place = earlier[place] as usize;
            }
        }
        costs.finish();
        Ok(costs)
    }
}
