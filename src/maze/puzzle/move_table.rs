//! A level's walls and matched cells, lowered to which poses may enter each cell from each side.

use crate::die::{Offset, Pose, PoseSet, Region};
use crate::maze::{Maze, Puzzle, Wall};
use crate::search::{Budget, Limit, Progress};
use crate::{Die, Face, Move};

/// One cell's fixed rules, in a byte: its exits, what it demands, and whether it is a goal.
#[derive(Clone, Copy, Default)]
struct Spot(u8);

impl Spot {
    const DEMAND_SHIFT: u8 = 4;
    const GOAL: u8 = 1 << 7;

    /// A demand is this, or one more than the last face that has the cell's label.
    const ANY_FACE: u8 = 0;
    const NO_SUCH_LABEL: u8 = 7;

    #[inline]
    fn has_exit(self, roll: Move) -> bool {
        self.0 >> roll as u8 & 1 == 1
    }

    #[inline(always)]
    fn open(&mut self, roll: Move, is_open: bool) {
        self.0 |= u8::from(is_open) << roll as u8;
    }

    fn demand_for(die: Die, label: u32) -> u8 {
        let by_face = (1..).zip(die.labels());
        by_face.fold(Spot::NO_SUCH_LABEL, |demand, (face, own)| {
            if own == label { face } else { demand }
        })
    }

    fn close(&mut self, roll: Move) {
        self.0 &= !(1 << roll as u8);
    }

    #[inline]
    fn demand(self) -> usize {
        (self.0 >> Spot::DEMAND_SHIFT & 7).into()
    }
}

/// Cells are numbered row by row from the south-west. A spare row at each end gives every cell four
/// neighbours.
pub(in crate::maze) struct MoveTable {
    cols: u32,
    spots: Vec<Spot>,
    /// By demand and move: the poses that the roll may end in.
    entering: [[PoseSet; 4]; 8],
    /// By demand: the poses in which a die may slide onto the cell.
    sliding: [PoseSet; 8],
    /// By move: what it adds to a cell's number, wrapping.
    strides: [u32; 4],
    has_demands: bool,
}

impl MoveTable {
    pub(in crate::maze) fn new(puzzle: &Puzzle<'_>, budget: &Budget) -> Result<MoveTable, Limit> {
        let (maze, cols) = (puzzle.maze, puzzle.maze.cols as u32);
        let mut move_table = MoveTable {
            cols,
            spots: vec![Spot::default(); (maze.rows + 2) * maze.cols],
            entering: [[PoseSet::NONE; 4]; 8],
            sliding: [PoseSet::NONE; 8],
            strides: [cols, cols.wrapping_neg(), u32::MAX, 1],
            has_demands: puzzle.rules.matching.is_some(),
        };
        move_table.lower_demands(puzzle);
        let board = puzzle.board();
        for (done, north) in (0..).zip(board.low.north..board.high.north + 1) {
            budget.check_now_and_then(
                Progress::new("preparing the level", done, "rows").of(board.height()),
            )?;
            move_table.lay_row(maze, board, north);
            if move_table.has_demands {
                row_of(board, north).for_each(|at| move_table.mark_demand(puzzle, at));
            }
        }
        // A slide may go any way, so where there are tiles each roll is judged as it is made.
        if puzzle.model.monotone && maze.active_tiling().is_none() {
            for (done, at) in (0..).zip(board.cells()) {
                budget.check_now_and_then(Progress::new("preparing the level", done, "cells"))?;
                move_table.close_refused(puzzle, board, at);
            }
        }
        for &Wall(cells) in &puzzle.level_rules.walls {
            let [one, other] = cells.map(|cell| puzzle.offset(cell));
            for roll in Move::ALL
                .into_iter()
                .filter(|&roll| one + Offset::of(roll) == other)
            {
                move_table.spot_mut(one).close(roll);
                move_table.spot_mut(other).close(roll.reversed());
            }
        }
        for &goal in &puzzle.goals {
            move_table.spot_mut(goal).0 |= Spot::GOAL;
        }
        if puzzle.goals.is_empty() {
            move_table
                .spots
                .iter_mut()
                .for_each(|spot| spot.0 |= Spot::GOAL);
        }
        Ok(move_table)
    }

    /// Joins each open cell of a row to its open neighbours in the west and the south.
    fn lay_row(&mut self, maze: &Maze, board: Region, north: i64) {
        let cols = self.cols as usize;
        let mut is_west_open = false;
        for at in row_of(board, north) {
            let (cell, is_open) = (self.number(at) as usize, maze.weight(at).is_some());
            let is_south_open =
                north > board.low.north && maze.weight(at + Offset::of(Move::Down)).is_some();
            let (joins_west, joins_south) = (is_open & is_west_open, is_open & is_south_open);
            let mut spot = Spot::default();
            spot.open(Move::Left, joins_west);
            spot.open(Move::Down, joins_south);
            self.spots[cell] = spot;
            self.spots[cell - 1].open(Move::Right, joins_west);
            self.spots[cell - cols].open(Move::Up, joins_south);
            is_west_open = is_open;
        }
    }

