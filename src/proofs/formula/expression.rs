//! A sum that is linear but for a repeating table, and how an editorial writes it.

use super::Shift;
use super::fit::{Fit, FitTerm};
use super::notation::{Notation, plus};
use crate::proofs::pieces::Pieces;
use num_integer::Integer;

/// `per_row r + per_col c + offsets[r mod 8][c mod 8]`, all in eighths. An offset of `None` is no
/// route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Expression {
    pub(super) per_row: i128,
    pub(super) per_col: i128,
    offsets: Vec<Option<i128>>,
}

fn square(side: usize) -> impl Iterator<Item = Shift> + Clone {
    (0..side as i64).flat_map(move |rows| (0..side as i64).map(move |cols| Shift::new(rows, cols)))
}

impl Expression {
    /// The sums deep inside an octant, or `None` if no one pair of rates fits them.
    pub(super) fn in_octant(pieces: &Pieces, octant: usize) -> Option<Expression> {
        let FitTerm { rates, offsets } = Fit::in_octant(pieces, octant).far_term(octant)?;
        let [per_row, per_col] = rates.map(|rate| pieces.sign * rate);
        let offsets = offsets
            .into_iter()
            .map(|offset| Some(pieces.sign * offset?))
            .collect();
        Some(Expression {
            per_row,
            per_col,
            offsets,
        })
    }

    fn linear_part(&self, target: Shift) -> i128 {
        self.per_row * i128::from(target.rows) + self.per_col * i128::from(target.cols)
    }

    pub(super) fn offset(&self, target: Shift) -> Option<i128> {
        self.offsets[target.index_modulo(8)]
    }

    pub(super) fn sum_at(&self, target: Shift) -> Option<i128> {
        Some((self.linear_part(target) + self.offset(target)?) / 8)
    }

    /// The side of the smallest square that `table` repeats.
    fn period_of(table: impl Fn(Shift) -> Option<i128>) -> usize {
        let repeats = |side: i64| {
            square(8).all(|at| table(at) == table(Shift::new(at.rows % side, at.cols % side)))
        };
        [1, 2, 4]
            .into_iter()
            .find(|&side| repeats(side))
            .unwrap_or(8) as usize
    }

    pub(super) fn period(&self) -> usize {
        Expression::period_of(|at| self.offset(at))
    }

    /// The shortest way to write it that was found, and the rows of its table `T` if it needs one.
    pub(super) fn written(&self) -> (String, Vec<Vec<Option<i128>>>) {
        let Some(&largest) = self.offsets.iter().flatten().max() else {
            return ("no route".into(), Vec::new());
        };
        let remainder = |at: Shift, added: i128| {
            Some(self.sum_at(at)? - Integer::div_floor(&(self.linear_part(at) + added), &8))
        };
        // If rounding down does the table's job, then it rounds least where the offset is largest.
        let (whole, part) = largest.div_mod_floor(&8);
        let candidates =
            [0, part].map(|added| (added, Expression::period_of(|at| remainder(at, added))));
        let (added, period) = candidates
            .into_iter()
            .min_by_key(|&(_, period)| period)
            .unwrap_or((0, 8));
        let rounded = Notation::Mathematics.rounded([self.per_row, self.per_col], added);
        if period == 1 {
            return (
                plus(rounded, remainder(Shift::new(0, 0), added).unwrap_or(whole)),
                Vec::new(),
            );
        }
        let table: Vec<Option<i128>> = square(period).map(|at| remainder(at, added)).collect();
        let lookup = format!("T[r mod {period}][c mod {period}]");
        (
            if rounded == "0" {
                lookup
            } else {
                format!("{rounded} + {lookup}")
            },
            table.chunks(period).map(<[_]>::to_vec).collect(),
        )
    }
}
