//! Random dice and rules, and the seeded configuration that every property test uses.

use crate::oracle::{Faces, Game, STANDARD, poses};
use diepath::Pay;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// `DIEPATH_SOAK=100` runs a hundred times the cases, from another seed.
pub fn seeded(cases: u32) -> ProptestConfig {
    let soak = std::env::var("DIEPATH_SOAK").map_or(1, |times| times.parse().unwrap());
    ProptestConfig {
        cases: cases * soak,
        rng_seed: RngSeed::Fixed(soak.into()),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

pub fn pipped() -> impl Strategy<Value = Faces> {
    select([poses(STANDARD), poses([3, 4, 1, 6, 2, 5])].concat())
}

pub fn any_die() -> impl Strategy<Value = Faces> {
    let wild = prop_oneof![
        0..3u32,
        0..30u32,
        0..1000u32,
        0..=1_000_000_000u32,
        Just(1_000_000_000)
    ];
    let near_ties = (1..333_333_000u32, prop::array::uniform6((0..4u32, 0..3u32)))
        .prop_map(|(unit, faces)| faces.map(|(times, extra)| unit * times + extra));
    prop_oneof![
        pipped(),
        prop::array::uniform6(0..4u32),
        prop::array::uniform6(0..60u32),
        prop::array::uniform6(wild),
        near_ties
    ]
}

/// Any rules, on the open plane.
pub fn any_game() -> impl Strategy<Value = Game> {
    let pay = select(vec![Pay::Top, Pay::Top, Pay::Top, Pay::Bottom, Pay::Roll]);
    let end = prop_oneof![Just(vec![]), prop::collection::vec(0..6usize, 1..3)];
    let never = prop_oneof![2 => Just(vec![]), 1 => prop::collection::vec(0..6usize, 1..4)];
    (
        any_die(),
        pay,
        any::<[bool; 2]>(),
        end,
        0..24usize,
        (never, prop::bool::weighted(0.4)),
        0..8,
    )
        .prop_map(
            |(die, pay, flags, end, pose, (never, last_is_exempt), mode)| {
                let poses = poses(die);
                let mut never_top: Vec<u32> = never.iter().map(|&face| die[face]).collect();
                let between = if last_is_exempt {
                    never_top.split_off(never.len() / 2)
                } else {
                    vec![]
                };
                Game {
                    pay,
                    free_start: flags[0],
                    rows_down: flags[1],
                    end: end
                        .iter()
                        .map(|&face| (face, poses[pose % poses.len()][face]))
                        .collect(),
                    never_top,
                    between,
                    monotone: mode == 0,
                    maximize: mode == 1,
                    ..Game::new(die)
                }
            },
        )
}

/// Text made of pieces that mean something to a parser, and of any characters at all.
pub fn noise(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => select(pieces).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

/// A valid text with a few stretches cut out or replaced by noise.
pub fn mutated(
    text: &'static str,
    pieces: &'static [&'static str],
) -> impl Strategy<Value = String> {
    prop::collection::vec((0..text.len(), 0..6usize, noise(pieces), 0..5usize), 1..4).prop_map(
        move |edits| {
            let mut characters: Vec<char> = text.chars().collect();
            for (at, cut, insert, keep) in edits {
                let at = at.min(characters.len());
                characters.splice(
                    at..(at + cut).min(characters.len()),
                    insert.chars().take(keep),
                );
            }
            characters.into_iter().collect()
        },
    )
}
