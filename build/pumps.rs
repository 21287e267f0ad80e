//! Finds the pumps that serve every die.
//!
//! A walk costs its *face counts*, how often each face comes up, times the labels. So a walk whose
//! counts are all at least another's, to the same cell and pose, is useless whatever the labels
//! are. The rest are few enough to list.

use crate::pose::{Face, Move, Pose};
use std::collections::HashMap;
use std::fmt::{self, Write};

/// Where each kind of pump leads, in cells north and east.
const SHIFTS: [(i8, i8); 4] = [(4, 0), (0, 4), (4, 4), (4, -4)];

/// How far a walk may stray from the box that its pump spans, and how long it may be. `diepath
/// verify --every-die` proves that no other pump is needed.
const MARGIN: i8 = 2;
const MAX_ROLLS: usize = 26;

/// A byte for each face, in the order of [`Face::ALL`].
#[derive(Clone, Copy)]
struct Counts(u64);

impl Counts {
    fn with_one_more(self, face: Face) -> Counts {
        Counts(self.0 + (1 << (8 * face as u32)))
    }

    /// Compares all the bytes at once: one that is too large borrows its neighbour's top bit.
    fn none_above(self, other: Counts) -> bool {
        const TOP_BITS: u64 = 0x8080_8080_8080;
        ((other.0 | TOP_BITS) - self.0) & TOP_BITS == TOP_BITS
    }

    fn by_face(self) -> [u8; 6] {
        Face::ALL.map(|face| self.0.to_le_bytes()[face as usize])
    }
}

#[derive(Clone)]
pub struct Walk {
    at: (i8, i8),
    pose: Pose,
    counts: Counts,
    moves: Vec<Move>,
}

/// Shortest walks first, so that none is beaten after it has been kept.
fn search(shift: (i8, i8)) -> Vec<Walk> {
    let near = |at: i8, end: i8| (end.min(0) - MARGIN..=end.max(0) + MARGIN).contains(&at);
    let start = Walk {
        at: (0, 0),
        pose: Pose::START,
        counts: Counts(0),
        moves: Vec::new(),
    };
    let mut kept = HashMap::from([((start.at, start.pose), vec![start.counts])]);
    let (mut walks, mut pumps) = (vec![start], Vec::new());
    for _ in 0..MAX_ROLLS {
        for walk in std::mem::take(&mut walks) {
            for (roll, (north, east)) in
                Move::ALL
                    .into_iter()
                    .zip([(1, 0), (-1, 0), (0, -1), (0, 1)])
            {
                let (at, pose) = (
                    (walk.at.0 + north, walk.at.1 + east),
                    walk.pose.rolled(roll),
                );
                if !near(at.0, shift.0) || !near(at.1, shift.1) {
                    continue;
                }
                let counts = walk.counts.with_one_more(pose.face_at(Face::Top));
                let rivals = kept.entry((at, pose)).or_default();
                if !rivals.iter().any(|rival| rival.none_above(counts)) {
                    rivals.push(counts);
                    walks.push(Walk {
                        at,
                        pose,
                        counts,
                        moves: [&walk.moves[..], &[roll]].concat(),
                    });
                }
            }
        }
        pumps.extend(
            walks
                .iter()
                .filter(|walk| (walk.at, walk.pose) == (shift, Pose::START))
                .cloned(),
        );
    }
    pumps
}

pub fn table() -> [Vec<Walk>; 4] {
    SHIFTS.map(search)
}

pub fn as_rust(table: &[Vec<Walk>; 4]) -> String {
    let entry = |pump: &Walk| {
        format!(
            "TablePump {{ counts: {:?}, moves: &{:?} }},\n",
            pump.counts.by_face(),
            pump.moves
        )
    };
    let lists = table
        .each_ref()
        .map(|pumps| format!("&[\n{}]", pumps.iter().map(entry).collect::<String>()));
    format!("{{ use Move::*; [{}] }}\n", lists.join(", "))
}

pub fn as_text(table: &[Vec<Walk>; 4]) -> Result<String, fmt::Error> {
    let mut text = String::from(
        "# Written by build.rs. Each line is a pump: its number, its moves, and how often it \
         shows each face.\n",
    );
    writeln!(
        text,
        "# A face is named by where it points when the pump begins."
    )?;
    for ((north, east), pumps) in SHIFTS.iter().zip(table) {
        let names = Face::ALL.map(|face| format!("{:>7}", face.name()));
        writeln!(
            text,
            "\n{:<29}{}",
            format!("{north} north, {east} east"),
            names.concat()
        )?;
        for (number, pump) in pumps.iter().enumerate() {
            let moves: String = pump.moves.iter().map(|roll| roll.letter()).collect();
            let counts = pump.counts.by_face().map(|count| format!("{count:>7}"));
            writeln!(text, "{number:>2} {moves:<26}{}", counts.concat())?;
        }
    }
    Ok(text)
}
