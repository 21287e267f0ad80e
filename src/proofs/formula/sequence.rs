//! The sums along a line of targets, and the recurrence that they settle into.
//!
//! Take every eighth target. Between the places where the line passes a compass ray, each piece is
//! linear in those, so their least is concave. After the last such place, the piece with the least
//! slope wins in the end.

use super::Shift;
use crate::proofs::pieces::{Pieces, ScoreLine};
use crate::{Cell, InputError, Rules, SolveError, Solver};
use num_integer::Integer;

const MAX_TERMS: usize = 100_000;

/// No target that is looked at may be farther than this along either axis.
const MAX_DISTANCE: i128 = 4 * Cell::LIMIT as i128;

/// The targets of a sequence: `a(n)` is the sum from one cell to another plus `n` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Path {
    pub(super) step: Shift,
    pub(super) from: Cell,
    to: Option<Cell>,
    terms: usize,
}

impl Path {
    pub(crate) const USUAL_TERMS: usize = 40;

    /// From 1,1 to 1,1 plus `n` times `step`, with 40 terms listed.
    pub fn along(step: Shift) -> Path {
        Path {
            step,
            from: Cell::FIRST,
            to: None,
            terms: Path::USUAL_TERMS,
        }
    }

    /// Sets the start.
    pub fn from(self, from: Cell) -> Path {
        Path { from, ..self }
    }

    /// Sets the target of `a(0)`. The default is the start.
    pub fn to(self, to: Cell) -> Path {
        Path {
            to: Some(to),
            ..self
        }
    }

    /// Sets how many terms are listed, up to 100,000.
    pub fn terms(self, terms: usize) -> Path {
        Path { terms, ..self }
    }

    pub(super) fn first_target(&self) -> Cell {
        self.to.unwrap_or(self.from)
    }

    fn check(&self, solver: &Solver) -> Result<(), InputError> {
        let board = solver.rules().get_board();
        let refuse = |cause: String, fix: &str, setting| {
            Err(InputError::new(cause).with_fix(fix).for_setting(setting))
        };
        board
            .check(self.from)
            .and(board.check(self.first_target()))?;
        if self.terms > MAX_TERMS {
            refuse(
                format!("{} terms are past the limit of {MAX_TERMS}", self.terms),
                "the recurrence gives the rest",
                "terms",
            )
        } else if self.step == Shift::new(0, 0) {
            refuse(
                "a step of 0,0 goes nowhere".into(),
                "give a direction such as 1,1",
                "along",
            )
        } else if (self.step.rows != 0 && board.rows().is_some())
            || (self.step.cols != 0 && board.cols().is_some())
        {
            refuse(
                format!("steps of {} leave the board ({board})", self.step),
                "go along a strip, or use table for a bounded board",
                "along",
            )
        } else if !solver.never_searches() {
            refuse(
                "a strip wider than 64 has no form of its own".into(),
                "narrow it, or use batch for its sums",
                "along",
            )
        } else {
            Ok(())
        }
    }
}

/// The sums along a [`Path`]. It prints as an entry in the OEIS would.
///
/// For every `n >= start`, `a(n + period) = a(n) + step`, or neither has a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub(super) rules: Rules,
    pub(super) path: Path,
    period: usize,
    step: u128,
    start: u128,
    terms: Vec<Option<u128>>,
    /// How many in every eight terms have a route, from `start` on.
    pub(super) routes_in_eight: usize,
}

impl Sequence {
    /// The least period that works: 1, 2, 4 or 8.
    pub fn period(&self) -> usize {
        self.period
    }

    /// What a period adds.
    pub fn step(&self) -> u128 {
        self.step
    }

    /// The least `n` from which the recurrence holds.
    pub fn start(&self) -> u128 {
        self.start
    }

    /// The first terms, from `a(0)`. `None` is no route.
    pub fn terms(&self) -> &[Option<u128>] {
        &self.terms
    }
}