    fn mark_demand(&mut self, puzzle: &Puzzle<'_>, at: Offset) {
        let demand = |label: u32| Spot::demand_for(puzzle.rules.die, label);
        self.spot_mut(at).0 |=
            puzzle.maze.number(at).map_or(Spot::ANY_FACE, demand) << Spot::DEMAND_SHIFT;
    }

    /// Closes the exits of a cell that the die's own rules refuse.
    fn close_refused(&mut self, puzzle: &Puzzle<'_>, board: Region, at: Offset) {
        for roll in Move::ALL {
            if puzzle.model.advance(puzzle.start, at, roll, board).is_err() {
                self.spot_mut(at).close(roll);
            }
        }
    }

    fn lower_demands(&mut self, puzzle: &Puzzle<'_>) {
        let die = puzzle.rules.die;
        self.entering[Spot::ANY_FACE as usize] = [PoseSet::ALL; 4];
        self.sliding[Spot::ANY_FACE as usize] = PoseSet::ALL;
        let Some(matching) = puzzle.rules.matching else {
            return;
        };
        for face in Face::ALL {
            let demand = usize::from(Spot::demand_for(die, die.label(face)));
            self.sliding[demand] =
                self.sliding[demand].or(PoseSet::facing(face, matching.side_in_slide()));
            let entering = &mut self.entering[demand];
            for (poses, roll) in entering.iter_mut().zip(Move::ALL) {
                *poses = poses.or(PoseSet::facing(face, matching.side_after(roll)));
            }
        }
    }

    fn spot_mut(&mut self, at: Offset) -> &mut Spot {
        let cell = self.number(at);
        &mut self.spots[cell as usize]
    }

    /// How many numbers the cells use.
    pub(in crate::maze) fn len(&self) -> usize {
        self.spots.len()
    }

    #[inline]
    pub(in crate::maze) fn number(&self, at: Offset) -> u32 {
        (at.north as u32 + 1) * self.cols + at.east as u32
    }

    #[inline]
    pub(in crate::maze) fn offset(&self, cell: u32) -> Offset {
        Offset::new(i64::from(cell / self.cols) - 1, (cell % self.cols).into())
    }

    #[inline]
    pub(in crate::maze) fn beside(&self, cell: u32, roll: Move) -> u32 {
        cell.wrapping_add(self.strides[roll as usize])
    }

    #[inline]
    pub(in crate::maze) fn has_exit(&self, cell: u32, roll: Move) -> bool {
        self.spots[cell as usize].has_exit(roll)
    }

    /// Whether `roll` may lead off `cell`, and leave the die in `pose`.
    #[inline]
    pub(in crate::maze) fn permits(&self, cell: u32, roll: Move, pose: Pose) -> bool {
        let demand = self.spots[self.beside(cell, roll) as usize].demand();
        self.has_exit(cell, roll) & self.entering[demand][roll as usize].contains(pose)
    }

    /// Whether a die in `pose` has the label that `cell` demands, if it slides there.
    pub(in crate::maze) fn takes_slide(&self, cell: u32, pose: Pose) -> bool {
        self.sliding[self.spots[cell as usize].demand()].contains(pose)
    }

    /// The poses in which `roll` may bring the die onto `cell`.
    #[inline(always)]
    pub(in crate::maze) fn entering(&self, cell: u32, roll: Move) -> PoseSet {
        let is_open = self.has_exit(self.beside(cell, roll.reversed()), roll);
        let poses = self.entering[self.spots[cell as usize].demand()][roll as usize];
        std::hint::select_unpredictable(is_open, poses, PoseSet::NONE)
    }

    pub(in crate::maze) fn goals(&self) -> impl Iterator<Item = Offset> {
        let cells = self.cols..self.spots.len() as u32 - self.cols;
        cells
            .filter(|&cell| self.is_goal(cell))
            .map(|cell| self.offset(cell))
    }

    /// Where a level has no goal, every cell is one.
    #[inline]
    pub(in crate::maze) fn is_goal(&self, cell: u32) -> bool {
        self.spots[cell as usize].0 & Spot::GOAL != 0
    }

    pub(in crate::maze) fn has_demands(&self) -> bool {
        self.has_demands
    }
}

fn row_of(board: Region, north: i64) -> impl Iterator<Item = Offset> {
    (board.low.east..board.high.east + 1).map(move |east| Offset::new(north, east))
}
