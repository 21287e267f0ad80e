//! A case's facts as plain inequalities, known by their values at the corners.
//!
//! A sum is the least of its pieces. Where a fact adds it, the fact holds for *every* piece in its place.
//! Where a fact subtracts it, the fact holds for *some* piece, so each is tried in turn.

use super::value::{TableSum, Unknown, Value};
use crate::die::Label;
use crate::proofs::claim::geometry::{Int, Linear};
use crate::proofs::exact::{Cone, Corners, Inequalities};
use crate::solve::every_die::table::TABLE;
use std::sync::Arc;

/// No value passes this, so no two overflow when they are added.
const MAX_VALUE: u64 = 1 << 58;
/// The most sums that one fact may subtract, and the most ways to choose a piece for them all.
const MAX_SUBTRACTED: usize = 8;
const MAX_CHOICES: usize = 1 << 16;

pub(super) struct System {
    pub(super) corners: Corners,
    /// How many of the dice's corners, from the first, stand for unknowns that are not labels.
    pub(super) extras: usize,
    facts: Vec<PlainFact>,
    /// The pieces of each sum that is subtracted.
    choices: Vec<Vec<i64>>,
}

struct PlainFact {
    terms: Vec<i64>,
    shared: Vec<i64>,
    /// Each as the number of its choice, and its factor.
    subtracted: Vec<(usize, i64)>,
}

/// The corners at which values are taken.
struct Grid<'a> {
    places: &'a [Vec<Int>],
    extras: Vec<Unknown>,
    dice: &'a Cone,
}

fn bounded(value: Option<i64>) -> Option<i64> {
    value.filter(|value| value.unsigned_abs() <= MAX_VALUE)
}

fn scaled(values: &[i64], factor: i64) -> Option<Vec<i64>> {
    values
        .iter()
        .map(|value| bounded(value.checked_mul(factor)))
        .collect()
}

fn is_added_sum((unknown, factor): &(&Unknown, &Linear)) -> bool {
    matches!(unknown, Unknown::Sum(_)) && !factor.constant.is_negative()
}

/// The unknowns that get a corner of their own, and the facts with what is known of each quotient. A second
/// sum that a fact adds is such an unknown, since every pair of pieces would be too many.
fn with_extras(facts: &[Arc<Value>]) -> (Vec<Unknown>, Vec<Arc<Value>>) {
    let (mut extras, mut facts, mut done) = (Vec::<Unknown>::new(), facts.to_vec(), 0);
    while let Some(fact) = facts.get(done).cloned() {
        done += 1;
        let others = fact.parts().filter(|(unknown, _)| {
            !matches!(unknown, Unknown::One | Unknown::Label(_) | Unknown::Sum(_))
        });
        for (unknown, _) in fact.parts().filter(is_added_sum).skip(1).chain(others) {
            if extras.contains(unknown) {
                continue;
            }
            extras.push(unknown.clone());
            if let Unknown::Quotient(quotient) = unknown {
                let (dividend, divisor) = &**quotient;
                let remainder = dividend - &Value::from(unknown.clone()).times(divisor);
                let room = (&remainder - &Linear::fixed(divisor.clone()).into()).complement();
                facts.extend([remainder.into(), room.into()]);
            }
        }
    }
    (extras, facts)
}

impl Grid<'_> {
    fn width(&self) -> usize {
        self.extras.len() + self.dice.corners().count()
    }

    fn at_places(&self, linear: &Linear) -> impl Iterator<Item = Int> {
        self.places
            .iter()
            .map(|at| linear.scaled_at([&at[0], &at[1]], &at[2]))
    }

    fn at_dice(&self, unknown: &Unknown) -> impl Iterator<Item = Int> {
        let of_labels = self.dice.corners().map(move |corner| match unknown {
            Unknown::One => corner[corner.len() - 1].clone(),
            Unknown::Label(number) => corner[*number].clone(),
            _ => Int::ZERO,
        });
        self.extras
            .iter()
            .map(move |extra| i128::from(extra == unknown).into())
            .chain(of_labels)
    }

    /// `None`, here and below, means that a number is too large.
    fn values<'a>(
        &self,
        parts: impl Iterator<Item = (&'a Unknown, &'a Linear)>,
    ) -> Option<Vec<i64>> {
        let mut total = vec![Int::ZERO; self.places.len() * self.width()];
        for (unknown, factor) in parts {
            for (row, factor) in total.chunks_mut(self.width()).zip(self.at_places(factor)) {
                for (total, own) in row.iter_mut().zip(self.at_dice(unknown)) {
                    *total = &*total + &(&factor * &own);
                }
            }
        }
        total.iter().map(|value| bounded(value.to_i64())).collect()
    }

    /// The values of each piece, but for those that are nowhere below another.
    fn pieces(&self, sum: &TableSum) -> Option<Vec<i64>> {
        let small = |number: Int| {
            number
                .to_i64()
                .filter(|number| number.unsigned_abs() < 1 << 48)
        };
        let fee_at_dice = |fee: Label| {
            let (unknown, factor) = match fee {
                Label::Unknown(number) => (Unknown::Label(number), 1),
                known => (Unknown::One, (*known.values().start()).into()),
            };
            self.at_dice(&unknown)
                .map(|own| small(&own * &factor.into()))
                .collect::<Option<Vec<i64>>>()
        };
        let fees: Vec<Vec<i64>> = sum
            .fees
            .into_iter()
            .map(fee_at_dice)
            .collect::<Option<_>>()?;
        let times = [&Linear::fixed(1), &sum.blocks[0], &sum.blocks[1]]
            .map(|linear| self.at_places(linear).map(small).collect());
        let [Some(bases), Some(straights), Some(diagonals)]: [Option<Vec<i64>>; 3] = times else {
            return None;
        };
        let (width, mut all) = (self.width(), Vec::<i64>::new());
        for piece in TABLE.pieces_at(sum.cell) {
            let [straight, diagonal] =
                [0, 1].map(|axis| TABLE.step(axis, piece.steps[axis]).map(i64::from));
            for place in 0..self.places.len() {
                let count = |face: usize| {
                    bases[place] * i64::from(piece.counts[face])
                        + straights[place] * straight[face]
                        + diagonals[place] * diagonal[face]
                };
                let counts: [i128; 6] = std::array::from_fn(|face| count(face).into());
                for die in 0..width {
                    let value: i128 = counts
                        .iter()
                        .zip(&fees)
                        .map(|(count, fee)| count * i128::from(fee[die]))
                        .sum();
                    all.push(bounded(value.try_into().ok())?);
                }
            }
        }
        let mut sorted: Vec<&[i64]> = all.chunks(self.places.len() * width).collect();
        sorted.sort_unstable();
        let mut kept: Vec<&[i64]> = Vec::new();
        for piece in sorted {
            if !kept.iter().rev().any(|earlier| {
                earlier
                    .iter()
                    .zip(piece)
                    .all(|(earlier, own)| earlier <= own)
            }) {
                kept.push(piece);
            }
        }
        Some(kept.concat())
    }
}

