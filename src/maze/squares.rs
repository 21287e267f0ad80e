//! Building a maze without text, and reading its squares.

use super::{Maze, Weights};
use crate::die::{MAX_GRID_SIDE, Offset, grid_too_large};
use crate::{Die, InputError};
use std::fmt;

/// The die can carry no more.
pub(super) const MAX_PAINTED: usize = crate::Face::ALL.len();

/// What a maze has on one cell. It prints as a maze file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// Open, with a weight that multiplies what the cell costs.
    Open(u32),
    /// No die may enter.
    Blocked,
    /// `S`, which weighs 1.
    Start,
    /// `G`, which weighs 1.
    Goal,
    /// `o`, which weighs 1 and holds paint.
    Painted,
    /// `1` written out. It weighs the same as `.` and reads back as `Open(1)`, but under a
    /// [`Match`](crate::Match) it is a label.
    One,
}

impl Square {
    /// The square for a cell of one character, or for `-1`.
    #[inline]
    pub(super) fn from_symbol(cell: &str) -> Option<Square> {
        Some(match cell.as_bytes() {
            b"." => Square::Open(1),
            b"*" | b"#" | b"X" | b"x" | b"-1" => Square::Blocked,
            b"S" | b"s" => Square::Start,
            b"G" | b"g" => Square::Goal,
            b"o" => Square::Painted,
            b"1" => Square::One,
            [digit @ b'0'..=b'9'] => Square::Open((digit - b'0').into()),
            _ => return None,
        })
    }

    /// The square for a number that is written out.
    pub(super) fn numbered(number: u32) -> Square {
        if number == 1 {
            Square::One
        } else {
            Square::Open(number)
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Square::Open(1) => out.pad("."),
            Square::Open(weight) => out.pad(&weight.to_string()),
            Square::Blocked => out.pad("#"),
            Square::Start => out.pad("S"),
            Square::Goal => out.pad("G"),
            Square::Painted => out.pad("o"),
            Square::One => out.pad("1"),
        }
    }
}

/// Collects squares in reading order, checking each as it comes.
#[derive(Default)]
pub(super) struct Builder {
    weights: Weights,
    /// The length of the first row, once that has ended.
    cols: Option<usize>,
    rows: usize,
    /// Indexes into `weights`.
    start: Option<usize>,
    goals: Vec<usize>,
    painted: Vec<usize>,
    ones: Vec<u64>,
    takes_many_goals: bool,
}

