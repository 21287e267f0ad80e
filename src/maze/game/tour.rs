//! Telling early that a tour cannot be finished. Sets of cells are bits of the game's frame, so a
//! step to a neighbour is one shift for all of them.

use super::Game;
use crate::Move;

pub(super) struct TourCheck {
    cols: u32,
    open: u128,
    /// The cells that are joined to their neighbour in the north, and in the east.
    joined_north: u128,
    joined_east: u128,
    goals: u128,
    /// One colour of a chessboard.
    dark: u128,
}

impl TourCheck {
    pub(super) fn new(game: &Game<'_>) -> TourCheck {
        let floor = &game.floor;
        let cells_where = |holds: &dyn Fn(u32) -> bool| {
            let cells = game.frame.cells().filter(|&at| holds(floor.number(at)));
            cells.map(|at| 1u128 << game.frame.index(at)).sum::<u128>() & game.to_tour
        };
        let joined = |roll: Move| {
            cells_where(&|cell| {
                floor.has_exit(cell, roll)
                    || floor.has_exit(floor.beside(cell, roll), roll.reversed())
            })
        };
        TourCheck {
            cols: game.frame.width() as u32,
            open: game.to_tour,
            joined_north: joined(Move::Up),
            joined_east: joined(Move::Right),
            goals: cells_where(&|cell| floor.is_goal(cell)),
            dark: cells_where(&|cell| floor.offset(cell).is_odd()),
        }
    }

    /// For each direction, the cells that have one of `cells` next to them that way.
    #[inline]
    fn beside(&self, cells: u128) -> [u128; 4] {
        [
            cells.unbounded_shr(self.cols) & self.joined_north,
            (cells & self.joined_north).unbounded_shl(self.cols),
            cells >> 1 & self.joined_east,
            (cells & self.joined_east) << 1,
        ]
    }

    /// The rolls that remain for a die on `place`, or `None` if no tour can go on from here.
    #[inline]
    pub(super) fn rolls(&self, place: usize, toured: u128) -> Option<u32> {
        let (head, left) = (1u128 << place, self.open & !toured);
        let rolls = left.count_ones();
        if rolls == 0 {
            return Some(0);
        }
        // Every roll changes colour, which fixes how many cells of each remain and where they end.
        let own_colour = if self.dark & head != 0 {
            self.dark
        } else {
            !self.dark
        };
        let ends = left
            & self.goals
            & if rolls.is_multiple_of(2) {
                own_colour
            } else {
                !own_colour
            };
        if ends == 0 || (left & own_colour).count_ones() != rolls / 2 {
            return None;
        }
        // A cell with one way in has no way out, so the tour ends there.
        let [north, south, east, west] = self.beside(left | head);
        let dead_ends = left & !(north & south | east & west | (north | south) & (east | west));
        if dead_ends & !ends != 0 || dead_ends.count_ones() > 1 {
            return None;
        }
        let last = if ends.is_power_of_two() {
            ends
        } else {
            dead_ends
        };
        self.is_one_piece(left & !last).then_some(rolls)
    }

    #[inline]
    fn is_one_piece(&self, cells: u128) -> bool {
        let mut piece = cells & cells.wrapping_neg();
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
