//! Blind annealing: change any cell, solve, and keep the change with a chance that favours the aim.
//!
//! It is tried first for every aim that it knows, and its steps must never change, since people keep
//! seeds in place of levels. Only whole numbers are used, so that every machine takes the same steps.

use super::aim::Aim;
use super::draft::{Draft, Piece, Style};
use super::plain::Plain;
use super::verdict::Verdict;
use crate::SolveError;
use crate::random::Random;
use crate::search::{Budget, Progress};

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

/// Zero means that the aim is met.
fn penalty_of(verdict: Verdict, aim: Aim) -> u64 {
    match verdict.rolls {
        Some(rolls) => {
            PENALTY_EACH_ROLL * aim.rolls.miss(rolls)
                + PENALTY_EACH_RIVAL * verdict.unwanted_rivals(aim)
        }
        // The more that the die can reach, the nearer it is likely to be to the goal.
        None => PENALTY_UNSOLVED - verdict.reached,
    }
}

/// A draft that meets the aim, unless the work runs out.
pub(super) fn anneal<'a>(
    style: &'a Plain,
    aim: Aim,
    random: &mut Random,
) -> Result<Option<Draft<'a>>, SolveError> {
    let mut draft = style.first_draft(random);
    let (mut penalty, mut work) = (u64::MAX, 0);
    let (mut best, mut best_step) = (u64::MAX, 0);
    let mut undo: Vec<(usize, Piece)> = Vec::new();
    let budget = Budget::of_job();
    for step in 0u64.. {
        let progress = Progress::new("designing a level", work, "states").of(MAX_WORK);
        let verdict = budget.during(progress, || Verdict::on(&draft))??;
        if penalty_of(verdict, aim) == 0 {
            break;
        }
        work += verdict.work;
        if work > MAX_WORK || step == 0 && is_hopeless(verdict, aim, draft.pieces.len()) {
            return Ok(None);
        }
        if penalty_of(verdict, aim) <= penalty.saturating_add(random.tolerance(temperature(step))) {
            penalty = penalty_of(verdict, aim);
            undo.clear();
        }
        while let Some((index, piece)) = undo.pop() {
            draft.pieces[index] = piece;
        }
        // Moving a wall takes two changes at once.
        let mut changes = 1 + random.below(2);
        if penalty < best {
            (best, best_step) = (penalty, step);
        } else if step - best_step == PATIENCE {
            (penalty, best, changes) = (u64::MAX, u64::MAX, draft.pieces.len());
        }
        for _ in 0..changes {
            let index = random.below(draft.pieces.len());
            undo.push((index, draft.pieces[index]));
            draft.pieces[index] = style.other_piece(&draft, index, random);
        }
    }
    Ok(Some(draft))
}

/// Whether a first draft has countless solutions, and the work would run out before a quarter of its
/// cells had been changed.
fn is_hopeless(verdict: Verdict, aim: Aim, cells: usize) -> bool {
    verdict.unwanted_rivals(aim) >= Verdict::COUNTLESS_RIVALS
        && MAX_WORK / verdict.work < cells as u64 / 4
}

fn temperature(step: u64) -> u64 {
    let [hot, cold] = TEMPERATURES;
    hot - (hot - cold) * (step % STEPS_EACH_COOLING) / STEPS_EACH_COOLING
}
