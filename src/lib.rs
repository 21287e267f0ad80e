//! x
#![allow(dead_code, unused_imports)]
pub mod delivery;
mod die;
mod error;
pub mod maze;
mod number;
mod random;
mod route;
pub mod search;
mod solve;
mod text;
mod verify;

pub use die::{Board, Cell, Die, Face, Move, Pay, Rules};
pub use error::InputError;
pub use route::{Replay, Route, Segment};
pub use solve::{Answer, Heuristic, Method, NoRoute, Query, SolveError, Solver, Unfinished, sum};
