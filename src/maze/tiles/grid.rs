//! Laying a legend's tiles as a grid is read, and reading a grid whose cells are listed one by one.

use super::{Legend, Tiling, laid_among};
use crate::InputError;
use crate::base::error::ValuePart;
use crate::base::input::{OptionType, Value};
use crate::maze::squares::Builder;
use crate::maze::{Maze, Square};
use rustc_hash::FxHashMap;

/// A row with blanks in it is split at them, and any other row has a cell for each character.
pub(in crate::maze) fn symbols(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    match row.trim() {
        spaced if spaced.contains(char::is_whitespace) => Box::new(spaced.split_whitespace()),
        packed => Box::new(packed.split_inclusive(|_| true)),
    }
}

/// Collects a grid's tiles in reading order.
pub(in crate::maze) struct TileLayer<'a> {
    legend: &'a Legend,
    /// One more than each symbol's place in the legend.
    by_symbol: FxHashMap<&'a str, u16>,
    numbers: Vec<u16>,
    spellings: Vec<(Square, String)>,
}

impl<'a> TileLayer<'a> {
    pub(in crate::maze) fn new(legend: &'a Legend) -> TileLayer<'a> {
        let symbols = legend.tiles().iter().map(|tile| tile.symbol.as_str());
        TileLayer {
            legend,
            by_symbol: symbols.zip(1..).collect(),
            numbers: Vec::new(),
            spellings: Vec::new(),
        }
    }

    /// Lays the next cell's tile, and gives its square. `plain` reads a cell that the legend lacks.
    #[inline]
    pub(in crate::maze) fn lay(
        &mut self,
        cell: &str,
        plain: impl FnOnce() -> Result<Square, InputError>,
    ) -> Result<Square, InputError> {
        match self.by_symbol.is_empty() {
            true => plain(),
            false => self.look_up(cell, plain),
        }
    }

    fn look_up(
        &mut self,
        cell: &str,
        plain: impl FnOnce() -> Result<Square, InputError>,
    ) -> Result<Square, InputError> {
        let unquoted = cell
            .strip_prefix('"')
            .and_then(|cell| cell.strip_suffix('"'))
            .unwrap_or(cell);
        let symbol = if unquoted.is_empty() { " " } else { unquoted };
        if let Some(&number) = self
            .by_symbol
            .get(cell)
            .or_else(|| self.by_symbol.get(symbol))
        {
            return Ok(self.lay_number(number));
        }
        let square = plain()?;
        let usual = square.to_string();
        // A program may write the symbol 1 as 1.0.
        let is_other_numeral = symbol.len() > 1 && symbol.parse::<i64>().is_err();
        let numeral = if square == Square::Blocked {
            "-1"
        } else {
            &usual
        };
        if let Some(&number) = self.by_symbol.get(numeral).filter(|_| is_other_numeral) {
            return Ok(self.lay_number(number));
        }
        if self.by_symbol.contains_key(usual.as_str())
            && self.spellings.iter().all(|(own, _)| *own != square)
        {
            self.spellings.push((square, symbol.trim().into()));
        }
        self.numbers.push(0);
        Ok(square)
    }

    fn lay_number(&mut self, number: u16) -> Square {
        self.numbers.push(number);
        self.legend.tiles()[usize::from(number) - 1].square
    }

    pub(in crate::maze) fn bytes(&self) -> usize {
        self.numbers.capacity() * size_of::<u16>()
    }

    /// `maze` has the squares that were laid.
    pub(in crate::maze) fn finish(self, maze: Maze) -> Maze {
        let tiling = (!self.legend.tiles().is_empty()).then(|| Tiling {
            is_laid: laid_among(&self.numbers, self.legend),
            legend: self.legend.clone().into(),
            rows: maze.rows,
            cols: maze.cols,
            numbers: self.numbers,
            spellings: self.spellings,
        });
        Maze {
            tiling: tiling.map(Into::into),
            ..maze
        }
    }
}

impl Maze {
    /// Each row is a list of its cells, or the text of a row with a legend.
    pub(in crate::maze) fn from_listed_cells(
        rows: &[Value],
        legend: &Legend,
    ) -> Result<Maze, InputError> {
        let (mut squares, mut tiles) = (Builder::new(true), TileLayer::new(legend));
        let mut push_row = |row: &Value| {
            let cells = match row {
                Value::List(cells) => cells.clone(),
                other => symbols(other.text("a row")?).map(Value::from).collect(),
            };
            for (place, cell) in cells.iter().enumerate() {
                let plain = || match cell {
                    Value::Text(text) if text.is_empty() => Ok(Square::Open(1)),
                    cell => Square::read(cell),
                };
                let pushed =
                    String::read(cell).and_then(|symbol| squares.push(tiles.lay(&symbol, plain)?));
                pushed.map_err(|error| error.within(ValuePart::Item(place)))?;
            }
            squares.end_row()
        };
        for (place, row) in rows.iter().enumerate() {
            push_row(row).map_err(|error| error.about("grid").within(ValuePart::Item(place)))?;
        }
        Ok(tiles.finish(squares.finish()?))
    }
}
