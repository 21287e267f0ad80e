//! A die rolls across a grid, and every face that comes up on top is added. Which route shows the
//! smallest sum? This crate answers exactly, in constant time.
//!
//! ```
//! assert_eq!(diepath::sum((23, 25), (282, 199)), 1515);
//! ```
//!
//! | to do this | start at |
//! |---|---|
//! | get the standard die's sum | [`sum`] |
//! | get routes, or use any die, end pose or board | [`Rules`], [`Solver`] |
//! | steer a die in a game | [`Solver::cost_to_go`], [`Solver::best_move`] |
//! | state rules by name, as text | [`Settings`] |
//! | build, parse, slice, stream or replay a route | [`Route`], [`Rules::roll`], [`Rules::trace`] |
//! | mark someone else's route | [`Solver::check`] |
//! | see the working behind a sum, or check the rules it rests on | [`explain`], [`verify`] |
//! | prove or refute a rule or a heuristic of your own, at every distance | [`claim`] |
//! | get the closed form as a formula, a sequence or a program | [`formula`] |
//! | get the sum, or a program, for a die with unknown labels | [`unknown`] |
//! | try each die of a set, or a new die in each query | [`SetSolver`], [`Solver::sum_for`] |
//! | count or list the optimal routes | [`Tally`] |
//! | roll among obstacles and weighted cells, or solve and design levels | [`maze`] |
//! | plan a courier's deliveries on a tile map | [`delivery`] |
//! | search a problem of your own, or race the algorithms | [`search`], [`compare`] |
//! | run any job from options by name, as the command does | [`request`] |
//! | bound, watch or cancel long work | [`search::Limits`], [`search::watch`] |
//!
//! A cell is a row and a column. `U` (north) adds 1 to the row and `R` (east) adds 1 to the column.
//! Sums are `u128`, which no input can overflow.
//!
//! | feature | what it adds |
//! |---|---|
//! | `proofs` (a default) | The `claim`, `formula`, `unknown` and `verify` modules |
//! | `maze` (a default) | The `maze` module |
//! | `delivery` (a default) | The `delivery` module. With `maze` too, the `compare` module |
//! | `serde` | `Serialize` for every result, exactly as the command's `--json` prints it; `Deserialize` for rules and plain values |
//! | `picture` | The `picture` module: drawings, replays and charts. It turns on the first three |
//! | `files` | The `files` module, which reads files as the command does |
//! | `simd` (a default) | AVX2 for hard mazes and large tables, on processors that have it |
//! | `cli` (a default) | The `diepath` command, with `serde`, `picture` and `files` |
//!
//! Without `cli`, the crate also runs on `wasm32-unknown-unknown`, with a clock from
//! `wasm-bindgen`.

#![warn(unreachable_pub)]
// The core has helpers that only some feature calls. The default build has them all, and is checked.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unused_macros))]

mod base;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(all(feature = "maze", feature = "delivery"))]
pub mod compare;
#[cfg(feature = "delivery")]
pub mod delivery;
mod die;
#[cfg(feature = "files")]
pub mod files;
#[cfg(feature = "maze")]
pub mod maze;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(feature = "proofs")]
mod proofs;
pub mod request;
mod route;
pub mod search;
mod solve;

pub use base::error::InputError;
pub use base::input::{Reading, number::Decimal};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command;
pub use die::{
    Board, Cell, DiceSet, Die, DiePattern, Face, Match, Move, Pay, Rules, Settings, Size,
};
#[cfg(feature = "proofs")]
pub use proofs::{claim, formula, unknown, verify};
pub use solve::explain;
pub use solve::optima::{Count, Optima, Tally};

pub use route::{Replay, Route, Segment, Step, Trace};
pub use solve::{
    Answer, DieSituation, DieSum, Heuristic, Method, NoRoute, Query, Ranking, RouteCheck,
    SetSolver, SolveError, Solver, SumTable, Unfinished, sum,
};

/// The manual's Rust examples run as documentation tests.
#[cfg(all(doctest, feature = "cli"))]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/claims.md"), include_str!("../docs/library.md"), include_str!("../docs/search.md"))]
struct Manual;
