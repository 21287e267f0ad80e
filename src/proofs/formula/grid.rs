//! The tables in a complete formula, and how a target picks its entry.

use super::notation::{Notation, plus};
use crate::proofs::shift::Shift;

/// A linear function of a target, such as `r` or `r - c`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Measure(pub(super) Shift);

impl Measure {
    pub(super) const ROWS: Measure = Measure(Shift::new(1, 0));
    pub(super) const COLS: Measure = Measure(Shift::new(0, 1));

    pub(super) fn of(self, target: Shift) -> i64 {
        self.0.rows * target.rows + self.0.cols * target.cols
    }

    pub(super) fn text(self) -> String {
        Notation::Python.linear(self.0.rows.into(), self.0.cols.into())
    }

    /// As in `(r + c) % 2`.
    pub(super) fn modulo(self, period: i64) -> String {
        match self.0.rows != 0 && self.0.cols != 0 {
            true => format!("({}) % {period}", self.text()),
            false => format!("{} % {period}", self.text()),
        }
    }
}

/// How a target picks a row of a table, or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Index {
    /// By a remainder.
    Repeating { measure: Measure, period: i64 },
    /// There is one for each value from `low` to `high`.
    Listed {
        measure: Measure,
        low: i64,
        high: i64,
    },
}

impl Index {
    /// Eight cells on, every piece of a form repeats.
    pub(super) fn repeating(measure: Measure) -> Index {
        Index::Repeating { measure, period: 8 }
    }

    fn len(self) -> usize {
        match self {
            Index::Repeating { period, .. } => period as usize,
            Index::Listed { low, high, .. } => (high - low + 1) as usize,
        }
    }

    fn of(self, target: Shift) -> usize {
        match self {
            Index::Repeating { measure, period } => measure.of(target).rem_euclid(period) as usize,
            Index::Listed { measure, low, .. } => (measure.of(target) - low) as usize,
        }
    }

    /// Those that tell no more targets apart than it does, coarsest first.
    fn coarser(self) -> Vec<Index> {
        let repeating = |measure: Measure, period: i64| Index::Repeating { measure, period };
        match self {
            Index::Repeating { measure, .. } => {
                [1, 2, 4, 8].map(|period| repeating(measure, period)).into()
            }
            Index::Listed { measure, .. } => vec![repeating(measure, 1), self],
        }
    }

    /// In brackets, or nothing if there is no choice.
    fn text(self) -> String {
        match self {
            _ if self.len() == 1 => String::new(),
            Index::Repeating { measure, period } => format!("[{}]", measure.modulo(period)),
            Index::Listed { measure, low, .. } => {
                format!("[{}]", plus(measure.text(), (-low).into()))
            }
        }
    }
}

/// The indices of a table's rows and of its columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TableShape(pub(super) [Index; 2]);

impl TableShape {
    pub(super) fn len(self) -> usize {
        self.0[0].len() * self.0[1].len()
    }

    /// The place of a target's entry, in reading order.
    pub(super) fn place(self, target: Shift) -> usize {
        self.0[0].of(target) * self.0[1].len() + self.0[1].of(target)
    }

    /// The smallest table, on this grid or a coarser one, that gives each of these targets its value.
    pub(super) fn table<T: Copy + PartialEq>(self, values: &[(Shift, T)]) -> LookupTable<T> {
        let filled = |grid: TableShape| {
            let mut entries: Vec<Option<T>> = vec![None; grid.len()];
            let agrees = |&(target, value): &(Shift, T)| {
                *entries[grid.place(target)].get_or_insert(value) == value
            };
            values
                .iter()
                .all(agrees)
                .then_some(LookupTable { grid, entries })
        };
        let with_rows = |rows: Index| {
            self.0[1]
                .coarser()
                .into_iter()
                .map(move |cols| TableShape([rows, cols]))
        };
        let tables = self.0[0]
            .coarser()
            .into_iter()
            .flat_map(with_rows)
            .filter_map(filled);
        tables
            .min_by_key(LookupTable::len)
            .expect("each target has its own entry in this grid")
    }
}

pub(super) struct LookupTable<T> {
    grid: TableShape,
    /// `None` is never looked at.
    entries: Vec<Option<T>>,
}

impl<T: Copy> LookupTable<T> {
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Its entry, if it has just one.
    pub(super) fn constant(&self) -> Option<T> {
        self.entries[0].filter(|_| self.len() == 1)
    }

    /// As in `[[1, 2], [3, 4]][r % 2][c % 2]`.
    pub(super) fn text(&self, write: impl Fn(T) -> String) -> String {
        let listed = |items: &[String]| match items {
            [item] => item.clone(),
            _ => format!("[{}]", items.join(", ")),
        };
        let entries: Vec<String> = self
            .entries
            .iter()
            .map(|entry| entry.map_or("0".into(), &write))
            .collect();
        let [rows, cols] = self.grid.0;
        let lines: Vec<String> = entries.chunks(cols.len()).map(listed).collect();
        listed(&lines) + &rows.text() + &cols.text()
    }
}
