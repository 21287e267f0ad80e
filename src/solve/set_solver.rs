//! One query, or any other job, for each die of a set.

use super::{SolveError, Solver, if_any};
use crate::search::{Budget, Limits, Progress, workers};
use crate::{Cell, DiceSet, Die, InputError, Rules};
use std::collections::BinaryHeap;

/// The dice are done in rounds, so that results come out in order and few are held.
const SHARES_EACH_ROUND: u64 = 128;
/// A sum from the table is too quick to be a share on its own.
const LOOKUPS_EACH_SHARE: u64 = 512;

/// A die and its optimal sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DieSum {
    /// The die, as it starts.
    pub die: Die,
    /// `None` means that no route exists.
    pub sum: Option<u128>,
}

/// Which dice to keep: by default all, in the set's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Ranking {
    pub(crate) best: Option<usize>,
    pub(crate) worst: Option<usize>,
}

impl Ranking {
    /// Keeps so many dice with the best sums, the best first. Of dice that tie, the earlier wins.
    pub fn best(self, count: usize) -> Ranking {
        Ranking {
            best: Some(count),
            ..self
        }
    }

    /// Keeps so many with the worst sums, the worst first and after any best. No route is worst of all.
    pub fn worst(self, count: usize) -> Ranking {
        Ranking {
            worst: Some(count),
            ..self
        }
    }
}

/// Answers for each die of a set, under any rules, on every core.
///
/// A rule may name a label that only some of the dice have. The others can never show it.
///
/// ```
/// use diepath::{DiceSet, Ranking, Rules, SetSolver};
///
/// let dice = DiceSet::every_arrangement("1,2,3,4,5,6".parse()?)?;
/// let solver = SetSolver::new(&Rules::default(), dice)?;
/// let best = solver.sums((1, 1).into(), (1, 3).into(), Ranking::default().best(1))?;
/// assert_eq!(best[0].sum, Some(1 + 2 + 3));
/// # Ok::<(), diepath::SolveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SetSolver {
    /// For the first die.
    pub(crate) solver: Solver,
    pub(crate) set: DiceSet,
}

impl SetSolver {
    /// The die of `rules` is not used.
    ///
    /// # Errors
    /// The rules name a label that no die of the set has.
    pub fn new(rules: &Rules, set: DiceSet) -> Result<SetSolver, InputError> {
        let pattern = set.pattern();
        let is_absent = |&(_, label): &(&str, u32)| {
            !pattern
                .labels
                .iter()
                .any(|own| own.values().contains(&label))
        };
        if let Some((rule, label)) = rules.named_labels().find(is_absent) {
            let cause = format!("the rules name label {label}, which none of these dice has");
            return Err(InputError::new(cause).for_setting(rule));
        }
        let mut rules = rules.clone().die(pattern.die_with(&[]));
        rules.is_one_of_many = true;
        Ok(SetSolver {
            solver: Solver::new(&rules)?,
            set,
        })
    }

