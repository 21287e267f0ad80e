//! The style of a given level, the *model*: its own pieces, in about the same numbers, laid out anew.

use super::aim::{Aim, Brief};
use super::draft::{Basis, Draft, DraftPiece, DraftStyle};
use super::places;
use super::reviewer::Reviewer;
use crate::base::random::Random;
use crate::die::Offset;
use crate::maze::{Level, Square, tiles::Jump};
use crate::search::Budget;
use crate::{InputError, Move, Size, SolveError};
use std::ops::RangeInclusive;

/// The pieces of one kind: a symbol of the legend, a usual square, or all of the numbers.
struct Stock {
    /// A cell of this kind has any one of them.
    pieces: Vec<DraftPiece>,
    /// How many cells of this kind a draft may have.
    counts: RangeInclusive<usize>,
}

pub(super) struct Likeness {
    pub(super) basis: Basis,
    /// The model's, in reading order.
    pieces: Vec<DraftPiece>,
    stocks: Vec<Stock>,
}

/// What the model itself achieves. No more than that can be demanded of a level like it.
pub(super) struct Measures {
    /// If it has no route, this is a usual length for its size.
    pub(super) rolls: u64,
    /// How many of its kinds of tile make no difference to its optimum.
    pub(super) idle_tiles: usize,
    /// Whether a survey was wanted, and its states are few enough for one.
    pub(super) can_be_surveyed: bool,
}

/// A piece that stands for all of its kind.
fn kind_of(piece: DraftPiece) -> DraftPiece {
    if piece.is_number() {
        Square::One.into()
    } else {
        piece
    }
}

impl Likeness {
    pub(super) fn new(model: &Level) -> Result<Likeness, InputError> {
        let (maze, rules) = (model.maze(), model.puzzle()?.rules.clone());
        super::check_size(Size {
            rows: maze.rows as i64,
            cols: maze.cols as i64,
        })?;
        let basis = Basis {
            level: model.clone(),
            rules,
        };
        let piece_at = |at: Offset| DraftPiece {
            square: maze.written_at(at),
            tile: maze
                .tiling
                .as_ref()
                .and_then(|tiling| tiling.number_at(at))
                .map(|tile| tile as u16),
        };
        let pieces: Vec<DraftPiece> = (0..basis.cells())
            .map(|index| piece_at(basis.offset(index)))
            .collect();
        let mut kinds: Vec<Vec<DraftPiece>> = Vec::new();
        for &piece in &pieces {
            match kinds
                .iter_mut()
                .find(|kind| kind_of(kind[0]) == kind_of(piece))
            {
                Some(kind) => kind.push(piece),
                None => kinds.push(vec![piece]),
            }
        }
        let stocks = kinds
            .into_iter()
            .map(|pieces| Stock::new(pieces, &basis))
            .collect();
        Ok(Likeness {
            basis,
            pieces,
            stocks,
        })
    }

