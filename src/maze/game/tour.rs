//! Steering a tour, and telling early that one cannot be finished.

use super::cell_bits::CellBits;
use super::cell_sets::{WORD_BITS, has_bit};
use super::{Game, LevelState};
use crate::Move;
use crate::die::{Offset, Pose, PoseSet};
use crate::maze::level_rules::MAX_TOUR_CELLS;
use rustc_hash::FxHashSet;

impl Game<'_> {
    /// Where labels forbid many rolls, the shape of a small board says too little about the best one to be worth
    /// working out.
    pub(super) fn is_short_tour_of_labels(&self) -> bool {
        const MOST_CELLS: u32 = 64;
        self.to_tour <= MOST_CELLS && self.model.allowed != PoseSet::ALL
    }
}

/// The most promising roll comes last. That is one to the cell with the fewest ways on, which leaves
/// no pockets behind; and of those, the farthest from the `end`, which keeps the way there open.
pub(super) fn roll_order(game: &Game<'_>, state: &LevelState, end: Option<Offset>) -> [Move; 4] {
    let (move_table, here) = (&game.move_table, game.move_table.offset(state.cell));
    let mut ranked = game.cell_sets.read(state.memory, |toured| {
        let leads_on = |at: Offset, roll: Move| {
            move_table.has_exit(move_table.number(at), roll)
                && !has_bit(toured, game.frame.index(at + Offset::of(roll)))
        };
        Move::ALL.map(|roll| {
            let next = here + Offset::of(roll);
            let promise = leads_on(here, roll).then(|| {
                let closed_ways = Move::ALL
                    .into_iter()
                    .filter(|&onward| !leads_on(next, onward));
                (closed_ways.count(), end.map(|end| (next - end).distance()))
            });
            (promise, roll as usize)
        })
    });
    ranked.sort_unstable();
    ranked.map(|(_, roll)| Move::ALL[roll])
}

pub(super) trait TourCheck {
    /// At most the rolls that remain for a die on `place`, or `None` if no tour can go on from here.
    fn rolls(&self, place: usize, toured: &[u128]) -> Option<u32>;
}

/// A check whose sets are no wider than the game's frame needs.
pub(super) fn check_for(game: &Game<'_>) -> Box<dyn TourCheck> {
    match (game.frame.area() as usize).div_ceil(WORD_BITS) {
        1 => Box::new(Ground::<1>::new(game)),
        2 => Box::new(Ground::<2>::new(game)),
        _ => Box::new(Ground::<{ MAX_TOUR_CELLS / WORD_BITS }>::new(game)),
    }
}

/// Each cell with each roll that the die can ever make off it. Where cells demand labels, that parts
/// many neighbours, and dead ends show much sooner.
fn usable_exits(game: &Game<'_>) -> FxHashSet<(u32, Move)> {
    let mut waiting: Vec<(u32, Pose)> = game
        .starts
        .iter()
        .map(|start| (start.cell, start.pose))
        .collect();
    let (mut seen, mut exits) = (FxHashSet::default(), FxHashSet::default());
    let may_be_turned = game.maze.has_tile(|tile| tile.turn.is_some());
    while let Some((cell, pose)) = waiting.pop() {
        for roll in Move::ALL {
            let Ok(rolled) = game.fixed_roll(cell, pose, true, roll) else {
                continue;
            };
            exits.insert((cell, roll));
            let poses = if may_be_turned {
                PoseSet::ALL
            } else {
                PoseSet::only(rolled)
            };
            let next = poses
                .iter()
                .map(|pose| (game.move_table.beside(cell, roll), pose));
            waiting.extend(next.filter(|&stance| seen.insert(stance)));
        }
    }
    exits
}

/// The cells to tour, and how they are joined.
struct Ground<const WORDS: usize> {
    cols: usize,
    open: CellBits<WORDS>,
    /// The cells that are joined to their neighbour in the north, and in the east.
    joined_north: CellBits<WORDS>,
    joined_east: CellBits<WORDS>,
    goals: CellBits<WORDS>,
    /// The start, if the tour may end by coming back to it.
    home: CellBits<WORDS>,
    /// One colour of a chessboard.
    dark: CellBits<WORDS>,
}

