//! Annealing: begin from a draft that has a route, and make most changes where its review
//! points. A change is kept with a chance that favours the brief.
//!
//! The work is counted in states and not in seconds, so a seed gives the same level on every machine.

use super::aim::{Aim, Brief};
use super::draft::{Draft, DraftStyle};
use super::planting::plant_route;
use super::review::Review;
use super::reviewer::{MAX_STATES, Reviewer};
use crate::base::random::Random;
use crate::maze::rating::Effort;
use crate::search::{Budget, Progress};
use crate::{SolveError, Unfinished};

/// In the units of a [`Verdict`](super::verdict::Verdict). This is several seconds.
const MAX_WORK: u64 = 400_000_000;
/// After so much with no better draft, the annealer settles for its best or starts afresh.
const PATIENCE: u64 = MAX_WORK / 10;
const PATIENCE_SETTLING: u64 = PATIENCE / 4;
const TEMPERATURE: u64 = 6;
/// A draft with no route is given up after this many changes.
const PATIENCE_UNSOLVED: u32 = 50;
/// The work is given up if this many first drafts in a row have too many states.
const PATIENCE_TOO_LARGE: u32 = 6;

/// With so many rivals, one cell makes little difference, so all the forks of a route are blocked at once.
const RIVALS_WORTH_FENCING: u64 = 20;

/// A draft that meets its brief.
pub(super) struct Finished<'a> {
    pub(super) draft: Draft<'a>,
    pub(super) rolls: u64,
    pub(super) effort: Option<Effort>,
}

#[derive(Clone)]
struct Reviewed<'a> {
    draft: Draft<'a>,
    review: Review,
}

impl<'a> Reviewed<'a> {
    /// The lower the better. What the draft must be counts before what it is hoped to be.
    fn rank(&self, brief: Brief) -> (u64, u64) {
        (
            self.review.faults(brief.must),
            self.review.penalty(brief.wish),
        )
    }

    /// The best of many drafts was lucky in its few runs of the player, so it is rated in full.
    fn in_words(mut self, aim: Aim, budget: &Budget) -> Result<Option<String>, SolveError> {
        if self.review.effort.is_some() {
            let maze = self.draft.maze()?;
            let rating = self.draft.puzzle(&maze)?.rate_on(&mut budget.aside())?;
            self.review.effort = rating.effort().map(Effort::from_f64).transpose()?;
        }
        Ok(self.review.in_words(aim))
    }

    fn finished(self) -> Finished<'a> {
        Finished {
            draft: self.draft,
            rolls: self.review.verdict.rolls.unwrap_or(0),
            effort: self.review.effort,
        }
    }
}

struct Annealer<'a, 'b> {
    style: &'a dyn DraftStyle,
    brief: Brief,
    random: Random,
    reviewer: Reviewer<'b>,
    budget: &'b Budget,
}

/// A draft that is all that the brief hopes for; or once progress has stalled, all that it must be.
pub(super) fn anneal<'a>(
    style: &'a dyn DraftStyle,
    brief: Brief,
    seed: u64,
    budget: &Budget,
) -> Result<Finished<'a>, SolveError> {
    let mut random = Random::new(seed);
    let reviewer = Reviewer::new(random.below_u64(u64::MAX), budget);
    let mut annealer = Annealer {
        style,
        brief,
        random,
        reviewer,
        budget,
    };
    let mut nearest: Option<Reviewed<'a>> = None;
    while annealer.reviewer.work < MAX_WORK {
        if nearest.is_none() && annealer.reviewer.too_large_drafts >= PATIENCE_TOO_LARGE {
            break;
        }
        let mut draft = style.first_draft(&mut annealer.random);
        annealer.reviewer.work += plant_route(&mut draft, &mut annealer.random, budget)?;
        let Some(best) = annealer.run(draft, brief, PATIENCE)? else {
            continue;
        };
        if best.review.penalty(brief.wish) == 0 {
            return Ok(best.finished());
        }
        if let Some(settled) = annealer.settle_for(&best)? {
            return Ok(settled.finished());
        }
        nearest = nearest
            .into_iter()
            .chain([best])
            .min_by_key(|reviewed| reviewed.rank(brief));
    }
    let words = nearest
        .map(|nearest| nearest.in_words(brief.must, budget))
        .transpose()?;
    let outcome = match words.flatten() {
        Some(words) => format!("its best draft has {words}"),
        None if annealer.reviewer.too_large_drafts > 0 => return Err(too_many_states(brief.must)),
        None => "no draft had a route".into(),
    };
    let cause = format!(
        "the generator found no {} within its budget: {outcome}",
        brief.must.in_words()
    );
    Err(Unfinished::of_generator(
        cause,
        "ask for less, use a larger grid, or try another seed",
    )
    .into())
}

