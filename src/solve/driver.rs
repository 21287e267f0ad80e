//! The one driver of a die's searches, on any [`BoardSpace`].
//!
//! It hands the space to the kernel, tries again with wider numbers if a cost overflows, and
//! lets a flood take over if A* proves slow.

use super::conclusion::{Conclusion, Way};
use super::cutover::FloodCutover;
use super::space::BoardSpace;
use super::{Found, Guide, Method, SolveError, Unfinished};
use crate::Move;
use crate::search::{
    Algorithm, Audit, Budget, Cost, Limit, Outcome, Problem, Searcher, audit_where, narrow,
};
use std::marker::PhantomData;

impl Conclusion {
    /// The result as a user gets it. `dead_end` is the reason to give if there is no route.
    fn report(
        self,
        space: &impl BoardSpace,
        dead_end: &str,
        budget: &Budget,
    ) -> Result<Found, SolveError> {
        let stats = budget.spent();
        let found = |way: Way, optimal: bool| Found {
            sum: space.sum(way.cost),
            route: way.moves.into_iter().collect(),
            method: Method::Search,
            optimal,
            stats: Some(stats),
        };
        match self {
            Conclusion::Optimal(way) => Ok(found(way, true)),
            Conclusion::Unproved(way) => Ok(found(way, false)),
            Conclusion::NoRoute => Err(SolveError::no_route(dead_end, Some(stats))),
            Conclusion::Stopped { limit, least_cost } => {
                let at_start = space.estimate(&space.start()).unwrap_or(0);
                let (stop, bound) = (
                    Unfinished::new(limit).after(stats),
                    Some(space.sum(least_cost.max(at_start))),
                );
                Err(match space.model().ceiling {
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
    space: &impl BoardSpace,
    algorithm: Algorithm,
    dead_end: &str,
    budget: &mut Budget,
) -> Result<Found, SolveError> {
    search_by(&Guide::plain(space, algorithm), algorithm, dead_end, budget)
}

/// The same with any guide.
pub(crate) fn search_by(
    guide: &Guide<'_, impl BoardSpace>,
    algorithm: Algorithm,
    dead_end: &str,
    budget: &mut Budget,
) -> Result<Found, SolveError> {
    let attempt = attempt(guide, algorithm, FloodCutover::NEVER, budget);
    attempt.conclusion.report(guide.space, dead_end, budget)
}

/// Judges a guide's estimate in every state that a search could meet. `describe` gives a state as a user sees it.
pub(crate) fn audit<S: BoardSpace, T>(
    guide: &Guide<'_, S>,
    describe: impl Fn(S::State) -> T,
    budget: &mut Budget,
) -> Result<Audit<T, Move, f64>, Limit> {
    let (problem, space) = (
        SpaceProblem::<_, u128> {
            guide,
            cost: PhantomData,
        },
        guide.space,
    );
    let audit = audit_where(&problem, |state| !space.is_root(state), budget)?;
    let choosing = usize::from(!space.choices().is_empty());
    Ok(audit
        .map(describe, |units| guide.amount_of(units))
        .map_actions(choosing, |(roll, _)| roll))
}

/// Finds an optimal route by A*, or by `flood` after the `cutover`.
pub(crate) fn solve(
    space: &impl BoardSpace,
    cutover: FloodCutover,
    flood: impl FnOnce(&mut Budget) -> Conclusion,
    dead_end: &str,
    budget: &mut Budget,
) -> Result<Found, SolveError> {
    let conclusion = match attempt(
        &Guide::without_detours(space),
        Algorithm::AStar,
        cutover,
        budget,
    ) {
        Attempt {
            conclusion: Conclusion::Stopped {
                least_cost: known, ..
            },
            is_cut_over: true,
        } => match flood(budget) {
            Conclusion::Stopped { limit, least_cost } => Conclusion::Stopped {
                limit,
                least_cost: least_cost.max(known),
            },
            conclusion => conclusion,
        },
        attempt => attempt.conclusion,
    };
    conclusion.report(space, dead_end, budget)
}

/// One run of the kernel.
struct Attempt {
    conclusion: Conclusion,
    is_cut_over: bool,
}

fn attempt(
    guide: &Guide<'_, impl BoardSpace>,
    algorithm: Algorithm,
    cutover: FloodCutover,
    budget: &mut Budget,
) -> Attempt {
    let narrow = attempt_in::<u64>(guide, algorithm, cutover, budget);
    match narrow.conclusion {
        Conclusion::Stopped {
            limit: Limit::Overflow,
            ..
        } => attempt_in::<u128>(guide, algorithm, cutover, budget),
        _ => narrow,
    }
}

fn attempt_in<C: Cost>(
    guide: &Guide<'_, impl BoardSpace>,
    algorithm: Algorithm,
    cutover: FloodCutover,
    budget: &mut Budget,
) -> Attempt {
    let (problem, space) = (
        SpaceProblem::<_, C> {
            guide,
            cost: PhantomData,
        },
        guide.space,
    );
    // The kernel takes the choice of a start for one more action.
    let choosing = usize::from(!space.choices().is_empty());
    let algorithm = match algorithm {
        Algorithm::DepthLimited(depth) => {
            Algorithm::DepthLimited(depth.saturating_add(choosing as u32))
        }
        other => other,
    };
    let mut watch = cutover.on(space);
    let report =
        Searcher::new().run_observed(&problem, algorithm, &budget.left(), |state, stats| {
            watch.observe(stats, || space.estimate(state))
        });
    budget.spend(report.stats);
    let conclusion = match report.outcome {
        Outcome::Found(found) => {
            let way = Way {
                moves: found.actions[choosing..]
                    .iter()
                    .map(|&(roll, _)| roll)
                    .collect(),
                cost: guide.cost_of(found.cost.into()),
            };
            if found.optimal {
                Conclusion::Optimal(way)
            } else {
                Conclusion::Unproved(way)
            }
        }
        Outcome::Exhausted => Conclusion::NoRoute,
        Outcome::LimitReached(limit) => Conclusion::Stopped {
            limit,
            least_cost: guide.cost_of(report.lower_bound.into()),
        },
    };
    // A flood takes less memory for each state.
    let is_full = matches!(
        conclusion,
        Conclusion::Stopped {
            limit: Limit::Memory,
            ..
        }
    );
    Attempt {
        conclusion,
        is_cut_over: watch.is_reached || is_full && cutover != FloodCutover::NEVER,
    }
}

/// A space as the kernel sees it, with costs counted in `C`.
struct SpaceProblem<'a, S: BoardSpace, C> {
    guide: &'a Guide<'a, S>,
    cost: PhantomData<C>,
}

impl<S: BoardSpace, C: Cost> Problem for SpaceProblem<'_, S, C> {
    type State = S::State;
    /// A roll comes with the state that it leads to, so that it is judged only once.
    type Action = (Move, S::State);
    type Cost = C;

    fn start(&self) -> S::State {
        self.guide.space.start()
    }

    #[inline(always)]
    fn actions(&self, state: &S::State, mut offer: impl FnMut(Self::Action)) {
        if self.guide.space.is_root(state) {
            return self
                .guide
                .space
                .choices()
                .iter()
                .for_each(|&(start, _)| offer((Move::Up, start)));
        }
        for roll in self.guide.space.roll_order(state) {
            if let Some(next) = self.guide.space.step(state, roll) {
                offer((roll, next));
            }
        }
    }

    #[inline]
    fn result(&self, _: &S::State, (_, next): Self::Action) -> S::State {
        next
    }

    #[inline]
    fn cost(&self, state: &S::State, _: Self::Action, next: &S::State) -> C {
        if self.guide.space.is_root(state) {
            let ways = self
                .guide
                .space
                .choices()
                .iter()
                .filter(|(start, _)| start == next);
            return narrow(
                self.guide
                    .units_of(ways.map(|&(_, extra)| extra).min().unwrap_or(0)),
            );
        }
        narrow(self.guide.units_of(self.guide.space.cost(next).into()))
    }

    #[inline]
    fn is_goal(&self, state: &S::State) -> bool {
        self.guide.space.is_end(state)
    }

    #[inline(always)]
    fn heuristic(&self, state: &S::State) -> Option<C> {
        self.guide.estimate(state).map(narrow)
    }

    fn heuristic_is_admissible(&self) -> bool {
        self.guide.is_admissible
    }

    fn costs_are_uniform(&self) -> bool {
        self.guide.space.costs_are_uniform()
    }

    fn state_count(&self) -> Option<usize> {
        self.guide.space.state_count()
    }

    #[inline]
    fn state_number(&self, state: &S::State) -> usize {
        self.guide.space.state_number(state)
    }
}
