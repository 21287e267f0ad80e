//! A level as a space to search: its game, with the guide that estimates the cost to go, from where
//! any opening moves have left the die.

use super::gathering::Gathering;
use super::heuristic::LevelHeuristic;
use super::{Game, LevelState, Played, tour};
use crate::die::{CostModel, Offset};
use crate::maze::Puzzle;
use crate::maze::tiles::Tile;
use crate::search::{Budget, Limit};
use crate::solve::optima::{Graph, Reach};
use crate::solve::space::{BoardSpace, Space, Stance, diagonal_order};
use crate::{Heuristic, Move};

/// Up to this many cells, greedy search does well enough without gathering the paint.
const SMALL_PAINT_AREA: u128 = 25;

/// With more, a search meets too few of their sets to be worth a page of numbers for each.
const MAX_NUMBERED_LOOSE_STOPS: usize = 16;

/// No die can be on the move table's first cell, which is in a spare row.
const ROOT_CELL: u32 = 0;

pub(in crate::maze) struct LevelSpace<'a> {
    pub(super) game: &'a Game<'a>,
    heuristic: LevelHeuristic<'a>,
    gathering: Option<Gathering>,
    /// From the start that gives it the best sum.
    opening: Played,
    /// Under `any-start`, where the opening leads from each start that allows it, and how much worse
    /// that is than the best.
    choices: Vec<(LevelState, u128)>,
    is_monotone: bool,
    /// Where a tour is headed, if it has a goal.
    tour_end: Option<Offset>,
    /// If there is just one, and no tile can carry the die toward it.
    only_goal: Option<Offset>,
    /// The length of a whole route. It matters only when maximizing, and all are then as long.
    rolls: u64,
}

impl Game<'_> {
    /// The level's graph, as far as `reach`. It is given only if every roll could be judged.
    pub(in crate::maze) fn graph(
        &self,
        puzzle: &Puzzle<'_>,
        heuristic: Heuristic,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<Graph<LevelState>, Limit> {
        let space = LevelSpace::new(puzzle, self, heuristic, budget)?;
        let graph = Graph::new(&space, reach, budget);
        self.judged_every_roll().and(graph)
    }
}

impl<'a> LevelSpace<'a> {
    pub(in crate::maze) fn new(
        puzzle: &'a Puzzle<'_>,
        game: &'a Game<'a>,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let rolls = match game.to_tour {
            0 => (puzzle.offset(puzzle.to()) - puzzle.start).distance(),
            cells => u64::from(cells) - u64::from(game.tour_home.is_none()),
        };
        let mut openings = game.plays(&puzzle.opening, budget)?;
        openings.retain(|played| played.is_legal());
        let best = openings
            .iter()
            .min_by_key(|played| game.model.rank_of(played.sum));
        let opening = *best.expect("a puzzle's opening is legal");
        let choice = |played: &Played| (played.state, played.sum.abs_diff(opening.sum));
        Ok(LevelSpace {
            game,
            heuristic: LevelHeuristic::new(puzzle, game, heuristic, budget)?,
            gathering: None,
            tour_end: puzzle.goals.first().copied(),
            only_goal: puzzle
                .goals
                .first()
                .copied()
                .filter(|_| puzzle.goals.len() == 1 && !game.maze.has_tile(Tile::carries)),
            opening,
            choices: openings
                .iter()
                .filter(|_| game.is_any_start)
                .map(choice)
                .collect(),
            is_monotone: game.model.monotone && !game.maze.has_tile(Tile::carries),
            rolls,
        })
    }

    /// The same space, made ready for greedy search.
    pub(in crate::maze) fn for_greedy(
        self,
        puzzle: &Puzzle<'_>,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let is_scattered = self.game.has_paint
            && self.game.to_tour == 0
            && self.game.frame.area() > SMALL_PAINT_AREA;
        let gathering = is_scattered
            .then(|| Gathering::new(puzzle, self.game, budget))
            .transpose()?;
        Ok(LevelSpace { gathering, ..self })
    }

    #[cold]
    fn estimate_at_root(&self) -> Option<u128> {
        let by = |(state, extra): &(LevelState, u128)| {
            Some(self.heuristic.estimate(self.game, state)? + extra)
        };
        self.choices.iter().filter_map(by).min()
    }
}

