//! Numbers as spreadsheets and statistics programs write them in a cell. Mazes and batch files both
//! read them here.

use crate::input::number;
use crate::{InputError, error::quoted};
use std::{borrow::Cow, fmt, ops::RangeInclusive};

/// Marks that can only separate thousands.
const THOUSANDS_MARKS: [char; 6] = [' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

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
        match self {
            Doubt::MayBeRounded => {
                format!("{} may have been rounded by a spreadsheet", quoted(text))
            }
            Doubt::MayBeThousands => format!(
                "the point in {} is read as a decimal point, not a thousands mark",
                quoted(text)
            ),
        }
    }
}

/// Whether `text` is a number, where a comma may stand for the point.
pub(crate) fn is_number(text: &str) -> bool {
    number::is_number(&text.replacen(',', ".", 1))
}

/// Whether `text` is digits with marks among them, which must not be split into several numbers.
pub(crate) fn has_marks(text: &str) -> bool {
    let is_mark =
        |character: char| matches!(character, ',' | '.') || THOUSANDS_MARKS.contains(&character);
    text.contains(is_mark) && text.split(is_mark).all(is_digits)
}

pub(crate) fn rounded(what: &str, text: &str) -> InputError {
    InputError::new(format!(
        "{what} {} was rounded by a spreadsheet, so its digits are lost",
        quoted(text)
    ))
    .with_fix("format the column as text, and enter the number again in full")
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
    let mut doubt = None;
    let plain: Cow<'_, str> = match without_thousands_marks(text) {
        Some(Grouped::Surely(plain)) => plain.into(),
        // Where semicolons separate cells, a point often separates thousands; and a comma may
        // anywhere.
        Some(Grouped::Perhaps(mark)) if mark == ',' || separator == ';' => {
            let cause = format!(
                "{what} {} is ambiguous: its mark may separate thousands or decimals",
                quoted(text)
            );
            return Err(InputError::new(cause).with_fix("write it with digits alone"));
        }
        Some(Grouped::Perhaps(_)) => {
            doubt = (separator == '\t').then_some(Doubt::MayBeThousands);
            text.into()
        }
        None if is_number(text) => text.replacen(',', ".", 1).into(),
        None => text.into(),
    };
    match Scientific::parse(&plain).filter(|written| !written.is_exact()) {
        Some(written) if written.is_round() => doubt = Some(Doubt::MayBeRounded),
        Some(_) => return Err(rounded(what, text)),
        None => {}
    }
    Ok((number::whole(&plain, what, range)?, doubt))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

enum Grouped {
    /// The number without its thousands marks, and with a point for its decimal mark.
    Surely(String),
    /// It has one point or comma, before three digits.
    Perhaps(char),
}

fn without_thousands_marks(text: &str) -> Option<Grouped> {
    let unsigned = text.trim_start_matches(['-', '+', '\u{2212}']);
    let mark = unsigned
        .chars()
        .find(|character| !character.is_ascii_digit())?;
    let is_decimal_mark = |character: char| matches!(character, '.' | ',');
    if !is_decimal_mark(mark) && !THOUSANDS_MARKS.contains(&mark) {
        return None;
    }
    let (whole, fraction) =
        match unsigned.split_once(|other| other != mark && is_decimal_mark(other)) {
            Some((whole, fraction)) => (whole, Some(fraction)),
            None => (unsigned, None),
        };
    let groups: Vec<&str> = whole.split(mark).collect();
    let leads = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    if !leads
        || !groups[1..]
            .iter()
            .all(|group| group.len() == 3 && is_digits(group))
    {
        return None;
    }
    if is_decimal_mark(mark) && groups.len() == 2 && fraction.is_none() {
        return Some(Grouped::Perhaps(mark));
    }
    let sign = &text[..text.len() - unsigned.len()];
    let fraction = fraction.map_or(String::new(), |digits| format!(".{digits}"));
    Some(Grouped::Surely(format!(
        "{sign}{}{fraction}",
        groups.concat()
    )))
}

/// A number with an exponent.
struct Scientific<'a> {
    text: &'a str,
    /// Without a sign.
    mantissa: &'a str,
    exponent: &'a str,
}

impl<'a> Scientific<'a> {
    fn parse(text: &'a str) -> Option<Scientific<'a>> {
        let (mantissa, exponent) = text
            .split_once(['e', 'E'])
            .filter(|_| number::is_number(text))?;
        Some(Scientific {
            text,
            mantissa: mantissa.trim_start_matches(['-', '+']),
            exponent,
        })
    }

    fn power(&self) -> i64 {
        self.exponent.parse().unwrap_or(i64::MAX)
    }

    fn significant_digits(&self) -> usize {
        self.mantissa.replace('.', "").trim_matches('0').len()
    }

    /// Whether no digit can have been lost, in a float or in printing one.
    fn is_exact(&self) -> bool {
        const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        let places = self
            .mantissa
            .split_once('.')
            .map(|(_, fraction)| fraction.len() as i64);
        let typed_by_hand = places.is_none() && !self.exponent.starts_with('+');
        let shows_every_digit = self.power() <= places.unwrap_or(0)
            && self
                .text
                .parse::<f64>()
                .is_ok_and(|value| value.abs() < EXACT_FLOATS);
        typed_by_hand || shows_every_digit || self.is_as_r_writes()
    }

    /// R keeps 15 digits, and writes `1e+05` only because that is shorter than `100000`. A mantissa
    /// of six digits is left out, since that is what C's `%g` rounds to.
    fn is_as_r_writes(&self) -> bool {
        let length = (self.mantissa.len() + 1 + self.exponent.len()) as i64;
        self.text.contains("e+")
            && !self.mantissa.ends_with('0')
            && self.significant_digits() != 6
            && (length..15).contains(&self.power())
    }

    /// Whether it is likely to be just what it shows. Spreadsheets round unasked only from 10^11
    /// up.
    fn is_round(&self) -> bool {
        self.significant_digits() <= 2 && self.power() < 11
    }
}
