//! The closed form itself: as formulas, as sequences, and as a program in another language.
//!
//! ```
//! use diepath::formula::{self, Language, Path, Shift};
//! use diepath::{Rules, Solver};
//!
//! let solver = Solver::new(&Rules::default())?;
//! assert_eq!(formula::formula(&solver)?.sectors()[0].expression(), "floor(7(r + c) / 2)");
//!
//! let diagonal = formula::sequence(&solver, &Path::along(Shift::new(1, 1)))?;
//! assert_eq!((diagonal.period(), diagonal.step()), (1, 7));
//!
//! assert!(formula::program(&solver, Language::Python)?.source().contains("def best_sum"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything here is worked out from the form's pieces, and nothing from samples. Throughout, `r`
//! and `c` are the target's row and column less the start's.

mod complete;
mod expression;
mod fit;
mod fraction;
mod grid;
#[cfg(feature = "serde")]
mod json;
mod margin;
mod notation;
mod patches;
mod program;
mod sectors;
mod sequence;
mod text;

pub use crate::proofs::shift::Shift;
pub use complete::{Case, CompleteFormula, complete};
pub use fraction::Fraction;
pub use program::{Language, Program, program};
pub use sectors::{Formula, Ray, Sector, formula};
pub use sequence::{Path, Sequence, sequence};

use crate::{Board, InputError, Solver};

/// Edges break the symmetry that a formula in `r` and `c` rests on.
fn require_plane(solver: &Solver, what: &str) -> Result<(), InputError> {
    let board = solver.rules().get_board();
    if *board == Board::PLANE {
        return Ok(());
    }
    let cause = format!("{what} is for the open plane, and this board has edges ({board})");
    Err(if board.rows().is_some() && board.cols().is_some() {
        InputError::new(cause)
            .with_fix("drop the bounds, or use sum, table or batch on this board")
            .for_setting("board")
    } else {
        InputError::new(cause)
            .with_fix("drop the bounds, or ask for a sequence along the strip")
            .for_setting("along")
    })
}
