//! Python's blanks, words, numbers and string escapes. The course's files are Python 2, so that is
//! read too.

use crate::base::input::number;
use winnow::combinator::{alt, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till, take_while};

type ConfigToken<T> = Result<T, EmptyError>;

pub(super) fn blanks(input: &mut &str) -> ConfigToken<()> {
    let comment = ('#', take_till(0.., ['\n', '\r'])).void();
    let continuation = ('\\', one_of(['\n', '\r'])).void();
    repeat(
        0..,
        alt((
            take_while(1.., char::is_whitespace).void(),
            comment,
            continuation,
        )),
    )
    .parse_next(input)
}

pub(super) fn word<'a>(input: &mut &'a str) -> ConfigToken<&'a str> {
    take_while(1.., |character: char| {
        character.is_alphanumeric() || character == '_'
    })
    .parse_next(input)
}

/// A number with its sign, in decimal digits.
pub(super) fn numeral(input: &mut &str) -> ConfigToken<String> {
    let sign = opt(terminated(one_of(['+', '-']), blanks)).parse_next(input)?;
    let digits = alt((prefixed_integer, unprefixed_number)).parse_next(input)?;
    // Python 2 writes long integers as 10L.
    opt(one_of(['L', 'l'])).parse_next(input)?;
    Ok(sign.into_iter().chain(digits.chars()).collect())
}

fn in_base(digits: &str, base: u32) -> Option<String> {
    u128::from_str_radix(&digits.replace('_', ""), base)
        .ok()
        .map(|value| value.to_string())
}

/// As in `0xFF`, `0o17` and `0b1`.
fn prefixed_integer(input: &mut &str) -> ConfigToken<String> {
    let base = alt((
        one_of(['x', 'X']).value(16),
        one_of(['o', 'O']).value(8),
        one_of(['b', 'B']).value(2),
    ));
    let digits = take_while(1.., |character: char| {
        character.is_ascii_hexdigit() || character == '_'
    });
    preceded('0', (base, digits))
        .verify_map(|(base, digits)| in_base(digits, base))
        .parse_next(input)
}

/// A whole number that begins with 0 is octal, as in Python 2; Python 3 refuses one.
fn unprefixed_number(input: &mut &str) -> ConfigToken<String> {
    let exponent = (
        one_of(['e', 'E']),
        opt(one_of(['+', '-'])),
        take_while(1.., '0'..='9'),
    );
    let written = (take_while(1.., ('0'..='9', '.', '_')), opt(exponent)).take();
    let decimal = |written: &str| {
        let is_octal = written.starts_with('0') && !written.contains(['.', 'e', 'E']);
        if is_octal {
            in_base(written, 8)
        } else {
            number::is_number(written).then(|| written.into())
        }
    };
    written.verify_map(decimal).parse_next(input)
}

/// A string's prefix letters and its opening quotes.
pub(super) fn opening<'a>(input: &mut &'a str) -> ConfigToken<(&'a str, &'a str)> {
    (
        take_while(0..=2, ['u', 'U', 'r', 'R', 'b', 'B']),
        alt(("\"\"\"", "'''", "\"", "'")),
    )
        .parse_next(input)
}

/// What follows a backslash. As in Python, an unknown escape keeps its backslash.
pub(super) fn escape(input: &mut &str) -> ConfigToken<String> {
    let character = |digits: &str, base: u32| {
        char::from_u32(u32::from_str_radix(digits, base).ok()?).map(String::from)
    };
    let hexadecimal = |letter: char, length: usize| {
        let digits = take_while(length, |digit: char| digit.is_ascii_hexdigit());
        preceded(letter, digits).verify_map(move |digits| character(digits, 16))
    };
    let octal = take_while(1..=3, '0'..='7').verify_map(|digits| character(digits, 8));
    let simple = any.map(|letter: char| match letter {
        'a' => "\x07".into(),
        'b' => "\x08".into(),
        'f' => "\x0c".into(),
        'n' => "\n".into(),
        'r' => "\r".into(),
        't' => "\t".into(),
        'v' => "\x0b".into(),
        '\n' | '\r' => String::new(),
        '\\' | '\'' | '"' => letter.into(),
        _ => format!("\\{letter}"),
    });
    alt((
        hexadecimal('x', 2),
        hexadecimal('u', 4),
        hexadecimal('U', 8),
        octal,
        "\r\n".value(String::new()),
        simple,
    ))
    .parse_next(input)
}
