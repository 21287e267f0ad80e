//! A maze with its rules and its two ends: something to solve.

use super::{Maze, Square};
use crate::die::{CostModel, Offset, Region};
use crate::route::Walker;
use crate::search::{Algorithm, Budget, Limits};
use crate::solve::{DieSearch, Estimator, Terrain, form::Forms, why_no_route};
use crate::{Answer, Cell, Heuristic, InputError, Route, Rules, SolveError, Trace};
use std::fmt;

/// A [`Maze`] with its rules, start and goal. See [`Maze::puzzle`].
///
/// ```
/// use diepath::{Heuristic, Rules, maze::Maze, search::{Algorithm, Limits}};
///
/// let maze: Maze = "S.#\n.9.\n..G".parse()?;
/// let puzzle = maze.puzzle(&Rules::default())?;
/// let plain = puzzle.search(Algorithm::UniformCost, Heuristic::Zero, &Limits::default())?;
/// assert_eq!(plain.sum(), puzzle.solve()?.sum());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Puzzle<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) rules: Rules,
    pub(crate) model: CostModel,
    forms: Forms,
    from: Cell,
    to: Cell,
    /// The two ends, measured from the south-west corner.
    pub(crate) start: Offset,
    pub(crate) goal: Offset,
}

/// The most rolls that are replayed in a maze, where a repeated group cannot be skipped over.
const MAX_TRACED_ROLLS: u128 = 100_000_000;

/// The maze as seen from its goal.
struct MazeTerrain<'a> {
    maze: &'a Maze,
    goal: Offset,
}

impl Terrain for MazeTerrain<'_> {
    #[inline]
    fn weight(&self, at: Offset) -> Option<u32> {
        self.maze.weight(self.goal + at)
    }

    fn lightest(&self) -> u32 {
        self.maze.lightest
    }

    fn heaviest(&self) -> u32 {
        self.maze.heaviest
    }
}

impl Maze {
    pub(crate) fn region(&self) -> Region {
        Region {
            low: Offset::ZERO,
            high: Offset::new(self.rows as i64 - 1, self.cols as i64 - 1),
        }
    }

    /// Where `S` or `G` is.
    fn marked(&self, end: Square) -> Result<Offset, InputError> {
        let (at, setting) = if end == Square::Start {
            (self.start, "from")
        } else {
            (self.goal, "to")
        };
        at.ok_or_else(|| {
            let error = InputError::new(format!("the maze has no {end}"))
                .with_fix(format!(
                    "mark a cell with {end}, or give that cell separately"
                ))
                .for_setting(setting);
            match &self.source {
                Some(source) => error.on_line(source.first_line_number, &source.first_line, 0),
                None => error,
            }
        })
    }
}

