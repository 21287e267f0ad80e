//! The optimal routes of a draft, as a graph: where they run, and where they part.

use crate::base::random::Random;
use crate::maze::Puzzle;
use crate::maze::game::{Game, LevelState};
use crate::search::{Budget, Limit};
use crate::solve::optima::{Graph, Reach};
use crate::solve::space::{Exact, Space};
use crate::{Heuristic, Move};
use rustc_hash::FxHashSet;

pub(super) fn optimal_routes(
    puzzle: &Puzzle<'_>,
    game: &Game<'_>,
    budget: &mut Budget,
) -> Result<Graph<LevelState>, Limit> {
    /// On fewer cells, a level is searched sooner than a form is derived.
    const CELLS_WORTH_A_FORM: usize = 400;
    let is_large = puzzle.maze.rows * puzzle.maze.cols >= CELLS_WORTH_A_FORM;
    let heuristic = if is_large && puzzle.rules.matching.is_none() {
        Heuristic::ClosedForm
    } else {
        Heuristic::Thirds
    };
    game.graph(puzzle, heuristic, Reach::OptimalRoutes(None), budget)
}

/// The states of the optimal routes, or with no route, every state.
pub(super) fn trodden(graph: &Graph<LevelState>) -> impl Iterator<Item = &LevelState> {
    let best_step = |state: u32, roll: Move| graph.best_step(&state, graph.estimate(&state)?, roll);
    let numbers = match graph.optimum() {
        Some(_) => graph.reached_from(graph.best_starts(), best_step),
        None => (0..graph.states().len() as u32).collect(),
    };
    numbers
        .into_iter()
        .map(|number| &graph.states()[number as usize])
}

/// Takes one optimal route at random, and gives the cells off it that others leave it by.
pub(super) fn forks(graph: &Graph<LevelState>, random: &mut Random) -> Vec<u32> {
    let cell = |state: u32| graph.states()[state as usize].cell;
    let mut state = random.pick(&graph.best_starts());
    let (mut route, mut forks) = (FxHashSet::from_iter([cell(state)]), Vec::new());
    while graph.fewest_rolls(&state) > 0 {
        let best = |roll: Move| graph.best_step(&state, graph.estimate(&state)?, roll);
        let mut ways: Vec<u32> = Move::ALL.into_iter().filter_map(best).collect();
        forks.extend(ways.iter().copied().map(cell));
        // A roll that costs nothing may lead round in a circle.
        ways.retain(|next| graph.fewest_rolls(next) < graph.fewest_rolls(&state));
        state = random.pick(&ways);
        route.insert(cell(state));
    }
    forks.retain(|fork| !route.contains(fork));
    forks
}
