//! What diepath is measured against, and the inputs that the groups share.

use diepath::Cell;
use rand_pcg::{Pcg64, rand_core::Rng};
use std::path::Path;
use std::process::Command;

/// West, east, top, bottom, south, north.
pub(crate) type Faces = [u8; 6];
type Square = (i16, i16);

pub(crate) const DIEPATH: &str = env!("CARGO_BIN_EXE_diepath");

/// Each roll's change of row and column, and the faces after it.
pub(crate) fn rolls([w, e, t, b, s, n]: Faces) -> [(i16, i16, Faces); 4] {
    [
        (1, 0, [w, e, s, n, b, t]),
        (-1, 0, [w, e, n, s, t, b]),
        (0, -1, [t, b, e, w, s, n]),
        (0, 1, [b, t, w, e, s, n]),
    ]
}

/// The `pathfinding` crate's A* with Manhattan distance, for the standard die.
pub(crate) fn a_star(from: Square, to: Square, is_open: impl Fn(Square) -> bool) -> u128 {
    let successors = |&((row, col), faces): &(Square, Faces)| {
        let next = rolls(faces)
            .map(|(up, right, faces)| (((row + up, col + right), faces), u32::from(faces[2])));
        next.into_iter().filter(|((square, _), _)| is_open(*square))
    };
    let manhattan =
        |&((row, col), _): &(Square, Faces)| u32::from(row.abs_diff(to.0) + col.abs_diff(to.1));
    let found = pathfinding::prelude::astar(
        &(from, [4, 3, 1, 6, 2, 5]),
        successors,
        manhattan,
        |state| state.0 == to,
    );
    1 + u128::from(found.expect("the benchmarks' boards are solvable").1)
}

/// From 23,25 to 282,199 on a board of 300 x 300.
pub(crate) fn headline_a_star() -> u128 {
    a_star((23, 25), (282, 199), |(row, col)| {
        (1..=300).contains(&row) && (1..=300).contains(&col)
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