impl System {
    /// `None` means that its numbers are too large, or its choices too many.
    pub(super) fn new(facts: &[Arc<Value>], places: &[Vec<Int>], dice: &Cone) -> Option<System> {
        let (extras, facts) = with_extras(facts);
        let grid = Grid {
            places,
            extras,
            dice,
        };
        let size = places.len() * grid.width();
        let (mut plain, mut chosen) = (Vec::<PlainFact>::new(), Vec::<&TableSum>::new());
        for extra in &grid.extras {
            if let Unknown::Sum(sum) = extra {
                let shared = grid.values([(extra, &Linear::fixed(-1))].into_iter())?;
                plain.push(PlainFact {
                    terms: grid.pieces(sum)?,
                    shared,
                    subtracted: Vec::new(),
                });
            }
        }
        for fact in &facts {
            let (mut terms, mut subtracted, mut rest) = (None, Vec::new(), Vec::new());
            for part @ (unknown, factor) in fact.parts() {
                match unknown {
                    Unknown::Sum(sum) if !is_added_sum(&part) => {
                        if !chosen.contains(&&**sum) {
                            chosen.push(sum);
                        }
                        subtracted.push((
                            chosen.iter().position(|own| *own == &**sum)?,
                            factor.constant.to_i64()?,
                        ));
                    }
                    Unknown::Sum(sum) if terms.is_none() => {
                        terms = Some(scaled(&grid.pieces(sum)?, factor.constant.to_i64()?)?)
                    }
                    _ => rest.push(part),
                }
            }
            let shared = grid.values(rest.into_iter())?;
            if terms.is_some() || !subtracted.is_empty() || shared.iter().any(|&value| value < 0) {
                plain.push(PlainFact {
                    terms: terms.unwrap_or_else(|| vec![0; size]),
                    shared,
                    subtracted,
                });
            }
        }
        let choices: Vec<Vec<i64>> = chosen
            .into_iter()
            .map(|sum| grid.pieces(sum))
            .collect::<Option<_>>()?;
        for &(choice, factor) in plain.iter().flat_map(|fact| &fact.subtracted) {
            scaled(&choices[choice], factor)?;
        }
        let corners = Corners {
            places: places.iter().map(|place| Cone::is_point(place)).collect(),
            dice: grid
                .extras
                .iter()
                .map(|_| false)
                .chain(dice.corners().map(Cone::is_point))
                .collect(),
        };
        let system = System {
            corners,
            extras: grid.extras.len(),
            facts: plain,
            choices,
        };
        (system.choices.len() <= MAX_SUBTRACTED && system.ways() <= MAX_CHOICES).then_some(system)
    }

    fn size(&self) -> usize {
        self.corners.places.len() * self.corners.dice.len()
    }

    /// How many ways there are to choose a piece for each sum that is subtracted.
    pub(super) fn ways(&self) -> usize {
        (self.choices.iter()).fold(1, |ways, pieces| {
            ways.saturating_mul(pieces.len() / self.size())
        })
    }

    /// The facts hold only where the inequalities of some way do.
    pub(super) fn inequalities(&self, way: usize) -> Vec<Inequalities<'_>> {
        let (size, mut rest) = (self.size(), way);
        let piece_of = |pieces: &Vec<i64>| {
            let (count, number) = (pieces.len() / size, rest);
            rest /= count;
            number % count * size
        };
        let firsts: Vec<usize> = self.choices.iter().map(piece_of).collect();
        let lowered = self.facts.iter().map(|fact| {
            let mut shared = fact.shared.clone();
            for &(choice, factor) in &fact.subtracted {
                (shared
                    .iter_mut()
                    .zip(&self.choices[choice][firsts[choice]..]))
                .for_each(|(shared, own)| *shared += factor * own);
            }
            Inequalities {
                terms: &fact.terms,
                shared,
            }
        });
        lowered.collect()
    }
}
