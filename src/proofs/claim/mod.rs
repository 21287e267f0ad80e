//! Claims about the sums, which [`verify`](crate::verify) proves or refutes at every distance.
//!
//! A claim reads as Python does. In it, `r` and `c` are any whole numbers, and `sum(r, c)` is the
//! optimal sum to the cell that many rows and columns from the start. `docs/claims.md` has the whole
//! language.
//!
//! ```
//! use diepath::claim::Claim;
//! use diepath::verify::{self, Options, Verdict};
//! use diepath::{Rules, Solver, formula::Shift};
//!
//! let guess: Claim = "sum(r, c) == 7 * (r + c) // 2 for r >= 1 and c >= 2".parse()?;
//! let mended: Claim = "sum(r, c) == 7 * (r + c) // 2 for r >= 2 and c >= 2".parse()?;
//! let solver = Solver::new(&Rules::default())?;
//! let report = verify::claims(&solver, &[guess, mended], &Options::default())?;
//!
//! let [guess, mended] = report.findings() else { unreachable!() };
//! assert_eq!(guess.counterexample().unwrap().offset, Some(Shift::new(1, 2)));
//! assert_eq!(mended.verdict(), Verdict::Proved);
//! # Ok::<(), diepath::SolveError>(())
//! ```
//!
//! The closed form makes a sum the least of finitely many linear functions. So the plane falls into
//! finitely many regions, in each of which every step of a claim is linear and its verdict is the
//! same. Judging one point of each region judges them all.

mod decide;
mod evaluate;
mod every_die;
mod geometry;
mod language;
mod piecewise_sum;
mod question;
mod sums;
mod symbolic_point;

pub(crate) use decide::{Decision, Poses, Refutation, decide};
pub(crate) use every_die::{ForEveryDie, decide_for_every_die};
pub(crate) use language::is_word;
pub(crate) use question::Question;
pub(crate) use sums::{Sums, start_cell};

use crate::{DiePattern, InputError};
use language::{Number, Statement};
use std::{fmt, str::FromStr};

/// Something that is said to be true at every offset, such as
/// `sum(r, c) == monotone(r, c) for r >= 0 and c >= 0`. It prints as it was written.
#[derive(Clone, Debug)]
pub struct Claim {
    text: String,
    statement: Statement,
}

impl Claim {
    pub(crate) fn about(text: &str, die: Option<&DiePattern>) -> Result<Claim, InputError> {
        Ok(Claim {
            statement: language::parse_claim(text, die)?,
            text: text.into(),
        })
    }

    pub(crate) fn has_condition(&self) -> bool {
        !matches!(self.statement.condition, language::Test::Literal(true))
    }
}

impl FromStr for Claim {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Claim, InputError> {
        Claim::about(text, None)
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.text)
    }
}

/// An A* heuristic in the language of claims, such as `2 * (abs(r) + abs(c)) - 1`. It estimates what
/// is still to pay, from the die's labels and the offset still to go. It prints as it was written.
#[derive(Clone, Debug)]
pub struct Estimate {
    text: String,
    number: Number,
}

impl Estimate {
    pub(crate) fn about(text: &str, die: Option<&DiePattern>) -> Result<Estimate, InputError> {
        Ok(Estimate {
            number: language::parse_number(text, die)?,
            text: text.into(),
        })
    }
}

impl FromStr for Estimate {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Estimate, InputError> {
        Estimate::about(text, None)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.text)
    }
}
