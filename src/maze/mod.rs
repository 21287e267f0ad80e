//! Die mazes: boards with blocked and weighted cells, and [levels](Level) with rules of their own.
//!
//! ```
//! use diepath::{Rules, maze::Maze};
//!
//! let maze: Maze = "S...G\n.....".parse()?;
//! let answer = maze.puzzle(&Rules::classic())?.solve()?;
//! assert_eq!(answer.route().to_string(), "DRRRRU");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod design;
#[cfg(feature = "picture")]
mod events;
mod expectations;
#[cfg(feature = "files")]
pub(crate) mod files;
mod game;
mod generate;
mod hints;
#[cfg(feature = "serde")]
mod json;
mod level;
mod level_rules;
mod optima;
mod own_heuristic;
mod play;
mod print;
mod puzzle;
mod rating;
mod read;
mod redraw;
mod situation;
mod solve;
mod squares;
#[cfg(feature = "picture")]
mod story;
mod terrain;
pub(crate) mod tiles;
mod weights;
#[cfg(feature = "picture")]
mod wording;

pub use design::Design;
pub use expectations::{Moves, Unmet};
pub use generate::Recipe;
pub use hints::{Hint, Hints};
pub(crate) use level::LevelOptions;
pub use level::{Level, Rulebook};
pub(crate) use level_rules::{Expectations, LevelRules, LevelSettings, StopOrder, Wall};
pub use own_heuristic::LevelAudit;
pub use puzzle::Puzzle;
pub use rating::Rating;
pub use situation::LevelSituation;
pub use squares::Square;
#[cfg(feature = "picture")]
pub(crate) use {
    check::Shortfall,
    events::{Event, Miss},
    game::{Breach, Mishap, Motion},
    story::Moment,
};

use crate::die::Offset;
use crate::{Cell, InputError, Rules};

use std::sync::Arc;
use tiles::{Legend, Tile, Tiling};
use weights::Weights;

/// A rectangle of open, weighted and blocked cells, usually with a start and a goal.
///
/// It parses from and prints as the text of a maze file, which `docs/levels.md` describes. Two mazes
/// are equal when their squares are, with `1` the same as `.`.
#[derive(Clone, Debug)]
pub struct Maze {
    rows: usize,
    cols: usize,
    /// From the south-west corner, row by row.
    weights: Weights,
    lightest: u32,
    heaviest: u32,
    /// Where `S` and `G` are, measured from the south-west corner.
    start: Option<Offset>,
    /// Only a level's grid has more than one. Both lists are sorted.
    goals: Vec<Offset>,
    painted: Vec<Offset>,
    /// A bit for each cell, in reading order: whether it was written `1` and not `.`.
    ones: Vec<u64>,
    /// Only a level's grid has one.
    tiling: Option<Arc<Tiling>>,
    source: Option<Source>,
}

/// What a maze remembers of its text, for messages.
#[derive(Clone, Debug)]
struct Source {
    first_line_number: usize,
    first_line: String,
}

impl PartialEq for Maze {
    fn eq(&self, other: &Maze) -> bool {
        (self.cols, self.start, &self.goals, &self.painted)
            == (other.cols, other.start, &other.goals, &other.painted)
            && (&self.weights, &self.tiling) == (&other.weights, &other.tiling)
    }
}

impl Eq for Maze {}

impl Maze {
    fn from_weights(
        cols: usize,
        weights: Weights,
        start: Option<Offset>,
        goal: Option<Offset>,
    ) -> Maze {
        let open = weights.iter().flatten();
        let (lightest, heaviest) = (open.clone().min().unwrap_or(1), open.max().unwrap_or(1));
        Maze {
            rows: weights.len() / cols,
            cols,
            weights,
            lightest,
            heaviest,
            start,
            goals: goal.into_iter().collect(),
            painted: Vec::new(),
            ones: Vec::new(),
            tiling: None,
            source: None,
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The puzzle of getting from `S` to `G` under `rules`.
    ///
    /// # Errors
    /// `S` or `G` is missing or off the rules' board, or the rules name a label that the die does
    /// not have.
    pub fn puzzle(&self, rules: &Rules) -> Result<Puzzle<'_>, InputError> {
        self.puzzle_between(rules, None, None)
    }

    /// Like [`Maze::puzzle`], with either end given as a cell instead. Row 1 is the last line of
    /// the text, or the first under [`Rules::rows_down`].
    ///
    /// # Errors
    /// As for [`Maze::puzzle`], or a given cell is blocked or outside the maze.
    pub fn puzzle_between(
        &self,
        rules: &Rules,
        from: Option<Cell>,
        to: Option<Cell>,
    ) -> Result<Puzzle<'_>, InputError> {
        static NO_LEVEL_RULES: LevelRules = LevelRules::NONE;
        Puzzle::new(self, rules.clone(), &NO_LEVEL_RULES, from, to.as_slice())
    }

    pub(crate) fn legend(&self) -> &Legend {
        self.tiling
            .as_ref()
            .map_or(Legend::NONE, |tiling| &tiling.legend)
    }

    /// The tiles, unless they are only other names for plain squares.
    pub(crate) fn active_tiling(&self) -> Option<&Tiling> {
        self.tiling
            .as_deref()
            .filter(|tiling| tiling.active().next().is_some())
    }

    /// Whether the die can meet a tile that passes `test`.
    pub(crate) fn has_tile(&self, test: impl Fn(&Tile) -> bool) -> bool {
        self.tiling
            .iter()
            .flat_map(|tiling| tiling.active())
            .any(|(_, tile)| test(tile))
    }

    /// Whether some open cell has a number other than 1.
    pub(crate) fn is_weighted(&self) -> bool {
        (self.lightest, self.heaviest) != (1, 1)
    }

    /// Whether it has a 0 that no tile explains, and each cell but the ends and the tiles is written 0 or 1.
    fn is_all_zeros_and_ones(&self) -> bool {
        let is_tile = |at: Offset| {
            self.tiling
                .as_ref()
                .is_some_and(|tiling| tiling.number_at(at).is_some())
        };
        let is_bit_or_end = |at: Offset| {
            is_tile(at)
                || matches!(
                    self.written_at(at),
                    Square::Open(0) | Square::One | Square::Start | Square::Goal
                )
        };
        let tiles = self.legend().tiles();
        self.lightest == 0
            && (tiles.is_empty() || tiles.iter().any(|tile| tile.symbol == "1"))
            && self.region().cells().all(is_bit_or_end)
            && self
                .region()
                .cells()
                .any(|at| !is_tile(at) && self.weight(at) == Some(0))
    }

    /// A cell's place in reading order.
    #[inline]
    fn reading_index(&self, at: Offset) -> usize {
        (self.rows - 1 - at.north as usize) * self.cols + at.east as usize
    }

    /// The number that is written on a cell inside the maze, if any.
    #[inline]
    pub(crate) fn number(&self, at: Offset) -> Option<u32> {
        let index = self.reading_index(at);
        let is_written = || {
            self.ones
                .get(index / 64)
                .is_some_and(|bits| bits >> (index % 64) & 1 == 1)
        };
        self.weight(at)
            .filter(|&number| number != 1 || is_written())
    }

    /// The weight of a cell inside the maze, measured from the south-west corner, or `None` if it
    /// is blocked.
    #[inline]
    pub(crate) fn weight(&self, at: Offset) -> Option<u32> {
        self.weights
            .get(at.north as usize * self.cols + at.east as usize)
    }
}
