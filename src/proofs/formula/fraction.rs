//! Exact fractions.

use num_integer::Integer;
use std::fmt;

/// A fraction in its lowest terms. It prints as `7/2`, or as `7` when it is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    pub(super) fn from_eighths(eighths: i128) -> Fraction {
        let common = eighths.gcd(&8);
        Fraction {
            numerator: eighths / common,
            denominator: 8 / common,
        }
    }

    /// The numerator, which carries the sign.
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// The denominator: 1, 2, 4 or 8.
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    /// The value, rounded to a float.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => out.pad(&self.numerator.to_string()),
            denominator => out.pad(&format!("{}/{denominator}", self.numerator)),
        }
    }
}
