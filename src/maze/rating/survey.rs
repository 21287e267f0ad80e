//! A survey: every state that the die can reach in a level, and the cells that it cannot.

use crate::die::Offset;
use crate::maze::Puzzle;
use crate::maze::game::{Game, LevelState};
use crate::maze::tiles::Tile;
use crate::search::{Budget, Limit};
use crate::solve::optima::{Graph, Reach};
use crate::solve::space::Space;
use crate::{Heuristic, Move};

/// Which of the states count toward the cells that the die can get to.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::maze) enum Horizon {
    /// The die may roll on after the level is finished, as it may in hints.
    Endless,
    Finish,
}

pub(in crate::maze) struct Survey {
    pub(in crate::maze) graph: Graph<LevelState>,
    /// The open cells that the die cannot get to, even in passing.
    pub(in crate::maze) unreached: Vec<Offset>,
}

impl Survey {
    pub(in crate::maze) fn new(
        puzzle: &Puzzle<'_>,
        game: &Game<'_>,
        horizon: Horizon,
        budget: &mut Budget,
    ) -> Result<Survey, Limit> {
        let graph = game.graph(puzzle, Heuristic::Zero, Reach::Everything, budget)?;
        let rolls_on = |state: u32| horizon == Horizon::Endless || !graph.is_end(&state);
        let states = match horizon {
            Horizon::Endless => (0..graph.states().len() as u32).collect(),
            Horizon::Finish => graph.in_play(),
        };
        let state_of = |&number: &u32| graph.states()[number as usize];
        let may_pass_through = puzzle.maze.has_tile(Tile::carries);
        let rolling = states
            .iter()
            .filter(|&&number| may_pass_through && rolls_on(number));
        let rolls = rolling
            .map(state_of)
            .flat_map(|state| Move::ALL.map(|roll| (state, roll)));
        let mut is_reached = game.touched(rolls, budget)?;
        for state in states.iter().map(state_of) {
            is_reached[state.cell as usize] = true;
        }
        let unreached = puzzle
            .open_cells()
            .filter(|&at| !is_reached[game.move_table.number(at) as usize])
            .collect();
        Ok(Survey { graph, unreached })
    }
}