    /// The model itself.
    pub(super) fn model(&self) -> Draft<'_> {
        self.basis.draft(self.pieces.clone())
    }

    /// Reviews the model, with a survey of all its states if that is wanted.
    pub(super) fn measure(
        &self,
        wants_survey: bool,
        budget: &Budget,
    ) -> Result<Measures, SolveError> {
        let review = |is_whole: bool| {
            let brief = Brief {
                must: Aim::ANY,
                wish: Aim::ANY,
                is_whole,
            };
            Reviewer::new(0, budget).review(&self.model(), brief, u64::MAX)
        };
        let surveyed = if wants_survey { review(true)? } else { None };
        let (can_be_surveyed, maze) = (surveyed.is_some(), self.basis.level.maze());
        let review = if can_be_surveyed {
            surveyed
        } else {
            review(false)?
        };
        let rolls = review.as_ref().and_then(|review| review.verdict.rolls);
        Ok(Measures {
            rolls: rolls.unwrap_or((maze.rows + maze.cols) as u64),
            idle_tiles: review.map_or(0, |review| review.idle_tiles.len()),
            can_be_surveyed,
        })
    }

    fn stock_of(&self, piece: DraftPiece) -> &Stock {
        let is_its = |stock: &&Stock| kind_of(stock.pieces[0]) == kind_of(piece);
        self.stocks
            .iter()
            .find(is_its)
            .expect("every piece comes from a stock")
    }

    /// For each index, whether it is among `count` cells that hang together. A walk that tends to keep
    /// its heading leaves both corridors and rooms.
    fn carve(&self, count: usize, random: &mut Random) -> Vec<bool> {
        let region = self.basis.level.maze().region();
        let (mut is_open, mut left) = (vec![false; self.pieces.len()], count);
        let (mut at, mut heading) = (self.basis.offset(random.below(is_open.len())), Move::Up);
        while left > 0 {
            left -= usize::from(!std::mem::replace(&mut is_open[self.basis.index(at)], true));
            if random.below(5) < 2 {
                heading = random.pick(&Move::ALL);
            }
            at = Some(at + Offset::of(heading))
                .filter(|&next| region.contains(next))
                .unwrap_or(at);
        }
        is_open
    }

    /// Gives a cell another piece, unless that would leave too few or too many of some kind.
    fn redraw(&self, draft: &mut Draft<'_>, index: usize, random: &mut Random) {
        let old = draft.pieces[index];
        let new = match old.is_number() && random.coin() {
            true => self.stock_of(old),
            false => &self.stocks[random.below(self.stocks.len())],
        };
        draft.pieces[index] = random.pick(&new.pieces);
        if !self.stock_of(old).allows(draft) || !new.allows(draft) {
            draft.pieces[index] = old;
        }
    }
}

impl Stock {
    /// `pieces` are all that the model has of one kind.
    fn new(pieces: Vec<DraftPiece>, basis: &Basis) -> Stock {
        let (piece, count) = (pieces[0], pieces.len());
        let tile = piece
            .tile
            .map(|tile| &basis.level.maze().legend().tiles()[usize::from(tile)]);
        let counts = match tile {
            // Teleports come in sets, and a lone tile is most likely meant to be alone.
            _ if count == 1
                || piece.is_marked()
                || tile.is_some_and(|tile| tile.jump == Some(Jump::Next)) =>
            {
                count..=count
            }
            // Each one more could double the states.
            Some(tile) if tile.wears_out() || tile.is_stop => count - count / 3..=count,
            _ => count - count / 3..=count + count.div_ceil(3),
        };
        let labels = basis
            .rules
            .die
            .labels()
            .into_iter()
            .filter_map(|label| basis.numbered(label));
        let labels: Vec<DraftPiece> = labels
            .filter(|_| piece.is_number() && basis.rules.matching.is_some())
            .collect();
        Stock {
            pieces: if labels.is_empty() { pieces } else { labels },
            counts,
        }
    }

    fn allows(&self, draft: &Draft<'_>) -> bool {
        let own = draft
            .pieces
            .iter()
            .filter(|&&piece| kind_of(piece) == kind_of(self.pieces[0]));
        self.counts.contains(&own.count())
    }
}

impl DraftStyle for Likeness {
    fn first_draft(&self, random: &mut Random) -> Draft<'_> {
        let drawn = self
            .pieces
            .iter()
            .map(|&piece| random.pick(&self.stock_of(piece).pieces));
        let (mut blocked, mut open): (Vec<DraftPiece>, Vec<DraftPiece>) =
            drawn.partition(|piece| piece.square == Square::Blocked);
        random.shuffle(&mut blocked);
        random.shuffle(&mut open);
        let cells = self.carve(open.len(), random).into_iter();
        let pieces = cells.filter_map(|is_open| if is_open { open.pop() } else { blocked.pop() });
        let mut draft = self.basis.draft(pieces.collect());
        places::scatter(&mut draft, random);
        draft
    }

    fn change(
        &self,
        draft: &mut Draft<'_>,
        pick: &dyn Fn(&mut Random) -> usize,
        random: &mut Random,
    ) {
        let (index, places) = (pick(random), places::count(&draft.level_rules));
        match random.below(6) {
            0 | 1 if places > 0 => _ = places::shift(draft, random.below(places), index, random),
            0 | 2 | 3 => self.redraw(draft, index, random),
            _ => draft.pieces.swap(index, pick(random)),
        }
    }

    fn blocked(&self) -> Option<DraftPiece> {
        self.pieces
            .iter()
            .copied()
            .find(|piece| piece.square == Square::Blocked)
    }
}
