//! The search kernel on random graphs, against Bellman-Ford.

use crate::strategies::seeded;
use diepath::search::{Algorithm, Limit, Limits, Outcome, Problem, Report, Searcher};
use proptest::prelude::*;
use std::{ops::ControlFlow, time::Duration};

/// From node 0 to the last node. An action is the index of an edge.
#[derive(Clone, Debug)]
pub struct Graph {
    pub edges: Vec<(usize, usize, u64)>,
    pub estimates: Vec<u64>,
    numbered: bool,
}

impl Graph {
    /// The least cost from each node to the goal, with each edge priced by `price`.
    pub fn to_go(&self, price: impl Fn(u64) -> u64) -> Vec<Option<u64>> {
        let mut costs = vec![None; self.estimates.len()];
        *costs.last_mut().unwrap() = Some(0);
        for &(from, to, cost) in self
            .edges
            .iter()
            .cycle()
            .take(self.edges.len() * costs.len())
        {
            costs[from] = costs[from]
                .into_iter()
                .chain(costs[to].map(|rest| rest + price(cost)))
                .min();
        }
        costs
    }
}

impl Problem for Graph {
    type State = usize;
    type Action = usize;
    type Cost = u64;

    fn start(&self) -> usize {
        0
    }
    fn actions(&self, node: &usize, offer: impl FnMut(usize)) {
        (0..self.edges.len())
            .filter(|&edge| self.edges[edge].0 == *node)
            .for_each(offer);
    }
    fn result(&self, _: &usize, edge: usize) -> usize {
        self.edges[edge].1
    }
    fn cost(&self, _: &usize, edge: usize, _: &usize) -> u64 {
        self.edges[edge].2
    }
    fn is_goal(&self, node: &usize) -> bool {
        node + 1 == self.estimates.len()
    }
    fn heuristic(&self, node: &usize) -> Option<u64> {
        Some(self.estimates[*node])
    }
    fn costs_are_uniform(&self) -> bool {
        self.edges.iter().all(|edge| edge.2 == self.edges[0].2)
    }
    fn state_count(&self) -> Option<usize> {
        self.numbered.then_some(100 * self.estimates.len())
    }
    fn state_number(&self, node: &usize) -> usize {
        100 * node
    }
}

/// Each estimate is a random share of the true cost, so the heuristic is admissible and wildly
/// inconsistent.
pub fn graphs() -> impl Strategy<Value = Graph> {
    (
        1..16usize,
        prop::sample::select(vec![1..2u64, 0..4, 0..150, 0..1_000_000_000]),
        any::<bool>(),
    )
        .prop_flat_map(|(nodes, costs, numbered)| {
            (
                prop::collection::vec((0..nodes, 0..nodes, costs), 0..45),
                prop::collection::vec(0..3u64, nodes),
                Just(numbered),
            )
        })
        .prop_map(|(edges, shares, numbered)| {
            let graph = Graph {
                edges,
                estimates: shares,
                numbered,
            };
            let estimates = graph
                .to_go(|cost| cost)
                .iter()
                .zip(&graph.estimates)
                .map(|(cost, share)| cost.unwrap_or(7) * share / 2)
                .collect();
            Graph { estimates, ..graph }
        })
}

/// Counts up for ever, or to `goal`.
struct Counting {
    goal: u64,
    step_cost: u32,
    admissible: bool,
}

const ENDLESS: Counting = Counting {
    goal: u64::MAX,
    step_cost: 1,
    admissible: true,
};

impl Problem for Counting {
    type State = u64;
    type Action = ();
    type Cost = u32;

    fn start(&self) -> u64 {
        0
    }
    fn actions(&self, _: &u64, mut offer: impl FnMut(())) {
        offer(());
    }
    fn result(&self, number: &u64, (): ()) -> u64 {
        number + 1
    }
    fn cost(&self, _: &u64, (): (), _: &u64) -> u32 {
        self.step_cost
    }
    fn is_goal(&self, number: &u64) -> bool {
        *number == self.goal
    }
    fn heuristic_is_admissible(&self) -> bool {
        self.admissible
    }
}

fn all(depth: u32) -> [Algorithm; 7] {
    use Algorithm::*;
    [
        BreadthFirst,
        DepthFirst,
        DepthLimited(depth),
        IterativeDeepening,
        UniformCost,
        Greedy,
        AStar,
    ]
}

fn counters<A>(report: &Report<A, u64>) -> [u64; 3] {
    [
        report.stats().visited(),
        report.stats().generated(),
        report.stats().max_fringe(),
    ]
}