pub(super) fn too_many_states(aim: Aim) -> SolveError {
    let cause = format!(
        "the generator found no {}: its drafts have more than {MAX_STATES} states, which is past the limit",
        aim.in_words()
    );
    let advice = match aim.effort {
        Some(_) => {
            "ask for a length and not an effort, or use a smaller grid or fewer tiles that wear out"
        }
        None => "use a smaller grid, or fewer stops, flags and tiles that wear out",
    };
    Unfinished::of_generator(cause, advice).into()
}

impl<'a> Annealer<'a, '_> {
    fn review(
        &mut self,
        draft: Draft<'a>,
        brief: Brief,
        most: u64,
    ) -> Result<Option<Reviewed<'a>>, SolveError> {
        let progress = Progress::new(
            "refining a level",
            self.reviewer.work.min(MAX_WORK),
            "states",
        )
        .of(MAX_WORK);
        let review = self
            .budget
            .during(progress, || self.reviewer.review(&draft, brief, most))??;
        Ok(review.map(|review| Reviewed { draft, review }))
    }

    /// Anneals a draft until it is done or stalls, and gives the best that it came to.
    fn run(
        &mut self,
        draft: Draft<'a>,
        brief: Brief,
        patience: u64,
    ) -> Result<Option<Reviewed<'a>>, SolveError> {
        let Some(mut current) = self.review(draft, brief, u64::MAX)? else {
            return Ok(None);
        };
        let (mut best, mut stall, mut unsolved) =
            (current.clone(), self.reviewer.work + patience, 0);
        while best.review.penalty(brief.wish) > 0
            && self.reviewer.work < stall.min(MAX_WORK)
            && unsolved < PATIENCE_UNSOLVED
        {
            let draft = self.changed(&current);
            let most = current.review.penalty(brief.wish) + self.random.tolerance(TEMPERATURE);
            current = self.review(draft, brief, most)?.unwrap_or(current);
            if current.rank(brief) < best.rank(brief) {
                (best, stall) = (current.clone(), self.reviewer.work + patience);
            }
            unsolved += u32::from(current.review.verdict.rolls.is_none());
        }
        Ok(Some(best))
    }

    fn changed(&mut self, current: &Reviewed<'a>) -> Draft<'a> {
        let rivals = current.review.verdict.unwanted_rivals(self.brief.must);
        if rivals >= RIVALS_WORTH_FENCING && self.random.coin() {
            return self.blocking(&current.draft, &current.review.forks);
        }
        let mut draft = current.draft.clone();
        // Moving a wall takes two changes at once.
        for _ in 0..1 + self.random.below(2) {
            self.style.change(
                &mut draft,
                &|random| current.review.pick(&current.draft, random),
                &mut self.random,
            );
        }
        draft
    }

    /// The draft with these cells blocked, as far as they may be.
    fn blocking(&self, draft: &Draft<'a>, indexes: &[usize]) -> Draft<'a> {
        let mut draft = draft.clone();
        for &index in indexes {
            if let Some(blocked) = self.style.blocked().filter(|_| draft.may_block(index)) {
                draft.pieces[index] = blocked;
            }
        }
        draft
    }

    /// Gives up the brief's hopes: blocks the unreached cells, and anneals toward what the draft must be.
    fn settle_for(&mut self, best: &Reviewed<'a>) -> Result<Option<Reviewed<'a>>, SolveError> {
        if best.review.verdict.rolls.is_none() {
            return Ok(None);
        }
        let (draft, brief) = (
            self.blocking(&best.draft, &best.review.unreached),
            self.brief.settling(),
        );
        let settled = self.run(draft, brief, PATIENCE_SETTLING)?;
        Ok(settled.filter(|settled| settled.review.penalty(brief.must) == 0))
    }
}
