//! Annealing: change a cell, solve, and keep the change with a chance that favours the aim. Only
//! whole numbers are used, so that every machine takes the same steps.

use super::draft::{Draft, Verdict};
use crate::maze::{Level, Square};
use crate::random::Random;
use crate::search::{Budget, Limit, Progress};
use crate::{SolveError, Unfinished};

/// In states visited. This is several seconds.
const MAX_WORK: u64 = 400_000_000;

/// The temperature falls from the first to the second over this many steps, and then starts again.
const TEMPERATURES: [u64; 2] = [24, 6];
const STEPS_EACH_COOLING: u64 = 20_000;

/// A draft that has not improved for this many steps is shaken up.
const PATIENCE: u64 = 2 * STEPS_EACH_COOLING;

/// What a draft loses for each roll too few or too many, and for each rival route.
const PENALTY_EACH_ROLL: u64 = 16;
const PENALTY_EACH_RIVAL: u64 = 16;
const PENALTY_UNSOLVED: u64 = 1 << 48;

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub(super) unique: bool,
    pub(super) min_rolls: u64,
    pub(super) max_rolls: u64,
}

impl Aim {
    fn miss(self, rolls: u64) -> u64 {
        self.min_rolls.saturating_sub(rolls) + rolls.saturating_sub(self.max_rolls)
    }

    /// Zero means that the aim is met.
    fn penalty(self, verdict: Verdict) -> u64 {
        let rivals = if self.unique { verdict.rivals } else { 0 };
        match verdict.rolls {
            Some(rolls) => PENALTY_EACH_ROLL * self.miss(rolls) + PENALTY_EACH_RIVAL * rivals,
            // The more that the die can reach, the nearer it is likely to be to the goal.
            None => PENALTY_UNSOLVED - verdict.reached,
        }
    }

    fn not_met(self, nearest: Option<u64>) -> SolveError {
        let kind = if self.unique {
            "level with one solution"
        } else {
            "solvable level"
        };
        let cause = match nearest {
            Some(rolls) => format!(
                "the generator found no {kind} of the length asked for; its best has {rolls} rolls"
            ),
            None => format!("the generator found no {kind}"),
        };
        Unfinished::new(Limit::Drafts).fixed(cause).into()
    }
}

pub(super) fn anneal(mut draft: Draft, aim: Aim, random: &mut Random) -> Result<Level, SolveError> {
    let (mut penalty, mut work) = (u64::MAX, 0);
    let mut nearest: Option<u64> = None;
    let (mut best, mut best_step) = (u64::MAX, 0);
    let mut undo: Vec<(usize, Square)> = Vec::new();
    let budget = Budget::of_job();
    for step in 0u64.. {
        let verdict = draft.verdict()?;
        if aim.penalty(verdict) == 0 {
            break;
        }
        let sound = verdict.rolls.filter(|_| !aim.unique || verdict.rivals == 0);
        nearest = nearest
            .into_iter()
            .chain(sound)
            .min_by_key(|&rolls| aim.miss(rolls));
        work += verdict.work;
        if work > MAX_WORK {
            return Err(aim.not_met(nearest));
        }
        budget.check(Progress::new("designing a level", work, "states").of(MAX_WORK))?;
        if aim.penalty(verdict) <= penalty.saturating_add(tolerance(step, random)) {
            penalty = aim.penalty(verdict);
            undo.clear();
        }
        while let Some((index, square)) = undo.pop() {
            draft.squares[index] = square;
        }
        // Moving a wall takes two changes at once.
        let mut changes = 1 + random.below(2);
        if penalty < best {
            (best, best_step) = (penalty, step);
        } else if step - best_step == PATIENCE {
            (penalty, best, changes) = (u64::MAX, u64::MAX, draft.squares.len());
        }
        for _ in 0..changes {
            let index = random.below(draft.squares.len());
            undo.push((index, draft.squares[index]));
            draft.squares[index] = draft.other_square(index, random);
        }
    }
    Ok(draft.into_level()?)
}

/// How much worse a change may be. Each further temperature's worth is half as likely.
fn tolerance(step: u64, random: &mut Random) -> u64 {
    let [hot, cold] = TEMPERATURES;
    let temperature = hot - (hot - cold) * (step % STEPS_EACH_COOLING) / STEPS_EACH_COOLING;
    temperature * u64::from((1 + random.below_u64(1 << 32)).trailing_zeros())
        + random.below_u64(temperature)
}
