//! The formula that holds far from the compass rays, sector by sector.

use super::expression::Expression;
use super::margin::{self, Exception};
use super::{Fraction, Shift};
use crate::die::{Offset, Region};
use crate::proofs::pieces::{self, Pieces};
use crate::search::Budget;
use crate::solve::explain::Walk;
use crate::solve::form::DIRECTIONS;
use crate::{InputError, Rules, SolveError, Solver};
use std::ops::Range;

/// A part of the plane between two compass rays, and the sum in it.
///
/// For every whole `(r, c) = s first + t last` with `s, t >= margin`, the sum is `per_row r +
/// per_col c + offsets[r mod period][c mod period]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sector {
    first: Shift,
    last: Shift,
    margin: u64,
    pub(super) sum: Expression,
}

impl Sector {
    /// The ray where it begins.
    pub fn first(&self) -> Shift {
        self.first
    }

    /// The ray where it ends, less than half a turn on.
    pub fn last(&self) -> Shift {
        self.last
    }

    /// The least margin for which the formula holds.
    pub fn margin(&self) -> u64 {
        self.margin
    }

    /// What each row adds.
    pub fn per_row(&self) -> Fraction {
        Fraction::from_eighths(self.sum.per_row)
    }

    /// What each column adds.
    pub fn per_col(&self) -> Fraction {
        Fraction::from_eighths(self.sum.per_col)
    }

    /// The least period of the offsets: 1, 2, 4 or 8.
    pub fn period(&self) -> usize {
        self.sum.period()
    }

    /// The offsets by `r` and then by `c`, modulo the period. `None` is no route.
    pub fn offsets(&self) -> Vec<Vec<Option<Fraction>>> {
        let side = 0..self.period() as i64;
        let offset = |rows: i64, cols: i64| {
            self.sum
                .offset(Shift::new(rows, cols))
                .map(Fraction::from_eighths)
        };
        side.clone()
            .map(|rows| side.clone().map(|cols| offset(rows, cols)).collect())
            .collect()
    }

    /// The sum in whole numbers, as in `floor(7(r + c) / 2)`. It may name a table `T`, which the
    /// sector prints.
    pub fn expression(&self) -> String {
        self.sum.written().0
    }
}

/// What travel along a compass ray, or a few cells beside it, costs in the long run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ray {
    /// One step of it.
    pub direction: Shift,
    /// What a step adds, or `None` if the die cannot go far this way.
    pub rate: Option<Fraction>,
    /// A cycle that makes four steps at that rate, if a single one does.
    pub cycle: Option<Walk>,
}

/// The sum everywhere far from the compass rays. It prints as text for an editorial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    rules: Rules,
    sectors: Vec<Sector>,
    rays: Vec<Ray>,
}

impl Formula {
    /// The rules that it is for.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The sectors, once round the compass.
    pub fn sectors(&self) -> &[Sector] {
        &self.sectors
    }

    /// The eight rays, in the same order. The cells within a large budget form a polygon with its
    /// corners on them.
    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }
}

/// The formula for the solver's rules.
///
/// # Errors
/// The board has edges, or the sum does not settle to one rate in some direction. That takes
/// forbidden faces.
pub fn formula(solver: &Solver) -> Result<Formula, SolveError> {
    super::require_plane(solver, "a formula")?;
    let budget = &solver.budget();
    let pieces = Pieces::new(solver, Region::PLANE, budget)?;
    let octants: Option<Vec<OctantFormula>> = (0..8)
        .map(|index| OctantFormula::new(&pieces, index))
        .collect();
    let sectors = octants
        .and_then(|octants| merged(&octants))
        .ok_or_else(|| {
            InputError::new(
                "under these rules the sum has no one rate between two compass rays, so it has no \
                 such formula",
            )
            .with_fix("the complete formula and the reference programs are exact for any rules")
            .for_setting("emit")
        })?;
    let rays = Shift::RAYS
        .into_iter()
        .map(|direction| ray(solver, &pieces, direction, budget));
    Ok(Formula {
        rules: solver.rules().clone(),
        sectors,
        rays: rays.collect::<Result<_, _>>()?,
    })
}

