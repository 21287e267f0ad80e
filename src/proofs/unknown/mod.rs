//! Sums for a die whose labels are not known yet.
//!
//! One table holds every route that can be the best for some die. So a sum is the least of a few *terms*,
//! each of which is linear in the labels.
//!
//! ```
//! use diepath::{Rules, unknown::UnknownSolver};
//!
//! let solver = UnknownSolver::new(&Rules::default(), "4,3,1,x,2,5".parse()?)?;
//! let sum = solver.sum((1, 1).into(), (1, 3).into());
//! assert_eq!(sum.to_string(), "min(5 + x, 13)");
//! assert_eq!(sum.at(&[6]), Some(11));
//! # Ok::<(), diepath::InputError>(())
//! ```
//!
//! [`verify::for_unknown`](crate::verify::for_unknown) judges claims about such a die.

mod expression;
#[cfg(feature = "serde")]
mod json;
mod program;
mod rates;
mod terms;
mod working;

pub use expression::{Expression, Term};
pub use rates::Rates;
pub use working::{WorkedTerm, Working};

use crate::die::Label;
use crate::proofs::claim::{self, Claim, Estimate};
use crate::proofs::formula::{Language, Program};
use crate::search::Limits;
use crate::{Cell, DiePattern, Face, InputError, Rules};

/// An expression must be valid Python too.
const PYTHON_KEYWORDS: &str = "as assert async await break class continue def del elif except finally from global import in is lambda nonlocal pass raise return try while with yield";

/// Answers for a die with unknown labels, on the open plane.
#[derive(Clone, Debug)]
pub struct UnknownSolver {
    pub(crate) rules: Rules,
    pub(crate) die: DiePattern,
    pub(crate) limits: Limits,
}

impl UnknownSolver {
    /// The die of `rules` is not used. They may say what is paid, whether the start is free, and which way
    /// rows grow.
    ///
    /// # Errors
    /// They have any other rule, the die has a range, or a name is a word of claims or of Python.
    pub fn new(rules: &Rules, die: DiePattern) -> Result<UnknownSolver, InputError> {
        if die.has_ranges() {
            let error = InputError::new("only sum and verify take a range of labels");
            return Err(error
                .with_fix("write a number in its place, or a name such as x")
                .for_setting("die"));
        }
        if let Some(rule) = rules.beyond_the_table() {
            let error =
                InputError::new(format!("the rule {rule} does not work with unknown labels"));
            let fix = "drop it, or write each unknown label as a range, as in 4,3,1,1..50,2,5, with which sum and verify take any rule";
            return Err(error.with_fix(fix).for_setting(rule));
        }
        for (number, name) in die.names().iter().enumerate() {
            let is_own_face = Face::ALL
                .into_iter()
                .any(|face| face.name() == name && die.label(face) == Label::Unknown(number));
            let owner = match () {
                () if claim::is_word(name) && !is_own_face => "claims",
                () if PYTHON_KEYWORDS.split(' ').any(|word| word == name) => "Python",
                () => continue,
            };
            let error = InputError::new(format!(
                "{name} cannot name a label, since it is a word of {owner}"
            ));
            return Err(error
                .with_fix("choose another name, such as x, y, z, u, v or w")
                .for_setting("die"));
        }
        Ok(UnknownSolver {
            rules: rules.clone(),
            die,
            limits: Limits::default(),
        })
    }

    /// Sets the limits on judging claims. Nothing else takes long.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> UnknownSolver {
        UnknownSolver { limits, ..self }
    }

    /// The least sum from one cell to another, for any values of the names.
    pub fn sum(&self, from: Cell, to: Cell) -> Expression {
        self.explain(from, to).expression()
    }

    /// The same with its working.
    pub fn explain(&self, from: Cell, to: Cell) -> Working {
        Working::new(&self.rules, &self.die, from, to)
    }

    /// What four more cells cost in the long run.
    pub fn rates(&self) -> Rates {
        Rates::new(&self.rules, &self.die)
    }

    /// A program of less than 40 KB. Before each query it reads a value for each name.
    pub fn program(&self, language: Language) -> Program {
        program::written(&self.rules, &self.die, language)
    }

    /// Reads a claim that may use the die's names.
    ///
    /// # Errors
    /// It is not in the language of claims.
    pub fn claim(&self, text: &str) -> Result<Claim, InputError> {
        Claim::about(text, Some(&self.die))
    }

    /// Reads a heuristic that may use them.
    ///
    /// # Errors
    /// It is not a number in the language of claims.
    pub fn estimate(&self, text: &str) -> Result<Estimate, InputError> {
        Estimate::about(text, Some(&self.die))
    }
}
