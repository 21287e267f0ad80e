//! Tiles: squares with a condition and effects, such as switches, doors, ice and teleports.
//!
//! A level's *legend* gives each of its own symbols a [`Tile`]. This folder has tiles as a designer
//! states them. `game/tiles.rs` is how the die meets them.

mod condition;
mod effects;
mod grid;
mod legend;
mod tile;

pub(crate) use condition::{Condition, Flag, Proviso, TileTest, compass_name};
pub(crate) use effects::{Jump, Slide, Turn};
pub(super) use grid::{TileLayer, symbols};
pub(crate) use legend::{Legend, Tiles};
pub(crate) use tile::Tile;

use super::Square;
use crate::die::Offset;
use std::sync::Arc;

/// A state has a bit for each flag.
const MAX_FLAGS: usize = u64::BITS as usize;
/// A cell keeps its tile's number in 16 bits.
const MAX_TILES: usize = 10_000;

/// A legend, and which of its tiles lies on each cell of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tiling {
    pub(crate) legend: Arc<Legend>,
    rows: usize,
    cols: usize,
    /// In reading order: one more than the tile's place in the legend, or 0 for none.
    numbers: Vec<u16>,
    /// By place in the legend: whether the grid has that tile.
    is_laid: Vec<bool>,
    /// How the grid writes a plain square whose usual symbol the legend has taken.
    spellings: Vec<(Square, String)>,
}

impl Tiling {
    /// The same legend, with these places in it on the cells, in reading order.
    pub(crate) fn relaid(&self, tiles: impl Iterator<Item = Option<u16>>) -> Tiling {
        let numbers: Vec<u16> = tiles
            .map(|tile| tile.map_or(0, |place| place + 1))
            .collect();
        Tiling {
            legend: Arc::clone(&self.legend),
            is_laid: laid_among(&numbers, &self.legend),
            numbers,
            spellings: self.spellings.clone(),
            ..*self
        }
    }

    /// The place in the legend of the tile on a cell, which is measured from the south-west corner.
    #[inline]
    pub(crate) fn number_at(&self, at: Offset) -> Option<usize> {
        let index = (self.rows - 1 - at.north as usize) * self.cols + at.east as usize;
        usize::from(self.numbers[index]).checked_sub(1)
    }

    pub(crate) fn tile_at(&self, at: Offset) -> Option<&Tile> {
        Some(&self.legend.tiles()[self.number_at(at)?])
    }

    /// The tiles that the die can meet and that are more than another name for a square, each with
    /// its place in the legend.
    pub(crate) fn active(&self) -> impl Iterator<Item = (usize, &Tile)> {
        let tiles = self.legend.tiles().iter().enumerate();
        tiles.filter(|&(number, tile)| self.is_laid[number] && tile.is_active())
    }

    /// The tiles that the grid has.
    pub(crate) fn laid(&self) -> impl Iterator<Item = &Tile> {
        let tiles = self.legend.tiles().iter().zip(&self.is_laid);
        tiles.filter_map(|(tile, &is_laid)| is_laid.then_some(tile))
    }

    /// How the grid writes the cell that holds `square`.
    pub(crate) fn symbol_at(&self, at: Offset, square: Square) -> String {
        let respelled = || self.spellings.iter().find(|(own, _)| *own == square);
        let symbol = (self.tile_at(at).map(|tile| &tile.symbol)).or_else(|| Some(&respelled()?.1));
        symbol.map_or_else(|| square.to_string(), String::clone)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..])
    }
}

/// By place in the legend: whether some cell has that tile's number.
fn laid_among(numbers: &[u16], legend: &Legend) -> Vec<bool> {
    let mut is_laid = vec![false; legend.tiles().len()];
    for place in numbers.iter().filter_map(|number| number.checked_sub(1)) {
        is_laid[usize::from(place)] = true;
    }
    is_laid
}
