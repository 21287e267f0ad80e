//! Replaying a route under the rules: what it shows, whether it is legal, and whether it is
//! finished.

use super::{Route, Walker};
use crate::die::{CostModel, Refusal};
use crate::{Board, Cell, Die, Face, InputError, Rules};

/// What a route does to the die, as far as it is legal. See [`Rules::replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) sum: u128,
    pub(crate) rolls: u128,
    pub(crate) end_cell: Cell,
    pub(crate) end_die: Die,
    pub(crate) chosen_start: Option<Die>,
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

    /// How the die starts, in a level that lets it start in any pose.
    pub fn chosen_start(&self) -> Option<Die> {
        self.chosen_start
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

    /// For a legal route: why it may not end where it does.
    pub(crate) fn why_unfinished(&self) -> Option<String> {
        let die = self.end_die;
        (!self.is_finished)
            .then(|| format!("the route ends with {die}, which the end rule does not allow"))
    }
}

/// The first roll of a route that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadRoll {
    /// Counted from 1.
    pub(crate) number: u128,
    /// A sentence that names it.
    pub(crate) cause: String,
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
        replay
            .why_unfinished()
            .map_or(Ok(replay), |cause| Err(broken("end", cause)))
    }

    /// Like [`Rules::replay`], with an error that names the first bad roll.
    pub(crate) fn legal_replay(&self, from: Cell, route: &Route) -> Result<Replay, InputError> {
        let (replay, refusal) = self.walk(from, route)?;
        refusal.map_or(Ok(replay), |refusal| {
            Err(broken(
                refusal.setting(),
                self.bad_roll(route, &replay, refusal).cause,
            ))
        })
    }

    /// Like [`Rules::replay`], for a route that is meant to reach `to`. Knowing that, the monotone
    /// rule can refuse the very first roll that leads away.
    pub(crate) fn replay_toward(
        &self,
        from: Cell,
        to: Cell,
        route: &Route,
    ) -> Result<(Replay, Option<BadRoll>), InputError> {
        if !self.get_monotone() && !self.get_maximize() {
            let (replay, refusal) = self.walk(from, route)?;
            return Ok((
                replay,
                refusal.map(|refusal| self.bad_roll(route, &replay, refusal)),
            ));
        }
        let between = |one: i64, other: i64| one.min(other)..=one.max(other);
        let board = Board::PLANE
            .with_rows(between(from.row(), to.row()))?
            .with_cols(between(from.col(), to.col()))?;
        let (replay, refusal) = self.clone().board(board).walk(from, route)?;
        let bad_roll = refusal.map(|refusal| match refusal {
            Refusal::OffBoard | Refusal::DoublesBack => {
                let number = replay.rolls + 1;
                let cause = format!(
                    "roll {number} leads away from the target, which the monotone rule forbids"
                );
                BadRoll { number, cause }
            }
            _ => self.bad_roll(route, &replay, refusal),
        });
        Ok((replay, bad_roll))
    }

    fn bad_roll(&self, route: &Route, replay: &Replay, refusal: Refusal) -> BadRoll {
        // A label that only the last roll may bring is found to be wrong one roll late.
        let number = replay.rolls + u128::from(refusal != Refusal::AfterLastRoll);
        let fault = match refusal {
            Refusal::AfterLastRoll | Refusal::NeverTop => {
                let label = route.slice(0, number).turn(self.die).label(Face::Top);
                format!(
                    "brings {label} on top, which the {} rule forbids",
                    refusal.setting()
                )
            }
            Refusal::DoublesBack => "doubles back, which the monotone rule forbids".into(),
            Refusal::OffBoard => format!("leaves the board ({})", self.board),
        };
        BadRoll {
            number,
            cause: format!("roll {number} {fault}"),
        }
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
            chosen_start: None,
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
