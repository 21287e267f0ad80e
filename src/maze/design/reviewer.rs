//! The reviewer, which solves and plays a draft to write its review.
//!
//! Most changes make a draft worse. So the quickest tests come first, and a review stops as soon as the
//! draft has lost more than the annealer would accept.

use super::aim::Brief;
use super::draft::Draft;
use super::review::{PENALTY_UNSOLVED, Review};
use super::routes::{forks, optimal_routes, trodden};
use super::solvability::{Solvability, WORK_EACH_CELL, WORK_EACH_GRAPH_STATE};
use crate::base::random::Random;
use crate::die::Offset;
use crate::maze::game::{Game, LevelSpace};
use crate::maze::rating::{Effort, Horizon, Player, Survey};
use crate::maze::{Maze, Puzzle, Square};
use crate::search::{Budget, Limit};
use crate::solve::space::BoardSpace;
use crate::{Heuristic, SolveError};

/// A draft with more is dropped, since too few of its kind could be tried.
pub(super) const MAX_STATES: u64 = 400_000;

/// The player makes the first many runs, and the second many more if the draft may be kept.
const RUNS: [u64; 2] = [12, 36];
const WORK_EACH_DRAFT: u64 = 400;
const WORK_EACH_PLAYED_STATE: u64 = 2;

/// Reviews drafts, and counts the work.
pub(super) struct Reviewer<'a> {
    budget: &'a Budget,
    pub(super) work: u64,
    pub(super) too_large_drafts: u32,
    random: Random,
}

impl<'a> Reviewer<'a> {
    pub(super) fn new(seed: u64, budget: &'a Budget) -> Self {
        Reviewer {
            budget,
            work: 0,
            too_large_drafts: 0,
            random: Random::new(seed),
        }
    }

    /// `None` means that the draft is no level, has too many states, or loses more than `most`. If it
    /// loses nothing, its effort is the one that a rating gives.
    pub(super) fn review(
        &mut self,
        draft: &Draft<'_>,
        brief: Brief,
        most: u64,
    ) -> Result<Option<Review>, SolveError> {
        match self.review_within(draft, brief, most) {
            Err(SolveError::Input(_)) => Ok(None),
            Err(error) if error.limit() == Some(Limit::States) => {
                self.work += WORK_EACH_GRAPH_STATE * MAX_STATES;
                self.too_large_drafts += 1;
                Ok(None)
            }
            result => Ok(result?.filter(|review| review.penalty(brief.wish) <= most)),
        }
    }

    fn review_within(
        &mut self,
        draft: &Draft<'_>,
        brief: Brief,
        most: u64,
    ) -> Result<Option<Review>, SolveError> {
        let (maze, mut budget) = (self.lay_out(draft)?, self.budget.trial(MAX_STATES));
        let puzzle = draft.puzzle(&maze)?;
        let game = Game::new(&puzzle, &mut budget)?;
        if let Some(verdict) = Solvability::by_sweep(&puzzle, &game) {
            self.work += verdict.work;
            // Every unsolved draft loses more than half of that penalty.
            let least = verdict.rolls.map_or(PENALTY_UNSOLVED / 2, |_| {
                Review::of(verdict).faults(brief.wish)
            });
            if least > most {
                return Ok(None);
            }
        }
        let Survey { graph, unreached } = match brief.is_whole {
            true => Survey::new(&puzzle, &game, Horizon::Finish, &mut budget)?,
            false => Survey {
                graph: optimal_routes(&puzzle, &game, &mut budget)?,
                unreached: Vec::new(),
            },
        };
        let index = |at: Offset| draft.basis.index(at);
        let mut review = Review {
            unreached: unreached.into_iter().map(index).collect(),
            trodden: trodden(&graph)
                .map(|state| index(game.move_table.offset(state.cell)))
                .collect(),
            ..Review::of(Solvability::by_graph(&graph, &mut budget.aside())?)
        };
        if review.verdict.unwanted_rivals(brief.must) > 0 {
            let cells = forks(&graph, &mut self.random).into_iter();
            review.forks = cells
                .map(|cell| index(game.move_table.offset(cell)))
                .collect();
        }
        review.trodden.sort_unstable();
        review.trodden.dedup();
        self.work += review.verdict.work;
        let Some(optimum) = graph.optimum() else {
            return Ok(Some(review));
        };
        let is_lost = |review: &Review| review.penalty(brief.wish) > most;
        let mut player = brief
            .wish
            .effort
            .map(|_| Player::new(&graph, self.random.below_u64(u64::MAX)));
        for runs in RUNS {
            if let Some(player) = player.as_mut().filter(|_| !is_lost(&review)) {
                review.effort = Some(self.play(player, runs, &budget)?);
            }
        }
        if let Some(tiling) = maze.active_tiling().filter(|_| !is_lost(&review)) {
            let sum = sum_for(&puzzle, &game, optimum, &budget)?;
            for (tile, _) in tiling.active() {
                if !is_lost(&review) && self.sum_without(tile as u16, draft)? == Some(sum) {
                    review.idle_tiles.push(tile as u16);
                }
            }
        }
        if player.is_some() && review.penalty(brief.wish) == 0 {
            let mut rater = Player::rater(&graph);
            review.effort = Some(self.play(&mut rater, Player::rated_runs(&graph), &budget)?);
        }
        Ok(Some(review))
    }

    fn lay_out(&mut self, draft: &Draft<'_>) -> Result<Maze, SolveError> {
        self.work += WORK_EACH_DRAFT + WORK_EACH_CELL * draft.pieces.len() as u64;
        Ok(draft.maze()?)
    }

    fn play(
        &mut self,
        player: &mut Player<'_>,
        runs: u64,
        budget: &Budget,
    ) -> Result<Effort, Limit> {
        let before = player.entered;
        let effort = player.play(runs, budget)?;
        self.work += WORK_EACH_PLAYED_STATE * (player.entered - before);
        Ok(effort)
    }

    /// The optimum if one kind of tile were plain floor. A start, a goal or paint stays what it is.
    fn sum_without(&mut self, tile: u16, draft: &Draft<'_>) -> Result<Option<u128>, SolveError> {
        let mut draft = draft.clone();
        for piece in draft
            .pieces
            .iter_mut()
            .filter(|piece| piece.tile == Some(tile))
        {
            *piece = if piece.is_marked() {
                piece.square
            } else {
                Square::Open(1)
            }
            .into();
        }
        let (maze, mut budget) = (self.lay_out(&draft)?, self.budget.trial(MAX_STATES));
        // Without its stops, or the cell that a jump leads to, it may be no level at all.
        let Ok(puzzle) = draft.puzzle(&maze) else {
            return Ok(None);
        };
        let game = Game::for_search(&puzzle, &mut budget)?;
        let graph = optimal_routes(&puzzle, &game, &mut budget)?;
        self.work += WORK_EACH_GRAPH_STATE * graph.states().len() as u64;
        graph
            .optimum()
            .map(|optimum| sum_for(&puzzle, &game, optimum, &budget))
            .transpose()
    }
}

fn sum_for(
    puzzle: &Puzzle<'_>,
    game: &Game<'_>,
    cost: u128,
    budget: &Budget,
) -> Result<u128, SolveError> {
    Ok(LevelSpace::new(puzzle, game, Heuristic::Zero, &mut budget.aside())?.sum(cost))
}
