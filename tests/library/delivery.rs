//! The planner and the plain searches, against Dijkstra's algorithm over tiles.

use crate::courier::Town;
use crate::strategies::seeded;
use diepath::SolveError;
use diepath::delivery::{City, Config, Delivery, Heuristic, Options};
use diepath::search::{Algorithm, Limits};
use proptest::prelude::*;
use proptest::sample::select;

/// A town of random ground with the given stops scattered over it.
pub fn towns(
    side: std::ops::Range<usize>,
    stops: &'static [&'static str],
    capacities: std::ops::Range<u32>,
) -> impl Strategy<Value = Town> {
    let ground = select(vec![&b"T"[..], b"TTTTTTTTTXHF", b"TTHHF"]);
    (side.clone(), side, ground, select(stops)).prop_flat_map(move |(rows, cols, ground, stops)| {
        let tiles = prop::collection::vec(select(ground), rows * cols - stops.len())
            .prop_map(|tiles| [&tiles, stops.as_bytes()].concat());
        (
            tiles.prop_shuffle(),
            capacities.clone(),
            select(vec![0, 0, 5, 30]),
        )
            .prop_map(move |(mut tiles, capacity, factor)| {
                tiles[0] = if tiles[0] == b'X' { b'T' } else { tiles[0] };
                Town {
                    rows: tiles.chunks(cols).map(<[u8]>::to_vec).collect(),
                    capacity,
                    factor,
                }
            })
    })
}

/// Limits that leave the planner only local search, and only the construction for huge cities.
fn fallbacks() -> [Limits; 2] {
    [
        Limits::default().max_states(0),
        Limits::default().max_memory(0),
    ]
}

fn reason(map: &str) -> String {
    let city = City::parse(map, &Config::default()).unwrap();
    let error = Delivery::new(&city, &Options::default())
        .unwrap()
        .plan(&Limits::default())
        .unwrap_err();
    assert!(matches!(error, SolveError::NoRoute(_)));
    error.to_string()
}

#[test]
fn what_cannot_be_reached_is_named() {
    assert!(reason("WZX1").contains("customer at x=3, y=0"));
    assert!(reason("W1\nXX\nTZ").contains("shop at x=1, y=2"));
    assert!(reason("WT1").contains("no shop"));
}

#[test]
fn a_load_factor_and_unit_costs_apply_together() {
    let city = Town {
        rows: vec![b"TZH2".to_vec()],
        capacity: 2,
        factor: 0,
    }
    .city();
    let options = Options::default()
        .unit_costs(true)
        .load_factor("0.1".parse().unwrap());
    let plan = Delivery::new(&city, &options)
        .unwrap()
        .plan(&Limits::default())
        .unwrap();
    assert_eq!(plan.cost().to_string(), "10.4");
}

#[test]
fn too_many_customers_for_a_plain_search_are_refused() {
    let search = |customers: usize| {
        let city = City::parse(&format!("Z{}", "1".repeat(customers)), &Config::default()).unwrap();
        Delivery::new(&city, &Options::default()).unwrap().search(
            Algorithm::BreadthFirst,
            Heuristic::Zero,
            &Limits::default().max_states(9),
        )
    };
    assert!(matches!(
        (search(128), search(129)),
        (Err(SolveError::Unfinished(_)), Err(SolveError::Input(_)))
    ));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_method_agrees_with_dijkstra(
        town in towns(
            3..6,
            &["Z", "Z1", "Z12", "ZY112", "ZZ1111", "32", "Y22"],
            1..5,
        ),
    ) {
        let (city, truth) = (town.city(), town.cheapest());
        let delivery = Delivery::new(&city, &town.options()).unwrap();
        let exact = delivery.plan(&Limits::default());
        prop_assert_eq!(
            exact
                .as_ref()
                .ok()
                .map(|plan| (plan.cost(), plan.is_optimal())),
            truth.map(|cost| (cost, true))
        );
        let blind = [
            Algorithm::BreadthFirst,
            Algorithm::DepthFirst,
            Algorithm::IterativeDeepening,
            Algorithm::UniformCost,
            Algorithm::Greedy,
        ];
        let runs = blind
            .map(|algorithm| (algorithm, Heuristic::Trips))
            .into_iter()
            .chain(
                Heuristic::ALL
                    .iter()
                    .map(|&heuristic| (Algorithm::AStar, heuristic)),
            );
        let searched = runs.map(|(algorithm, heuristic)| {
            delivery.search(algorithm, heuristic, &Limits::default())
        });
        for result in searched
            .chain(fallbacks().map(|limits| delivery.plan(&limits)))
            .chain([exact])
        {
            prop_assert_eq!(result.is_ok(), truth.is_some());
            if let (Ok(plan), Some(truth)) = (result, truth) {
                town.check(&plan);
                prop_assert!(plan.lower_bound() <= truth);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// Too large for the oracle, so the exact planner, tested above, gives the truth.
    #[test]
    fn local_search_and_its_bound_bracket_the_optimum(
        town in prop_oneof![
            towns(9..16, &["Z111111111", "ZZY11122211", "ZZZZ2222222", "Z3122111"], 1..9),
            // Trips long enough to be spliced.
            towns(9..16, &["ZY111111111112", "Z111111111111"], 7..15),
        ],
    ) {
        let city = town.city();
        let delivery = Delivery::new(&city, &town.options()).unwrap();
        let Ok(exact) = delivery.plan(&Limits::default()) else { return Ok(()) };
        town.check(&exact);
        let [improved, constructed] = fallbacks().map(|limits| delivery.plan(&limits).unwrap());
        for plan in [&improved, &constructed] {
            town.check(plan);
            prop_assert!(exact.is_optimal() && plan.lower_bound() <= exact.cost());
        }
        prop_assert!(improved.cost().to_f64() <= 1.02 * exact.cost().to_f64());
        let again = delivery.plan(&fallbacks()[0]).unwrap();
        prop_assert_eq!(again.actions(), improved.actions());
    }
}
