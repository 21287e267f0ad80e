//! A maze with its rules, checked against each other: something to solve.

mod checks;
mod compiled;
mod gates;
mod move_table;
mod tile_table;

pub(super) use compiled::Compiled;
pub(super) use gates::{Flags, Gates, flag, flags_named};
pub(super) use move_table::MoveTable;
pub(super) use tile_table::TileTable;

use super::{LevelRules, Maze, Square, tiles::Tile};
use crate::die::{CostModel, Offset, PoseSet, Region};

use crate::solve::form::Forms;
use crate::{Cell, InputError, Move, Route, Rules, Segment};
use once_cell::sync::OnceCell;
use smallvec::SmallVec;
use std::fmt;

/// A [`Maze`] with its rules, start and goal. See [`Maze::puzzle`] and
/// [`Level::puzzle`](super::Level::puzzle).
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
    pub(crate) level_rules: &'a LevelRules,
    pub(crate) model: CostModel,
    compiled: OnceCell<Compiled>,
    forms: OnceCell<Box<Forms>>,
    forms_to_stops: OnceCell<Box<Forms>>,
    /// The best sum, once it has been solved.
    pub(super) optimum: OnceCell<Option<u128>>,
    /// The south-west cell, which offsets are measured from.
    pub(crate) corner: Cell,
    pub(crate) start: Offset,
    pub(crate) goals: SmallVec<[Offset; 1]>,
    /// The cells that their tiles make stops, in reading order.
    pub(super) stop_tiles: Vec<(Offset, &'a Tile)>,
    /// The moves that every answer begins with.
    pub(super) opening: Route,
}

impl Maze {
    pub(crate) fn region(&self) -> Region {
        Region {
            low: Offset::ZERO,
            high: Offset::new(self.rows as i64 - 1, self.cols as i64 - 1),
        }
    }

    /// The south-west cell, as `rules` number it.
    pub(super) fn corner(&self, rules: &Rules) -> Result<Cell, InputError> {
        Cell::new(if rules.rows_down { self.rows as i64 } else { 1 }, 1)
    }

    fn stop_tiles(&self) -> Vec<(Offset, &Tile)> {
        let Some(tiling) = self
            .tiling
            .as_ref()
            .filter(|tiling| tiling.laid().any(|tile| tile.is_stop))
        else {
            return Vec::new();
        };
        let tiles =
            in_reading_order(self.region()).filter_map(|at| Some((at, tiling.tile_at(at)?)));
        tiles.filter(|(_, tile)| tile.is_stop).collect()
    }

    fn lacks(&self, end: Square, setting: &'static str) -> InputError {
        let error = InputError::new(format!("the maze has no {end}"))
            .with_fix(format!(
                "mark a cell with {end}, or give that cell separately"
            ))
            .for_setting(setting);
        match &self.source {
            Some(source) => error.on_line(source.first_line_number, &source.first_line, 0),
            None => error,
        }
    }
}

