//! What a solver returns.

use super::Heuristic;
use crate::search::{Algorithm, Stats};
use crate::{Cell, Die, Replay, Route};
use std::fmt;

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

/// A route and its sum.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) sum: u128,
    pub(crate) route: Route,
    pub(crate) start_die: Die,
    pub(crate) end_cell: Cell,
    pub(crate) method: Method,
    pub(crate) optimal: bool,
    pub(crate) heuristic: Option<Heuristic>,
    pub(crate) stats: Option<Box<Stats>>,
    /// Where the rolls alone do not tell how the die starts and ends.
    pub(crate) replay: Option<Box<Replay>>,
}

/// A route as a solver finds it, before it is tied to a die and a cell.
pub(crate) struct Found {
    pub(crate) sum: u128,
    pub(crate) route: Route,
    pub(crate) method: Method,
    pub(crate) optimal: bool,
    pub(crate) stats: Option<Stats>,
}

impl Found {
    #[inline]
    pub(super) fn exact(sum: u128, route: Route, method: Method) -> Found {
        Found {
            sum,
            route,
            method,
            optimal: true,
            stats: None,
        }
    }

    pub(super) fn after(self, stats: Stats) -> Found {
        Found {
            stats: Some(stats),
            ..self
        }
    }

    #[inline]
    pub(crate) fn into_answer(self, start_die: Die, end_cell: Cell) -> Answer {
        let Found {
            sum,
            route,
            method,
            optimal,
            stats,
        } = self;
        Answer {
            sum,
            route,
            start_die,
            end_cell,
            method,
            optimal,
            heuristic: None,
            stats: stats.map(Box::new),
            replay: None,
        }
    }
}

impl Answer {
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

    /// Where the die ends.
    pub fn end_cell(&self) -> Cell {
        self.end_cell
    }

    /// How the die lies at the end.
    pub fn end_die(&self) -> Die {
        match &self.replay {
            Some(replay) => replay.end_die,
            None => self.route.turn(self.start_die),
        }
    }

    /// How the die starts, if it may start in any pose.
    pub fn chosen_start(&self) -> Option<Die> {
        self.replay.as_ref()?.chosen_start
    }

    /// How it was found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Whether no route is better. It is `false` only if you chose an algorithm that gives no such
    /// guarantee.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// The built-in heuristic that guided it, if you chose an algorithm that uses one.
    pub fn heuristic(&self) -> Option<Heuristic> {
        self.heuristic
    }

    pub(crate) fn found_by(self, algorithm: Algorithm, heuristic: Heuristic) -> Answer {
        Answer {
            heuristic: algorithm.uses_heuristic().then_some(heuristic),
            ..self
        }
    }

    /// The counters, if there was a search.
    pub fn stats(&self) -> Option<Stats> {
        self.stats.as_deref().copied()
    }
}
