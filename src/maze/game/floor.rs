//! A level's floor: its walls and matched cells, lowered to
//! which poses may enter each cell from each side.

use crate::die::{Offset, Pose, PoseSet, Region};
use crate::maze::{Puzzle, Wall};
use crate::search::{Budget, Limit, Progress};
use crate::{Die, Face, Move};

/// One cell's fixed rules, in a byte: its exits, what it demands, and whether it is a goal.
#[derive(Clone, Copy, Default)]
struct Tile(u8);

impl Tile {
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
        by_face.fold(Tile::NO_SUCH_LABEL, |demand, (face, own)| {
            if own == label { face } else { demand }
        })
    }

    fn close(&mut self, roll: Move) {
        self.0 &= !(1 << roll as u8);
    }

    #[inline]
    fn demand(self) -> usize {
        (self.0 >> Tile::DEMAND_SHIFT & 7).into()
    }
}

/// Cells are numbered row by row from the south-west. A spare row at each end gives every cell four
/// neighbours.
pub(crate) struct Floor {
    cols: u32,
    tiles: Vec<Tile>,
    /// By demand and move: the poses that the roll may end in.
    entering: [[PoseSet; 4]; 8],
    /// By move: what it adds to a cell's number, wrapping.
    strides: [u32; 4],
    has_demands: bool,
}

impl Floor {
    pub(super) fn new(puzzle: &Puzzle<'_>, budget: &Budget) -> Result<Floor, Limit> {
        let (maze, cols) = (puzzle.maze, puzzle.maze.cols as u32);
        let mut floor = Floor {
            cols,
            tiles: vec![Tile::default(); (maze.rows + 2) * maze.cols],
            entering: [[PoseSet::NONE; 4]; 8],
            strides: [cols, cols.wrapping_neg(), u32::MAX, 1],
            has_demands: puzzle.rules.matching.is_some(),
        };
        floor.lower_demands(puzzle);
        let board = puzzle.board();
        for (done, north) in (0..).zip(board.low.north..board.high.north + 1) {
            budget.check_now_and_then(
                Progress::new("preparing the level", done, "rows").of(board.height()),
            )?;
            floor.lay_row(puzzle, board, north);
        }
        for &Wall(cells) in &puzzle.aims.walls {
            let [one, other] = cells.map(|cell| puzzle.offset(cell));
            for roll in Move::ALL
                .into_iter()
                .filter(|&roll| one + Offset::of(roll) == other)
            {
                floor.tile_mut(one).close(roll);
                floor.tile_mut(other).close(roll.reversed());
            }
        }
        for &goal in &puzzle.goals {
            floor.tile_mut(goal).0 |= Tile::GOAL;
        }
        if puzzle.goals.is_empty() {
            floor.tiles.iter_mut().for_each(|tile| tile.0 |= Tile::GOAL);
        }
        Ok(floor)
    }

    /// Gives each open cell of a row its demand, and joins it to its open neighbours in the west and
    /// the south.
    fn lay_row(&mut self, puzzle: &Puzzle<'_>, board: Region, north: i64) {
        let (maze, model) = (puzzle.maze, &puzzle.model);
        let mut is_west_open = false;
        for at in (board.low.east..board.high.east + 1).map(|east| Offset::new(north, east)) {
            let is_open = maze.weight(at).is_some();
            let is_south_open =
                north > board.low.north && maze.weight(at + Offset::of(Move::Down)).is_some();
            let cell = self.number(at);
            for (roll, is_joined) in [
                (Move::Left, is_open & is_west_open),
                (Move::Down, is_open & is_south_open),
            ] {
                let permits = |from: Offset, roll: Move| {
                    !model.monotone || model.advance(puzzle.start, from, roll, board).is_ok()
                };
                let neighbour = self.beside(cell, roll);
                self.tiles[cell as usize].open(roll, is_joined & permits(at, roll));
                self.tiles[neighbour as usize].open(
                    roll.reversed(),
                    is_joined & permits(at + Offset::of(roll), roll.reversed()),
                );
            }
            if self.has_demands
                && let Some(label) = maze.number(at)
            {
                self.tiles[cell as usize].0 |=
                    Tile::demand_for(puzzle.rules.die, label) << Tile::DEMAND_SHIFT;
            }
            is_west_open = is_open;
        }
    }

    fn lower_demands(&mut self, puzzle: &Puzzle<'_>) {
        let die = puzzle.rules.die;
        self.entering[Tile::ANY_FACE as usize] = [PoseSet::ALL; 4];
        let Some(matching) = puzzle.rules.matching else {
            return;
        };
        for face in Face::ALL {
            let entering = &mut self.entering[usize::from(Tile::demand_for(die, die.label(face)))];
            for (poses, roll) in entering.iter_mut().zip(Move::ALL) {
                *poses = poses.or(PoseSet::facing(face, matching.side_after(roll)));
            }
        }
    }

    fn tile_mut(&mut self, at: Offset) -> &mut Tile {
        let cell = self.number(at);
        &mut self.tiles[cell as usize]
    }

    /// How many numbers the cells use.
    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    #[inline]
    pub(super) fn number(&self, at: Offset) -> u32 {
        (at.north as u32 + 1) * self.cols + at.east as u32
    }

    #[inline]
    pub(crate) fn offset(&self, cell: u32) -> Offset {
        Offset::new(i64::from(cell / self.cols) - 1, (cell % self.cols).into())
    }

    #[inline]
    pub(super) fn beside(&self, cell: u32, roll: Move) -> u32 {
        cell.wrapping_add(self.strides[roll as usize])
    }

    #[inline]
    pub(super) fn has_exit(&self, cell: u32, roll: Move) -> bool {
        self.tiles[cell as usize].has_exit(roll)
    }

    /// Whether `roll` may lead off `cell`, and leave the die in `pose`.
    #[inline]
    pub(super) fn permits(&self, cell: u32, roll: Move, pose: Pose) -> bool {
        let demand = self.tiles[self.beside(cell, roll) as usize].demand();
        self.has_exit(cell, roll) & self.entering[demand][roll as usize].contains(pose)
    }

    /// The poses in which `roll` may bring the die onto `cell`.
    #[inline(always)]
    pub(super) fn entering(&self, cell: u32, roll: Move) -> PoseSet {
        let is_open = self.has_exit(self.beside(cell, roll.reversed()), roll);
        let poses = self.entering[self.tiles[cell as usize].demand()][roll as usize];
        std::hint::select_unpredictable(is_open, poses, PoseSet::NONE)
    }

    pub(super) fn goals(&self) -> impl Iterator<Item = Offset> {
        let cells = self.cols..self.tiles.len() as u32 - self.cols;
        cells
            .filter(|&cell| self.is_goal(cell))
            .map(|cell| self.offset(cell))
    }

    /// Where a level has no goal, every cell is one.
    #[inline]
    pub(super) fn is_goal(&self, cell: u32) -> bool {
        self.tiles[cell as usize].0 & Tile::GOAL != 0
    }

    pub(super) fn has_demands(&self) -> bool {
        self.has_demands
    }
}
