//! The pump table, against a search for each die's cheapest pumps.

use crate::oracle::{Faces, turn};
use crate::standard::assert_kept;
use crate::strategies::{any_die, seeded};
use proptest::prelude::*;

const BUILT: &str = include_str!(concat!(env!("OUT_DIR"), "/pumps.txt"));
const SHIFTS: [(i64, i64); 4] = [(4, 0), (0, 4), (4, 4), (4, -4)];
const UNTURNED: Faces = [0, 1, 2, 3, 4, 5];

fn table() -> Vec<Vec<(&'static str, Vec<u64>)>> {
    let pump = |line: &'static str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        (
            words[1],
            words[2..]
                .iter()
                .map(|count| count.parse().unwrap())
                .collect(),
        )
    };
    BUILT
        .split("\n\n")
        .skip(1)
        .map(|section| section.lines().skip(1).map(pump).collect())
        .collect()
}

fn rolled(((row, col), faces): ((i64, i64), Faces), letter: char) -> ((i64, i64), Faces) {
    let (up, right) = [(1, 0), (-1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
    ((row + up, col + right), turn(faces, letter))
}

#[test]
fn the_readable_pumps_are_real_and_equal_the_built_ones() {
    assert_kept("pumps.txt", BUILT);
    assert_eq!(
        table().iter().map(Vec::len).collect::<Vec<_>>(),
        [19, 19, 65, 65]
    );
    for (pumps, shift) in table().into_iter().zip(SHIFTS) {
        for (moves, counts) in pumps {
            let (mut state, mut shown) = (((0, 0), UNTURNED), vec![0; 6]);
            for letter in moves.chars() {
                state = rolled(state, letter);
                shown[state.1[2] as usize] += 1;
            }
            assert_eq!((state, shown), ((shift, UNTURNED), counts), "{moves}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn some_pump_of_the_table_is_cheapest(die in any_die()) {
        let truth = pathfinding::prelude::dijkstra_all(&((0, 0), UNTURNED), |&state| {
            let next = "UDLR".chars().map(move |letter| rolled(state, letter));
            next.filter(|((row, col), _)| row.abs().max(col.abs()) <= 10)
                .map(|next| (next, u64::from(die[next.1[2] as usize])))
        });
        for (pumps, shift) in table().into_iter().zip(SHIFTS) {
            let costs = pumps.iter().map(|(_, counts)| {
                counts
                    .iter()
                    .zip(die)
                    .map(|(count, label)| count * u64::from(label))
                    .sum()
            });
            prop_assert_eq!(costs.min(), Some(truth[&(shift, UNTURNED)].1));
        }
    }
}
