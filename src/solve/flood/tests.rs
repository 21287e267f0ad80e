//! The instruction sets, which a user cannot choose between, against each other. Whole floods are
//! compared with a slow twin in `tests/library`.

use super::avx2::Avx2;
use super::lanes::LaneRollCosts;
use super::lanes::{LaneSet, Lanes, Portable, Vectors, shuffle};
use crate::Move;
use proptest::{array::uniform12, prelude::*, test_runner::RngSeed};

fn scores() -> impl Strategy<Value = Lanes<u32>> {
    uniform12(
        prop_oneof![4 => 0..40u32, 3 => Just(u32::MAX), 4 => any::<u32>(), 1 => u32::MAX - 40..],
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn avx2_agrees_with_the_portable_loops(
        (own, other) in (scores(), scores()),
        each in uniform12(-3..6i32),
        (weight, permitted, odd, roll) in (0..7u32, any::<u32>(), any::<bool>(), 0..4usize),
    ) {
        let Some(avx2) = Avx2::detect() else { return Ok(()) };
        let mut roll_costs = LaneRollCosts { base: 18, by_parity: [[1; 12]; 2] };
        roll_costs.by_parity[usize::from(odd)] = each.map(|each| each as u32);
        prop_assert_eq!(
            avx2.entered(&own, &roll_costs, odd, weight),
            Portable.entered(&own, &roll_costs, odd, weight)
        );
        let (shuffle, permitted) = (shuffle(Move::ALL[roll], odd), LaneSet(permitted));
        let (mut fast, mut plain) = (own, own);
        prop_assert_eq!(
            avx2.improve(&mut fast, &other, &shuffle, permitted),
            Portable.improve(&mut plain, &other, &shuffle, permitted)
        );
        prop_assert_eq!(fast, plain);
    }
}
