//! Judging a heuristic against the true cost to go, in every state.

use super::{Budget, Edge, Limit, Limits, Problem, StateGraph};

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

    /// The same verdict, with actions in another form, and without the first `skipped` of each path.
    pub(crate) fn map_actions<B>(self, skipped: usize, action: impl Fn(A) -> B) -> Audit<S, B, C> {
        let path = |path: Vec<A>| path.into_iter().skip(skipped).map(&action).collect();
        Audit {
            states: self.states,
            closeness: self.closeness,
            overestimate: self.overestimate.map(|fault| Overestimate {
                state: fault.state,
                path: path(fault.path),
                estimate: fault.estimate,
                true_cost: fault.true_cost,
            }),
            inconsistency: self.inconsistency.map(|fault| Inconsistency {
                state: fault.state,
                path: path(fault.path),
                estimate: fault.estimate,
                action: action(fault.action),
                cost: fault.cost,
                next_estimate: fault.next_estimate,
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

/// A problem's states, numbered breadth first from the start.
struct Explored<P: Problem> {
    graph: StateGraph<P::State>,
    /// By state.
    estimates: Vec<Option<P::Cost>>,
    /// By edge: its action and its cost.
    steps: Vec<(P::Action, P::Cost)>,
    goals: Vec<u32>,
}

impl<P: Problem> Explored<P> {
    fn new(problem: &P, budget: &mut Budget) -> Result<Self, Limit> {
        let mut graph = StateGraph::new();
        let (mut estimates, mut steps, mut goals) = (Vec::new(), Vec::new(), Vec::new());
        graph.number(problem.start());
        while let Some(state) = graph.states.get(estimates.len()).cloned() {
            let from = estimates.len() as u32;
            graph.visit(
                2 * (size_of_val(&estimates[..]) + size_of_val(&steps[..])),
                budget,
            )?;
            estimates.push(problem.heuristic(&state));
            if problem.is_goal(&state) {
                goals.push(from);
                continue;
            }
            problem.actions(&state, |action| {
                let next = problem.result(&state, action);
                steps.push((action, problem.cost(&state, action, &next)));
                let to = graph.number(next);
                graph.edges.push(Edge { from, to });
            });
        }
        graph.finish();
        Ok(Explored {
            graph,
            estimates,
            steps,
            goals,
        })
    }

    /// A dead end has `None`.
    fn true_costs(&self, budget: &Budget) -> Result<Vec<Option<P::Cost>>, Limit> {
        let through = |edge: usize, cost: u128| cost.checked_add(self.steps[edge].1.into());
        let costs = self
            .graph
            .costs_to_go(self.goals.iter().copied(), through, budget)?;
        let narrowed = |cost: u128| P::Cost::try_from(cost).map_err(|_| Limit::Overflow);
        (0..self.estimates.len() as u32)
            .map(|state| costs.cost(state).map(narrowed).transpose())
            .collect()
    }

    /// The fewest actions from the start. The first edge into a state is the one that found it.
    fn path_to(&self, mut state: usize) -> Vec<P::Action> {
        let mut found_by: Vec<usize> = Vec::new();
        for (place, edge) in self.graph.edges.iter().enumerate() {
            if edge.to as usize == found_by.len() + 1 {
                found_by.push(place);
            }
        }
        let mut path: Vec<P::Action> = Vec::new();
        while state > 0 {
            path.push(self.steps[found_by[state - 1]].0);
            state = self.graph.edges[found_by[state - 1]].from as usize;
        }
        path.reverse();
        path
    }
}

type AuditOf<P> = Audit<<P as Problem>::State, <P as Problem>::Action, <P as Problem>::Cost>;

/// Judges a problem's heuristic in every state that a search could meet: those that can be reached
/// from the start without passing a goal. It holds all of them, and their actions, in memory.
///
/// # Errors
/// It met a limit, as it must if the problem has no end.
pub fn audit<P: Problem>(problem: &P, limits: &Limits) -> Result<AuditOf<P>, Limit> {
    audit_where(problem, |_| true, &mut Budget::new(limits))
}

/// The same, where only the states that pass `is_real` count. The others must have an estimate of 0.
pub(crate) fn audit_where<P: Problem>(
    problem: &P,
    is_real: impl Fn(&P::State) -> bool,
    budget: &mut Budget,
) -> Result<AuditOf<P>, Limit> {
    let explored = Explored::new(problem, budget)?;
    let (graph, estimates, true_costs) = (
        &explored.graph,
        &explored.estimates,
        explored.true_costs(budget)?,
    );
    // A dead end is the hardest to check by hand. Lower numbers are nearer the start.
    let size = |state: usize| (true_costs[state].is_none(), true_costs[state], state);

    let real = (0..estimates.len()).filter(|&state| is_real(&graph.states[state]));
    let solvable = real
        .clone()
        .filter_map(|state| Some((state, true_costs[state]?)));
    let overestimate = solvable
        .clone()
        .filter(|&(state, true_cost)| estimates[state].is_none_or(|estimate| estimate > true_cost))
        .min_by_key(|&(state, _)| size(state))
        .map(|(state, true_cost)| Overestimate {
            state: graph.states[state].clone(),
            path: explored.path_to(state),
            estimate: estimates[state],
            true_cost,
        });

    let inconsistency = (graph.edges.iter().zip(&explored.steps))
        .filter_map(|(edge, &(action, cost))| {
            let from = edge.from as usize;
            let (before, after) = (estimates[from]?, estimates[edge.to as usize]?);
            (before.into().saturating_sub(after.into()) > cost.into())
                .then_some((from, before, action, cost, after))
        })
        .min_by_key(|&(from, ..)| size(from))
        .map(
            |(from, estimate, action, cost, next_estimate)| Inconsistency {
                state: graph.states[from].clone(),
                path: explored.path_to(from),
                estimate,
                action,
                cost,
                next_estimate,
            },
        );

    let shares = solvable.filter_map(|(state, true_cost)| {
        let (estimate, true_cost): (u128, u128) = (estimates[state]?.into(), true_cost.into());
        (true_cost > 0).then(|| estimate as f64 / true_cost as f64)
    });
    let count = shares.clone().count();
    Ok(Audit {
        states: real.count(),
        closeness: (count > 0).then(|| shares.sum::<f64>() / count as f64),
        overestimate,
        inconsistency,
    })
}
