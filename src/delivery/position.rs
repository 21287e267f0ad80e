//! A place on a city's map.

use crate::base::input::{Value, number, option_types};
use crate::die::MAX_GRID_SIDE;
use crate::{InputError, base::error::quoted};
use std::{fmt, str::FromStr};

/// A tile's column `x` and row `y`, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) x: usize,
    pub(crate) y: usize,
}

impl Position {
    /// The tile in column `x` and row `y`.
    pub fn new(x: usize, y: usize) -> Position {
        Position { x, y }
    }

    /// The column.
    pub fn x(self) -> usize {
        self.x
    }

    /// The row. Going north lowers it.
    pub fn y(self) -> usize {
        self.y
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("x={}, y={}", self.x, self.y))
    }
}

/// Reads `X,Y`.
impl FromStr for Position {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Position, InputError> {
        let (x, y) = text
            .trim_matches(['(', ')', '[', ']', ' '])
            .split_once(',')
            .ok_or_else(|| {
                InputError::new(format!("{} is not a position", quoted(text)))
                    .with_fix("write X,Y, counted from 0 at the top left")
            })?;
        Ok(Position {
            x: number::whole(x, "x", 0..=MAX_GRID_SIDE - 1)?,
            y: number::whole(y, "y", 0..=MAX_GRID_SIDE - 1)?,
        })
    }
}

fn read_position(value: &Value) -> Result<Position, InputError> {
    if let Value::Text(text) = value {
        return text.parse();
    }
    let [x, y] = value.pair("a position", [&["x"], &["y"]])?;
    Ok(Position {
        x: x.whole("x", 0..=MAX_GRID_SIDE - 1)?,
        y: y.whole("y", 0..=MAX_GRID_SIDE - 1)?,
    })
}

option_types!(Position => Position, read_position;);
