//! Writing linear functions of `r` and `c`, and rounding them down.

use super::Fraction;
use num_integer::Integer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    /// As in `floor(7(r + c) / 2)`.
    Mathematics,
    /// As in `7 * (r + c) // 2`.
    Python,
}

impl Notation {
    /// As in `3r - c` or `7(r + c)`.
    pub(super) fn linear(self, per_row: i128, per_col: i128) -> String {
        let times = |factor: i128, name: &str| match factor {
            1 => name.to_string(),
            -1 => format!("-{name}"),
            _ if self == Notation::Python => format!("{factor} * {name}"),
            _ => format!("{factor}{name}"),
        };
        match (per_row, per_col) {
            (0, 0) => "0".into(),
            (_, 0) => times(per_row, "r"),
            (0, _) => times(per_col, "c"),
            _ if per_row == per_col && per_row != 1 => times(per_row, "(r + c)"),
            _ if per_row == -per_col && per_row.abs() != 1 => times(
                per_row.abs(),
                if per_row > 0 { "(r - c)" } else { "(c - r)" },
            ),
            (..0, 1..) => format!("{} - {}", times(per_col, "c"), times(-per_row, "r")),
            _ => format!(
                "{} {} {}",
                times(per_row, "r"),
                if per_col < 0 { '-' } else { '+' },
                times(per_col.abs(), "c")
            ),
        }
    }

    /// `(per_row r + per_col c + added) / 8`, rounded down and in its lowest terms. `added` is from 0
    /// to 7.
    pub(super) fn rounded(self, [per_row, per_col]: [i128; 2], added: i128) -> String {
        let denominator = Fraction::from_eighths(per_row.gcd(&per_col)).denominator();
        let unit = 8 / denominator;
        let numerator = plus(self.linear(per_row / unit, per_col / unit), added / unit);
        let is_one_product =
            added < unit && (per_row == 0 || per_col == 0 || numerator.ends_with(')'));
        match (denominator, self, is_one_product) {
            (1, ..) => numerator,
            (_, Notation::Mathematics, true) => format!("floor({numerator} / {denominator})"),
            (_, Notation::Mathematics, false) => format!("floor(({numerator}) / {denominator})"),
            (_, Notation::Python, true) => format!("{numerator} // {denominator}"),
            (_, Notation::Python, false) => format!("({numerator}) // {denominator}"),
        }
    }
}

pub(super) fn plus(text: String, constant: i128) -> String {
    match constant {
        0 => text,
        _ if text == "0" => constant.to_string(),
        _ => format!(
            "{text} {} {}",
            if constant < 0 { '-' } else { '+' },
            constant.abs()
        ),
    }
}

/// How Python writes that there is no route.
pub(super) const NO_ROUTE: &str = "None";
