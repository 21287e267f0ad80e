//! The one model of a level: a floor of fixed rules, and a state with a little progress in it.

mod floor;
mod guide;
mod guided;
mod legs;
mod paint;
mod play;
mod stop_bound;
mod sweep;
mod tour;

pub(super) use guided::Guided;
pub(super) use paint::places;
pub(super) use play::Played;
pub(super) use sweep::Sweep;

use super::{Maze, Puzzle, StopOrder};
use crate::Move;
use crate::die::{CostModel, Offset, Pose, PoseSet, Refusal, Region};
use crate::search::{Budget, Limit};
use floor::Floor;
use paint::Paint;

/// Why a level forbids a roll.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    /// The die's own rules do.
    Rule(Refusal),
    /// The way is closed, or the cell demands another label.
    Floor,
    Toured,
    Stop,
}

/// All that matters about a die in a level. Searches hold millions, so it has no padding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub(super) struct State {
    pub(super) cell: u32,
    pub(super) pose: Pose,
    /// No roll has been made, and the rules tell that apart from coming back.
    pub(super) is_fresh: bool,
    /// How many are made; or, if they go in any order, a bit for each.
    stops: u16,
    pub(super) paint: Paint,
    /// A bit for each cell of the game's frame.
    pub(super) toured: u128,
}

struct Stop {
    cell: u32,
    poses: PoseSet,
}

pub(super) struct Game<'a> {
    maze: &'a Maze,
    pub(super) floor: Floor,
    model: CostModel,
    /// When maximizing, the most that any roll adds.
    ceiling: Option<u64>,
    /// No roll costs less than this times its estimate for cells that weigh 1.
    scale: u32,
    /// The maze's numbers are weights, and not all 1.
    is_weighted: bool,
    /// The poses that could occur on the south-west cell are odd.
    has_odd_corner: bool,
    must_move: bool,
    stops: Vec<Stop>,
    stop_order: StopOrder,
    /// The smallest rectangle with every open cell. Tours and paint keep a bit for each of its
    /// cells.
    pub(super) frame: Region,
    /// Every open cell, or none if there is no tour.
    to_tour: u128,
    has_paint: bool,
    /// Under paint alone, no rule may look at the labels. The die then keeps one pose, which leaves
    /// a twelfth of the states.
    pub(super) minds_pose: bool,
    pub(super) start: State,
}

