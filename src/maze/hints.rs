//! The best moves from every state of a level, for a game engine.

use super::game::{Game, LevelState};
use super::situation::Describer;
use super::{Level, Puzzle};
use crate::search::{Budget, Limits};

use crate::solve::optima::{Graph, Reach};
use crate::solve::space::{Exact, Space};
use crate::{Cell, Die, Face, Heuristic, Move, SolveError, Unfinished};
use std::fmt;

/// A [`Hint`] for every state that a player can reach. See [`Level::hints`].
pub struct Hints<'a> {
    level: &'a Level,
    describer: Describer<'a>,
    graph: Graph<LevelState>,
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
        self.hints_on(&self.puzzle()?, &mut Budget::new(limits))
    }

    /// `puzzle` is this level's, perhaps after some moves.
    pub(crate) fn hints_on<'a>(
        &'a self,
        puzzle: &Puzzle<'a>,
        budget: &mut Budget,
    ) -> Result<Hints<'a>, SolveError> {
        let (game, puzzle) = (Game::new(puzzle, budget)?, puzzle.restarted());
        let graph = game
            .graph(&puzzle, Heuristic::Zero, Reach::Everything, budget)
            .map_err(|limit| Unfinished::new(limit).after(budget.spent()))?;
        Ok(Hints {
            level: self,
            describer: Describer::new(&puzzle, game),
            graph,
        })
    }
}

impl<'a> Hints<'a> {
    /// The level.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// How many of the first states are starts. That is 1, unless the die may start in any pose.
    pub fn start_count(&self) -> usize {
        self.graph.starts.len()
    }

    /// Every state, in the order of their numbers. The start is number 0.
    pub fn states(&self) -> impl ExactSizeIterator<Item = Hint<'_>> {
        (0..self.graph.states().len() as u32).map(|number| Hint {
            hints: self,
            number,
        })
    }
}

impl<'a> Hint<'a> {
    fn state(&self) -> LevelState {
        self.hints.graph.states()[self.number as usize]
    }

    /// Its place among the [states](Hints::states).
    pub fn number(&self) -> usize {
        self.number as usize
    }

    /// Where the die stands.
    pub fn cell(&self) -> Cell {
        self.hints.describer.cell(&self.state())
    }

    /// How the die lies. It is `None` under paint if no rule looks at the labels.
    pub fn die(&self) -> Option<Die> {
        let describer = &self.hints.describer;
        describer
            .game
            .minds_pose()
            .then(|| describer.die(&self.state()))
    }

    /// The stops that are made, by their places from 0: first in the level's list, and
    /// then among the cells that tiles make stops, in reading order.
    pub fn stops_made(&self) -> Vec<usize> {
        self.hints
            .describer
            .game
            .stops_made(&self.state())
            .collect()
    }

    /// The cells that a tour has visited.
    pub fn toured(&self) -> Vec<Cell> {
        self.hints.describer.toured(&self.state())
    }

    /// The cells that hold paint.
    pub fn painted_cells(&self) -> Vec<Cell> {
        self.hints.describer.painted_cells(&self.state())
    }

    /// The sides of the die that hold paint.
    pub fn painted_faces(&self) -> Vec<Face> {
        self.state().paint.faces().collect()
    }

    /// The flags that are on.
    pub fn flags(&self) -> Vec<&'a str> {
        self.hints.describer.flags(&self.state()).collect()
    }

    /// The cells that have crumbled.
    pub fn crumbled(&self) -> Vec<Cell> {
        self.hints.describer.used_up(&self.state(), true)
    }

    /// The cells that have had the effects which they have only once.
    pub fn spent(&self) -> Vec<Cell> {
        self.hints.describer.used_up(&self.state(), false)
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
        Some(self.hints.describer.game.fees_for(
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
