//! Seven classic search algorithms for any [`Problem`], with limits, counters and reusable storage.
//!
//! ```
//! use diepath::search::{Algorithm, Limits, Outcome, Problem, Searcher};
//!
//! /// Get from 1 to a target by doubling, which costs 2, and adding one, which costs 1.
//! struct Reach(u32);
//!
//! impl Problem for Reach {
//!     type State = u32;
//!     type Action = char;
//!     type Cost = u64;
//!
//!     fn start(&self) -> u32 { 1 }
//!     fn actions(&self, number: &u32, mut offer: impl FnMut(char)) {
//!         if *number < self.0 { offer('*'); offer('+') }
//!     }
//!     fn result(&self, number: &u32, action: char) -> u32 { if action == '*' { number * 2 } else { number + 1 } }
//!     fn cost(&self, _: &u32, action: char, _: &u32) -> u64 { if action == '*' { 2 } else { 1 } }
//!     fn is_goal(&self, number: &u32) -> bool { *number == self.0 }
//! }
//!
//! let report = Searcher::new().run(&Reach(25), Algorithm::UniformCost, &Limits::default());
//! let Outcome::Found(solution) = report.outcome() else { panic!("25 can be reached") };
//! assert_eq!((solution.cost(), solution.is_optimal()), (9, true));
//! ```
//!
//! Nothing recurses, and the same problem always gives the same result and counters. [`audit`]
//! judges a heuristic.

mod algorithm;
mod audit;
mod audit_report;
mod best_first;
mod blind;
mod budget;
mod deepening;
mod distance_map;
mod fringe;
#[cfg(feature = "serde")]
pub(crate) mod json;
mod limits;
mod meter;
mod problem;
mod report;
mod state_graph;
mod stats;
mod store;
mod watch;
pub(crate) mod workers;

pub use algorithm::Algorithm;
pub(crate) use audit::audit_where;
pub use audit::{Audit, Inconsistency, Overestimate, audit};
pub(crate) use budget::Budget;
pub(crate) use distance_map::DistanceMap;
use fringe::Fringe;
pub use limits::{Limit, Limits};
pub(crate) use problem::narrow;
pub use problem::{Cost, Problem};
pub use report::{Outcome, Report, Solution};
pub(crate) use state_graph::{Edge, NOWHERE, StateGraph};
pub use stats::Stats;
pub(crate) use watch::OnExit;
pub use watch::{Progress, watch};

use meter::Meter;
use std::{collections::VecDeque, hash::Hash, ops::ControlFlow};
use store::{Slot, Store};

/// Runs searches. It keeps its memory between runs, so reusing one saves allocation.
pub struct Searcher<P: Problem> {
    storage: Storage<P::State, P::Cost>,
}

/// All the memory of a search: the states seen, and a fringe for each family of algorithms.
struct Storage<S, C: Copy> {
    store: Store<S, C>,
    by_key: Fringe<C, best_first::Costed<S, C>>,
    by_age: VecDeque<Node<S>>,
    by_depth: Vec<deepening::Deep<S>>,
}

impl<S: Clone + Eq + Hash, C: Cost> Storage<S, C> {
    fn new() -> Self {
        Storage {
            store: Store::default(),
            by_key: Fringe::default(),
            by_age: VecDeque::new(),
            by_depth: Vec::new(),
        }
    }

    /// What is allocated, used or not.
    fn bytes(&self) -> usize {
        let by_age = self.by_age.capacity() * size_of::<Node<S>>();
        let by_depth = self.by_depth.capacity() * size_of::<deepening::Deep<S>>();
        self.store.bytes() + self.by_key.bytes() + by_age + by_depth
    }
}

/// A state in the fringe, with its place in the store.
struct Node<S> {
    state: S,
    slot: Slot,
}

/// How an algorithm's loop ended: at the goal's slot, with nothing left to try, or at a limit.
type Ending = Result<Option<Slot>, Limit>;

impl<P: Problem> Default for Searcher<P> {
    fn default() -> Self {
        Searcher {
            storage: Storage::new(),
        }
    }
}

impl<P: Problem> Searcher<P> {
    /// A searcher that holds no memory yet.
    pub fn new() -> Self {
        Searcher::default()
    }

    /// Searches `problem` until it finds a goal, runs out of states or meets a limit.
    pub fn run(
        &mut self,
        problem: &P,
        algorithm: Algorithm,
        limits: &Limits,
    ) -> Report<P::Action, P::Cost> {
        self.run_observed(problem, algorithm, limits, |_, _| ControlFlow::Continue(()))
    }

    /// Like [`run`](Self::run), but calls `observer` with each state as it is taken from the
    /// fringe.
    ///
    /// The observer can stop the search, which then ends with [`Limit::Observer`].
    pub fn run_observed(
        &mut self,
        problem: &P,
        algorithm: Algorithm,
        limits: &Limits,
        observer: impl FnMut(&P::State, &Stats) -> ControlFlow<()>,
    ) -> Report<P::Action, P::Cost> {
        // What an earlier run left must not use up this one's limit.
        if self.storage.bytes() > limits.bytes / 2 {
            self.storage = Storage::new();
        }
        let storage = &mut self.storage;
        storage.store.reset(problem.state_count(), limits.bytes);
        let mut meter = Meter::new(limits, observer);
        let mut lower_bound = P::Cost::ZERO;
        let ending = match algorithm {
            Algorithm::BreadthFirst => {
                blind::search(problem, storage, &mut meter, blind::Take::Oldest)
            }
            Algorithm::DepthFirst => {
                blind::search(problem, storage, &mut meter, blind::Take::Newest)
            }
            Algorithm::DepthLimited(depth) => {
                deepening::limited(problem, storage, &mut meter, depth)
            }
            Algorithm::IterativeDeepening => deepening::iterative(problem, storage, &mut meter),
            Algorithm::UniformCost | Algorithm::Greedy | Algorithm::AStar => {
                best_first::search(problem, algorithm, storage, &mut meter, &mut lower_bound)
            }
        };
        let optimal = algorithm.is_optimal_for(problem);
        let outcome = match ending {
            Ok(Some(goal)) => match storage.store.path_to(problem, goal) {
                Some((actions, cost)) => Outcome::Found(Solution {
                    actions,
                    cost,
                    optimal,
                }),
                None => Outcome::LimitReached(Limit::Overflow),
            },
            Ok(None) => Outcome::Exhausted,
            Err(limit) => Outcome::LimitReached(limit),
        };
        let lower_bound = match &outcome {
            _ if !optimal => P::Cost::ZERO,
            Outcome::Found(solution) => solution.cost,
            _ => lower_bound,
        };
        Report {
            outcome,
            stats: meter.refresh(storage.bytes()),
            lower_bound,
        }
    }
}
