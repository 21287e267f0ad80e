//! Bounds on a search, and which of them was met.

use std::{fmt, time::Duration};

/// How much a job may spend. The default allows any number of states or seconds, and about 2 GiB
/// of memory, or 1 GiB where addresses have 32 bits, as in WebAssembly.
///
/// ```
/// use std::time::Duration;
///
/// let limits = diepath::search::Limits::default().max_states(1_000_000).timeout(Duration::from_secs(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) states: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) bytes: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            states: None,
            time: None,
            bytes: if usize::BITS < 64 { 1 << 30 } else { 2 << 30 },
        }
    }
}

impl Limits {
    /// Takes at most this many states from the fringe.
    pub fn max_states(self, states: u64) -> Limits {
        Limits {
            states: Some(states),
            ..self
        }
    }

    /// Stops after about this long.
    pub fn timeout(self, time: Duration) -> Limits {
        Limits {
            time: Some(time),
            ..self
        }
    }

    /// Stops when the stored states and the fringe would take more than about this many bytes.
    pub fn max_memory(self, bytes: usize) -> Limits {
        Limits { bytes, ..self }
    }

    /// Whether a search of some microseconds and kilobytes need not heed them.
    pub(crate) fn are_loose(&self) -> bool {
        self.states.is_none()
            && self.time.is_none_or(|time| time.as_millis() > 0)
            && self.bytes >= 1 << 20
    }

    /// What is left after so many states and so much time.
    pub(crate) fn after(self, visited: u64, elapsed: Duration) -> Limits {
        Limits {
            states: self.states.map(|states| states.saturating_sub(visited)),
            time: self.time.map(|time| time.saturating_sub(elapsed)),
            ..self
        }
    }
}

/// What stopped a search before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::max_states`].
    States,
    /// [`Limits::timeout`].
    Time,
    /// [`Limits::max_memory`].
    Memory,
    /// The depth of [`Algorithm::DepthLimited`](super::Algorithm::DepthLimited) left some states
    /// unseen.
    Depth,
    /// The observer asked to stop.
    Observer,
    /// A cost did not fit in the problem's cost type.
    Overflow,
    /// A result would be larger than a fixed limit: the pieces of a closed form, or the actions of
    /// a plan.
    Size,
    /// A [watcher](super::watch) cancelled the job.
    Cancelled,
    /// A generator tried as many drafts as it may, and none was what was asked for.
    Drafts,
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Limit::States => "state limit",
            Limit::Time => "time limit",
            Limit::Memory => "memory limit",
            Limit::Depth => "depth limit",
            Limit::Observer => "observer's limit",
            Limit::Overflow => "cost type's limit",
            Limit::Cancelled => "cancellation",
            Limit::Size => "size limit",
            Limit::Drafts => "limit on drafts",
        })
    }
}
