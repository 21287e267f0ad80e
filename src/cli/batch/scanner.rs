//! Reading one row's plain cells, with digits taken eight at a time.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// A position is one byte wide, and a word can be read at any of them, so no read needs a check.
pub(super) type Window = [u8; 256 + 8];

/// Every method gives `None` for anything unusual, such as a row too long for the window.
pub(super) struct Scanner<'a> {
    window: &'a Window,
    at: u8,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    pub(super) fn new(window: &'a Window) -> Scanner<'a> {
        Scanner { window, at: 0 }
    }

    #[inline(always)]
    pub(super) fn position(&self) -> usize {
        self.at.into()
    }

    #[inline(always)]
    fn byte(&self) -> u8 {
        self.window[self.position()]
    }

    #[inline(always)]
    fn advance(&mut self, length: u8) -> Option<()> {
        self.at.checked_add(length).map(|at| self.at = at)
    }

    #[inline(always)]
    pub(super) fn skip(&mut self, byte: u8) -> Option<()> {
        if self.byte() == byte {
            self.advance(1)
        } else {
            None
        }
    }

    /// A whole number of at most 18 digits.
    #[inline(always)]
    pub(super) fn number(&mut self) -> Option<i64> {
        let negative = self.byte() == b'-';
        self.advance(negative.into())?;
        let size = self.digits()? as i64;
        Some(if negative { -size } else { size })
    }

    #[inline(always)]
    pub(super) fn number_after(&mut self, separator: u8) -> Option<i64> {
        self.skip(separator)?;
        self.number()
    }

    #[inline(always)]
    fn digits(&mut self) -> Option<u64> {
        let start = self.at;
        let word = u64::from_le_bytes(*self.window[self.position()..].first_chunk()?)
            ^ (EACH_BYTE * u64::from(b'0'));
        // A digit is now 0 to 9, and the first byte that is anything else gets its top bit set.
        let others = (word.wrapping_add(EACH_BYTE * 0x76) | word) & (EACH_BYTE * 0x80);
        if others != 0 {
            let count = others.trailing_zeros() / 8;
            self.advance(count as u8)?;
            return word.checked_shl(64 - 8 * count).map(eight_digits);
        }
        let mut value = eight_digits(word);
        self.advance(8)?;
        while self.byte().is_ascii_digit() {
            value = value
                .wrapping_mul(10)
                .wrapping_add((self.byte() - b'0').into());
            self.advance(1)?;
        }
        (self.at - start <= 18).then_some(value)
    }

    /// A cell that passes through unchanged: printable ASCII with no quote, and no start that a
    /// formula could have.
    #[inline(always)]
    pub(super) fn skip_words(&mut self, separator: u8) -> Option<()> {
        self.byte().is_ascii_alphanumeric().then_some(())?;
        while matches!(self.byte(), b' '..=b'~') && self.byte() != b'"' && self.byte() != separator
        {
            let is_other_separator = matches!(self.byte(), b',' | b';');
            self.advance(1)?;
            if is_other_separator && matches!(self.byte(), b'=' | b'+' | b'-' | b'@') {
                return None;
            }
        }
        Some(())
    }
}

/// Joins eight digit values, first in the lowest byte, into pairs, then fours, then one number.
#[inline(always)]
fn eight_digits(word: u64) -> u64 {
    let pairs = word.wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
    (fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32
}
