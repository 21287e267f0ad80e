//! What diepath is measured against, and the inputs that the groups share.

use diepath::Cell;
use rand_pcg::{Pcg64, rand_core::Rng};
use std::path::Path;
use std::process::Command;

/// West, east, top, bottom, south, north.
pub(crate) type Faces = [u8; 6];
type Square = (i16, i16);

pub(crate) const DIEPATH: &str = env!("CARGO_BIN_EXE_diepath");

pub(crate) const STANDARD: Faces = [4, 3, 1, 6, 2, 5];

/// Each roll's change of row and column, and the faces after it.
pub(crate) fn rolls([w, e, t, b, s, n]: Faces) -> [(i16, i16, Faces); 4] {
    [
        (1, 0, [w, e, s, n, b, t]),
        (-1, 0, [w, e, n, s, t, b]),
        (0, -1, [t, b, e, w, s, n]),
        (0, 1, [b, t, w, e, s, n]),
    ]
}

/// The `pathfinding` crate's A* with Manhattan distance. `weight` gives `None` for a blocked
/// square.
pub(crate) fn a_star(
    die: Faces,
    [from, to]: [Square; 2],
    weight: impl Fn(Square) -> Option<u32>,
) -> u128 {
    let successors = |&((row, col), faces): &(Square, Faces)| {
        let weight = &weight;
        rolls(faces)
            .into_iter()
            .filter_map(move |(up, right, faces)| {
                let square = (row + up, col + right);
                Some(((square, faces), u32::from(faces[2]) * weight(square)?))
            })
    };
    let cheapest = die.into_iter().min().map_or(0, u32::from);
    let manhattan = |&((row, col), _): &(Square, Faces)| {
        cheapest * u32::from(row.abs_diff(to.0) + col.abs_diff(to.1))
    };
    let found =
        pathfinding::prelude::astar(&(from, die), successors, manhattan, |state| state.0 == to);
    u128::from(die[2]) + u128::from(found.expect("the benchmarks' boards are solvable").1)
}

/// The same from corner to corner of a square maze's text.
pub(crate) fn a_star_across(die: Faces, maze: &str) -> u128 {
    let rows: Vec<&[u8]> = maze.lines().rev().map(str::as_bytes).collect();
    let weight = |(row, col): Square| match *rows.get(row as usize)?.get(col as usize)? {
        b'#' => None,
        digit @ b'0'..=b'9' => Some((digit - b'0').into()),
        _ => Some(1),
    };
    let last = rows.len() as i16 - 1;
    a_star(die, [(0, 0), (last, last)], weight)
}

/// From 23,25 to 282,199 on a board of 300 x 300.
pub(crate) fn headline_a_star() -> u128 {
    a_star(STANDARD, [(23, 25), (282, 199)], |(row, col)| {
        ((1..=300).contains(&row) && (1..=300).contains(&col)).then_some(1)
    })
}

/// Seeded pairs of cells with coordinates within `reach` of zero.
pub(crate) fn queries(count: usize, reach: i64) -> Vec<[Cell; 2]> {
    let mut random = Pcg64::new(1, 1);
    let mut coordinate = || (random.next_u64() % (2 * reach as u64 + 1)) as i64 - reach;
    (0..count)
        .map(|_| {
            [(); 2].map(|()| Cell::new(coordinate(), coordinate()).expect("the reach is in range"))
        })
        .collect()
}

/// Runs `diepath` in `folder`, and returns what it prints.
pub(crate) fn diepath(folder: &Path, arguments: &str) -> String {
    let output = Command::new(DIEPATH)
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .expect("diepath is built");
    assert!(output.status.success(), "diepath {arguments} failed");
    String::from_utf8_lossy(&output.stdout).into_owned()
}
