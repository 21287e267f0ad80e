//! Finds the standard die's minimal sum and a route for every box up to 7 x 7, from each of the 24
//! poses.
//!
//! It tries every sequence of `R` and `U` that stays in the box. No detour does better: `diepath
//! verify` checks that against a search in all four directions, and proves it for every size.

use std::fmt::Write;

use crate::pose::{Face, Move, Pose, STANDARD_LABELS};

const SIDE: usize = 7;

#[derive(Clone)]
pub struct Entry {
    sum: u32,
    route: String,
}

type Boxes = [[Option<Entry>; SIDE]; SIDE];

fn label(pose: Pose, face: Face) -> u32 {
    STANDARD_LABELS[pose.face_at(face) as usize]
}

fn explore(
    pose: Pose,
    row: usize,
    col: usize,
    sum_before: u32,
    route: &mut String,
    best: &mut Boxes,
) {
    if row == SIDE || col == SIDE {
        return;
    }
    let sum = sum_before + label(pose, Face::Top);
    if best[row][col].as_ref().is_none_or(|entry| sum < entry.sum) {
        best[row][col] = Some(Entry {
            sum,
            route: route.clone(),
        });
    }
    for (roll, row, col) in [(Move::Right, row, col + 1), (Move::Up, row + 1, col)] {
        route.push(roll.letter());
        explore(pose.rolled(roll), row, col, sum, route, best);
        route.pop();
    }
}

fn search(pose: Pose) -> Vec<Vec<Entry>> {
    let mut best = Boxes::default();
    explore(pose, 0, 0, 0, &mut String::new(), &mut best);
    best.into_iter()
        .map(|row| row.into_iter().flatten().collect())
        .collect()
}

pub fn as_rust(tables: &[Vec<Vec<Entry>>]) -> String {
    // Bit i of a route is set when roll i is `U`.
    let bits = |entry: &Entry| {
        entry
            .route
            .chars()
            .rev()
            .fold(0, |bits, letter| bits * 2 + u32::from(letter == 'U'))
    };
    let column = |value: &dyn Fn(&Entry) -> u32| -> Vec<Vec<Vec<u32>>> {
        tables
            .iter()
            .map(|table| {
                table
                    .iter()
                    .map(|row| row.iter().map(value).collect())
                    .collect()
            })
            .collect()
    };
    format!(
        "Tables {{ sums: {:?}, routes: {:?} }}\n",
        column(&|entry| entry.sum),
        column(&bits)
    )
}

pub fn as_text(tables: &[Vec<Vec<Entry>>]) -> Result<String, std::fmt::Error> {
    let mut text = String::from(
        "# Written by build.rs. Each entry is a box's minimal sum and a route that shows it.\n",
    );
    writeln!(
        text,
        "# Lines are boxes of 1 to {SIDE} rows; columns are boxes of 1 to {SIDE} columns."
    )?;
    for (pose, table) in Pose::all().zip(tables) {
        let labels = Face::ALL.map(|face| format!("{}={}", face.name(), label(pose, face)));
        writeln!(text, "\n{}", labels.join(","))?;
        for row in table {
            let entries: Vec<String> = row
                .iter()
                .map(|entry| format!("{:>2} {:<12}", entry.sum, entry.route))
                .collect();
            writeln!(text, "{}", entries.join(" ").trim_end())?;
        }
    }
    Ok(text)
}

pub fn tables() -> Vec<Vec<Vec<Entry>>> {
    Pose::all().map(search).collect()
}
