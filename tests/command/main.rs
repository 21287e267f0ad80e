//! The `diepath` command, run as a user runs it.

mod batch;
mod batch_cells;
mod browser;
mod claims;
mod course;
mod deliver;
mod dice;
mod doors;
mod files;
mod games;
mod levels;
mod limits;
mod many_dice;
mod many_mazes;
mod mazes;
mod misreads;
mod output;
mod pictures;
mod shell;
