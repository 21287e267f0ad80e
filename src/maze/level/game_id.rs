//! The game IDs of Cube, from Simon Tatham's puzzle collection.

use super::Level;
use crate::base::error::quoted;
use crate::maze::level_rules::MAX_PAINT_SIDE;
use crate::maze::{LevelSettings, Maze, Square};
use crate::{Cell, InputError, Pay, Rules, Settings};

const CELLS_EACH_DIGIT: usize = 4;

impl Level {
    /// The level of an ID such as `c4x4:824B,7`: the width and height, the painted cells as
    /// hexadecimal bits from the top left, and the start's index in the same order. The game's link
    /// to the ID is read too.
    ///
    /// ```
    /// let level = diepath::maze::Level::from_game_id("c4x4:824B,7")?;
    /// assert_eq!(level.puzzle()?.solve()?.sum(), 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The ID is malformed, is a random seed, is for another solid, or is past the limit on size.
    pub fn from_game_id(id: &str) -> Result<Level, InputError> {
        // A link is an address, then `#`, then the ID with some of its signs escaped.
        let linked = id
            .split_once('#')
            .filter(|(address, _)| address.contains(['.', '/']));
        let unescaped = [
            ("%3A", ":"),
            ("%3a", ":"),
            ("%2C", ","),
            ("%2c", ","),
            ("%23", "#"),
        ]
        .into_iter()
        .fold(
            linked.map_or(id, |(_, id)| id).to_string(),
            |id, (code, sign)| id.replace(code, sign),
        );
        let id = unescaped.trim();
        let refuse = |cause: &str| {
            InputError::new(format!("game ID {} {cause}", quoted(id)))
                .with_fix("copy the descriptive ID from the game, as in c4x4:824B,7")
                .for_setting("game-id")
        };
        if id.contains('#') {
            return Err(refuse("is a random seed, which only the game can expand"));
        }
        if id.starts_with(['t', 'o', 'i']) {
            return Err(refuse("is not for a cube"));
        }
        let parts = || {
            let (size, position) = id.strip_prefix(['c', 'C']).unwrap_or(id).split_once(':')?;
            let (cols, rows) = size.split_once('x').unwrap_or((size, size));
            let (digits, start) = position.split_once(',')?;
            let digits: Vec<u32> = digits
                .chars()
                .map(|digit| digit.to_digit(16))
                .collect::<Option<_>>()?;
            Some((
                cols.parse::<usize>().ok()?,
                rows.parse::<usize>().ok()?,
                digits,
                start.parse::<usize>().ok()?,
            ))
        };
        let (cols, rows, digits, start) = parts().ok_or_else(|| refuse("is malformed"))?;
        if [rows, cols]
            .iter()
            .any(|&side| !(1..=MAX_PAINT_SIDE).contains(&(side as u64)))
        {
            return Err(refuse(&format!(
                "must have sides from 1 to {MAX_PAINT_SIDE}"
            )));
        }
        let cells = cols * rows;
        let needed = cells.div_ceil(CELLS_EACH_DIGIT);
        if digits.len() != needed {
            return Err(refuse(&format!(
                "needs {needed} hexadecimal digits, not {}",
                digits.len()
            )));
        }
        let is_painted = |index: usize| {
            digits[index / CELLS_EACH_DIGIT] & (8 >> (index % CELLS_EACH_DIGIT)) != 0
        };
        if start >= cells || (cells..needed * CELLS_EACH_DIGIT).any(is_painted) {
            return Err(refuse("has its start or some paint outside the grid"));
        }
        let square = |index: usize| {
            if is_painted(index) {
                Square::Painted
            } else {
                Square::Open(1)
            }
        };
        let maze =
            Maze::from_rows((0..rows).map(|row| (row * cols..(row + 1) * cols).map(square)))?;
        let rules = LevelSettings {
            title: Some(id.into()),
            from: Some(Cell::new(
                (start / cols + 1) as i64,
                (start % cols + 1) as i64,
            )?),
            paint: Some(true),
            settings: Settings::from(&Rules::default().pay(Pay::Roll).rows_down(true)),
            ..LevelSettings::default()
        };
        Ok(Level::stating(maze, rules))
    }
}
