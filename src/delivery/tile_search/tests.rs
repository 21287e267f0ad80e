//! Admissibility in every reachable state, which the public interface cannot show.

use super::{Heuristic, TileSearch};
use crate::delivery::{City, Config, Delivery, Options};
use crate::search::{Budget, Limits, Problem};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use std::collections::HashMap;

const CONFIG: &str = "configuration = {'basicTile': 'T', 'loadCost': 0.5, 'deliverCost': 2, \
                      'maptiles': {
    'T': {'marker': 'T'}, 'X': {'marker': 'X', 'attributes': {'blocked': True}},
    'H': {'marker': 'H', 'attributes': {'cost': 7.5}}, 'F': {'marker': 'F', 'attributes': {'cost': \
                      0}},
    'Z': {'marker': 'Z', 'attributes': {'load': True}}, 'Y': {'marker': 'Y', 'attributes': \
                      {'load': True, 'cost': 9}},
    'a': {'marker': '1', 'attributes': {'objects': 1, 'cost': 4}}, 'b': {'marker': '3', \
                      'attributes': {'objects': 3}}}}";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_heuristic_overestimates_anywhere(
        tiles in select(vec![
            "TTTTTTTTXXHHFZY133",
            "TTTTTTTTTTTTTTZ113",
            "TTTTTTXXXHHHHZZ111",
        ])
        .prop_flat_map(|tiles| Just(tiles.as_bytes().to_vec()).prop_shuffle()),
        width in select(vec![1, 3, 6, 9]),
        capacity in 1..5u32,
        factor in select(vec!["0", "0.5", "3"]),
    ) {
        let map: Vec<_> = tiles.chunks(width).map(String::from_utf8_lossy).collect();
        let city = City::parse(&map.join("\n"), &CONFIG.parse::<Config>().unwrap()).unwrap();
        let options = Options::default()
            .capacity(capacity)
            .load_factor(factor.parse().unwrap());
        let mut budget = Budget::new(&Limits::default());
        let delivery = Delivery::new(&city, &options)
            .ok()
            .filter(|delivery| delivery.reach(&budget).is_ok());
        prop_assume!(delivery.is_some());
        let delivery = delivery.unwrap();
        let problems: Vec<_> = Heuristic::ALL
            .iter()
            .map(|&heuristic| TileSearch::new(&delivery, heuristic, &mut budget).unwrap())
            .collect();
        let problem = &problems[0];

        let mut into: HashMap<_, Vec<_>> = HashMap::from([(problem.start(), vec![])]);
        let mut unexplored = vec![problem.start()];
        while let Some(state) = unexplored.pop() {
            problem.actions(&state, |action| {
                let next = problem.result(&state, action);
                let edges = into.entry(next).or_insert_with(|| {
                    unexplored.push(next);
                    vec![]
                });
                edges.push((state, problem.cost(&state, action, &next)));
            });
        }
        let goal = *into.keys().find(|state| problem.is_goal(state)).unwrap();
        for (state, (_, to_go)) in
            pathfinding::prelude::dijkstra_all(&goal, |state| into[state].clone())
        {
            for problem in &problems {
                prop_assert!(
                    problem
                        .heuristic(&state)
                        .is_some_and(|estimate| estimate <= to_go),
                    "{}",
                    problem.heuristic
                );
            }
        }
        prop_assert!(
            problems
                .iter()
                .all(|problem| problem.heuristic(&goal) == Some(0))
        );
    }
}
