//! The fast path: rows of nothing but plain whole numbers, answered straight from the read buffer.
//!
//! It stops at the first row that is anything else, and leaves that row to the general path.

use super::layout::Layout;
use crate::{Cell, Solver};

/// The most columns in a row that it takes.
const MAX_WIDTH: usize = 8;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// How much of the input was answered.
#[derive(Default)]
pub(super) struct Answered {
    pub(super) bytes: usize,
    pub(super) rows: u64,
}

pub(super) fn answer(input: &[u8], layout: &Layout, solver: &Solver, line_end: &[u8], out: &mut Vec<u8>) -> Answered {
    let mut answered = Answered::default();
    if layout.width > MAX_WIDTH || layout.die.is_some() || !solver.never_searches() {
        return answered;
    }
    let (separator, mut digits) = (layout.separator.byte(), itoa::Buffer::new());
    let mut numbers = [0; MAX_WIDTH];
    loop {
        let rest = &input[answered.bytes..];
        let Some(length) = row(rest, separator, &mut numbers[..layout.width]) else { return answered };
        let ending = match &rest[length..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return answered,
        };
        let [from_row, from_col, to_row, to_col] = layout.coordinates.map(|column| numbers[column % MAX_WIDTH]);
        let (Ok(from), Ok(to)) = (Cell::new(from_row, from_col), Cell::new(to_row, to_col)) else { return answered };
        let Ok(sum) = solver.sum(from, to) else { return answered };
        out.extend_from_slice(&rest[..length]);
        out.push(separator);
        // Printing 128 bits is slow, and the standard die never needs them.
        let sum = if let Ok(narrow) = u64::try_from(sum) { digits.format(narrow) } else { digits.format(sum) };
        out.extend_from_slice(sum.as_bytes());
        line_end.iter().for_each(|&byte| out.push(byte));
        (answered.bytes, answered.rows) = (answered.bytes + length + ending, answered.rows + 1);
    }
}

/// Fills `numbers` from the front of `input`, and returns how many bytes that took.
#[inline]
fn row(input: &[u8], separator: u8, numbers: &mut [i64]) -> Option<usize> {
    let mut at = 0;
    for (column, number) in numbers.iter_mut().enumerate() {
        if column > 0 {
            (*input.get(at)? == separator).then_some(())?;
            at += 1;
        }
        let negative = *input.get(at)? == b'-';
        at += usize::from(negative);
        let (size, length) = digits(input.get(at..)?.first_chunk()?)?;
        *number = if negative { -size } else { size };
        at += length;
    }
    Some(at)
}

/// The number of 1 to 18 digits at the front of `bytes`, and its length. It reads eight digits at a time.
#[inline]
fn digits(bytes: &[u8; 24]) -> Option<(i64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
    let (mut value, mut length) = (0u64, 0);
    for word in bytes.as_chunks::<8>().0 {
        let word = u64::from_le_bytes(*word) ^ (EACH_BYTE * u64::from(b'0'));
        // A digit is now 0 to 9, and anything else gets its top bit set.
        let others = (word.wrapping_add(EACH_BYTE * 0x76) | word) & (EACH_BYTE * 0x80);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            length += count;
            let last = eight_digits(word << (63 - 8 * count) << 1);
            return (1..=18).contains(&length).then(|| ((value * POWERS[count] + last) as i64, length));
        }
        (value, length) = (value.wrapping_mul(100_000_000).wrapping_add(eight_digits(word)), length + 8);
    }
    None
}

/// Joins eight digit values, first in the lowest byte, into pairs, then fours, then one number.
#[inline]
fn eight_digits(word: u64) -> u64 {
    let pairs = (word * 10 + (word >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff
}
