//! The `diepath` command, run as a user runs it.

mod batch;
mod browser;
mod deliver;
mod dice;
mod files;
mod mazes;
mod pictures;
mod shell;
