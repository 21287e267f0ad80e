//! Following a route without expanding it.
//!
//! A group turns the die by one rotation of the cube, so at most four repeats restore the pose.
//! Everything after that is the same cycle again, shifted, and is legal until it meets a wall.

use super::{Route, Segment};
use crate::die::{CostModel, Offset, Pose, Refusal, Region};
use crate::{Die, Move};

/// The die on one cell of its route, with the totals so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DieAt {
    pub(crate) at: Offset,
    pub(crate) pose: Pose,
    pub(crate) sum: u128,
    pub(crate) rolls: u128,
}

/// Follows a route from offset zero, as far as it is legal.
pub(crate) struct Walker<'a> {
    model: &'a CostModel,
    board: Region,
    pub(crate) step: DieAt,
    /// The smallest rectangle that holds every cell so far.
    pub(crate) extent: Region,
}

impl<'a> Walker<'a> {
    pub(crate) fn new(model: &'a CostModel, pose: Pose, board: Region) -> Walker<'a> {
        let step = DieAt {
            at: Offset::ZERO,
            pose,
            sum: model.start_fee().into(),
            rolls: 0,
        };
        Walker {
            model,
            board,
            step,
            extent: Region::point(Offset::ZERO),
        }
    }

    fn on_plane(model: &'a CostModel) -> Walker<'a> {
        Walker::new(model, model.start, Region::PLANE)
    }

    /// The die on each cell of a legal `route`, the start included.
    pub(crate) fn steps(model: &'a CostModel, route: &Route) -> impl Iterator<Item = DieAt> {
        let mut walker = Walker::on_plane(model);
        let start = walker.step;
        std::iter::once(start).chain(route.moves().map_while(move |roll| walker.roll(roll).ok()))
    }

    /// The die at the start of a legal `route` and after each of its segments.
    pub(crate) fn segment_ends(model: &'a CostModel, route: &Route) -> impl Iterator<Item = DieAt> {
        let mut walker = Walker::on_plane(model);
        let start = walker.step;
        std::iter::once(start).chain(
            route
                .segments()
                .map_while(move |segment| walker.follow(segment).ok()),
        )
    }

    /// The smallest rectangle that holds a legal `route`.
    pub(crate) fn extent(model: &'a CostModel, route: &Route) -> Region {
        let mut walker = Walker::on_plane(model);
        walker.refusal_along(route);
        walker.extent
    }

    /// Follows `route` to its end, or to just before the roll that is refused.
    pub(crate) fn refusal_along(&mut self, route: &Route) -> Option<Refusal> {
        route
            .segments()
            .find_map(|segment| self.follow(segment).err())
    }

    #[inline]
    fn roll(&mut self, roll: Move) -> Result<DieAt, Refusal> {
        let DieAt {
            at,
            pose,
            sum,
            rolls,
        } = self.step;
        // The labels are asked first, since they may find fault with the roll before.
        let pose = self.model.roll(pose, rolls == 0, roll)?;
        let at = self.model.advance(Offset::ZERO, at, roll, self.board)?;
        self.step = DieAt {
            at,
            pose,
            sum: sum + u128::from(self.model.fee(pose)),
            rolls: rolls + 1,
        };
        self.extent = self.extent.including(at);
        Ok(self.step)
    }

    fn repeat(&mut self, moves: &[Move], count: u64) -> Result<(), Refusal> {
        (0..count)
            .flat_map(|_| moves)
            .try_for_each(|&roll| self.roll(roll).map(drop))
    }

    fn follow(&mut self, segment: Segment<'_>) -> Result<DieAt, Refusal> {
        let before = self.step;
        let earlier = std::mem::replace(&mut self.extent, Region::point(before.at));
        let mut period = 0;
        while period < segment.count && (period == 0 || self.step.pose != before.pose) {
            self.repeat(segment.moves, 1)?;
            period += 1;
        }
        let mut left = segment.count - period;
        if left >= period && self.model.may_roll_on(self.step.pose) {
            left -= period * self.skip_cycles(before, left / period);
        }
        self.extent = self.extent.including(earlier.low).including(earlier.high);
        self.repeat(segment.moves, left).map(|()| self.step)
    }

    /// Makes the cycle that began at `before` again, `most` times or as often as fits the board.
    /// Returns how often that was. `extent` must be the cycle's own.
    fn skip_cycles(&mut self, before: DieAt, most: u64) -> u64 {
        let shift = self.step.at - before.at;
        let (back, ahead) = (
            self.board.low - self.extent.low,
            self.board.high - self.extent.high,
        );
        let fitting = |shift: i64, back: i64, ahead: i64| {
            let room = if shift < 0 { back } else { ahead };
            room.checked_div(shift)
                .map_or(most, |cycles| most.min(cycles as u64))
        };
        let cycles = fitting(shift.north, back.north, ahead.north)
            .min(fitting(shift.east, back.east, ahead.east));
        let travel = Offset::new(shift.north * cycles as i64, shift.east * cycles as i64);
        let last = self.extent.shifted(travel);
        self.extent = self.extent.including(last.low).including(last.high);
        self.step.at = self.step.at + travel;
        self.step.sum += (self.step.sum - before.sum) * u128::from(cycles);
        self.step.rolls += (self.step.rolls - before.rolls) * u128::from(cycles);
        cycles
    }
}

impl Route {
    /// How `die` lies after this route.
    pub(crate) fn turn(&self, die: Die) -> Die {
        // Every rotation of a cube has an order that divides 12.
        let rolls = self
            .segments()
            .flat_map(|segment| (0..segment.count % 12).flat_map(move |_| segment.moves));
        rolls.fold(die, |die, &roll| die.rolled(roll))
    }
}
