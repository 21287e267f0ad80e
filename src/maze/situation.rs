//! One state of a level, as a user sees it.

use super::Puzzle;
use super::game::{Game, LevelState};
use super::tiles::Tile;
use crate::die::Offset;
use crate::{Cell, Die, Face};

/// Where the die is in a level, and what it has done there. A heuristic of your own is asked about one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelSituation {
    /// Where the die stands.
    pub cell: Cell,
    /// How it lies.
    pub die: Die,
    /// The cells that a route may end on. If there are none, it may end anywhere.
    pub goals: Vec<Cell>,
    /// The cells of the stops that are still to be made. Those with an order come first, and in it.
    pub stops_left: Vec<Cell>,
    /// The cells that a tour has visited.
    pub toured: Vec<Cell>,
    /// The cells that hold paint.
    pub painted_cells: Vec<Cell>,
    /// The sides of the die that hold paint.
    pub painted_faces: Vec<Face>,
    /// The flags that are on.
    pub flags: Vec<String>,
    /// The cells that have crumbled.
    pub crumbled: Vec<Cell>,
    /// The cells that have had the effects which they have only once.
    pub spent: Vec<Cell>,
}

/// Tells of a game's states in the user's own cells and names.
pub(super) struct Describer<'a> {
    pub(super) puzzle: Puzzle<'a>,
    pub(super) game: Game<'a>,
    /// The cells that can be used up.
    wearing: Vec<(Offset, &'a Tile)>,
}

impl<'a> Describer<'a> {
    pub(super) fn new(puzzle: &Puzzle<'a>, game: Game<'a>) -> Describer<'a> {
        let maze = puzzle.maze;
        let tile_at = |at: Offset| Some((at, maze.tiling.as_ref()?.tile_at(at)?));
        let tiles = puzzle
            .cells_in_reading_order()
            .take_while(|_| maze.tiling.is_some())
            .filter_map(tile_at);
        Describer {
            wearing: tiles.filter(|(_, tile)| tile.wears_out()).collect(),
            puzzle: puzzle.restarted(),
            game,
        }
    }

    fn cells(&self, offsets: impl Iterator<Item = Offset>) -> Vec<Cell> {
        offsets.map(|at| self.puzzle.cell(at)).collect()
    }

    pub(super) fn cell(&self, state: &LevelState) -> Cell {
        self.puzzle.cell(self.game.move_table.offset(state.cell))
    }

    pub(super) fn die(&self, state: &LevelState) -> Die {
        self.puzzle.rules.die.in_pose(state.pose)
    }

    pub(super) fn toured(&self, state: &LevelState) -> Vec<Cell> {
        self.cells(self.game.toured(state))
    }

    pub(super) fn painted_cells(&self, state: &LevelState) -> Vec<Cell> {
        self.cells(state.paint.cells(self.game.frame))
    }

    pub(super) fn flags(&self, state: &LevelState) -> impl Iterator<Item = &'a str> + use<'a> {
        let names = self.puzzle.maze.legend().flags();
        self.game
            .flags_on(state)
            .into_iter()
            .map(|number| names[number].as_str())
    }

    /// The cells that are used up, among those that crumble or among the rest.
    pub(super) fn used_up(&self, state: &LevelState, crumbles: bool) -> Vec<Cell> {
        let cells = self
            .wearing
            .iter()
            .filter(|(_, tile)| tile.crumbles == crumbles)
            .map(|&(at, _)| at);
        self.cells(cells.filter(|&at| self.game.is_used_up(state, at)))
    }

    pub(super) fn situation(&self, state: &LevelState) -> LevelSituation {
        LevelSituation {
            cell: self.cell(state),
            die: self.die(state),
            goals: self.puzzle.goals().collect(),
            stops_left: self.cells(self.game.stops_left(state)),
            toured: self.toured(state),
            painted_cells: self.painted_cells(state),
            painted_faces: state.paint.faces().collect(),
            flags: self.flags(state).map(String::from).collect(),
            crumbled: self.used_up(state, true),
            spent: self.used_up(state, false),
        }
    }
}
