//! The standard die: a 7 x 7 table, and a fold that brings any distance into it.
//!
//! Four rolls in a line restore the pose and show two pairs of opposite faces, so they cost 14
//! wherever they are put. A side above 7 therefore loses blocks of four until it is 4 to 7 long.
//! `verify` proves that nothing does better.

use crate::die::{Heading, Offset, Pose, Region};
use crate::route::INLINE_MOVES;
use crate::{Die, Face, Move, Route};
use once_cell::race::OnceBox;

/// The longest side of a box in the tables.
pub(crate) const SIDE: usize = 7;

/// What four rolls in a line cost.
pub(crate) const BLOCK_COST: u64 = 14;

/// The build script's results, by pose of the default die, rows less one and columns less one.
#[derive(Clone)]
pub(crate) struct Tables {
    /// The start cell is included.
    pub(crate) sums: [[[u8; SIDE]; SIDE]; Pose::COUNT],
    /// Bit i is set when roll i goes north.
    pub(crate) routes: [[[u16; SIDE]; SIDE]; Pose::COUNT],
}

pub(crate) static TABLES: Tables = include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// A displacement split into a table entry and blocks of four.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Folded {
    pub(crate) heading: Heading,
    /// The rolls left along each axis: 0 to 6.
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) row_blocks: u64,
    pub(crate) col_blocks: u64,
}

/// Entries are 8 to a row and 8 rows to a heading, so that an index fits in a byte and needs no
/// bounds check.
const ENTRIES: usize = Heading::COUNT * 64;

impl Folded {
    #[inline]
    pub(crate) fn new(travel: Offset) -> Folded {
        let (rows, cols) = (travel.north.unsigned_abs(), travel.east.unsigned_abs());
        let (row_blocks, col_blocks) = (rows.saturating_sub(3) / 4, cols.saturating_sub(3) / 4);
        let (rows, cols) = (
            (rows - 4 * row_blocks) as usize,
            (cols - 4 * col_blocks) as usize,
        );
        Folded {
            heading: Heading::of(travel),
            rows,
            cols,
            row_blocks,
            col_blocks,
        }
    }

    #[inline]
    fn entry(self) -> usize {
        (self.heading.index() * 64 + self.rows * 8 + self.cols) % ENTRIES
    }

    fn boxes(heading: Heading) -> impl Iterator<Item = Folded> {
        (0..SIDE * SIDE).map(move |cell| Folded {
            heading,
            rows: cell / SIDE,
            cols: cell % SIDE,
            row_blocks: 0,
            col_blocks: 0,
        })
    }
}

/// How one die, heading one way, reads the tables.
#[derive(Clone, Copy)]
struct View {
    pose: Pose,
    transposed: bool,
}

impl View {
    /// Heading south or west is heading north or east in a mirror. That may give the default die's
    /// mirror image, which a second reflection, exchanging rows and columns, turns back.
    fn new(pipped: Die, heading: Heading) -> View {
        let die = if heading.south {
            pipped.swapping(Face::South, Face::North)
        } else {
            pipped
        };
        let die = if heading.west {
            die.swapping(Face::West, Face::East)
        } else {
            die
        };
        let across = die
            .swapping(Face::West, Face::South)
            .swapping(Face::East, Face::North);
        let view = Pose::all().find_map(|pose| {
            let default = Die::STANDARD.in_pose(pose);
            (default == die || default == across).then_some(View {
                pose,
                transposed: default == across,
            })
        });
        view.expect("a pipped die is the default die or its mirror image")
    }

    fn read<T: Copy>(self, table: &[[[T; SIDE]; SIDE]; Pose::COUNT], at: Folded) -> T {
        let (row, col) = if self.transposed {
            (at.cols, at.rows)
        } else {
            (at.rows, at.cols)
        };
        table[self.pose.index()][row][col]
    }
}

fn each_entry(pipped: Die) -> impl Iterator<Item = (View, Folded)> {
    (0..Heading::COUNT)
        .map(Heading::from_index)
        .flat_map(move |heading| {
            let view = View::new(pipped, heading);
            Folded::boxes(heading).map(move |folded| (view, folded))
        })
}

/// The cost of each folded box for one pipped die as it lies. The start cell is not included.
struct BoxCosts([u8; ENTRIES]);

impl BoxCosts {
    fn new(tables: &Tables, pipped: Die) -> BoxCosts {
        let mut costs = [0; ENTRIES];
        for (view, folded) in each_entry(pipped) {
            costs[folded.entry()] = view
                .read(&tables.sums, folded)
                .saturating_sub(pipped.label(Face::Top) as u8);
        }
        BoxCosts(costs)
    }

    fn cost(&self, travel: Offset) -> u64 {
        let folded = Folded::new(travel);
        u64::from(self.0[folded.entry()]) + BLOCK_COST * (folded.row_blocks + folded.col_blocks)
    }
}

/// [`BoxCosts`] rearranged so that a query is a few shifts and one lookup, with no branch.
///
/// Along each axis, only three things matter besides the number of whole blocks: the sign, the
/// remainder by four, and whether there is any whole block. An entry is what is left of the cost
/// for one such class on each axis.
#[derive(Clone)]
pub(crate) struct FoldedTable([i8; 16 * 16]);

