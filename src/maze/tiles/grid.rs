//! Reading a grid whose symbols a legend explains.
//!
//! Any character may be a symbol, so none can be a separator but the blank. A row with blanks in it
//! is split at them, and any other row has a cell for each character.

use super::{Legend, Tiling, laid_among};
use crate::error::quoted;
use crate::input::text::{self, Line};
use crate::maze::squares::Builder;
use crate::maze::{Maze, Square};
use crate::search::{Budget, Limits, Progress};
use crate::{Die, InputError, SolveError};
use rustc_hash::FxHashMap;

fn symbols(row: &str) -> Vec<&str> {
    match row.trim() {
        spaced if spaced.contains(char::is_whitespace) => spaced.split_whitespace().collect(),
        packed => packed.split_inclusive(|_| true).collect(),
    }
}

fn plain_square(symbol: &str) -> Result<Square, InputError> {
    let number = || {
        symbol
            .parse()
            .ok()
            .filter(|&number| number <= Die::MAX_LABEL)
    };
    Square::from_symbol(symbol)
        .or_else(|| number().map(Square::numbered))
        .ok_or_else(|| {
            InputError::new(format!("unknown cell {}", quoted(symbol))).with_fix(
                "add it to [tiles], where letter case counts, or use . # S G o or a number",
            )
        })
}

impl Maze {
    pub(in crate::maze) fn read_tiled(
        grid: &str,
        legend: Legend,
        limits: &Limits,
    ) -> Result<Maze, SolveError> {
        let tiles = legend.tiles();
        let numbered = (1..)
            .zip(tiles)
            .map(|(number, tile)| (tile.symbol.as_str(), number));
        let by_symbol: FxHashMap<&str, u16> = numbered.collect();
        let (mut builder, mut budget) = (Builder::new(true), Budget::new(limits));
        let (mut numbers, mut spellings) = (Vec::<u16>::new(), Vec::<(Square, String)>::new());
        let mut push = |symbol: &str, builder: &mut Builder| {
            let number = by_symbol.get(symbol).copied();
            numbers.push(number.unwrap_or(0));
            let square = match number {
                Some(number) => return builder.push(tiles[usize::from(number) - 1].square),
                None => plain_square(symbol)?,
            };
            let is_respelled = symbol != "." && by_symbol.contains_key(square.to_string().as_str());
            if is_respelled && spellings.iter().all(|(own, _)| *own != square) {
                spellings.push((square, symbol.into()));
            }
            builder.push(square)
        };
        for (done, line) in (0..).zip(text::lines(grid.trim_end()).skip_while(Line::is_blank)) {
            for symbol in symbols(line.text) {
                push(symbol, &mut builder).map_err(|error| line.blame(symbol, error))?;
            }
            let end = line.text.trim_end().len();
            builder
                .end_row()
                .map_err(|error| error.on_line(line.number, line.text, end))?;
            budget.hold(builder.bytes())?;
            budget.check_now_and_then(Progress::new("reading the maze", done, "rows"))?;
        }
        let maze = builder.finish()?;
        let tiling = Tiling {
            is_laid: laid_among(&numbers, &legend),
            legend: legend.into(),
            rows: maze.rows,
            cols: maze.cols,
            numbers,
            spellings,
        };
        Ok(Maze {
            tiling: Some(tiling.into()),
            ..maze
        })
    }
}
