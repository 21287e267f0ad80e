//! The standard die: a 7 x 7 table, and a fold that brings any distance into it.
//!
//! Four rolls in a line restore the pose and show two pairs of opposite faces, so they cost 14 wherever they are put.
//! A side above 7 therefore loses blocks of four until it is 4 to 7 long. `verify` proves that nothing does better.

use crate::die::{Heading, Offset, Pose};
use crate::route::INLINE_MOVES;
use crate::{Die, Face, Move, Route};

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

/// Entries are 8 to a row and 8 rows to a heading, so that an index fits in a byte and needs no bounds check.
const ENTRIES: usize = Heading::COUNT * 64;

impl Folded {
    #[inline]
    pub(crate) fn new(travel: Offset) -> Folded {
        let (rows, cols) = (travel.north.unsigned_abs(), travel.east.unsigned_abs());
        let (row_blocks, col_blocks) = (rows.saturating_sub(3) / 4, cols.saturating_sub(3) / 4);
        let (rows, cols) = ((rows - 4 * row_blocks) as usize, (cols - 4 * col_blocks) as usize);
        Folded { heading: Heading::of(travel), rows, cols, row_blocks, col_blocks }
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
    /// Heading south or west is heading north or east in a mirror. That may give the default die's mirror image, which
    /// a second reflection, exchanging rows and columns, turns back.
    fn new(pipped: Die, heading: Heading) -> View {
        let die = if heading.south { pipped.swapping(Face::South, Face::North) } else { pipped };
        let die = if heading.west { die.swapping(Face::West, Face::East) } else { die };
        let across = die.swapping(Face::West, Face::South).swapping(Face::East, Face::North);
        let view = Pose::all().find_map(|pose| {
            let default = Die::STANDARD.in_pose(pose);
            (default == die || default == across).then_some(View { pose, transposed: default == across })
        });
        view.expect("a pipped die is the default die or its mirror image")
    }

    fn read<T: Copy>(self, table: &[[[T; SIDE]; SIDE]; Pose::COUNT], at: Folded) -> T {
        let (row, col) = if self.transposed { (at.cols, at.rows) } else { (at.rows, at.cols) };
        table[self.pose.index()][row][col]
    }
}

fn each_entry(pipped: Die) -> impl Iterator<Item = (View, Folded)> {
    (0..Heading::COUNT).map(Heading::from_index).flat_map(move |heading| {
        let view = View::new(pipped, heading);
        Folded::boxes(heading).map(move |folded| (view, folded))
    })
}

/// The least cost of any displacement, for one pipped die as it lies. The start cell is not included.
#[derive(Clone)]
pub(crate) struct Fold([u8; ENTRIES]);

impl Fold {
    pub(crate) fn new(tables: &Tables, pipped: Die) -> Fold {
        let mut costs = [0; ENTRIES];
        for (view, folded) in each_entry(pipped) {
            costs[folded.entry()] = view.read(&tables.sums, folded).saturating_sub(pipped.label(Face::Top) as u8);
        }
        Fold(costs)
    }

    /// One fold for each pose that the die may be in.
    pub(crate) fn for_every_pose(tables: &Tables, pipped: Die) -> Vec<Fold> {
        Pose::all().map(|pose| Fold::new(tables, pipped.in_pose(pose))).collect()
    }

    #[inline]
    pub(crate) fn box_cost(&self, folded: Folded) -> u64 {
        self.0[folded.entry()].into()
    }

    /// Two cells are at most 10^18 blocks apart, so the cost is below 1.5 x 10^19 and fits.
    #[inline]
    pub(crate) fn cost(&self, folded: Folded) -> u64 {
        self.box_cost(folded) + BLOCK_COST * (folded.row_blocks + folded.col_blocks)
    }
}

/// The routes that go with a [`Fold`], spelled out in advance: each box's moves, then a block along each axis.
#[derive(Clone)]
pub(crate) struct Stitcher(Box<[[Move; INLINE_MOVES]; ENTRIES]>);

impl Stitcher {
    pub(crate) fn new(tables: &Tables, pipped: Die) -> Stitcher {
        let mut routes = Box::new([[Move::Up; INLINE_MOVES]; ENTRIES]);
        for (view, folded) in each_entry(pipped) {
            let (vertical, horizontal) = (folded.heading.vertical(), folded.heading.horizontal());
            let bits = view.read(&tables.routes, folded);
            let moves = &mut routes[folded.entry()];
            for (index, roll) in moves[..folded.rows + folded.cols].iter_mut().enumerate() {
                *roll = if (bits >> index & 1 == 1) != view.transposed { vertical } else { horizontal };
            }
            moves[INLINE_MOVES - 8..INLINE_MOVES - 4].fill(horizontal);
            moves[INLINE_MOVES - 4..].fill(vertical);
        }
        Stitcher(routes)
    }

    #[inline]
    pub(crate) fn route(&self, folded: Folded) -> Route {
        Route::stitched(self.0[folded.entry()], folded.rows + folded.cols, [folded.col_blocks, folded.row_blocks])
    }
}
