//! Which dice a job is about: one, any that fit some unknown labels, or each of a set.

use super::open_board::SolverRequest;
use super::options::request;
use crate::base::input::options::options;
use crate::proofs::unknown::UnknownSolver;
use crate::proofs::verify::every_die_beside_a_die;
use crate::{
    Cell, DiceSet, Die, DiePattern, DieSum, InputError, Ranking, SetSolver, SolveError, Solver,
};

options! {
    /// As a [`SolverRequest`], but a label of `die` may be a name or a range. It also has `every-die` and
    /// `every-arrangement`.
    pub struct DiceRequest under "Rules" {
        /// The numbers on its faces, called labels. List west,east,top,bottom,south,north, or name
        /// the faces. A label may be unknown, as in 4,3,1,x,2,5, or for sum and verify a range, such as 1..50
        "die" "DIE" => die: DiePattern,
        /// Leave all six labels unknown. Each is named after its face
        "every-die" => every_die: bool,
        /// Try each different way to put the die's labels on its faces
        "every-arrangement" => every_arrangement: bool,
        ..solver: SolverRequest,
    }
}

request!(DiceRequest, |request| *request => DiceRequest, request.solver.check());

/// A solver for some dice.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Dice {
    /// Every label is a number.
    One(Box<Solver>),
    /// Some label is a name.
    Unknown(Box<UnknownSolver>),
    /// Some label is a range, or every arrangement is wanted.
    Set(Box<SetSolver>),
}

impl DiceRequest {
    /// The solver that suits the labels.
    ///
    /// # Errors
    /// As for that solver's `new`, or `every-die` is stated beside a die.
    pub fn run(&self) -> Result<Dice, InputError> {
        let pattern = self.pattern()?;
        Ok(
            if pattern.has_ranges() || self.every_arrangement == Some(true) {
                Dice::Set(self.set()?.into())
            } else if pattern.names().is_empty() {
                Dice::One(self.with_die(pattern.die_with(&[])).run()?.into())
            } else {
                Dice::Unknown(self.unknown()?.into())
            },
        )
    }

    /// A solver for unknown labels, even if there are none.
    ///
    /// # Errors
    /// As for [`UnknownSolver::new`], or the dice are a set.
    pub fn unknown(&self) -> Result<UnknownSolver, InputError> {
        if self.every_arrangement == Some(true) {
            return Err(
                InputError::new("only sum and verify take every arrangement")
                    .for_setting("every-arrangement"),
            );
        }
        Ok(UnknownSolver::new(&self.solver.rules()?, self.pattern()?)?
            .with_limits(self.solver.limits.limits()))
    }

    /// A solver for a set, even if it has one die.
    ///
    /// # Errors
    /// As for [`DiceSet::new`] and [`SetSolver::new`].
    pub fn set(&self) -> Result<SetSolver, InputError> {
        let set = match self.every_arrangement {
            Some(true) => DiceSet::every_arrangement(self.pattern()?)?,
            _ => DiceSet::new(self.pattern()?)?,
        };
        Ok(SetSolver::new(&self.solver.rules()?, set)?.with_limits(self.solver.limits.limits()))
    }

    fn with_die(&self, die: Die) -> SolverRequest {
        let mut request = self.solver.clone();
        request.settings.die = Some(die);
        request
    }

    fn pattern(&self) -> Result<DiePattern, InputError> {
        match (&self.die, self.every_die == Some(true)) {
            (Some(_), true) => Err(every_die_beside_a_die()),
            (None, true) => Ok(DiePattern::every()),
            (Some(die), false) => Ok(die.clone()),
            (None, false) => Ok(self.solver.rules()?.die.into()),
        }
    }
}

options! {
    pub(crate) struct RankingOptions under "Sets of dice" {
        /// Keep only the N dice with the best sums
        "best" "N" => best: usize,
        /// Keep only the N dice with the worst sums
        "worst" "N" => worst: usize,
    }
}

/// One query for each die of a set. `best` and `worst` keep only some of the dice.
#[derive(Clone, Debug)]
pub struct DiceSumsRequest {
    ends: [Cell; 2],
    options: RankingOptions,
}

request!(DiceSumsRequest, |request| request.options => RankingOptions);

impl DiceSumsRequest {
    /// For all the dice.
    pub fn new(from: Cell, to: Cell) -> DiceSumsRequest {
        DiceSumsRequest {
            ends: [from, to],
            options: RankingOptions::default(),
        }
    }

    pub(crate) fn ranking(&self) -> Ranking {
        Ranking {
            best: self.options.best,
            worst: self.options.worst,
        }
    }

    /// Answers it.
    ///
    /// # Errors
    /// As for [`SetSolver::sums`].
    pub fn run(&self, solver: &SetSolver) -> Result<Vec<DieSum>, SolveError> {
        solver.sums(self.ends[0], self.ends[1], self.ranking())
    }
}
