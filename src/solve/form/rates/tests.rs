//! N, the least cost of going some blocks by pumps, against Dijkstra's algorithm over blocks.

use super::{DIRECTIONS, MISSING, Rates};
use crate::die::Offset;
use proptest::{prelude::*, test_runner::RngSeed};

fn pumps() -> impl Strategy<Value = [u64; 4]> {
    prop::array::uniform4(
        prop_oneof![2 => 0..6u64, 3 => 0..100u64, 1 => 0..1u64 << 35, 2 => Just(MISSING)],
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn rates_equal_the_cheapest_mix_of_pumps(
        mut sets in prop::collection::vec(pumps(), 1..4),
        monotone in any::<bool>(),
    ) {
        if monotone {
            // Heading north and east, no pump leads north and west.
            sets.iter_mut().for_each(|pumps| pumps[3] = MISSING);
        }
        let rates = sets.iter().fold(Rates::NONE, |rates, pumps| {
            rates.improved(pumps, monotone).unwrap_or(rates)
        });
        let signs: &[i64] = if monotone { &[1] } else { &[1, -1] };
        let mut steps = Vec::new();
        for (way, &cost) in sets
            .iter()
            .flat_map(|pumps| DIRECTIONS.iter().zip(pumps))
            .filter(|(_, cost)| **cost != MISSING)
        {
            steps.extend(
                signs
                    .iter()
                    .map(|sign| (sign * way.north, sign * way.east, u128::from(cost))),
            );
        }
        let truth = pathfinding::prelude::dijkstra_all(&(0, 0), |&(north, east): &(i64, i64)| {
            let next = steps
                .iter()
                .map(move |&(up, right, cost)| ((north + up, east + right), cost));
            next.filter(|((north, east), _)| north.abs().max(east.abs()) <= 9)
        });
        let least = if monotone { 0 } else { -6 };
        for (north, east) in
            (least..=6).flat_map(|north| (least..=6).map(move |east| (north, east)))
        {
            let cost = if (north, east) == (0, 0) {
                Some(0)
            } else {
                truth.get(&(north, east)).map(|&(_, cost)| cost)
            };
            prop_assert_eq!(
                rates.cost(Offset::new(north, east)),
                cost,
                "{}, {}",
                north,
                east
            );
            prop_assert_eq!(
                u128::from(rates.near_cost(Offset::new(north, east)).min(MISSING)),
                cost.unwrap_or(MISSING.into())
            );
        }
    }
}
