//! The decision procedure against brute force, near and far.

use crate::claim_twin::{
    Sentence, Twin, Value, any_estimate, any_sentence, any_sum, any_term, order,
};
use crate::oracle::{Game, Square, poses, turn};
use crate::strategies::{any_game, seeded};
use diepath::verify::{self, Finding, Options, Verdict};
use diepath::{Pay, Rules, Solver};
use proptest::prelude::*;

pub fn judged_with(rules: &Rules, claim: &str, options: Options) -> Finding {
    let claims = [claim.parse().unwrap_or_else(|error| panic!("{error}"))];
    let report = verify::claims(&Solver::new(rules).unwrap(), &claims, &options);
    report
        .unwrap_or_else(|error| panic!("{claim}: {error}"))
        .findings()[0]
        .clone()
}

pub fn judged(rules: &Rules, claim: &str) -> Finding {
    judged_with(rules, claim, Options::default())
}

pub fn failure(finding: &Finding) -> Option<(Square, [Value; 2])> {
    let found = finding.counterexample()?;
    let offset = found.offset.unwrap();
    Some(((offset.rows(), offset.cols()), [found.left, found.right]))
}

fn distance((r, c): Square) -> i64 {
    r.abs() + c.abs()
}

/// The offsets of a rectangle, in the order that makes a counterexample the least.
fn nearest_first(low: Square, high: Square) -> Vec<Square> {
    let mut offsets: Vec<Square> = (low.0..=high.0)
        .flat_map(|r| (low.1..=high.1).map(move |c| (r, c)))
        .collect();
    offsets.sort_by_key(|&(r, c)| (distance((r, c)), r < 0, c < 0, r.abs()));
    offsets
}

fn within(reach: i64) -> Vec<Square> {
    let mut offsets = nearest_first((-reach, -reach), (reach, reach));
    offsets.retain(|&at| distance(at) <= reach);
    offsets
}

fn first_failure(
    twin: &mut Twin,
    sentence: &Sentence,
    offsets: &[Square],
) -> Option<(Square, [Value; 2])> {
    let at = *offsets.iter().find(|&&at| !twin.is_true(sentence, at))?;
    Some((at, twin.compared))
}

/// Near the start, near a compass ray, or anywhere, and at any scale.
pub fn any_offset() -> impl Strategy<Value = Square> {
    let far = (0..=16u32).prop_flat_map(|digits| -10i64.pow(digits)..=10i64.pow(digits));
    let beside_ray = (far.clone(), -1..=1i64, -1..=1i64, -9..=9i64, -9..=9i64)
        .prop_map(|(along, rows, cols, r, c)| (along * rows + r, along * cols + c));
    prop_oneof![2 => beside_ray, 1 => (far.clone(), far)]
}

/// The plane, a strip or a small board, which need not hold 1,1.
pub fn any_ground() -> impl Strategy<Value = Game> {
    let span = || {
        prop::option::weighted(
            0.6,
            (-2..4i64, 0..5i64).prop_map(|(low, more)| (low, low + more)),
        )
    };
    (any_game(), span(), span()).prop_map(|(game, rows, cols)| Game { rows, cols, ..game })
}

