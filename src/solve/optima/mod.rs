//! Counting and listing the optimal routes, on an open board or in a maze.

mod cost_map;
mod count;
mod graph;
mod list;
mod open_board;

pub(crate) use cost_map::CostMap;
pub use count::Count;
pub(crate) use count::count;
pub(crate) use graph::{Graph, Reach};

use super::flood::Grid;
use super::space::{BoardSpace, Exact, Space};
use crate::search::{Budget, Limit};
use crate::{Die, Move, Route};
use std::num::NonZeroU64;

/// What to find out about the optimal routes. The default asks for nothing.
///
/// ```
/// use diepath::{Rules, Solver, Tally};
///
/// let tally = Tally::default().count().list(2);
/// let optima = Solver::new(&Rules::default())?.optima((1, 1).into(), (5, 5).into(), &tally)?;
/// assert_eq!(optima.count().unwrap().to_u64(), Some(18));
/// assert_eq!(optima.routes().unwrap().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Tally {
    pub(crate) count: bool,
    pub(crate) modulo: Option<NonZeroU64>,
    pub(crate) list: Option<usize>,
}

impl Tally {
    /// Asks how many different move strings are optimal.
    pub fn count(self) -> Tally {
        Tally {
            count: true,
            ..self
        }
    }

    /// Asks for the count's remainder on division by `modulo`.
    pub fn modulo(self, modulo: NonZeroU64) -> Tally {
        Tally {
            modulo: Some(modulo),
            ..self.count()
        }
    }

    /// Asks for the first optimal routes: the fewest rolls first, and then in alphabetical order.
    pub fn list(self, routes: usize) -> Tally {
        Tally {
            list: Some(routes),
            ..self
        }
    }

    pub(crate) fn take(
        &self,
        cost_map: &CostMap<'_, impl BoardSpace, impl Grid>,
        budget: &mut Budget,
    ) -> Result<Optima, Limit> {
        let count = self
            .count
            .then(|| cost_map.count(self.modulo, budget))
            .transpose()?;
        let routes = self
            .list
            .map(|wanted| cost_map.list(wanted, u64::MAX, budget))
            .transpose()?;
        Ok(Optima {
            count,
            routes,
            chosen_starts: None,
        })
    }
}

/// What a [`Tally`] found.
#[derive(Clone, Debug, Default)]
pub struct Optima {
    count: Option<Count>,
    routes: Option<Vec<Route>>,
    pub(crate) chosen_starts: Option<Vec<Die>>,
}

impl Optima {
    /// All of those from several starts. A route is there once for each start that it is optimal from.
    pub(super) fn of_starts(by_start: Vec<(Die, Optima)>, tally: &Tally) -> Optima {
        let (mut counts, mut listed): (Vec<Count>, Vec<(Route, Die)>) = Default::default();
        for (start, optima) in by_start {
            counts.extend(optima.count);
            listed.extend(
                optima
                    .routes
                    .into_iter()
                    .flatten()
                    .map(|route| (route, start)),
            );
        }
        listed.sort_by_cached_key(|(route, _)| list::listing_order(route));
        let (routes, chosen_starts) = tally
            .list
            .map(|wanted| listed.into_iter().take(wanted).unzip())
            .unzip();
        Optima {
            count: counts.into_iter().reduce(Count::plus),
            routes,
            chosen_starts,
        }
    }

    /// With `opening` in front of each route.
    pub(crate) fn after(mut self, opening: &Route) -> Optima {
        for route in self
            .routes
            .iter_mut()
            .flatten()
            .filter(|_| !opening.is_empty())
        {
            let rest: Vec<Move> = route.moves().collect();
            *route = opening.clone();
            route.push(&rest, 1);
        }
        self
    }

    /// How many optimal routes there are, if that was asked.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// The first of them, if they were asked for.
    pub fn routes(&self) -> Option<&[Route]> {
        self.routes.as_deref()
    }

    /// How the die starts for each of those, if it may start in any pose.
    pub fn chosen_starts(&self) -> Option<&[Die]> {
        self.chosen_starts.as_deref()
    }
}
