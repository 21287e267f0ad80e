//! The fast path on every core, with the rows kept in order.
//!
//! A round cuts some of the input into one share for each core. A share counts only if all before
//! it were answered whole, so rounds start small after any unusual row, and grow while none comes.

use super::fast::{Answered, FastPath, InputShare};
use super::solvers::Solvers;
use crate::cli::io::MIB;
use std::thread;
use std::time::{Duration, Instant};

/// With more, reading and writing would hold them up, and their forms would crowd the memory.
const MAX_WORKERS: usize = 8;

const FIRST_ROUND_BYTES: usize = 512;
const MAX_ROUND_OUTPUT: usize = 6 * MIB;

/// A shorter round is over before threads could start.
const MIN_SHARED_TIME: Duration = Duration::from_micros(200);

/// Progress is shown between rounds.
const MAX_ROUND_TIME: Duration = Duration::from_millis(100);

struct Helper {
    solvers: Solvers,
    out: Vec<u8>,
}

pub(super) struct Workers {
    /// This thread's, which the general path uses too.
    pub(super) solvers: Solvers,
    /// They are made when a round first needs them.
    helpers: Option<Vec<Helper>>,
    round_bytes: usize,
    /// Recent rounds were long enough to share.
    is_shared: bool,
}

/// Where the first line that begins at or after `from` does so.
fn line_start(input: &[u8], from: usize) -> usize {
    let end = input
        .get(from.max(1) - 1..)
        .and_then(|rest| memchr::memchr(b'\n', rest));
    end.map_or(input.len(), |end| from.max(1) + end)
}

impl Workers {
    pub(super) fn new(solvers: Solvers) -> Workers {
        Workers {
            solvers,
            helpers: None,
            round_bytes: FIRST_ROUND_BYTES,
            is_shared: false,
        }
    }

    /// Answers one round of the ordinary rows at the front of `input`.
    pub(super) fn answer(
        &mut self,
        path: FastPath<'_>,
        input: &[u8],
        first_line: usize,
        out: &mut Vec<u8>,
    ) -> Answered {
        let (started, written) = (Instant::now(), out.len());
        let round = InputShare {
            rest: input,
            length: self.round_bytes.min(input.len()),
            first_line,
            max_output: MAX_ROUND_OUTPUT,
        };
        let is_shared = self.is_shared && round.length > FIRST_ROUND_BYTES;
        let done = if is_shared {
            self.share(path, round, out)
        } else {
            path.answer(round, &mut self.solvers, out)
        };
        let (time, at_the_end) = (
            started.elapsed(),
            input.len() - done.bytes < FIRST_ROUND_BYTES,
        );
        if done.bytes < round.length && !at_the_end {
            (self.round_bytes, self.is_shared) = (FIRST_ROUND_BYTES, false);
        } else if !at_the_end || round.length == self.round_bytes {
            self.is_shared |= time > MIN_SHARED_TIME;
            let has_room = time < MAX_ROUND_TIME && out.len() - written < MAX_ROUND_OUTPUT / 3;
            self.round_bytes = if has_room {
                2 * self.round_bytes
            } else {
                self.round_bytes
            };
        }
        done
    }

    fn share(&mut self, path: FastPath<'_>, round: InputShare<'_>, out: &mut Vec<u8>) -> Answered {
        let helpers = self.helpers.get_or_insert_with(|| {
            let workers = thread::available_parallelism()
                .map_or(1, usize::from)
                .min(MAX_WORKERS);
            let solvers = self.solvers.split(workers);
            solvers
                .map(|solvers| Helper {
                    solvers,
                    out: Vec::new(),
                })
                .collect()
        });
        let shares = cut(round, helpers.len() + 1);
        let answered: Vec<Answered> = thread::scope(|scope| {
            let threads: Vec<_> = helpers
                .iter_mut()
                .zip(&shares[1..])
                .map(|(helper, &share)| {
                    helper.out.clear();
                    thread::Builder::new().spawn_scoped(scope, move || {
                        path.answer(share, &mut helper.solvers, &mut helper.out)
                    })
                })
                .collect();
            let own = path.answer(shares[0], &mut self.solvers, out);
            // A thread that could not start has answered nothing, so its rows come round again.
            let others = threads.into_iter().map(|thread| {
                let finished = thread.map(|thread| {
                    thread
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                });
                finished.unwrap_or_default()
            });
            [own].into_iter().chain(others).collect()
        });
        let mut done = answered[0];
        for (index, helper) in helpers.iter().enumerate() {
            if answered[index].bytes < shares[index].length {
                break;
            }
            out.extend_from_slice(&helper.out);
            done.bytes += answered[index + 1].bytes;
            done.rows += answered[index + 1].rows;
        }
        done
    }
}

/// `round` in nearly equal shares of whole lines.
fn cut(round: InputShare<'_>, count: usize) -> Vec<InputShare<'_>> {
    let (mut start, mut first_line) = (0, round.first_line);
    let share = |number: usize| {
        let end = line_start(round.rest, round.length * number / count).max(start);
        let share = InputShare {
            rest: &round.rest[start..],
            length: end - start,
            first_line,
            max_output: round.max_output / count,
        };
        if number < count {
            first_line += memchr::memchr_iter(b'\n', &round.rest[start..end]).count();
        }
        start = end;
        share
    };
    (1..=count).map(share).collect()
}