/// The sequence of sums along a path, on the plane or along a strip.
///
/// # Errors
/// The path leaves the board or goes too far, or the sums grow at different rates for different
/// remainders of `n`.
pub fn sequence(solver: &Solver, path: &Path) -> Result<Sequence, SolveError> {
    path.check(solver)?;
    let (rules, to) = (solver.rules(), path.first_target());
    let pieces = Pieces::new(solver, rules.board_from(to), &solver.budget())?;
    let origin = Shift::new(to.row() - path.from.row(), to.col() - path.from.col());
    let targets = Targets::new(&pieces, origin, path)?;
    let tails: Vec<Option<ScoreLine>> = (0..8)
        .map(|remainder| targets.tail_lines(remainder).min())
        .collect();
    let mut slopes = tails.iter().flatten().map(|line| line.slope);
    let slope = slopes.next().unwrap_or(0);
    if slopes.any(|other| other != slope) {
        let error = InputError::new(
            "under these rules the sums grow at different rates for different remainders of n, so \
             no one recurrence holds",
        );
        let fix = format!(
            "take every eighth term, along {}",
            Shift::new(0, 0).plus(8, path.step)
        );
        return Err(error.with_fix(fix).for_setting("along").into());
    }
    // In eighths, so that the trend can be taken out of any term.
    let detrended = |n: usize| tails[n % 8].map(|line| 8 * line.score - slope * (n % 8) as i128);
    let period = [1, 2, 4]
        .into_iter()
        .find(|period| (0..8).all(|n| detrended(n) == detrended(n + period)))
        .unwrap_or(8);
    let last_wrong = (0..8)
        .filter_map(|remainder| targets.last_exception(remainder, tails[remainder as usize]))
        .max();
    let sum = |n: usize| targets.score(n as i128).map(|score| score.unsigned_abs());
    Ok(Sequence {
        rules: rules.clone(),
        path: *path,
        period,
        step: (slope * period as i128 / 8).unsigned_abs(),
        start: last_wrong.map_or(0, |n| n as u128 + 1),
        terms: (0..path.terms).map(sum).collect(),
        routes_in_eight: tails.iter().flatten().count(),
    })
}

/// A path's targets. Term `n` is number `n / 8` in the row of those with its remainder by eight.
struct Targets<'a> {
    pieces: &'a Pieces,
    origin: Shift,
    step: Shift,
    /// Places in a row, in order from 0. Between two neighbours, and after the last, every piece is
    /// linear.
    knots: Vec<i128>,
}

impl<'a> Targets<'a> {
    fn new(pieces: &'a Pieces, origin: Shift, path: &Path) -> Result<Self, InputError> {
        let (step, mut knots) = (path.step, vec![0]);
        for ray in &Shift::RAYS[..4] {
            let (distance, speed) = (ray.cross(origin), 8 * ray.cross(step));
            if speed != 0 {
                let (crossing, spread) = (
                    Integer::div_floor(&-distance, &speed),
                    i128::from(pieces.reach) / speed.abs() + 2,
                );
                knots.extend((crossing - spread).max(0)..=crossing + spread);
            }
        }
        knots.sort_unstable();
        knots.dedup();
        let targets = Targets {
            pieces,
            origin,
            step,
            knots,
        };
        let farthest = (8 * targets.last_knot() + 16).max(path.terms as i128);
        let is_near = |origin: i64, step: i64| {
            farthest.saturating_mul(i128::from(step).abs())
                <= MAX_DISTANCE - i128::from(origin).abs()
        };
        if is_near(origin.rows, step.rows) && is_near(origin.cols, step.cols) {
            return Ok(targets);
        }
        Err(
            InputError::new("this sequence goes past 4 x 10^18 cells before it settles")
                .with_fix("use a smaller step, or a nearer first target")
                .for_setting("along"),
        )
    }

    fn last_knot(&self) -> i128 {
        self.knots[self.knots.len() - 1]
    }

    fn target(&self, n: i128) -> Shift {
        self.origin.plus(n as i64, self.step)
    }

    fn score(&self, n: i128) -> Option<i128> {
        self.pieces.best_score(self.target(n))
    }

    /// Each piece's scores in one row, from the last knot on.
    fn tail_lines(&self, remainder: i128) -> impl Iterator<Item = ScoreLine> {
        self.pieces
            .lines(self.target(8 * self.last_knot() + remainder), self.step)
    }

    /// The last term of a row that is not on `tail`, the line that the row ends up on.
    fn last_exception(&self, remainder: i128, tail: Option<ScoreLine>) -> Option<i128> {
        let last_knot = self.last_knot();
        if let Some(tail) = tail {
            let overtaken = |line: ScoreLine| {
                Integer::div_ceil(&(tail.score - line.score), &(line.slope - tail.slope))
            };
            if let Some(places) = self
                .tail_lines(remainder)
                .filter(|line| line.score < tail.score)
                .map(overtaken)
                .max()
            {
                return Some(8 * (last_knot + places - 1) + remainder);
            }
        }
        let is_on_tail = |place: i128| {
            self.score(8 * place + remainder)
                == tail.map(|tail| tail.score + (place - last_knot) * tail.slope)
        };
        let stretch = self
            .knots
            .windows(2)
            .rfind(|pair| !is_on_tail(pair[0]) || !is_on_tail(pair[1] - 1))?;
        let (mut off, mut on) = (stretch[0], stretch[1]);
        if !is_on_tail(on - 1) {
            off = on - 1;
        }
        // A concave row that has been on a line for two places, and leaves it, never comes back.
        while on - off > 1 {
            let middle = off.midpoint(on);
            if is_on_tail(middle) {
                on = middle;
            } else {
                off = middle;
            }
        }
        Some(8 * off + remainder)
    }
}