#[test]
fn each_limit_stops_each_algorithm() {
    for algorithm in all(u32::MAX) {
        let stop = |limits: Limits| Searcher::new().run(&ENDLESS, algorithm, &limits);
        let report = stop(Limits::default().max_states(50));
        assert_eq!(
            (report.outcome(), report.stats().visited()),
            (&Outcome::LimitReached(Limit::States), 50)
        );
        assert_eq!(
            stop(Limits::default().timeout(Duration::ZERO)).into_outcome(),
            Outcome::LimitReached(Limit::Time)
        );
        assert_eq!(
            stop(Limits::default().max_memory(20_000)).into_outcome(),
            Outcome::LimitReached(Limit::Memory)
        );
        let observer = |number: &u64, _: &_| {
            if *number == 9 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let report =
            Searcher::new().run_observed(&ENDLESS, algorithm, &Limits::default(), observer);
        assert_eq!(
            report.into_outcome(),
            Outcome::LimitReached(Limit::Observer)
        );
    }
}

/// Counts to 9, and claims a count of states without numbering them.
struct Unnumbered;

impl Problem for Unnumbered {
    type State = u32;
    type Action = ();
    type Cost = u32;

    fn start(&self) -> u32 {
        0
    }
    fn actions(&self, _: &u32, mut offer: impl FnMut(())) {
        offer(());
    }
    fn result(&self, number: &u32, (): ()) -> u32 {
        number + 1
    }
    fn cost(&self, _: &u32, (): (), _: &u32) -> u32 {
        1
    }
    fn is_goal(&self, number: &u32) -> bool {
        *number == 9
    }
    fn state_count(&self) -> Option<usize> {
        Some(10)
    }
}

#[test]
fn a_state_count_without_numbers_changes_nothing() {
    for algorithm in all(9) {
        let report = Searcher::new().run(&Unnumbered, algorithm, &Limits::default());
        assert!(
            matches!(report.outcome(), Outcome::Found(found) if found.cost() == 9),
            "{algorithm}"
        );
    }
}

#[test]
fn a_cost_that_overflows_is_reported() {
    for algorithm in all(9) {
        let report = Searcher::new().run(
            &Counting {
                goal: 2,
                step_cost: u32::MAX,
                ..ENDLESS
            },
            algorithm,
            &Limits::default(),
        );
        assert_eq!(
            report.into_outcome(),
            Outcome::LimitReached(Limit::Overflow)
        );
    }
}

#[test]
fn a_long_plan_needs_no_stack_and_a_doubtful_heuristic_gives_no_guarantee() {
    for algorithm in [
        Algorithm::DepthFirst,
        Algorithm::DepthLimited(u32::MAX),
        Algorithm::AStar,
    ] {
        let report = Searcher::new().run(
            &Counting {
                goal: 300_000,
                admissible: false,
                ..ENDLESS
            },
            algorithm,
            &Limits::default(),
        );
        assert!(
            matches!(report.outcome(), Outcome::Found(found) if found.cost() == 300_000 && !found.is_optimal())
        );
    }
}

#[test]
fn counters_on_a_graph_worked_by_hand() {
    let graph = Graph {
        edges: vec![(0, 1, 1), (0, 2, 5), (1, 2, 1), (1, 0, 1), (2, 3, 1)],
        estimates: vec![0; 4],
        numbered: false,
    };
    let run = |algorithm| counters(&Searcher::new().run(&graph, algorithm, &Limits::default()));
    assert_eq!(run(Algorithm::BreadthFirst), [4, 5, 2]);
    assert_eq!(run(Algorithm::DepthFirst), [3, 3, 2]);
    assert_eq!(run(Algorithm::UniformCost), [4, 5, 2]);
    assert_eq!(run(Algorithm::IterativeDeepening)[0], 1 + 3 + 3);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_algorithm_keeps_its_promise(graph in graphs(), depth in 0..6u32) {
        let (cheapest, shortest) = (graph.to_go(|cost| cost)[0], graph.to_go(|_| 1)[0]);
        let mut reused = Searcher::new();
        for algorithm in all(depth) {
            let report = reused.run(&graph, algorithm, &Limits::default());
            let fresh = Searcher::new().run(
                &Graph {
                    numbered: !graph.numbered,
                    ..graph.clone()
                },
                algorithm,
                &Limits::default(),
            );
            prop_assert_eq!(
                (report.outcome(), counters(&report)),
                (fresh.outcome(), counters(&fresh))
            );
            match report.outcome() {
                Outcome::Found(found) => {
                    let (end, cost) = found.actions().iter().map(|&edge| graph.edges[edge]).fold(
                        (0, 0),
                        |(node, total), (from, to, cost)| {
                            assert_eq!(node, from);
                            (to, total + cost)
                        },
                    );
                    prop_assert!(graph.is_goal(&end) && cost == found.cost());
                    let by_length = matches!(
                        algorithm,
                        Algorithm::BreadthFirst | Algorithm::IterativeDeepening
                    );
                    let by_cost = matches!(algorithm, Algorithm::UniformCost | Algorithm::AStar);
                    prop_assert_eq!(
                        found.is_optimal(),
                        by_cost || (by_length && graph.costs_are_uniform())
                    );
                    prop_assert!(!found.is_optimal() || Some(cost) == cheapest);
                    prop_assert!(!by_length || Some(found.actions().len() as u64) == shortest);
                    prop_assert!(
                        algorithm != Algorithm::DepthLimited(depth)
                            || found.actions().len() <= depth as usize
                    );
                }
                Outcome::Exhausted => prop_assert_eq!(cheapest, None),
                Outcome::LimitReached(limit) => {
                    prop_assert_eq!(
                        (algorithm, *limit),
                        (Algorithm::DepthLimited(depth), Limit::Depth)
                    );
                    prop_assert!(shortest.is_none_or(|length| length > depth.into()));
                }
            }
            let stopped = reused.run(
                &graph,
                algorithm,
                &Limits::default().max_states(depth.into()),
            );
            prop_assert!(cheapest.is_none_or(|cost| stopped.lower_bound() <= cost));
        }
    }
}
