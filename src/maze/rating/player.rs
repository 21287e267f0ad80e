//! The model of a player, who tries rolls at random, never repeats a state, and undoes each dead end.
//!
//! That is a depth-first search in random order. The states that it has undone when it finishes are
//! those off its route.

use super::Effort;
use crate::base::random::Random;
use crate::maze::game::LevelState;
use crate::search::{Budget, Limit, Progress};
use crate::solve::optima::Graph;
use crate::solve::space::Space;

/// A rating's runs enter at most about this many states in all, unless that leaves too few runs.
const STATES_EACH_RATING: u64 = 20_000_000;
const FEWEST_RUNS: u64 = 20;
const MOST_RUNS: u64 = 2_000;
const RATING_SEED: u64 = 0;

/// Plays a level that can be finished, run after run.
pub(in crate::maze) struct Player<'a> {
    graph: &'a Graph<LevelState>,
    random: Random,
    /// By state: the last run that entered it.
    entered_in: Vec<u32>,
    route: Vec<u32>,
    runs: u32,
    /// These count over all runs.
    undone: u64,
    pub(in crate::maze) entered: u64,
}

impl<'a> Player<'a> {
    pub(in crate::maze) fn new(graph: &'a Graph<LevelState>, seed: u64) -> Player<'a> {
        Player {
            graph,
            random: Random::new(seed),
            entered_in: vec![0; graph.states().len()],
            route: Vec::new(),
            runs: 0,
            undone: 0,
            entered: 0,
        }
    }

    pub(in crate::maze) fn rated_runs(graph: &Graph<LevelState>) -> u64 {
        (STATES_EACH_RATING / graph.states().len() as u64).clamp(FEWEST_RUNS, MOST_RUNS)
    }

    /// The player whose [`Player::rated_runs`] give the effort of a rating.
    pub(in crate::maze) fn rater(graph: &'a Graph<LevelState>) -> Player<'a> {
        Player::new(graph, RATING_SEED)
    }

    /// Makes more runs, and gives the mean of all so far.
    pub(in crate::maze) fn play(&mut self, runs: u64, budget: &Budget) -> Result<Effort, Limit> {
        for done in 0..runs {
            self.run(
                budget,
                Progress::new("rating the level", done, "runs").of(runs),
            )?;
        }
        Ok(Effort::mean(self.undone, self.runs.into()))
    }

    fn run(&mut self, budget: &Budget, progress: Progress) -> Result<(), Limit> {
        const STATES_BETWEEN_CHECKS: u64 = 1 << 15;
        self.runs += 1;
        self.route.clear();
        loop {
            let next = match self.route.last() {
                Some(state) if self.graph.is_end(state) => return Ok(()),
                Some(&state) => self.new_state_after(state),
                None => self.new_start(),
            };
            let Some(next) = next else {
                self.route.pop().expect("the level can be finished");
                self.undone += 1;
                continue;
            };
            self.entered_in[next as usize] = self.runs;
            self.route.push(next);
            self.entered += 1;
            if self.entered.is_multiple_of(STATES_BETWEEN_CHECKS) {
                budget.check(progress)?;
            }
        }
    }

    fn is_new(&self, state: u32) -> bool {
        self.entered_in
            .get(state as usize)
            .is_some_and(|&run| run != self.runs)
    }

    #[inline]
    fn new_state_after(&mut self, state: u32) -> Option<u32> {
        let (mut choices, mut count) = ([0; 4], 0);
        for next in self.graph.next_states(state) {
            choices[count] = next;
            count += usize::from(self.is_new(next));
        }
        match count {
            0 => None,
            1 => Some(choices[0]),
            _ => Some(self.random.pick(&choices[..count])),
        }
    }

    /// Where the die may start in any pose, the player picks that at random too.
    fn new_start(&mut self) -> Option<u32> {
        let starts = self.graph.starts.iter().map(|&(start, _)| start);
        let starts: smallvec::SmallVec<[u32; 24]> =
            starts.filter(|&start| self.is_new(start)).collect();
        (!starts.is_empty()).then(|| self.random.pick(&starts))
    }
}
