//! What solving a draft shows: the length of its best route, and how far that is from being the only one.

use super::aim::Aim;
use super::draft::Draft;
use super::routes::optimal_routes;
use crate::SolveError;
use crate::maze::Puzzle;
use crate::maze::game::{Game, LevelState, Sweep};
use crate::search::{Budget, Limit};
use crate::solve::optima::{Graph, count};
use crate::solve::space::Exact;

/// About how many states a sweep visits in the time that a graph takes over one.
pub(super) const WORK_EACH_GRAPH_STATE: u64 = 20;
/// Likewise for laying out one cell.
pub(super) const WORK_EACH_CELL: u64 = 4;

#[derive(Clone, Copy)]
pub(super) struct Solvability {
    /// Of the shortest optimal route, if there is one.
    pub(super) rolls: Option<u64>,
    /// Zero if it is the only optimal route, and more the more others there are.
    pub(super) rivals: u64,
    pub(super) work: u64,
}

impl Solvability {
    pub(super) fn on(draft: &Draft<'_>, budget: &mut Budget) -> Result<Solvability, SolveError> {
        let maze = draft.maze()?;
        let puzzle = draft.puzzle(&maze)?;
        let game = Game::new(&puzzle, budget)?;
        if let Some(verdict) = Solvability::by_sweep(&puzzle, &game) {
            return Ok(verdict);
        }
        let graph = optimal_routes(&puzzle, &game, budget)?;
        Ok(Solvability::by_graph(&graph, budget)?)
    }

    /// `None` means that the level is not one to sweep.
    pub(super) fn by_sweep(puzzle: &Puzzle<'_>, game: &Game<'_>) -> Option<Solvability> {
        // Rolls that cost nothing can be repeated for free, which a sweep would not notice.
        let sweep = Sweep::new(game, game.starts[0])
            .filter(|_| puzzle.model.monotone || puzzle.model.cost(puzzle.model.start) > 0)?;
        Some(Solvability {
            rolls: sweep.moves().map(|moves| moves.len() as u64),
            rivals: sweep.rivals(game) as u64,
            work: sweep.stats().visited,
        })
    }

    /// The rivals of a graph are the bits in its count of routes.
    pub(super) fn by_graph(
        graph: &Graph<LevelState>,
        budget: &mut Budget,
    ) -> Result<Solvability, Limit> {
        let starts = graph
            .optimum()
            .map(|_| graph.best_starts())
            .unwrap_or_default();
        let bits = |count: u64| u64::BITS - count.saturating_sub(1).leading_zeros();
        let rivals = match starts[..] {
            [] => 0,
            _ => count(graph, None, budget)?.to_u64().map_or(u64::BITS, bits),
        };
        Ok(Solvability {
            rolls: starts.iter().map(|start| graph.fewest_rolls(start)).min(),
            rivals: rivals.into(),
            work: WORK_EACH_GRAPH_STATE * graph.states().len() as u64,
        })
    }

    /// The rivals that `aim` objects to.
    pub(super) fn unwanted_rivals(self, aim: Aim) -> u64 {
        if aim.unique { self.rivals } else { 0 }
    }
}
