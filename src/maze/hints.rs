//! The best moves from every state of a level, for a game engine.

use super::game::{Game, Guided, State, places};
use super::{Level, Puzzle};
use crate::search::{Budget, Limits};

use crate::solve::optima::{Graph, Reach};
use crate::solve::space::{Exact, Space};
use crate::{Cell, Die, Face, Heuristic, Move, SolveError, Unfinished};
use std::fmt;

/// A [`Hint`] for every state that a player can reach. See [`Level::hints`].
pub struct Hints<'a> {
    level: &'a Level,
    puzzle: Puzzle<'a>,
    game: Game<'a>,
    graph: Graph<State>,
}

/// One state of a level, and the best ways on from it.
#[derive(Clone, Copy)]
pub struct Hint<'a> {
    hints: &'a Hints<'a>,
    number: u32,
}

impl Level {
    /// Maps the whole level, dead ends included. It need not be solvable.
    ///
    /// ```
    /// let level = diepath::maze::Level::new("S.G".parse()?);
    /// let hints = level.hints(&Default::default())?;
    /// let start = hints.states().next().unwrap();
    /// assert_eq!((start.cost_to_go(), start.best_moves()), (Some(10), vec![diepath::Move::Right]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Level::puzzle`], or the work met a limit.
    pub fn hints(&self, limits: &Limits) -> Result<Hints<'_>, SolveError> {
        let (puzzle, mut budget) = (self.puzzle()?, Budget::new(limits));
        let game = Game::new(&puzzle, &mut budget)?;
        let graph = {
            let space = Guided::new(&puzzle, &game, Heuristic::Zero, &mut budget)?;
            let cost_map = space.cost_map(Reach::Everything, &mut budget);
            cost_map.and_then(|cost_map| cost_map.into_graph(&mut budget))
        };
        let graph = graph.map_err(|limit| Unfinished::new(limit).after(budget.spent()))?;
        Ok(Hints {
            level: self,
            puzzle,
            game,
            graph,
        })
    }
}

impl<'a> Hints<'a> {
    /// The level.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// Every state, in the order of their numbers. The start is number 0.
    pub fn states(&self) -> impl ExactSizeIterator<Item = Hint<'_>> {
        (0..self.graph.states.len() as u32).map(|number| Hint {
            hints: self,
            number,
        })
    }
}

impl<'a> Hint<'a> {
    fn state(&self) -> State {
        self.hints.graph.states[self.number as usize]
    }

    fn cells(&self, bits: u128) -> Vec<Cell> {
        let Hints { puzzle, game, .. } = self.hints;
        places(bits)
            .filter_map(|place| game.frame.cells().nth(place))
            .map(|at| puzzle.cell(at))
            .collect()
    }

    /// Its place among the [states](Hints::states).
    pub fn number(&self) -> usize {
        self.number as usize
    }

    /// Where the die stands.
    pub fn cell(&self) -> Cell {
        self.hints
            .puzzle
            .cell(self.hints.game.floor.offset(self.state().cell))
    }

    /// How the die lies. It is `None` under paint if no rule looks at the labels.
    pub fn die(&self) -> Option<Die> {
        self.hints
            .game
            .minds_pose
            .then(|| self.hints.puzzle.rules.die.in_pose(self.state().pose))
    }

    /// The stops that are made, by their places in the level's list, from 0.
    pub fn stops_made(&self) -> Vec<usize> {
        self.hints.game.stops_made(&self.state()).collect()
    }

    /// The cells that a tour has visited.
    pub fn toured(&self) -> Vec<Cell> {
        self.cells(self.state().toured)
    }

    /// The cells that hold paint.
    pub fn painted_cells(&self) -> Vec<Cell> {
        self.cells(self.state().paint.floor().into())
    }

    /// The sides of the die that hold paint.
    pub fn painted_faces(&self) -> Vec<Face> {
        Face::ALL
            .into_iter()
            .filter(|&side| self.state().paint.covers(side))
            .collect()
    }

    /// The state after `roll`, if that is legal.
    pub fn after(&self, roll: Move) -> Option<Hint<'a>> {
        Some(Hint {
            number: self.hints.graph.step(&self.number, roll)?,
            ..*self
        })
    }

    /// What the best route adds to the sum from here on, or `None` at a dead end.
    pub fn cost_to_go(&self) -> Option<u128> {
        Some(self.hints.game.fees_for(
            self.hints.graph.estimate(&self.number)?,
            self.rolls_to_go()?,
        ))
    }

    /// The fewest rolls of such a route. It is 0 where the level is finished.
    pub fn rolls_to_go(&self) -> Option<u64> {
        let graph = &self.hints.graph;
        graph
            .estimate(&self.number)
            .map(|_| graph.fewest_rolls(&self.number))
    }

    /// Every roll that begins such a route, those with the fewest rolls to go first. Always taking
    /// the first therefore finishes the level.
    pub fn best_moves(&self) -> Vec<Move> {
        let graph = &self.hints.graph;
        let Some(to_go) = graph
            .estimate(&self.number)
            .filter(|_| !graph.is_end(&self.number))
        else {
            return Vec::new();
        };
        let rolls_after = |roll: Move| {
            graph
                .best_step(&self.number, to_go, roll)
                .map(|next| graph.fewest_rolls(&next))
        };
        let mut moves: Vec<Move> = Move::ALL
            .into_iter()
            .filter(|&roll| rolls_after(roll).is_some())
            .collect();
        moves.sort_by_key(|&roll| rolls_after(roll));
        moves
    }
}

impl fmt::Debug for Hints<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Hints")
            .field("states", &self.states().len())
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Hint<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Hint")
            .field("number", &self.number)
            .field("cell", &self.cell())
            .finish_non_exhaustive()
    }
}
