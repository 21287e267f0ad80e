//! The one linear program that the table for every die needs: is some mixture of these vectors
//! nowhere negative?
//!
//! If none is, then some weighting of their entries makes each of them negative. The simplex method
//! finds one or the other. The table's search includes this file by path, so it uses nothing else in the crate.

/// After so many steps the method may be going round in a circle, so it turns to Bland's rule.
const GREEDY_STEPS: usize = 500;
/// Rounding errors could defeat even that.
const MAX_STEPS: usize = 2_000;

/// A number in a tableau, whose true entries are these over a common divisor.
pub(crate) trait Entry: Clone + PartialOrd {
    fn of(number: i32) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// Takes `factor / pivot` times the pivot's row from another row.
    fn eliminate(row: &mut [Self], pivot: &Self, factor: &Self, pivot_row: &[Self], divisor: &Self);
    /// Divides the pivot's row by the pivot, and gives the new divisor.
    fn divide(pivot_row: &mut [Self], pivot: Self) -> Self;
}

/// Far quicker than exact numbers, but whoever uses it must confirm the result. The divisor stays 1.
impl Entry for f64 {
    fn of(number: i32) -> f64 {
        number.into()
    }

    fn times(&self, other: &f64) -> f64 {
        self * other
    }

    fn eliminate(row: &mut [f64], pivot: &f64, factor: &f64, pivot_row: &[f64], _: &f64) {
        // So little of a number is only what rounding left of zero.
        const CANCELLED: f64 = 1e-9;
        let taken = factor / pivot;
        if taken != 0.0 {
            for (entry, other) in row.iter_mut().zip(pivot_row) {
                let rest = *entry - taken * other;
                *entry = if rest.abs() < CANCELLED * entry.abs() {
                    0.0
                } else {
                    rest
                };
            }
        }
    }

    fn divide(pivot_row: &mut [f64], pivot: f64) -> f64 {
        pivot_row.iter_mut().for_each(|entry| *entry /= pivot);
        1.0
    }
}

pub(crate) enum Solved<N> {
    /// A weight for some of the vectors, by their places. A required one is among them.
    Mixture(Vec<(usize, N)>),
    Separation {
        /// One for each entry. Under them no vector is positive, and each required one is negative.
        weights: Vec<N>,
        /// The places of the few vectors that settle those.
        basis: Vec<usize>,
    },
}

/// The variables are the weights of the vectors, and then the mixture's entries.
struct Tableau<N> {
    /// A row for each entry and one for the objective. The last column is the right-hand side.
    cells: Vec<N>,
    width: usize,
    by_row: Vec<usize>,
    by_column: Vec<usize>,
    divisor: N,
}

/// `vectors` holds them one after another, each of `size` entries. The first `required` of them must
/// not all have a weight of zero. `None` means that the method gave up.
pub(crate) fn solve<N: Entry>(vectors: &[N], size: usize, required: usize) -> Option<Solved<N>> {
    let (mut tableau, zero) = (Tableau::new(vectors, size, required), N::of(0));
    for step in 0..MAX_STEPS {
        let objective = tableau.row(size);
        let gaining = (0..tableau.width - 1).filter(|&column| objective[column] < zero);
        let entering = match step < GREEDY_STEPS {
            true => gaining.reduce(|best, next| {
                if objective[next] < objective[best] {
                    next
                } else {
                    best
                }
            }),
            false => gaining.min_by_key(|&column| tableau.by_column[column]),
        };
        let Some(column) = entering else {
            return Some(tableau.separation());
        };
        match tableau.leaving(column) {
            Some(row) => tableau.pivot(row, column),
            None => return Some(Solved::Mixture(tableau.mixture(column))),
        }
    }
    None
}

impl<N: Entry> Tableau<N> {
    /// Each entry may begin a little below zero, each by its own amount so that few steps tie. The required weights can then grow without end exactly
    /// if there is a mixture.
    fn new(vectors: &[N], size: usize, required: usize) -> Tableau<N> {
        let (count, minus_one) = (vectors.len() / size, N::of(-1));
        let mut cells: Vec<N> = Vec::with_capacity((size + 1) * (count + 1));
        for entry in 0..size {
            cells.extend(
                vectors[entry..]
                    .iter()
                    .step_by(size)
                    .map(|own| own.times(&minus_one)),
            );
            cells.push(N::of(100 + 37 * entry as i32 % 101));
        }
        cells.extend((0..=count).map(|column| N::of(-i32::from(column < required))));
        Tableau {
            cells,
            width: count + 1,
            by_row: (count..count + size).collect(),
            by_column: (0..count).collect(),
            divisor: N::of(1),
        }
    }

    fn row(&self, row: usize) -> &[N] {
        &self.cells[row * self.width..][..self.width]
    }

    /// The row that first stops a column's variable from growing.
    fn leaving(&self, column: usize) -> Option<usize> {
        let rows = (0..self.by_row.len()).filter(|&row| self.row(row)[column] > N::of(0));
        let room = |row: usize, other: usize| {
            self.row(row)[self.width - 1].times(&self.row(other)[column])
        };
        rows.reduce(|best, next| {
            let (own, other) = (room(next, best), room(best, next));
            let is_sooner = own < other || own == other && self.by_row[next] < self.by_row[best];
            if is_sooner { next } else { best }
        })
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut pivot_row = self.row(row).to_vec();
        // The column passes to the variable that leaves, which was only in the pivot's row.
        let pivot = std::mem::replace(&mut pivot_row[column], self.divisor.clone());
        for (number, cells) in self.cells.chunks_mut(self.width).enumerate() {
            if number != row {
                let factor = std::mem::replace(&mut cells[column], N::of(0));
                N::eliminate(cells, &pivot, &factor, &pivot_row, &self.divisor);
            }
        }
        self.divisor = N::divide(&mut pivot_row, pivot);
        self.cells[row * self.width..][..self.width].swap_with_slice(&mut pivot_row);
        std::mem::swap(&mut self.by_row[row], &mut self.by_column[column]);
    }

    fn mixture(&self, column: usize) -> Vec<(usize, N)> {
        let weight =
            |(row, &variable): (usize, &usize)| (variable, self.row(row)[column].times(&N::of(-1)));
        let weights = self.by_row.iter().enumerate().map(weight);
        (weights.chain([(self.by_column[column], self.divisor.clone())]))
            .filter(|(variable, weight)| *variable < self.by_column.len() && *weight > N::of(0))
            .collect()
    }

    fn separation(&self) -> Solved<N> {
        let mut weights = vec![N::of(0); self.by_row.len()];
        for (variable, price) in self.by_column.iter().zip(self.row(self.by_row.len())) {
            if let Some(entry) = variable.checked_sub(self.by_column.len()) {
                weights[entry] = price.clone();
            }
        }
        let basis = self
            .by_row
            .iter()
            .copied()
            .filter(|&variable| variable < self.by_column.len());
        Solved::Separation {
            weights,
            basis: basis.collect(),
        }
    }
}
