//! A form's pieces as a user sees them: from the start, in rows and columns, with sums for costs.
//!
//! A *score* is a sum, or its negative when maximizing. So the best piece always has the least
//! score.

use crate::die::{CostModel, Heading, Offset, Region};
use crate::proofs::shift::Shift;
use crate::search::Budget;
use crate::solve::form::{Form, PieceRates};
use crate::{SolveError, Solver};

/// The scores of pumps, where they exist. Each is for blocks of four cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PumpScores {
    /// One block of rows, and one of columns.
    pub(crate) one: [Option<i128>; 2],
    /// Two blocks of rows, and two of columns.
    pub(crate) two: [Option<i128>; 2],
    /// One block of each: with the same sign, and with opposite signs.
    pub(crate) diagonal: [Option<i128>; 2],
}

/// A real route, with the pumps that can lengthen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoredPiece {
    /// Where the route ends.
    pub(crate) end: Shift,
    pub(crate) score: i128,
    pub(crate) rates: PumpScores,
    /// For monotone routes, the signs that further rows and columns must have; otherwise zeros.
    pub(crate) heading: Shift,
}

impl ScoredPiece {
    /// The best score at a target whose row and column agree with the end's, modulo 4.
    pub(crate) fn score_at(&self, target: Shift) -> Option<i128> {
        let (rows, cols) = (
            (target.rows - self.end.rows) / 4,
            (target.cols - self.end.cols) / 4,
        );
        if rows * self.heading.rows < 0 || cols * self.heading.cols < 0 {
            return None;
        }
        let signs_differ = (rows < 0) != (cols < 0);
        let (rows, cols) = (rows.abs(), cols.abs());
        let (longer_axis, straight) = (usize::from(cols > rows), (rows - cols).abs());
        let charge = |rate: Option<i128>, times: i64| {
            if times == 0 {
                Some(0)
            } else {
                Some(rate? * i128::from(times))
            }
        };
        let diagonals = charge(
            self.rates.diagonal[usize::from(signs_differ)],
            rows.min(cols),
        )?;
        let pairs = charge(self.rates.two[longer_axis], straight / 2)?;
        Some(self.score + diagonals + pairs + charge(self.rates.one[longer_axis], straight % 2)?)
    }
}

/// Scores along a line of targets eight steps apart: the first, and what each next one adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreLine {
    pub(crate) slope: i128,
    pub(crate) score: i128,
}

/// Every piece from the solver's start pose.
pub(crate) struct Pieces {
    /// By the end's row and column, modulo 4.
    pub(crate) by_class: [Vec<ScoredPiece>; 16],
    /// 1, or -1 when maximizing. A score times this is a sum.
    pub(crate) sign: i128,
    /// More than this many cells from a compass ray, every piece is on the same side of its own
    /// such ray.
    pub(crate) reach: i64,
}

impl Pieces {
    /// `board` is seen from the goal, which matters on a strip.
    pub(crate) fn new(
        solver: &Solver,
        board: Region,
        budget: &Budget,
    ) -> Result<Pieces, SolveError> {
        let (model, northward) = (&solver.model, Offset::of(solver.rules().next_row()).north);
        let sign = if model.ceiling.is_some() { -1 } else { 1 };
        let mut by_class: [Vec<ScoredPiece>; 16] = Default::default();
        for form in forms(solver, board, budget)? {
            let heading = form.shape.heading.map_or(Offset::ZERO, |heading| {
                Offset::of(heading.vertical()) + Offset::of(heading.horizontal())
            });
            for piece in form.pieces_from(model.start) {
                let end = Shift::new(-piece.start.north * northward, -piece.start.east);
                by_class[end.index_modulo(4)].push(ScoredPiece {
                    end,
                    score: sign * model.sum(piece.cost.into(), piece.start.distance()) as i128,
                    rates: scored(model, piece.rates, sign, northward),
                    heading: Shift::new(heading.north * northward, heading.east),
                });
            }
        }
        let farthest = by_class
            .iter()
            .flatten()
            .map(|piece| piece.end.rows.abs() + piece.end.cols.abs())
            .max();
        // Two blocks more, so that every pump that will be needed is needed already.
        Ok(Pieces {
            by_class,
            sign,
            reach: farthest.unwrap_or(0) + 8,
        })
    }

    /// Those that can be pumped to `target`, as far as remainders go.
    pub(crate) fn toward(&self, target: Shift) -> &[ScoredPiece] {
        &self.by_class[target.index_modulo(4)]
    }

    pub(crate) fn best_score(&self, target: Shift) -> Option<i128> {
        self.toward(target)
            .iter()
            .filter_map(|piece| piece.score_at(target))
            .min()
    }

    /// Each piece's scores from `first` on by eight `step`s at a time. They are lines if that
    /// crosses no compass ray's [reach](Pieces::reach).
    pub(crate) fn lines(&self, first: Shift, step: Shift) -> impl Iterator<Item = ScoreLine> {
        self.toward(first).iter().filter_map(move |piece| {
            let score = piece.score_at(first)?;
            Some(ScoreLine {
                score,
                slope: piece.score_at(first.plus(8, step))? - score,
            })
        })
    }
}

/// Each half of a form, for each heading that has its own.
pub(crate) fn forms<'a>(
    solver: &'a Solver,
    board: Region,
    budget: &Budget,
) -> Result<Vec<&'a Form>, SolveError> {
    let headings = if solver.model.monotone {
        Heading::COUNT
    } else {
        1
    };
    let travels = (0..headings).map(Heading::from_index).flat_map(|heading| {
        let (vertical, horizontal) = (
            Offset::of(heading.vertical()),
            Offset::of(heading.horizontal()),
        );
        [vertical + horizontal, vertical + horizontal + horizontal]
    });
    travels
        .map(|travel| {
            solver
                .forms
                .get(solver.model.start, travel, board, budget)
                .map_err(SolveError::from)
        })
        .collect()
}

fn scored(model: &CostModel, rates: PieceRates, sign: i128, northward: i64) -> PumpScores {
    let score = |cells: u64| {
        move |cost: Option<u64>| Some(sign * model.fees_for(cost?.into(), cells) as i128)
    };
    let [north, east, rising, falling] = rates.single;
    let diagonal = if northward > 0 {
        [rising, falling]
    } else {
        [falling, rising]
    };
    PumpScores {
        one: [north, east].map(score(4)),
        two: rates.pair.map(score(8)),
        diagonal: diagonal.map(score(8)),
    }
}
