//! Replaying a route without expanding it.
//!
//! A group turns the die by one rotation of the cube, so at most four repeats restore the pose.
//! Everything after that is the same cycle again, shifted.

use super::{Route, Segment};
use crate::die::{CostModel, Offset, Pose, Region};
use crate::{Cell, Die, Face, InputError, Move, Rules};

/// What a route does to the die. See [`Rules::roll`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) sum: u128,
    rolls: u128,
    end_cell: Cell,
    end_die: Die,
}

impl Replay {
    /// The sum that the route shows under the rules.
    pub fn sum(&self) -> u128 {
        self.sum
    }

    /// The number of rolls.
    pub fn rolls(&self) -> u128 {
        self.rolls
    }

    /// Where the die ends.
    pub fn end_cell(&self) -> Cell {
        self.end_cell
    }

    /// How the die lies at the end.
    pub fn end_die(&self) -> Die {
        self.end_die
    }
}

/// The die on one cell of its route, with the totals so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DieAt {
    pub(crate) at: Offset,
    pub(crate) pose: Pose,
    pub(crate) sum: u128,
    pub(crate) rolls: u128,
}

/// Follows a route from offset zero.
#[derive(Clone)]
pub(crate) struct Walker<'a> {
    model: &'a CostModel,
    pub(crate) step: DieAt,
    /// The smallest rectangle that holds every cell so far.
    pub(crate) extent: Region,
    /// The first roll that brought a forbidden face up.
    forbidden: Option<DieAt>,
}

impl<'a> Walker<'a> {
    pub(crate) fn new(model: &'a CostModel, pose: Pose) -> Walker<'a> {
        let step = DieAt {
            at: Offset::ZERO,
            pose,
            sum: model.start_fee().into(),
            rolls: 0,
        };
        Walker {
            model,
            step,
            extent: Region::point(Offset::ZERO),
            forbidden: None,
        }
    }

    /// The die on each cell of `route`, the start included.
    pub(crate) fn steps(model: &'a CostModel, route: &Route) -> impl Iterator<Item = DieAt> {
        let mut walker = Walker::new(model, model.start);
        std::iter::once(walker.step).chain(route.moves().map(move |roll| walker.roll(roll)))
    }

    /// The die at the start of `route` and after each of its segments.
    pub(crate) fn segment_ends(model: &'a CostModel, route: &Route) -> impl Iterator<Item = DieAt> {
        let mut walker = Walker::new(model, model.start);
        std::iter::once(walker.step).chain(
            route
                .segments()
                .map_while(move |segment| walker.follow(segment)),
        )
    }

    fn roll(&mut self, roll: Move) -> DieAt {
        let DieAt {
            at,
            pose,
            sum,
            rolls,
        } = self.step;
        let (at, pose) = (at + Offset::of(roll), pose.rolled(roll));
        self.step = DieAt {
            at,
            pose,
            sum: sum + u128::from(self.model.fee(pose)),
            rolls: rolls + 1,
        };
        self.extent = self.extent.including(at);
        if !self.model.allowed.contains(pose) {
            self.forbidden.get_or_insert(self.step);
        }
        self.step
    }

    fn repeat(&mut self, moves: &[Move], count: u64) {
        for &roll in (0..count).flat_map(|_| moves) {
            self.roll(roll);
        }
    }

    /// Follows one segment, or returns `None` if it strays farther than any two cells are apart.
    pub(crate) fn follow(&mut self, segment: Segment<'_>) -> Option<DieAt> {
        let before = self.step;
        let mut period = 0;
        while period < segment.count && (period == 0 || self.step.pose != before.pose) {
            self.repeat(segment.moves, 1);
            period += 1;
        }
        // The last cycle is walked too: with the first, it spans every cycle between.
        let skipped = (segment.count / period).saturating_sub(2);
        let shift = |now: i64, then: i64| {
            let shifted = i128::from(now) + i128::from(now - then) * i128::from(skipped);
            i64::try_from(shifted)
                .ok()
                .filter(|shifted| shifted.unsigned_abs() < Region::FAR as u64)
        };
        let DieAt {
            at,
            pose,
            sum,
            rolls,
        } = self.step;
        self.step = DieAt {
            at: Offset::new(
                shift(at.north, before.at.north)?,
                shift(at.east, before.at.east)?,
            ),
            pose,
            sum: sum + (sum - before.sum) * u128::from(skipped),
            rolls: rolls + (rolls - before.rolls) * u128::from(skipped),
        };
        self.repeat(segment.moves, segment.count - period * (1 + skipped));
        Some(self.step)
    }

    pub(crate) fn along(mut self, route: &Route) -> Option<Walker<'a>> {
        route
            .segments()
            .try_for_each(|segment| self.follow(segment).map(drop))?;
        Some(self)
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

impl Rules {
    /// Replays `route` from the cell `from`. The time depends on the route's compact length alone.
    ///
    /// ```
    /// let replay = diepath::Rules::default().roll((1, 1).into(), &"(RRRR)^1000".parse()?)?;
    /// assert_eq!((replay.sum(), replay.end_cell()), (14_001, (1, 4001).into()));
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    ///
    /// # Errors
    /// The route breaks a rule or ends beyond ±[`Cell::LIMIT`], or the rules name a label that the
    /// die lacks.
    pub fn roll(&self, from: Cell, route: &Route) -> Result<Replay, InputError> {
        let model = CostModel::new(self)?;
        self.board.check(from)?;
        let too_far = || {
            InputError::new("the route goes out of range")
                .with_fix("coordinates run from -10^18 to 10^18")
        };
        let walker = Walker::new(&model, model.start)
            .along(route)
            .ok_or_else(too_far)?;
        let DieAt {
            at,
            pose,
            sum,
            rolls,
        } = walker.step;
        let end_die = self.die.in_pose(pose);
        let (setting, broken) = if !self.board_from(from).holds(walker.extent) {
            (
                "board",
                format!("the route leaves the board ({})", self.board),
            )
        } else if let Some(step) = walker
            .forbidden
            .filter(|step| step.rolls < rolls || !model.allowed_last.contains(step.pose))
        {
            let label = self.die.in_pose(step.pose).label(Face::Top);
            let rule = if model.allowed_last.contains(step.pose) {
                "never-top-between"
            } else {
                "never-top"
            };
            (
                rule,
                format!(
                    "roll {} brings {label} on top, which the {rule} rule forbids",
                    step.rolls
                ),
            )
        } else if model.monotone && rolls != u128::from(at.distance()) {
            (
                "monotone",
                "the route doubles back, which the monotone rule forbids".into(),
            )
        } else if !model.ends.contains(pose) {
            (
                "end",
                format!("the route ends with {end_die}, which the end rule does not allow"),
            )
        } else {
            return Ok(Replay {
                sum,
                rolls,
                end_cell: self.cell_at(from, at)?,
                end_die,
            });
        };
        Err(InputError::new(broken)
            .with_fix("change the route, or replay it without that rule")
            .for_setting(setting))
    }
}
