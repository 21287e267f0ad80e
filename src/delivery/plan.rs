//! A plan, and replaying one step by step.

use super::{Decimal, Position};
use crate::InputError;
use crate::base::input::names::choose;
use crate::search::{Algorithm, Stats};
use std::{fmt, str::FromStr};

/// One thing the courier does. Searches try them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// One column to the left.
    West,
    /// One row up.
    North,
    /// One column to the right.
    East,
    /// One row down.
    South,
    /// Take one order at a shop.
    Load,
    /// Give one order to a customer.
    Unload,
}

impl Action {
    /// Every action, in the order that searches try them.
    pub const ALL: &[Action] = &[
        Action::West,
        Action::North,
        Action::East,
        Action::South,
        Action::Load,
        Action::Unload,
    ];

    pub(super) const MOVES: [Action; 4] =
        [Action::West, Action::North, Action::East, Action::South];

    /// The action's name in a plan, such as `West`.
    pub fn name(self) -> &'static str {
        ["West", "North", "East", "South", "Load", "Unload"][self as usize]
    }

    #[inline]
    pub(super) fn reversed(self) -> Action {
        [
            Action::East,
            Action::South,
            Action::West,
            Action::North,
            Action::Unload,
            Action::Load,
        ][self as usize]
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// Reads an action's name, in any case.
impl FromStr for Action {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Action, InputError> {
        choose(
            text,
            "an action",
            Action::ALL.iter().map(|&action| (action.name(), action)),
        )
    }
}

/// How a plan was found. It prints as `exact`, `local-search`, `construction`, or an algorithm's
/// name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The planner settled every combination of orders delivered.
    Exact,
    /// The planner improved a plan by ruin and recreate.
    LocalSearch,
    /// The planner had each shop serve its nearest customers.
    Construction,
    /// A plain search, tile by tile.
    Search(Algorithm),
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Method::Exact => "exact",
            Method::LocalSearch => "local-search",
            Method::Construction => "construction",
            Method::Search(algorithm) => algorithm.name(),
        })
    }
}

/// A way to deliver every order and get home.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) actions: Vec<Action>,
    pub(super) cost: Decimal,
    pub(super) lower_bound: Decimal,
    pub(super) optimal: bool,
    pub(super) stats: Stats,
    pub(super) start: Position,
    pub(super) method: Method,
}

impl Plan {
    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Where the courier starts and ends.
    pub fn start(&self) -> Position {
        self.start
    }

    /// How it was found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The actions' exact cost.
    pub fn cost(&self) -> Decimal {
        self.cost
    }

    /// No plan costs less than this. It equals the cost when the plan is optimal.
    pub fn lower_bound(&self) -> Decimal {
        self.lower_bound
    }

    /// Whether it is proved that no plan is cheaper.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// The counters of the search that found it.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// How far the cost is above the lower bound, as a percentage of the bound; `None` above a
    /// bound of 0.
    pub fn gap_percent(&self) -> Option<f64> {
        gap_percent(self.cost, self.lower_bound)
    }
}

pub(super) fn gap_percent(cost: Decimal, bound: Decimal) -> Option<f64> {
    if cost == bound {
        return Some(0.0);
    }
    let (cost, bound) = (cost.to_f64(), bound.to_f64());
    (bound > 0.0).then(|| 100.0 * (cost - bound) / bound)
}