    /// Sets the limits. Time and memory are for the whole set, and states for each die.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> SetSolver {
        SetSolver {
            solver: self.solver.with_limits(limits),
            ..self
        }
    }

    /// The optimal sum from one cell to another, for the dice that `ranking` keeps.
    ///
    /// # Errors
    /// A cell is off the board, or a limit was met.
    pub fn sums(&self, from: Cell, to: Cell, ranking: Ranking) -> Result<Vec<DieSum>, SolveError> {
        let mut sums: Vec<DieSum> = Vec::new();
        if ranking == Ranking::default() {
            let count = usize::try_from(self.set.numbers()).unwrap_or(usize::MAX);
            self.solver
                .budget()
                .hold(count.saturating_mul(size_of::<DieSum>()))?;
            sums.reserve_exact(count);
        }
        self.each_sum(from, to, ranking, |sum| {
            sums.push(sum);
            Ok::<(), SolveError>(())
        })?;
        Ok(sums)
    }

    /// The same, handed to `take` one by one, so that a large set needs no memory.
    ///
    /// # Errors
    /// As for [`SetSolver::sums`], or `take` fails.
    pub fn each_sum<E: From<SolveError>>(
        &self,
        from: Cell,
        to: Cell,
        ranking: Ranking,
        mut take: impl FnMut(DieSum) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut budget = self.solver.budget();
        if ranking == Ranking::default() {
            return self.sums_in_order(from, to, &budget, |_, sum| take(sum));
        }
        let counts = [ranking.best, ranking.worst]
            .map(|count| (count.unwrap_or(0) as u64).min(self.set.numbers()));
        // A heap may have twice the room that it uses, and a caller may keep each result.
        let bytes = (counts[0] + counts[1]) * 3 * size_of::<DieSum>() as u64;
        budget
            .reserve(bytes.try_into().unwrap_or(usize::MAX))
            .map_err(SolveError::from)?;
        let sign = if self.solver.model.ceiling.is_some() {
            -1
        } else {
            1
        };
        let mut kept: [BinaryHeap<(i128, u64, Option<u128>)>; 2] = Default::default();
        self.sums_in_order(from, to, &budget, |number, DieSum { sum, .. }| {
            let badness = sum.map_or(i128::MAX, |sum| sign * sum as i128);
            for ((heap, count), rank) in kept.iter_mut().zip(counts).zip([badness, -badness]) {
                if (heap.len() as u64) < count {
                    heap.push((rank, number, sum));
                } else if let Some(mut last) = heap.peek_mut().filter(|last| rank < last.0) {
                    *last = (rank, number, sum);
                }
            }
            Ok::<(), SolveError>(())
        })?;
        let [best, mut worst] = kept.map(BinaryHeap::into_sorted_vec);
        worst.retain(|&(rank, number, sum)| best.binary_search(&(-rank, number, sum)).is_err());
        let mut all = best.into_iter().chain(worst);
        all.try_for_each(|(_, number, sum)| {
            self.set
                .die(number)
                .map_or(Ok(()), |die| take(DieSum { die, sum }))
        })
    }

    fn sums_in_order<E: From<SolveError>>(
        &self,
        from: Cell,
        to: Cell,
        budget: &Budget,
        take: impl FnMut(u64, DieSum) -> Result<(), E>,
    ) -> Result<(), E> {
        let with =
            |die: Die, sum: Result<u128, SolveError>| if_any(sum).map(|sum| DieSum { die, sum });
        match self.solver.is_plain {
            true => self.in_rounds(
                LOOKUPS_EACH_SHARE,
                budget,
                |die| with(die, self.solver.sum_for(die, from, to)),
                take,
            ),
            false => self.each_solver(
                budget,
                |solver| with(solver.rules.die, solver.sum(from, to)),
                take,
            ),
        }
    }

    /// Does `job` with a solver for each die, and hands each die's number and result to `take` in order.
    pub(crate) fn each_solver<T: Send, E: From<SolveError>>(
        &self,
        budget: &Budget,
        job: impl Fn(&Solver) -> Result<T, SolveError> + Sync,
        take: impl FnMut(u64, T) -> Result<(), E>,
    ) -> Result<(), E> {
        let at_once = self.set.numbers().min(workers::cores() as u64) as usize;
        let with_solver = |die: Die| {
            let mut limits = budget.left();
            limits.bytes /= at_once;
            job(&Solver::new(&self.solver.rules.clone().die(die))?.with_limits(limits))
        };
        self.in_rounds(1, budget, with_solver, take)
    }

    fn in_rounds<T: Send, E: From<SolveError>>(
        &self,
        dice_each_share: u64,
        budget: &Budget,
        job: impl Fn(Die) -> Result<T, SolveError> + Sync,
        mut take: impl FnMut(u64, T) -> Result<(), E>,
    ) -> Result<(), E> {
        let count = self.set.numbers();
        for first in (0..count).step_by((SHARES_EACH_ROUND * dice_each_share) as usize) {
            let start_of = |share: usize| count.min(first + share as u64 * dice_each_share);
            let progress =
                |done: usize| Progress::new("trying each die", start_of(done), "dice").of(count);
            let do_share = |share: usize| {
                let dice = (start_of(share)..start_of(share + 1))
                    .filter_map(|number| Some((number, self.set.die(number)?)));
                dice.map(|(number, die)| Ok((number, job(die)?)))
                    .collect::<Result<Vec<(u64, T)>, SolveError>>()
            };
            let shares = (count - first)
                .div_ceil(dice_each_share)
                .min(SHARES_EACH_ROUND);
            for (number, result) in workers::each(shares as usize, budget, progress, do_share)?
                .into_iter()
                .flatten()
            {
                take(number, result)?;
            }
        }
        Ok(())
    }
}
