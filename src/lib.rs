//! A die rolls across a grid; which route shows the smallest sum of faces? This crate answers exactly, in constant
//! time.
//!
//! ```
//! assert_eq!(diepath::sum((23, 25), (282, 199)), 1515);
//! ```
//!
//! | to do this | start at |
//! |---|---|
//! | get the standard die's sum | [`sum`] |
//! | get routes, or use any die, end pose or board | [`Rules`], [`Solver`] |
//! | build, parse, slice, stream or replay a route | [`Route`], [`Rules::roll`] |
//! | roll among obstacles and weighted cells | [`maze`] |
//! | plan a courier's deliveries on a tile map | [`delivery`] |
//! | search a problem of your own | [`search`] |
//!
//! A cell is a row and a column. `U` (north) adds 1 to the row and `R` (east) adds 1 to the column. Sums are `u128`,
//! which no input can overflow.
//!
//! The default `cli` feature builds the `diepath` command. A library user can turn it off with
//! `default-features = false`.

#![warn(unreachable_pub)]
// Some crate-private items serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod delivery;
mod die;
mod error;
pub mod maze;
mod names;
mod number;
#[cfg(feature = "cli")]
mod picture;
mod random;
mod route;
pub mod search;
mod solve;
mod text;
#[cfg(feature = "cli")]
mod verify;

pub use die::{Board, Cell, Die, Face, Move, Pay, Rules, Settings, Size};
pub use error::InputError;
pub use route::{Replay, Route, Segment};
pub use solve::{Answer, Excerpt, Heuristic, Method, NoRoute, Query, SolveError, Solver, Unfinished, sum};

/// The manual's Rust examples run as documentation tests.
#[cfg(doctest)]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/search.md"))]
struct Manual;