struct OctantFormula {
    sum: Expression,
    exceptions: Vec<Exception>,
}

impl OctantFormula {
    fn new(pieces: &Pieces, index: usize) -> Option<OctantFormula> {
        let sum = Expression::in_octant(pieces, index)?;
        Some(OctantFormula {
            exceptions: margin::exceptions(pieces, index, &sum),
            sum,
        })
    }
}

/// The sector of `count` octants from number `first`, if one formula holds across them.
fn sector(octants: &[OctantFormula], first: usize, count: usize) -> Option<Sector> {
    let own = (first..first + count).map(|index| &octants[index % 8]);
    let sum = &octants[first % 8].sum;
    if own.clone().any(|octant| octant.sum != *sum) {
        return None;
    }
    let (first, last) = (Shift::ray(first), Shift::ray(first + count));
    let margin = margin::least(own.flat_map(|octant| &octant.exceptions), first, last)?;
    Some(Sector {
        first,
        last,
        margin,
        sum: sum.clone(),
    })
}

fn merged(octants: &[OctantFormula]) -> Option<Vec<Sector>> {
    let continues: Vec<bool> = (0..8)
        .map(|ray| sector(octants, ray + 7, 2).is_some())
        .collect();
    (runs(&continues).into_iter())
        .map(|run| sector(octants, run.start, run.len()))
        .collect()
}

/// The octants of each sector, given whether the formula `continues` across each ray. It goes round
/// from the first ray where the formula changes. A run too long for one sector is cut into quarter
/// turns.
pub(super) fn runs(continues: &[bool]) -> Vec<Range<usize>> {
    let start = continues
        .iter()
        .position(|continues| !continues)
        .unwrap_or(0);
    let (mut runs, mut first) = (Vec::new(), start);
    while first < start + 8 {
        let run = 1
            + (first + 1..start + 8)
                .take_while(|ray| continues[ray % 8])
                .count();
        let count = if run > 3 { 2 } else { run };
        runs.push(first..first + count);
        first += count;
    }
    runs
}

fn ray(
    solver: &Solver,
    pieces: &Pieces,
    direction: Shift,
    budget: &Budget,
) -> Result<Ray, SolveError> {
    let far = |piece: &pieces::ScoredPiece| piece.end.plus(8 * pieces.reach, direction);
    let slope = |piece: &pieces::ScoredPiece| {
        Some(piece.score_at(far(piece).plus(8, direction))? - piece.score_at(far(piece))?)
    };
    let eight_steps = pieces
        .by_class
        .iter()
        .flatten()
        .filter_map(slope)
        .min()
        .map(|score| pieces.sign * score);

    let model = &solver.model;
    let travel = Offset::new(
        direction.rows * Offset::of(solver.rules().next_row()).north,
        direction.cols,
    );
    let way = DIRECTIONS
        .iter()
        .position(|&way| way == travel || way == -travel)
        .unwrap_or(0);
    let forms = pieces::forms(solver, Region::PLANE, budget)?;
    let heading_there = forms.iter().filter(|form| {
        form.shape
            .heading
            .is_none_or(|heading| heading.includes(travel))
    });
    let pumps = heading_there.filter_map(|form| form.best_pumps(model.start)[way].clone());
    let cycle = pumps
        .min_by_key(|pump| (pump.cost, pump.moves.len()))
        .map(|pump| {
            let pump = if DIRECTIONS[way] == travel {
                pump
            } else {
                pump.reversed()
            };
            Walk::new(model, &pump.moves, pump.cost)
        });
    Ok(Ray {
        direction,
        rate: eight_steps.map(Fraction::from_eighths),
        cycle: cycle.filter(|cycle| Some(2 * cycle.cost as i128) == eight_steps),
    })
}
