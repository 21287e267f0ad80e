//! The fixed rules, lowered to one thing: which poses may enter each cell from each side.

use crate::die::{Offset, Pose, PoseSet};
use crate::maze::{Puzzle, Wall};
use crate::{Face, Move};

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
    pub(super) fn new(puzzle: &Puzzle<'_>) -> Floor {
        let (maze, cols) = (puzzle.maze, puzzle.maze.cols as u32);
        let mut floor = Floor {
            cols,
            tiles: vec![Tile::default(); (maze.rows + 2) * maze.cols],
            entering: [[PoseSet::NONE; 4]; 8],
            strides: [cols, cols.wrapping_neg(), u32::MAX, 1],
            has_demands: puzzle.rules.matching.is_some(),
        };
        floor.open_cells(puzzle);
        floor.lower_demands(puzzle);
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
        if puzzle.model.monotone {
            floor.forbid_turning_back(puzzle);
        }
        for &goal in &puzzle.goals {
            floor.tile_mut(goal).0 |= Tile::GOAL;
        }
        if puzzle.goals.is_empty() {
            floor.tiles.iter_mut().for_each(|tile| tile.0 |= Tile::GOAL);
        }
        floor
    }

    /// Gives each open cell an exit to each open neighbour.
    fn open_cells(&mut self, puzzle: &Puzzle<'_>) {
        let (board, cols) = (puzzle.board(), self.cols as usize);
        for north in board.low.north..=board.high.north {
            let mut is_west_open = false;
            for at in (board.low.east..=board.high.east).map(|east| Offset::new(north, east)) {
                let is_open = puzzle.maze.weight(at).is_some();
                let cell = self.number(at) as usize;
                // Until its own turn comes, a cell's way down says whether the one below is open.
                let (down, left) = (
                    is_open && self.tiles[cell].has_exit(Move::Down),
                    is_open && is_west_open,
                );
                self.tiles[cell].0 =
                    u8::from(down) << Move::Down as u8 | u8::from(left) << Move::Left as u8;
                self.tiles[cell - cols].0 |= u8::from(down) << Move::Up as u8;
                self.tiles[cell - 1].0 |= u8::from(left) << Move::Right as u8;
                self.tiles[cell + cols].0 = u8::from(is_open) << Move::Down as u8;
                is_west_open = is_open;
            }
        }
        // The row above the board gets no turn.
        let above = self.number(Offset::new(board.high.north + 1, 0)) as usize;
        self.tiles[above..above + cols].fill(Tile::default());
    }

    fn lower_demands(&mut self, puzzle: &Puzzle<'_>) {
        let (die, allowed) = (puzzle.rules.die, puzzle.model.allowed_last);
        self.entering[Tile::ANY_FACE as usize] = [allowed; 4];
        let Some(matching) = puzzle.rules.matching else {
            return;
        };
        let demand = |label: u32| {
            let by_face = (1..).zip(die.labels());
            by_face.fold(Tile::NO_SUCH_LABEL, |demand, (face, own)| {
                if own == label { face } else { demand }
            })
        };
        for face in Face::ALL {
            let entering = &mut self.entering[usize::from(demand(die.label(face)))];
            for (poses, roll) in entering.iter_mut().zip(Move::ALL) {
                *poses = poses.or(allowed.and(PoseSet::facing(face, matching.side_after(roll))));
            }
        }
        let board = puzzle.board();
        for north in board.low.north..board.high.north + 1 {
            for at in (board.low.east..board.high.east + 1).map(|east| Offset::new(north, east)) {
                self.tile_mut(at).0 |=
                    puzzle.maze.number(at).map_or(Tile::ANY_FACE, demand) << Tile::DEMAND_SHIFT;
            }
        }
    }

    /// A route only rolls toward its end exactly if each roll takes it farther from its start.
    fn forbid_turning_back(&mut self, puzzle: &Puzzle<'_>) {
        for at in puzzle.board().cells() {
            let gone = at - puzzle.start;
            for roll in Move::ALL
                .into_iter()
                .filter(|&roll| (gone + Offset::of(roll)).distance() < gone.distance())
            {
                self.tile_mut(at).close(roll);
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
