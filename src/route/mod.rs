//! Compact routes: letters and repeated groups, which stay small however far the die goes.

mod expand;
mod parse;
mod replay;
mod trace;
mod walker;

pub use replay::Replay;
pub(crate) use trace::Course;
pub use trace::{Step, Trace};
pub(crate) use walker::{DieAt, Walker};

use crate::{InputError, Move};
use smallvec::SmallVec;
use std::fmt;

/// How many moves and runs a route holds without allocating: enough for any route of the standard
/// die.
pub(crate) const INLINE_MOVES: usize = 24;
const INLINE_RUNS: usize = 3;

/// A sequence of rolls, stored as groups with repeat counts.
///
/// It prints and parses as letters and groups such as `RRU(RRRR)^42U`. Two routes are equal when
/// they print the same.
///
/// ```
/// use diepath::Route;
///
/// let route: Route = "RU(RRRR)^1000000000000U".parse()?;
/// assert_eq!(route.len(), 4_000_000_000_003);
/// assert_eq!(route.slice(route.len() - 3, 10).to_string(), "RRU");
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Default)]
pub struct Route {
    moves: SmallVec<[Move; INLINE_MOVES]>,
    /// No run is empty, and no two neighbours both have a count of 1.
    runs: SmallVec<[Run; INLINE_RUNS]>,
}

/// `moves[start..end]`, `count` times over.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    end: usize,
    count: u64,
}

/// A stretch of a [`Route`]: some moves, made one or more times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment<'a> {
    moves: &'a [Move],
    count: u64,
}

impl<'a> Segment<'a> {
    /// The moves that repeat. There is at least one.
    pub fn moves(self) -> &'a [Move] {
        self.moves
    }

    /// How many times they are made. It is at least 1.
    pub fn count(self) -> u64 {
        self.count
    }

    pub(crate) fn rolls(self) -> u128 {
        self.moves.len() as u128 * u128::from(self.count)
    }
}

impl Route {
    /// The most rolls in a route. Even at the largest label, their sum fits in 128 bits.
    pub const MAX_LEN: u128 = 10u128.pow(28);

    /// The route that stays where it is.
    pub fn new() -> Route {
        Route::default()
    }

    /// Appends `moves`, `count` times over.
    ///
    /// # Errors
    /// The route would be longer than [`Route::MAX_LEN`].
    pub fn push_repeated(&mut self, moves: &[Move], count: u64) -> Result<(), InputError> {
        check_len(self.len().saturating_add(Segment { moves, count }.rolls()))?;
        self.push(moves, count);
        Ok(())
    }

    pub(crate) fn push(&mut self, moves: &[Move], count: u64) {
        if moves.is_empty() || count == 0 {
            return;
        }
        let start = self.moves.len();
        self.moves.extend_from_slice(moves);
        let end = self.moves.len();
        match self.runs.last_mut() {
            Some(last) if count == 1 && last.count == 1 && last.end == start => last.end = end,
            _ => self.runs.push(Run { start, end, count }),
        }
    }

    /// `base` moves from the front of `moves`, then its last two groups of four, each repeated.
    #[inline]
    pub(crate) fn stitched(moves: [Move; INLINE_MOVES], base: usize, counts: [u64; 2]) -> Route {
        if base == 0 || counts.contains(&1) {
            return Route::stitched_short(&moves, base, counts);
        }
        let group = |start: usize, count: u64| Run {
            start,
            end: start + 4,
            count,
        };
        let (first, second) = (
            group(INLINE_MOVES - 8, counts[0]),
            group(INLINE_MOVES - 4, counts[1]),
        );
        // Empty groups go to the back, where `used` cuts them off.
        let after_base = if first.count > 0 { first } else { second };
        let runs = [
            Run {
                start: 0,
                end: base,
                count: 1,
            },
            after_base,
            second,
        ];
        let used = 1 + usize::from(first.count > 0) + usize::from(second.count > 0);
        Route {
            moves: SmallVec::from_buf(moves),
            runs: SmallVec::from_buf_and_len(runs, used),
        }
    }

    fn stitched_short(moves: &[Move; INLINE_MOVES], base: usize, counts: [u64; 2]) -> Route {
        let mut route = Route::new();
        route.push(&moves[..base], 1);
        route.push(&moves[INLINE_MOVES - 8..INLINE_MOVES - 4], counts[0]);
        route.push(&moves[INLINE_MOVES - 4..], counts[1]);
        route
    }

    /// The number of rolls.
    pub fn len(&self) -> u128 {
        self.segments().map(Segment::rolls).sum()
    }

    /// Whether there are no rolls.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// The stretches of the route, in order.
    pub fn segments(
        &self,
    ) -> impl DoubleEndedIterator<Item = Segment<'_>> + ExactSizeIterator + Clone {
        self.runs.iter().map(|run| Segment {
            moves: &self.moves[run.start..run.end],
            count: run.count,
        })
    }

    /// Every roll, one at a time.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.segments()
            .flat_map(|segment| (0..segment.count).flat_map(move |_| segment.moves.iter().copied()))
    }

    /// At most `take` rolls, after the first `skip`. The time does not depend on the repeat counts.
    #[must_use]
    pub fn slice(&self, mut skip: u128, mut take: u128) -> Route {
        let mut slice = Route::new();
        for segment in self.segments() {
            let skipped = skip.min(segment.rolls());
            let wanted = take.min(segment.rolls() - skipped);
            (skip, take) = (skip - skipped, take - wanted);
            let period = segment.moves.len() as u128;
            let phase = skipped % period;
            let lead = wanted.min((period - phase) % period);
            slice.push(&segment.moves[phase as usize..(phase + lead) as usize], 1);
            slice.push(segment.moves, ((wanted - lead) / period) as u64);
            slice.push(&segment.moves[..((wanted - lead) % period) as usize], 1);
        }
        slice
    }
}

fn check_len(rolls: u128) -> Result<(), InputError> {
    if rolls > Route::MAX_LEN {
        Err(InputError::new(
            "the route is longer than the limit of 10^28 rolls",
        ))
    } else {
        Ok(())
    }
}

impl Extend<Move> for Route {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.push(
            &moves
                .into_iter()
                .collect::<SmallVec<[Move; INLINE_MOVES]>>(),
            1,
        );
    }
}

impl FromIterator<Move> for Route {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Route {
        let mut route = Route::new();
        route.extend(moves);
        route
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Route) -> bool {
        self.segments().eq(other.segments())
    }
}

impl Eq for Route {}

pub(crate) fn letters(moves: &[Move]) -> String {
    moves.iter().map(|roll| roll.letter()).collect()
}

impl fmt::Display for Segment<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == 1 {
            return write_letters(self.moves, out);
        }
        out.write_str("(")?;
        write_letters(self.moves, out)?;
        write!(out, ")^{}", self.count)
    }
}

/// A batch prints millions of short routes, so this allocates nothing.
fn write_letters(moves: &[Move], out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut buffer = [0u8; 32];
    moves.chunks(buffer.len()).try_for_each(|moves| {
        for (letter, roll) in buffer.iter_mut().zip(moves) {
            *letter = roll.letter() as u8;
        }
        out.write_str(std::str::from_utf8(&buffer[..moves.len()]).map_err(|_| fmt::Error)?)
    })
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.segments().try_for_each(|segment| segment.fmt(out))
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Route({self})")
    }
}
