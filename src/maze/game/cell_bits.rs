//! Sets of cells as bits, so that a step to a neighbour is one shift for all of them.

use super::cell_sets::WORD_BITS;
use std::ops::{BitAnd, BitOr, Not};

/// A bit for each cell of a rectangle, row by row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CellBits<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> CellBits<WORDS> {
    pub(super) const EMPTY: Self = CellBits([0; WORDS]);

    /// Any words past the last are left out.
    #[inline]
    pub(super) fn from_words(words: &[u128]) -> Self {
        CellBits(std::array::from_fn(|word| {
            words.get(word).copied().unwrap_or(0)
        }))
    }

    #[inline]
    pub(super) fn only(place: usize) -> Self {
        CellBits(std::array::from_fn(|word| {
            u128::from(word == place / WORD_BITS) << (place % WORD_BITS)
        }))
    }

    #[inline]
    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Just its first cell.
    #[inline]
    pub(super) fn first(self) -> Self {
        let mut first = Self::EMPTY;
        if let Some(word) = self.0.iter().position(|&word| word != 0) {
            first.0[word] = self.0[word] & self.0[word].wrapping_neg();
        }
        first
    }

    /// Each cell moved so many places on.
    #[inline]
    pub(super) fn later(self, places: usize) -> Self {
        if WORDS == 1 {
            return CellBits(self.0.map(|word| word.unbounded_shl(places as u32)));
        }
        let (words, bits) = (places / WORD_BITS, (places % WORD_BITS) as u32);
        let back = |word: usize, by: usize| word.checked_sub(by).map_or(0, |word| self.0[word]);
        CellBits(std::array::from_fn(|word| {
            back(word, words) << bits | back(word, words + 1).unbounded_shr(u128::BITS - bits)
        }))
    }

    /// Each cell moved so many places back.
    #[inline]
    pub(super) fn earlier(self, places: usize) -> Self {
        if WORDS == 1 {
            return CellBits(self.0.map(|word| word.unbounded_shr(places as u32)));
        }
        let (words, bits) = (places / WORD_BITS, (places % WORD_BITS) as u32);
        let ahead = |word: usize| self.0.get(word + words).copied().unwrap_or(0);
        CellBits(std::array::from_fn(|word| {
            ahead(word) >> bits | ahead(word + 1).unbounded_shl(u128::BITS - bits)
        }))
    }
}

impl<const WORDS: usize> BitAnd for CellBits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        CellBits(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for CellBits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        CellBits(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Not for CellBits<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        CellBits(self.0.map(|word| !word))
    }
}