proptest! {
    #![proptest_config(seeded(150))]

    /// In a window, brute force knows the whole truth.
    #[test]
    fn a_claim_about_any_window_gets_the_verdict_of_brute_force(
        game in prop_oneof![3 => any_game(), 1 => any_ground()],
        (claim, condition) in (any_sentence(), any_sentence()),
        (corner, height, width) in (any_offset(), 0..40i64, 0..40i64),
    ) {
        let corner = (game.rows.map_or(corner.0, |_| -4), game.cols.map_or(corner.1, |_| -4));
        let far = (corner.0 + height, corner.1 + width);
        let window = format!("{} <= r <= {} and {} <= c <= {}", corner.0, far.0, corner.1, far.1);
        let finding = judged(&game.rules(), &format!("{claim} for {window} and {condition}"));

        let (mut twin, mut offsets) = (Twin::new(&game), nearest_first(corner, far));
        offsets.retain(|&at| twin.is_true(&condition, at));
        prop_assert_eq!(failure(&finding), first_failure(&mut twin, &claim, &offsets));
        prop_assert_eq!(finding.verdict() == Verdict::Untested, offsets.is_empty());
    }

    #[test]
    fn a_claim_about_the_plane_fails_where_it_is_said_to_and_nowhere_nearer(
        game in any_game(),
        claim in any_sentence(),
        others in prop::collection::vec(any_offset(), 50),
    ) {
        let limit = 10i64.pow(17);
        let finding = judged(&game.rules(), &format!("{claim} for max(abs(r), abs(c)) <= {limit}"));
        let (mut twin, found) = (Twin::new(&game), failure(&finding));
        let mut offsets = [within(16), others].concat();
        offsets.retain(|&at| found.is_none_or(|(least, _)| distance(at) < distance(least)));
        offsets.extend(found.map(|(at, _)| at));
        prop_assert_eq!(first_failure(&mut twin, &claim, &offsets), found);
    }

    /// The term is worked out before the offset is looked at, so the whole plane is taken apart, and
    /// the one wrong point must be found in the right part.
    #[test]
    fn a_single_exception_is_found_wherever_it_is_planted(
        game in prop_oneof![3 => any_game(), 1 => any_ground()],
        term in prop_oneof![any_sum(), any_term()],
        (r, c) in any_offset(),
    ) {
        let (r, c) = (game.rows.map_or(r, |_| r % 4), game.cols.map_or(c, |_| c % 4));
        let value = Twin::new(&game).value(&term, (r, c)).map_or("none".into(), |value| value.to_string());
        let planted = judged(&game.rules(), &format!("{term} != {value} or r != {r} or c != {c}"));
        prop_assert_eq!(failure(&planted).map(|(at, _)| at), Some((r, c)));
        let mended = judged(&game.rules(), &format!("{term} == {value} or r != {r} or c != {c}"));
        prop_assert_eq!(mended.verdict(), Verdict::Proved);
    }

    /// The sums of the condition, and of the comparison that held, are not the ones to show.
    #[test]
    fn a_counterexample_has_the_ends_of_the_sum_that_failed(
        game in prop_oneof![any_game(), any_ground()],
        (r, c) in (-2..4i64, -2..4i64),
    ) {
        let claim = format!(
            "sum(c, r) >= 0 and mfs(2r - 1, c + 2) < min(0, sum(0, 0)) for r == {r} and c == {c} and sum(1, 1) >= 0"
        );
        let found = judged(&game.rules(), &claim).counterexample().unwrap();
        let (start, target) = (found.start.unwrap(), found.target.unwrap());
        prop_assert_eq!((target.row() - start.row(), target.col() - start.col()), (2 * r - 2, c + 1));
        let sum = Solver::new(&game.rules()).unwrap().sum(start, target).ok();
        prop_assert_eq!(found.left, sum.map(|sum| sum as i128));
    }

    #[test]
    fn a_far_threshold_is_first_passed_where_the_solver_says(game in any_game(), (r, c) in any_offset()) {
        let twin = Twin::new(&game);
        let Some(threshold) = twin.sum(0, r.into(), c.into()) else { return Ok(()) };
        let claim = format!("sum(r, c) < {threshold} for r == {r} and sum(r, c) != none");
        let ((row, col), [sum, _]) = failure(&judged(&game.rules(), &claim)).unwrap();
        prop_assert!(row == r && col.abs() <= c.abs() && sum >= Some(threshold));
        prop_assert_eq!(sum, twin.sum(0, row.into(), col.into()));
        for nearer in (col.abs() - 40).max(0)..col.abs() {
            prop_assert!([nearer, -nearer].iter().all(|&col| twin.sum(0, r.into(), col.into()) < Some(threshold)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_pose_is_each_pose_in_turn(game in any_game(), claim in any_sentence()) {
        let text = format!("{claim} for abs(r) + abs(c) <= 10");
        let finding = judged_with(&game.rules(), &text, Options::default().every_pose(true));
        let nearest = |die| first_failure(&mut Twin::posed(&game, die), &claim, &within(10));
        let least = poses(game.die).into_iter().filter_map(nearest).map(|(at, _)| distance(at)).min();
        prop_assert_eq!(failure(&finding).map(|(at, _)| distance(at)), least);
        if let Some(found) = finding.counterexample() {
            prop_assert_eq!(failure(&finding), nearest(found.pose.unwrap().labels()));
        }
    }

    /// The estimate is added to the truth, so that it is often nearly right.
    #[test]
    fn a_heuristic_is_judged_as_brute_force_would(game in any_game(), error in any_estimate(), from in 0..12i64) {
        let game = Game { maximize: false, free_start: true, ..game };
        let text = format!("sum(r, c) + min(max(0, abs(r) + abs(c) - {from}), {error})");
        let solver = Solver::new(&game.rules().free_start(false)).unwrap();
        let report = verify::heuristic(&solver, &text.parse().unwrap()).unwrap();

        let twins: Vec<_> = poses(game.die).into_iter().map(|die| (die, Twin::posed(&game, die))).collect();
        let twin = |faces| &twins.iter().find(|(die, _)| *die == faces).unwrap().1;
        let truth = |faces, (r, c): Square| twin(faces).sum(0, r.into(), c.into());
        let estimate = |faces, at: Square| {
            let most = (distance(at) - from).max(0).into();
            Some(truth(faces, at)? + twin(faces).value(&error, at).map_or(most, |error| error.min(most)))
        };
        let overestimates = |faces, at| order(estimate(faces, at), truth(faces, at)).is_gt();
        let north = if game.rows_down { -1 } else { 1 };
        let drops = |faces, (r, c): Square| {
            [('U', north, 0), ('D', -north, 0), ('R', 0, 1), ('L', 0, -1)].into_iter().any(|(letter, rows, cols)| {
                let (next, left) = (turn(faces, letter), (r - rows, c - cols));
                let has_ended = left == (0, 0) && game.end.iter().all(|&(face, label)| next[face] == label);
                let fee = match game.pay { Pay::Top => next[2], Pay::Bottom => next[3], _ => 1 };
                !game.never_top.contains(&next[2])
                    && (has_ended || !game.between.contains(&next[2]))
                    && (!game.monotone || distance(left) < distance((r, c)))
                    && order(estimate(faces, (r, c)), estimate(next, left).map(|after| after + i128::from(fee))).is_gt()
            })
        };
        let faults: [(&str, &dyn Fn(_, _) -> bool); 2] = [("admissible", &overestimates), ("consistent", &drops)];
        for (name, is_wrong) in faults {
            let finding = report.finding(name).unwrap();
            let found = failure(finding).map(|(at, _)| at);
            let nearest = within(15).into_iter().find(|&at| twins.iter().any(|&(die, _)| is_wrong(die, at)));
            prop_assert_eq!(found.map(distance).filter(|&far| far <= 15), nearest.map(distance), "{}", name);
            prop_assert!(found.is_none_or(|at| is_wrong(finding.counterexample().unwrap().pose.unwrap().labels(), at)));
        }
    }

    #[test]
    fn a_join_is_the_best_of_every_optimal_first_box(game in any_game(), sides in prop::array::uniform4(1..7i64), by_rows: bool) {
        let [a, b, x, y] = sides;
        let sum = |game: &Game, rows: i64, cols: i64| Twin::new(game).sum(0, (rows - 1).into(), (cols - 1).into());
        let forbidden = [&game.never_top[..], &game.between].concat();
        let letter = match (by_rows, game.rows_down) { (false, _) => 'R', (_, true) => 'D', _ => 'U' };
        let through = |faces: [u32; 6]| {
            let next = turn(faces, letter);
            let may_end = game.end.iter().all(|&(face, label)| faces[face] == label);
            let ending = Game { end: faces.into_iter().enumerate().collect(), never_top: forbidden.clone(), between: vec![], ..game.clone() };
            let first = sum(&ending, a, b).filter(|&first| may_end && Some(first) == sum(&game, a, b) && !forbidden.contains(&next[2]))?;
            let roll = i128::from(game.pay == Pay::Roll);
            Some(first + roll + sum(&Game { die: next, free_start: false, ..game.clone() }, x, y)?)
        };
        let totals = poses(game.die).into_iter().filter_map(through);
        let best = if game.maximize { totals.max() } else { totals.min() };
        let join = if by_rows { "join_rows" } else { "join_cols" };
        let finding = judged(&game.rules(), &format!("{join}(r, c, {x}, {y}) < 0 for r == {a} and c == {b}"));
        prop_assert_eq!(failure(&finding), Some(((a, b), [best, Some(0)])));
    }

    #[test]
    fn each_built_in_rule_is_decided_and_gets_the_same_verdict_as_a_users_claim(game in any_game()) {
        let report = verify::verify(&game.rules(), &Options::default()).unwrap();
        let rules: Vec<_> = report.findings().iter().filter(|finding| finding.meaning().is_some()).collect();
        let equal_sums = report.finding("equal-sums").map(|rule| rule.verdict());
        prop_assert!(equal_sums.is_none_or(|verdict| verdict == Verdict::Proved));
        prop_assert_eq!((rules.len(), report.failure()), (7 + equal_sums.iter().len(), None));
        for rule in rules.into_iter().filter(|rule| !rule.is_for_every_pose()) {
            let again = judged(&game.rules(), rule.claim());
            prop_assert_eq!((again.verdict(), failure(&again)), (rule.verdict(), failure(rule)));
            prop_assert_ne!(rule.verdict(), Verdict::Holds);
        }
    }
}

#[test]
fn a_counterexample_has_no_target_without_a_sum_in_range() {
    for claim in [
        "sum(r, c) > 0 and r < 5",
        "sum(r + 1e18, c) < 0",
        "sum(1e30, c) < 0",
    ] {
        let found = judged(&Rules::default(), claim).counterexample().unwrap();
        assert_eq!((found.start, found.target), (None, None), "{claim}");
    }
}