impl<'a> Game<'a> {
    pub(super) fn new(puzzle: &Puzzle<'a>, budget: &mut Budget) -> Result<Game<'a>, Limit> {
        let (maze, model, aims) = (puzzle.maze, &puzzle.model, puzzle.aims);
        budget.reserve(maze.weights.bytes() + maze.rows * maze.cols)?;
        let floor = Floor::new(puzzle, budget)?;
        let stops: Vec<Stop> = aims
            .stops
            .iter()
            .map(|stop| Stop {
                cell: floor.number(puzzle.offset(stop.cell)),
                poses: PoseSet::showing(puzzle.rules.die, &stop.labels),
            })
            .collect();
        let frame = if aims.tour || aims.paint {
            puzzle.frame()
        } else {
            Region::point(puzzle.start)
        };
        let bit = |at: Offset| 1u128 << frame.index(at);
        let is_weighted = puzzle.rules.matching.is_none() && maze.is_weighted();
        let ignores_labels = || {
            let sets = [model.allowed, model.ends]
                .into_iter()
                .chain(stops.iter().map(|stop| stop.poses));
            model.has_one_fee()
                && !floor.has_demands()
                && sets.into_iter().all(|poses| poses == PoseSet::ALL)
        };
        let start = State {
            cell: floor.number(puzzle.start),
            pose: model.start,
            is_fresh: aims.must_move || !model.may_roll_on(model.start),
            stops: 0,
            paint: Paint::on_floor(puzzle.painted().map(|at| frame.index(at))),
            toured: if aims.tour { bit(puzzle.start) } else { 0 },
        };
        let (ceiling, scale) = if is_weighted {
            model.weighted(maze.lightest, maze.heaviest)
        } else {
            model.weighted(1, 1)
        };
        Ok(Game {
            maze,
            model: model.clone(),
            ceiling,
            scale,
            is_weighted,
            has_odd_corner: model.start.is_odd() != puzzle.start.is_odd(),
            must_move: aims.must_move,
            stop_order: match aims.stop_order {
                StopOrder::Any if stops.len() < 2 => StopOrder::Listed,
                order => order,
            },
            frame,
            to_tour: if aims.tour {
                frame
                    .cells()
                    .filter(|&at| maze.weight(at).is_some())
                    .map(bit)
                    .sum()
            } else {
                0
            },
            has_paint: aims.paint,
            minds_pose: !(aims.paint && ignores_labels()),
            start,
            stops,
            floor,
        })
    }

    /// The cell's place among the frame's bits.
    #[inline]
    fn place(&self, cell: u32) -> usize {
        self.frame.index(self.floor.offset(cell))
    }

    /// The pose after `roll`, as far as the rules that never change decide.
    #[inline(always)]
    fn fixed_roll(
        &self,
        cell: u32,
        pose: Pose,
        is_fresh: bool,
        roll: Move,
    ) -> Result<Pose, Obstacle> {
        let pose = self
            .model
            .roll(pose, is_fresh, roll)
            .map_err(Obstacle::Rule)?;
        self.floor
            .permits(cell, roll, pose)
            .then_some(pose)
            .ok_or(Obstacle::Floor)
    }

    /// The state after `roll`.
    #[inline]
    pub(super) fn roll(&self, state: &State, roll: Move) -> Result<State, Obstacle> {
        let rolled = self.fixed_roll(state.cell, state.pose, state.is_fresh, roll)?;
        let pose = if self.minds_pose { rolled } else { state.pose };
        let mut next = State {
            cell: self.floor.beside(state.cell, roll),
            pose,
            is_fresh: false,
            ..*state
        };
        if self.to_tour != 0 {
            next.toured |= 1 << self.place(next.cell);
            if { next.toured } == { state.toured } {
                return Err(Obstacle::Toured);
            }
        }
        if self.has_paint {
            next.paint = next.paint.after(roll, self.place(next.cell));
        }
        if !self.stops.is_empty() {
            next.stops = self.stops_after(&next)?;
        }
        Ok(next)
    }

    /// `arrival` still has the stops that were made before it.
    fn stops_after(&self, arrival: &State) -> Result<u16, Obstacle> {
        let makes = |stop: &Stop| stop.cell == arrival.cell && stop.poses.contains(arrival.pose);
        let made = arrival.stops;
        match self.stop_order {
            StopOrder::Any => Ok((0..).zip(&self.stops).fold(made, |made, (index, stop)| {
                made | u16::from(makes(stop)) << index
            })),
            _ if self.stops.get(usize::from(made)).is_some_and(makes) => Ok(made + 1),
            StopOrder::Strict if self.stops.iter().any(|stop| stop.cell == arrival.cell) => {
                Err(Obstacle::Stop)
            }
            _ => Ok(made),
        }
    }

    /// The value of a state's `stops` once all are made.
    fn all_stops(&self) -> u16 {
        let count = self.stops.len();
        (if self.stop_order == StopOrder::Any {
            (1 << count) - 1
        } else {
            count
        }) as u16
    }

    /// The stops that are made, counted from 0.
    pub(super) fn stops_made(&self, state: &State) -> impl Iterator<Item = usize> {
        let made = usize::from(state.stops);
        (0..self.stops.len()).filter(move |&index| {
            if self.stop_order == StopOrder::Any {
                made >> index & 1 == 1
            } else {
                index < made
            }
        })
    }

    /// Whether a route may end here, as far as the rules that never change decide.
    #[inline(always)]
    fn may_end(&self, cell: u32, pose: Pose, is_fresh: bool) -> bool {
        self.floor.is_goal(cell) && self.model.may_end(pose) && !(self.must_move && is_fresh)
    }

    #[inline]
    pub(super) fn is_end(&self, state: &State) -> bool {
        self.may_end(state.cell, state.pose, state.is_fresh)
            && state.stops == self.all_stops()
            && state.paint.floor() == 0
            && { state.toured } == self.to_tour
    }

    /// What an open cell multiplies its fee by.
    #[inline]
    fn weight_at(&self, at: Offset) -> u32 {
        if self.is_weighted {
            self.maze.weight(at).unwrap_or(0)
        } else {
            1
        }
    }

    /// What the cell under the die adds to the sum.
    #[inline]
    pub(super) fn fee(&self, state: &State) -> u64 {
        self.model.fee(state.pose) * u64::from(self.weight_at(self.floor.offset(state.cell)))
    }

    /// The cost of a roll that leads to `state`.
    #[inline]
    fn cost(&self, state: &State) -> u64 {
        self.ceiling
            .map_or(self.fee(state), |ceiling| ceiling - self.fee(state))
    }

    /// What `rolls` rolls that cost `cost` add to the sum.
    pub(super) fn fees_for(&self, cost: u128, rolls: u64) -> u128 {
        crate::die::fees_for(self.ceiling, cost, rolls)
    }

    /// The sum before any roll.
    pub(super) fn start_fee(&self) -> u128 {
        if self.model.pays_start {
            self.fee(&self.start).into()
        } else {
            0
        }
    }

    /// Whether every roll costs the same, so that a shortest route is optimal.
    fn is_uniform(&self) -> bool {
        self.model.has_one_fee() && !self.is_weighted
    }

    pub(super) fn tracks_progress(&self) -> bool {
        !self.stops.is_empty() || self.to_tour != 0 || self.has_paint
    }
}
