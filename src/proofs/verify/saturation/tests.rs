//! Finding the combinations, and showing that the check fails when anything that it needs is
//! missing.

use super::cycles::Cycle;
use super::*;
use crate::Move;
use crate::die::Pose;
use microlp::{ComparisonOp, OptimizationDirection, Problem};

const HEADING: &str = "\
# Written by: DIEPATH_REFRESH=1 cargo test readable. Checked by: diepath verify --every-die.
# An entry is NORTH,EAST:COUNTS, where COUNTS is how often the west, east, top, bottom, south and
# north faces come up. A line is a cycle, with its shift in cells, and then the pumps that replace
# four turns of it, each with how often it is made and its shift in blocks of four cells.
";

/// By integer programming, over the pumps that the cycle offers.
fn find_combination(cycle: &Cycle, offers: &Offers) -> Combination {
    let (Effect { shift, counts }, mut problem) =
        (cycle.effect, Problem::new(OptimizationDirection::Minimize));
    let fits = |pump: &Effect| {
        pump.counts
            .iter()
            .zip(counts)
            .all(|(&shown, most)| shown <= 4 * most)
    };
    let offered = offers
        .0
        .iter()
        .filter(|(pump, poses)| poses.meets(cycle.poses) && fits(pump));
    // Short pumps are offered at many poses, so their combinations serve many cycles.
    let rolls = |pump: &Effect| f64::from(pump.counts.iter().sum::<u8>());
    let pumps: Vec<_> = offered
        .map(|(&pump, _)| (problem.add_integer_var(rolls(&pump), (0.0, 24.0)), pump))
        .collect();
    let mut require = |part: &dyn Fn(&Effect) -> i64, comparison, total: i64| {
        let terms: Vec<_> = pumps
            .iter()
            .map(|(times, pump)| (*times, part(pump) as f64))
            .collect();
        problem.add_constraint(terms, comparison, total as f64);
    };
    require(&|pump| pump.shift.north, ComparisonOp::Eq, shift.north);
    require(&|pump| pump.shift.east, ComparisonOp::Eq, shift.east);
    for (face, most) in counts.into_iter().enumerate() {
        require(
            &|pump| pump.counts[face].into(),
            ComparisonOp::Le,
            4 * i64::from(most),
        );
    }
    let solution = problem.solve().unwrap().into_solution().unwrap();
    let made = pumps
        .iter()
        .map(|&(times, pump)| (solution.var_value(times).round() as u8, pump));
    Combination {
        cycle: cycle.effect,
        pumps: made.filter(|(times, _)| *times > 0).collect(),
    }
}

fn find_combinations() -> String {
    let offers = Offers::new(&PUMP_TABLE).unwrap();
    let (mut replacements, mut found) = (Replacements::default(), Vec::new());
    cycles::for_each(&Default::default(), |cycle| {
        if cycle.is_in_octant() && !replacements.serve(cycle) {
            let stays = cycle.effect.shift == Offset::ZERO;
            found.push(if stays {
                Combination {
                    cycle: cycle.effect,
                    pumps: vec![],
                }
            } else {
                find_combination(cycle, &offers)
            });
            replacements.add(found.last().unwrap(), &offers).unwrap();
        }
        ControlFlow::Continue(())
    })
    .unwrap();
    found.sort();
    found.iter().fold(HEADING.into(), |text, combination| {
        format!("{text}{combination}\n")
    })
}

#[test]
fn the_readable_combinations_replace_every_cycle() {
    let mut text = COMBINATIONS.to_string();
    if std::env::var_os("DIEPATH_REFRESH").is_some() {
        text = find_combinations();
        std::fs::write(
            concat!(env!("CARGO_MANIFEST_DIR"), "/tables/combinations.txt"),
            &text,
        )
        .unwrap();
    }
    let proof = "each of 2351368 cycles, or its mirror image, is replaced by a combination of the 168 pumps";
    assert_eq!(
        judge_tables(&PUMP_TABLE, &text, &Default::default()),
        Ok(Judgement::new(Verdict::Proved, proof, 2_351_368))
    );
    let class = |cycle: Effect| {
        (
            cycle.shift,
            Pose::all()
                .map(|pose| offers::turned(cycle.counts, pose))
                .min(),
        )
    };
    let classes: std::collections::BTreeSet<_> = Combination::parse_all(&text)
        .unwrap()
        .iter()
        .filter(|combination| !combination.pumps.is_empty())
        .map(|combination| class(combination.cycle))
        .collect();
    assert_eq!(classes.len(), 1344);
}

#[track_caller]
fn assert_refuted(pumps: [Vec<TablePump>; 4], text: &str, cause: &str) {
    let judgement = judge_tables(
        &pumps.each_ref().map(Vec::as_slice),
        text,
        &Default::default(),
    )
    .unwrap();
    assert!(
        judgement.verdict == Verdict::False && format!("{judgement:?}").contains(cause),
        "{judgement:?}"
    );
}

fn pumps_without(rolls: usize) -> [Vec<TablePump>; 4] {
    PUMP_TABLE.map(|pumps| {
        pumps
            .iter()
            .filter(|pump| pump.moves.len() != rolls)
            .copied()
            .collect()
    })
}

#[test]
fn the_check_fails_without_a_needed_pump() {
    for rolls in [4, 8, 20, 24] {
        assert_refuted(pumps_without(rolls), COMBINATIONS, "replaces the cycle");
    }
    let mut pumps = pumps_without(0);
    pumps[0].remove(0);
    assert_refuted(pumps, COMBINATIONS, "mirror image of the pump RRRR");
}

#[test]
fn the_check_fails_on_a_false_pump_or_a_false_or_missing_combination() {
    let mut pumps = pumps_without(0);
    pumps[0][0].moves = &[Move::Up, Move::Up, Move::Up, Move::Right];
    assert_refuted(pumps, COMBINATIONS, "is not what the table says");
    assert_refuted(
        pumps_without(0),
        &COMBINATIONS.replacen("  2x", "  1x", 1),
        "does not add up",
    );
    let shortened: String = COMBINATIONS
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("4,4:"))
        .collect();
    assert_refuted(pumps_without(0), &shortened, "replaces the cycle");
}
