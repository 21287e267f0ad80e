//! Why there is no answer.

use crate::search::{Budget, Limit, Stats};
use crate::{InputError, Route};
use std::{error::Error, fmt};

/// Why there is no answer. `T` is the type of the bounds: a sum for dice, a decimal cost for
/// deliveries.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum SolveError<T = u128> {
    /// The question is wrong, as when a cell is off the board.
    Input(InputError),
    /// It is certain that no route exists.
    NoRoute(NoRoute),
    /// A limit came first.
    Unfinished(Unfinished<T>),
}

/// The finding that no route exists. It prints the reason.
#[derive(Clone, Debug)]
pub struct NoRoute(Box<Grounds>);

#[derive(Clone, Debug)]
struct Grounds {
    reason: String,
    stats: Option<Stats>,
}

impl NoRoute {
    /// The counters, if it took a search to find that out.
    pub fn stats(&self) -> Option<Stats> {
        self.0.stats
    }
}

/// A limit that was met, and what was known by then.
#[derive(Clone, Debug)]
pub struct Unfinished<T = u128>(Box<Known<T>>);

#[derive(Clone, Debug)]
struct Known<T> {
    limit: Limit,
    fixed_limit: Option<String>,
    advice: Option<&'static str>,
    lower_bound: Option<T>,
    upper_bound: Option<T>,
    route: Option<Route>,
    stats: Option<Stats>,
}

impl<T> Unfinished<T> {
    pub(crate) fn new(limit: Limit) -> Self {
        Unfinished(Box::new(Known {
            limit,
            fixed_limit: None,
            advice: None,
            lower_bound: None,
            upper_bound: None,
            route: None,
            stats: None,
        }))
    }

    pub(crate) fn fixed(mut self, description: impl Into<String>) -> Self {
        self.0.fixed_limit = Some(description.into());
        self
    }

    /// A generator has given up. The `cause` is the whole message.
    pub(crate) fn of_generator(cause: String, advice: &'static str) -> Self {
        let mut stop = Unfinished::new(Limit::Drafts).fixed(cause);
        stop.0.advice = Some(advice);
        stop
    }

    /// What to change, if that is not a limit.
    pub(crate) fn advice(&self) -> Option<&'static str> {
        self.0.advice
    }

    pub(crate) fn between(mut self, lower_bound: Option<T>, upper_bound: Option<T>) -> Self {
        (self.0.lower_bound, self.0.upper_bound) = (lower_bound, upper_bound);
        self
    }

    pub(crate) fn with_route(mut self, route: Option<Route>) -> Self {
        self.0.route = route;
        self
    }

    pub(crate) fn after(mut self, stats: Stats) -> Self {
        self.0.stats = Some(stats);
        self
    }
}

impl Unfinished {
    /// The best route that was found, which is not proved optimal. Its sum is the upper bound, or
    /// the lower bound when maximizing.
    pub fn route(&self) -> Option<&Route> {
        self.0.route.as_ref()
    }
}

impl<T: Copy> Unfinished<T> {
    /// Which limit it was.
    pub fn limit(&self) -> Limit {
        self.0.limit
    }

    /// If no [`Limits`](crate::search::Limits) can lift it, the limit in words.
    pub fn fixed_limit(&self) -> Option<&str> {
        self.0.fixed_limit.as_deref()
    }

    /// The optimum, if there is one, is at least this.
    pub fn lower_bound(&self) -> Option<T> {
        self.0.lower_bound
    }

    /// The optimum, if there is one, is at most this.
    pub fn upper_bound(&self) -> Option<T> {
        self.0.upper_bound
    }

    /// The counters, if a search had begun.
    pub fn stats(&self) -> Option<Stats> {
        self.0.stats
    }
}

impl<T> SolveError<T> {
    pub(crate) fn no_route(reason: impl Into<String>, stats: Option<Stats>) -> Self {
        SolveError::NoRoute(NoRoute(Box::new(Grounds {
            reason: reason.into(),
            stats,
        })))
    }

