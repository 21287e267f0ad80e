//! Breadth-first search for small levels whose rules are all fixed and whose rolls cost alike. It
//! is over before a heuristic could be set up.

use super::{Game, LevelState};
use crate::Move;
use crate::die::Pose;
use crate::search::Stats;

/// A state that was reached, and how.
#[derive(Clone, Copy)]
struct Reached {
    cell: u16,
    parent: u16,
    pose: Pose,
    roll: Move,
}

pub(in crate::maze) struct Sweep {
    /// In the order reached. The start is first.
    entries: Vec<Reached>,
    end: Option<usize>,
    max_fringe: usize,
}

impl Sweep {
    /// Past this, deriving a form pays for itself. It also keeps an entry's numbers small.
    pub(in crate::maze) const MAX_CELLS: usize = 1024;

    /// `None` means that the game is not of this kind.
    pub(in crate::maze) fn new(game: &Game<'_>, start: LevelState) -> Option<Sweep> {
        let move_table = &game.move_table;
        let cells = game.maze.rows * game.maze.cols;
        if cells > Sweep::MAX_CELLS || !game.has_fixed_rules() || !game.is_uniform() {
            return None;
        }
        let first = Reached {
            cell: start.cell as u16,
            parent: 0,
            pose: start.pose,
            roll: Move::Up,
        };
        let mut entries: Vec<Reached> = Vec::with_capacity(cells * game.looks.each_cell() + 1);
        entries.push(first);
        // For each cell, a bit for each look.
        let (mut seen, looks) = (vec![0u32; move_table.len()], game.looks);
        if !start.look.is_fresh() {
            seen[start.cell as usize] = 1 << start.look.index();
        }
        let (mut head, mut max_fringe) = (0, 0);
        let end = loop {
            if head == entries.len() {
                break None;
            }
            max_fringe = max_fringe.max(entries.len() - head);
            let (cell, pose) = (u32::from(entries[head].cell), entries[head].pose);
            let is_fresh = head == 0 && start.look.is_fresh();
            if game.may_end(cell, pose, is_fresh) {
                break Some(head);
            }
            if let Some(poses) = game.model.may_lead_to(pose, is_fresh) {
                for roll in Move::ALL {
                    let (next, pose) = (move_table.beside(cell, roll), pose.rolled(roll));
                    let (seen, look) = (&mut seen[next as usize], 1 << looks.of(pose).index());
                    if move_table.permits(cell, roll, pose)
                        & poses.contains(pose)
                        & (*seen & look == 0)
                    {
                        *seen |= look;
                        entries.push(Reached {
                            cell: next as u16,
                            parent: head as u16,
                            pose,
                            roll,
                        });
                    }
                }
            }
            head += 1;
        };

        Some(Sweep {
            entries,
            end,
            max_fringe,
        })
    }

    /// The entries of the route, from its end back to the one after the start.
    fn backward(&self, end: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(end), |&index| Some(self.entries[index].parent.into()))
            .take_while(|&index| index > 0)
    }

    /// A shortest route.
    pub(in crate::maze) fn moves(&self) -> Option<Vec<Move>> {
        let mut moves: Vec<Move> = Vec::with_capacity(self.entries.len().min(64));
        moves.extend(
            self.backward(self.end?)
                .map(|index| self.entries[index].roll),
        );
        moves.reverse();
        Some(moves)
    }

    pub(in crate::maze) fn stats(&self) -> Stats {
        Stats {
            visited: self.end.map_or(self.entries.len(), |end| end + 1) as u64,
            generated: self.entries.len() as u64 - 1,
            max_fringe: self.max_fringe as u64,
            memory: self.entries.capacity() * size_of::<Reached>(),
            ..Stats::default()
        }
    }

    /// How many times another shortest route joins this one, or ends beside it. With none, it is
    /// the only one.
    pub(in crate::maze) fn rivals(&self, game: &Game<'_>) -> usize {
        let (Some(end), move_table) = (self.end, &game.move_table) else {
            return 0;
        };
        let mut depths: Vec<u16> = vec![0; self.entries.len()];
        for (index, entry) in self.entries.iter().enumerate().skip(1) {
            depths[index] = depths[usize::from(entry.parent)] + 1;
        }
        // Any other way into an entry comes from a later one of its parent's depth.
        let later = |index: usize| {
            let count = depths[index..].partition_point(|&depth| depth == depths[index]);
            &self.entries[index + 1..index + count]
        };
        let joins = |index: usize| {
            let Reached {
                cell, parent, pose, ..
            } = self.entries[index];
            let leads_in = move |other: &Reached, roll: Move| {
                move_table.beside(other.cell.into(), roll) == u32::from(cell)
                    && game
                        .fixed_roll(other.cell.into(), other.pose, false, roll)
                        .is_ok_and(|rolled| rolled == pose)
            };
            later(parent.into())
                .iter()
                .filter(|other| Move::ALL.into_iter().any(|roll| leads_in(other, roll)))
                .count()
        };
        let ends = later(end)
            .iter()
            .filter(|other| game.may_end(other.cell.into(), other.pose, false));
        ends.count() + self.backward(end).map(joins).sum::<usize>()
    }
}
