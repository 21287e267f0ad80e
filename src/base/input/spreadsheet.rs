//! Numbers as spreadsheets and statistics programs write them in a cell. Mazes and batch files both
//! read them here.
//!
//! A number is read if it can mean only one thing. It cannot if its one mark may be for thousands or
//! for decimals, or if its exponent hides digits that a program may have rounded away.

use crate::base::input::number;
use crate::{InputError, base::error::quoted};
use std::{fmt, ops::RangeInclusive};

const THOUSANDS_MARKS: [char; 8] = [',', '.', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

/// Why a number that was read may not be the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// As in `1E+05`, which is how a narrow column shows 100001 too.
    MayBeRounded,
    /// As in `1.000`, which is a thousand in much of Europe.
    MayBeThousands,
}

impl Doubt {
    pub(crate) fn describe(self, text: &str) -> String {
        let text = quoted(text);
        match self {
            Doubt::MayBeRounded => format!("{text} may have been rounded by a spreadsheet"),
            Doubt::MayBeThousands => {
                format!("the point in {text} is read as a decimal point, not a thousands mark")
            }
        }
    }
}

/// Whether `text` is spelled as a number, with any marks.
pub(crate) fn is_number(text: &str) -> bool {
    as_decimal(text).or_else(|| as_thousands(text)).is_some()
}

/// The plain number, if its mark is a decimal point or comma.
fn as_decimal(text: &str) -> Option<String> {
    Some(text.replacen(',', ".", 1)).filter(|plain| number::is_number(plain))
}

/// The plain number, if its first mark stands between thousands.
fn as_thousands(text: &str) -> Option<String> {
    let mark = text.chars().find(|mark| THOUSANDS_MARKS.contains(mark))?;
    let mut groups = text.split(mark);
    let lead = groups.next()?.trim_start_matches(['-', '+', '\u{2212}']);
    let digits = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count();
    let leads =
        (1..=3).contains(&lead.len()) && digits(lead) == lead.len() && !lead.starts_with('0');
    let is_grouped = leads && groups.all(|group| digits(group) == 3) && !text.contains(['e', 'E']);
    as_decimal(&text.replace(mark, "")).filter(|_| is_grouped)
}

pub(crate) fn rounded(what: &str, text: &str) -> InputError {
    let cause = format!(
        "{what} {} was rounded by a spreadsheet, so its digits are lost",
        quoted(text)
    );
    InputError::new(cause).with_fix("format the column as text, and enter the number again in full")
}

/// Reads a whole number in `range` from a cell of a file whose cells are split by `separator`.
pub(crate) fn whole<T>(
    text: &str,
    separator: char,
    what: &str,
    range: RangeInclusive<T>,
) -> Result<(T, Option<Doubt>), InputError>
where
    T: TryFrom<i128> + PartialOrd + fmt::Display,
{
    let (plain, doubt) = match (as_decimal(text), as_thousands(text)) {
        // Where semicolons separate cells, a point often separates thousands; and a comma may anywhere.
        (Some(_), Some(_)) if text.contains(',') || separator == ';' => {
            let cause = format!(
                "{what} {} is ambiguous: its mark may separate thousands or decimals",
                quoted(text)
            );
            return Err(InputError::new(cause).with_fix("write it with digits alone"));
        }
        (Some(plain), Some(_)) => (plain, (separator == '\t').then_some(Doubt::MayBeThousands)),
        (Some(plain), None) => match hidden_digits(&plain) {
            // Spreadsheets round unasked only from 10^11 up.
            Some(Exponent {
                shown: ..=2,
                power: ..11,
            }) => (plain, Some(Doubt::MayBeRounded)),
            Some(_) => return Err(rounded(what, text)),
            None => (plain, None),
        },
        (None, grouped) => (grouped.unwrap_or(text.into()), None),
    };
    Ok((number::whole(&plain, what, range)?, doubt))
}

/// The power of ten in a number, and how many of its digits are significant.
struct Exponent {
    shown: usize,
    power: usize,
}

/// The exponent of a number that a program printed, if it may have left digits out.
fn hidden_digits(text: &str) -> Option<Exponent> {
    // A float holds this many digits, and R prints them all.
    const FLOAT_DIGITS: usize = 15;
    const DIGITS_OF_PRINTF: usize = 6;
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let places = mantissa.split_once('.').map(|(_, fraction)| fraction.len());
    let is_typed = places.is_none() && !exponent.starts_with('+');
    let power: usize = exponent.parse().ok().filter(|_| !is_typed)?;
    let shown = mantissa
        .replace(['.', '-', '+'], "")
        .trim_matches('0')
        .len();
    let is_full = power <= places.unwrap_or(0)
        && text
            .parse()
            .is_ok_and(|size: f64| size.abs() < 2f64.powi(53));
    // R writes `1e+05` only because that is shorter than `100000`.
    let is_from_r = text.contains("e+")
        && !mantissa.ends_with('0')
        && shown != DIGITS_OF_PRINTF
        && (text.trim_start_matches('-').len()..FLOAT_DIGITS).contains(&power);
    (!is_full && !is_from_r).then_some(Exponent { shown, power })
}
