//! Whole numbers of any size, which are machine words whenever they fit.
//!
//! Where two steep lines cross, far out, the corner needs more than 128 bits. That is rare, so only
//! those numbers go on the heap.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

/// A whole number. It is `Large` only if it cannot be `Small`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Int {
    Small(i128),
    Large(Box<BigInt>),
}

use Int::{Large, Small};

impl Int {
    pub(crate) const ZERO: Int = Small(0);
    pub(crate) const ONE: Int = Small(1);

    #[inline(always)]
    pub(crate) fn to_i128(&self) -> Option<i128> {
        match self {
            Small(value) => Some(*value),
            Large(_) => None,
        }
    }

    /// Roughly, and with no meaning past 2^127.
    pub(crate) fn to_f64(&self) -> f64 {
        self.to_i128().map_or(0.0, |value| value as f64)
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        matches!(self, Small(0))
    }

    #[inline]
    pub(crate) fn is_negative(&self) -> bool {
        match self {
            Small(value) => *value < 0,
            Large(value) => value.sign() == Sign::Minus,
        }
    }

    /// How many binary digits it has.
    pub(crate) fn bits(&self) -> u64 {
        match self {
            Small(value) => (u128::BITS - value.unsigned_abs().leading_zeros()).into(),
            Large(value) => value.bits(),
        }
    }

    pub(crate) fn abs(&self) -> Int {
        if self.is_negative() {
            -self
        } else {
            self.clone()
        }
    }

    /// The quotient, rounded down. `divisor` must be positive.
    #[inline]
    pub(crate) fn div_floor(&self, divisor: &Int) -> Int {
        let small = |value: i128, divisor: i128| {
            Some(match divisor & (divisor - 1) {
                0 => value >> divisor.trailing_zeros(),
                _ => value.div_euclid(divisor),
            })
        };
        self.combined(divisor, small, Integer::div_floor)
    }

    /// The quotient, rounded up. `divisor` must be positive.
    pub(crate) fn div_ceil(&self, divisor: &Int) -> Int {
        -&(-self).div_floor(divisor)
    }

    /// The remainder, which is never negative. `divisor` must be positive.
    #[inline]
    pub(crate) fn mod_floor(&self, divisor: &Int) -> Int {
        let small = |value: i128, divisor: i128| {
            Some(match divisor & (divisor - 1) {
                0 => value & (divisor - 1),
                _ => value.rem_euclid(divisor),
            })
        };
        self.combined(divisor, small, Integer::mod_floor)
    }

    /// The greatest common divisor, which is never negative.
    pub(crate) fn gcd(&self, other: &Int) -> Int {
        let (mut larger, mut smaller) = (self.abs(), other.abs());
        while !smaller.is_zero() {
            (larger, smaller) = (smaller.clone(), larger.mod_floor(&smaller));
        }
        larger
    }

    /// Halfway to `other`, rounded down.
    pub(crate) fn midpoint(&self, other: &Int) -> Int {
        (self + other).div_floor(&Small(2))
    }

    /// The total of some products. Nearly all of a decision's time is spent here.
    #[inline(always)]
    pub(crate) fn dot<const TERMS: usize>(products: [[&Int; 2]; TERMS]) -> Int {
        let add_words = |total: i128, [one, other]: [&Int; 2]| {
            total.checked_add(i128::from(one.to_i64()?) * i128::from(other.to_i64()?))
        };
        match products.into_iter().try_fold(0, add_words) {
            Some(total) => Small(total),
            None => Int::wide_dot(&products),
        }
    }

    /// The total of the products of two lists.
    pub(crate) fn inner(one: &[Int], other: &[Int]) -> Int {
        one.iter()
            .zip(other)
            .fold(Int::ZERO, |total, (one, other)| &total + &(one * other))
    }

    /// Divides them all by the greatest common divisor of the first `count`, rounding down.
    pub(crate) fn reduce(numbers: &mut [Int], count: usize) {
        let mut common = Int::ZERO;
        for number in &numbers[..count] {
            common = common.gcd(number);
            if common == Int::ONE {
                return;
            }
        }
        if !common.is_zero() {
            numbers
                .iter_mut()
                .for_each(|number| *number = number.div_floor(&common));
        }
    }

    #[inline(never)]
    fn wide_dot(products: &[[&Int; 2]]) -> Int {
        let add = |total: Int, &[one, other]: &[&Int; 2]| {
            &total + &one.combined(other, i128::checked_mul, |one, other| one * other)
        };
        products.iter().fold(Int::ZERO, add)
    }

    #[inline(always)]
    pub(crate) fn to_i64(&self) -> Option<i64> {
        self.to_i128()?.try_into().ok()
    }

    /// An operation on machine words, or on large numbers if those do not suffice.
    #[inline(always)]
    fn combined(
        &self,
        other: &Int,
        small: impl FnOnce(i128, i128) -> Option<i128>,
        large: fn(&BigInt, &BigInt) -> BigInt,
    ) -> Int {
        if let (Small(one), Small(other)) = (self, other)
            && let Some(result) = small(*one, *other)
        {
            return Small(result);
        }
        self.combined_on_heap(other, large)
    }

    #[cold]
    #[inline(never)]
    fn combined_on_heap(&self, other: &Int, large: fn(&BigInt, &BigInt) -> BigInt) -> Int {
        let on_heap = |whole: &Int| match whole {
            Small(value) => BigInt::from(*value),
            Large(value) => BigInt::clone(value),
        };
        let result = large(&on_heap(self), &on_heap(other));
        i128::try_from(&result).map_or_else(|_| Large(Box::new(result)), Small)
    }
}

impl From<i128> for Int {
    #[inline]
    fn from(value: i128) -> Int {
        Small(value)
    }
}

impl Add for &Int {
    type Output = Int;

    #[inline]
    fn add(self, other: &Int) -> Int {
        self.combined(other, i128::checked_add, |one, other| one + other)
    }
}

impl Sub for &Int {
    type Output = Int;

    #[inline]
    fn sub(self, other: &Int) -> Int {
        self.combined(other, i128::checked_sub, |one, other| one - other)
    }
}

impl Mul for &Int {
    type Output = Int;

    #[inline]
    fn mul(self, other: &Int) -> Int {
        Int::dot([[self, other]])
    }
}

impl Neg for &Int {
    type Output = Int;

    #[inline]
    fn neg(self) -> Int {
        &Int::ZERO - self
    }
}

impl Ord for Int {
    #[inline]
    fn cmp(&self, other: &Int) -> Ordering {
        match (self, other) {
            (Small(one), Small(other)) => one.cmp(other),
            _ if self == other => Ordering::Equal,
            _ if (self - other).is_negative() => Ordering::Less,
            _ => Ordering::Greater,
        }
    }
}

impl PartialOrd for Int {
    #[inline]
    fn partial_cmp(&self, other: &Int) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