impl<'a> Puzzle<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        rules: &Rules,
        from: Option<Cell>,
        to: Option<Cell>,
    ) -> Result<Self, InputError> {
        let corner = Cell::new(if rules.rows_down { maze.rows as i64 } else { 1 }, 1)?;
        let locate = |given: Option<Cell>, end: Square| {
            let cell = given.map_or_else(|| rules.cell_at(corner, maze.marked(end)?), Ok)?;
            let at = rules.travel(corner, cell);
            let fix =
                "cells are ROW,COL; row 1 is the last line, or the first if rows grow downward";
            if !maze.region().contains(at) {
                return Err(InputError::new(format!(
                    "cell {cell} is outside the {} x {} maze",
                    maze.rows, maze.cols
                ))
                .with_fix(fix)
                .for_setting("rows-down"));
            }
            maze.weight(at).ok_or_else(|| {
                InputError::new(format!("cell {cell} is blocked"))
                    .with_fix(fix)
                    .for_setting("rows-down")
            })?;
            rules.board.check(cell).map(|()| (cell, at))
        };
        let ((from, start), (to, goal)) = (locate(from, Square::Start)?, locate(to, Square::Goal)?);
        let model = CostModel::new(rules)?;
        let forms = Forms::open(model.clone());
        Ok(Puzzle {
            maze,
            rules: rules.clone(),
            model,
            forms,
            from,
            to,
            start,
            goal,
        })
    }

    /// The maze.
    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The maze's square on a cell, in these rules' row order. `None` is outside the maze.
    pub fn square(&self, cell: Cell) -> Option<Square> {
        let at = self.start + self.rules.travel(self.from, cell);
        self.maze
            .region()
            .contains(at)
            .then(|| self.maze.square_at(at))
    }

    /// The start cell.
    pub fn from(&self) -> Cell {
        self.from
    }

    /// The goal cell.
    pub fn to(&self) -> Cell {
        self.to
    }

    /// An optimal route, by A* with the closed form as its heuristic.
    ///
    /// # Errors
    /// No route exists, or the search would need more than the default memory.
    pub fn solve(&self) -> Result<Answer, SolveError> {
        self.search(Algorithm::AStar, Heuristic::ClosedForm, &Limits::default())
    }

    /// A route by any algorithm. `heuristic` matters to greedy search and A* only. The maze counts
    /// toward the limit on memory.
    ///
    /// # Errors
    /// No route exists, or the search met a limit.
    pub fn search(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        limits: &Limits,
    ) -> Result<Answer, SolveError> {
        let (model, travel) = (&self.model, self.goal - self.start);
        let heuristic = if algorithm.uses_heuristic() {
            heuristic
        } else {
            Heuristic::Zero
        };
        let mut budget = Budget::new(limits);
        budget
            .reserve(self.maze.weights.bytes())
            .map_err(SolveError::at_limit)?;
        let die_search = self.die_search(heuristic)?;
        let dead_end = match die_search.estimator.estimate(-travel, model.start) {
            Some(_) => "the walls and the rules leave the die no way to the goal",
            None => why_no_route(model, travel),
        };
        Ok(die_search
            .solve(algorithm, &budget.left(), dead_end)?
            .into_answer(self.rules.die, self.to))
    }

    /// What `heuristic` says at the start: no route has a smaller sum, or when maximizing a larger
    /// one.
    ///
    /// # Errors
    /// The heuristic can tell that no route exists.
    pub fn bound(&self, heuristic: Heuristic) -> Result<u128, SolveError> {
        let bound = self.die_search(heuristic)?.bound();
        bound.ok_or_else(|| {
            SolveError::no_route(why_no_route(&self.model, self.goal - self.start), None)
        })
    }

    fn die_search(
        &self,
        heuristic: Heuristic,
    ) -> Result<DieSearch<'_, MazeTerrain<'_>>, SolveError> {
        let board = self
            .maze
            .region()
            .shifted(-self.goal)
            .within(self.rules.board_from(self.to));
        let estimator = Estimator::new(
            heuristic,
            &self.model,
            &self.forms,
            self.goal - self.start,
            board,
        )
        .map_err(SolveError::at_limit)?;
        let terrain = MazeTerrain {
            maze: self.maze,
            goal: self.goal,
        };
        Ok(DieSearch {
            model: &self.model,
            terrain,
            estimator,
            board,
            start: self.start - self.goal,
        })
    }

    /// Replays a route from the start, with the maze's weights. It need not end on the goal.
    ///
    /// # Errors
    /// The route breaks a rule, enters a blocked cell, leaves the maze, or has more than 100
    /// million rolls.
    pub fn trace<'r>(&'r self, route: &'r Route) -> Result<Trace<'r>, InputError> {
        if route.len() > MAX_TRACED_ROLLS {
            return Err(InputError::new(format!(
                "{} rolls are past a maze's limit of {MAX_TRACED_ROLLS}",
                route.len()
            )));
        }
        let weight = |(roll, at): (usize, Offset)| {
            if !self.maze.region().contains(at) {
                return Err(InputError::new(format!("roll {roll} leaves the maze")));
            }
            self.maze
                .weight(at)
                .ok_or_else(|| InputError::new(format!("roll {roll} enters a blocked cell")))
        };
        let weights = self
            .cells(route)
            .enumerate()
            .map(weight)
            .collect::<Result<_, _>>()?;
        Ok(self.rules.trace(self.from, route)?.weighted(weights))
    }

    /// The cells of a route from the start, measured from the south-west corner.
    pub(super) fn cells(&self, route: &Route) -> impl Iterator<Item = Offset> {
        Walker::steps(&self.model, route).map(|step| self.start + step.at)
    }
}

impl fmt::Debug for Puzzle<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Puzzle")
            .field("rules", &self.rules)
            .field("from", &self.from)
            .field("to", &self.to)
            .finish_non_exhaustive()
    }
}
