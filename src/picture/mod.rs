//! Drawings, replays and charts, made from finished results.
//!
//! ```
//! use diepath::picture::{self, Format};
//! use diepath::{Rules, Solver};
//!
//! let (rules, from) = (Rules::default(), (1, 1).into());
//! let answer = Solver::new(&rules)?.route(from, (4, 6).into())?;
//! let drawing = picture::route(&rules, from, &answer, Format::Svg)?;
//! assert!(drawing.as_str().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A title or name is only ever shown as text. `docs/pictures.md` gives the sizes past which a
//! picture is reduced or refused.

mod board;
mod chart;
mod chart_lines;
mod city;
mod grid;
mod heat_map;
mod level;
mod limit_shape;
mod marks;
mod maze_text;
mod of_deliveries;
mod of_dice;
mod play;
mod replay;
mod replayed_tiles;
mod scale;
mod schematic;
mod svg;
mod text;
mod tile_looks;
mod tiles;
mod track;

pub use chart::chart;
pub(crate) use heat_map::check_heat_map_size;
pub use heat_map::heat_map;
pub use limit_shape::limit_shape;
pub use maze_text::{level_text, maze_text};
pub use of_deliveries::{check, delivery, delivery_text};
pub use of_dice::{level, maze, moves, played, route};
#[doc(hidden)]
pub use play::{legend, news};
pub use text::TextPicture;

use crate::{InputError, Rules};
use std::fmt;
use track::Track;

/// The most rolls or actions that a drawing follows one by one, and that a replay holds.
const MAX_STEPS: u128 = 100_000;

/// The most rows or columns of a city that is drawn, and of a maze whose walls are.
const MAX_MAP_SIDE: usize = 512;

/// The kind of file that a picture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A drawing.
    Svg,
    /// A replay: one page that uses no network.
    Html,
    /// The JSON that a replay draws from. It is for this release's playground, and its keys may
    /// change.
    Scene,
}

/// A finished picture. It prints as the contents of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    format: Format,
    contents: String,
}

impl Picture {
    /// The kind of file that it is.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The contents of its file.
    pub fn as_str(&self) -> &str {
        &self.contents
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.contents)
    }
}

fn too_many_steps(count: u128, what: &str) -> InputError {
    InputError::new(format!(
        "{count} {what} are past a picture's limit of {MAX_STEPS}"
    ))
}

/// A file's name without its folders. The course calls every map `map.txt`, so such a file goes by
/// its folder.
pub(crate) fn title_of(path: &str) -> &str {
    let mut parts = path
        .rsplit(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | ".."));
    let name = parts.next().unwrap_or(path);
    match name {
        "map.txt" | "config.py" => parts.next().unwrap_or(name),
        _ => name,
    }
}

fn sentences(rules: &Rules) -> Vec<String> {
    rules.to_string().lines().map(String::from).collect()
}

fn verdict(optimal: bool) -> &'static str {
    if optimal {
        "optimal"
    } else {
        "not proved optimal"
    }
}