    /// The limit that was met, if that is why there is no answer.
    pub(crate) fn limit(&self) -> Option<Limit> {
        match self {
            SolveError::Unfinished(stop) => Some(stop.0.limit),
            _ => None,
        }
    }

    /// Whether a generator must stop. A search's own limits only make it try something else.
    pub(crate) fn ends_the_job(&self) -> bool {
        matches!(self.limit(), Some(Limit::Time | Limit::Cancelled))
    }

    /// Names the file that was being read, if this is bad input.
    #[must_use]
    pub fn in_file(self, file: impl fmt::Display) -> Self {
        match self {
            SolveError::Input(error) => SolveError::Input(error.in_file(file)),
            other => other,
        }
    }

    /// The counters, if there was a search.
    pub fn stats(&self) -> Option<Stats> {
        match self {
            SolveError::Input(_) => None,
            SolveError::NoRoute(none) => none.stats(),
            SolveError::Unfinished(unfinished) => unfinished.0.stats,
        }
    }
}

/// The same result, with `None` for no route.
#[inline]
pub(crate) fn if_any<T>(result: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
    match result {
        Err(SolveError::NoRoute(_)) => Ok(None),
        result => result.map(Some),
    }
}

/// Runs a job whose only error is bad input. Nothing can stop it, but its input may be too large for
/// the default memory.
pub(crate) fn uninterrupted<T>(
    job: impl FnOnce(&mut Budget) -> Result<T, SolveError>,
) -> Result<T, InputError> {
    job(&mut Budget::unwatched()).map_err(|error| match error {
        SolveError::Input(error) => error,
        _ => InputError::new("this is too large for the default limit on memory"),
    })
}

impl<T> From<InputError> for SolveError<T> {
    fn from(error: InputError) -> Self {
        SolveError::Input(error)
    }
}

impl<T> From<Limit> for SolveError<T> {
    fn from(limit: Limit) -> Self {
        Unfinished::new(limit).into()
    }
}

impl<T> From<Unfinished<T>> for SolveError<T> {
    fn from(stop: Unfinished<T>) -> Self {
        SolveError::Unfinished(stop)
    }
}

impl fmt::Display for NoRoute {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "no route exists: {}", self.0.reason)
    }
}

impl<T: fmt::Display> fmt::Display for Unfinished<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(cause) = self
            .0
            .fixed_limit
            .as_ref()
            .filter(|_| self.0.limit == Limit::Drafts)
        {
            return out.write_str(cause);
        }
        match self.0.limit {
            Limit::Cancelled => out.write_str("the work was cancelled before it had an answer")?,
            limit => write!(out, "the work reached the {limit} before it had an answer")?,
        }
        if let Some(stats) = self.0.stats.filter(|stats| stats.visited > 0) {
            write!(out, ", after {} states", stats.visited)?;
        }
        if let Some(description) = &self.0.fixed_limit {
            write!(out, ": {description}")?;
        }
        match (&self.0.lower_bound, &self.0.upper_bound) {
            (Some(lower), Some(upper)) => {
                write!(out, "; the optimum is at least {lower} and at most {upper}")
            }
            (Some(lower), None) => {
                write!(out, "; the optimum, if there is one, is at least {lower}")
            }
            (None, Some(upper)) => {
                write!(out, "; the optimum, if there is one, is at most {upper}")
            }
            (None, None) => Ok(()),
        }
    }
}

impl<T: fmt::Display> fmt::Display for SolveError<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SolveError::Input(error) => error.fmt(out),
            SolveError::NoRoute(error) => error.fmt(out),
            SolveError::Unfinished(error) => error.fmt(out),
        }
    }
}

impl Error for NoRoute {}
impl<T: fmt::Display + fmt::Debug> Error for Unfinished<T> {}
impl<T: fmt::Display + fmt::Debug> Error for SolveError<T> {}
