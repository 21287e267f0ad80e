//! A cost map: the exact cost to go along the optimal routes of a space, worked out by a flood or state by state.

use super::{Count, Graph, Reach, count, list};
use crate::Route;
use crate::search::{Budget, Limit};
use crate::solve::flood::{Flooded, Grid, Wanted};
use crate::solve::space::{BoardSpace, Space};
use std::num::NonZeroU64;

pub(crate) enum CostMap<'a, S: BoardSpace, G> {
    Flooded(Box<Flooded<'a, S, G>>),
    Graph(Box<Graph<S::State>>),
}

impl<'a, S: BoardSpace, G: Grid> CostMap<'a, S, G> {
    /// A flood is far smaller and quicker, so it is used wherever the space has a `grid`. A known `best_sum` saves work.
    pub(crate) fn new(
        space: &'a S,
        grid: Option<G>,
        best_sum: Option<u128>,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let Some(grid) = grid else {
            let cost = best_sum.map(|sum| sum.abs_diff(space.sum(0)));
            let graph = Graph::new(space, Reach::OptimalRoutes(cost), budget)?;
            return Ok(CostMap::Graph(Box::new(graph)));
        };
        let mut flooded = Flooded::new(space, grid, Wanted::Rolls);
        flooded.settle(budget)?;
        Ok(CostMap::Flooded(Box::new(flooded)))
    }

    /// The optimal cost, if there is a route.
    pub(crate) fn cost(&self) -> Option<u128> {
        match self {
            CostMap::Flooded(flooded) => flooded.estimate(&flooded.start()),
            CostMap::Graph(graph) => graph.optimum(),
        }
    }

    pub(crate) fn count(
        &self,
        modulo: Option<NonZeroU64>,
        budget: &mut Budget,
    ) -> Result<Count, Limit> {
        match self {
            CostMap::Flooded(flooded) => count(flooded.as_ref(), modulo, budget),
            CostMap::Graph(graph) => count(graph.as_ref(), modulo, budget),
        }
    }

    /// The first `wanted` optimal routes, among those of at most `longest` rolls.
    pub(crate) fn list(
        &self,
        wanted: usize,
        longest: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Route>, Limit> {
        match self {
            CostMap::Flooded(flooded) => list::first(flooded.as_ref(), wanted, longest, budget),
            CostMap::Graph(graph) => list::first(graph.as_ref(), wanted, longest, budget),
        }
    }
}
