//! The command's dealings with files, pipes and the terminal.

mod atomic;
pub(super) mod formulas;
mod output;
pub(super) mod terminal;

pub(super) use crate::base::file::{MIB, has_ending, name_of, read_text};
pub(super) use crate::files::read_moves;
pub(super) use atomic::{AtomicFile, is_same_file, is_stream, write_file};
pub(super) use output::Output;
