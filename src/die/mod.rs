//! Plain values: the die, cells, boards and rules, and the one cost model that rules are lowered
//! to.

mod board;
mod cell;
#[cfg(feature = "serde")]
pub(crate) mod json;
mod label_lists;
mod labels;
mod legality;
mod looks;
mod matching;
mod model;
mod offset;
mod pattern;
mod pose;
mod rules;
mod set;
mod settings;
mod size;
mod spelling;
mod wording;

pub use board::Board;
pub use cell::Cell;
pub(crate) use label_lists::{Faces, read_label, spell_named_labels};
pub use labels::Die;
pub(crate) use legality::Refusal;
pub(crate) use looks::{Look, Looks, Symmetries};
pub use matching::Match;
pub(crate) use model::{CostModel, PoseSet, fees_for};
pub(crate) use offset::{Heading, Offset, Region};
pub use pattern::DiePattern;
pub(crate) use pattern::Label;
pub(crate) use pose::Pose;
pub use pose::{Face, Move};
pub use rules::{Pay, Rules};
pub use set::DiceSet;
pub use settings::Settings;
pub use size::Size;
pub(crate) use size::{MAX_GRID_SIDE, grid_too_large};
