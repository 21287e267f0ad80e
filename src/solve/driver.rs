//! The one driver of a die's searches, on any [`Course`].
//!
//! It hands the course to the kernel, tries again with wider numbers if a cost overflows, and
//! lets a flood take over if A* proves slow.

use super::patience::Patience;
use super::space::Course;
use super::{Found, Method, SolveError, Unfinished};
use crate::Move;
use crate::search::{Algorithm, Budget, Cost, Limit, Outcome, Problem, Searcher, narrow};
use std::marker::PhantomData;

/// A way from a course's start to an end.
pub(crate) struct Path {
    pub(crate) moves: Vec<Move>,
    pub(crate) cost: u128,
}

/// How a search or a flood ended.
pub(crate) enum Ending {
    Optimal(Path),
    /// By an algorithm that gives no guarantee.
    Unproved(Path),
    NoRoute,
    Stopped {
        limit: Limit,
        least_cost: u128,
    },
}

impl Ending {
    /// The result as a user gets it. `dead_end` is the reason to give if there is no route.
    fn report(
        self,
        course: &impl Course,
        dead_end: &str,
        budget: &Budget,
    ) -> Result<Found, SolveError> {
        let stats = budget.spent();
        let found = |path: Path, optimal: bool| Found {
            sum: course.sum(path.cost),
            route: path.moves.into_iter().collect(),
            method: Method::Search,
            optimal,
            stats: Some(stats),
        };
        match self {
            Ending::Optimal(path) => Ok(found(path, true)),
            Ending::Unproved(path) => Ok(found(path, false)),
            Ending::NoRoute => Err(SolveError::no_route(dead_end, Some(stats))),
            Ending::Stopped { limit, least_cost } => {
                let at_start = course.estimate(&course.start()).unwrap_or(0);
                let (stop, bound) = (
                    Unfinished::new(limit).after(stats),
                    Some(course.sum(least_cost.max(at_start))),
                );
                Err(match course.model().ceiling {
                    Some(_) => stop.between(None, bound),
                    None => stop.between(bound, None),
                }
                .into())
            }
        }
    }
}

/// Searches by the caller's choice of algorithm.
pub(crate) fn search(
    course: &impl Course,
    algorithm: Algorithm,
    dead_end: &str,
    budget: &mut Budget,
) -> Result<Found, SolveError> {
    let attempt = attempt(course, algorithm, Patience::ENDLESS, budget);
    attempt.ending.report(course, dead_end, budget)
}

/// Finds an optimal route by A*, or by `flood` once `patience` runs out.
pub(crate) fn solve(
    course: &impl Course,
    patience: Patience,
    flood: impl FnOnce(&mut Budget) -> Ending,
    dead_end: &str,
    budget: &mut Budget,
) -> Result<Found, SolveError> {
    let ending = match attempt(course, Algorithm::AStar, patience, budget) {
        Attempt {
            ending: Ending::Stopped {
                least_cost: known, ..
            },
            lost_patience: true,
        } => match flood(budget) {
            Ending::Stopped { limit, least_cost } => Ending::Stopped {
                limit,
                least_cost: least_cost.max(known),
            },
            ending => ending,
        },
        attempt => attempt.ending,
    };
    ending.report(course, dead_end, budget)
}

/// One run of the kernel.
struct Attempt {
    ending: Ending,
    lost_patience: bool,
}

fn attempt(
    course: &impl Course,
    algorithm: Algorithm,
    patience: Patience,
    budget: &mut Budget,
) -> Attempt {
    let narrow = attempt_in::<u64>(course, algorithm, patience, budget);
    match narrow.ending {
        Ending::Stopped {
            limit: Limit::Overflow,
            ..
        } => attempt_in::<u128>(course, algorithm, patience, budget),
        _ => narrow,
    }
}

fn attempt_in<C: Cost>(
    course: &impl Course,
    algorithm: Algorithm,
    patience: Patience,
    budget: &mut Budget,
) -> Attempt {
    let problem = CourseProblem::<_, C>(course, PhantomData);
    let mut wait = patience.on(course);
    let report =
        Searcher::new().run_observed(&problem, algorithm, &budget.left(), |state, stats| {
            wait.observe(stats, || course.estimate(state))
        });
    budget.spend(report.stats);
    let ending = match report.outcome {
        Outcome::Found(found) => {
            let path = Path {
                moves: found.actions.iter().map(|&(roll, _)| roll).collect(),
                cost: found.cost.into(),
            };
            if found.optimal {
                Ending::Optimal(path)
            } else {
                Ending::Unproved(path)
            }
        }
        Outcome::Exhausted => Ending::NoRoute,
        Outcome::LimitReached(limit) => Ending::Stopped {
            limit,
            least_cost: report.lower_bound.into(),
        },
    };
    Attempt {
        ending,
        lost_patience: wait.has_run_out,
    }
}

/// A course as the kernel sees it, with costs counted in `C`.
struct CourseProblem<'a, S, C>(&'a S, PhantomData<C>);

impl<S: Course, C: Cost> Problem for CourseProblem<'_, S, C> {
    type State = S::State;
    /// A roll comes with the state that it leads to, so that it is judged only once.
    type Action = (Move, S::State);
    type Cost = C;

    fn start(&self) -> S::State {
        self.0.start()
    }

    #[inline(always)]
    fn actions(&self, state: &S::State, mut offer: impl FnMut(Self::Action)) {
        // Under a closed form, routes tie in droves, and the last roll offered is tried first.
        // Closing the longer gap first keeps the die on the diagonal, where a wall leaves it the
        // most other ways.
        let gap = self.0.gap(state);
        let first = if gap.north.abs() > gap.east.abs() {
            Move::Left
        } else {
            Move::Up
        };
        for turn in 0..Move::ALL.len() {
            let roll = Move::ALL[(first as usize + turn) % Move::ALL.len()];
            if let Some(next) = self.0.step(state, roll) {
                offer((roll, next));
            }
        }
    }

    #[inline]
    fn result(&self, _: &S::State, (_, next): Self::Action) -> S::State {
        next
    }

    #[inline]
    fn cost(&self, _: &S::State, _: Self::Action, next: &S::State) -> C {
        narrow(self.0.cost(next).into())
    }

    #[inline]
    fn is_goal(&self, state: &S::State) -> bool {
        self.0.is_end(state)
    }

    #[inline(always)]
    fn heuristic(&self, state: &S::State) -> Option<C> {
        self.0.estimate(state).map(narrow)
    }

    fn costs_are_uniform(&self) -> bool {
        self.0.costs_are_uniform()
    }

    fn state_count(&self) -> Option<usize> {
        self.0.state_count()
    }

    #[inline]
    fn state_number(&self, state: &S::State) -> usize {
        self.0.state_number(state)
    }
}
