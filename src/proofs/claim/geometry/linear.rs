//! Linear functions of a point.
//!
//! A function also stands for a *half-plane*: the points where it is zero or more.

use super::Int;
use std::ops::{Add, Neg, Sub};

/// A point whose coordinates are whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::proofs::claim) struct Point {
    pub(in crate::proofs::claim) x: Int,
    pub(in crate::proofs::claim) y: Int,
}

/// `per_x x + per_y y + constant`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::proofs::claim) struct Linear {
    pub(in crate::proofs::claim) per_x: Int,
    pub(in crate::proofs::claim) per_y: Int,
    pub(in crate::proofs::claim) constant: Int,
}

impl Linear {
    pub(in crate::proofs::claim) const X: Linear = Linear::new(1, 0, 0);
    pub(in crate::proofs::claim) const Y: Linear = Linear::new(0, 1, 0);

    pub(in crate::proofs::claim) const fn new(per_x: i128, per_y: i128, constant: i128) -> Linear {
        Linear {
            per_x: Int::Small(per_x),
            per_y: Int::Small(per_y),
            constant: Int::Small(constant),
        }
    }

    pub(in crate::proofs::claim) fn fixed(constant: impl Into<Int>) -> Linear {
        Linear {
            per_x: Int::ZERO,
            per_y: Int::ZERO,
            constant: constant.into(),
        }
    }

    #[inline]
    pub(in crate::proofs::claim) fn is_fixed(&self) -> bool {
        self.per_x.is_zero() && self.per_y.is_zero()
    }

    /// The value at a point.
    pub(in crate::proofs::claim) fn at(&self, point: &Point) -> Int {
        self.scaled_at([&point.x, &point.y], &Int::ONE)
    }

    /// The value at `(x / scale, y / scale)`, times `scale`.
    #[inline]
    pub(in crate::proofs::claim) fn scaled_at(&self, [x, y]: [&Int; 2], scale: &Int) -> Int {
        Int::dot([[&self.per_x, x], [&self.per_y, y], [&self.constant, scale]])
    }

    /// This function of two others, which take the places of `x` and `y`.
    pub(in crate::proofs::claim) fn of(&self, [x, y]: &[Linear; 2]) -> Linear {
        Linear {
            per_x: Int::dot([[&self.per_x, &x.per_x], [&self.per_y, &y.per_x]]),
            per_y: Int::dot([[&self.per_x, &x.per_y], [&self.per_y, &y.per_y]]),
            constant: self.scaled_at([&x.constant, &y.constant], &Int::ONE),
        }
    }

    pub(in crate::proofs::claim) fn plus(mut self, amount: i128) -> Linear {
        self.constant = &self.constant + &amount.into();
        self
    }

    pub(in crate::proofs::claim) fn times(&self, factor: &Int) -> Linear {
        self.map(|coefficient| coefficient * factor)
    }

    /// This divided by a positive `divisor` and rounded down, if that is linear too.
    pub(in crate::proofs::claim) fn div_floor(&self, divisor: &Int) -> Option<Linear> {
        let divides = |slope: &Int| slope.mod_floor(divisor).is_zero();
        (divides(&self.per_x) && divides(&self.per_y))
            .then(|| self.map(|coefficient| coefficient.div_floor(divisor)))
    }

    /// The half-plane of all the whole points that this one leaves out.
    pub(in crate::proofs::claim) fn complement(&self) -> Linear {
        (-self).plus(-1)
    }

    /// The half-plane with the same whole points, and with some of them on its edge.
    pub(super) fn tightened(&self) -> Linear {
        let common = self.per_x.gcd(&self.per_y).max(Int::ONE);
        self.map(|coefficient| coefficient.div_floor(&common))
    }

    #[inline]
    fn map(&self, change: impl Fn(&Int) -> Int) -> Linear {
        Linear {
            per_x: change(&self.per_x),
            per_y: change(&self.per_y),
            constant: change(&self.constant),
        }
    }
}

impl Add for &Linear {
    type Output = Linear;

    fn add(self, other: &Linear) -> Linear {
        Linear {
            per_x: &self.per_x + &other.per_x,
            per_y: &self.per_y + &other.per_y,
            constant: &self.constant + &other.constant,
        }
    }
}

impl Sub for &Linear {
    type Output = Linear;

    fn sub(self, other: &Linear) -> Linear {
        Linear {
            per_x: &self.per_x - &other.per_x,
            per_y: &self.per_y - &other.per_y,
            constant: &self.constant - &other.constant,
        }
    }
}

impl Neg for &Linear {
    type Output = Linear;

    fn neg(self) -> Linear {
        self.map(|coefficient| -coefficient)
    }
}
