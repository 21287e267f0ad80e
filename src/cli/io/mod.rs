//! The command's dealings with files, pipes and the terminal.

mod input;
mod output;
pub(super) mod terminal;

pub(super) use input::{Input, MIB, decode, name_of, read_parsed, read_text};

pub(super) use output::{
    AtomicFile, Output, is_formula, is_spreadsheet_number, spreadsheet_cell, write_file,
};