impl<const WORDS: usize> TourCheck for Ground<WORDS> {
    fn rolls(&self, place: usize, toured: &[u128]) -> Option<u32> {
        let (head, left) = (
            CellBits::only(place),
            self.open & !CellBits::from_words(toured),
        );
        let staying_out = self.path_rolls(head, left, self.goals);
        if self.home.is_empty() {
            staying_out
        } else if head == self.home {
            let coming_back = (left.len() % 2 == 1).then_some(left.len() + 1);
            staying_out.or(coming_back)
        } else {
            let staying_out =
                staying_out.filter(|&rolls| rolls > 0 || !(head & self.goals).is_empty());
            staying_out.or_else(|| self.path_rolls(head, left | self.home, self.home))
        }
    }
}

impl<const WORDS: usize> Ground<WORDS> {
    fn new(game: &Game<'_>) -> Self {
        let move_table = &game.move_table;
        let cells_where = |holds: &dyn Fn(u32) -> bool| {
            let open = game
                .frame
                .cells()
                .filter(|&at| game.maze.weight(at).is_some());
            let cells = open.filter(|&at| holds(move_table.number(at)));
            cells.fold(CellBits::EMPTY, |set, at| {
                set | CellBits::only(game.frame.index(at))
            })
        };
        let exits = usable_exits(game);
        let is_usable = |cell: u32, roll: Move| exits.contains(&(cell, roll));
        let joined = |roll: Move| {
            cells_where(&|cell| {
                is_usable(cell, roll) || is_usable(move_table.beside(cell, roll), roll.reversed())
            })
        };
        Ground {
            cols: game.frame.width() as usize,
            open: cells_where(&|_| true),
            joined_north: joined(Move::Up),
            joined_east: joined(Move::Right),
            goals: cells_where(&|cell| move_table.is_goal(cell)),
            home: cells_where(&|cell| game.tour_home == Some(cell)),
            dark: cells_where(&|cell| move_table.offset(cell).is_odd()),
        }
    }

    /// For each direction, the cells that have one of `cells` next to them that way.
    #[inline]
    fn beside(&self, cells: CellBits<WORDS>) -> [CellBits<WORDS>; 4] {
        [
            cells.earlier(self.cols) & self.joined_north,
            (cells & self.joined_north).later(self.cols),
            cells.earlier(1) & self.joined_east,
            (cells & self.joined_east).later(1),
        ]
    }

    /// The rolls of a path from `head` through all that is `left` to one of `goals`, unless there
    /// plainly is none.
    #[inline]
    fn path_rolls(
        &self,
        head: CellBits<WORDS>,
        left: CellBits<WORDS>,
        goals: CellBits<WORDS>,
    ) -> Option<u32> {
        let rolls = left.len();
        if rolls == 0 {
            return Some(0);
        }
        // Every roll changes colour, which fixes how many cells of each remain and where they end.
        let own_colour = if (self.dark & head).is_empty() {
            !self.dark
        } else {
            self.dark
        };
        let end_colour = if rolls.is_multiple_of(2) {
            own_colour
        } else {
            !own_colour
        };
        let ends = left & goals & end_colour;
        if ends.is_empty() || (left & own_colour).len() != rolls / 2 {
            return None;
        }
        // A cell with one way in has no way out, so the tour ends there.
        let [north, south, east, west] = self.beside(left | head);
        let dead_ends = left & !(north & south | east & west | (north | south) & (east | west));
        if !(dead_ends & !ends).is_empty() || dead_ends != dead_ends.first() {
            return None;
        }
        let last = if ends == ends.first() {
            ends
        } else {
            dead_ends
        };
        self.is_one_piece(left & !last).then_some(rolls)
    }

    #[inline]
    fn is_one_piece(&self, cells: CellBits<WORDS>) -> bool {
        let mut piece = cells.first();
        loop {
            let grown = self
                .beside(piece)
                .into_iter()
                .fold(piece, |piece, more| piece | more)
                & cells;
            if grown == piece {
                return piece == cells;
            }
            piece = grown;
        }
    }
}
