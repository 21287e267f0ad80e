//! A lower bound on the cost to go in a level: the largest of those for its stops and goals, its
//! tour, its paint and its tiles.

use super::distances::{Distances, costs_to, rolls_to};
use super::paint::PaintBound;
use super::rounds::{LegEnd, Rounds};
use super::stop_bound::{LooseBound, StopBound};
use super::tour::{self, TourCheck};
use super::{Game, LevelState};
use crate::Heuristic;
use crate::die::{Offset, Pose};
use crate::maze::Puzzle;
use crate::maze::tiles::Tile;
use crate::search::{Budget, Limit};
use crate::solve::Estimator;

/// The most states that the legs of a round may take to measure, all told. That is about a tenth of a second.
const MAX_MEASURED_STATES: usize = 1 << 21;
/// More loose stops make too many sets of them to look at each pose.
const MAX_CHAINED_LOOSE_STOPS: usize = 8;

/// The cost to each loose stop, and to a goal if there is one.
struct MeasuredLegs {
    to_stops: Vec<Distances<u64>>,
    to_goal: Option<Distances<u64>>,
}

impl MeasuredLegs {
    fn new(
        puzzle: &Puzzle<'_>,
        game: &Game<'_>,
        budget: &mut Budget,
    ) -> Result<MeasuredLegs, Limit> {
        let target = |cell: u32, poses| (cell, game.poses_on(cell, poses));
        let goals = puzzle
            .goals
            .iter()
            .map(|&goal| target(game.move_table.number(goal), game.model.ends));
        let stops = game
            .loose_stops
            .cells
            .iter()
            .map(|stop| std::iter::once(target(stop.cell, stop.poses)));
        Ok(MeasuredLegs {
            to_stops: stops
                .map(|stop| costs_to(stop, game, budget))
                .collect::<Result<_, _>>()?,
            to_goal: (!puzzle.goals.is_empty())
                .then(|| costs_to(goals, game, budget))
                .transpose()?,
        })
    }

    #[inline]
    fn cost(&self, cell: u32, pose: Pose, end: LegEnd) -> Option<u64> {
        match end {
            LegEnd::LooseStop(stop) => self.to_stops[stop].from(cell, pose),
            LegEnd::Goal => self
                .to_goal
                .as_ref()
                .map_or(Some(0), |costs| costs.from(cell, pose)),
        }
    }
}

fn loose_bound(wanted: Heuristic, game: &Game<'_>) -> LooseBound {
    let count = game.loose_stops.len();
    let states = (count + 1).saturating_mul(game.move_table.len() * game.looks.count());
    if count > 0 && wanted == Heuristic::ClosedForm && states <= MAX_MEASURED_STATES {
        LooseBound::MeasuredRound
    } else if game.stops.is_empty() && (1..=MAX_CHAINED_LOOSE_STOPS).contains(&count) {
        LooseBound::Chained
    } else {
        LooseBound::OpenRound
    }
}

pub(super) struct LevelHeuristic<'a> {
    stops: StopBound<'a>,
    rounds: Option<Rounds>,
    legs: Option<MeasuredLegs>,
    is_closed_form: bool,
    cheapest_roll: u64,
    /// A tour never rolls back, so unless it is turned, any three of its rolls in a row show three
    /// different faces.
    tour_rolls: Estimator<'a>,
    tour: Option<Box<dyn TourCheck>>,
    paint: Option<PaintBound>,
    /// Where there are tiles.
    to_goal: Option<Distances<u32>>,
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
        let (cheapest_roll, loose) = (game.cheapest_roll(), loose_bound(wanted, game));
        let wants_distances = is_informed && game.tiles.is_some() && !puzzle.goals.is_empty();
        let mut built = LevelHeuristic {
            stops: StopBound::new(puzzle, game, heuristic, loose, budget)?,
            rounds: None,
            legs: (loose == LooseBound::MeasuredRound)
                .then(|| MeasuredLegs::new(puzzle, game, budget))
                .transpose()?,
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
        };
        if is_informed && !game.loose_stops.is_empty() && loose != LooseBound::Chained {
            built.rounds = Some(Rounds::new(
                game,
                |cell, pose, end| built.leg(game, cell, pose, end),
                budget,
            )?);
        }
        Ok(built)
    }

    #[inline]
    fn leg(&self, game: &Game<'_>, cell: u32, pose: Pose, end: LegEnd) -> Option<u64> {
        match &self.legs {
            Some(legs) => legs.cost(cell, pose, end),
            None => self.stops.open_leg(game.move_table.offset(cell), pose, end),
        }
    }

    /// The travel to where the die must go next, if the estimate is a closed form, or else zero.
    #[inline]
    pub(super) fn gap(&self, game: &Game<'_>, state: &LevelState) -> Offset {
        if !self.is_closed_form {
            return Offset::ZERO;
        }
        let at = game.move_table.offset(state.cell);
        self.stops
            .next_target(game, state)
            .map_or(Offset::ZERO, |target| target - at)
    }

    /// `None` means that the level cannot be finished from `state`.
    #[inline]
    pub(super) fn estimate(&self, game: &Game<'_>, state: &LevelState) -> Option<u128> {
        let (mut cost, at) = (0, game.move_table.offset(state.cell));
        let mut minds_goals = true;
        if let Some(tour) = &self.tour {
            if !state.look.is_fresh() && !game.model.may_roll_on(state.pose) && !game.is_end(state)
            {
                return None;
            }
            let rolls = game.cell_sets.read(state.memory, |toured| {
                tour.rolls(game.frame.index(at), toured)
            })?;
            // Once under way, a tour has far more to do than reach its goal.
            minds_goals =
                rolls + 1 >= game.to_tour || !game.stops.is_empty() || !game.loose_stops.is_empty();
            cost = self
                .tour_rolls
                .estimate(Offset::new(rolls.into(), 0), state.pose)? as u64;
        }
        if let Some(paint) = &self.paint {
            let rolls = paint.rolls(at, game.frame, state.paint);
            cost = cost.max(u64::from(rolls) * self.cheapest_roll);
        }
        if let Some(to_goal) = &self.to_goal {
            cost = cost.max(u64::from(to_goal.from(state.cell, state.pose)?) * self.cheapest_roll);
        }
        if minds_goals {
            cost = cost.max(self.stops.cost(game, state)?);
        }
        let cost = u128::from(cost) * u128::from(game.scale);
        let Some(rounds) = &self.rounds else {
            return Some(cost);
        };
        let round = rounds.cost(game.loose_stops_due(state), |end| {
            self.leg(game, state.cell, state.pose, end)
        })?;
        // Measured legs have the weights in them already.
        let scale = if self.legs.is_some() { 1 } else { game.scale };
        Some(cost.max(u128::from(round) * u128::from(scale)))
    }
}