impl Space for LevelSpace<'_> {
    type State = LevelState;

    fn start(&self) -> LevelState {
        match self.game.is_any_start {
            true => LevelState {
                cell: ROOT_CELL,
                ..self.opening.state
            },
            false => self.opening.state,
        }
    }

    fn choices(&self) -> &[(LevelState, u128)] {
        &self.choices
    }

    #[inline]
    fn is_root(&self, state: &LevelState) -> bool {
        state.cell == ROOT_CELL
    }

    #[inline]
    fn step(&self, state: &LevelState, roll: Move) -> Option<LevelState> {
        self.game.roll(state, roll).ok()
    }

    #[inline]
    fn cost(&self, state: &LevelState) -> u64 {
        self.game.cost_on(state.cell, state.pose)
    }

    #[inline]
    fn is_end(&self, state: &LevelState) -> bool {
        self.game.is_end(state) && !self.is_root(state)
    }

    #[inline]
    fn estimate(&self, state: &LevelState) -> Option<u128> {
        if self.is_root(state) {
            return self.estimate_at_root();
        }
        self.heuristic.estimate(self.game, state)
    }

    fn is_monotone(&self) -> bool {
        self.is_monotone
    }
}

impl BoardSpace for LevelSpace<'_> {
    fn model(&self) -> &CostModel {
        &self.game.model
    }

    #[inline]
    fn stance(&self, state: &LevelState) -> Stance {
        Stance {
            at: self.game.move_table.offset(state.cell),
            pose: state.pose,
            is_fresh: state.look.is_fresh(),
        }
    }

    fn sum(&self, cost: u128) -> u128 {
        let rolls = self.rolls.saturating_sub(self.opening.rolls as u64);
        match self.game.ceiling {
            Some(_) => (self.opening.sum + self.game.fees_for(0, rolls)).saturating_sub(cost),
            None => self.opening.sum + cost,
        }
    }

    #[inline]
    fn roll_order(&self, state: &LevelState) -> [Move; 4] {
        match self.game.to_tour {
            0 => diagonal_order(self.heuristic.gap(self.game, state)),
            _ if self.game.is_short_tour_of_labels() => Move::ALL,
            _ => tour::roll_order(self.game, state, self.tour_end),
        }
    }

    fn hunch(&self, state: &LevelState) -> Option<u128> {
        let gathering = self.gathering.as_ref().filter(|_| !self.is_root(state));
        Some(
            match gathering.map_or(0, |gathering| gathering.work_left(self.game, state)) {
                0 => self.estimate(state)?,
                // Any work that is left ranks behind every estimate.
                work => (u64::MAX / 2) as u128 + work,
            },
        )
    }

    fn costs_are_uniform(&self) -> bool {
        self.game.is_uniform()
    }

    fn has_free_detours(&self) -> bool {
        let Game { model, maze, .. } = self.game;
        let has_free_cells = self.game.is_weighted && maze.lightest == 0;
        let has_free_faces = model.face_costs().contains(&0);
        self.game.to_tour == 0 && model.ceiling.is_none() && (has_free_cells || has_free_faces)
    }

    fn rolls_needed(&self, state: &LevelState) -> u64 {
        let at = self.game.move_table.offset(state.cell);
        let goal = self.only_goal.filter(|_| !self.is_root(state));
        goal.map_or(0, |goal| (goal - at).distance())
    }

    fn state_count(&self) -> Option<usize> {
        let game = self.game;
        if !game.has_few_states() || game.loose_stops.len() > MAX_NUMBERED_LOOSE_STOPS {
            return None;
        }
        let stages = (game.stops.len() + 1).checked_mul(1 << game.loose_stops.len())?;
        stages.checked_mul(game.move_table.len() * game.looks.each_cell())
    }

    #[inline]
    fn state_number(&self, state: &LevelState) -> usize {
        if state.look.is_fresh() {
            return usize::MAX;
        }
        let stage = usize::from(state.stops) << self.game.loose_stops.len()
            | self.game.loose_stops_due(state) as usize;
        let cell = stage
            .saturating_mul(self.game.move_table.len())
            .saturating_add(state.cell as usize);
        cell.saturating_mul(self.game.looks.each_cell())
            .saturating_add(state.look.place_on_cell())
    }
}
