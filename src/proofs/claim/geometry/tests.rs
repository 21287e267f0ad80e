//! The geometry against its slow twin, which is a list of points.

use super::{Int, LatticeRegion, Linear, Point, Sublattice};
use num_bigint::BigInt;
use num_integer::Integer;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const REACH: i128 = 9;

type Cut = (i128, i128, i128);
type Offset = (i128, i128);

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Half-planes, some followed by an opposite one so close that only a line or a sliver is left.
fn cuts() -> impl Strategy<Value = Vec<Cut>> {
    let cut =
        (-7..=7i128, -7..=7i128, -12..=30i128, -3..=12i128).prop_map(|(x, y, constant, width)| {
            let opposite = (width < 3).then_some((-x, -y, width.abs() - constant));
            [(x, y, constant)]
                .into_iter()
                .chain(opposite)
                .collect::<Vec<_>>()
        });
    prop::collection::vec(cut, 0..4).prop_map(|cuts| cuts.concat())
}

fn cut(mut region: LatticeRegion, cuts: &[Cut]) -> LatticeRegion {
    for &(rows, cols, constant) in cuts {
        region.keep(&Linear::new(rows, cols, constant).of(&region.offset));
    }
    region
}

fn listed(cuts: &[Cut]) -> Vec<Offset> {
    let square = (-REACH..=REACH).flat_map(|r| (-REACH..=REACH).map(move |c| (r, c)));
    square
        .filter(|(r, c)| {
            cuts.iter()
                .all(|(rows, cols, constant)| rows * r + cols * c + constant >= 0)
        })
        .collect()
}

fn offset(region: &LatticeRegion, point: &Point) -> Offset {
    let [r, c] = region
        .offset
        .each_ref()
        .map(|axis| axis.at(point).to_i128().unwrap());
    (r, c)
}

/// Takes the regions apart one point at a time, as the decision procedure would at its slowest.
fn drained(mut regions: Vec<LatticeRegion>) -> Vec<Offset> {
    let mut offsets = Vec::new();
    while let Some(region) = regions.pop() {
        let Some(point) = region.any_point() else {
            continue;
        };
        let (r, c) = offset(&region, &point);
        offsets.push((r, c));
        let mut only = cut(
            region.clone(),
            &[(1, 0, -r), (-1, 0, r), (0, 1, -c), (0, -1, c)],
        );
        region.without(&mut only, &mut regions);
    }
    offsets.sort();
    offsets
}

fn large(whole: &Int) -> BigInt {
    match whole {
        Int::Small(value) => BigInt::from(*value),
        Int::Large(value) => BigInt::clone(value),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn cutting_and_splitting_lose_no_point_and_repeat_none(
        first in cuts(),
        second in cuts(),
        (rows, cols, divisor) in (-9..=9i128, -9..=9i128, 1..=12i128),
    ) {
        let dividend = Linear::new(rows, cols, 0);
        let whole = cut(LatticeRegion::square(REACH), &first);
        let (mut inside, mut outside) = (Vec::new(), Vec::new());
        for region in whole.split(Sublattice::keeping_remainder(&dividend, divisor)) {
            prop_assert!(dividend.of(&region.offset).div_floor(&divisor.into()).is_some());
            let mut inner = cut(region.clone(), &second);
            if inner.any_point().is_some() {
                region.without(&mut inner, &mut outside);
                inside.push(inner);
            } else {
                outside.push(region);
            }
        }
        let (all, both) = (listed(&first), listed(&[first, second].concat()));
        let rest: Vec<Offset> = all.into_iter().filter(|at| !both.contains(at)).collect();
        prop_assert_eq!((drained(inside), drained(outside)), (both, rest));
    }

    #[test]
    fn the_nearest_point_is_among_those_offered(cuts in cuts()) {
        let region = cut(LatticeRegion::square(REACH), &cuts);
        let rank = |&(r, c): &Offset| (r.abs() + c.abs(), r.abs(), r, c);
        let offered = region.nearest_points().map(|point| offset(&region, &point));
        prop_assert_eq!(offered.min_by_key(rank), listed(&cuts).into_iter().min_by_key(rank));
    }

    /// `a r - b c` takes every whole value if `a` and `b` have no common factor. Here it is 1 at
    /// `(1 + b i, 1 + a i)`, and nowhere else.
    #[test]
    fn a_lone_point_is_found_on_a_long_steep_line(b in 10i128.pow(15)..10i128.pow(18), misses: bool) {
        let (a, far) = (b + 1, 2 * 10i128.pow(18));
        let last = if misses { b } else { 2 * b };
        let line = [(a, -b, -1), (-a, b, 1), (1, 0, -2), (-1, 0, last)];
        let region = cut(LatticeRegion::square(far), &line);
        let found = region.any_point().map(|point| offset(&region, &point));
        prop_assert_eq!(found, (!misses).then_some((1 + b, 1 + a)));
    }

    #[test]
    fn whole_numbers_never_wrap(factors in prop::array::uniform4(prop_oneof![
        any::<i128>(), -3..=3i128, Just(i128::MIN), Just(i128::MAX), any::<i64>().prop_map(i128::from),
    ])) {
        let [a, b, c, d] = factors.map(BigInt::from);
        let (x, y) = (a * b, c * d);
        let [a, b, c, d] = factors.map(Int::from);
        let (one, other) = (&a * &b, &c * &d);
        let (divisor, positive) = (&other.abs() + &Int::ONE, BigInt::from(y.magnitude() + 1u8));
        let results = [
            &one + &other, &one - &other, -&one, one.gcd(&other), one.div_floor(&divisor), one.mod_floor(&divisor),
        ];
        let expected = [&x + &y, &x - &y, -&x, x.gcd(&y), x.div_floor(&positive), x.mod_floor(&positive)];
        prop_assert_eq!(results.each_ref().map(large), expected.clone());
        prop_assert_eq!(results.each_ref().map(Int::to_i128), expected.map(|value| value.try_into().ok()));
        prop_assert_eq!(one.cmp(&other), x.cmp(&y));
    }
}
