//! A level in the making, and the styles that drafts are drawn in.

use crate::base::random::Random;
use crate::die::Offset;
use crate::maze::squares::Builder;
use crate::maze::{Level, LevelRules, Maze, Puzzle, Square};
use crate::{Cell, InputError, Rules};

/// What a draft has on one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct DraftPiece {
    pub(super) square: Square,
    /// Its place in the legend.
    pub(super) tile: Option<u16>,
}

impl DraftPiece {
    /// Whether it is a weight or a label that the legend has no part in.
    pub(super) fn is_number(self) -> bool {
        self.tile.is_none() && matches!(self.square, Square::One | Square::Open(0 | 2..))
    }

    /// Whether it is the start, a goal or paint.
    pub(super) fn is_marked(self) -> bool {
        matches!(self.square, Square::Start | Square::Goal | Square::Painted)
    }
}

impl From<Square> for DraftPiece {
    fn from(square: Square) -> DraftPiece {
        DraftPiece { square, tile: None }
    }
}

/// What all drafts of one design share.
pub(super) struct Basis {
    /// Its size, its rules and its legend are the drafts'.
    pub(super) level: Level,
    pub(super) rules: Rules,
}

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub(super) basis: &'a Basis,
    /// In reading order. A cell's *index* is its place here.
    pub(super) pieces: Vec<DraftPiece>,
    pub(super) level_rules: LevelRules,
}

/// How drafts are drawn and changed.
pub(super) trait DraftStyle: Sync {
    fn first_draft(&self, random: &mut Random) -> Draft<'_>;

    /// Makes one small change, at cells whose indexes `pick` gives.
    fn change(
        &self,
        draft: &mut Draft<'_>,
        pick: &dyn Fn(&mut Random) -> usize,
        random: &mut Random,
    );

    /// The piece for a blocked cell, if the style has any.
    fn blocked(&self) -> Option<DraftPiece>;
}

impl Basis {
    pub(super) fn cells(&self) -> usize {
        self.level.maze().rows * self.level.maze().cols
    }

    pub(super) fn index(&self, at: Offset) -> usize {
        self.level.maze().reading_index(at)
    }

    pub(super) fn offset(&self, index: usize) -> Offset {
        let Maze { rows, cols, .. } = self.level.maze();
        Offset::new((rows - 1 - index / cols) as i64, (index % cols) as i64)
    }

    /// The cell that the rules name a position by.
    pub(super) fn cell(&self, at: Offset) -> Option<Cell> {
        self.rules
            .cell_at(self.level.maze().corner(&self.rules).ok()?, at)
            .ok()
    }

    /// The piece that shows a number, unless the legend has taken that symbol for something else.
    pub(super) fn numbered(&self, number: u32) -> Option<DraftPiece> {
        let tiles = self.level.maze().legend().tiles();
        let is_free =
            tiles.is_empty() || tiles.iter().all(|tile| tile.symbol != number.to_string());
        is_free.then(|| Square::numbered(number).into())
    }

    pub(super) fn draft(&self, pieces: Vec<DraftPiece>) -> Draft<'_> {
        Draft {
            basis: self,
            pieces,
            level_rules: self.level.level_rules().clone(),
        }
    }
}

impl PartialEq for Draft<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.pieces == other.pieces && self.level_rules == other.level_rules
    }
}

impl Draft<'_> {
    pub(super) fn maze(&self) -> Result<Maze, InputError> {
        let (own, mut builder) = (self.basis.level.maze(), Builder::new(true));
        for row in self.pieces.chunks(own.cols) {
            row.iter()
                .try_for_each(|piece| builder.push(piece.square))?;
            builder.end_row()?;
        }
        let tiles = || self.pieces.iter().map(|piece| piece.tile);
        Ok(Maze {
            tiling: own
                .tiling
                .as_ref()
                .map(|tiling| tiling.relaid(tiles()).into()),
            ..builder.finish()?
        })
    }

    /// `maze` is the draft's own. It fails if, say, a stop is on a blocked cell.
    pub(super) fn puzzle<'a>(&'a self, maze: &'a Maze) -> Result<Puzzle<'a>, InputError> {
        self.puzzle_under(self.basis.rules.clone(), maze)
    }

    pub(super) fn puzzle_under<'a>(
        &'a self,
        rules: Rules,
        maze: &'a Maze,
    ) -> Result<Puzzle<'a>, InputError> {
        Puzzle::new(
            maze,
            rules,
            &self.level_rules,
            self.level_rules.from,
            &self.level_rules.to,
        )
    }

    /// Whether blocking a cell would leave the ends, and some of every kind of tile.
    pub(super) fn may_block(&self, index: usize) -> bool {
        let piece = self.pieces[index];
        let has_twin = || {
            self.pieces
                .iter()
                .filter(|other| other.tile == piece.tile)
                .nth(1)
                .is_some()
        };
        !piece.is_marked() && (piece.tile.is_none() || has_twin())
    }

    pub(super) fn to_level(&self) -> Result<Level, InputError> {
        Ok(self.basis.level.relaid(self.maze()?, &self.level_rules))
    }
}
