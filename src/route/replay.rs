//! Replaying a route under the rules: what it shows, whether it is legal, and whether it is
//! finished.

use super::{Route, Walker};
use crate::die::{CostModel, Refusal};
use crate::{Cell, Die, Face, InputError, Rules};

/// What a route does to the die, as far as it is legal. See [`Rules::replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) sum: u128,
    pub(crate) rolls: u128,
    pub(crate) end_cell: Cell,
    pub(crate) end_die: Die,
    pub(crate) is_legal: bool,
    pub(crate) is_finished: bool,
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

    /// Whether the rules allow every roll. If not, the replay stops before the first bad one, which
    /// is the one after its [rolls](Replay::rolls).
    pub fn is_legal(&self) -> bool {
        self.is_legal
    }

    /// Whether the route is legal, and may end where it does.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl Rules {
    /// Replays `route` from the cell `from`, as far as it is legal. The time depends on the route's
    /// compact length alone.
    ///
    /// ```
    /// let rules = diepath::Rules::classic();
    /// let replay = rules.replay((1, 1).into(), &"R".parse()?)?;
    /// assert!(replay.is_legal() && !replay.is_finished());
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    ///
    /// # Errors
    /// `from` is off the board, the route ends beyond ±[`Cell::LIMIT`], or the rules name a label
    /// that the die lacks.
    pub fn replay(&self, from: Cell, route: &Route) -> Result<Replay, InputError> {
        Ok(self.walk(from, route)?.0)
    }

    /// Like [`Rules::replay`], for a route that must be legal and finished.
    ///
    /// ```
    /// let replay = diepath::Rules::default().roll((1, 1).into(), &"(RRRR)^1000".parse()?)?;
    /// assert_eq!((replay.sum(), replay.end_cell()), (14_001, (1, 4001).into()));
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Rules::replay`], or the route breaks a rule.
    pub fn roll(&self, from: Cell, route: &Route) -> Result<Replay, InputError> {
        let replay = self.legal_replay(from, route)?;
        if replay.is_finished {
            return Ok(replay);
        }
        let cause = format!(
            "the route ends with {}, which the end rule does not allow",
            replay.end_die
        );
        Err(broken("end", cause))
    }

    /// Like [`Rules::replay`], with an error that names the first bad roll.
    pub(crate) fn legal_replay(&self, from: Cell, route: &Route) -> Result<Replay, InputError> {
        let (replay, refusal) = self.walk(from, route)?;
        let Some(refusal) = refusal else {
            return Ok(replay);
        };
        let brings = |rolls: u128| {
            let label = route.slice(0, rolls).turn(self.die).label(Face::Top);
            format!(
                "roll {rolls} brings {label} on top, which the {} rule forbids",
                refusal.setting()
            )
        };
        let bad_roll = replay.rolls + 1;
        let cause = match refusal {
            Refusal::AfterLastRoll => brings(replay.rolls),
            Refusal::NeverTop => brings(bad_roll),
            Refusal::DoublesBack => {
                format!("roll {bad_roll} doubles back, which the monotone rule forbids")
            }
            Refusal::OffBoard => {
                format!("roll {bad_roll} leaves the board ({})", self.board)
            }
        };
        Err(broken(refusal.setting(), cause))
    }

    fn walk(&self, from: Cell, route: &Route) -> Result<(Replay, Option<Refusal>), InputError> {
        let model = CostModel::new(self)?;
        self.board.check(from)?;
        let mut walker = Walker::new(&model, model.start, self.board_from(from));
        let refusal = walker.refusal_along(route);
        let step = walker.step;
        let [row, col] = self.coordinates(from, step.at);
        let end_cell = Cell::in_range(row, col).ok_or_else(|| {
            InputError::new("the route goes out of range")
                .with_fix("coordinates run from -10^18 to 10^18")
        })?;
        let replay = Replay {
            sum: step.sum,
            rolls: step.rolls,
            end_cell,
            end_die: self.die.in_pose(step.pose),
            is_legal: refusal.is_none(),
            is_finished: refusal.is_none() && model.may_end(step.pose),
        };
        Ok((replay, refusal))
    }
}

fn broken(setting: &'static str, cause: String) -> InputError {
    InputError::new(cause)
        .with_fix("change the route, or replay it without that rule")
        .for_setting(setting)
}
