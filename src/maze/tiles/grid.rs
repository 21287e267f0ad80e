//! Reading a grid whose symbols a legend explains, or whose cells are listed one by one.
//!
//! Any character may be a symbol, so none can be a separator but the blank. A row with blanks in it
//! is split at them, and any other row has a cell for each character.

use super::{Legend, Tiling, laid_among};
use crate::base::error::{ValuePart, quoted};
use crate::base::input::text::{self, Line};
use crate::base::input::{OptionType, Value};
use crate::maze::squares::Builder;
use crate::maze::{Maze, Square};
use crate::search::{Budget, Progress};
use crate::{Die, InputError, SolveError};
use rustc_hash::FxHashMap;

pub(in crate::maze) fn symbols(row: &str) -> Vec<&str> {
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

/// Collects a grid's cells in reading order.
struct TiledBuilder<'a> {
    legend: &'a Legend,
    /// One more than each symbol's place in the legend.
    by_symbol: FxHashMap<&'a str, u16>,
    squares: Builder,
    numbers: Vec<u16>,
    spellings: Vec<(Square, String)>,
}

impl<'a> TiledBuilder<'a> {
    fn new(legend: &'a Legend) -> TiledBuilder<'a> {
        let symbols = legend.tiles().iter().map(|tile| tile.symbol.as_str());
        TiledBuilder {
            legend,
            by_symbol: symbols.zip(1..).collect(),
            squares: Builder::new(true),
            numbers: Vec::new(),
            spellings: Vec::new(),
        }
    }

    /// `plain` gives the square for a symbol that the legend lacks.
    fn push(
        &mut self,
        symbol: &str,
        plain: impl FnOnce() -> Result<Square, InputError>,
    ) -> Result<(), InputError> {
        let number = self.by_symbol.get(symbol).copied();
        self.numbers.push(number.unwrap_or(0));
        if let Some(number) = number {
            return self
                .squares
                .push(self.legend.tiles()[usize::from(number) - 1].square);
        }
        let square = plain()?;
        let is_respelled =
            symbol != "." && self.by_symbol.contains_key(square.to_string().as_str());
        if is_respelled && self.spellings.iter().all(|(own, _)| *own != square) {
            self.spellings.push((square, symbol.into()));
        }
        self.squares.push(square)
    }

    fn finish(self) -> Result<Maze, InputError> {
        let maze = self.squares.finish()?;
        let tiling = (!self.legend.tiles().is_empty()).then(|| Tiling {
            is_laid: laid_among(&self.numbers, self.legend),
            legend: self.legend.clone().into(),
            rows: maze.rows,
            cols: maze.cols,
            numbers: self.numbers,
            spellings: self.spellings,
        });
        Ok(Maze {
            tiling: tiling.map(Into::into),
            ..maze
        })
    }
}

impl Maze {
    pub(in crate::maze) fn read_tiled(
        grid: &str,
        legend: &Legend,
        budget: &Budget,
    ) -> Result<Maze, SolveError> {
        let (mut builder, mut budget) = (TiledBuilder::new(legend), budget.aside());
        for (done, line) in (0..).zip(text::lines(grid.trim_end()).skip_while(Line::is_blank)) {
            for symbol in symbols(line.text) {
                let pushed = builder.push(symbol, || plain_square(symbol));
                pushed.map_err(|error| line.blame(symbol, error))?;
            }
            let (ended, end) = (builder.squares.end_row(), line.text.trim_end().len());
            ended.map_err(|error| error.on_line(line.number, line.text, end))?;
            budget.hold(builder.squares.bytes())?;
            budget.check_now_and_then(Progress::new("reading the maze", done, "rows"))?;
        }
        Ok(builder.finish()?)
    }

    /// Each row is a list of its cells, or the text of a row with a legend.
    pub(in crate::maze) fn from_listed_cells(
        rows: &[Value],
        legend: &Legend,
    ) -> Result<Maze, InputError> {
        let mut builder = TiledBuilder::new(legend);
        let mut push_row = |row: &Value| {
            let cells = match row {
                Value::List(cells) => cells.clone(),
                other => symbols(other.text("a row")?)
                    .into_iter()
                    .map(Value::from)
                    .collect(),
            };
            for (place, cell) in cells.iter().enumerate() {
                let plain = || match cell {
                    Value::Text(text) if text.is_empty() => Ok(Square::Open(1)),
                    cell => Square::read(cell),
                };
                let pushed = String::read(cell).and_then(|symbol| builder.push(&symbol, plain));
                pushed.map_err(|error| error.within(ValuePart::Item(place)))?;
            }
            builder.squares.end_row()
        };
        for (place, row) in rows.iter().enumerate() {
            push_row(row).map_err(|error| error.about("grid").within(ValuePart::Item(place)))?;
        }
        builder.finish()
    }
}
