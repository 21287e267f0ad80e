//! How a request takes its options, and the groups of options that several requests share.

use crate::base::input::{OptionSet, OptionType, Value, options::options};
use crate::search::{Algorithm, Limits};
use crate::{InputError, Tally};
use std::{num::NonZeroU64, time::Duration};

const MIB: usize = 1 << 20;

fn state(
    target: &mut impl OptionSet,
    options: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Value>)>,
) -> Result<(), InputError> {
    let options = options
        .into_iter()
        .map(|(name, value)| (name, value.into()));
    let options: Vec<(_, Value)> = options.collect();
    let named = options.iter().map(|(name, value)| (name.as_ref(), value));
    target.state("an option here", named)
}

pub(crate) trait Request: Sized {
    type Options: OptionSet;

    fn options(&mut self) -> &mut Self::Options;

    /// Refuses options that do not go together.
    fn check(&self) -> Result<(), InputError>;

    fn stating(
        mut self,
        options: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Value>)>,
    ) -> Result<Self, InputError> {
        state(self.options(), options)?;
        self.check().map(|()| self)
    }
}

/// Says where a request keeps its options and how it checks them, and gives it its `with`.
macro_rules! request {
    ($type:ty, |$request:ident| $place:expr => $options:ty $(, $check:expr)?) => {
        impl $crate::request::options::Request for $type {
            type Options = $options;

            fn options(&mut self) -> &mut $options {
                let $request = self;
                &mut $place
            }

            fn check(&self) -> Result<(), $crate::InputError> {
                $(let $request = self; $check?;)?
                Ok(())
            }
        }

        impl $type {
            /// States options, each as a name and a [`Value`](crate::request::Value), which may be
            /// the flag's text. A list that is named twice gets both values.
            ///
            /// # Errors
            /// No option has that name, its value does not suit it, it is named twice and is no
            /// list, or the options do not go together.
            pub fn with(
                self,
                options: impl IntoIterator<Item = (impl AsRef<str>, impl Into<$crate::request::Value>)>,
            ) -> Result<Self, $crate::InputError> {
                $crate::request::options::Request::stating(self, options)
            }
        }
    };
}
pub(super) use request;

options! {
    pub(crate) struct Timeout under "Limits" {
        /// Stop after this many seconds; batch and compare allow it for each row
        "timeout" "SECONDS" => time: Duration,
    }
}

options! {
    pub(crate) struct LimitOptions under "Limits" {
        /// Stop after visiting this many states
        "max-states" "N" => states: u64,
        /// Stop before needing more than this many MiB of memory
        "max-memory" "MIB" => mebibytes: u32 = Limits::default().bytes / MIB,
        ..timeout: Timeout,
    }
}

impl Timeout {
    pub(super) fn limits(&self) -> Limits {
        Limits {
            time: self.time,
            ..Limits::default()
        }
    }
}

impl LimitOptions {
    pub(super) fn limits(&self) -> Limits {
        self.over(Limits::default())
    }

    fn over(&self, base: Limits) -> Limits {
        // No more than this can be allocated at once.
        let bytes = |mebibytes: u32| {
            (mebibytes as usize)
                .saturating_mul(MIB)
                .min(isize::MAX as usize)
        };
        Limits {
            states: self.states.or(base.states),
            time: self.timeout.time.or(base.time),
            bytes: self.mebibytes.map_or(base.bytes, bytes),
        }
    }
}

impl Limits {
    /// States `max-states`, `timeout` or `max-memory`, as a [request](crate::request) takes them.
    ///
    /// # Errors
    /// No limit has that name, or its value does not suit it.
    pub fn with(
        self,
        options: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Value>)>,
    ) -> Result<Limits, InputError> {
        let mut stated = LimitOptions::default();
        state(&mut stated, options).map(|()| stated.over(self))
    }
}

options! {
    /// The best method, unless some part of a plain search is named. `H` is the kind of heuristic.
    pub(crate) struct SearchOptions<H> under "Search" {
        /// Use this textbook algorithm, in place of the fastest exact method
        "algorithm" "NAME" => algorithm: Algorithm,
        /// The depth limit of dls, in actions
        "depth" "N" => depth: u32,
        /// The estimate that guides astar and greedy. Without an algorithm, it means astar
        "heuristic" "NAME" => heuristic: H = "thirds for sum and route, and elsewhere the last listed",
    }
}

impl<H: OptionType + Copy + Default> SearchOptions<H> {
    /// A* is the algorithm unless another is named.
    pub(super) fn algorithm(&self) -> Result<Algorithm, InputError> {
        self.algorithm
            .unwrap_or(Algorithm::AStar)
            .with_depth(self.depth)
    }

    /// The plain search that was asked for, if any.
    pub(super) fn forced(&self) -> Result<Option<(Algorithm, H)>, InputError> {
        let is_forced =
            self.algorithm.is_some() || self.heuristic.is_some() || self.depth.is_some();
        let search = (self.algorithm()?, self.heuristic.unwrap_or_default());
        Ok(is_forced.then_some(search))
    }
}

options! {
    pub(crate) struct TallyOptions under "All optimal routes" {
        /// Count the routes that are as good as the best
        "count" => count: bool,
        /// Count them, and give the remainder on division by M
        "modulo" "M" => modulo: NonZeroU64,
        /// List the first N: the fewest rolls first, then in alphabetical order
        "list" "N" => list: usize,
    }
}

impl TallyOptions {
    pub(super) fn tally(&self) -> Tally {
        Tally {
            count: self.count == Some(true) || self.modulo.is_some(),
            modulo: self.modulo,
            list: self.list,
        }
    }
}
