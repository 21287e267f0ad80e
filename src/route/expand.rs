//! Spelling a route out in letters at the speed of filling memory.

use super::{Route, Segment};
use crate::Move;
use std::io::{self, Write};

/// Bytes for each write. Well below a pipe's size, the reader works while the next chunk is
/// written; at the pipe's size the two take turns, which measured six times slower.
const CHUNK: usize = 8 * 1024;

/// Copies come from at most this much of the output, so that their source stays in the fastest
/// cache.
const HOT_BYTES: usize = 8 * 1024;

/// Fills `buffer` with the letters of `moves`, over and over.
fn fill(moves: &[Move], buffer: &mut [u8]) {
    if moves.iter().all(|&roll| roll == moves[0]) {
        return buffer.fill(moves[0].letter() as u8);
    }
    buffer
        .iter_mut()
        .zip(moves)
        .for_each(|(byte, roll)| *byte = roll.letter() as u8);
    let (mut filled, mut source) = (moves.len(), moves.len());
    while filled < buffer.len() {
        let copied = source.min(buffer.len() - filled);
        buffer.copy_within(..copied, filled);
        filled += copied;
        if source < HOT_BYTES {
            source = filled;
        }
    }
}

/// How many of the segment's letters fit in `room` bytes.
fn fitting(segment: Segment<'_>, room: usize) -> usize {
    usize::try_from(segment.rolls()).map_or(room, |rolls| rolls.min(room))
}

impl Route {
    /// Writes as many of the route's letters as fit at the front of `buffer`, and returns how many
    /// that is.
    pub fn expand_into(&self, buffer: &mut [u8]) -> usize {
        self.segments().fold(0, |written, segment| {
            let end = written + fitting(segment, buffer.len() - written);
            fill(segment.moves, &mut buffer[written..end]);
            end
        })
    }

    /// Streams the route's letters, in memory that does not grow with the repeat counts.
    ///
    /// # Errors
    /// Whatever `out` reports.
    pub fn write_letters(&self, mut out: impl Write) -> io::Result<()> {
        let mut buffer: Vec<u8> = Vec::new();
        for segment in self.segments() {
            let period = segment.moves.len();
            let chunk = fitting(segment, CHUNK.max(period));
            // One spare period lets a chunk start at any phase, so every write is a whole number of
            // pages.
            buffer.resize(chunk + period, 0);
            fill(segment.moves, &mut buffer);
            let (mut left, mut phase) = (segment.rolls(), 0);
            while left > 0 {
                let length = left.min(chunk as u128) as usize;
                out.write_all(&buffer[phase..phase + length])?;
                (left, phase) = (left - length as u128, (phase + length) % period);
            }
        }
        Ok(())
    }
}
