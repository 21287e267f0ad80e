//! A symbolic point: a sample at which a claim is worked out, together with the region around it where
//! every step of that working is the same.
//!
//! Its numbers are linear functions, so they have a value all over the region. Whenever a step must
//! know more, such as which of two numbers is larger, it answers for its sample, and drops from its
//! region the points that would answer otherwise. So whatever it has worked out is true in all of the
//! region that is left.

use super::geometry::{Int, LatticeRegion, Linear, Point, Sublattice};
use crate::{InputError, SolveError};
use std::cmp::Ordering;

/// The most parts that one division may break a region into. So any divisor up to this is fine.
pub(super) const MAX_PARTS: i128 = 10_000;

/// A number, or `None` for no route.
pub(super) type NumberOrNone = Option<Linear>;

/// Why a symbolic point gave no verdict.
pub(super) enum Interruption {
    /// A remainder varies. It is fixed on each copy of this lattice.
    Split(Sublattice),
    /// A remainder has more than [`MAX_PARTS`] values, and so has its quotient.
    TooManyParts,
    Failed(SolveError),
}

pub(super) type Symbolic<T> = Result<T, Interruption>;

impl From<SolveError> for Interruption {
    fn from(error: SolveError) -> Interruption {
        Interruption::Failed(error)
    }
}

impl From<InputError> for Interruption {
    fn from(error: InputError) -> Interruption {
        Interruption::Failed(error.into())
    }
}

pub(super) struct SymbolicPoint {
    /// The points that agree with every answer so far.
    pub(super) region: LatticeRegion,
    sample: Point,
}

impl SymbolicPoint {
    pub(super) fn new(region: LatticeRegion, sample: Point) -> SymbolicPoint {
        SymbolicPoint { region, sample }
    }

    /// A number's value at the sample. It may only guide a choice that [`SymbolicPoint::require`] then makes
    /// good for the region.
    pub(super) fn peek(&self, number: &Linear) -> Int {
        number.at(&self.sample)
    }

    /// Keeps the points where `margin` is zero or more, as it must be at the sample.
    pub(super) fn require(&mut self, margin: &Linear) {
        debug_assert!(!self.peek(margin).is_negative());
        if !margin.is_fixed() {
            self.region.keep(margin);
        }
    }

    pub(super) fn is_negative(&mut self, number: &Linear) -> bool {
        let is_negative = self.peek(number).is_negative();
        match is_negative {
            true => self.require(&number.complement()),
            false => self.require(number),
        }
        is_negative
    }

    /// No route is above every number.
    pub(super) fn is_below(&mut self, one: &NumberOrNone, other: &NumberOrNone) -> bool {
        match (one, other) {
            (Some(one), Some(other)) => self.is_negative(&(one - other)),
            _ => one.is_some(),
        }
    }

    pub(super) fn is_equal(&mut self, one: &NumberOrNone, other: &NumberOrNone) -> bool {
        let (Some(one), Some(other)) = (one, other) else {
            return one.is_none() && other.is_none();
        };
        let difference = one - other;
        match self.peek(&difference).cmp(&Int::ZERO) {
            Ordering::Less => !self.is_negative(&difference),
            Ordering::Greater => !self.is_negative(&-&difference),
            Ordering::Equal => self.pin(&difference).is_zero(),
        }
    }

    /// A number's value. Keeps only the points where it has that value.
    pub(super) fn pin(&mut self, number: &Linear) -> Int {
        let value = self.peek(number);
        let excess = number - &Linear::fixed(value.clone());
        self.require(&excess);
        self.require(&-&excess);
        value
    }

    /// The least of some numbers. How the others rank among themselves does not matter, so it is not
    /// asked, and the region stays larger.
    pub(super) fn least(&mut self, numbers: &[Linear]) -> NumberOrNone {
        let least = numbers.iter().min_by_key(|number| self.peek(number))?;
        for number in numbers {
            self.require(&(number - least));
        }
        Some(least.clone())
    }

    /// The quotient, rounded down. `divisor` must be positive.
    ///
    /// It is linear where the remainder is fixed, and where it is itself fixed. The region is broken
    /// up in whichever of those ways makes fewer parts.
    pub(super) fn quotient(&mut self, dividend: &Linear, divisor: &Int) -> Symbolic<Linear> {
        if let Some(quotient) = dividend.div_floor(divisor) {
            return Ok(quotient);
        }
        let common = dividend.per_x.gcd(&dividend.per_y).gcd(divisor);
        let remainders = divisor.div_floor(&common);
        let bounds = self
            .region
            .bounds(dividend)
            .expect("the probe's point is in it");
        let [low, high] = bounds.map(|bound| bound.div_floor(divisor));
        if &high - &low < remainders.clone().min(MAX_PARTS.into()) {
            let quotient = Linear::fixed(self.peek(dividend).div_floor(divisor));
            let remainder = dividend - &quotient.times(divisor);
            self.require(&remainder);
            self.require(&(&remainder - &Linear::fixed(divisor.clone())).complement());
            return Ok(quotient);
        }
        let remainders = remainders.to_i128().filter(|&count| count <= MAX_PARTS);
        Err(match dividend.div_floor(&common).zip(remainders) {
            Some((dividend, divisor)) => {
                Interruption::Split(Sublattice::keeping_remainder(&dividend, divisor))
            }
            None => Interruption::TooManyParts,
        })
    }

    /// The remainder, which is never negative. Keeps only points that leave the same one.
    pub(super) fn remainder(&mut self, dividend: &Linear, divisor: i128) -> Symbolic<i128> {
        let multiple = self
            .quotient(dividend, &divisor.into())?
            .times(&divisor.into());
        let remainder = self.pin(&(dividend - &multiple));
        Ok(remainder.to_i128().expect("it is below the divisor"))
    }
}
