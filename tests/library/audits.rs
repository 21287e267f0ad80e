//! The heuristic audit, against Bellman-Ford and the definitions.

use crate::delivery::towns;
use crate::search::graphs;
use crate::strategies::seeded;
use diepath::SolveError;
use diepath::delivery::{Action, City, Config, Delivery, Heuristic, Options, Position, Situation};
use diepath::search::{Algorithm, Limit, Limits, audit};
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_audit_follows_the_definitions(mut graph in graphs(), scale in 0..3u64, extra in 0..3u64) {
        let goal = graph.estimates.len() - 1;
        graph.estimates[..goal].iter_mut().for_each(|estimate| *estimate = *estimate * scale + extra / 2);
        let (truth, estimates) = (graph.to_go(|cost| cost), &graph.estimates);
        let edges = || graph.edges.iter().copied().filter(|edge| edge.0 != goal);
        let met: Vec<usize> = bfs_reach(0, |&node| edges().filter(move |edge| edge.0 == node).map(|edge| edge.1)).collect();
        let overestimated = met.iter().filter_map(|&node| truth[node].filter(|&cost| estimates[node] > cost));
        let too_steep = edges().filter(|&(from, to, cost)| met.contains(&from) && estimates[from] > cost + estimates[to]);
        let size = |node: usize| truth[node].unwrap_or(u64::MAX);
        let end_of = |path: &[usize]| path.iter().try_fold(0, |node, &edge| (graph.edges[edge].0 == node).then_some(graph.edges[edge].1));

        let verdict = audit(&graph, &Limits::default()).unwrap();
        prop_assert_eq!(verdict.states(), met.len());
        prop_assert_eq!(verdict.overestimate().map(|fault| fault.true_cost()), overestimated.min());
        prop_assert_eq!(verdict.inconsistency().map(|fault| size(*fault.state())), too_steep.map(|edge| size(edge.0)).min());
        if let Some(fault) = verdict.overestimate() {
            prop_assert_eq!(end_of(fault.path()), Some(*fault.state()));
            prop_assert_eq!(fault.estimate(), Some(estimates[*fault.state()]));
        }
        if let Some(fault) = verdict.inconsistency() {
            prop_assert_eq!(end_of(fault.path()), Some(graph.edges[fault.action()].0));
            prop_assert!(fault.estimate() > fault.cost() + fault.next_estimate());
        }
        let shares: Vec<f64> = met.iter().filter_map(|&node| Some(estimates[node] as f64 / truth[node].filter(|&cost| cost > 0)? as f64)).collect();
        prop_assert_eq!(verdict.closeness().is_some(), !shares.is_empty());
        prop_assert!((verdict.closeness().unwrap_or(0.0) * shares.len() as f64 - shares.iter().sum::<f64>()).abs() < 1e-6);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_built_in_heuristics_pass_and_a_guess_still_finds_a_plan(town in towns(3..5, &["Z1", "Z12", "Y22"], 1..4)) {
        let (city, limits) = (town.city(), Limits::default());
        let delivery = Delivery::new(&city, &town.options()).unwrap();
        let Some(cheapest) = town.cheapest() else { return Ok(()) };
        for &heuristic in Heuristic::ALL {
            prop_assert!(delivery.audit(heuristic, &limits).unwrap().is_admissible());
        }
        let due = |now: &Situation| now.pending().iter().map(|&(_, orders)| f64::from(orders)).sum::<f64>();
        let modest = delivery.search_with(Algorithm::AStar, due, &limits).unwrap();
        let wild = delivery.search_with(Algorithm::AStar, |now| 1e3 * due(now), &limits).unwrap();
        town.check(&modest);
        town.check(&wild);
        prop_assert!(modest.cost() == cheapest && !wild.is_optimal() && wild.lower_bound() <= cheapest);
    }
}

#[test]
fn a_students_heuristic_is_shown_its_smallest_failure() {
    let (city, limits) = (
        City::parse("WZ1", &Config::default()).unwrap(),
        Limits::default(),
    );
    let delivery = Delivery::new(&city, &Options::default()).unwrap();
    let verdict = delivery
        .audit_with(|now| 1.25 * now.position().x() as f64, &limits)
        .unwrap();
    let fault = verdict.overestimate().unwrap();
    assert_eq!(
        (
            fault.state().position(),
            fault.state().load(),
            fault.state().pending()
        ),
        (Position::new(1, 0), 0, &[][..])
    );
    assert_eq!(
        (fault.estimate(), fault.true_cost()),
        ("1.25".parse().ok(), 1.into())
    );
    assert_eq!(
        (
            fault.path().len(),
            verdict.inconsistency().unwrap().action()
        ),
        (5, Action::West)
    );

    // Float noise is no failure, but a false dead end is.
    let noisy = |now: &Situation| (0.1 + 0.2) / 0.3 * now.position().x() as f64;
    assert!(delivery.audit_with(noisy, &limits).unwrap().is_consistent());
    let gloomy = delivery.audit_with(|_| f64::INFINITY, &limits).unwrap();
    assert_eq!(gloomy.overestimate().unwrap().estimate(), None);

    let stopped = delivery.audit(Heuristic::Trips, &limits.max_states(3));
    assert!(matches!(stopped, Err(SolveError::Unfinished(stop)) if stop.limit() == Limit::States));
}