impl<'a> Puzzle<'a> {
    /// `from` and `to` take the place of `S` and `G`.
    pub(super) fn new(
        maze: &'a Maze,
        rules: Rules,
        level_rules: &'a LevelRules,
        from: Option<Cell>,
        to: &[Cell],
    ) -> Result<Self, InputError> {
        let mut puzzle = Puzzle {
            maze,
            level_rules,
            model: CostModel::new(&rules)?,
            compiled: OnceCell::new(),
            forms: OnceCell::new(),
            forms_to_stops: OnceCell::new(),
            optimum: OnceCell::new(),
            corner: maze.corner(&rules)?,
            rules,
            start: Offset::ZERO,
            goals: SmallVec::new(),
            stop_tiles: maze.stop_tiles(),
            opening: Route::new(),
        };
        // All tours are equally long already, so maximizing need not keep them monotone.
        puzzle.model.monotone &= !level_rules.tour || puzzle.rules.get_monotone();
        let from = from
            .or(maze.start.map(|at| puzzle.cell(at)))
            .ok_or_else(|| maze.lacks(Square::Start, "from"))?;
        puzzle.start = puzzle
            .locate(from)
            .map_err(|error| error.about("the start").misplacing("from", 0))?;
        let marked = maze
            .goals
            .iter()
            .filter(|_| to.is_empty())
            .map(|&at| puzzle.cell(at));
        let goals = to.iter().copied().chain(marked).enumerate();
        puzzle.goals = goals
            .map(|(item, cell)| {
                puzzle
                    .locate(cell)
                    .map_err(|error| error.about("the goal").misplacing("to", item))
            })
            .collect::<Result<_, _>>()?;
        if puzzle.goals.is_empty() && !puzzle.has_tasks() {
            return Err(maze.lacks(Square::Goal, "to"));
        }
        puzzle.check_places()?;
        puzzle.check_tiles()?;
        puzzle.check_limits()?;
        Ok(puzzle)
    }

