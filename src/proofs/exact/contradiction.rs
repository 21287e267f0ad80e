//! The check that every proof about all dice ends in. It trusts nothing that found the proof.
//!
//! The inequalities here are linear in a *place*, and linear in a *die*. Each of those is any mixture of
//! a few corners, with weights that are not negative. A corner is a point or a direction, and the points'
//! weights add to 1. So an inequality is known by its values at each pair of corners.
//!
//! Multiply some inequalities by products of the places' weights, and add them up. The total is a
//! polynomial in all the weights, and must be zero or more. If it has no positive coefficient, and some
//! negative one always counts, then the inequalities never all hold.

use super::Int;
use rustc_hash::FxHashMap;

/// For each corner, whether it is a point.
#[derive(Clone, Debug)]
pub(crate) struct Corners {
    /// There are at most [`Monomial::MAX_PLACES`].
    pub(crate) places: Vec<bool>,
    pub(crate) dice: Vec<bool>,
}

/// Each of some terms, plus a part that they share, is zero or more. A term is its values for each die
/// at the first place, then at the second, and so on. No value passes 2^62.
pub(crate) struct Inequalities<'a> {
    pub(crate) terms: &'a [i64],
    pub(crate) shared: Vec<i64>,
}

impl Inequalities<'_> {
    pub(crate) fn each(&self) -> impl Iterator<Item = impl Iterator<Item = i64> + Clone> {
        let terms = self.terms.chunks_exact(self.shared.len());
        terms.map(|term| {
            term.iter()
                .zip(&self.shared)
                .map(|(own, shared)| own + shared)
        })
    }
}

/// A product of the places' weights, with four bits for the power of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Monomial(u64);

impl Monomial {
    pub(super) const MAX_PLACES: usize = 16;
    pub(super) const ONE: Monomial = Monomial(0);

    pub(super) fn times(self, place: usize) -> Monomial {
        Monomial(self.0 + (1 << (4 * place)))
    }

    pub(super) fn power(place: usize, power: usize) -> Monomial {
        (0..power).fold(Monomial::ONE, |product, _| product.times(place))
    }
}

/// One inequality of a mixture, and what it is multiplied by.
pub(super) struct Part<'a> {
    pub(super) values: &'a [i64],
    pub(super) monomial: Monomial,
    pub(super) weight: Int,
}

impl Corners {
    /// Each place and die, in the order of a term's values.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.places.len()).flat_map(|place| (0..self.dice.len()).map(move |die| (place, die)))
    }

    /// An inequality never holds if none of its values is above these.
    pub(super) fn ceilings(&self) -> Vec<i64> {
        self.pairs()
            .map(|(place, die)| -i64::from(self.places[place] && self.dice[die]))
            .collect()
    }

    /// Whether the parts add up to something that is always negative. Their monomials should have this
    /// `degree`.
    pub(super) fn is_contradiction(&self, parts: &[Part<'_>], degree: usize) -> bool {
        let mut total: FxHashMap<(Monomial, usize), Int> = FxHashMap::default();
        for part in parts {
            for ((place, die), &value) in self.pairs().zip(part.values) {
                let coefficient = total
                    .entry((part.monomial.times(place), die))
                    .or_insert(Int::ZERO);
                *coefficient = &*coefficient + &(&part.weight * &i128::from(value).into());
            }
        }
        // Some point among the places has a positive weight, and so has one among the dice.
        let mut points = self
            .pairs()
            .filter(|&(place, die)| self.places[place] && self.dice[die]);
        parts.iter().all(|part| !part.weight.is_negative())
            && total.values().all(|coefficient| *coefficient <= Int::ZERO)
            && points.all(|(place, die)| {
                total
                    .get(&(Monomial::power(place, degree + 1), die))
                    .is_some_and(Int::is_negative)
            })
    }
}
