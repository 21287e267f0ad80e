//! A route replayed step by step.

use super::{DieAt, Replay, Route, Walker};
use crate::die::CostModel;
use crate::{Cell, Die, InputError, Move, Rules};

/// The die on one cell of its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    rolls: u128,
    last_move: Option<Move>,
    row: i64,
    col: i64,
    die: Die,
    sum: u128,
}

impl Step {
    /// `die_at` is measured from `origin`.
    pub(crate) fn new(rules: &Rules, origin: Cell, die_at: DieAt, last_move: Option<Move>) -> Step {
        let DieAt {
            at,
            pose,
            sum,
            rolls,
        } = die_at;
        let [row, col] = rules.coordinates(origin, at);
        Step {
            rolls,
            last_move,
            row,
            col,
            die: rules.die.in_pose(pose),
            sum,
        }
    }

    /// How many rolls have been made.
    pub fn rolls(&self) -> u128 {
        self.rolls
    }

    /// The roll that led here; `None` at the start.
    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    /// The row. On its way a route may swing past ±[`Cell::LIMIT`], so a step has no [`Cell`].
    pub fn row(&self) -> i64 {
        self.row
    }

    /// The column.
    pub fn col(&self) -> i64 {
        self.col
    }

    /// How the die lies.
    pub fn die(&self) -> Die {
        self.die
    }

    /// The sum so far, this cell included.
    pub fn sum(&self) -> u128 {
        self.sum
    }
}

/// A legal route, ready to be followed cell by cell. See [`Rules::trace`].
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    rules: &'a Rules,
    model: CostModel,
    from: Cell,
    route: &'a Route,
    replay: Replay,
    course: Course,
}

/// What a trace needs besides the rolls.
#[derive(Clone, Debug)]
pub(crate) enum Course {
    /// The weight of each cell in turn. Any cells after those weigh 1.
    Weighted(Vec<u32>),
    /// Every step, for a level where the rolls alone do not tell.
    Listed(Vec<DieAt>),
}

impl<'a> Trace<'a> {
    /// `replay` is that of `route`, which is legal.
    pub(crate) fn new(
        rules: &'a Rules,
        model: CostModel,
        from: Cell,
        route: &'a Route,
        replay: Replay,
        course: Course,
    ) -> Trace<'a> {
        Trace {
            rules,
            model,
            from,
            route,
            replay,
            course,
        }
    }

    /// What the whole route does.
    pub fn replay(&self) -> Replay {
        self.replay
    }

    /// The start, and then the die after each roll. They are worked out as they are asked for.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let moves = std::iter::once(None).chain(self.route.moves().map(Some));
        self.walk()
            .zip(moves)
            .map(|(die_at, last_move)| Step::new(self.rules, self.from, die_at, last_move))
    }

    /// The steps, measured from the start.
    pub(crate) fn walk(&self) -> Box<dyn Iterator<Item = DieAt> + Send + Sync + '_> {
        let weights = match &self.course {
            Course::Weighted(weights) => weights.iter().copied().chain(std::iter::repeat(1)),
            Course::Listed(steps) => return Box::new(steps.iter().copied()),
        };
        let (mut unweighted, mut sum) = (0, 0);
        let steps = Walker::steps(&self.model, self.route).zip(weights);
        Box::new(steps.map(move |(step, weight)| {
            sum += (step.sum - unweighted) * u128::from(weight);
            unweighted = step.sum;
            DieAt { sum, ..step }
        }))
    }
}

impl Rules {
    /// Like [`Rules::roll`], with every step on the way.
    ///
    /// ```
    /// let (rules, route) = (diepath::Rules::default(), "RRU".parse()?);
    /// let sums: Vec<u128> = rules.trace((1, 1).into(), &route)?.steps().map(|step| step.sum()).collect();
    /// assert_eq!(sums, [1, 5, 11, 13]);
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Rules::roll`].
    pub fn trace<'a>(&'a self, from: Cell, route: &'a Route) -> Result<Trace<'a>, InputError> {
        self.trace_of(self.roll(from, route)?, from, route)
    }

    pub(crate) fn unfinished_trace<'a>(
        &'a self,
        from: Cell,
        route: &'a Route,
    ) -> Result<Trace<'a>, InputError> {
        self.trace_of(self.legal_replay(from, route)?, from, route)
    }

    fn trace_of<'a>(
        &'a self,
        replay: Replay,
        from: Cell,
        route: &'a Route,
    ) -> Result<Trace<'a>, InputError> {
        Ok(Trace::new(
            self,
            CostModel::new(self)?,
            from,
            route,
            replay,
            Course::Weighted(Vec::new()),
        ))
    }
}
