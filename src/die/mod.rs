//! Plain values: the die, cells, boards and rules, and the one cost model that rules are lowered
//! to.

mod board;
mod cell;
mod labels;
mod legality;
mod matching;
mod model;
mod offset;
mod pose;
mod rules;
mod settings;
mod shift;
mod size;
mod spelling;
mod wording;

pub use board::Board;
pub use cell::Cell;
pub use labels::Die;
pub(crate) use labels::{parse_label, parse_named_labels, spell_named_labels};
pub(crate) use legality::Refusal;
pub use matching::Match;
pub(crate) use model::{CostModel, PoseSet, fees_for};
pub(crate) use offset::{Heading, Offset, Region};
pub(crate) use pose::Pose;
pub use pose::{Face, Move};
pub use rules::{Pay, Rules};
pub use settings::Settings;
pub(crate) use settings::parse_switch;
pub use shift::Shift;
pub use size::Size;
pub(crate) use size::{MAX_GRID_SIDE, grid_too_large};
