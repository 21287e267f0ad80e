//! What a solver returns: an answer, or why there is none.

use crate::search::{Limit, Stats};
use crate::{InputError, Route};
use std::{error::Error, fmt};

/// How an answer was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The standard die's built-in tables.
    Table,
    /// A closed form derived for the plane.
    Form,
    /// A closed form derived for a strip.
    Strip,
    /// A search.
    Search,
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Method::Table => "table",
            Method::Form => "form",
            Method::Strip => "strip",
            Method::Search => "search",
        })
    }
}

/// A route and its sum. [`Rules::roll`](crate::Rules::roll) tells how the die lies at its end.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) sum: u128,
    pub(crate) route: Route,
    pub(crate) method: Method,
    pub(crate) optimal: bool,
    pub(crate) stats: Option<Box<Stats>>,
}

impl Answer {
    #[inline]
    pub(super) fn exact(sum: u128, route: Route, method: Method) -> Answer {
        Answer { sum, route, method, optimal: true, stats: None }
    }

    pub(crate) fn after(self, stats: Stats) -> Answer {
        Answer { stats: Some(Box::new(stats)), ..self }
    }

    /// The sum that the route shows.
    #[inline]
    pub fn sum(&self) -> u128 {
        self.sum
    }

    /// The route. Which of several equally good ones this is may change between releases.
    #[inline]
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// The route, by value.
    pub fn into_route(self) -> Route {
        self.route
    }

    /// How it was found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Whether no route is better. It is `false` only if you chose an algorithm that gives no such guarantee.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// The counters, if there was a search.
    pub fn stats(&self) -> Option<Stats> {
        self.stats.as_deref().copied()
    }
}

/// Why there is no answer. `T` is the type of the bounds: a sum for dice, a decimal cost for deliveries.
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
pub struct NoRoute(Box<(String, Option<Stats>)>);

impl NoRoute {
    /// The counters, if it took a search to find that out.
    pub fn stats(&self) -> Option<Stats> {
        self.0.1
    }
}

/// A limit that was met, and what was known by then.
#[derive(Clone, Debug)]
pub struct Unfinished<T = u128>(Box<Progress<T>>);

#[derive(Clone, Debug)]
pub(crate) struct Progress<T> {
    pub(crate) limit: Limit,
    pub(crate) lower_bound: Option<T>,
    pub(crate) upper_bound: Option<T>,
    pub(crate) stats: Option<Stats>,
}

impl<T: Copy> Unfinished<T> {
    /// Which limit it was.
    pub fn limit(&self) -> Limit {
        self.0.limit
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
        SolveError::NoRoute(NoRoute(Box::new((reason.into(), stats))))
    }

    pub(crate) fn at_limit(limit: Limit) -> Self {
        Progress { limit, lower_bound: None, upper_bound: None, stats: None }.into()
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

impl<T> From<InputError> for SolveError<T> {
    fn from(error: InputError) -> Self {
        SolveError::Input(error)
    }
}

impl<T> From<Progress<T>> for SolveError<T> {
    fn from(progress: Progress<T>) -> Self {
        SolveError::Unfinished(Unfinished(Box::new(progress)))
    }
}

impl fmt::Display for NoRoute {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "no route exists: {}", self.0.0)
    }
}

impl<T: fmt::Display> fmt::Display for Unfinished<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the {} came before an answer", self.0.limit)?;
        if let Some(stats) = self.0.stats {
            write!(out, ", after {} states", stats.visited)?;
        }
        match (&self.0.lower_bound, &self.0.upper_bound) {
            (Some(lower), Some(upper)) => write!(out, "; the optimum is at least {lower} and at most {upper}"),
            (Some(lower), None) => write!(out, "; the optimum, if there is one, is at least {lower}"),
            (None, Some(upper)) => write!(out, "; the optimum, if there is one, is at most {upper}"),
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
