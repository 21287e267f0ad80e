//! Groups of flags that several commands share.

mod level;
mod picture;
mod rules;
mod search;
mod tally;

pub(super) use level::{LevelFlags, MatchFlag};
pub(super) use picture::{PictureFlag, svg_path};
pub(super) use rules::RuleFlags;
pub(super) use search::{HeuristicKind, LimitFlags, SearchFlags, algorithm_names};
pub(super) use tally::TallyFlags;

use crate::input::number;
use crate::{Cell, InputError};

// The two cells of a query.
#[derive(clap::Args)]
pub(super) struct Ends {
    /// The start, as ROW,COL
    #[arg(allow_hyphen_values = true, value_parser = positional_cell)]
    pub(super) from: Cell,
    /// The target, as ROW,COL
    #[arg(allow_hyphen_values = true, value_parser = positional_cell)]
    pub(super) to: Cell,
}

/// A cell may begin with a hyphen, so a misspelt flag lands here.
fn positional_cell(text: &str) -> Result<Cell, InputError> {
    if text.starts_with("--") {
        Err(InputError::new("this is not a flag of this command"))
    } else {
        text.parse()
    }
}

/// A count as people type one: `1000`, `1_000` or `1e3`.
pub(super) fn count(text: &str) -> Result<u64, InputError> {
    number::whole(text, "count", 0..=u64::MAX)
}

pub(super) fn small_count(text: &str) -> Result<u32, InputError> {
    number::whole(text, "count", 0..=u32::MAX)
}
