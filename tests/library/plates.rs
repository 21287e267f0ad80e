//! Many stops in any order, against a breadth-first search over the plates and the place of one face.

use crate::level_twin::Twin;
use crate::oracle::turn;
use crate::strategies::seeded;
use crate::tile_twin::any_tiled_level;
use diepath::Heuristic;
use diepath::maze::Level;
use diepath::search::{Algorithm, Limits};
use proptest::prelude::*;

const COLS: usize = 5;

/// The die starts on the first cell, and a plate may need the 3 on top.
fn fewest_rolls(grid: &[u8], needs_three: bool) -> Option<u128> {
    let bit = |at: usize| {
        u32::from(grid[at] == b'p') << grid[..at].iter().filter(|&&mark| mark == b'p').count()
    };
    let (bits, plates) = (
        Vec::from_iter((0..grid.len()).map(bit)),
        (0..grid.len()).map(bit).sum::<u32>(),
    );
    let (mut seen, mut layer) = (
        vec![0u8; grid.len() * (plates as usize + 1)],
        vec![(0, [0, u32::from(needs_three), 0, 0, 0, 0], plates)],
    );
    let mut is_new = |&(at, faces, due): &(usize, [u32; 6], u32)| {
        let (sides, side) = (
            &mut seen[due as usize * grid.len() + at],
            1 << faces.iter().position(|&face| face == 1).unwrap_or(0),
        );
        std::mem::replace(sides, *sides | side) & side == 0
    };
    let bits = &bits;
    for rolls in 0.. {
        if layer.is_empty() || layer.iter().any(|state| state.2 == 0) {
            return (!layer.is_empty()).then_some(rolls);
        }
        let onward = |(at, faces, due): (usize, [u32; 6], u32)| {
            let ways = [
                ('U', at.checked_sub(COLS)),
                ('D', Some(at + COLS)),
                ('L', (at % COLS > 0).then(|| at - 1)),
                ('R', (at % COLS + 1 < COLS).then_some(at + 1)),
            ];
            ways.into_iter().filter_map(move |(letter, to)| {
                let (to, faces) = (
                    to.filter(|&to| grid.get(to).is_some_and(|&mark| mark != b'#'))?,
                    turn(faces, letter),
                );
                Some((
                    to,
                    faces,
                    if faces[2] == 1 || !needs_three {
                        due & !bits[to]
                    } else {
                        due
                    },
                ))
            })
        };
        layer = layer
            .into_iter()
            .flat_map(onward)
            .filter(&mut is_new)
            .collect();
    }
    None
}

fn best(twin: &Twin) -> Option<u128> {
    let level: Level = twin.toml().parse().unwrap();
    level
        .puzzle()
        .unwrap()
        .solve()
        .ok()
        .map(|answer| answer.sum())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn more_plates_than_a_table_holds_are_pressed_in_the_fewest_rolls(
        mut grid in Just(b"ppppppppppppppppp###....".to_vec()).prop_shuffle(),
        needs_three in prop::bool::weighted(0.2),
    ) {
        grid.insert(0, b'S');
        let rows: Vec<&str> = grid.chunks(COLS).map(|row| str::from_utf8(row).unwrap()).collect();
        let stop = if needs_three { "'top=3'" } else { "true" };
        let level: Level = format!("pay = 'roll'\ngrid = {rows:?}\ntiles.p.stop = {stop}").parse().unwrap();
        let (puzzle, fewest) = (level.puzzle().unwrap(), fewest_rolls(&grid, needs_three));
        prop_assert_eq!(puzzle.solve().ok().map(|answer| answer.sum()), fewest);
        if !needs_three {
            let guided = puzzle.search(Algorithm::AStar, Heuristic::Manhattan, &Limits::default());
            prop_assert_eq!(guided.ok().map(|answer| answer.sum()), fewest);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Its legs are then too many states to measure, so the closed form must stand in.
    #[test]
    fn a_wide_margin_of_blocked_cells_changes_no_answer(twin in any_tiled_level().prop_filter("it has loose stops", |twin| !twin.plates().is_empty() || twin.order == "any" && twin.stops.len() > 1)) {
        let mut padded = twin.clone();
        padded.grid.resize(300, vec![]);
        padded.grid.iter_mut().for_each(|row| row.resize(300, '#'));
        prop_assert_eq!(best(&padded), best(&twin));
    }
}

#[test]
fn sixty_four_stops_are_the_limit() {
    let corridor = |plates: usize| {
        format!(
            "pay = 'roll'\ngrid = 'pS{}'\ntiles.p.stop = true",
            "p".repeat(plates - 1)
        )
        .parse::<Level>()
        .unwrap()
    };
    assert_eq!(
        corridor(64).puzzle().unwrap().solve().unwrap().sum(),
        2 + 63
    );
    assert!(
        corridor(65)
            .puzzle()
            .unwrap_err()
            .cause()
            .contains("65 stops in any order are past the limit of 64")
    );
}
