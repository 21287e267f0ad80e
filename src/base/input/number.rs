//! Exact numbers as people type them: `1_000`, `1e18`, `23.0`, `1.5`.

use crate::{InputError, base::error::quoted};
use std::{cmp::Ordering, fmt, ops::RangeInclusive, str::FromStr};

/// The most digits after the point.
const MAX_PLACES: u32 = 18;

/// An exact decimal number that is not negative, such as a tile's cost.
///
/// ```
/// let cost: diepath::Decimal = "1.50".parse()?;
/// assert_eq!(cost.to_string(), "1.5");
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Decimal {
    /// The value times 10^`places`; never a multiple of 10 unless `places` is 0, so equal values
    /// are equal here.
    units: u128,
    places: u32,
}

impl Decimal {
    pub(crate) fn from_units(mut units: u128, mut places: u32) -> Decimal {
        while places > 0 && units.is_multiple_of(10) {
            (units, places) = (units / 10, places - 1);
        }
        Decimal { units, places }
    }

    pub(crate) fn places(self) -> u32 {
        self.places
    }

    /// The value times 10^`places`, if that is a whole number that fits.
    pub(crate) fn units(self, places: u32) -> Option<u128> {
        self.units
            .checked_mul(10u128.checked_pow(places.checked_sub(self.places)?)?)
    }

    /// The value, rounded to a float.
    pub fn to_f64(self) -> f64 {
        self.units as f64 / 10f64.powi(self.places as i32)
    }
}

impl From<u32> for Decimal {
    fn from(whole: u32) -> Decimal {
        Decimal {
            units: whole.into(),
            places: 0,
        }
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Decimal) -> Ordering {
        // Only the one with fewer places is scaled up, and it overflows only if it is the larger.
        let places = self.places.max(other.places);
        let key = |number: &Decimal| {
            number
                .units(places)
                .map_or((true, 0), |units| (false, units))
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Decimal) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places as usize;
        let mut digits = format!("{:0>width$}", self.units, width = places + 1);
        if places > 0 {
            digits.insert(digits.len() - places, '.');
        }
        out.pad(&digits)
    }
}

impl FromStr for Decimal {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Decimal, InputError> {
        let problem = match read(text) {
            Ok(number) if !number.negative || number.size.units == 0 => return Ok(number.size),
            Ok(_) => "is negative".into(),
            Err(Fault::Malformed) => "is not a number".into(),
            Err(Fault::TooLarge) => "has too many digits".into(),
            Err(Fault::TooFine) => format!("has more than {MAX_PLACES} decimal places"),
        };
        Err(InputError::new(format!("{} {problem}", quoted(text))))
    }
}

struct Signed {
    negative: bool,
    size: Decimal,
}

enum Fault {
    Malformed,
    TooLarge,
    TooFine,
}

fn read(text: &str) -> Result<Signed, Fault> {
    let text = text.trim();
    let minus = text.strip_prefix(['-', '\u{2212}']);
    let body = minus.or(text.strip_prefix('+')).unwrap_or(text);
    let (mantissa, exponent) = body.split_once(['e', 'E']).unwrap_or((body, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let all_digits =
        |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let grouped_digits = |part: &str| part.is_empty() || part.split('_').all(all_digits);
    let exponent_digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    if whole.len() + fraction.len() == 0
        || !grouped_digits(whole)
        || !grouped_digits(fraction)
        || !all_digits(exponent_digits)
    {
        return Err(Fault::Malformed);
    }
    let fraction = fraction.trim_end_matches(['0', '_']);
    let mut digits = whole
        .bytes()
        .chain(fraction.bytes())
        .filter(u8::is_ascii_digit);
    let units = digits.try_fold(0u128, |units, digit| {
        units.checked_mul(10)?.checked_add((digit - b'0').into())
    });
    let units = units.ok_or(Fault::TooLarge)?;
    let exponent = exponent.parse::<i16>().map_err(|_| Fault::TooLarge)?;
    let places = fraction.bytes().filter(u8::is_ascii_digit).count() as i64 - i64::from(exponent);
    let size = match u32::try_from(places) {
        Ok(places) => Decimal::from_units(units, places),
        Err(_) => {
            let scaled = Decimal { units, places: 0 }.units(places.unsigned_abs() as u32);
            Decimal {
                units: scaled.ok_or(Fault::TooLarge)?,
                places: 0,
            }
        }
    };
    if size.places > MAX_PLACES {
        Err(Fault::TooFine)
    } else {
        Ok(Signed {
            negative: minus.is_some(),
            size,
        })
    }
}

/// Whether `text` is spelled as a number, whatever its size.
pub(crate) fn is_number(text: &str) -> bool {
    !matches!(read(text), Err(Fault::Malformed))
}

/// Reads a whole number in `range`. `what` names it in the error.
pub(crate) fn whole<T>(text: &str, what: &str, range: RangeInclusive<T>) -> Result<T, InputError>
where
    T: TryFrom<i128> + PartialOrd + fmt::Display,
{
    let value = match read(text) {
        Ok(Signed {
            negative,
            size: Decimal { units, places: 0 },
        }) => i128::try_from(units)
            .ok()
            .and_then(|size| T::try_from(if negative { -size } else { size }).ok()),
        Err(Fault::TooLarge) => None,
        _ => {
            return Err(InputError::new(format!(
                "{what} {} is not a whole number",
                quoted(text.trim())
            )));
        }
    };
    let value = value.filter(|value| range.contains(value));
    value.ok_or_else(|| out_of_range(text.trim(), what, range))
}

/// `number`, if it is in `range`. `what` names it in the error.
pub(crate) fn within<T>(number: i128, what: &str, range: RangeInclusive<T>) -> Result<T, InputError>
where
    T: TryFrom<i128> + PartialOrd + fmt::Display,
{
    let value = T::try_from(number)
        .ok()
        .filter(|value| range.contains(value));
    value.ok_or_else(|| out_of_range(&number.to_string(), what, range))
}

fn out_of_range(text: &str, what: &str, range: RangeInclusive<impl fmt::Display>) -> InputError {
    let fix = format!("use a number from {} to {}", range.start(), range.end());
    InputError::new(format!("{what} {} is out of range", quoted(text))).with_fix(fix)
}
