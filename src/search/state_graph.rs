//! A whole problem, written out as numbered states and the steps between them.

use super::problem::sealed::Arithmetic;
use super::{Budget, Cost, Fringe, Limit, Problem, Progress};
use rustc_hash::FxHashMap;

pub(super) struct Step<P: Problem> {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) action: P::Action,
    pub(super) cost: P::Cost,
}

/// States are numbered breadth first from the start, and steps are in the order they were found.
pub(super) struct StateGraph<P: Problem> {
    pub(super) states: Vec<P::State>,
    pub(super) estimates: Vec<Option<P::Cost>>,
    pub(super) steps: Vec<Step<P>>,
    goals: Vec<usize>,
}

impl<P: Problem> StateGraph<P> {
    pub(super) fn explore(problem: &P, budget: &mut Budget) -> Result<Self, Limit> {
        let mut graph = StateGraph {
            states: vec![problem.start()],
            estimates: Vec::new(),
            steps: Vec::new(),
            goals: Vec::new(),
        };
        let mut numbers: FxHashMap<P::State, usize> = [(problem.start(), 0)].into_iter().collect();
        while let Some(state) = graph.states.get(graph.estimates.len()).cloned() {
            let from = graph.estimates.len();
            budget.tick("listing every state", || graph.peak_bytes())?;
            graph.estimates.push(problem.heuristic(&state));
            if problem.is_goal(&state) {
                graph.goals.push(from);
                continue;
            }
            problem.actions(&state, |action| {
                let next = problem.result(&state, action);
                let cost = problem.cost(&state, action, &next);
                let to = *numbers.entry(next).or_insert_with_key(|next| {
                    graph.states.push(next.clone());
                    graph.states.len() - 1
                });
                graph.steps.push(Step {
                    from,
                    to,
                    action,
                    cost,
                });
            });
        }
        Ok(graph)
    }

    /// With room for the hash table to double, and for what [`Self::costs_to_go`] adds.
    fn peak_bytes(&self) -> usize {
        let each_state = 4 * size_of::<(P::State, usize)>() + 2 * size_of::<Option<P::Cost>>();
        let each_step = size_of::<Step<P>>() + size_of::<usize>();
        (self.states.len().saturating_mul(each_state))
            .saturating_add(self.steps.len().saturating_mul(each_step))
    }

    /// Dijkstra's algorithm, backward from the goals. A dead end has `None`.
    pub(super) fn costs_to_go(&self, budget: &mut Budget) -> Result<Vec<Option<P::Cost>>, Limit> {
        // The steps into each state form a chain.
        const END: usize = usize::MAX;
        let mut last_into = vec![END; self.states.len()];
        let earlier: Vec<usize> = (self.steps.iter().enumerate())
            .map(|(index, step)| std::mem::replace(&mut last_into[step.to], index))
            .collect();
        let mut costs: Vec<Option<P::Cost>> = vec![None; self.states.len()];
        let mut fringe: Fringe<P::Cost, usize> = Fringe::default();
        self.goals
            .iter()
            .for_each(|&goal| fringe.push(P::Cost::ZERO, goal));
        let mut settled: usize = 0;
        while let Some((cost, state)) = fringe.pop() {
            if costs[state].is_some() {
                continue;
            }
            (costs[state], settled) = (Some(cost), settled + 1);
            let progress = Progress::new("finding the true costs", settled as u64, "states");
            budget.check_now_and_then(progress.of(costs.len() as u64))?;
            let mut index = last_into[state];
            while let Some(step) = self.steps.get(index) {
                if costs[step.from].is_none() {
                    fringe.push(cost.plus(step.cost).ok_or(Limit::Overflow)?, step.from);
                }
                index = earlier[index];
            }
        }
        Ok(costs)
    }

    /// The fewest actions from the start. The first step into a state is the one that found it.
    pub(super) fn path_to(&self, mut state: usize) -> Vec<P::Action> {
        let mut found_by: Vec<&Step<P>> = Vec::new();
        for step in &self.steps {
            if step.to == found_by.len() + 1 {
                found_by.push(step);
            }
        }
        let mut path: Vec<P::Action> = Vec::new();
        while state > 0 {
            path.push(found_by[state - 1].action);
            state = found_by[state - 1].from;
        }
        path.reverse();
        path
    }
}
