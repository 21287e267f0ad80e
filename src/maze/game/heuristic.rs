//! A lower bound on the cost to go in a level: the largest of those for its stops and goals, its
//! tour, its paint and its tiles.

use super::distances::rolls_to;
use super::paint::PaintBound;
use super::stop_bound::StopBound;
use super::tour::{self, TourCheck};
use super::{Game, LevelState};
use crate::Heuristic;
use crate::die::Offset;
use crate::maze::Puzzle;
use crate::maze::tiles::Tile;
use crate::search::{Budget, DistanceMap, Limit};
use crate::solve::Estimator;

pub(super) struct LevelHeuristic<'a> {
    stops: StopBound<'a>,
    is_closed_form: bool,
    cheapest_roll: u64,
    /// A tour never rolls back, so unless it is turned, any three of its rolls in a row show three
    /// different faces.
    tour_rolls: Estimator<'a>,
    tour: Option<Box<dyn TourCheck>>,
    paint: Option<PaintBound>,
    /// Where there are tiles.
    to_goal: Option<DistanceMap<u32>>,
}

/// The best estimate of distance, up to the one that is `wanted`, that holds in this game.
fn admissible(wanted: Heuristic, game: &Game<'_>) -> Heuristic {
    match wanted {
        _ if game.maze.has_tile(Tile::carries) => Heuristic::Zero,
        // A die that is turned can keep to its two cheapest faces.
        Heuristic::ClosedForm | Heuristic::Thirds
            if game.maze.has_tile(|tile| tile.turn.is_some()) =>
        {
            Heuristic::Manhattan
        }
        // A form adds nothing if all poses look alike, and serves only half of the poses on a cell.
        Heuristic::ClosedForm if !game.minds_pose() || game.is_any_start => Heuristic::Thirds,
        _ => wanted,
    }
}

impl<'a> LevelHeuristic<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle<'_>,
        game: &Game<'_>,
        wanted: Heuristic,
        budget: &mut Budget,
    ) -> Result<LevelHeuristic<'a>, Limit> {
        let (heuristic, is_informed) = (admissible(wanted, game), wanted != Heuristic::Zero);
        let cheapest_roll = game.model.face_costs().first().copied().unwrap_or(0);
        let wants_distances = is_informed && game.tiles.is_some() && !puzzle.goals.is_empty();
        Ok(LevelHeuristic {
            stops: StopBound::new(puzzle, game, heuristic, budget)?,
            is_closed_form: heuristic == Heuristic::ClosedForm
                && game.to_tour == 0
                && !game.has_paint,
            cheapest_roll,
            // The one closed tour that rolls back has two rolls, which thirds takes at the cheapest.
            tour_rolls: match admissible(Heuristic::Thirds, game) {
                Heuristic::Thirds => Estimator::thirds(&game.model),
                _ => Estimator::EachCell(cheapest_roll),
            },
            tour: (is_informed && game.to_tour != 0).then(|| tour::check_for(game)),
            paint: (is_informed && game.has_paint).then(PaintBound::default),
            to_goal: wants_distances
                .then(|| rolls_to(&puzzle.goals, game, budget))
                .transpose()?,
        })
    }

    /// The travel to where the die must go next, if the estimate is a closed form, or else zero.
    #[inline]
    pub(super) fn gap(&self, game: &Game<'_>, state: &LevelState) -> Offset {
        if !self.is_closed_form {
            return Offset::ZERO;
        }
        let at = game.move_table.offset(state.cell);
        self.stops
            .next_target(at, state.pose, state.stops.into())
            .map_or(Offset::ZERO, |target| target - at)
    }

    /// `None` means that the level cannot be finished from `state`.
    #[inline]
    pub(super) fn estimate(&self, game: &Game<'_>, state: &LevelState) -> Option<u128> {
        let (mut cost, at) = (0, game.move_table.offset(state.cell));
        if let Some(tour) = &self.tour {
            let rolls = game.cell_sets.read(state.memory, |toured| {
                tour.rolls(game.frame.index(at), toured)
            })?;
            cost = self
                .tour_rolls
                .estimate(Offset::new(rolls.into(), 0), state.pose)? as u64;
        }
        if let Some(paint) = &self.paint {
            let rolls = paint.rolls(at, game.frame, state.paint);
            cost = cost.max(u64::from(rolls) * self.cheapest_roll);
        }
        if let Some(to_goal) = &self.to_goal {
            cost = cost.max(u64::from(to_goal.cost(state.cell)?) * self.cheapest_roll);
        }
        cost = cost.max(self.stops.cost(at, state.pose, state.stops.into())?);
        Some(u128::from(cost) * u128::from(game.scale))
    }
}
