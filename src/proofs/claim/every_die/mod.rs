//! Claims about a die with unknown labels.
//!
//! A label times a distance is not linear, so nothing decides every such claim. But a sum is the least of
//! the table's pieces, each of which is linear in the labels and linear in the offset. So the plane and the
//! labels fall into finitely many *cases*, and in each the claim is false only if some such inequalities
//! all hold. A mixture of them that is plainly negative shows that they never do. Where there is none, whole
//! labels that meet them are put to the ordinary procedure.

mod case;
mod doubt;
mod evaluate;
mod proof;
mod system;
mod trials;
mod value;

use super::language::{Statement, Test};
use super::{Claim, Decision, Poses, Question};
use crate::die::Pose;
use crate::search::Budget;
use crate::{Die, DiePattern, Rules, SolveError};
use proof::{Ending, prove};
use trials::{Trials, Witness};

/// Most false claims fail for one of the first few dice, which are the smallest. The rest are tried only
/// if there is no proof.
const FIRST_SAMPLES: u64 = 96;
const ALL_SAMPLES: u64 = 2_000;

pub(crate) enum ForEveryDie {
    Proved {
        cases: u64,
    },
    /// Its condition never holds.
    Untested,
    /// The ordinary procedure's decision for this die has a counterexample.
    False(Die, Decision),
    Undecided {
        reason: String,
    },
}

pub(crate) fn decide_for_every_die(
    question: Question<'_>,
    rules: &Rules,
    die: &DiePattern,
    poses: Poses,
    budget: &mut Budget,
) -> Result<ForEveryDie, SolveError> {
    let (trials, mut is_tested) = (
        Trials {
            question,
            rules,
            die,
            poses,
        },
        false,
    );
    let refuted = |witness: Witness, budget: &Budget| {
        let witness = trials.shrink(witness, budget)?;
        Ok(ForEveryDie::False(
            trials.die_of(&witness),
            witness.decision,
        ))
    };
    if let Some(witness) = trials.sample(0..FIRST_SAMPLES, &mut is_tested, budget)? {
        return refuted(witness, budget);
    }
    let starts = starts(die, poses);
    match prove(trials, &starts, budget)? {
        Ending::Refuted(witness) => refuted(witness, budget),
        Ending::Open(reason) => {
            match trials.sample(FIRST_SAMPLES..ALL_SAMPLES, &mut is_tested, budget)? {
                Some(witness) => refuted(witness, budget),
                None => Ok(ForEveryDie::Undecided { reason }),
            }
        }
        Ending::Proved(cases) => {
            let (false, Question::Claim(Claim { text, statement })) = (is_tested, question) else {
                return Ok(ForEveryDie::Proved { cases });
            };
            let statement = Statement {
                claim: Test::Literal(false),
                condition: statement.condition.clone(),
            };
            let never = Claim {
                text: text.clone(),
                statement,
            };
            Ok(
                match prove(
                    Trials {
                        question: Question::Claim(&never),
                        ..trials
                    },
                    &starts,
                    budget,
                )? {
                    Ending::Proved(_) => ForEveryDie::Untested,
                    _ => ForEveryDie::Proved { cases },
                },
            )
        }
    }
}

/// Every die in one pose is every die in them all.
fn starts(die: &DiePattern, poses: Poses) -> Vec<Pose> {
    if poses == Poses::AsStated || *die == DiePattern::every() {
        return vec![Pose::START];
    }
    let is_first = |&pose: &Pose| {
        Pose::all().find(|&other| die.in_pose(other) == die.in_pose(pose)) == Some(pose)
    };
    Pose::all().filter(is_first).collect()
}

#[cfg(test)]
mod tests;
