//! Values, numbers, names and lines as people write them. Every reader is built on these.

pub(crate) mod names;
pub(crate) mod number;
mod option_types;
pub(crate) mod options;
mod reading;
pub(crate) mod separator;
pub(crate) mod spreadsheet;
pub(crate) mod text;
mod value;

pub use option_types::OptionKind;
pub(crate) use option_types::{OptionType, Share, ends_of, one_item_or_none, option_types};
pub use options::Declared;
pub(crate) use options::OptionSet;
pub use reading::Reading;
pub(crate) use value::PairNames;
pub use value::Value;
