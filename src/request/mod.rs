//! Each job as a request, which holds its options, their defaults and checks, and the choice of
//! method. The command, Python and JavaScript only fill one in and show its result.
//!
//! An option has the name of the command's flag, and is stated as that flag's text or as any
//! other [`Value`].
//!
//! ```
//! use diepath::request::{LevelSource, MazeRequest};
//!
//! let mut request = MazeRequest::default().with([("pay", "roll"), ("count", "true"), ("timeout", "5")])?;
//! let level = request.read(LevelSource::Text("S.\n.G"))?.into_value();
//! let puzzle = request.puzzle(&level)?;
//! let solution = request.solve(&puzzle)?;
//! assert_eq!(solution.answer().sum(), 2);
//! assert_eq!(solution.optima().count().unwrap().to_u64(), Some(2));
//! # Ok::<(), diepath::SolveError>(())
//! ```
//!
//! A request with several steps has one budget for all of them, whose clock starts with the first.

mod arguments;
pub(crate) mod columns;
#[cfg(all(feature = "maze", feature = "delivery"))]
mod compare;
#[cfg(feature = "delivery")]
pub(crate) mod deliver;
#[cfg(feature = "proofs")]
pub(crate) mod dice;
#[cfg(all(feature = "proofs", feature = "maze", feature = "delivery"))]
mod doors;
#[cfg(any(feature = "maze", feature = "delivery"))]
mod generate;
#[cfg(feature = "delivery")]
pub(crate) mod generate_city;
#[cfg(feature = "maze")]
pub(crate) mod generate_maze;
#[cfg(feature = "serde")]
mod json;
#[cfg(feature = "maze")]
pub(crate) mod maze;
pub(crate) mod open_board;
pub(crate) mod options;
#[cfg(feature = "proofs")]
pub(crate) mod proofs;
mod solved;
#[cfg(any(feature = "maze", feature = "delivery"))]
mod steps;

pub use crate::base::input::Value;
#[doc(hidden)]
pub use crate::base::input::{Declared, OptionKind};
pub use columns::{QueryColumns, RuleColumns};
#[cfg(all(feature = "maze", feature = "delivery"))]
pub use compare::{CompareDeliveriesRequest, CompareMazesRequest};
#[cfg(feature = "delivery")]
pub use deliver::{DeliverRequest, OwnHeuristic};
#[cfg(feature = "proofs")]
pub use dice::{Dice, DiceRequest, DiceSumsRequest};
#[cfg(all(feature = "proofs", feature = "maze", feature = "delivery"))]
#[doc(hidden)]
pub use doors::OptionGroup;
#[cfg(feature = "delivery")]
pub use generate_city::GenerateCityRequest;
#[cfg(feature = "maze")]
pub use generate_maze::GenerateMazeRequest;
#[cfg(feature = "maze")]
pub use maze::{LevelSource, MazeRequest};
pub use open_board::{QueryRequest, RollRequest, SolverRequest, TableRequest};
#[cfg(feature = "proofs")]
pub use proofs::{ClosedForm, FormulaRequest, VerifyRequest};
pub use solved::Solved;
