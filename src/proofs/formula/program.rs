//! A reference solution: the pieces that are needed, and one function that reads them.

use super::patches::{Patch, Plane};
use crate::base::input::names::known_by_name;
use crate::die::Region;
use crate::proofs::pieces::{Pieces, PumpScores, ScoredPiece};
use crate::search::Limit;
use crate::{Rules, SolveError, Solver, Unfinished};
use std::fmt;

const MAX_BYTES: usize = 16 * 1024;

/// Stands in a program's table for a pump that does not exist.
const MISSING: i128 = -1;

/// A language that a reference solution can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.
    Python,
    /// C++11 with `__int128`, as GCC and Clang have.
    Cpp,
    /// Rust.
    Rust,
    /// JavaScript for Node.
    JavaScript,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[
        Language::Python,
        Language::Cpp,
        Language::Rust,
        Language::JavaScript,
    ];

    /// The name that it parses from and prints as.
    pub fn name(self) -> &'static str {
        ["python", "cpp", "rust", "js"][self as usize]
    }

    fn template(self) -> &'static str {
        match self {
            Language::Python => include_str!("templates/python.txt"),
            Language::Cpp => include_str!("templates/cpp.txt"),
            Language::Rust => include_str!("templates/rust.txt"),
            Language::JavaScript => include_str!("templates/js.txt"),
        }
    }

    pub(crate) fn commented(self, text: &str) -> String {
        let comment = if self == Language::Python { "#" } else { "//" };
        let lines = text
            .lines()
            .map(|line| format!("{comment} {line}").trim_end().into());
        lines.collect::<Vec<String>>().join("\n")
    }

    /// Rows of numbers, as the lines inside a list.
    fn table(self, rows: &[Vec<i128>]) -> String {
        let (open, close) = match self {
            Language::Python => ('(', ')'),
            Language::Cpp => ('{', '}'),
            Language::Rust | Language::JavaScript => ('[', ']'),
        };
        let mut lines: Vec<String> = Vec::new();
        for row in rows {
            let numbers: Vec<String> = row.iter().map(i128::to_string).collect();
            let entry = format!(" {open}{}{close},", numbers.join(", "));
            match lines
                .last_mut()
                .filter(|line| line.len() + entry.len() < 100)
            {
                Some(line) => *line += &entry,
                None => lines.push(format!("   {entry}")),
            }
        }
        lines.join("\n")
    }
}

known_by_name!(Language, "a language", "c++" => Cpp, "javascript" => JavaScript);

/// A complete program with no dependencies. It prints as its source.
///
/// It reads lines of `from_row from_col to_row to_col`, and prints each sum or `none`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub(crate) language: Language,
    pub(crate) source: String,
}

impl Program {
    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Its source.
    pub fn source(&self) -> &str {
        &self.source
    }
}

impl fmt::Display for Program {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.source)
    }
}

/// A program of at most 16 KiB that is exact for every query on the plane under the solver's rules.
///
/// # Errors
/// The board has edges, or the program would pass 16 KiB.
pub fn program(solver: &Solver, language: Language) -> Result<Program, SolveError> {
    super::require_plane(solver, "a reference program")?;
    let pieces = Pieces::new(solver, Region::PLANE, &solver.budget())?;
    let source = written(solver.rules(), &needed(&pieces), pieces.sign, language);
    if source.len() > MAX_BYTES {
        return Err(Unfinished::new(Limit::Size)
            .fixed("a program may have 16 KiB")
            .into());
    }
    Ok(Program { language, source })
}

/// Enough pieces to give every answer. A form keeps more, which matter only from other poses.
fn needed(pieces: &Pieces) -> Vec<ScoredPiece> {
    let mut patches: [Vec<Patch>; 16] = Default::default();
    for patch in (0..8).flat_map(|octant| Patch::in_octant(pieces, octant)) {
        patches[patch.corner.index_modulo(4)].push(patch);
    }
    let mut needed: Vec<ScoredPiece> = Vec::new();
    for (class, patches) in pieces.by_class.iter().zip(&patches) {
        let mut kept = class.clone();
        // Long routes are tried first, so that the short ones stay.
        kept.sort_by_key(|piece| piece.end.rows.abs() + piece.end.cols.abs());
        for index in (0..kept.len()).rev() {
            let piece = kept.remove(index);
            let is_matched = |patch: &Patch, plane: Plane| {
                kept.iter()
                    .filter_map(|other| patch.plane_of(other))
                    .any(|other| other.is_nowhere_above(&plane))
            };
            if !patches.iter().all(|patch| {
                patch
                    .plane_of(&piece)
                    .is_none_or(|plane| is_matched(patch, plane))
            }) {
                kept.insert(index, piece);
            }
        }
        needed.append(&mut kept);
    }
    needed.sort_by_key(|piece| piece.end);
    needed
}

fn written(rules: &Rules, pieces: &[ScoredPiece], sign: i128, language: Language) -> String {
    let (mut pump_rows, mut route_rows): (Vec<Vec<i128>>, Vec<Vec<i128>>) = Default::default();
    for ScoredPiece {
        end,
        score,
        rates: PumpScores { one, two, diagonal },
        heading,
    } in pieces
    {
        let sums = [one, two, diagonal]
            .into_iter()
            .flatten()
            .map(|score| score.map_or(MISSING, |score| sign * score));
        let pumps: Vec<i128> = sums
            .chain([heading.rows.into(), heading.cols.into()])
            .collect();
        let index = pump_rows
            .iter()
            .position(|row| *row == pumps)
            .unwrap_or(pump_rows.len());
        if index == pump_rows.len() {
            pump_rows.push(pumps);
        }
        route_rows.push(vec![
            end.rows.into(),
            end.cols.into(),
            sign * score,
            index as i128,
        ]);
    }
    let about = format!(
        "The {} sum for a die that rolls on an endless grid. Written by diepath \
         formula.\n\n{rules}\n\n{}",
        rules.aim(),
        include_str!("templates/about.txt")
    );
    language
        .template()
        .replace("@about@", &language.commented(&about))
        .replace("@pumps@", &language.table(&pump_rows))
        .replace("@routes@", &language.table(&route_rows))
        .replace("@beats@", if sign > 0 { "<" } else { ">" })
}
