//! Looking for a mixture of inequalities that is a [contradiction](super::contradiction), with weights of
//! the lowest degree first.

use super::Int;
use super::contradiction::{Corners, Inequalities, Monomial, Part};
use super::simplex::{self, Entry, Solved};

/// How many inequalities each attempt may mix, and the degree of its weights. Those that nearly fail by
/// themselves are the likeliest to be needed, and a program with few of them is far quicker.
const ATTEMPTS: [(usize, usize); 7] = [
    (16, 0),
    (16, 1),
    (ALL, 0),
    (48, 1),
    (ALL, 1),
    (48, 2),
    (ALL, 2),
];
const ALL: usize = usize::MAX;
/// The most numbers in a linear program.
const MAX_SIZE: usize = 1 << 18;

/// For each value, as against one step of a linear program.
const WORK_TO_RANK: u64 = 8;

pub(crate) struct Refuter {
    corners: Corners,
    ceilings: Vec<i64>,
    /// About how many arithmetic steps it has taken.
    pub(crate) work: u64,
}

/// The linear program for weights of one degree.
struct Program<'a> {
    corners: &'a Corners,
    degree: usize,
    /// The monomials of the total.
    products: Vec<Monomial>,
    columns: Vec<Column<'a>>,
}

/// An inequality's values, and a monomial to multiply it by.
type Column<'a> = (&'a [i64], Monomial);

impl Refuter {
    pub(crate) fn new(corners: Corners) -> Refuter {
        Refuter {
            ceilings: corners.ceilings(),
            corners,
            work: 0,
        }
    }

    /// Whether it is proved that these never all hold.
    pub(crate) fn refutes(&mut self, groups: &[Inequalities<'_>]) -> bool {
        let each = || groups.iter().flat_map(Inequalities::each);
        let size: usize = groups.iter().map(|group| group.terms.len()).sum();
        self.work += size as u64;
        if each().any(|values| {
            values
                .zip(&self.ceilings)
                .all(|(value, &ceiling)| value <= ceiling)
        }) {
            return true;
        }
        let places = self.corners.places.len();
        if places > Monomial::MAX_PLACES {
            return false;
        }
        self.work += WORK_TO_RANK * size as u64;
        let mut values: Vec<i64> = Vec::with_capacity(size);
        each().for_each(|own| values.extend(own));
        let excess = |values: &[i64]| {
            values
                .iter()
                .fold(0, |total: i64, &value| total.saturating_add(value.max(0)))
        };
        let useful = values
            .chunks_exact(self.ceilings.len())
            .filter(|values| values.iter().any(|&value| value < 0));
        let mut nearest: Vec<(i64, &[i64])> =
            useful.map(|values| (excess(values), values)).collect();
        nearest.sort_by_key(|&(excess, _)| excess);
        let nearest: Vec<&[i64]> = nearest.into_iter().map(|(_, values)| values).collect();
        let mut tried = [0; 3];
        ATTEMPTS.into_iter().any(|(most, degree)| {
            let count = most.min(nearest.len());
            let is_new = std::mem::replace(&mut tried[degree], count) < count;
            is_new && (places > 1 || degree == 0) && self.refutes_with(&nearest[..count], degree)
        })
    }

    /// Floats choose the few inequalities to mix, and exact numbers then find their weights.
    fn refutes_with(&mut self, values: &[&[i64]], degree: usize) -> bool {
        let mut program = Program::new(&self.corners, values, degree);
        let size = program.rows() * program.columns.len();
        if size > MAX_SIZE {
            return false;
        }
        self.work += (size * program.rows()) as u64;
        let Some(chosen) = program.mixture(|value| value as f64) else {
            return false;
        };
        program.columns = chosen.into_iter().map(|(column, _)| column).collect();
        let weights = program
            .mixture(|value| Int::from(i128::from(value)))
            .unwrap_or_default();
        let part = |((values, monomial), weight)| Part {
            values,
            monomial,
            weight,
        };
        self.corners
            .is_contradiction(&Vec::from_iter(weights.into_iter().map(part)), degree)
    }
}

fn monomials(places: usize, degree: usize) -> Vec<Monomial> {
    (0..degree).fold(vec![Monomial::ONE], |lower, _| {
        let mut all = Vec::from_iter(
            lower
                .iter()
                .flat_map(|own| (0..places).map(|place| own.times(place))),
        );
        all.sort_unstable();
        all.dedup();
        all
    })
}

impl<'a> Program<'a> {
    fn new(corners: &'a Corners, values: &[&'a [i64]], degree: usize) -> Program<'a> {
        let places = corners.places.len();
        let with = |monomial: Monomial| values.iter().map(move |&values| (values, monomial));
        Program {
            corners,
            degree,
            products: monomials(places, degree + 1),
            columns: monomials(places, degree)
                .into_iter()
                .flat_map(with)
                .collect(),
        }
    }

    fn rows(&self) -> usize {
        self.products.len() * self.corners.dice.len()
    }

    /// The first row of a monomial, which has one for each die.
    fn row_of(&self, product: Monomial) -> usize {
        self.products.partition_point(|&own| own < product) * self.corners.dice.len()
    }

    fn mixture<N: Entry>(&self, entry: impl Fn(i64) -> N) -> Option<Vec<(Column<'a>, N)>> {
        let (rows, Corners { places, dice }) = (self.rows(), self.corners);
        let mut vectors = vec![N::of(0); rows * (1 + self.columns.len())];
        // The first vector asks for the coefficients that must be negative.
        for (place, die) in self
            .corners
            .pairs()
            .filter(|&(place, die)| places[place] && dice[die])
        {
            vectors[self.row_of(Monomial::power(place, self.degree + 1)) + die] = N::of(-1);
        }
        for (vector, (values, monomial)) in
            vectors[rows..].chunks_exact_mut(rows).zip(&self.columns)
        {
            for (place, values) in values.chunks_exact(dice.len()).enumerate() {
                for (own, value) in vector[self.row_of(monomial.times(place))..]
                    .iter_mut()
                    .zip(values)
                {
                    *own = entry(-value);
                }
            }
        }
        let Solved::Mixture(weights) = simplex::solve(&vectors, rows, 1)? else {
            return None;
        };
        let weighted =
            |(vector, weight): (usize, N)| Some((self.columns[vector.checked_sub(1)?], weight));
        Some(weights.into_iter().filter_map(weighted).collect())
    }
}

/// Each step divides by the pivot before it, which leaves no remainder.
impl Entry for Int {
    fn of(number: i32) -> Int {
        i128::from(number).into()
    }

    fn times(&self, other: &Int) -> Int {
        self * other
    }

    fn eliminate(row: &mut [Int], pivot: &Int, factor: &Int, pivot_row: &[Int], divisor: &Int) {
        let factor = -factor;
        for (entry, other) in row.iter_mut().zip(pivot_row) {
            *entry = Int::dot([[entry, pivot], [&factor, other]]).div_floor(divisor);
        }
    }

    fn divide(_: &mut [Int], pivot: Int) -> Int {
        pivot
    }
}
