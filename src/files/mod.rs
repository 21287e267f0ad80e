//! Reading files as the command does.

pub(crate) mod encoding;
pub(crate) mod input;
