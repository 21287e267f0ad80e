//! Die mazes: boards with blocked and weighted cells.
//!
//! ```
//! use diepath::{Rules, maze::Maze};
//!
//! let maze: Maze = "S...G\n.....".parse()?;
//! let answer = maze.puzzle(&Rules::classic())?.solve()?;
//! assert_eq!(answer.route().to_string(), "DRRRRU");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod parse;
mod puzzle;

pub(crate) use generate::Recipe;
pub use puzzle::Puzzle;

use crate::die::Offset;
use crate::{Cell, InputError, Rules};
use std::{borrow::Cow, fmt};

const BLOCKED: u32 = u32::MAX;

/// A rectangle of open, weighted and blocked cells, usually with a start and a goal.
///
/// It parses from and prints as the text of a maze file, which `docs/mazes.md` describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rows: usize,
    cols: usize,
    /// From the south-west corner, row by row.
    weights: Vec<u32>,
    lightest: u32,
    heaviest: u32,
    start: Mark,
    goal: Mark,
}

/// Where `S` or `G` is, measured from the south-west corner, or why the text does not say.
type Mark = Result<Offset, InputError>;

impl Maze {
    fn new(cols: usize, weights: Vec<u32>, start: Mark, goal: Mark) -> Maze {
        let open = weights.iter().copied().filter(|&weight| weight != BLOCKED);
        let (lightest, heaviest) = (open.clone().min().unwrap_or(1), open.max().unwrap_or(1));
        Maze { rows: weights.len() / cols, cols, weights, lightest, heaviest, start, goal }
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
    /// `S` or `G` is missing or off the rules' board, or the rules name a label that the die does not have.
    pub fn puzzle(&self, rules: &Rules) -> Result<Puzzle<'_>, InputError> {
        self.puzzle_between(rules, None, None)
    }

    /// Like [`Maze::puzzle`], with either end given as a cell instead. Row 1 is the last line of the text, or the first
    /// under [`Rules::rows_down`].
    ///
    /// # Errors
    /// As for [`Maze::puzzle`], or a given cell is blocked or outside the maze.
    pub fn puzzle_between(
        &self,
        rules: &Rules,
        from: Option<Cell>,
        to: Option<Cell>,
    ) -> Result<Puzzle<'_>, InputError> {
        Puzzle::new(self, rules, from, to)
    }

    /// The weight of a cell inside the maze, measured from the south-west corner, or `None` if it is blocked.
    #[inline]
    pub(crate) fn weight(&self, at: Offset) -> Option<u32> {
        Some(self.weights[at.north as usize * self.cols + at.east as usize]).filter(|&weight| weight != BLOCKED)
    }

    /// How a maze file spells a cell that is neither the start nor the goal.
    pub(crate) fn ground(&self, at: Offset) -> Cow<'static, str> {
        match self.weight(at) {
            None => "#".into(),
            Some(1) => ".".into(),
            Some(weight) => weight.to_string().into(),
        }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (gap, ending) = match (self.heaviest, self.cols) {
            (0..=9, _) => ("", ""),
            // A comma keeps a single column of long numbers from being read as packed digits.
            (_, 1) => ("", ","),
            _ => (" ", ""),
        };
        let spelled = |at: Offset| match (&self.start, &self.goal) {
            (Ok(start), _) if *start == at => "S".into(),
            (_, Ok(goal)) if *goal == at => "G".into(),
            _ => self.ground(at),
        };
        (0..self.rows as i64).rev().try_for_each(|north| {
            let cells: Vec<Cow<'_, str>> =
                (0..self.cols as i64).map(|east| spelled(Offset::new(north, east))).collect();
            writeln!(out, "{}{ending}", cells.join(gap))
        })
    }
}