impl Builder {
    pub(super) fn new(takes_many_goals: bool) -> Builder {
        Builder {
            takes_many_goals,
            ..Builder::default()
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.weights.bytes()
    }

    #[inline]
    fn in_row(&self) -> usize {
        self.weights.len() - self.rows * self.cols.unwrap_or(0)
    }

    #[inline]
    pub(super) fn push(&mut self, square: Square) -> Result<(), InputError> {
        if self.in_row() == self.cols.unwrap_or(MAX_GRID_SIDE) {
            return Err(self.cols.map_or_else(
                || grid_too_large("columns"),
                |cols| {
                    InputError::new(format!(
                        "this row is longer than the first row's {cols} cells"
                    ))
                },
            ));
        }
        let weight = match square {
            Square::Open(weight @ ..=Die::MAX_LABEL) => Some(weight),
            Square::Open(weight) => {
                return Err(InputError::new(format!(
                    "weight {weight} is above the limit of {}",
                    Die::MAX_LABEL
                )));
            }
            Square::Blocked => None,
            Square::One => {
                let index = self.weights.len();
                self.ones.resize(index / 64 + 1, 0);
                self.ones[index / 64] |= 1 << (index % 64);
                Some(1)
            }
            Square::Start | Square::Goal | Square::Painted => {
                self.mark(square).map(|()| Some(1))?
            }
        };
        self.weights.push(weight);
        Ok(())
    }

    fn mark(&mut self, end: Square) -> Result<(), InputError> {
        let index = self.weights.len();
        let earlier = match end {
            Square::Start => self.start.replace(index),
            Square::Goal => {
                self.goals.push(index);
                Some(self.goals[0]).filter(|&first| first != index && !self.takes_many_goals)
            }
            _ if self.painted.len() == MAX_PAINTED => {
                return Err(
                    InputError::new("a seventh painted cell").with_fix("a die can carry only six")
                );
            }
            _ => {
                self.painted.push(index);
                None
            }
        };
        let Some(first) = earlier else { return Ok(()) };
        let row = first / self.cols.unwrap_or(MAX_GRID_SIDE) + 1;
        Err(InputError::new(format!(
            "a second {end}; the first is in row {row} from the top"
        ))
        .with_fix("keep just one"))
    }

    pub(super) fn end_row(&mut self) -> Result<(), InputError> {
        let length = self.in_row();
        let cols = *self.cols.get_or_insert(length);
        if length < cols {
            return Err(InputError::new(format!(
                "this row has {length} of the first row's {cols} cells"
            ))
            .with_fix("every row needs the same number of cells"));
        }
        self.rows += 1;
        if self.rows > MAX_GRID_SIDE {
            Err(grid_too_large("rows"))
        } else {
            Ok(())
        }
    }

    pub(super) fn finish(self) -> Result<Maze, InputError> {
        let Builder {
            mut weights,
            cols,
            rows,
            start,
            goals,
            painted,
            ones,
            ..
        } = self;
        let empty = || InputError::new("the maze is empty").with_fix("write rows such as S..G");
        let cols = cols.filter(|&cols| cols > 0).ok_or_else(empty)?;
        // Reading runs from the north, and the maze from the south.
        weights.reverse_rows(cols);
        let offset =
            |index: usize| Offset::new((rows - 1 - index / cols) as i64, (index % cols) as i64);
        let sorted = |indexes: Vec<usize>| {
            let mut offsets: Vec<Offset> = indexes.into_iter().map(offset).collect();
            offsets.sort_unstable();
            offsets
        };
        Ok(Maze {
            goals: sorted(goals),
            painted: sorted(painted),
            ones,
            ..Maze::from_weights(cols, weights, start.map(offset), None)
        })
    }
}

impl Maze {
    /// A maze from its rows, the northmost first, as in a file.
    ///
    /// ```
    /// use diepath::maze::{Maze, Square::*};
    ///
    /// let maze = Maze::from_rows([[Start, Open(1), Blocked], [Open(1), Open(7), Goal]])?;
    /// assert_eq!(maze, "S.#\n.7G".parse()?);
    /// assert_eq!(maze.square(1, 1), Some(Open(7)));
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    ///
    /// # Errors
    /// The maze is empty, ragged or too large, a weight is above [`Die::MAX_LABEL`], or there are
    /// two starts, two goals or more than six painted cells.
    pub fn from_rows(
        rows: impl IntoIterator<Item: IntoIterator<Item = Square>>,
    ) -> Result<Maze, InputError> {
        let mut builder = Builder::default();
        for (number, row) in (1..).zip(rows) {
            let pushed = row.into_iter().try_for_each(|square| builder.push(square));
            pushed
                .and_then(|()| builder.end_row())
                .map_err(|error| error.about(format!("row {number} from the top")))?;
        }
        builder.finish()
    }

    /// The square in a line and a column of the maze's text, both counted from 0 at the top left.
    /// `None` is outside. [`Puzzle::square`](super::Puzzle::square) takes a [`Cell`](crate::Cell)
    /// instead.
    pub fn square(&self, line: usize, col: usize) -> Option<Square> {
        let north = self.rows.checked_sub(line)?.checked_sub(1)?;
        (col < self.cols).then(|| self.square_at(Offset::new(north as i64, col as i64)))
    }

    /// Every row, as [`Maze::from_rows`] takes them.
    pub fn squares(&self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        (0..self.rows).map(move |line| (0..self.cols).filter_map(move |col| self.square(line, col)))
    }

    /// `at` is inside the maze, and measured from the south-west corner.
    pub(crate) fn square_at(&self, at: Offset) -> Square {
        match self.weight(at) {
            None => Square::Blocked,
            Some(_) if self.start == Some(at) => Square::Start,
            Some(_) if self.goals.binary_search(&at).is_ok() => Square::Goal,
            Some(_) if self.painted.contains(&at) => Square::Painted,
            Some(weight) => Square::Open(weight),
        }
    }
}