    /// The same puzzle with no opening moves. It shares any tables that are compiled already.
    pub(super) fn restarted(&self) -> Puzzle<'a> {
        Puzzle {
            rules: self.rules.clone(),
            model: self.model.clone(),
            compiled: self.compiled.clone(),
            forms: OnceCell::new(),
            forms_to_stops: OnceCell::new(),
            optimum: if self.opening.is_empty() {
                self.optimum.clone()
            } else {
                OnceCell::new()
            },
            goals: self.goals.clone(),
            stop_tiles: self.stop_tiles.clone(),
            opening: Route::new(),
            ..*self
        }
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
        self.inside(cell).ok().map(|at| self.maze.square_at(at))
    }

    /// The start cell.
    pub fn from(&self) -> Cell {
        self.cell(self.start)
    }

    /// The goal cell. In a level it is the first of the [goals](Puzzle::goals), or the start if
    /// there is none.
    pub fn to(&self) -> Cell {
        self.goals().next().unwrap_or(self.from())
    }

    /// The cells that a route may end on. If there are none, it may end anywhere.
    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        self.goals.iter().map(|&goal| self.cell(goal))
    }

    /// If the puzzle [follows from its rolls](Puzzle::follows_from_rolls): each roll of a legal route
    /// from the start, with the cell that it leaves. A group that comes
    /// back to its cell is made at most twice, since more would pass no other cells.
    pub(crate) fn rolls(&self, route: &Route) -> impl Iterator<Item = (Offset, Move)> {
        let repeats = |segment: Segment<'_>| {
            let shift = segment
                .moves()
                .iter()
                .fold(Offset::ZERO, |at, &roll| at + Offset::of(roll));
            if shift == Offset::ZERO {
                segment.count().min(2)
            } else {
                segment.count()
            }
        };
        let moves = route
            .segments()
            .flat_map(move |segment| (0..repeats(segment)).flat_map(move |_| segment.moves()));
        moves.scan(self.start, |at, &roll| {
            Some((std::mem::replace(at, *at + Offset::of(roll)), roll))
        })
    }

    /// Under a rule of matching, the numbers in the grid are labels instead.
    pub(crate) fn has_weights(&self) -> bool {
        self.rules.matching.is_none() && self.maze.is_weighted()
    }

    /// What a cell multiplies its fee by, or `None` if it is blocked.
    pub(crate) fn weight(&self, at: Offset) -> Option<u32> {
        self.maze.weight(at).map(|number| {
            if self.rules.matching.is_some() {
                1
            } else {
                number
            }
        })
    }

    pub(crate) fn offset(&self, cell: Cell) -> Offset {
        self.rules.travel(self.corner, cell)
    }

    /// `at` is inside the maze, so it is in range.
    pub(crate) fn cell(&self, at: Offset) -> Cell {
        self.rules.cell_at(self.corner, at).unwrap_or(self.corner)
    }

    pub(crate) fn tile_at(&self, at: Offset) -> Option<&'a Tile> {
        self.maze.active_tiling()?.tile_at(at)
    }

    /// The kinds of tile that the die can meet, each with its place in the legend.
    pub(crate) fn active_tiles(&self) -> impl Iterator<Item = (usize, &'a Tile)> + use<'a> {
        self.maze
            .active_tiling()
            .into_iter()
            .flat_map(|tiling| tiling.active())
    }

    pub(crate) fn painted(&self) -> impl Iterator<Item = Offset> {
        self.maze.painted.iter().copied()
    }

    /// The part of the maze that is on the rules' board.
    pub(crate) fn board(&self) -> Region {
        self.maze
            .region()
            .within(self.rules.board_from(self.corner))
    }

    /// The cells of the board that are not blocked.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = Offset> {
        self.board()
            .cells()
            .filter(|&at| self.maze.weight(at).is_some())
    }

    /// The smallest rectangle that holds every open cell.
    pub(super) fn frame(&self) -> Region {
        self.open_cells()
            .fold(Region::point(self.start), Region::including)
    }

    /// The cell of each stop: those that the rules list, and then those that tiles make.
    pub(crate) fn stops(&self) -> impl Iterator<Item = Offset> {
        let listed = self
            .level_rules
            .stops
            .iter()
            .map(|stop| self.offset(stop.cell));
        listed.chain(self.stop_tiles.iter().map(|&(at, _)| at))
    }

    /// Whether there is more to do than reach a goal. The goal is then optional.
    pub(super) fn has_tasks(&self) -> bool {
        let LevelRules {
            tour,
            paint,
            finish,
            ..
        } = self.level_rules;
        *tour || *paint || !finish.is_empty() || self.stops().next().is_some()
    }

    /// Whether it has only the rules of a plain maze: weights, blocked cells and one goal.
    pub(crate) fn is_plain(&self) -> bool {
        let level_rules = self.level_rules;
        self.rules.matching.is_none()
            && self.goals.len() == 1
            && level_rules.walls.is_empty()
            && !level_rules.must_move
            && self.has_fixed_rules()
    }

    /// Whether a state is just a cell and one of the 12 poses that can occur on it.
    pub(super) fn has_fixed_rules(&self) -> bool {
        !self.has_tasks() && self.follows_from_rolls()
    }

    /// Whether the rolls alone tell where the die is and how it lies.
    pub(crate) fn follows_from_rolls(&self) -> bool {
        !self.level_rules.any_start && self.maze.active_tiling().is_none()
    }

    /// Whether a tour may end by coming back to its start.
    pub(crate) fn is_closed_tour(&self) -> bool {
        self.level_rules.tour && self.level_rules.must_move && self.goals.contains(&self.start)
    }

    /// The cells of the board, as a file lists them.
    pub(super) fn cells_in_reading_order(&self) -> impl Iterator<Item = Offset> + use<> {
        in_reading_order(self.board())
    }

    pub(super) fn forms(&self) -> &Forms {
        self.forms
            .get_or_init(|| Box::new(Forms::open(self.model.clone())))
    }

    /// The die may come to a stop in any pose.
    pub(super) fn forms_to_stops(&self) -> &Forms {
        let model = || CostModel {
            ends: PoseSet::ALL,
            ..self.model.clone()
        };
        self.forms_to_stops
            .get_or_init(|| Box::new(Forms::open(model())))
    }
}

fn in_reading_order(Region { low, high }: Region) -> impl Iterator<Item = Offset> {
    let row = move |north: i64| (low.east..=high.east).map(move |east| Offset::new(north, east));
    (low.north..=high.north).rev().flat_map(row)
}

impl fmt::Debug for Puzzle<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Puzzle")
            .field("rules", &self.rules)
            .field("from", &self.from())
            .field("to", &self.to())
            .finish_non_exhaustive()
    }
}
