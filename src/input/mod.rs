//! Numbers, names and lines as people write them. Every reader is built on these.

pub(crate) mod names;
pub(crate) mod number;
mod reading;
pub(crate) mod spreadsheet;
pub(crate) mod text;

pub use reading::Reading;
