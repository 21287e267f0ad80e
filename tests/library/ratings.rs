//! Ratings against a slow player, and the campaign that they put in order.

use crate::level_mixtures::any_level;
use crate::level_twin::Twin;
use crate::player_twin::effort;
use crate::strategies::seeded;
use crate::tile_twin::any_tiled_level;
use diepath::Tally;
use diepath::maze::{Level, Rating};
use proptest::prelude::*;
use std::collections::HashSet;

pub fn rated(level: &Level) -> Rating {
    level.puzzle().unwrap().rate(&Default::default()).unwrap()
}

/// With the rules that are left out, the twin tells apart states that play alike.
fn with_plain_states() -> impl Strategy<Value = Twin> {
    let tiled = any_tiled_level().prop_map(|mut twin| {
        twin.legend.values_mut().for_each(|tile| tile.once = false);
        twin
    });
    prop_oneof![any_level(), tiled].prop_filter("its states are plain", |twin| {
        let labels: HashSet<u32> = twin.die.into();
        labels.len() == 6 && twin.between.is_none() && !(twin.must_move || twin.paint || twin.tour)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_rating_is_what_a_slow_player_finds(twin in with_plain_states()) {
        const RUNS: usize = 150;
        let (rating, map) = (rated(&twin.toml().parse().unwrap()), twin.map());
        let states = |is_dead: bool| {
            let in_play = map.in_play(&twin);
            let chosen = (0..map.states.len()).filter(|state| !is_dead || map.to_go[*state].is_none() && in_play.contains_key(state));
            chosen.map(|state| map.states[state].unrolled()).collect::<HashSet<_>>().len() as u64
        };
        prop_assert_eq!((rating.states(), rating.dead_states()), (states(false), states(true)));
        if twin.legend.is_empty() {
            let cells: HashSet<_> = map.states.iter().map(|state| state.at).collect();
            prop_assert_eq!(rating.reached(), cells.len() as f64 / twin.cells().len() as f64);
        }
        prop_assert_eq!(rating.effort().is_some(), map.to_go[0].is_some());
        if let Some(rated) = rating.effort().filter(|_| map.states.len() < 600) {
            let (mean, deviation) = effort(&twin, &map, RUNS);
            // A rare run may stray into every state, and the twin may not have made one.
            let noise = 5.0 * deviation / (RUNS as f64).sqrt() + 0.05 + map.states.len() as f64 / 100.0;
            prop_assert!((rated - mean).abs() <= noise, "{rated} against {mean}");
        }
    }
}

#[test]
fn a_dead_end_that_is_taken_half_of_the_time_costs_half_of_its_length() {
    let rating = rated(&"pay = 'roll'\ngrid = '....S.G#.'".parse().unwrap());
    assert!((rating.effort().unwrap() - 2.0).abs() <= 0.2, "{rating}");
    assert_eq!(
        (rating.reached(), rating.used()),
        (7.0 / 8.0, Some(3.0 / 8.0))
    );
}

#[test]
fn a_cell_that_is_slid_over_is_reached_and_used() {
    let rating = rated(
        &"grid = 'S~~G'\ntiles = { '~' = { slide = 'onward' } }"
            .parse()
            .unwrap(),
    );
    assert_eq!((rating.reached(), rating.used()), (1.0, Some(1.0)));
}

#[test]
fn the_campaign_rises_in_effort_and_each_level_has_one_solution() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/campaign"));
    let mut paths: Vec<_> = folder.unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let judge = |path| {
        let level: Level = std::fs::read_to_string(path).unwrap().parse().unwrap();
        let (puzzle, rating) = (level.puzzle().unwrap(), rated(&level));
        let optima = puzzle.optima(&Tally::default().count(), &Default::default());
        assert_eq!(
            optima.unwrap().count().unwrap().to_u64(),
            Some(1),
            "{level}"
        );
        assert!(
            rating.reached() == 1.0 && level.title().is_some(),
            "{level}"
        );
        rating.effort().unwrap()
    };
    let efforts: Vec<f64> = paths.iter().map(judge).collect();
    assert!(efforts.len() == 30 && efforts.is_sorted(), "{efforts:?}");
}
