//! A lower bound on the cost to go in a level: the largest of those for its stops and goals, its
//! tour and its paint.

use super::paint::PaintBound;
use super::stop_bound::StopBound;
use super::tour::TourCheck;
use super::{Game, State};
use crate::Heuristic;
use crate::die::Offset;
use crate::maze::Puzzle;
use crate::search::{Budget, Limit};
use crate::solve::Estimator;

pub(super) struct Guide<'a> {
    stops: StopBound<'a>,
    is_closed_form: bool,
    cheapest_roll: u64,
    /// A tour never rolls back, so any three of its rolls in a row show three different faces.
    thirds: Estimator<'a>,
    tour: Option<TourCheck>,
    paint: Option<PaintBound>,
}

impl<'a> Guide<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle<'_>,
        game: &Game<'_>,
        heuristic: Heuristic,
        budget: &mut Budget,
    ) -> Result<Guide<'a>, Limit> {
        let heuristic = match heuristic {
            // A form needs the die's pose.
            Heuristic::ClosedForm if !game.minds_pose => Heuristic::Thirds,
            heuristic => heuristic,
        };
        let is_informed = heuristic != Heuristic::Zero;
        let (rows, cols) = (game.frame.height() as usize, game.frame.width() as usize);
        Ok(Guide {
            stops: StopBound::new(puzzle, game, heuristic, budget)?,
            is_closed_form: heuristic == Heuristic::ClosedForm
                && game.to_tour == 0
                && !game.has_paint,
            cheapest_roll: game.model.face_costs().first().copied().unwrap_or(0),
            thirds: Estimator::thirds(&game.model),
            tour: (is_informed && game.to_tour != 0).then(|| TourCheck::new(game)),
            paint: (is_informed && game.has_paint).then(|| PaintBound::new(rows, cols)),
        })
    }

    /// See [`BoardSpace::gap`](crate::solve::space::BoardSpace::gap).
    #[inline]
    pub(super) fn gap(&self, game: &Game<'_>, state: &State) -> Offset {
        if !self.is_closed_form {
            return Offset::ZERO;
        }
        let at = game.floor.offset(state.cell);
        self.stops
            .next_target(at, state.pose, state.stops.into())
            .map_or(Offset::ZERO, |target| target - at)
    }

    /// `None` means that the level cannot be finished from `state`.
    #[inline]
    pub(super) fn estimate(&self, game: &Game<'_>, state: &State) -> Option<u128> {
        let mut cost: u64 = 0;
        if let Some(tour) = &self.tour {
            let rolls = tour.rolls(game.place(state.cell), state.toured)?;
            cost = self
                .thirds
                .estimate(Offset::new(rolls.into(), 0), state.pose)? as u64;
        }
        if let Some(paint) = &self.paint {
            let rolls = paint.rolls(game.place(state.cell), state.paint.floor());
            cost = cost.max(u64::from(rolls) * self.cheapest_roll);
        }
        let at = game.floor.offset(state.cell);
        cost = cost.max(self.stops.cost(at, state.pose, state.stops.into())?);
        Some(u128::from(cost) * u128::from(game.scale))
    }
}
