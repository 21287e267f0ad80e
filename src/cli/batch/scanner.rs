//! Reading one row's ordinary cells, with digits taken eight at a time.

use std::ops::Range;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// A number is read from this many bytes, so that no read needs a check of its own.
const NUMBER_WINDOW: usize = 32;

/// Every method gives `None` for anything unusual, such as a row at the very end of the input.
pub(super) struct Scanner<'a> {
    input: &'a [u8],
    at: usize,
    separator: u8,
}

/// A cell that is not a coordinate, quotes and all.
#[derive(Clone)]
pub(super) struct Text {
    pub(super) span: Range<usize>,
    /// Nothing in it could start a formula. Otherwise that needs a closer look.
    pub(super) is_harmless: bool,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    pub(super) fn new(input: &'a [u8], separator: u8) -> Scanner<'a> {
        Scanner {
            input,
            at: 0,
            separator,
        }
    }

    #[inline(always)]
    fn skip(&mut self, byte: u8) -> Option<()> {
        (*self.input.get(self.at)? == byte).then(|| self.at += 1)
    }

    #[inline(always)]
    pub(super) fn separator(&mut self) -> Option<()> {
        self.skip(self.separator)
    }

    /// The row's length, without its line end and with it.
    #[inline(always)]
    pub(super) fn line_end(self) -> Option<[usize; 2]> {
        match self.input.get(self.at..)? {
            [b'\n', ..] => Some([self.at, self.at + 1]),
            [b'\r', b'\n', ..] => Some([self.at, self.at + 2]),
            _ => None,
        }
    }

    /// A whole number of at most 18 digits, which may be in quotes.
    #[inline(always)]
    pub(super) fn number(&mut self) -> Option<i64> {
        let is_quoted = self.skip(b'"').is_some();
        let window: &[u8; NUMBER_WINDOW] = self.input.get(self.at..)?.first_chunk()?;
        let is_negative = window[0] == b'-';
        let (size, length) = digits(window[usize::from(is_negative)..].first_chunk()?)?;
        self.at += usize::from(is_negative) + length;
        if is_quoted {
            self.skip(b'"')?;
        }
        Some(if is_negative { -size } else { size })
    }

    /// A cell on one line that is wholly in quotes, or has none.
    #[inline]
    pub(super) fn text(&mut self) -> Option<Text> {
        let start = self.at;
        let is_quoted = self.skip(b'"').is_some();
        let (inside, mut is_harmless) = (self.at, true);
        loop {
            let rest = self.input.get(self.at..)?;
            let is_special =
                |&byte: &u8| matches!(byte, ..b' ' | b'"' | b',' | b';') || byte == self.separator;
            let plain = rest.iter().position(is_special)?;
            let [byte, next] = *rest[plain..].first_chunk()?;
            self.at += plain;
            match byte {
                b'"' if !is_quoted => return None,
                b'"' if next == b'"' => self.at += 2,
                b'"' | b'\r' | b'\n' => break,
                _ if byte == self.separator && !is_quoted => break,
                b'\t' if self.separator == b' ' && !is_quoted => return None,
                b',' | b';' | b'\t' | b' ' => {
                    is_harmless &= next == b' ' || is_letter_or_digit(next);
                    self.at += 1;
                }
                _ => return None,
            }
        }
        is_harmless &= self.at == inside || is_letter_or_digit(self.input[inside]);
        if is_quoted {
            self.skip(b'"')?;
        }
        // Between blanks, a cell that is empty is no cell.
        (self.at > start || self.separator != b' ').then_some(Text {
            span: start..self.at,
            is_harmless,
        })
    }
}

/// Whether the character that `byte` begins is neither a blank nor a sign, in UTF-8 or in
/// a code page.
#[inline(always)]
fn is_letter_or_digit(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, 0xc3..=0xe0 | 0xe4..=0xee)
}

/// The value and the count of the digits at the front.
#[inline(always)]
fn digits(window: &[u8; 24]) -> Option<(i64, usize)> {
    let word = u64::from_le_bytes(*window.first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    // A digit is now 0 to 9, and the first byte that is anything else gets its top bit set.
    let others = (word.wrapping_add(EACH_BYTE * 0x76) | word) & (EACH_BYTE * 0x80);
    if others != 0 {
        let count = others.trailing_zeros() / 8;
        return Some((
            eight_digits(word.checked_shl(64 - 8 * count)?),
            count as usize,
        ));
    }
    let mut value = eight_digits(word);
    for (count, &byte) in window.iter().enumerate().take(19).skip(8) {
        if !byte.is_ascii_digit() {
            return Some((value, count));
        }
        value = value.wrapping_mul(10).wrapping_add((byte - b'0').into());
    }
    None
}

/// Joins eight digit values, first in the lowest byte, into pairs, then fours, then one number.
#[inline(always)]
fn eight_digits(word: u64) -> i64 {
    let pairs = word.wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
    ((fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
