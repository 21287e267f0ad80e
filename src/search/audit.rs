//! Judging a heuristic against the true cost to go, in every state.

use super::state_graph::StateGraph;
use super::{Budget, Limit, Limits, Problem};

/// The verdict on a heuristic. `S`, `A` and `C` are the problem's state, action and cost.
#[derive(Clone, Debug)]
pub struct Audit<S, A, C> {
    states: usize,
    closeness: Option<f64>,
    overestimate: Option<Overestimate<S, A, C>>,
    inconsistency: Option<Inconsistency<S, A, C>>,
}

impl<S, A, C> Audit<S, A, C> {
    /// How many states were judged.
    pub fn states(&self) -> usize {
        self.states
    }

    /// Whether no estimate is above the true cost to go.
    pub fn is_admissible(&self) -> bool {
        self.overestimate.is_none()
    }

    /// Whether it is admissible, and no action lowers the estimate by more than it costs.
    pub fn is_consistent(&self) -> bool {
        self.is_admissible() && self.inconsistency.is_none()
    }

    /// The mean of the estimate over the true cost: 1 for a perfect heuristic, and 0 for none. It
    /// covers the states that have an estimate and a true cost above zero, if there are any.
    pub fn closeness(&self) -> Option<f64> {
        self.closeness
    }

    /// Of the states that it overestimates, the one with the least cost to go.
    pub fn overestimate(&self) -> Option<&Overestimate<S, A, C>> {
        self.overestimate.as_ref()
    }

    /// Of the actions that lower the estimate too far, the one with the least cost to go before it.
    pub fn inconsistency(&self) -> Option<&Inconsistency<S, A, C>> {
        self.inconsistency.as_ref()
    }

    /// The same verdict, with states and costs in another form.
    pub(crate) fn map<T, D>(self, state: impl Fn(S) -> T, cost: impl Fn(C) -> D) -> Audit<T, A, D> {
        Audit {
            states: self.states,
            closeness: self.closeness,
            overestimate: self.overestimate.map(|fault| Overestimate {
                state: state(fault.state),
                path: fault.path,
                estimate: fault.estimate.map(&cost),
                true_cost: cost(fault.true_cost),
            }),
            inconsistency: self.inconsistency.map(|fault| Inconsistency {
                state: state(fault.state),
                path: fault.path,
                estimate: cost(fault.estimate),
                action: fault.action,
                cost: cost(fault.cost),
                next_estimate: cost(fault.next_estimate),
            }),
        }
    }
}

/// A state whose estimate is above its true cost to go.
#[derive(Clone, Debug)]
pub struct Overestimate<S, A, C> {
    state: S,
    path: Vec<A>,
    estimate: Option<C>,
    true_cost: C,
}

impl<S, A, C: Copy> Overestimate<S, A, C> {
    /// The state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The fewest actions that lead to it from the start.
    pub fn path(&self) -> &[A] {
        &self.path
    }

    /// Its estimate, or `None` if the heuristic took it for a dead end.
    pub fn estimate(&self) -> Option<C> {
        self.estimate
    }

    /// The least cost from it to a goal.
    pub fn true_cost(&self) -> C {
        self.true_cost
    }
}

/// An action that lowers the estimate by more than it costs.
#[derive(Clone, Debug)]
pub struct Inconsistency<S, A, C> {
    state: S,
    path: Vec<A>,
    estimate: C,
    action: A,
    cost: C,
    next_estimate: C,
}

impl<S, A: Copy, C: Copy> Inconsistency<S, A, C> {
    /// The state before the action.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The fewest actions that lead to it from the start.
    pub fn path(&self) -> &[A] {
        &self.path
    }

    /// The estimate before the action.
    pub fn estimate(&self) -> C {
        self.estimate
    }

    /// The action.
    pub fn action(&self) -> A {
        self.action
    }

    /// What it costs.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// The estimate after it.
    pub fn next_estimate(&self) -> C {
        self.next_estimate
    }
}

type AuditOf<P> = Audit<<P as Problem>::State, <P as Problem>::Action, <P as Problem>::Cost>;

/// Judges a problem's heuristic in every state that a search could meet: those that can be reached
/// from the start without passing a goal. It holds all of them, and their actions, in memory.
///
/// # Errors
/// It met a limit, as it must if the problem has no end.
pub fn audit<P: Problem>(problem: &P, limits: &Limits) -> Result<AuditOf<P>, Limit> {
    let mut budget = Budget::new(limits);
    let graph = StateGraph::explore(problem, &mut budget)?;
    let true_costs = graph.costs_to_go(&mut budget)?;
    let estimates = &graph.estimates;
    // A dead end is the hardest to check by hand. Lower numbers are nearer the start.
    let size = |state: usize| (true_costs[state].is_none(), true_costs[state], state);

    let solvable = (0..estimates.len()).filter_map(|state| Some((state, true_costs[state]?)));
    let overestimate = solvable
        .clone()
        .filter(|&(state, true_cost)| estimates[state].is_none_or(|estimate| estimate > true_cost))
        .min_by_key(|&(state, _)| size(state))
        .map(|(state, true_cost)| Overestimate {
            state: graph.states[state].clone(),
            path: graph.path_to(state),
            estimate: estimates[state],
            true_cost,
        });

    let inconsistency = (graph.steps.iter())
        .filter_map(|step| Some((step, estimates[step.from]?, estimates[step.to]?)))
        .filter(|&(step, before, after)| {
            before.into().saturating_sub(after.into()) > step.cost.into()
        })
        .min_by_key(|(step, ..)| size(step.from))
        .map(|(step, estimate, next_estimate)| Inconsistency {
            state: graph.states[step.from].clone(),
            path: graph.path_to(step.from),
            estimate,
            action: step.action,
            cost: step.cost,
            next_estimate,
        });

    let shares = solvable.filter_map(|(state, true_cost)| {
        let (estimate, true_cost): (u128, u128) = (estimates[state]?.into(), true_cost.into());
        (true_cost > 0).then(|| estimate as f64 / true_cost as f64)
    });
    let count = shares.clone().count();
    Ok(Audit {
        states: estimates.len(),
        closeness: (count > 0).then(|| shares.sum::<f64>() / count as f64),
        overestimate,
        inconsistency,
    })
}