/// The distance along one axis, as a [`FoldedTable`] sees it.
#[derive(Clone, Copy)]
struct Split {
    /// 0 to 15.
    class: usize,
    blocks: u64,
}

impl Split {
    #[inline]
    fn new(cells: i64) -> Split {
        // All ones when negative. Flipping the bits of a negative number is quicker than negating
        // it.
        let sign = cells >> 63;
        let blocks = (cells ^ sign) as u64 / 4;
        let remainder = cells & 3;
        let has_no_block = i64::from(blocks == 0);
        let is_negative = -sign;
        Split {
            class: ((remainder * 2 + has_no_block) * 2 + is_negative) as usize,
            blocks,
        }
    }
}

impl FoldedTable {
    /// `start_fee` is added to every cost.
    pub(crate) fn new(pipped: Die, start_fee: u64) -> FoldedTable {
        FoldedTable::from_tables(&TABLES, pipped, start_fee)
    }

    /// The fold from each pose, with the start free. Making them takes longer than solving a small maze,
    /// so they are kept. There are only 48 pipped dice.
    pub(crate) fn by_pose(pipped: Die) -> &'static [FoldedTable] {
        // No lock is taken, so a process that forks cannot inherit one that is held.
        static KEPT: [OnceBox<Vec<FoldedTable>>; 6 * 6 * 6] = [const { OnceBox::new() }; 6 * 6 * 6];
        let [top, north, east] =
            [Face::Top, Face::North, Face::East].map(|face| pipped.label(face) as usize - 1);
        KEPT[(top * 6 + north) * 6 + east].get_or_init(|| {
            let folds = Pose::all().map(|pose| FoldedTable::new(pipped.in_pose(pose), 0));
            Box::new(folds.collect())
        })
    }

    pub(crate) fn from_tables(tables: &Tables, pipped: Die, start_fee: u64) -> FoldedTable {
        let boxes = BoxCosts::new(tables, pipped);
        let one_of_each_class = Region {
            low: Offset::new(-8, -8),
            high: Offset::new(7, 7),
        };
        let mut rest = [0; 16 * 16];
        for travel in one_of_each_class.cells() {
            let (row, col) = (Split::new(travel.north), Split::new(travel.east));
            let (whole, in_blocks) = (
                start_fee + boxes.cost(travel),
                BLOCK_COST * (row.blocks + col.blocks),
            );
            rest[row.class * 16 + col.class] = whole as i8 - in_blocks as i8;
        }
        FoldedTable(rest)
    }

    /// Two cells are at most 10^18 blocks apart, so the cost is below 1.5 x 10^19 and fits.
    #[inline]
    pub(crate) fn cost(&self, travel: Offset) -> u64 {
        let (row, col) = (Split::new(travel.north), Split::new(travel.east));
        let in_blocks = BLOCK_COST * (row.blocks + col.blocks);
        in_blocks.wrapping_add_signed(self.0[row.class * 16 + col.class].into())
    }
}

/// The routes that go with [`BoxCosts`], spelled out in advance: each box's moves, then a block
/// along each axis.
#[derive(Clone)]
pub(crate) struct Stitcher(Box<[[Move; INLINE_MOVES]; ENTRIES]>);

impl Stitcher {
    /// `next_row` is the move to spell for a roll north.
    pub(crate) fn new(tables: &Tables, pipped: Die, next_row: Move) -> Stitcher {
        let mut routes = Box::new([[Move::Up; INLINE_MOVES]; ENTRIES]);
        for (view, folded) in each_entry(pipped) {
            let vertical = if folded.heading.south {
                next_row.reversed()
            } else {
                next_row
            };
            let horizontal = folded.heading.horizontal();
            let bits = view.read(&tables.routes, folded);
            let moves = &mut routes[folded.entry()];
            for (index, roll) in moves[..folded.rows + folded.cols].iter_mut().enumerate() {
                let north_in_table = bits >> index & 1 == 1;
                *roll = if north_in_table != view.transposed {
                    vertical
                } else {
                    horizontal
                };
            }
            moves[INLINE_MOVES - 8..INLINE_MOVES - 4].fill(horizontal);
            moves[INLINE_MOVES - 4..].fill(vertical);
        }
        Stitcher(routes)
    }

    #[inline]
    pub(crate) fn route(&self, folded: Folded) -> Route {
        Route::stitched(
            self.0[folded.entry()],
            folded.rows + folded.cols,
            [folded.col_blocks, folded.row_blocks],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_die_is_given_the_folds_of_another() {
        let mirrored = Die::STANDARD.swapping(Face::West, Face::East);
        for die in Die::STANDARD.poses().chain(mirrored.poses()) {
            for pose in Pose::all() {
                let fresh = FoldedTable::new(die.in_pose(pose), 0);
                assert_eq!(FoldedTable::by_pose(die)[pose.index()].0, fresh.0, "{die}");
            }
        }
    }
}
